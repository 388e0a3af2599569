"""A printer that shifts, turns and scales: print the sheet on it, read the pixels, and then print cards."""

import math
from typing import NamedTuple

import numpy as np
import pytest
from PIL import Image
from specimens import as_fed_again, cards, inked, pdf, pressed, seen_through, within
from support import make_expansion, manifest, pdf_images, pdf_texts, run

from printkit.calibration.profiles import load_profile
from printkit.calibration.sheet import calibration_documents
from printkit.geometry import MM_PER_INCH, Rect, Size
from printkit.layouts.calibration_sheet import RINGS, SCALES, WINDOWS
from printkit.scene.nodes import Text, leaves
from printkit.settings import PAPERS
from printkit.words import Words

PER_MM = 10


class Printer(NamedTuple):
    """It scales from the page's top left corner, where the paper enters. The correction knows nothing of that."""

    paper: str
    flip: str
    offset: tuple[float, float]
    degrees: float
    front_scale: tuple[float, float]
    back_scale: tuple[float, float]

    def matrix(self, side):
        """From the file to the paper, in mm."""
        if side == "front":
            return np.diag([*self.front_scale, 1])
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        x, y = PAPERS[self.paper].rect.centre
        turned = np.array([[cos, -sin, x - cos * x + sin * y], [sin, cos, y - sin * x - cos * y], [0, 0, 1]])
        turned[:2, 2] += self.offset
        return turned @ np.diag([*self.back_scale, 1])

    def sheet(self, front, back, per_mm=PER_MM):
        """The ink on both sides from 0 to 255, each as seen from the front."""
        inks = []
        for side, image in (("front", front), ("back", back)):
            inverse = np.linalg.inv(self.matrix(side))[:2] * [1, 1, per_mm]
            printed = image.convert("L").transform(image.size, Image.AFFINE, inverse.ravel(), Image.BILINEAR, 1, 255)
            inks.append(255 - np.asarray(printed))
        return inks[0], seen_through(inks[1], self.flip)

    def on_front(self, x, y):
        """Where a person finds what was drawn that far from the middle of the front."""
        return (self.matrix("front") @ [*np.add(PAPERS[self.paper].rect.centre, (x, y)), 1])[:2]


PRINTERS = [
    Printer("a4", "long", (4, -4), 0.3, (1, 0.98), (1, 0.98)),
    Printer("letter", "long", (-4, 4), -0.3, (1, 1), (1, 0.98)),
    Printer("a4", "short", (-2.6, 4), 0.3, (1.004, 0.98), (0.998, 0.98)),
]


def patch(ink, x, y, across, down, per_mm=PER_MM):
    """The ink within that reach of a point, and the middle of that ink in mm."""
    top, left = round((y - down) * per_mm), round((x - across) * per_mm)
    part = ink[top : round((y + down) * per_mm), left : round((x + across) * per_mm)].astype(float)
    if not part.any():
        return 0, (math.inf, math.inf)
    rows, columns = np.indices(part.shape) + 0.5
    middle = left + np.average(columns, weights=part), top + np.average(rows, weights=part)
    return part.sum(), np.array(middle) / per_mm


def read_scale(printer, scale, front, back, numbers):
    """The number printed beside the ring whose middle the line is nearest to. Halves are not even tried."""

    def miss(ring):
        x, y = printer.on_front(*ring)
        assert patch(front, x, y, 0.3, 0.3)[0] < patch(front, x, y, 0.7, 0.7)[0] / 20
        _, line = patch(back, x, y, *((2, 0.2) if scale.upright else (0.2, 2)))
        return abs(line[0] - x if scale.upright else line[1] - y)

    ring = min(map(scale.ring, RINGS), key=miss)
    assert miss(ring) < 0.15
    near = [(text, at) for text, at in numbers if math.dist(at, ring) < 4]
    return min(near, key=lambda number: abs(number[1][scale.upright] - ring[scale.upright]))[0]


def printed_numbers(paper):
    """Each number on the front, with its middle."""
    page = calibration_documents(paper, Words("en"))[0].pages[0]
    texts = [(node, matrix) for node, matrix in leaves(page.scene) if isinstance(node, Text)]
    middles = [matrix.apply(n.x + n.run.width * n.size / 2, n.y - 0.3 * n.size) for n, matrix in texts]
    return [(n.run.text, tuple(np.subtract(at, paper.rect.centre))) for (n, _), at in zip(texts, middles, strict=True)]


def measure(front):
    """With a ruler, to half a millimetre: the longest line across the sheet, and the longest down it."""
    lengths = []
    for ink in (front > 60, front.T > 60):
        dark = ink[ink.sum(axis=1).argmax()]
        edges = np.flatnonzero(np.diff(dark))
        lengths.append(round((np.diff(edges)[::2].max() / PER_MM - 0.2) * 2) / 2)
    return lengths


def calibrate(printer, folder):
    assert run("calibrate", "--paper", printer.paper, "--out", folder).exit_code == 0
    front, back = printer.sheet(*pdf_images(folder / "calibration.pdf", PER_MM * MM_PER_INCH))
    numbers = printed_numbers(PAPERS[printer.paper])
    rings = [read_scale(printer, scale, front, back, numbers) for scale in SCALES]
    flip = max(WINDOWS, key=lambda word: patch(back, *printer.on_front(*WINDOWS[word]), 10, 10)[0])
    answers = [*rings, flip, *measure(front)]
    result = run("calibrate", "--name", "crooked", input="".join(f"{answer}\n" for answer in answers))
    assert result.exit_code == 0
    assert "warning" not in result.output


@pytest.mark.parametrize("printer", PRINTERS)
def test_backs_meet_their_fronts_all_over_the_page(printer, tmp_path):
    calibrate(printer, tmp_path)
    profile, paper = load_profile("crooked"), PAPERS[printer.paper]
    pieces = cards(48, Size(24, 26), ground="#ffffff")
    (document,) = pressed(pieces, paper=paper, bleed=3, flip=profile.flip, correction=profile.correction)
    front, back = printer.sheet(*pdf_images(pdf(document), 6 * MM_PER_INCH), per_mm=6)
    squares = []
    for placed in document.pages[0].placements:
        near = (printer.matrix("front") @ [*placed.rect.centre, 1])[:2]
        (_, on_front), (_, on_back) = (patch(ink, *near, 11, 11, per_mm=6) for ink in (front, back))
        assert math.dist(on_front, on_back) < 0.3
        squares.append(on_front)
    assert Rect.around(squares).size == pytest.approx((5 * 30, 7 * 32), abs=0.35)


def test_build_applies_the_profile(tmp_path):
    printer = PRINTERS[2]
    calibrate(printer, tmp_path)
    options = "--only", "cards", "--format", "pdf", "--printer", "crooked", "--out", tmp_path
    assert run("build", make_expansion(tmp_path / "in" / "mine"), *options).exit_code == 0
    fronts, backs = (page["pieces"] for page in manifest(tmp_path / "mine")["parts"][0]["pages"][:2])
    for front, back in zip(fronts, backs, strict=True):
        on_front, (x, y, _) = (printer.matrix(p["side"]) @ [*Rect(*p["rect_mm"]).centre, 1] for p in (front, back))
        assert math.dist(on_front[:2], (x, 297 - y)) < 0.3


@pytest.mark.parametrize("stack", ["face-down", "face-up"])
def test_a_stack_that_is_fed_twice_names_its_own_order(stack, tmp_path):
    assert run("calibrate", "--layout", "manual", "--lang", "en", "--out", tmp_path).exit_code == 0
    fronts, backs = (pdf_texts(tmp_path / f"calibration-{side}.pdf") for side in ("fronts", "backs"))
    sheets = zip(as_fed_again(fronts, stack), backs, strict=True)
    (behind_the_scales,) = (back for front, back in sheets if "Measure your printer" in front)
    assert f"stack: {stack}" in behind_the_scales


@pytest.mark.parametrize(("paper", "language"), [("a4", "en"), ("letter", "de")])
def test_the_sheet_keeps_out_of_the_margin(paper, language):
    for document in calibration_documents(PAPERS[paper], Words(language), manual=True):
        for image in pdf_images(pdf(document), 2 * MM_PER_INCH):
            assert within(inked(np.asarray(image), 2), PAPERS[paper].rect.inset(6.35))
