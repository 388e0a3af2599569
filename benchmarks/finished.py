"""The workloads of `impose`: poker cards with a painting and 30 words, as pictures or on a PDF's sheets.

Usage: python finished.py FOLDER png|jpg|pdf COUNT     (of pictures, or of sheets with nine cards and their backs)
"""

import random
import sys
import tempfile
import textwrap
from itertools import product
from pathlib import Path

from deck import WORDS
from PIL import Image, ImageDraw
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from scans import make_design

PAINTINGS = 20
WIDTH, HEIGHT = 63.5 * mm, 88.9 * mm


def _lines(number: int) -> list[str]:
    return textwrap.wrap(" ".join(random.Random(number).choices(WORDS.split(), k=30)), 40)


def make_pictures(folder: Path, paintings: list[Path], ending: str, count: int) -> None:
    """With bleed, at 300 ppi, and one back for all."""
    for number in range(count):
        card = Image.new("RGB", (825, 1125), (235, 220 - number % 50, 190))
        card.paste(Image.open(paintings[number % PAINTINGS]), (90, 170))
        draw = ImageDraw.Draw(card)
        draw.text((90, 90), f"Quiet Harbour {number}", "black", font_size=54)
        draw.text((90, 730), "\n".join(_lines(number)), "black", font_size=32)
        card.save(folder / f"card-{number:03}.{ending}", dpi=(300, 300), quality=92)
    Image.open(paintings[0]).resize((825, 1125)).save(folder / f"back.{ending}", dpi=(300, 300), quality=92)


def make_pdf(path: Path, paintings: list[Path], sheets: int) -> None:
    """The cards abut, within crop marks."""
    rl_config.useA85 = 0
    canvas, xs, ys = (
        Canvas(str(path)),
        [9.75 * mm + WIDTH * at for at in range(4)],
        [15 * mm + HEIGHT * at for at in range(4)],
    )
    for sheet, side in product(range(sheets), ("front", "back")):
        for place, (y, x) in enumerate(product(ys[2::-1], xs[:3])):
            number = 9 * sheet + place
            if side == "back":
                canvas.drawImage(str(paintings[0]), x, y, WIDTH, HEIGHT)
                continue
            canvas.setFillColorRGB(0.92, 0.86 - number % 50 / 255, 0.75)
            canvas.rect(x, y, WIDTH, HEIGHT, 0, 1)
            canvas.drawImage(str(paintings[number % PAINTINGS]), x + 4.5 * mm, y + 33 * mm, 54.5 * mm, 44 * mm)
            canvas.setFillGray(0)
            text = canvas.beginText(x + 4.5 * mm, y + 80 * mm)
            text.setFont("Helvetica", 7.5)
            text.textLines([f"Quiet Harbour {number}", *[""] * 15, *_lines(number)])
            canvas.drawText(text)
        canvas.lines([(x, y, x, y + 4 * mm) for x in xs for y in (ys[0] - 6 * mm, ys[3] + 2 * mm)])
        canvas.lines([(x, y, x + 4 * mm, y) for y in ys for x in (xs[0] - 6 * mm, xs[3] + 2 * mm)])
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    target, kind, many = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        scans = sorted(make_design(Path(scratch, "scans"), PAINTINGS).glob("*.jpg"))
        for scan in scans:
            Image.open(scan).resize((645, 520)).save(scan, quality=90)
        make_pdf(target / "sheets.pdf", scans, many) if kind == "pdf" else make_pictures(target, scans, kind, many)
