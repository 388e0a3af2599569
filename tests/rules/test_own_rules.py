"""Rules that differ from the standard ones, and the four effects."""

import pickle
from random import Random

import pytest

from printkit.rules import IllegalMove
from printkit.rules.simulation import lock_risk
from printkit.rules.ziffer import (
    STANDARD_RULES,
    Action,
    Card,
    Effect,
    Game,
    Offer,
    Picture,
    Player,
    Price,
    Rules,
    can_be_paid,
    deal,
    explain_payment,
    legal_moves,
    payments,
    rule_faults,
    score,
    seat_view,
    winners,
)
from printkit.rules.ziffer.scoring import can_earn_bonus

TEN = Price(1, 0, 0, 0)
PLAIN = Picture(3, TEN)


def cards(text):
    return tuple(map(Card, text.split()))


def table(*hands, pile="2 4 6 10 joker", effect=None, **rules):
    top = Picture(5, TEN, effect=effect and Effect.parse(effect))
    return Game(tuple(Player(cards(hand)) for hand in hands), cards(pile), (top, PLAIN), rules=Rules(**rules))


def hands(game):
    return [" ".join(player.hand) for player in game.players]


@pytest.mark.parametrize(
    ("text", "english", "german"),
    [
        ("draw 2", "draw 2", "ziehen 2"),
        (" Ziehen\N{NO-BREAK SPACE} 12 ", "draw 12", "ziehen 12"),
        ("2 ziehen", "draw 2", "ziehen 2"),
        ("geschenk1", "gift 1", "Geschenk 1"),
        ("noch mal", "again", "nochmal"),
        ("SAMMELN 3", "collect 3", "sammeln 3"),
    ],
)
def test_an_effect_is_read_in_either_language(text, english, german):
    effect = Effect.parse(text)
    assert (str(effect), effect.written("de")) == (english, german)


@pytest.mark.parametrize(
    "text",
    ["", "draw", "draw 0", "draw -1", "draw 1.5", "draw 1 2", "draw 1  2", "draw 100", "again 2", "again 0", "x 1"],
)
def test_anything_else_is_no_effect(text):
    with pytest.raises(ValueError, match="effect"):
        Effect.parse(text)


def test_rules_are_a_value():
    rules = Rules(hand_limit=12, numbers={"joker": 8}, options=["tactics"])
    assert (rules.changed, rules.deck_size, rules.options) == (
        ("hand_limit", "options", "numbers"),
        64,
        {"tactics", "ranking"},
    )
    assert {pickle.loads(pickle.dumps(rules)), rules, Rules(numbers={"joker": 6})} == {rules, STANDARD_RULES}
    assert (rules.pile_can_run_out, STANDARD_RULES.pile_can_run_out) == (True, False)
    with pytest.raises(TypeError):
        rules.numbers["joker"] = 9


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ({"hand_size": 11, "numbers": {"2": 30}}, ("deal-over-hand", "hand_size", 11, 10, None)),
        ({"hand_limit": 5}, ("deal-over-hand", "hand_limit", 6, 5, None)),
        ({"hand_limit": 12, "hand_size": 11}, ("deal-over-deck", "hand_size", 66, 62, 6)),
        ({"numbers": {"10": 4, "6": 4, "4": 4, "2": 4}}, ("deal-over-deck", "numbers", 24, 22, 6)),
        ({"discard": 11}, ("discard-over-hand", "discard", 11, 10, None)),
        ({"discard": 0}, ("too-small", "discard", 0, 1, None)),
        ({"numbers": {"joker": -1}}, ("too-small", "numbers.joker", -1, 0, None)),
    ],
)
def test_rules_that_cannot_work_say_why_and_are_not_dealt(rules, fault):
    assert rule_faults(Rules(**rules)) == (fault,)
    with pytest.raises(ValueError, match="cannot work"):
        deal([PLAIN], fault[-1] or 4, Random(0), rules=Rules(**rules))


def test_a_price_is_held_against_the_hand_limit_and_the_deck():
    eleven, twelve = Price(3, 3, 3, 2), Rules(hand_limit=12)
    assert (can_be_paid(eleven), can_be_paid(eleven, twelve)) == (False, True)
    assert (payments(eleven.cards, eleven), payments(eleven.cards, eleven, twelve)) == ((), (eleven.cards,))
    few = Rules(numbers={"10": 0, "2": 1, "joker": 1})
    assert [can_be_paid(Price.parse(price), few) for price in ("0-0-0-2", "0-0-0-3", "5-0-0-0")] == [True, False, True]
    assert (lock_risk(Price(0, 0, 3, 0)), lock_risk(Price(0, 0, 3, 0), Rules(numbers={"4": 4, "joker": 0}))) == (
        None,
        2,
    )


def test_the_deal_follows_the_rules():
    game = deal([PLAIN], 5, Random(0), ["trading"], Rules(hand_size=7, numbers={"joker": 8}, options={"hidden-pile"}))
    assert ([len(player.hand) for player in game.players], len(game.pile)) == ([7] * 5, 29)
    assert (game.options, game.visible_card) == ({"trading", "hidden-pile"}, None)


def test_the_engine_reads_every_number():
    assert not table("", pile="4 4 4 4", max_draw=1).draw().may_draw_again
    second = table("", pile="4 4 4 4", max_draw=3).draw().draw()
    assert (second.may_draw_again, second.draw().may_draw_again) == (True, False)
    assert table("", lucky_cards=["2"]).draw().may_draw_again
    die = table("", "", options={"luck-die", "skip-on-one"}, lucky_rolls=[1], skip_roll=6)
    assert (die.rolled(6).seat, die.rolled(1).draw().may_draw_again, die.rolled(4).draw().seat) == (1, True, 1)
    assert payments(cards("4 2 2"), Price(0, 0, 1, 0), Rules(sums={"4": ("2", "2")})) == (cards("4"), cards("2 2"))
    assert score(Player(cards("2 2 2"), paid=(3, 4)), rules=Rules(golden_counts=[3])) == (0, 3, 0, 0)
    assert hands(table("2 2 2 4", hand_limit=4, discard=3).discard(cards("2 2 2"))) == ["4"]


def test_draw_comes_after_the_payment_and_stops_at_the_limit():
    assert hands(table("10", "", pile="4 6", effect="draw 1").buy(["10"])) == ["4", ""]
    assert hands(table("10", pile="2", effect="draw 3").buy(["10"])) == ["10 2"]
    assert hands(table("10 6 6", effect="draw 3", hand_limit=4).buy(["10"])) == ["6 6 4 2"]


def test_a_gift_goes_round_from_the_buyers_left_while_the_pile_lasts():
    game = table("", "10", "2 2", "", "", pile="6 4", effect="gift 2", hand_limit=3)._replace(turns=1).buy(["10"])
    assert (hands(game), game.pile, game.seat) == (["", "", "6 2 2", "10 4", ""], (), 2)


def test_again_is_a_whole_new_turn_and_then_play_goes_on_to_the_left():
    game = table("10", "", "", effect="again", options={"luck-die"}).rolled(4).buy(["10"])
    assert (game.seat, game.turns, game.must_roll) == (0, 1, True)
    assert game.rolled(2).draw().seat == 1


def test_collect_counts_the_owners_other_pictures_of_its_set():
    star = Picture(1, TEN, effect=Effect.parse("collect 2"), set="Sky")
    sky, sea = Picture(3, TEN, set="Sky"), Picture(3, TEN, set="Sea")
    assert [score(Player((), owned)).numerals for owned in ((star,), (star, sea), (star, sky), (star, star, sky))] == [
        1,
        4,
        6,
        13,
    ]
    game = Game((Player((), (star, sky)), Player((), (sea, sea._replace(numeral=2)))), (), (), {"ranking"})
    assert winners(game) == (0,)


def test_a_trade_moves_the_very_picture_and_sets_off_nothing():
    lucky = PLAIN._replace(effect=Effect.parse("draw 2"))
    game = Game((Player((), (PLAIN, lucky)), Player(())), cards("2 2"), (PLAIN,), {"trading"})
    after = game.trade(Offer(1, give=(lucky,)), accepted=True)
    assert ([player.pictures[0].effect for player in after.players], hands(after)) == ([None, lucky.effect], ["", ""])


@pytest.mark.parametrize(
    ("hand", "moves"),
    [("2 2 4", [("discard", "4 2"), ("discard", "2 2")]), ("2", [("discard", "2")]), ("", [("pass", "")])],
)
def test_with_an_empty_pile_any_hand_discards_and_an_empty_one_passes(hand, moves):
    assert [(move.action, " ".join(move.cards)) for move in legal_moves(table(hand, pile=""))] == moves


def test_nobody_else_passes():
    for game in (table("2", pile=""), table("")):
        with pytest.raises(IllegalMove, match="may pass"):
            game.pass_turn()


def test_a_payment_is_explained_card_by_card():
    assert explain_payment(cards("joker 6 2 4"), Price(1, 1, 0, 0)) == (
        ("10", cards("6 4"), cards("6 4")),
        ("6", cards("joker 2"), cards("4 2")),
    )
    assert explain_payment(cards("4 4 2"), TEN) is None


def test_a_seat_sees_nothing_secret():
    game = table("10 2", "6 4 4", options={"hidden-pile"})
    shuffled = game._replace(players=(game.players[0], Player(cards("2 2 2"))), pile=game.pile[::-1])
    assert seat_view(game, 0) == seat_view(shuffled._replace(stack=(game.stack[0], PLAIN._replace(numeral=9))), 0)
    assert [move.action for move in seat_view(game, 0).moves] == [Action.BUY, Action.DRAW]
    assert (seat_view(game, 1).hand, seat_view(game, 1).moves) == (cards("6 4 4"), ())


@pytest.mark.parametrize(
    ("price", "earns"),
    [("0-0-2-3", False), ("1-0-2-2", True), ("3-2-1-1", False), ("0-0-1-1", False), ("1-1-0-0", True)],
)
def test_a_bonus_needs_a_payment_of_four_or_six_cards(price, earns):
    assert can_earn_bonus(Price.parse(price)) is earns
