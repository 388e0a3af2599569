"""Puff's board and stones, the dice and the boxes, read back from the PDF."""

import math
from collections import Counter

import numpy as np
import pytest
from printed import Box, folds, hue, pieces
from scipy import ndimage


@pytest.fixture(scope="module")
def board(built):
    return pieces(built("puff", "board-poster"), "board-poster")[0]


def numbers_along(board, upper, light):
    """The figures on the signposts of one edge, from the left. The dark posts have white figures."""
    edge = Box(60, 0 if upper else board.box.bottom - 16, board.box.right - 60, 16 if upper else board.box.bottom)
    figures = (text for text in board.all("text", edge) if (min(text.fill) < 0.5) == light)
    return [int(text.content) for text in sorted(figures, key=lambda text: text.at)]


def test_the_points_are_numbered_round_the_board_and_black_counts_from_the_other_end(board):
    out, back = list(range(1, 13)), list(range(24, 12, -1))
    assert (numbers_along(board, False, True), numbers_along(board, True, True)) == (out, back)
    assert (numbers_along(board, False, False), numbers_along(board, True, False)) == (back, out)


def test_white_starts_beside_point_1_and_black_as_the_way_to_play_says(board):
    yard = [text.content.upper() for text in sorted(board.all("text", Box(0, 0, 62, 999)), key=lambda text: text.at[1])]
    places = [text for text in yard if "START" in text or "FINISH" in text]
    assert places == [
        *("WHITE · FINISH", "LANGES PUFF: FINISH", "KONTRÄRES PUFF: START"),
        *("LANGES PUFF: START", "KONTRÄRES PUFF: FINISH", "WHITE · START"),
    ]


def test_fifteen_stones_are_light_and_fifteen_dark_on_both_sides(built):
    folder = built("puff", "stones")
    for side in ("front", "back"):
        stones = [stone for stone in pieces(folder, "stones", side) if stone.entry["kind"] == "stone"]
        sheet = stones[0].pdf.page(0).pixels(per_mm=2)
        lefts = ((x + 1, y + height / 2) for x, y, _, height in (stone.entry["rect_mm"] for stone in stones))
        rims = (sheet[int(2 * y), int(2 * x)].mean() for x, y in lefts)
        seen = Counter((stone.entry["label"], rim > 128) for stone, rim in zip(stones, rims, strict=True))
        assert seen == {("white", True): 15, ("black", False): 15}


def faces(die):
    """For each square of the cross, by column and row: its pips, and the hue of the ground between them."""
    left, top = (min(point[axis] for fold in folds(die) for point in fold) for axis in (0, 1))
    found = {}
    for column, row in ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2)):
        x, y = left + 20 * column, top + 20 * row
        pixels = die.pixels(Box(x + 2.2, y + 2.2, x + 17.8, y + 17.8), 8)
        ground = np.median(pixels, axis=(0, 1))
        inked = ndimage.binary_fill_holes(np.abs(pixels - ground).sum(axis=2) > 150)
        pips = ndimage.label(ndimage.binary_erosion(inked, iterations=4))[1]
        found[column, row] = pips, hue(tuple(ground)) if np.ptp(ground) > 60 else None
    return found


@pytest.mark.parametrize(("design", "count"), [("goldige-ziffer", 1), ("puff", 2)])
def test_a_die_has_each_number_once_and_opposite_faces_make_seven(built, design, count):
    dice = pieces(built(design, "dice"), "dice")
    assert len(dice) == count
    for die in dice:
        pips = {cell: number for cell, (number, _) in faces(die).items()}
        assert sorted(pips.values()) == [1, 2, 3, 4, 5, 6]
        assert pips[0, 1] + pips[2, 1] == pips[1, 1] + pips[3, 1] == pips[1, 0] + pips[1, 2] == 7


def test_the_luck_die_has_the_4_and_the_6_in_their_cards_colours(built):
    (die,) = pieces(built("goldige-ziffer", "dice"), "dice")
    assert {number: colour for number, colour in faces(die).values() if colour} == {4: "blue", 6: "red"}


@pytest.mark.parametrize(
    ("design", "cards", "size", "says"),
    [
        ("goldige-ziffer", 72, (55, 89), ["62 number cards", "10 picture cards", "1–6 players", "age 6"]),
        ("deck-chinese", 30, (30, 120), ["30 cards", "3 suits"]),
    ],
)
def test_a_box_has_room_for_the_cards_that_it_names(built, design, cards, size, says):
    (box,) = pieces(built(design, "box"), "box")
    assert [words for words in says if words not in box.words.replace("\u00a0", " ")] == []
    upright = [(a, b) for a, b in folds(box) if abs(a[1] - b[1]) > 50]
    xs = sorted(a[0] for a, _ in upright)
    depth, width, other_depth = np.diff(xs)
    assert 1 <= depth - cards * 0.33 <= 3 and other_depth == pytest.approx(depth, abs=0.01)
    assert 1.5 <= width - size[0] <= 3 and 1.5 <= math.dist(*upright[0]) - size[1] <= 3
