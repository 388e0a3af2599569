"""What users of the first release rely on: the same games for the same seed, and the same tuples."""

import copy
import pickle
from pathlib import Path
from random import Random

import pytest
from rules.recorded_games import lines

from printkit.rules import IllegalMove, puff
from printkit.rules.decks import PATTERNS, differences
from printkit.rules.ziffer import Effect, Game, Picture, Player, Price, Rules, deal, payments, score

PRICE = Price(1, 1, 0, 0)
PLAIN = Picture(7, PRICE, "swan")
OWN_RULES = Rules(hand_limit=12, numbers={"joker": 8})
EXTENDED = {
    "picture": (PLAIN._replace(effect=Effect.parse("again"), set="Pond"), 3, {"name": "heron"}, ("effect", "set")),
    "ziffer": (deal([PLAIN], 2, Random(0), rules=OWN_RULES), 6, {"turns": 5}, ("rules",)),
    "puff": (puff.Game("long", puff.Position.start(), extra_throw=True), 7, {"throws": 5}, ("extra_throw",)),
    "difference": (next(differences(PATTERNS["kings"], [("a", ("1",))], 0)), 2, {"about": "x"}, ("found", "wanted")),
}


def test_standard_games_go_as_recorded():
    assert list(lines()) == Path(__file__).with_name("recorded-games.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(("value", "length", "change", "extras"), EXTENDED.values(), ids=EXTENDED)
def test_new_fields_stay_outside_the_tuple_and_survive_every_copy(value, length, change, extras):
    plain = type(value)(*value)
    assert len(value) == len(value._fields) == len(value._asdict()) == length
    assert value == plain == tuple(value) == type(value)._make(value)
    assert hash(value) == hash(tuple(value))
    changed = value._replace(**change)
    assert changed._asdict() == value._asdict() | change
    for name in extras:
        assert getattr(value, name) != getattr(plain, name)
        for other in (changed, pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)):
            assert (type(other), getattr(other, name)) == (type(value), getattr(value, name))
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    with pytest.raises(ValueError, match="unexpected field"):
        value._replace(colour="red")


def test_a_picture_prints_sorts_and_matches_as_before():
    assert repr(PLAIN) == "Picture(numeral=7, price=Price(tens=1, sixes=1, fours=0, twos=0), name='swan')"
    assert EXTENDED["picture"][0]._replace(numeral=8) > PLAIN
    assert Picture.__match_args__ == ("numeral", "price", "name")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (lambda: score(Player(()), ["Tactics"]), "the options are ranking, tactics"),
        (lambda: score(Player(()), "no tactics"), "the options are"),
        (lambda: Game((Player(()),), (), (PLAIN,), frozenset({"Ranking"})), "the options are"),
        (lambda: Rules(options={"lucky"}), "the options are"),
        (lambda: Rules(numbers={"7": 3}), "the cards are"),
        (lambda: Rules(hand_limit=10.5), "whole numbers"),
        (lambda: payments([10, 6], PRICE), "the cards are"),
        (lambda: Picture(1, PRICE, effect="again"), "Effect.parse"),
        (lambda: deal([PLAIN], 1, Random(0), ["luck-die"]).rolled(7), "1 to 6"),
        (lambda: puff.move(puff.Position.start(), 0, 9, "long"), "1 to 6"),
        (lambda: puff.move(puff.Position.start(), 0, 2.5, "long"), "1 to 6"),
        (lambda: puff.playable(puff.Position((0,) * 24 + (15, 0), (15,) + (0,) * 25), 1, "short"), "Variant"),
        (lambda: puff.throws_again((9, 9), first_pasch=False), "1 to 6"),
        (lambda: puff.opposite_point(30, "contrary"), "1 to 24"),
        (lambda: puff.Game("long", puff.Position.start(), seat=2), "seats"),
    ],
)
def test_a_question_that_the_game_does_not_know_gets_no_answer(question, answer):
    with pytest.raises(ValueError, match=answer):
        question()


def test_no_point_can_play_a_number_that_no_die_shows():
    assert puff.playable(puff.Position.start(), 9, "long") == ()


def test_one_option_may_be_named_without_a_list():
    assert score(Player((), (PLAIN,) * 4), "tactics").tactics_bonus == 4


def test_a_card_that_does_not_exist_is_still_an_illegal_move():
    with pytest.raises(IllegalMove, match="cards that they hold"):
        deal([PLAIN], 1, Random(0)).buy(["7"])


def test_a_difference_has_the_values_of_its_sentence():
    suits = [(name, ranks) for name, ranks in zip("abcd", PATTERNS["kings"].suits, strict=True)]
    count, missing = differences(PATTERNS["kings"], [*suits[:3], ("d", suits[3][1][:-1])], 0)
    assert (count.message, count.found, count.wanted) == ("51 cards, the pattern has 52", 51, 52)
    assert (missing.message, missing.suit, missing.rank) == ("d has no König", "d", "König")
