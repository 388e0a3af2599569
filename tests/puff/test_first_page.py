"""The page that gets a child playing."""

import re
from functools import cache
from random import Random
from statistics import mean, quantiles

import pytest
from support import pdf_texts, run

from printkit.rules.puff import POINTS, STONES, Position, Variant, start


def _minutes(stones, variant, rng):
    """At the pace that docs/puff.md assumes."""
    side = (stones, *[0] * POINTS, STONES - stones)
    game, numbers = start(variant, rng)._replace(position=Position(side, side)), 0
    while game.winner is None:
        numbers += bool(game.pending)
        game = game.play(rng.choice(game.choices)) if game.pending else game.throw(rng)
    return (8 * game.throws + 4 * numbers) / 60


@cache
def _games(stones, variant):
    rng = Random(1)
    return [_minutes(stones, variant, rng) for _ in range(50)]


@pytest.mark.parametrize(
    ("language", "facts", "short"),
    [
        ("en", r"from age 7 · (\d+) to (\d+) minutes", r"only (\d+) stones each\. It will last about (\d+) minutes"),
        ("de", r"ab 7 Jahren · (\d+) bis (\d+) Minuten", r"nur je (\d+) Steine\. Das dauert etwa (\d+) Minuten"),
    ],
)
@pytest.mark.thorough
def test_the_printed_times_are_those_of_the_engines_games(tmp_path, language, facts, short):
    assert run("build", "puff", "--only", "rules", "--lang", language, "--out", tmp_path).exit_code == 0
    cover, first = (" ".join(text.split()) for text in pdf_texts(tmp_path / "puff" / "rules.pdf")[:2])
    assert re.search(facts, cover).groups() == re.search(facts, first).groups()
    whole = quantiles([minutes for variant in Variant for minutes in _games(STONES, variant)], n=10)
    assert [*map(int, re.search(facts, first).groups())] == pytest.approx([whole[0], whole[-1]], abs=5)
    stones, minutes = map(int, re.search(short, first).groups())
    assert mean(_games(stones, Variant.LONG)) == pytest.approx(minutes, abs=1.5)
