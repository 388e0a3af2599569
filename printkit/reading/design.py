"""A design folder: `design.toml`, and what all kinds have in common."""

import re
import tomllib
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.files.folder import Files
from printkit.files.keys import Keys, phrase_of
from printkit.files.text import CONTROL, MEGABYTE, decode, plain, printable, read_bytes
from printkit.findings import DESIGN_FILE, Finding, Place, error, warning
from printkit.model.design import Credits, Design, Phrase
from printkit.reading.font import read_font
from printkit.reading.source import Source
from printkit.words import languages

FORMAT = 1
DEFAULT_KIND = "expansion"
_LONGEST_TEXT = 1 * MEGABYTE
# Editors add an ending of their own, which Windows then hides.
_MISNAMED = ("design.toml.txt", "design.toml.rtf", "design.toml.toml")
_MISNAMED_RULES = ("rules.md.txt", "rules.txt", "rules.md.rtf", "regeln.md", "regeln.txt")


def read_design(
    folder: Path, findings: list[Finding], kinds: Collection[str], reader_for: Callable[[str], Callable[[Source], Any]]
) -> Design[Any] | None:
    """None if too little could be read to go on with. `findings` then says why."""
    files = Files(folder, findings)
    keys = _read_keys(files, findings)
    if keys is None or not _is_known_format(keys):
        return None
    kind = keys.choice("kind", kinds)
    if kind is None and keys.raw("kind") not in (None, ""):
        return None
    name = design_name(files.folder)
    language = keys.choice("language", languages())
    credits = _credits(name, keys, files, findings)
    trim, whiten = keys.flag("trim"), keys.flag("whiten")
    source = Source(files, kind or DEFAULT_KIND, credits, keys, findings, trim, bool(whiten))
    content = reader_for(source.kind)(source)
    keys.report_unknown()
    return None if content is None else Design(name, source.kind, credits, language, content)


def design_name(folder: Path) -> str:
    """Bytes that are no UTF-8, as an old archive leaves them in a folder's name, could be written into no file."""
    return re.sub(r"[\ud800-\udfff]", "_", plain(folder.name)) or "design"


def _read_keys(files: Files, findings: list[Finding]) -> Keys | None:
    before = len(findings)
    if path := files.optional("design.toml"):
        text = _read_text(path, DESIGN_FILE, findings)
        table = None if text is None else _parsed(text, findings)
        return None if table is None else Keys(table, findings)
    for name in filter(files.optional, _MISNAMED):
        hint = "Save it as plain text, under the name design.toml."
        findings.append(error("misnamed-file", "This file is not read under that name.", hint, Place(name)))
    return None if len(findings) > before else Keys({}, findings)


def _read_text(path: Path, place: Place, findings: list[Finding]) -> str | None:
    data = read_bytes(path, _LONGEST_TEXT, place, findings)
    return None if data is None else decode(data, place, findings)


def _parsed(text: str, findings: list[Finding]) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as fault:
        lines = text.split("\n")
        at = re.search(r" \(at (?:line (\d+)|end of document).*", str(fault))
        row = int(at[1]) if at and at[1] else len(text.rstrip().split("\n"))
        reason = str(fault)[: at.start()] if at else "a value is too long or too deeply nested"
        message = f"The line `{lines[row - 1].strip()[:80]}` is not valid TOML: {reason[:1].lower()}{reason[1:]}."
        findings.append(error("bad-toml", message, _toml_hint(lines[row - 1], reason), Place("design.toml", row)))
        return None


def _toml_hint(line: str, reason: str) -> str:
    hints = (
        (r"^\{\\rtf", "Save the file as plain text. In TextEdit, choose Format, Make Plain Text."),
        (r"=\s*[„“”‚‘’«»]|=\s*\"[^\"]*[“”]\s*$", 'Use straight quotes ("), which the editor has made curly.'),
        (r'=\s*"[^"]*"[^"#]*"', "For quotes inside a text, use curly ones: „so“ or “so”."),
        ("\xa0", "The line holds a no-break space. Type its spaces afresh."),
        (r"\\", "Write / in a file's path, not \\."),
        (r"(?i)=\s*(true|false|yes|no|ja|nein|wahr|falsch)\s*$", "Write true or false, in small letters."),
        (r"=\s*\d+,\d+\s*$", "Write a number with a point, such as 1.5."),
    )
    if "overwrite" in reason or "twice" in reason:
        return "The key is there twice. Keep one of the two lines."
    fitting = (hint for pattern, hint in hints if re.search(pattern, line[:500]))
    return next(fitting, 'Write each line as key = "text", with the text in straight quotes.')


def _is_known_format(keys: Keys) -> bool:
    version = keys.integer("format", 1)
    if version and version > FORMAT:
        problem = f"is {version}: the design was made for a newer printkit. This one reads format {FORMAT}."
        keys.fault("format", problem, "Upgrade printkit.", "newer-format")
        return False
    return True


def _credits(name: str, keys: Keys, files: Files, findings: list[Finding]) -> Credits:
    title = keys.phrase("title") or Phrase(re.sub(CONTROL, " ", name))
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
        hint = "For a leaflet, save it as plain text under the name rules.md. Windows may be hiding its ending."
        findings.append(warning("misnamed-file", "This file is not read under that name.", hint, Place(path.name)))
    rules = phrase_of(texts.get(None), [(language, text) for language, text in texts.items() if language])
    return rules and replace(rules, place=Place(names[next(iter(texts))]))


def _markdown(name: str, files: Files, findings: list[Finding]) -> str | None:
    path = files.optional(name)
    text = _read_text(path, Place(name), findings) if path else None
    # A tab indents a nested list, which one space would not.
    return text and printable(text.expandtabs(4), "The text", Place(name), findings)
