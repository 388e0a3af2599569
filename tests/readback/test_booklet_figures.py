"""The figures in the booklets, read back from the PDF and held against the rules and the words beside them.

The lettering within a figure may be drawn and not set, so a card is known by its dots and a stone by its colour.
"""

import math
import re
from itertools import pairwise

import pytest
from printed import Box, Pdf, hue, in_reading_order

VALUE_OF = {"yellow": 10, "red": 6, "blue": 4, "green": 2}


@pytest.fixture(scope="module")
def ziffer(built):
    return Pdf(built("goldige-ziffer", "rules") / "rules.pdf")


@pytest.fixture(scope="module")
def puff(built):
    return Pdf(built("puff", "rules") / "rules.pdf")


def number_cards(page):
    """The row of white dots on each number card that stands upright."""
    return [path for path in page.all("path") if path.fill == (1, 1, 1) and len(path.dots) in VALUE_OF.values()]


def nearest(marks, point):
    return min(marks, key=lambda mark: math.dist(mark.at, point))


def test_under_each_count_of_a_price_lie_as_many_cards_of_its_value(ziffer):
    page = ziffer.page_with("2-4-0-0 means")
    counts = in_reading_order(text for text in page.all("text") if text.size > 10 and text.content.isdigit())
    assert "".join(count.content for count in counts) == "24001220"
    for count, value in zip(counts, (10, 6, 4, 2) * 2, strict=True):
        x, y = count.at
        below = [len(card.dots) for card in number_cards(page) if Box(x - 11, y, x + 11, y + 42).holds(card.at)]
        assert below == [value] * int(count.content)


def test_each_sum_of_cards_is_right(ziffer):
    sums = []
    for page in map(ziffer.page, range(len(ziffer))):
        for sign in (text for text in page.all("text") if text.content == "=" and text.size > 5):
            row = sorted((card for card in number_cards(page) if 0 < card.at[1] - sign.at[1] < 9), key=lambda m: m.at)
            before = [len(card.dots) for card in row if card.at[0] < sign.at[0]]
            sums.append((*before[-2:], len(row[len(before)].dots)))
    assert set(sums) == {(6, 4, 10), (4, 2, 6)}


def test_a_second_card_is_ticked_only_after_a_4_or_a_6_and_a_third_never(ziffer):
    page = next(page for page in map(ziffer.page, range(len(ziffer))) if len(verdicts(page)) == 9)
    marks = verdicts(page)
    for row in (marks[:3], marks[3:6], marks[6:]):
        first = len(nearest(number_cards(page), row[0].at).dots)
        assert [hue(mark.fill) for mark in row] == ["green", "green" if first in (4, 6) else "red", "red"]


def verdicts(page):
    discs = (path for path in page.all("path") if path.stroke == (1, 1, 1) and len(path.dots) == 1)
    return in_reading_order(disc for disc in discs if hue(disc.fill) in ("red", "green") and disc.box.width > 4)


def dice(page):
    """The number and the middle of each die."""
    bodies = [
        path.box
        for path in page.all("path")
        if path.fill == (1, 1, 1) and len(path.content[0]) in (8, 9) and abs(path.box.width - path.box.height) < 0.01
    ]
    dark = [path for path in page.all("path") if path.fill and max(path.fill) < 0.3 and len(path.content) < 7]
    return [
        (len(path.dots), body.middle)
        for body in bodies
        for path in dark
        if body.holds(path.matrix[4:]) or math.dist(body[:2], path.matrix[4:]) < 0.01
        if path.dots and math.dist(path.at, body.middle) < 0.1
    ]


def test_the_dice_beside_each_pasch_show_its_number(puff):
    page = puff.page_with("Your first Pasch")
    rows = [text for text in page.all("text") if re.fullmatch(r"\d, \d, \d, \d", text.content)]
    assert len(rows) == 6
    for row in rows:
        top = int(row.content[0])
        assert row.content == f"{top}, {top}, {7 - top}, {7 - top}"
        assert [number for number, (_, y) in dice(page) if abs(y - row.at[1]) < 2.5] == [top, top]


def test_each_arrow_on_the_board_is_as_long_as_the_throw_beside_it(puff):
    """White's stone that takes both numbers, 5 and 6, goes from point 1 over 6 to 12."""
    page = puff.page_with("One stone takes both numbers")
    *_, (first, _), (second, (_, y)) = sorted(dice(page), key=lambda die: die[1][::-1])
    figure = Box(0, y - 32, page.box.right, y - 4)
    paths = page.all("path", figure)
    landings = sorted(path.at[0] for path in paths if path.dashed and path.dots)
    cells = [path for path in paths if path.stroke and abs(path.box.width / max(path.box.height, 1e-6) - 19 / 9) < 0.01]
    lowest = max(cell.at[1] for cell in cells)
    points = sorted({round(cell.at[0], 1) for cell in cells if cell.at[1] > lowest - 0.1})
    stone = min(path.at[0] for path in paths if path.dots and path.fill == (1, 1, 1) and path.box.width > 5)
    visited = [min(range(12), key=lambda index: abs(points[index] - x)) + 1 for x in (stone, *landings)]
    assert (visited, [after - before for before, after in pairwise(visited)]) == ([1, 6, 12], [first, second])
