"""Nets of any size, and the arrangements with one piece a page."""

import io
from dataclasses import replace
from itertools import combinations

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from specimens import apart, cards, colour_at, face, hue, inked, pdf, pixels, pressed, within

from printkit.findings import UsageError
from printkit.geometry import PT, Size
from printkit.pieces import Piece
from printkit.settings import PAPERS, Correction
from printkit.words import Words


def nets(*sizes):
    return [Piece(f"net-{n}", "box", "", Size(*size), face(Size(*size), hue(n))) for n, size in enumerate(sizes)]


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.integers(10, 250), st.integers(10, 185)), min_size=1, max_size=8))
def test_nets_are_placed_once_apart_and_inside_the_margin(sizes):
    pieces = nets(*sizes)
    (document,) = pressed(pieces, "nets")
    assert sorted(p.piece.id for page in document.pages for p in page.placements) == [piece.id for piece in pieces]
    for page in document.pages:
        assert all(within(placed.rect, page.size.rect.inset(6.35 + 2)) for placed in page.placements)
        assert all(apart(one.rect, other.rect) >= 4 - 1e-6 for one, other in combinations(page.placements, 2))


def test_nets_turn_to_share_a_sheet_and_lie_where_the_record_says():
    (document,) = pressed(nets((60, 80), (130, 190), (130, 110), (70, 40)), "nets")
    (page,), (image,) = document.pages, pixels(document, 3)
    assert {placed.rotation for placed in page.placements} == {0, 90}
    assert within(inked(image, 3), page.size.rect.inset(6.35), slack=0.4)
    for placed in page.placements:
        assert {colour_at(image, *corner, 3) for corner in placed.rect.corners} == {placed.piece.front.ground}


def test_a_net_that_is_too_large_names_paper_that_would_do():
    with pytest.raises(UsageError) as failure:
        pressed(nets((50, 50), (250, 300)), "nets")
    (finding,) = failure.value.findings
    assert "net-1" in Words("en").say(finding.message)
    assert Words("en").say(finding.hint) == "Use --paper a3."


def test_pages_are_drawn_as_they_are_with_their_bookmarks():
    piece = replace(cards(1, Size(148.5, 210))[0], kind="page", bookmarks=("Set-up",))
    (document,) = pressed([piece], "pages", correction=Correction(front_scale=(1.1, 1.1)))
    (page,) = document.pages
    assert (page.size, page.bookmarks, page.placements, document.duplex) == (piece.size, ("Set-up",), (), None)
    assert colour_at(pixels(document, 2)[0], 74, 52.5, 2) == "#000000"


def test_single_cards_have_trim_and_bleed_boxes():
    (document,) = pressed(cards(2), "singles", bleed=3, paper=PAPERS["letter"])
    assert [(p.piece.id, p.side) for page in document.pages for p in page.placements] == [
        (f"card-{index}", side) for index in (0, 1) for side in ("front", "back")
    ]
    with pikepdf.open(io.BytesIO(pdf(document))) as file:
        for page in file.pages:
            assert [float(edge) * PT for edge in page.TrimBox] == pytest.approx([3, 3, 58, 92], abs=0.01)
            assert [float(edge) * PT for edge in page.BleedBox] == pytest.approx([0, 0, 61, 95], abs=0.01)
    assert colour_at(pixels(document, 4)[3], 0.3, 0.3, 4) == hue(1)
    assert len(pressed(cards(2), "singles", layout="fronts")[0].pages) == 2
