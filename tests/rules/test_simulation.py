from random import Random
from statistics import fmean

import pytest
from scipy import stats
from support import thorough

from printkit.rules.simulation import estimates, lock_risk, propose_prices, simulate
from printkit.rules.simulation.play import play_game
from printkit.rules.simulation.players import RankingPlayer, SimplePlayer
from printkit.rules.simulation.worth import effect_points
from printkit.rules.ziffer import Card, Effect, Option, Picture, Price, Rules, can_be_paid, payments, score, winners

RISING = "0-1-0-1 1-1-0-1 1-1-1-0 1-1-1-1 1-1-1-2 1-1-2-1 1-2-2-0 1-2-2-1 2-4-0-0 3-2-1-2"
ORCHARD = "1-1-0-0 0-1-1-1 1-0-1-1 1-1-1-0 0-2-1-1 1-1-1-1 1-2-2-0 2-1-1-1 2-2-1-1 2-4-0-0"


def pictures(prices):
    return [Picture(numeral, Price.parse(price)) for numeral, price in enumerate(prices.split(), 1)]


@pytest.mark.parametrize(("players", "turns"), [(1, 67), (2, 67), (4, 65), (5, 73), (6, 71)])
def test_the_simple_player_takes_the_reference_number_of_turns(players, turns):
    summary = simulate(pictures("2-4-0-0 " * 10), players, games=60)
    assert summary.outcome.turns.median == pytest.approx(turns, rel=0.1)


@pytest.mark.parametrize(
    ("price", "players", "locked"),
    [("0-0-6-0", 2, 0), ("0-0-6-0", 5, 0.27), ("3-3-2-2", 6, 0), *thorough(("0-0-6-0", 6, 0.63), ("0-0-0-8", 4, 0.78))],
)
def test_tables_lock_as_often_as_the_reference_says(price, players, locked):
    summary = simulate(pictures("1-1-1-0 " * 9 + price), players, games=40)
    assert summary.locked.value == pytest.approx(locked, abs=3 * (locked * (1 - locked) / summary.games) ** 0.5)
    assert [result.fit == "locks" for result in summary.pictures] == [False] * 9 + [locked > 0]


@pytest.mark.parametrize(
    ("price", "players"), [("5-5-0-0", 4), ("0-0-0-8", 3), ("0-0-6-0", 4), ("0-0-4-4", 5), ("0-0-3-4", 6)]
)
def test_lock_risk_names_the_fewest_players(price, players):
    assert lock_risk(Price.parse(price)) == players
    assert simulate(pictures(price), players - 1, games=10).locked.value == 0


@pytest.mark.parametrize("price", sorted({*RISING.split(), *ORCHARD.split(), "3-3-2-2", "0-0-0-0", "9-9-9-9"}))
def test_sound_prices_and_unpayable_ones_have_no_lock_risk(price):
    assert lock_risk(Price.parse(price)) is None


def test_a_price_is_a_risk_when_its_only_way_out_takes_a_whole_hand():
    assert lock_risk(Price(6, 2, 0, 0))
    assert simulate(pictures("6-2-0-0"), 6, games=12).locked.value > 0


def test_ten_of_one_value_can_lock_a_solo_game():
    assert lock_risk(Price(0, 10, 0, 0)) == 1
    assert simulate(pictures("0-10-0-0"), 1, games=25).locked.value > 0


def test_a_run_in_which_every_game_locks_has_no_outcome():
    summary = simulate(pictures("0-0-0-10"), 6, games=2)
    assert (summary.outcome, summary.locked.value, summary.correlation) == (None, 1, None)


def test_the_ranking_player_beats_three_simple_ones():
    rng, wins, games = Random(0), 0, 400
    for game in range(games):
        seats = [RankingPlayer() if seat == game % 4 else SimplePlayer() for seat in range(4)]
        best = winners(play_game(pictures(RISING), seats, rng, ["ranking"]).end)
        wins += (game % 4 in best) / len(best)
    assert estimates.share(wins, games).low > 0.33


@pytest.mark.parametrize("player", ["simple", "ranking"])
@pytest.mark.parametrize("players", [3, *thorough(1, 6)])
def test_both_players_finish_games_with_every_option_on(player, players):
    summary = simulate(pictures(RISING), players, games=20, options=Option, player=player)
    assert summary.locked.value == 0
    assert sum(seat.value for seat in summary.outcome.seat_wins) == pytest.approx(1)


@pytest.mark.parametrize("kind", [SimplePlayer, RankingPlayer])
def test_players_really_trade(kind):
    rng = Random(0)
    ends = [play_game(pictures(RISING), [kind()] * 4, rng, ["trading", "ranking"]).end for _ in range(40)]
    assert any(len(player.pictures) != len(player.paid) for end in ends for player in end.players)


def test_the_seed_decides_everything():
    first, again, other = (simulate(pictures(RISING), games=20, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.outcome != other.outcome


def test_the_waits_add_up_to_the_game():
    summary = simulate(pictures(RISING), games=50)
    assert sum(result.wait.mean.value for result in summary.pictures) == pytest.approx(summary.outcome.turns.mean.value)


def test_swapped_numerals_are_named_and_the_others_are_not():
    swapped = pictures(RISING)
    swapped[0], swapped[9] = swapped[0]._replace(numeral=10), swapped[9]._replace(numeral=1)
    fits = [result.fit for result in simulate(swapped, games=200).pictures]
    assert fits == ["too-high", *["fits"] * 8, "too-low"]


def test_the_statistics_agree_with_scipy():
    for hits in (0, 7, 40):
        wilson = stats.binomtest(hits, 40).proportion_ci(method="wilson")
        assert estimates.share(hits, 40)[1:] == pytest.approx(tuple(wilson), abs=1e-6)
    sample = [3, 9, 4, 4, 12, 7, 1, 8, 30, 2]
    for part in (sample[:2], sample[:5], sample, sample * 2):
        student = stats.ttest_1samp(part, 0).confidence_interval()
        assert estimates.mean(part, -99, 99)[1:] == pytest.approx(tuple(student), abs=0.03)
    assert estimates.rank_correlation(sample, sorted(sample)) == pytest.approx(
        stats.spearmanr(sample, sorted(sample)).statistic
    )


def test_proposed_prices_follow_the_numerals_and_the_seed():
    numerals = [7, 1, 10, 3, 5, 2, 9, 4, 8, 6]
    prices = propose_prices(numerals, seed=1)
    summary = simulate(list(map(Picture, numerals, prices)), games=300, seed=5)
    assert len(set(prices)) == 10
    assert summary.correlation > 0.95
    assert {result.fit for result in summary.pictures} == {"fits"}
    assert prices != propose_prices(numerals, seed=2)


def test_each_ten_gets_different_safe_prices_even_for_equal_numerals():
    prices = propose_prices([0] * 10 + [99] * 10, seed=0)
    assert len(set(prices[:10])) == len(set(prices[10:])) == 10
    assert sum(price.size for price in prices[:10]) < sum(price.size for price in prices[10:])
    assert all(price.payable and not lock_risk(price) for price in prices)


def test_prices_are_proposed_for_whole_sets_only():
    with pytest.raises(ValueError, match="sets of 10"):
        propose_prices([1, 2, 3], seed=0)


def test_every_proposed_price_can_earn_a_bonus_and_suits_the_rules():
    rules = Rules(hand_limit=8, numbers={"2": 3, "joker": 1})
    for price in propose_prices(range(1, 11), 0, rules):
        assert any(len(way) in (4, 6) for way in payments([*Card] * 6, price, rules))
        assert can_be_paid(price, rules) and not lock_risk(price, rules)


def test_an_effect_counts_with_its_numeral():
    lucky = pictures(RISING)
    lucky[0] = lucky[0]._replace(effect=Effect.parse("collect 4"))
    first, *others = simulate(lucky, 1, games=30).pictures
    assert (first.worth.effect, first.worth.points, first.fit) == (36, 37, "too-high")
    assert {result.worth.effect for result in others} == {0}


def test_a_card_is_worth_about_what_the_verdict_takes_it_for():
    def lead(effect):
        """The buyer's numerals less the other player's, and what the effect was reckoned at."""
        marked, rng, leads, reckoned = pictures(RISING), Random(0), [], []
        marked[4] = marked[4]._replace(effect=Effect.parse(effect))
        for _ in range(400):
            end, sales, _ = play_game(marked, [SimplePlayer()] * 2, rng)
            sale = next(sale for sale in sales if sale.picture.effect)
            numerals = [score(player).numerals for player in end.players]
            leads.append(2 * numerals[sale.before.seat] - sum(numerals))
            reckoned.append(effect_points(sale, end))
        return fmean(leads), fmean(reckoned)

    measured, reckoned = (draw - gift for draw, gift in zip(lead("draw 5"), lead("gift 5"), strict=True))
    assert reckoned == pytest.approx(measured, rel=0.35)


@pytest.mark.parametrize("market", [1, 3])
def test_choice_is_the_share_of_turns_with_more_to_do_than_draw(market):
    rules, rng = Rules(market=market), Random(0)
    records = [play_game(pictures(RISING), [SimplePlayer()] * 4, rng, rules=rules) for _ in range(30)]
    value, low, high = simulate(pictures(RISING), games=30, rules=rules).outcome.choice
    assert value == pytest.approx(sum(each.choices for each in records) / sum(each.end.turns for each in records))
    assert 0.2 < low < value < high < low + 0.1
