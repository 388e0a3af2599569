"""Goldige Ziffer's cards and value tables, read back from the PDF and held against the design's table."""

import csv
import math
import re
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from printed import hue, in_reading_order, pieces
from support import ROOT, make_expansion

COLOURS = {"10": "yellow", "6": "red", "4": "blue", "2": "green"}
VALUE_OF = {colour: value for value, colour in COLOURS.items()}
NAMES = {"10": "ten", "6": "six", "4": "four", "2": "two"}
SUMS = {"10": ["6", "4"], "6": ["4", "2"], "4": [], "2": []}
GAME = ROOT / "designs/goldige-ziffer"


def rows_of(folder):
    with (folder / "pictures.csv").open(encoding="utf-8") as file:
        return [{"title": row.get("title_en"), **row} for row in csv.DictReader(file)]


def asked(price):
    return [value for value, count in zip(COLOURS, price.split("-"), strict=True) for _ in range(int(count))]


def little_cards(view):
    """Small, upright, filled rectangles with round corners, in a strong colour."""
    rounded = (path for path in view.all("path") if len(path.content) == 1 and len(path.content[0]) in (8, 9))
    strong = (path for path in rounded if path.fill and max(path.fill) - min(path.fill) > 0.2)
    return [path for path in strong if 4 < path.box.height < 11 and 0.3 < path.box.width / path.box.height < 0.9]


def figure_in(view, box, per_mm):
    """The shape of what stands out from the box's edge, on a grid of 16 × 16."""
    pixels = view.pixels(box, per_mm)
    contrast = np.abs(pixels - np.median(pixels[[0, -1]], axis=(0, 1))).sum(axis=2)
    mask = Image.fromarray(np.uint8(255 * (contrast > contrast.max() / 2)))
    return np.asarray(mask.crop(mask.getbbox()).resize((16, 16), Image.Resampling.BOX)) / 255


def largest_text(view):
    return max(view.all("text"), key=lambda text: text.size)


@pytest.fixture(scope="module")
def numbers(built):
    return [card for card in pieces(built(GAME, "cards"), "cards") if card.entry["kind"] == "number"]


@pytest.fixture(scope="module")
def read_figure(numbers):
    """Which number card's large figure a little card's looks like. It need not be text to be read this way."""
    one_of_each = {card.entry["label"]: card for card in numbers}
    large = {value: largest_text(one_of_each[value]) for value in COLOURS}
    shapes = {text.content: figure_in(one_of_each[value], text.box.grown(0.4), 6) for value, text in large.items()}

    def read(view, card):
        shape = figure_in(view, card.box.grown(-0.06 * card.box.width), 20)
        return min(shapes, key=lambda value: np.abs(shapes[value] - shape).sum())

    return read


@pytest.fixture(scope="module", params=["bundled", "shuffled"])
def design(request, tmp_path_factory):
    """In the second, no numeral is its row's number, and each painting has a colour of its own."""
    if request.param == "bundled":
        return GAME
    changes = {f"row{row}": {"numeral": (row * 3) % 10 + 1} for row in range(1, 11)}
    return make_expansion(tmp_path_factory.mktemp("design") / "shuffled", **changes)


def assert_shows_painting(view, image, path):
    with Image.open(path) as painting:
        wanted = np.asarray(painting.convert("RGB").resize((3, 3), Image.Resampling.BOX))
    shown = Image.fromarray(np.uint8(view.pixels(image.box, 5))).resize((3, 3), Image.Resampling.BOX)
    assert np.abs(np.asarray(shown).astype(int) - wanted).mean() < 6, path.name


def test_the_deck_has_fourteen_of_each_value_and_six_jokers(numbers):
    faces = Counter("joker" if "JOKER" in card.words else largest_text(card).content for card in numbers)
    assert faces == {"10": 14, "6": 14, "4": 14, "2": 14, "joker": 6}


def test_a_number_card_shows_its_value_in_figures_in_a_word_in_dots_and_in_colour(numbers):
    for card in numbers:
        if (value := card.entry["label"]) not in COLOURS:
            assert "JOKER" in card.words
            assert {text.content for text in card.all("text") if text.content.isdigit()} == set(COLOURS)
            continue
        figures = [text for text in card.all("text") if text.content.isdigit()]
        corners = [text for text in figures if not card.box.grown(-12).holds(text.at) and text.size > 7]
        parts = sorted((text for text in figures if text.size < 7), key=lambda text: text.at)
        dots = [path.dots for path in card.all("path") if path.fill == (1, 1, 1) and len(path.content) > 1]
        assert (largest_text(card).content, hue(largest_text(card).fill)) == (value, COLOURS[value])
        assert sorted((text.content, text.angle) for text in corners) == [(value, 0)] * 2 + [(value, 180)] * 2
        assert NAMES[value] in card.words.lower().split()
        assert [len(row) for row in dots] == [int(value)]
        assert [text.content for text in parts] == SUMS[value]


def test_all_number_cards_have_one_back_and_the_pictures_another(built):
    backs = {"number": set(), "picture": set()}
    for card in pieces(built(GAME, "cards"), "cards", "back"):
        backs[card.entry["kind"]].add(tuple(form.content.objgen for form in card.all("form")[:1]))
    assert len(backs["number"]) == len(backs["picture"]) == 1 and backs["number"] != backs["picture"]


def test_a_picture_card_shows_its_rows_painting_title_numeral_and_price(built, design, read_figure):
    cards = {card.entry["id"]: card for card in pieces(built(design, "cards"), "cards")}
    for number, row in enumerate(rows_of(design), 1):
        card = cards[f"picture-{number:02}"]
        texts, little = card.all("text"), in_reading_order(little_cards(card))
        loose = [text.content for text in texts if not any(path.box.holds(text.at) for path in little)]
        assert row["title"] in card.words and f"{number}/10" in card.words
        assert [text for text in loose if re.fullmatch(r"\d+(-\d+){3}", text)] == [row["price"]]
        assert (
            row["numeral"]
            == max((text for text in texts if text.content.isdigit()), key=lambda text: text.size).content
        )
        assert [VALUE_OF[hue(path.fill)] for path in little] == asked(row["price"])
        assert_shows_painting(card, max(card.all("image"), key=lambda image: image.box.width), design / row["picture"])
        if number == 4:
            assert [read_figure(card, path) for path in little] == asked(row["price"])


def test_a_wide_paintings_card_asks_for_the_same_cards(built, tmp_path):
    folder = make_expansion(tmp_path / "wide", pixels=(560, 400))
    cards = {card.entry["label"]: card for card in pieces(built(folder, "cards"), "cards")}
    for row in rows_of(folder):
        card = cards[row["title"]]
        rounded = (path for path in card.all("path") if len(path.content) == 1 and len(path.content[0]) in (8, 9))
        little = [path for path in rounded if path.angle == 90 and hue(path.fill) and path.box.width < 11]
        assert Counter(VALUE_OF[hue(path.fill)] for path in little) == Counter(asked(row["price"]))
        assert {row["price"], row["numeral"]} <= {text.content for text in card.all("text")}


def test_a_value_table_gives_each_painting_its_numeral_and_its_counts_under_the_right_cards(built, design, read_figure):
    first, *copies = pieces(built(design, "value-tables"), "value-tables")
    assert copies and all(copy.words == first.words for copy in copies)
    texts, little = first.all("text"), little_cards(first)
    heads = [path for path in little if path.box.top > max(path.box.top for path in little) - 1]
    assert [read_figure(first, path) for path in heads] == [VALUE_OF[hue(path.fill)] for path in heads]
    for row in rows_of(design):
        word = row["title"] if row["title"].startswith("Picture") else row["title"].split()[-1]
        title = next(text for text in texts if text.content.endswith(word) and text.size > 3.2)
        image = min(first.all("image"), key=lambda image: math.dist(image.at, (title.box.left - 8, title.at[1])))
        beside = (text for text in texts if abs(text.at[1] - image.at[1]) < 3 and text.at[0] > title.box.right)
        numeral, *counts = sorted((text for text in beside if text.content.isdigit()), key=lambda text: text.at)[:5]
        above = (min(heads, key=lambda head: abs(head.at[0] - count.at[0])) for count in counts)
        assert numeral.content == row["numeral"]
        assert [VALUE_OF[hue(head.fill)] for head in above] == list(COLOURS)
        assert "-".join(count.content for count in counts) == row["price"]
        assert_shows_painting(first, image, design / row["picture"])


def test_a_value_table_reminds_of_the_two_sums(built):
    table = pieces(built(GAME, "value-tables"), "value-tables")[0]
    little = little_cards(table)
    top = min(path.at[1] for path in little)
    signs = [text for text in table.all("text") if text.content in ("=", "+")]
    line = sorted((mark for mark in little + signs if abs(mark.at[1] - top) < 3), key=lambda mark: mark.at)
    said = "".join(mark.content if mark.kind == "text" else VALUE_OF[hue(mark.fill)] for mark in line)
    assert said.startswith("10=6+46=4+2")
