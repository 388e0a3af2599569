"""A design folder: `design.toml`, and what all kinds have in common."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.files.folder import Files
from printkit.files.keys import Keys
from printkit.files.text import CONTROL, decode, plain, read_bytes
from printkit.files.toml import parse_toml
from printkit.findings import DESIGN_FILE, BuildError, Finding, Place, error
from printkit.messages import Message
from printkit.model.design import FOLDER_NAME, Credits, Design, Phrase
from printkit.model.table import Row, Table
from printkit.reading.font import read_font
from printkit.reading.form import ENCODING, LANGUAGE, Form
from printkit.reading.older import FORMAT, Lacks
from printkit.reading.source import Source
from printkit.reading.texts import LONGEST_TEXT, MISNAMED_FILE, rules_text
from printkit.tables.grid import LARGEST_TABLE, table_in
from printkit.tables.rows import read_table

# Editors add an ending of their own, which Windows then hides.
_MISNAMED = ("design.toml.txt", "design.toml.rtf", "design.toml.toml")


def read_design(
    folder: Path,
    findings: list[Finding],
    kinds: Collection[str],
    reader_for: Callable[[str], tuple[Form, Callable[[Source], Any]]],
    default_kind: str,
) -> Design[Any] | None:
    """None if too little could be read to go on with. `findings` then says why."""
    files = Files(folder, findings)
    if (typed := read_keys(files, findings)) is None:
        return None
    keys = Keys(typed, findings)
    kind = keys.choice("kind", kinds)
    if kind is None and keys.raw("kind") not in (None, ""):
        return None
    form, read = reader_for(kind or default_kind)
    lacks = Lacks.of(typed, form)
    keys = Keys(lacks.keys_of(typed, findings), findings)
    for known in ("format", "kind"):
        keys.raw(known)
    name, language, encoding = design_name(files.folder), LANGUAGE.value_in(keys), ENCODING.value_in(keys)
    credits = _credits(name, keys, files, findings)
    trim, whiten = keys.flag("trim"), keys.flag("whiten")
    source = Source(files, kind or default_kind, credits, keys, findings, trim, bool(whiten), encoding)
    source = replace(source, table=_table(source, form, lacks) if form.columns else None)
    credits = rules_text(source)
    try:
        content = read(replace(source, credits=credits))
    except BuildError as failure:
        findings += failure.findings
        return None
    keys.report_unknown()
    if content is None:
        return None
    read_from = source.table, typed, tuple(source.pictures), source.texts, source.named
    return Design(name, source.kind, credits, language, content, *read_from)


def design_name(folder: Path) -> str:
    """Bytes that are no UTF-8, as an old archive leaves them in a folder's name, could be written into no file."""
    return re.sub(r"[\ud800-\udfff]", "_", plain(folder.name)) or "design"


def read_keys(files: Files, findings: list[Finding]) -> dict[str, Any] | None:
    """`design.toml`. None if it is faulty, or of a format that is too new, since the meaning of all depends on that."""
    before, table = len(findings), None
    if not (path := files.optional("design.toml")):
        for name in filter(files.optional, _MISNAMED):
            findings.append(error("misnamed-file", MISNAMED_FILE, Message("design.misnamed-design"), Place(name)))
        return None if len(findings) > before else {}
    if (data := read_bytes(path, LONGEST_TEXT, DESIGN_FILE, findings)) is not None:
        text = decode(data, DESIGN_FILE, findings, stated_encoding(data))
        table = None if text is None else parse_toml(text, DESIGN_FILE, findings)
    keys = Keys(table or {}, findings)
    format = keys.integer("format", 1) if "format" in keys else FORMAT
    if format and format > FORMAT:
        message = Message("design.newer", format=format, known=FORMAT)
        keys.fault("format", message, Message("design.newer-hint"), "newer-format")
    return table if format and format <= FORMAT else None


def stated_encoding(toml: bytes) -> str | None:
    """What `design.toml` says of its own encoding, and of the other text files'."""
    line = re.search(rb"""(?m)^[ \t]*encoding[ \t]*=[ \t]*["']([ -~]*?)["']""", toml)
    return Keys({"encoding": line[1].decode()}, []).encoding("encoding") if line else None


def _table(source: Source, form: Form, lacks: Lacks) -> Table | None:
    try:
        path = table_in(source.files, form.table)
        if (data := read_bytes(path, LARGEST_TABLE, Place(path.name), source.findings)) is None:
            return None
        table = read_table(path.name, data, lacks.columns_of(form), source.findings, source.encoding)
    except BuildError as failure:
        source.findings.extend(failure.findings)
        return None
    source.findings.extend(lacks.findings(table.header, table.name))
    source.files.claim(row.values.get("picture") or "" for row in table.rows)
    source.expect(file for row in table.rows if (file := row.values.get("picture")) and not row.values.get("corners"))
    return table._replace(rows=tuple(_with_picture(row, source) for row in table.rows))


def _with_picture(row: Row, source: Source) -> Row:
    if not (file := row.values.get("picture")):
        return row
    if row.values.get("motif") and source.files.lacks(file):
        return row._replace(waits=True)
    framing: dict[str, Any] = {name: row.values.get(name) for name in ("corners", "light", "page", "doubt")}
    return row._replace(picture=source.picture(file, row.place._replace(key="picture"), **framing))


def _credits(name: str, keys: Keys, files: Files, findings: list[Finding]) -> Credits:
    title = keys.phrase("title") or Phrase(re.sub(CONTROL, " ", name), place=FOLDER_NAME)
    font = keys.text("font")
    return Credits(
        title,
        keys.phrase("artist"),
        keys.phrase("credit"),
        read_font(font, files, findings, keys.place("font")) if font else None,
        imprint=keys.phrase("imprint"),
    )
