"""Which prices are named, and what is proposed for them."""

from functools import cache
from random import Random

import pytest
from support import ROOT, thorough

from printkit.games.ziffer.simulation.pictures import played_rows
from printkit.pipeline.load import load
from printkit.rules.simulation import propose_prices, simulate
from printkit.rules.simulation.proposing import better_prices
from printkit.rules.simulation.scale import scale_for
from printkit.rules.simulation.verdicts import verdicts
from printkit.rules.ziffer import STANDARD_RULES, Effect, Picture, Price, Rules

WITHOUT_EFFECTS = ("goldige-ziffer", "seaside", "twilight")
BUNDLED = (*WITHOUT_EFFECTS, "woodland")
CHEAP = Price(1, 1, 0, 0)


@cache
def bundled(name):
    return tuple(row.picture for row in played_rows(load([ROOT / "designs" / name]).design.content))


def named(pictures, players=4, rules=STANDARD_RULES):
    judged = verdicts(pictures, scale_for(rules, players))
    return {place: verdict.fit for place, verdict in enumerate(judged) if verdict.fit != "fits"}


def repriced(pictures, prices):
    return [picture._replace(price=prices.get(place, picture.price)) for place, picture in enumerate(pictures)]


def spoilt(seed, apart=4):
    """A bundled set in which one to five cards have the price of a bundled card `apart` or more numerals away."""
    rng = Random(seed)
    pictures, players, faults, prices = bundled(rng.choice(BUNDLED)), rng.randint(1, 6), {}, {}
    for place in rng.sample(range(10), rng.randint(1, 5)):
        own = pictures[place].numeral
        other = rng.choice([p for name in WITHOUT_EFFECTS for p in bundled(name) if abs(p.numeral - own) >= apart])
        faults[place], prices[place] = "too-high" if other.numeral < own else "too-low", other.price
    return repriced(pictures, prices), players, faults


def assert_fits_and_rises(pictures, rules=STANDARD_RULES):
    """In real games, which know nothing of the scale."""
    summary = simulate(pictures, games=150, seed=5, rules=rules)
    waits = [result.wait.mean.value for result in summary.pictures]
    assert {result.fit for result in summary.pictures} == {"fits"}
    assert summary.correlation > 0.9 and waits[-1] > 3 * waits[0]


@pytest.mark.parametrize("players", range(1, 7))
def test_all_bundled_sets_pass(players):
    assert [named(bundled(name), players) for name in BUNDLED] == [{}] * 4


def test_spoilt_prices_are_named_and_no_others():
    cases = [spoilt(seed) for seed in range(200)]
    assert sum(named(pictures, players) == faults for pictures, players, faults in cases) >= 190


@pytest.mark.parametrize(("cheapened", "too_cheap"), [(range(10), range(2, 10)), (range(5, 10), range(5, 10))])
def test_cheap_prices_are_named_however_many_they_are(cheapened, too_cheap):
    pictures = repriced(bundled("goldige-ziffer"), dict.fromkeys(cheapened, CHEAP))
    assert named(pictures) == dict.fromkeys(too_cheap, "too-high")
    prices = better_prices(pictures, STANDARD_RULES, 4)
    assert sorted(prices) == list(too_cheap) and len(set(prices.values())) == len(prices)
    assert_fits_and_rises(repriced(pictures, prices))


@pytest.mark.parametrize("seed", range(6))
def test_taking_all_proposals_once_is_enough(seed):
    pictures, players, _ = spoilt(seed)
    prices = better_prices(pictures, STANDARD_RULES, players)
    assert prices.keys() == named(pictures, players).keys()
    assert not named(repriced(pictures, prices), players)


@pytest.mark.parametrize("rules", [Rules(hand_limit=7), *thorough(Rules(numbers={"2": 7, "joker": 2}))])
def test_other_rules_have_their_own_scale(rules):
    eight = bundled("goldige-ziffer")[4]._replace(numeral=4), Picture(8, Price(2, 0, 2, 2))
    assert not named(eight) and "too-low" in named(eight, rules=rules).values()
    assert_fits_and_rises(list(map(Picture, range(1, 11), propose_prices(range(1, 11), 0, rules))), rules)


def test_a_market_changes_the_waits_and_not_the_verdicts():
    pictures = repriced(bundled("seaside"), {8: CHEAP})
    summary = simulate(pictures, games=20, rules=Rules(market=3))
    assert [result.fit for result in summary.pictures] == ["fits"] * 8 + ["too-high", "fits"]


def test_an_effect_counts_unless_the_whole_set_has_it():
    pictures = [picture._replace(effect=Effect.parse("collect 3")) for picture in bundled("twilight")]
    assert not named(pictures)
    assert named([pictures[0], *bundled("twilight")[1:]]) == {0: "too-high"}


def test_numerals_beyond_ten_go_by_rank():
    pictures = [picture._replace(numeral=picture.numeral**2) for picture in bundled("twilight")]
    assert not named(pictures)
    assert named(repriced(pictures, {7: CHEAP})) == {7: "too-high"}


def test_no_numeral_is_offered_for_a_price_beyond_all():
    assert verdicts([Picture(10, Price(3, 3, 2, 2))], scale_for(STANDARD_RULES, 4))[0][:2] == ("too-low", None)


@pytest.mark.parametrize("numerals", [range(1, 11), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5], [10] * 10, range(11, 21)])
def test_what_new_proposes_fits(numerals):
    pictures = list(map(Picture, numerals, propose_prices(numerals, 3)))
    assert [named(pictures, players) for players in (2, 4, 6)] == [{}] * 3
