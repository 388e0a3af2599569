"""Cuts cards out of their pages, each onto a page of its own with bleed. What was vectors stays vectors."""

import math
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np
import pikepdf
from PIL import Image

from printkit.finished.model import CUT_BLEED, CardSide, Cut
from printkit.finished.page import rendered
from printkit.finished.pruning import needless_on, prune
from printkit.geometry import PT, Matrix, Rect, Size, scale, shift, turn
from printkit.pictures.card_edge import corner_radius, depth, rim
from printkit.pictures.faults import reported
from printkit.pictures.forms import Borrower, add_page, drawn, image_in, saved
from printkit.pictures.pdf import opened_pdf, size_in_mm

_DENSITY = 6
"""Pixels a mm, for bleed that is made."""
_HAIR = 0.2
"""So much of a card without bleed may be its neighbour's, or half a cutting line."""
_BLEEDS = (CUT_BLEED, 3, 2, 1.5, 1, 0.5)
_PAPER = 245


def cut_out(sides: Mapping[CardSide, Size]) -> bytes:
    """A PDF with a page for each, in this order."""
    pdf = pikepdf.new()
    borrower, waiting = Borrower(pdf), dict[tuple[Path, int], list[Rect]]()
    for side in sides:
        if side.cut:
            waiting.setdefault((side.source.path, side.cut.page), []).append(side.cut.rect)

    @lru_cache(maxsize=2)
    def sheet(path: Path, number: int, skew: float) -> tuple[pikepdf.Object, Image.Image, Size]:
        with opened_pdf(path) as document:
            size = size_in_mm(document, number)
            # A turned scan's cuts are not in the page's own measures, and it is one picture anyway.
            if not skew and (cards := waiting.pop((path, number), None)):
                source = borrower.source(path)
                prune(source, source.pages[number - 1], needless_on(document, number, cards))
            return borrower.form(path, number), rendered(document, number, _DENSITY, skew), size

    for side, size in sides.items():
        assert side.cut
        with reported(side.source.path, side.source.name):
            _add_card(pdf, *sheet(side.source.path, side.cut.page, side.cut.skew), side.cut, size, side.turn)
    return saved(pdf)


def _add_card(
    pdf: pikepdf.Pdf, form: pikepdf.Object, image: Image.Image, page: Size, cut: Cut, size: Size, degrees: int
) -> None:
    """The sheet through a window, and round that a picture of its edge."""
    lying = size.turned if degrees % 180 else size
    # A back of another size is made to cover the card.
    by = 1 if max(map(abs, np.subtract(lying, cut.rect.size))) < 2 else max(np.divide(lying, cut.rect.size))
    card = Rect.centred(*cut.rect.centre, lying.width / by, lying.height / by)
    bleed = next((each for each in _BLEEDS if each <= cut.room + 0.02 and _has_bleed(image, page, cut.rect, each)), 0)
    window = card.intersection(cut.rect).inset(-bleed + _HAIR * (bleed < CUT_BLEED)).intersection(page.rect)
    whole = size.rect.inset(-CUT_BLEED).size
    to_points = Matrix(1 / PT, 0, 0, -1 / PT, whole.width / 2 / PT, whole.height / 2 / PT)
    to_points @= turn(degrees) @ scale(by) @ shift(-card.centre[0], -card.centre[1])
    operators, objects, radius = [" ".join(f"{number:.6f}" for number in to_points) + " cm"], {"Sheet": form}, 0.0
    if bleed < CUT_BLEED:
        pixels, width = _part(image, page, window), math.ceil((CUT_BLEED / by + 1) * _DENSITY)
        found, step = 0 if bleed else corner_radius(pixels), window.width / pixels.width
        objects["Rim"] = image_in(pdf, rim(pixels, width, found), 90)
        operators.append(drawn("Rim", _onto(window.inset(-width * step))))
        radius = found and (found + 3.5 + 3 * depth(pixels)) * step
    operators.append(f"{_outline(window, radius)} W n 1 g {_outline(window.inset(0.03), radius)} f 0 g")
    operators.append(drawn("Sheet", turn(cut.skew, page.rect.centre) @ _onto(page.rect)))
    added = add_page(pdf, Size(whole.width / PT, whole.height / PT), "\n".join(operators), objects)
    added.TrimBox = [CUT_BLEED / PT, CUT_BLEED / PT, *((side + CUT_BLEED) / PT for side in size)]


def _onto(rect: Rect) -> Matrix:
    return Matrix(rect.width, 0, 0, -rect.height, rect.x, rect.bottom)


def _part(image: Image.Image, page: Size, rect: Rect) -> Image.Image:
    across, down, rect = image.width / page.width, image.height / page.height, rect.intersection(page.rect.inset(1e-6))
    box = rect.x * across, rect.y * down, rect.right * across, rect.bottom * down
    return image.resize((round(rect.width * across), round(rect.height * down)), Image.Resampling.NEAREST, box)


def _has_bleed(image: Image.Image, page: Size, card: Rect, bleed: float) -> bool:
    """On each side, bare paper lies that far out only where the card's own edge is bare."""
    inner, outer = (np.asarray(_part(image, page, card.inset(by))).min(axis=2) >= _PAPER for by in (0.5, 0.3 - bleed))
    sides = ((np.rot90(inner, turns)[0], np.rot90(outer, turns)[0]) for turns in range(4))
    return all(outside.mean() < inside.mean() + 0.3 for inside, outside in sides)


def _outline(rect: Rect, radius: float) -> str:
    """Short straight steps stand for each arc."""
    angles = [[math.radians(90 * quarter + 180 + step) for step in range(0, 91, 15)] for quarter in range(4)]
    arcs = zip(rect.inset(radius).corners, angles, strict=True)
    points = dict.fromkeys((x + radius * math.cos(at), y + radius * math.sin(at)) for (x, y), arc in arcs for at in arc)
    return " ".join(f"{x:.3f} {y:.3f} {'l' if at else 'm'}" for at, (x, y) in enumerate(points)) + " h"
