"""A deck's cards, read back from the PDF: suit, rank and the number of pips."""

from collections import Counter, defaultdict

import numpy as np
import pytest
from PIL import Image
from printed import hue, pieces
from scipy import ndimage

SIGNS = {"Rubies": (230, 0, 0), "Limes": (0, 230, 0), "Sapphires": (0, 0, 230)}
INDICES = {"1": "A", "10": "X", "Untermann": "U", "Obermann": "O", "König": "K"}
PIPS = {"As": "1", "X": "10"}


def by_suit(cards):
    suits = defaultdict(dict)
    for card in cards:
        if card.entry["suit"]:
            suits[card.entry["suit"]][PIPS.get(card.entry["rank"], card.entry["rank"])] = card
    return suits


def forms(card):
    return Counter(form.content.objgen for form in card.all("form"))


def sign_of(ranks):
    """The one drawing that each card with pips shows as often as its rank says."""
    counted = (
        {form for form, count in forms(card).items() if count == int(rank)}
        for rank, card in ranks.items()
        if rank.isdigit()
    )
    (sign,) = set.intersection(*counted)
    return sign


@pytest.fixture(scope="module")
def kings(built):
    return by_suit(pieces(built("deck-kings", "cards", "--layout", "fronts"), "cards"))


def test_each_corner_names_the_rank(kings):
    assert [len(ranks) for ranks in kings.values()] == [13] * 4
    for ranks in kings.values():
        for rank, card in ranks.items():
            corners = [text for text in card.all("text") if abs(text.at[0] - card.box.middle[0]) > 18]
            index = INDICES.get(rank, rank)
            assert sorted((text.content, text.angle) for text in corners) == [(index, 0)] * 2 + [(index, 180)] * 2


@pytest.mark.parametrize(
    ("suit", "name", "colour"),
    [("Herz", "Hearts", "red"), ("Laub", "Leaves", "green"), ("Schellen", "Bells", "yellow")],
)
def test_a_suit_has_its_own_sign_and_its_ace_names_it(kings, suit, name, colour):
    ace, sign = kings[suit]["1"], sign_of(kings[suit])
    drawn = next(form for form in ace.all("form") if form.content.objgen == sign)
    coloured = (mark for mark in ace.inside(drawn) if mark.fill and np.ptp(mark.fill) > 0.2)
    largest = sorted(coloured, key=lambda mark: mark.box.width * mark.box.height)[-2:]
    assert colour in {hue(mark.fill) for mark in largest}
    assert name in ace.words


def test_the_courts_of_a_suit_are_three_figures_and_all_hold_its_sign(kings):
    for ranks in kings.values():
        courts = [card for rank, card in ranks.items() if not rank.isdigit()]
        assert [forms(card)[sign_of(ranks)] for card in courts] == [1, 1, 1]
        height = {
            card.entry["rank"]: next(form.at[1] for form in card.all("form") if form.content.objgen == sign_of(ranks))
            for card in courts
        }
        assert height["Obermann"] < ranks["Obermann"].box.middle[1] < height["Untermann"]


@pytest.mark.parametrize("deck", ["deck-kings", "deck-master-pw", "deck-chinese"])
def test_pips_are_as_many_as_the_rank_and_no_card_shows_another_suits_sign(built, kings, deck):
    suits = kings if deck == "deck-kings" else by_suit(pieces(built(deck, "cards", "--layout", "fronts"), "cards"))
    signs = {suit: sign_of(ranks) for suit, ranks in suits.items()}
    for suit, ranks in suits.items():
        for rank, card in ranks.items():
            assert [other for other, sign in signs.items() if sign in forms(card)] == [suit], card.entry["id"]
            if rank.isdigit() and 1 < int(rank) < 10:
                assert {text.content for text in card.all("text")} == {rank}


def test_a_designers_signs_can_be_counted_on_the_paper(built, tmp_path):
    lines = ['kind = "deck"', "ranks = [2, 3, 5, 8, 9, 10, 13]"]
    for name, colour in SIGNS.items():
        Image.new("RGB", (300, 300), colour).save(tmp_path / f"{name}.png")
        lines += ["[[suits]]", f'name = "{name}"', f'sign = "{name}.png"', 'colour = "#333333"']
    (tmp_path / "design.toml").write_text("\n".join(lines), encoding="utf-8")
    cards = pieces(built(tmp_path, "cards", "--layout", "fronts"), "cards")
    assert len(cards) == 21
    for card in cards:
        pixels = card.pixels(per_mm=3)
        for name, colour in SIGNS.items():
            blots = ndimage.label(ndimage.binary_erosion(np.abs(pixels - colour).sum(axis=2) < 40, iterations=2))[1]
            in_corners = 4
            assert blots == (int(card.entry["rank"]) + in_corners if name == card.entry["suit"] else 0)
