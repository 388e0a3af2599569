"""Text with emphasis. A plain string is always set as it stands: only `marked` reads markup."""

import re
from typing import NamedTuple

from printkit.model.picture import PictureFile
from printkit.scene.colour import Colour
from printkit.scene.fonts import Font

_WIDEST_PICTURE = 3
"""In em."""


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    colour: Colour | None = None
    font: Font | None = None
    """A designer's font, which has neither bold nor italic."""
    verbatim: bool = False
    """Never hyphenated, like code or an address."""
    raised: bool = False
    """Small and high, like the mark of a footnote."""
    struck: bool = False
    picture: PictureFile | None = None
    """Drawn in place of the text, which is blanks that keep its room."""


Rich = str | tuple[Span, ...]


def picture_span(picture: PictureFile) -> Span:
    """About as high as a line."""
    ems = min(max(1, round(picture.pixels.width / picture.pixels.height)), _WIDEST_PICTURE)
    return Span("\u2003" * ems, picture=picture)


def spans_of(text: Rich) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else text


def plain(text: Rich) -> str:
    return "".join(span.text for span in spans_of(text))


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
