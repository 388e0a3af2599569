"""The floor: the same 62 number cards and scans from a bare reportlab script, with no checks and no colour management.

Usage: python floor.py DESIGN OUT.pdf
"""

import csv
import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from PIL import Image
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, BLEED = 55, 89, 2
PIXELS = (532, 739)  # 45 × 62.5 mm at 300 ppi
NUMBERS = {"10": 14, "6": 14, "4": 14, "2": 14, "J": 6}
SLOTS = [(18.5 + 59 * column, 197 - 93 * row) for row in range(3) for column in range(3)]


def shrunk(source: Path, target: Path) -> str:
    with Image.open(source) as image:
        image.draft("RGB", PIXELS)
        image.resize(PIXELS, Image.Resampling.BICUBIC).save(target, quality=90)
    return str(target)


def card(canvas: Canvas, ground: str, *texts: tuple[str, float, float, float]) -> None:
    canvas.setFillColor(ground)
    canvas.rect(-BLEED, -BLEED, WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED, stroke=0, fill=1)
    canvas.setFillColor("#27293d")
    for words, x, y, size in texts:
        canvas.setFont("Text", size)
        canvas.drawCentredString(x, y, words)


def main(design: Path, out: str, scratch: Path, pool: ThreadPoolExecutor) -> None:
    with (design / "pictures.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    cards: list[str | tuple[dict[str, str], Future[str]]] = [n for n, count in NUMBERS.items() for _ in range(count)]
    cards += [(row, pool.submit(shrunk, design / row["picture"], scratch / row["picture"])) for row in rows]
    rl_config.useA85 = 0
    fonts = Path(str(find_spec("fontpkg_alegreya_sans").origin)).parent
    registerFont(TTFont("Text", fonts / "files" / "AlegreyaSans-Bold.ttf"))
    canvas = Canvas(out, pagesize=(210 * mm, 297 * mm), initialFontName="Text")
    for name in [*NUMBERS, "back"]:
        canvas.beginForm(name, -BLEED, -BLEED, WIDTH + BLEED, HEIGHT + BLEED)
        card(canvas, "#fbf5e6", (name, 27.5, 38, 20), (name, 8, 79, 6), (name, 47, 6, 6))
        canvas.endForm()
    for start in range(0, len(cards), len(SLOTS)):
        for is_back in (False, True):
            canvas.scale(mm, mm)
            canvas.setLineWidth(0.1)
            for (x, y), item in zip(SLOTS, cards[start:], strict=False):
                canvas.saveState()
                canvas.translate(210 - WIDTH - x if is_back else x, y)
                canvas.lines([(0, -4, 0, HEIGHT + 4), (WIDTH, -4, WIDTH, HEIGHT + 4)])
                if is_back or isinstance(item, str):
                    canvas.doForm("back" if is_back else item)
                else:
                    row, picture = item
                    card(canvas, "#ffffff", (row["title"], 27.5, 14, 4), (row["price"], 27.5, 6, 3.5))
                    canvas.drawCentredString(47, 6, row["numeral"])
                    canvas.drawImage(picture.result(), 5, 21, 45, 62.5)
                canvas.restoreState()
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as threads:
        main(Path(sys.argv[1]), sys.argv[2], Path(folder), threads)
