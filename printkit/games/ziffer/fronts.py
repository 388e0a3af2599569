"""Fills the layout that a set names in from each of its rows."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.files.folder import folded
from printkit.games.ziffer.form import EXPANSION_FORM
from printkit.games.ziffer.model import PAINTING, PictureRow, PictureSet
from printkit.golden import CARD
from printkit.model.design import Phrase
from printkit.model.layout import Box, Layout, Values
from printkit.model.table import Header, Row, Table
from printkit.reading.filling import Filler
from printkit.reading.kit import Kit
from printkit.reading.layout_library import LayoutLibrary
from printkit.reading.source import Source
from printkit.tables.picture_columns import PICTURE
from printkit.words import languages

SHOWS = ("price", "numeral", "effect", "emblem", "small-print")
_USUAL_COLOUR = "#23386b"
_NAMES = {name: each.name for each in EXPANSION_FORM.columns for name in (each.name, *each.headings, *each.vague)}
"""What braces may call a column, also where it is headed `Titel_de`, or is not there."""
_ROLES = (*_NAMES, "colour", "emblem")


def with_fronts(sets: tuple[PictureSet, ...], table: Table, source: Source) -> Iterator[PictureSet]:
    with Kit.opened(source) as kit:
        layouts = LayoutLibrary(kit, SHOWS)
        filler = Filler(kit, [*filter(None, table.header.headings)], dict.fromkeys(_ROLES))
        for pictures in sets:
            layout = pictures.layout and layouts.layout(pictures.layout.default, CARD, pictures.layout.place)
            yield _filled(pictures, layout, table, filler) if layout else pictures
    source.named[table.name] = table._replace(columns=tuple(sorted(filler.used)))


def _filled(pictures: PictureSet, layout: Layout, table: Table, filler: Filler) -> PictureSet:
    layout = replace(layout, boxes=tuple(_marked(box, table.header) for box in layout.boxes))
    typed, rows, files = {row.place: row for row in table.rows}, [], set[str]()
    for row in pictures.rows:
        roles = _roles(row, pictures)
        front = filler.filled(layout, _as_headed(typed[row.place], table.header, roles), roles)
        rows.append(row._replace(front=replace(front, place=row.place)))
        files.update(layout.files, (picture.name for picture in front.pictures))
    return replace(pictures, rows=tuple(rows), layout_files=frozenset(files))


def _marked(box: Box, header: Header) -> Box:
    """`{picture}` is no file to be read anew as artwork, but the row's painting, with its corners and its light."""
    names = ("picture", header.headings[header.columns["picture"]], *PICTURE.headings)
    is_painting = box.picture and folded(box.picture.phrase.default) in (folded(f"{{{name}}}") for name in names)
    return replace(box, picture=None, show=PAINTING) if is_painting else box


def _roles(row: PictureRow, pictures: PictureSet) -> Values:
    """What is printed or played, which a row may have from its set."""
    effect, title = pictures.effect_of(row), pictures.title
    known = row._asdict() | {
        "picture": row.file,
        "artist": pictures.artist_of(row.artist, row.picture),
        "effect": effect and Phrase(effect.written("en"), tuple((code, effect.written(code)) for code in languages())),
        # It prints as its title, and `when` knows it by its name too.
        "set": replace(title, translations=(*title.translations, ("name", pictures.name))),
        "colour": pictures.colour or _USUAL_COLOUR,
        "emblem": pictures.emblem and pictures.emblem.name,
    }
    values = ((name, known[_NAMES.get(name, name)]) for name in _ROLES)
    return {name: _phrase(value, row, name) for name, value in values if value is not None}


def _as_headed(row: Row, header: Header, roles: Values) -> Row:
    cells = {**row.remarks, **{header.headings[at]: row.cells.get(name) for name, at in header.columns.items()}}
    known = {header.headings[at]: roles[name] for name, at in header.columns.items() if name in roles}
    own = {name: Phrase(cell, place=row.place._replace(key=name)) for name, cell in cells.items() if cell}
    return row._replace(values=own | known)


def _phrase(value: object, row: PictureRow, name: str) -> Phrase:
    return value if isinstance(value, Phrase) else Phrase(str(value), place=row.place._replace(key=name))
