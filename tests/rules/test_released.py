"""What users of the library rely on: the same games for the same seed, plain values, and no answer to nonsense."""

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


def test_standard_games_go_as_recorded():
    assert list(lines()) == Path(__file__).with_name("recorded-games.txt").read_text(encoding="utf-8").splitlines()


def test_games_with_different_players_to_move_differ():
    def after_buying(effect):
        picture = Picture(7, Price(1, 0, 0, 0), effect=effect)
        return Game((Player(("10",)), Player(())), (), (picture, PLAIN)).buy(["10"])

    again = after_buying(Effect.parse("again"))
    passed_on = after_buying(None)._replace(players=again.players)
    assert (again.seat, passed_on.seat) == (0, 1)
    assert again != passed_on and len({again, passed_on}) == 2


@pytest.mark.parametrize(
    ("value", "change"),
    [
        (PLAIN, {"effect": Effect.parse("again")}),
        (PLAIN, {"set": "Pond"}),
        (deal([PLAIN], 2, Random(0)), {"rules": OWN_RULES}),
        (deal([PLAIN], 2, Random(0)), {"cards_drawn": 2}),
        (puff.start("long", Random(0)), {"extra_throw": True}),
    ],
)
def test_every_field_is_part_of_the_value(value, change):
    changed = value._replace(**change)
    assert value != changed == type(value)(*changed) == pickle.loads(pickle.dumps(changed))


def test_a_game_that_is_set_up_by_hand_plays_with_the_options_of_its_rules():
    game = Game((Player(()),), ("2",), (PLAIN,), rules=Rules(options={"luck-die", "hidden-pile"}))
    assert (game.must_roll, game.visible_card, game.rolled(4).turn.rolled) == (True, None, 4)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (lambda: score(Player(()), ["Tactics"]), "the options are ranking, tactics"),
        (lambda: score(Player(()), "no tactics"), "the options are"),
        (lambda: deal([PLAIN], 1, Random(0), ["Ranking"]), "the options are"),
        (lambda: Rules(options={"lucky"}), "the options are"),
        (lambda: Rules(numbers={"7": 3}), "the cards are"),
        (lambda: Rules(hand_limit=10.5), "whole numbers"),
        (lambda: payments([10, 6], PRICE), "the cards are"),
        (lambda: deal([Picture(1, PRICE, effect="again")], 1, Random(0)), "Effect.parse"),
        (lambda: deal([PLAIN], 1, Random(0), ["luck-die"]).rolled(7), "1 to 6"),
        (lambda: puff.move(puff.Position.start(), 0, 9, "long"), "1 to 6"),
        (lambda: puff.move(puff.Position.start(), 0, 2.5, "long"), "1 to 6"),
        (lambda: puff.playable(puff.Position((0,) * 24 + (15, 0), (15,) + (0,) * 25), 1, "short"), "Variant"),
        (lambda: puff.throws_again((9, 9), first_pasch=False), "1 to 6"),
        (lambda: puff.opposite_point(30, "contrary"), "1 to 24"),
        (lambda: puff.start("short", Random(0)), "Variant"),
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
    assert (count.about, count.found, count.wanted) == ("cards", 51, 52)
    assert (missing.about, missing.suit, missing.rank) == ("missing", "d", "König")
