"""Text with emphasis. A plain string is always set as it stands: only `marked` reads markup."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.model.icons import sign_pattern
from printkit.model.picture import PictureFile
from printkit.scene.colour import Colour
from printkit.scene.fonts import Font

_WIDEST_PICTURE = 3
_ICON_AIR = 0.06
"""Both are in em."""


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    colour: Colour | None = None
    font: Font | None = None
    """Taken as it is, with no regard to `bold` and `italic`."""
    verbatim: bool = False
    """Never hyphenated, like code or an address."""
    raised: bool = False
    """Small and high, like the mark of a footnote."""
    struck: bool = False
    picture: PictureFile | None = None
    """Drawn in place of the text, which is one blank."""
    ems: float = 0
    air: float = 0
    """The width of the picture's room, and how much of it stays free on each side."""


Rich = str | tuple[Span, ...]


def picture_span(picture: PictureFile) -> Span:
    """About as high as a line."""
    ems = min(max(1, round(picture.pixels.width / picture.pixels.height)), _WIDEST_PICTURE)
    return Span("\u2003", picture=picture, ems=ems)


def icon_span(picture: PictureFile) -> Span:
    """As high as a line and as wide as that makes it. It touches no neighbour."""
    ems = min(picture.pixels.width / picture.pixels.height, 2 * _WIDEST_PICTURE) + 2 * _ICON_AIR
    return Span("\u2003", picture=picture, ems=ems, air=_ICON_AIR)


def with_icons(span: Span, icons: dict[str, PictureFile]) -> Iterator[Span]:
    pieces = re.split(f"({sign_pattern(icons)})\ufe0f?", span.text) if icons else [span.text]
    for index, piece in enumerate(pieces):
        if piece:
            yield icon_span(icons[piece]) if index % 2 else span._replace(text=piece)


def spans_of(text: Rich) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else text


def plain(text: Rich) -> str:
    return "".join(span.text for span in spans_of(text))


def excerpt(spans: tuple[Span, ...], start: int, end: int) -> tuple[Span, ...]:
    """Those characters of the text, each with its look."""
    parts = []
    for span in spans:
        if end > 0 and (text := span.text[max(start, 0) : end]):
            parts.append(span._replace(text=text))
        start, end = start - len(span.text), end - len(span.text)
    return tuple(parts)


def marked(template: str, /, **values: object) -> tuple[Span, ...]:
    """A catalogue text with `**bold**` and `*italic*`. Its `{names}` are filled in afterwards, so they stay text."""
    spans, bold, italic = [], False, False
    for piece in re.split(r"(\*\*|\*)", template):
        if piece == "**":
            bold = not bold
        elif piece == "*":
            italic = not italic
        elif piece:
            spans.append(Span(piece.format_map(values), bold, italic))
    return tuple(spans)
