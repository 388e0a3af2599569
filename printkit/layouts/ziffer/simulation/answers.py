"""A simulation's results as answers to a designer's questions, for the page and for the terminal."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from printkit.rules.simulation.estimates import Estimate
from printkit.rules.simulation.play import STALL_TURNS
from printkit.rules.simulation.summary import Fit, PictureResult, Summary
from printkit.rules.ziffer import Option, Price
from printkit.words import Words

MISFITS = (Fit.TOO_HIGH, Fit.TOO_LOW)
_MOST_PRICES_NAMED = 3


class Answer(NamedTuple):
    question: str
    text: str


class Answers(NamedTuple):
    length: Answer
    seats: Answer
    ties: Answer
    locks: Answer
    pictures: Answer


def answers(summary: Summary, words: Words) -> Answers:
    texts = (write(summary, words) for write in (_length, _seats, _ties, _locks, _pictures))
    questions = (words(f"simulation.{topic}.question") for topic in Answers._fields)
    return Answers(*map(Answer, questions, texts))


def conditions(summary: Summary, words: Words) -> str:
    """What was played, in one line."""
    manner = words(f"simulation.{'player' if summary.players > 1 else 'solo_player'}.{summary.player}")
    names = ", ".join(summary.options)
    facts = (
        words("simulation.games", count=summary.games, number=_whole(summary.games, words)),
        f"{words('simulation.players', count=summary.players)} {manner}",
        words("simulation.options", names=names) if names else words("simulation.no_options"),
        words("simulation.seed", seed=summary.seed),
    )
    return " · ".join(facts)


def verdict(result: PictureResult, words: Words) -> str:
    return words(f"simulation.fit.{result.fit}", fair=between(*result.fair, words) if result.fair else "")


def between(low: object, high: object, words: Words) -> str:
    return str(low) if low == high else words("simulation.range", low=low, high=high)


def decimal(value: float, words: Words, places: int = 1) -> str:
    """With its trailing zeros, so that a column of figures lines up."""
    return f"{value:.{places}f}".replace(".", words("common.decimal"))


def percent(share: float, words: Words, places: int = 0) -> str:
    return words("simulation.percent", value=words.number(100 * share, places))


def with_interval(estimate: Estimate, words: Words) -> str:
    value, low, high = (decimal(figure, words) for figure in estimate)
    return f"{value} ({words('simulation.range', low=low, high=high)})"


def _share(estimate: Estimate, words: Words) -> str:
    places = 1 if estimate.high - estimate.low < 0.04 else 0
    interval = between(words.number(100 * estimate.low, places), percent(estimate.high, words, places), words)
    return f"{percent(estimate.value, words, places)} ({interval})"


def _whole(number: int, words: Words) -> str:
    return f"{number:,}".replace(",", words("simulation.thousands"))


def _length(summary: Summary, words: Words) -> str:
    if not summary.outcome:
        return words("simulation.unfinished")
    turns = summary.outcome.turns
    usual, mean = between(turns.low, turns.high, words), with_interval(turns.mean, words)
    return words("simulation.length.answer", median=turns.median, usual=usual, mean=mean)


def _seats(summary: Summary, words: Words) -> str:
    if summary.players == 1:
        return words("simulation.seats.solo")
    if not summary.outcome:
        return words("simulation.unfinished")
    first, fair = summary.outcome.seat_wins[0], 1 / summary.players
    finding = "favoured" if first.low > fair else "behind" if first.high < fair else "even"
    return words(f"simulation.seats.{finding}", wins=_share(first, words), fair=percent(fair, words, 1))


def _ties(summary: Summary, words: Words) -> str:
    if summary.players == 1:
        return words("simulation.ties.solo")
    if not (outcome := summary.outcome):
        return words("simulation.unfinished")
    key = "simulation.ties.by_ranking" if Option.RANKING in summary.options else "simulation.ties.by_pictures"
    return words(key, shared=_share(outcome.shared_win, words), level=_share(outcome.level_on_pictures, words))


def _locks(summary: Summary, words: Words) -> str:
    worst_first = sorted(summary.pictures, key=lambda result: -result.locked_games)
    culprits = list(dict.fromkeys(result.picture.price for result in worst_first if result.locked_games))
    risks = {result.picture.price: result.lock_risk for result in worst_first if result.lock_risk}
    if culprits:
        locked, turns = _share(summary.locked, words), _whole(STALL_TURNS, words)
        sentences = [words("simulation.locks.seen", locked=locked, prices=_listed(culprits, words), turns=turns)]
    else:
        # Rounded up, since the sentence promises that the chance is lower.
        sentences = [words("simulation.locks.never", high=percent(ceil(summary.locked.high * 1000) / 1000, words, 1))]
    if len(risks) == 1:
        sentences += [words("simulation.locks.risk", prices=price, count=players) for price, players in risks.items()]
    elif others := [price for price in risks if price not in culprits]:
        sentences.append(words("simulation.locks.risks", prices=_listed(others, words)))
    elif not culprits:
        sentences.append(words("simulation.locks.safe"))
    return " ".join(sentences)


def _listed(prices: Sequence[Price], words: Words) -> str:
    named = ", ".join(map(str, prices[:_MOST_PRICES_NAMED]))
    rest = len(prices) - _MOST_PRICES_NAMED
    return words("simulation.and_more", named=named, count=rest) if rest > 0 else named


def _pictures(summary: Summary, words: Words) -> str:
    means = [result.wait.mean.value for result in summary.pictures if result.wait]
    if not means:
        return words("simulation.pictures.unbought")
    misfits = sum(result.fit in MISFITS for result in summary.pictures)
    sentences = [
        words("simulation.pictures.waits", shortest=decimal(min(means), words), longest=decimal(max(means), words)),
        words("simulation.pictures.misfits", count=misfits) if misfits else words("simulation.pictures.all_fit"),
    ]
    if summary.correlation is not None:
        sentences.append(words("simulation.pictures.correlation", value=decimal(summary.correlation, words, 2)))
    if summary.player != "simple":
        sentences.append(words("simulation.pictures.choosy"))
    return " ".join(sentences)
