"""One whole painting."""

from dataclasses import dataclass

from PIL import Image

from printkit.paint.dice import Dice
from printkit.paint.motifs import MOTIFS
from printkit.paint.numeral import paint_numeral
from printkit.paint.palettes import palette
from printkit.paint.sheet import Sheet
from printkit.paint.strokes import set_digits, share_out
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
    if subject.numeral not in NUMERALS or not subject.price.payable:
        raise ValueError(f"cannot paint the numeral {subject.numeral} from the price {subject.price}")
    # Numeral and price are no part of the seed, so that a designer can tune them and keep the scene.
    dice = Dice(f"{subject.seed} {subject.motif}")
    sheet = Sheet(dice)
    spot = MOTIFS[subject.motif](sheet, palette(subject.palette), dice)
    if dice.chance():
        sheet.mirror()
        spot = spot.mirrored()
    digits = set_digits(subject.numeral, spot, slant=dice(-0.03, 0.06))
    paint_numeral(sheet, digits, share_out(digits, subject.price, dice), dice)
    return sheet.dry()
