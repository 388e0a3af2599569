"""Plain pieces to put through the press, and ways to look at what comes out."""

import colorsys

import numpy as np
from support import original, pdf_pixels

from printkit.geometry import MM_PER_INCH, Rect, Size
from printkit.golden import CARD
from printkit.pieces import Face, Part, Piece
from printkit.press import impose
from printkit.render.pdf import pdf_bytes
from printkit.scene.nodes import Path, shared
from printkit.scene.shapes import rectangle
from printkit.settings import Settings
from printkit.words import Words


def hue(index):
    """A full colour that is unlike its neighbours'."""
    return "#" + bytes(round(255 * level) for level in colorsys.hsv_to_rgb(index * 0.381966 % 1, 0.8, 0.9)).hex()


def face(size, ground):
    """A black square above the middle shows which way is up."""
    spot = Rect.centred(size.width / 2, size.height / 4, 4, 4)
    return Face(shared([Path(rectangle(spot), "#000000")]), ground)


def cards(count, size=CARD, *, ground=None, backs=True, round=False):
    """Each has a colour of its own on both sides, unless they are given one ground."""
    size = Size(size.width, size.width) if round else size
    faces = [face(size, ground or hue(index)) for index in range(count)]
    return tuple(
        Piece(f"card-{index}", "card", "", size, side, side if backs else None, round)
        for index, side in enumerate(faces)
    )


def pressed(pieces, arrangement="grid", title="Specimen", language="en", **settings):
    return impose("cards", Part(arrangement, tuple(pieces)), Settings(**settings), title, Words(language))


def pdf(document):
    return pdf_bytes(document, original)


def pixels(document, per_mm):
    return pdf_pixels(pdf(document), per_mm * MM_PER_INCH)


def colour_at(image, x, y, per_mm):
    return "#" + image[int(y * per_mm), int(x * per_mm)].tobytes().hex()


def inked(image, per_mm):
    """The box round all that is not white, in mm."""
    rows, columns = (np.flatnonzero((image.min(axis=2) < 250).any(axis=axis)) for axis in (1, 0))
    return Rect.around([(columns[0] / per_mm, rows[0] / per_mm), ((columns[-1] + 1) / per_mm, (rows[-1] + 1) / per_mm)])


def within(inner, outer, slack=1e-6):
    outer = outer.inset(-slack)
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom


def apart(first, second):
    """The gap between two rectangles, which is negative where they overlap."""
    return max(first.x - second.right, second.x - first.right, first.y - second.bottom, second.y - first.bottom)


def sheets_of(documents, stack="face-down"):
    """The front and back page of each sheet, as a printer puts them together."""
    if len(documents) == 1:
        return list(zip(documents[0].pages[::2], documents[0].pages[1::2], strict=True))
    fronts, backs = (document.pages for document in documents)
    return list(zip(as_fed_again(fronts, stack), backs, strict=True))


def as_fed_again(sheets, stack):
    """The order in which a tray takes a printed stack that lies in it with the print up."""
    top_to_bottom = list(reversed(sheets))
    return top_to_bottom if stack == "face-up" else top_to_bottom[::-1]


def seen_through(back, flip):
    """A back page's pixels, from the front of the sheet."""
    return back[:, ::-1] if flip == "long" else back[::-1]
