"""Print the tiles, cut them out, glue them together, and find the poster."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from specimens import hue, inked, pdf, pixels, pressed, within
from support import pdf_texts

from printkit.geometry import Rect, Size
from printkit.pieces import Face, Piece
from printkit.press.seams import seams
from printkit.scene.nodes import Path, shared
from printkit.scene.shapes import circle
from printkit.settings import PAPERS

PER_MM = 3


def board(width, height, keep_whole=()):
    spots = [(x, y) for x in range(10, width, 23) for y in range(10, height, 19)]
    scene = shared(Path(circle(*spot, 8), hue(index)) for index, spot in enumerate(spots))
    return Piece("board", "board", "", Size(width, height), Face(scene, "#f0d090"), keep_whole=keep_whole)


def cut_out(image, placed):
    x, y, width, height = (round(length * PER_MM) for length in placed.rect)
    return np.rot90(image[y : y + height, x : x + width], placed.rotation // 90)


def shown(placed):
    return Rect(*map(float, placed.piece.details["shows_mm"].split()))


@pytest.mark.parametrize(
    ("size", "paper", "sheets"),
    [((380, 254), "a4", 2), ((380, 254), "letter", 2), ((500, 360), "a4", 4), ((540, 500), "letter", 6)],
)
def test_the_glued_tiles_are_the_poster(size, paper, sheets):
    piece = board(*size)
    (tiles,), (poster,) = (pressed([piece], kind, paper=PAPERS[paper]) for kind in ("tiles", "poster"))
    expected = cut_out(pixels(poster, PER_MM)[0], poster.pages[0].placements[0])
    glued = np.zeros_like(expected)
    for page, image in zip(tiles.pages, pixels(tiles, PER_MM), strict=True):
        (placed,) = page.placements
        assert within(inked(image, PER_MM), page.size.rect.inset(6.35), slack=0.5)
        area, tile = shown(placed), cut_out(image, placed)
        assert placed.piece.size.width - area.width >= (5 if area.right < size[0] - 0.01 else -0.01)
        assert placed.piece.size.height - area.height >= (5 if area.bottom < size[1] - 0.01 else -0.01)
        under = glued[round(area.y * PER_MM) :, round(area.x * PER_MM) :][: tile.shape[0], : tile.shape[1]]
        under[:] = tile[: under.shape[0], : under.shape[1]]
    assert tiles.sheets == len({page.placements[0].piece.id for page in tiles.pages}) == sheets
    assert differing(glued, expected).mean() < 0.0001


def differing(first, second):
    """Where they differ by more than the pixel that rounding moves an edge."""
    from scipy.ndimage import minimum_filter

    return minimum_filter(np.abs(first.astype(np.int16) - second).max(axis=2) > 20, size=3)


def test_each_flap_names_the_sheet_that_covers_it():
    texts = pdf_texts(pdf(pressed([board(500, 360)], "tiles")[0]))
    named = [[number for number in range(1, 5) if f"Glue sheet {number}" in text] for text in texts]
    assert named == [[2, 3], [4], [4], []]


def test_a_seam_is_as_near_the_middle_as_the_zones_allow():
    def seam(*zones):
        (document,) = pressed([board(340, 250, zones)], "tiles")
        return shown(document.pages[1].placements[0]).x

    assert seam() == 170
    assert seam(Rect(150, 0, 25, 10)) == 175
    assert seam(Rect(160, 0, 15, 10), Rect(174, 50, 15, 10)) == 160


def test_a_zone_that_no_sheet_can_hold_is_reported():
    piece = board(400, 400)
    (document,) = pressed([replace(piece, keep_whole=(piece.size.rect,))], "tiles")
    assert [finding.code for finding in document.findings] == ["seam-in-picture"]


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.integers(1, 60), st.integers(5, 20), st.lists(st.tuples(st.integers(0, 60), st.integers(1, 12)), max_size=6))
def test_seams_are_the_fewest_that_a_search_finds(length, longest, spans):
    zones = [(start, start + width) for start, width in spans]
    fewest = {0: 0}
    for end in range(1, length + 1):
        before = [fewest[start] for start in range(end - longest, end) if start in fewest]
        if before and (end == length or not any(low < end < high for low, high in zones)):
            fewest[end] = min(before) + 1
    found = seams(length, longest, zones)
    assert (found and len(found) - 1) == fewest.get(length)
    if found:
        assert all(0 < end - start <= longest + 1e-6 for start, end in pairwise(found))
        assert not any(low + 1e-6 < seam < high - 1e-6 for seam in found[1:-1] for low, high in zones)
