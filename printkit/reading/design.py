"""A design folder: `design.toml`, and what all kinds have in common."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.files.folder import Files
from printkit.files.keys import Keys, phrase_of
from printkit.files.text import CONTROL, MEGABYTE, decode, plain, printable, read_bytes
from printkit.files.toml import parse_toml
from printkit.findings import DESIGN_FILE, Finding, Place, error, warning
from printkit.messages import Message
from printkit.model.design import FOLDER_NAME, Credits, Design, Phrase
from printkit.reading.font import read_font
from printkit.reading.source import Source
from printkit.words import languages

FORMAT = 2
"""The newest format of a design folder. One that names none has format 1."""
_LONGEST_TEXT = 1 * MEGABYTE
# Editors add an ending of their own, which Windows then hides.
_MISNAMED = ("design.toml.txt", "design.toml.rtf", "design.toml.toml")
_MISNAMED_FILE = Message("design.misnamed")
_MISNAMED_RULES = ("rules.md.txt", "rules.txt", "rules.md.rtf", "regeln.md", "regeln.txt")


def read_design(
    folder: Path,
    findings: list[Finding],
    kinds: Collection[str],
    reader_for: Callable[[str], Callable[[Source], Any]],
    default_kind: str,
) -> Design[Any] | None:
    """None if too little could be read to go on with. `findings` then says why."""
    files = Files(folder, findings)
    keys = _read_keys(files, findings)
    if keys is None or (format := _format(keys)) is None:
        return None
    kind = keys.choice("kind", kinds)
    if kind is None and keys.raw("kind") not in (None, ""):
        return None
    name = design_name(files.folder)
    language = keys.choice("language", languages())
    credits = _credits(name, keys, files, findings)
    trim, whiten = keys.flag("trim"), keys.flag("whiten")
    source = Source(files, kind or default_kind, credits, keys, findings, trim, bool(whiten), format)
    if credits.rules:
        from printkit.reading.rules_pictures import rules_pictures

        credits = replace(credits, rules_pictures=rules_pictures(credits.rules, source))
        source = replace(source, credits=credits)
    content = reader_for(source.kind)(source)
    keys.report_unknown()
    return None if content is None else Design(name, source.kind, credits, language, content, format)


def design_name(folder: Path) -> str:
    """Bytes that are no UTF-8, as an old archive leaves them in a folder's name, could be written into no file."""
    return re.sub(r"[\ud800-\udfff]", "_", plain(folder.name)) or "design"


def _read_keys(files: Files, findings: list[Finding]) -> Keys | None:
    before = len(findings)
    if path := files.optional("design.toml"):
        text = _read_text(path, DESIGN_FILE, findings)
        table = None if text is None else parse_toml(text, DESIGN_FILE, findings)
        return None if table is None else Keys(table, findings)
    for name in filter(files.optional, _MISNAMED):
        findings.append(error("misnamed-file", _MISNAMED_FILE, Message("design.misnamed-design"), Place(name)))
    return None if len(findings) > before else Keys({}, findings)


def _read_text(path: Path, place: Place, findings: list[Finding]) -> str | None:
    data = read_bytes(path, _LONGEST_TEXT, place, findings)
    return None if data is None else decode(data, place, findings)


def _format(keys: Keys) -> int | None:
    """None if it is faulty or too new, since the meaning of all else depends on it."""
    if keys.raw("format") is None:
        return 1
    format = keys.integer("format", 1)
    if format and format > FORMAT:
        message = Message("design.newer", format=format, known=FORMAT)
        keys.fault("format", message, Message("design.newer-hint"), "newer-format")
        return None
    return format


def _credits(name: str, keys: Keys, files: Files, findings: list[Finding]) -> Credits:
    title = keys.phrase("title") or Phrase(re.sub(CONTROL, " ", name), place=FOLDER_NAME)
    font = keys.text("font")
    return Credits(
        title,
        keys.phrase("artist"),
        keys.phrase("credit"),
        read_font(font, files, findings) if font else None,
        _rules(files, findings),
    )


def _rules(files: Files, findings: list[Finding]) -> Phrase | None:
    names = {None: "rules.md"} | {language: f"rules.{language}.md" for language in languages()}
    texts = {language: text for language, name in names.items() if (text := _markdown(name, files, findings))}
    for path in filter(None, map(files.optional, () if texts else _MISNAMED_RULES)):
        findings.append(warning("misnamed-file", _MISNAMED_FILE, Message("design.misnamed-rules"), Place(path.name)))
    translations = [(language, text) for language, text in texts.items() if language]
    return phrase_of(texts.get(None), translations, Place(names[next(iter(texts), None)]))


def _markdown(name: str, files: Files, findings: list[Finding]) -> str | None:
    path = files.optional(name)
    text = _read_text(path, Place(name), findings) if path else None
    # A tab indents a nested list, which one space would not.
    return text and printable(text.expandtabs(4), Place(name), findings)
