"""The design itself, to pass on. It is written anew from what was read, so nothing else can get into the zip."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from printkit.cores import cores
from printkit.editing.naming import distinct, portable
from printkit.editing.new_table import csv_bytes
from printkit.export.target import ExportPlan, Order
from printkit.files.markdown import as_passed_on
from printkit.messages import Message
from printkit.model.design import Credits, Design, Phrase, rules_place
from printkit.model.picture import WHOLE_CORNERS, PictureFile, corners_cell
from printkit.model.table import Cells, Row, Table
from printkit.pipeline.request import no_progress
from printkit.pipeline.sheets_plan import plan_sheets
from printkit.pipeline.stages import Files
from printkit.reading.doubts import name_in_rules
from printkit.reading.form import Form
from printkit.reading.older import FORMAT
from printkit.tables.picture_columns import CORNERS, LIGHT, PAGE
from printkit.words import Words, languages

_Pictures = Mapping[PictureFile, Cells]
"""The cells that name each picture's new file, and frame it."""


def design_zip(order: Order) -> ExportPlan:
    design = order.context.design
    name = f"{order.name}.zip"
    return ExportPlan(
        pieces=plan_sheets(order.request, no_progress, order.context, None).pieces,
        files=lambda _: iter([(name, _zipped(order.name, _files(design, order.kind.form)))]),
        advice=Message("export.advice.design", file=name),
    )


def _zipped(folder: str, files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in dict(files).items():  # a font may be named twice
            entry = zipfile.ZipInfo(f"{folder}/{name}")  # which has a fixed date
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _files(design: Design[Any], form: Form) -> Files:
    import tomlkit

    from printkit.pictures.alone import alone

    rows = design.table.rows if design.table else ()
    on_cards = {row.picture for row in rows}
    framed = [each for each in design.pictures if each.loose or each in on_cards or each.name not in design.named]
    used = dict.fromkeys(framed)
    with ThreadPoolExecutor(cores()) as pool:
        copies = list(pool.map(alone, used))
    awaited = [row.cells["picture"] for row in rows if row.waits]
    names = distinct((portable(copy.name) for copy in copies), [*awaited, *design.named], files=True)
    pictures = {}
    for picture, copy, name in zip(used, copies, names, strict=True):
        cells = {"picture": name, "corners": picture.corners and corners_cell(WHOLE_CORNERS), "light": copy.light}
        pictures[picture] = {column: cell for column, cell in cells.items() if cell}
        yield name, copy.data
    # One whose card is in a set that stays behind is on no card any more.
    loose = {each for each in framed if each.loose or (rows and each not in on_cards)}
    named = {picture: _as_key(cells, picture in loose) for picture, cells in pictures.items()}
    of_keys = {picture.place.key: picture for picture in framed if not picture.place.row}
    files: dict[str | None, object] = {key: named[picture] for key, picture in of_keys.items()}
    files |= {key: text.rules.place.file if text.rules else False for key, text in design.texts.items() if key}
    tables = {key: each for key, each in design.named.items() if isinstance(each, Table)}
    for key, table in tables.items() if design.table is None else ():
        # Each part gets a table of just its rows, so that nothing is left to choose.
        part = key.removesuffix(".table")
        name = f"{part.partition('.')[2]}.csv"
        files |= {key: name, f"{part}.sheet": None, f"{part}.where": None}
        yield name, _own_table(table)
    yield from _named_files(design)
    keys = _renamed(design.keys, "", files)
    keys["format"] = FORMAT
    if keys.get("trim"):
        keys["trim"] = False  # the edges are cut off, and must not be looked for again
    if font := design.credits.font:
        keys["font"] = portable(font.name)
        yield keys["font"], font.read_bytes()
    yield "design.toml", tomlkit.dumps(keys).encode()
    if design.table:
        printed = tuple(column for table in tables.values() for column in table.columns)
        yield f"{form.table}.csv", _table(design.table, form, pictures, printed)
    yield from (file for credits in design.texts.values() for file in _markdown(credits, named))


def _named_files(design: Design[Any]) -> Files:
    """Artwork, fonts and layouts keep their names, by which layouts find them."""
    import tomlkit

    from printkit.pictures.alone import alone, pages_alone

    for name, each in design.named.items():
        if isinstance(each, PictureFile) and each.is_pdf_page:
            yield name, pages_alone(page for page in design.pictures if page.name == name and page.is_pdf_page)
        elif isinstance(each, PictureFile):
            yield name, alone(replace(each, corners=None, light=None), same_format=True).data
        elif isinstance(each, Path):
            yield name, each.read_bytes()
        elif not isinstance(each, Table):
            yield name, tomlkit.dumps(each).encode()


def _markdown(credits: Credits, named: Mapping[PictureFile, Cells | str]) -> Files:
    if rules := credits.rules:
        shown = {typed: _in_rules(named[picture]) for typed, picture in credits.rules_pictures}
        for code in ("", *dict(rules.translations)):
            yield str(rules_place(rules, code).file), as_passed_on(rules(code), shown).encode()


def _as_key(cells: Cells, loose: bool) -> Cells | str:
    """One that is on no card says its light, so that no sheet is searched for in what has been cut out."""
    return {**cells, "light": cells.get("light", "as-is")} if loose else cells["picture"]


def _in_rules(named: Cells | str) -> str:
    return quote(named) if isinstance(named, str) else name_in_rules(named)


def _renamed(value: Any, key: str, files: Mapping[str | None, object]) -> Any:
    """A value of `design.toml`, with the new files. Keys are spelt as in a `Place`, such as `suits[2].sign`."""
    if key in files:
        return files[key]
    if isinstance(value, dict):
        renamed = ((name, _renamed(inner, f"{key}.{name}" if key else name, files)) for name, inner in value.items())
        return {name: inner for name, inner in renamed if inner is not None}
    if isinstance(value, list):
        return [_renamed(inner, f"{key}[{number}]", files) for number, inner in enumerate(value, 1)]
    return value


def _table(table: Table, form: Form, pictures: _Pictures, printed: tuple[str, ...]) -> bytes:
    """Each row keeps its number, which a piece's id may have in it. A column that is `printed` keeps its heading."""
    cells = {
        row.place.row or 0: {name: cell for name, cell in row.remarks.items() if name in printed}
        | dict(_spelt(row, form))
        | dict(pictures[row.picture] if row.picture else {})
        for row in table.rows
    }
    filled = {name for row in cells.values() for name in row}
    headings = [name for column in form.columns for name in column.names_in(filled) or [column.name] * column.needed]
    numbers = range(2, max(cells, default=0) + 1)
    read_as = {table.header.headings[at]: name for name, at in table.header.columns.items()}
    columns = {name: name for name in headings} | {read_as.get(heading, heading): heading for heading in printed}
    lines = ([cells.get(number, {}).get(name, "") for name in columns] for number in numbers)
    return csv_bytes([list(columns.values()), *lines])


def _own_table(table: Table) -> bytes:
    """A row with nothing left in it would be no card, so it gets its number."""
    columns: dict[str, list[str]] = {}
    for column in table.columns:
        cells = [row.values.get(column) or Phrase("") for row in table.rows]
        columns[column] = [cell.default for cell in cells]
        for code in (code for code in languages() if any(cell(code) != cell.default for cell in cells)):
            columns[f"{column}_{code}"] = [cell(code) for cell in cells]
    if not all(row.values.keys() & table.columns for row in table.rows):
        columns["(row)"] = [str(row.place.row) for row in table.rows]
    return csv_bytes([list(columns), *zip(*columns.values(), strict=True)])


def _spelt(row: Row, form: Form) -> Iterator[tuple[str, str]]:
    """By their values, since a workbook may show a number as something that a text file cannot be read as."""
    for column in form.columns:
        if isinstance(value := row.values.get(column.name), Phrase):
            yield from ((name, row.cells[name]) for name in column.names_in(row.cells))
        elif value is not None and column not in (CORNERS, LIGHT, PAGE):
            yield column.name, column.spell(value, Words("en"))
