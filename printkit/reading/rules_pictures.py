"""The pictures that a design's `rules.md` shows, in any of its languages. One on a card looks as it does there."""

import re
from dataclasses import replace
from urllib.parse import unquote

from printkit.files.folder import folded
from printkit.files.markdown import picture_names
from printkit.findings import Finding, Place
from printkit.messages import Message
from printkit.model.design import Phrase, rules_place
from printkit.model.picture import PictureFile
from printkit.reading.source import Source
from printkit.tables.columns import RowCells
from printkit.tables.picture_columns import CORNERS, LIGHT

_FRAMED = re.compile(r"(?P<name>.+)#(?P<corners>[-\d.,]*\d)?,?(?P<light>\D*)")
"""A name with the corners, the light or both behind it, such as `swan.jpg#as-is`."""


def rules_pictures(rules: Phrase, source: Source) -> tuple[tuple[str, PictureFile], ...]:
    """By their names as they were typed. One that cannot be had gets a finding with its line."""
    pictures: dict[str, PictureFile | None] = {}
    for language in ("", *dict(rules.translations)):
        for name, line in picture_names(rules(language)):
            if name not in pictures:
                pictures[name] = _picture(name, rules_place(rules, language), line, source)
    return tuple((name, picture) for name, picture in pictures.items() if picture)


def _picture(name: str, place: Place, line: int, source: Source) -> PictureFile | None:
    def in_line(finding: Finding) -> Finding:
        return replace(finding, message=Message("markdown.in-line", line=line, fault=finding.message))

    cells = {}
    if source.files.lacks(name) and (framed := _FRAMED.fullmatch(name)):
        name, cells = framed["name"], {column: framed[column] for column in ("corners", "light") if framed[column]}
    # Markdown editors write a space as %20.
    name = unquote(name) if source.files.lacks(name) else name
    for row in source.table.rows if source.table and not cells else ():
        if row.picture and folded(row.picture.name) == source.files.meant(name):
            return source.picture_of(row, place)
    read = RowCells(cells, place=place)
    corners, light = CORNERS.value_in(read), LIGHT.value_in(read)
    source.findings.extend(map(in_line, read.findings))
    return source.picture(name, place, corners=corners, light=light, loose=True, reword=in_line)
