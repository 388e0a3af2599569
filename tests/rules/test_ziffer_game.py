from collections import Counter
from itertools import combinations
from random import Random

import pytest

from printkit.rules import IllegalMove
from printkit.rules.ziffer import (
    MAX_DRAW,
    STANDARD_DECK,
    Card,
    Game,
    Offer,
    Option,
    Picture,
    Player,
    Price,
    Score,
    deal,
    payments,
    score,
    winners,
)

SWAN, HERON, WREN = (Picture(numeral, Price(1, 1, 0, 0)) for numeral in (7, 5, 2))
FULL = "10 10 10 6 6 4 4 2 2 2"


def cards(text):
    return tuple(Card(word) for word in text.split())


def table(hand="10 2", pile="2 2 2", options=(), other="6 4"):
    players = (Player(cards(hand), (WREN,), (4,)), Player(cards(other), (HERON,), (2,)))
    return Game(players, cards(pile), (SWAN, SWAN), frozenset(map(Option, options)))


class Die:
    def __init__(self, face):
        self.face = face

    def randint(self, low, high):
        return self.face


@pytest.mark.parametrize(("players", "size"), [(1, 6), (2, 6), (3, 6), (4, 6), (5, 4), (6, 4)])
def test_the_deal(players, size):
    game = deal([SWAN, HERON], players, Random(0))
    assert [len(player.hand) for player in game.players] == [size] * players
    assert len(game.pile) == 62 - players * size
    assert game == deal([SWAN, HERON], players, Random(0))


@pytest.mark.parametrize(
    ("pictures", "players"), [([SWAN], 0), ([SWAN], 7), ([], 2), ([Picture(1, Price(3, 3, 3, 2))], 2)]
)
def test_a_game_that_cannot_be_played_is_not_dealt(pictures, players):
    with pytest.raises(ValueError):
        deal(pictures, players, Random(0))


def test_buying_puts_the_cards_under_the_pile_and_ends_the_turn():
    game = table("10 4 2 2").buy(cards("2 10 4"))
    assert game.players[0] == Player(cards("2"), (WREN, SWAN), (4, 3))
    assert (game.pile, game.stack, game.seat) == (cards("2 2 2 2 10 4"), (SWAN,), 1)


def test_the_last_picture_ends_the_game():
    game = table("10 6", other="10 6").buy(cards("10 6")).buy(cards("10 6"))
    assert game.over
    with pytest.raises(IllegalMove, match="ended"):
        game.draw()


@pytest.mark.parametrize(("first", "again"), [("10", False), ("6", True), ("4", True), ("2", False), ("joker", False)])
def test_a_four_or_six_allows_a_second_card(first, again):
    game = table(pile=f"{first} 6 6").draw()
    assert (game.may_draw_again, game.seat) == (again, 0 if again else 1)


def test_the_second_card_is_the_last_and_may_be_declined():
    game = table(pile="4 6 6").draw()
    assert (game.draw().seat, len(game.draw().players[0].hand)) == (1, 2 + MAX_DRAW)
    assert (game.stop().seat, len(game.stop().players[0].hand)) == (1, 3)


def test_a_tenth_card_brings_no_second():
    assert table("10 10 6 6 4 4 2 2 2", pile="4 4").draw().seat == 1


def test_a_full_hand_discards_or_buys():
    assert table(FULL).discard(cards("10 4")).pile == cards("2 2 2 10 4")
    assert table(FULL).buy(cards("10 6")).stack == (SWAN,)


@pytest.mark.parametrize(
    ("options", "face", "first", "again"),
    [
        (["luck-die"], 4, "10", True),
        (["luck-die"], 6, "2", True),
        (["luck-die"], 1, "10", False),
        (["luck-die"], 5, "4", True),
        (["luck-die"], 6, "6", True),
        (["skip-on-one"], 4, "10", False),
    ],
)
def test_the_die_allows_a_second_card_and_never_a_third(options, face, first, again):
    game = table(pile=f"{first} 4 4", options=options).roll(Die(face)).draw()
    assert game.may_draw_again == again
    assert (game.draw() if again else game).seat == 1


def test_a_one_ends_the_turn():
    before = table(options=["skip-on-one"])
    assert before.roll(Die(1)) == before._replace(turns=1)


def test_a_hidden_pile_shows_no_card():
    assert (table().visible_card, table(options=["hidden-pile"]).visible_card) == (Card.TWO, None)


def test_a_deal_uses_the_turn_and_leaves_the_bonuses():
    game = table(options=["trading"]).trade(Offer(1, (WREN, Card.TEN), (HERON, Card.FOUR)), accepted=True)
    assert game.players == (Player(cards("4 2"), (HERON,), (4,)), Player(cards("10 6"), (WREN,), (2,)))
    assert game.seat == 1


def test_after_a_refusal_the_player_moves_as_usual():
    game = table(options=["trading"]).trade(Offer(1, (WREN,), (Card.JOKER,)), accepted=False)
    assert (game.players, game.seat, game.draw().seat) == (table().players, 0, 1)


def trade(*offer, **hands):
    return table(options=["trading"], **hands).trade(Offer(*offer), accepted=True)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (lambda: table().stop(), "no passing"),
        (lambda: table(FULL).draw(), "more than 10"),
        (lambda: table().discard(cards("10 2")), "holds 10"),
        (lambda: table(FULL).discard(cards("10")), "exactly 2"),
        (lambda: table(FULL).discard(cards("10 joker")), "that they hold"),
        (lambda: table().buy(cards("10 6")), "that they hold"),
        (lambda: table("10 10").buy(cards("10 10")), "does not pay 1-1-0-0"),
        (lambda: table("10 6 2").buy(cards("10 6 2")), "no change"),
        (lambda: table(pile="6 6").draw().buy(cards("10 6")), "one action"),
        (lambda: table().roll(Die(4)), "only with luck-die"),
        (lambda: table(options=["luck-die"]).draw(), "starts with a roll"),
        (lambda: table(options=["luck-die"]).roll(Die(3)).roll(Die(4)), "once"),
        (lambda: table().trade(Offer(1, (WREN,)), accepted=True), "option trading"),
        (lambda: trade(0, (WREN,)), "one other player"),
        (lambda: trade(-1, (WREN,)), "one other player"),
        (lambda: trade(1, (Card.TEN,), (Card.SIX,)), "at least one picture"),
        (lambda: trade(1, (SWAN,)), "that they own"),
        (lambda: trade(1, (WREN,), (Card.JOKER,)), "that they hold"),
        (lambda: trade(1, (WREN,), (Card.SIX,), hand=FULL), "more than 10"),
        (lambda: trade(1, (Card.TEN,), (HERON,), other=FULL), "more than 10"),
        (
            lambda: (
                table(options=["trading"])
                .trade(Offer(1, (WREN,)), accepted=False)
                .trade(Offer(1, (WREN,)), accepted=True)
            ),
            "one deal",
        ),
    ],
)
def test_an_illegal_move_gives_the_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        move()


def test_the_ranking_line_by_line():
    player = Player(cards("10 6 2"), (SWAN, HERON, WREN, WREN), paid=(4, 5, 6, 6))
    assert score(player) == Score(numerals=16, purchase_bonus=16, tactics_bonus=0, hand_penalty=3)
    assert (score(player).total, score(player, ["tactics"]).total) == (29, 33)


def test_hands_of_four_or_six_cost_nothing():
    assert [score(Player((Card.TWO,) * size)).total for size in range(11)] == [0, -1, -2, -3, 0, -5, 0, -7, -8, -9, -10]


@pytest.mark.parametrize(
    ("owned", "options", "seats"),
    [
        ([(WREN, WREN), (SWAN,)], [], (0,)),
        ([(WREN, WREN), (SWAN,)], ["ranking"], (1,)),
        ([(WREN,), (SWAN,)], [], (1,)),
        ([(SWAN,), (WREN,), (SWAN,)], [], (0, 2)),
        ([(HERON, WREN), (SWAN,)], ["ranking"], (0, 1)),
        ([(WREN,) * 4, (WREN,) * 5], ["tactics"], (0,)),
    ],
)
def test_who_wins(owned, options, seats):
    players = tuple(Player((), pictures) for pictures in owned)
    assert winners(Game(players, (), (), frozenset(map(Option, options)))) == seats


def test_tactics_brings_the_ranking():
    assert deal([SWAN], 2, Random(0), ["tactics"]).options == {Option.TACTICS, Option.RANKING}


def any_move(game, rng):
    if game.must_roll:
        return game.roll(rng)
    if game.may_draw_again:
        return rng.choice([game.draw, game.stop])()
    if Option.TRADING in game.options and rng.random() < 0.3:
        partner = rng.randrange(len(game.players))
        sides = [(*game.players[seat].hand, *game.players[seat].pictures) for seat in (game.seat, partner)]
        offer = Offer(partner, *(tuple(thing for thing in side if rng.random() < 0.3) for side in sides))
        try:
            return game.trade(offer, accepted=rng.random() < 0.7)
        except IllegalMove:
            return game
    if (ways := payments(game.hand, game.stack[0].price)) and rng.random() < 0.6:
        return game.buy(rng.choice(ways))
    return game.draw() if len(game.hand) < 10 else game.discard(rng.sample(game.hand, 2))


def test_nothing_appears_or_vanishes_and_no_hand_passes_ten_under_any_options():
    rng = Random(2)
    for options in (chosen for size in range(7) for chosen in combinations(Option, size)):
        pictures = [Picture(n, Price(n % 2, 1, n % 3, n % 2)) for n in range(rng.choice([10, 20]))]
        game = deal(pictures, rng.randint(1, 6), rng, options)
        while not game.over:
            game = any_move(game, rng)
            assert Counter(sum((player.hand for player in game.players), game.pile)) == STANDARD_DECK
            assert sorted(sum((player.pictures for player in game.players), game.stack)) == pictures
            assert max(len(player.hand) for player in game.players) <= 10
        assert sum(len(player.paid) for player in game.players) == len(pictures)
