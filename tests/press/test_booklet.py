"""Print the booklet, stack it, fold it, and leaf through it."""

import numpy as np
import pytest
from specimens import as_fed_again, colour_at, face, hue, inked, pixels, pressed, seen_through

from printkit.geometry import Size
from printkit.pieces import Piece
from printkit.settings import PAPERS


def pages(count, paper=PAPERS["a4"], ground=None):
    size = Size(paper.height / 2, paper.width)
    return [Piece(f"page-{index}", "page", "", size, face(size, ground or hue(index))) for index in range(count)]


def folded(documents, flip, stack, per_mm):
    """The pages' pixels in the order and the way up that a reader finds them."""
    passes = [pixels(document, per_mm) for document in documents]
    if len(passes) == 1:
        sheets = list(zip(passes[0][::2], passes[0][1::2], strict=True))
    else:
        sheets = as_fed_again(list(zip(as_fed_again(passes[0], stack), passes[1], strict=True)), stack)
    early, late = [], []
    for front, back in sheets:
        # Lay the sheet sideways, and turn it over from right to left to see its inside.
        outside, inside = np.rot90(front), np.rot90(seen_through(back, flip))[:, ::-1]
        spine = outside.shape[1] // 2
        early += [outside[:, spine:], inside[:, :spine]]
        late += [outside[:, :spine], inside[:, spine:]]
    return early + late[::-1]


@pytest.mark.parametrize(
    ("count", "paper", "layout", "flip", "stack"),
    [
        (4, "a4", "duplex", "long", "face-down"),
        (16, "letter", "duplex", "long", "face-down"),
        (12, "a4", "duplex", "short", "face-down"),
        (12, "a4", "manual", "long", "face-down"),
        (12, "letter", "manual", "short", "face-up"),
        (8, "a4", "fold", "long", "face-up"),
        (8, "a4", "fronts", "short", "face-down"),
    ],
)
def test_the_folded_booklet_has_its_pages_in_order_and_upright(count, paper, layout, flip, stack):
    pieces = pages(count, PAPERS[paper])
    documents = pressed(pieces, "booklet", paper=PAPERS[paper], layout=layout, flip=flip, stack=stack)
    assert [document.duplex for document in documents] == ([flip] if layout == "duplex" else [None, None])
    assert sum(document.sheets for document in documents) == count // 4
    for piece, leaf in zip(pieces, folded(documents, flip, stack, 1), strict=True):
        assert colour_at(leaf, *piece.size.rect.centre, 1) == piece.front.ground
        assert colour_at(leaf, piece.size.width / 2, piece.size.height / 4, 1) == "#000000"


def test_inner_pages_move_towards_the_spine():
    (document,) = pressed(pages(44, ground="#ffffff"), "booklet")
    outermost_and_innermost = document._replace(pages=document.pages[:2] + document.pages[-2:])
    middles = [inked(leaf, 6).centre[0] for leaf in folded([outermost_and_innermost], "long", None, 6)]
    assert np.array(middles) - 148.5 / 2 == pytest.approx([0, 0, -1, 1, -1, 1, 0, 0], abs=0.2)


def test_blank_pages_go_before_the_back_cover():
    leaves = folded(pressed(pages(6), "booklet"), "long", None, 1)
    assert [colour_at(leaf, 70, 100, 1) for leaf in leaves] == [*map(hue, range(5)), "#ffffff", "#ffffff", hue(5)]
