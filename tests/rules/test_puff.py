from pathlib import Path
from random import Random
from statistics import mean, stdev

import pytest
from support import thorough

from printkit.rules import IllegalMove
from printkit.rules.puff import Game, Position, Variant, endings, move, numbers, opposite_point, start, underside

CASES = Path(__file__).with_name("puff-throws.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]


def position(text):
    sides = [[0] * 26, [0] * 26]
    for counts, side in zip(sides, text.split("/"), strict=True):
        for point, _, stones in (word.partition("x") for word in side.split()):
            counts[int(point)] = int(stones or 1)
    return Position(*map(tuple, sides))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.splitlines()[0])
def test_worked_case(case):
    head, before, *after = case.splitlines()
    variant, first, second, pasch = head.split()
    found = endings(position(before), (int(first), int(second)), variant=variant, first_pasch=pasch == "first")
    assert found == set(map(position, after))


def test_a_throw_becomes_numbers():
    assert numbers((6, 2), first_pasch=True) == (2, 6)
    assert numbers((5, 5), first_pasch=True) == (5, 5, 2, 2)
    assert numbers((5, 5), first_pasch=False) == (5, 5, 5, 5, 2, 2, 2, 2)
    assert [underside(face) for face in range(1, 7)] == [6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize(
    ("before", "dice", "variant"),
    [
        ("0x14 / 0x15", (1, 2), "long"),
        ("0x14 3 / 0x14 22", (1, 2), "contrary"),
        ("0x15 / 0x15", (0, 7), "long"),
        ("0x15 / 0x15", (1, 2), "short"),
    ],
)
def test_an_impossible_question_gets_no_answer(before, dice, variant):
    with pytest.raises(ValueError):
        endings(position(before), dice, variant, True)


def test_a_hit_stone_waits_again():
    assert move(position("0x15 / 0x14 22"), 0, 3, "contrary") == position("0x14 3 / 0x15")


@pytest.mark.parametrize(
    ("before", "point", "number", "rule"),
    [
        ("0x14 3 / 0x15", 3, 1, "stone waiting"),
        ("3x15 / 0x15", 4, 1, "own stones"),
        ("3x15 / 0x13 5x2", 3, 2, "Band"),
        ("18 24x14 / 0x15", 24, 1, "19 to 24"),
        ("19 24x14 / 0x15", 24, 2, "rearmost"),
    ],
)
def test_an_illegal_move_gives_the_rule(before, point, number, rule):
    with pytest.raises(IllegalMove, match=rule):
        move(position(before), point, number, "long")


def test_a_number_that_can_be_played_must_be():
    game = Game(Variant.LONG, Position.start())
    with pytest.raises(IllegalMove, match="throws before"):
        game.play(0)
    with pytest.raises(IllegalMove, match="must be played"):
        game.thrown((1, 2)).thrown((3, 4))


def played_out(game, dice):
    game = game.thrown(dice)
    while game.choices:
        game = game.play(game.choices[0])
    return game


def test_each_player_has_a_first_pasch_and_later_ones_throw_again():
    game = played_out(Game(Variant.CONTRARY, Position.start()), (5, 5))
    assert (game.seat, game.position.opponent[0]) == (1, 11)
    game = played_out(game, (1, 1))
    assert (game.seat, game.position.opponent[0]) == (0, 11)
    game = played_out(game, (3, 3))
    assert (game.seat, game.position.mover[0]) == (0, 3)
    assert played_out(game, (1, 2)).seat == 1


def test_a_blocked_pasch_still_counts_and_still_throws_again():
    blocked = Game(Variant.LONG, position("0x15 / 0x13 5x2"))
    assert (blocked.thrown((5, 5)).seat, blocked.thrown((5, 5)).had_pasch) == (1, {0})
    assert blocked._replace(had_pasch=frozenset({0})).thrown((5, 5)).seat == 0


def test_the_last_stone_out_wins_at_once():
    game = Game(Variant.LONG, position("24 25x14 / 0x15"), seat=1).thrown((1, 6)).play(24)
    assert (game.winner, game.pending) == (1, ())
    with pytest.raises(IllegalMove, match="ended"):
        game.throw(Random(0))


def test_the_higher_die_starts_and_a_tie_is_thrown_again():
    class Dice:
        faces = iter([3, 3, 2, 5])

        def randint(self, low, high):
            return next(self.faces)

    assert start("long", Dice()).seat == 1


def random_game(variant, rng):
    game = start(variant, rng)
    while game.winner is None:
        choices = game.choices
        game = game.play(rng.choice(choices)) if choices else game.throw(rng)
        yield game


@pytest.mark.parametrize("variant", Variant)
def test_no_stone_appears_or_vanishes_and_no_point_holds_both_colours(variant):
    for seed in range(10):
        for game in random_game(variant, Random(seed)):
            mover, opponent = game.position
            assert sum(mover) == sum(opponent) == 15 and min(mover + opponent) >= 0
            assert not any(mover[point] and opponent[opposite_point(point, variant)] for point in range(1, 25))


@pytest.mark.parametrize(("variant", "throws", "deviation"), [("long", 120, 26), *thorough(("contrary", 122, 31))])
def test_random_play_matches_the_reference_figures(variant, throws, deviation):
    rng = Random(0)
    lengths = [max(game.throws for game in random_game(variant, rng)) for _ in range(120)]
    assert mean(lengths) == pytest.approx(throws, abs=3 * deviation / len(lengths) ** 0.5)
    assert stdev(lengths) == pytest.approx(deviation, rel=0.25)


def before_the_undersides(had_pasch):
    game = Game(Variant.LONG, Position.start(), had_pasch=frozenset(had_pasch)).thrown((5, 5))
    while game.pending[0] == 5:
        assert not game.may_stop
        game = game.play(0)
    return game


def test_a_player_may_stop_before_the_undersides_but_not_among_them():
    game = before_the_undersides([])
    assert (game.stop().seat, game.stop().position.opponent[0]) == (1, 13)
    for bound in (game.play(0), before_the_undersides([0]).play(0).play(0), game.stop(), game.stop().thrown((1, 2))):
        assert not bound.may_stop
        with pytest.raises(IllegalMove, match="may stop only"):
            bound.stop()


def test_the_extra_throw_is_a_right_of_its_own():
    game = before_the_undersides([0]).stop()
    assert (game.seat, game.pending, game.position.mover[0], game.may_stop) == (0, (), 11, True)
    assert (game.stop().seat, game.stop().may_stop) == (1, False)
    assert not game.thrown((1, 2)).may_stop
    assert played_out(game, (1, 1)).may_stop
