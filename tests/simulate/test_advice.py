"""What the booklet and the box advise, held to the simulator."""

import pytest
from support import ROOT, thorough

from printkit.games.ziffer.advice import LARGE_TABLE, SECONDS_A_TURN, advice_for
from printkit.games.ziffer.simulation.pictures import played_rows
from printkit.pipeline.load import load
from printkit.rules.simulation import simulate
from printkit.rules.ziffer import Rules


def game(*names):
    return load([ROOT / "designs" / name for name in names]).design.content


def outcome(ziffer, players, games, *options):
    pictures = [row.picture for row in played_rows(ziffer)]
    return simulate(pictures, players, games, seed=1, options=options, rules=ziffer.rules).outcome


@pytest.mark.parametrize("rules", [Rules(), *thorough(Rules(hand_limit=14, hand_size=9))])
def test_the_solo_target_and_the_playing_time_follow_the_games(rules):
    ziffer = game("goldige-ziffer")._replace(rules=rules)
    advice = advice_for(ziffer)
    assert advice.solo_turns == pytest.approx(outcome(ziffer, 1, 300).turns.median, abs=2)
    for players in (2, 6):
        turns = outcome(ziffer, players, 60).turns.median
        assert advice.minutes[0] <= turns * sum(SECONDS_A_TURN) / 2 / 60 <= advice.minutes[1]


def test_at_a_large_table_the_ranking_evens_the_seats_and_an_expansion_breaks_ties():
    base, longer = game("goldige-ziffer"), game("goldige-ziffer", "seaside")
    plain, ranked = outcome(base, LARGE_TABLE, 600), outcome(base, LARGE_TABLE, 600, "ranking")
    assert plain.level_on_pictures.low > 0.75 > 0.5 > outcome(longer, LARGE_TABLE, 100).level_on_pictures.high
    assert plain.seat_wins[0].low > plain.seat_wins[-1].high
    assert ranked.seat_wins[0].value - ranked.seat_wins[-1].value < plain.seat_wins[0].value - plain.seat_wins[-1].value
    assert advice_for(base)[2:] == (True, True)
    assert advice_for(longer._replace(rules=Rules(options={"tactics"})))[2:] == (False, False)


def test_a_game_that_cannot_end_gets_no_advice():
    assert advice_for(game("goldige-ziffer")._replace(rules=Rules(hand_limit=7))) is None
