"""Finished cards as people bring them. Each face is one colour, by which it is known again in print."""

import csv
import io

import numpy as np
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from support import pdf_pixels

FRONTS = [(200, 30, 30), (30, 150, 30), (30, 30, 200), (220, 160, 0), (150, 0, 150), (0, 150, 150)]
BACK = (60, 40, 20)


def sheets(*pages, left=10.5, marked=True):
    """A4, with a row of cards of 63 × 88 mm for each three colours. None is a page of rules."""
    canvas = Canvas(data := io.BytesIO(), (210 * mm, 297 * mm))
    for colours in pages:
        start = 210 - 189 - left if colours and BACK in colours else left
        for line in range(30 * (colours is None)):
            canvas.drawString(20 * mm, (270 - 8 * line) * mm, "Shuffle the cards, and deal five to each player. " * 2)
        for at, colour in enumerate(colours or ()):
            x, y = start + 63 * (at % 3), 297 - 20 - 88 * (at // 3 + 1)
            canvas.setFillColorRGB(*(level / 255 for level in colour))
            if marked:
                canvas.rect(x * mm, y * mm, 63 * mm, 88 * mm, stroke=0, fill=1)
            else:
                canvas.circle((x + 31.5) * mm, (y + 44) * mm, (14 + 2 * at) * mm, stroke=0, fill=1)
            canvas.setFillGray(1)
            for step in range(3 * (colour == BACK)):
                canvas.circle((x + 22 + 10 * step) * mm, (y + 20 + 20 * step) * mm, 5 * mm, stroke=0, fill=1)
            if marked and colour != BACK:
                canvas.rect((x + 8) * mm, (y + 6) * mm, 47 * mm, 5 * mm, stroke=0, fill=1)
            canvas.drawString((x + 25) * mm, (y + 44) * mm, "Back" if colour == BACK else f"Card {at}")
        for x in (start + 63 * at for at in range(4 * bool(colours and marked))):
            for y in (277, 189, 101):
                canvas.lines([(x * mm, 280 * mm, x * mm, 285 * mm), (x * mm, 93 * mm, x * mm, 98 * mm)])
                canvas.lines([(2 * mm, y * mm, 7 * mm, y * mm), (203 * mm, y * mm, 208 * mm, y * mm)])
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def card(colour, pixels=(750, 1050), frame=None):
    """With a `frame`, that colour is its outermost thirtieth."""
    image, edge = Image.new("RGB", pixels, frame or colour), min(pixels) // 30
    image.paste(colour, (edge, edge, pixels[0] - edge, pixels[1] - edge))
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def rows_of(folder):
    return list(csv.reader((folder / "cards.csv").read_text("utf-8-sig").replace(";", ",").splitlines()))[1:]


def areas(pdf, colours):
    """How many cards' worth of each colour the PDF holds, with their bleed."""
    pages = [np.asarray(page).astype(int) for page in pdf_pixels(pdf, 25.4)]
    return [sum((abs(page - colour).max(axis=2) < 16).sum() for page in pages) / (64 * 90) for colour in colours]
