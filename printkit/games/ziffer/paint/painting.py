"""One whole painting."""

from dataclasses import dataclass

from PIL import Image

from printkit.art.watercolour.motifs import MOTIFS
from printkit.art.watercolour.palettes import palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.sheet import Sheet
from printkit.games.ziffer.paint.numeral import paint_numeral
from printkit.games.ziffer.paint.strokes import set_digits, share_out
from printkit.rules.ziffer import Price

NUMERALS = range(100)


@dataclass(frozen=True)
class Subject:
    """All that decides a painting."""

    numeral: int
    price: Price
    motif: str
    palette: str
    seed: str
    """Any text."""


def paint(subject: Subject) -> Image.Image:
    if subject.numeral not in NUMERALS or not subject.price.size:
        raise ValueError(f"cannot paint the numeral {subject.numeral} from the price {subject.price}")
    # Numeral and price are no part of the seed, so that a designer can tune them and keep the scene.
    rng = Rng(f"{subject.seed} {subject.motif}")
    sheet = Sheet(rng)
    spot = MOTIFS[subject.motif](sheet, palette(subject.palette), rng)
    if rng.chance():
        sheet.mirror()
        spot = spot.mirrored()
    digits = set_digits(subject.numeral, spot, slant=rng(-0.03, 0.06))
    paint_numeral(sheet, digits, share_out(digits, subject.price, rng), rng)
    return sheet.dry()
