"""A simulation's figures as text."""

from printkit.games.ziffer.simulation.run import SimulatedPicture
from printkit.rules.simulation.estimates import Estimate
from printkit.rules.simulation.summary import PictureResult
from printkit.rules.ziffer import Picture
from printkit.words import Words

_UNKNOWN = "–"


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


def share_with_interval(estimate: Estimate, words: Words) -> str:
    places = 1 if estimate.high - estimate.low < 0.04 else 0
    interval = between(words.number(100 * estimate.low, places), percent(estimate.high, words, places), words)
    return f"{percent(estimate.value, words, places)} ({interval})"


def whole(number: int, words: Words) -> str:
    return f"{number:,}".replace(",", words("simulation.thousands"))


def signed(value: float, words: Words) -> str:
    rounded = round(value, 1)
    return ("-" if rounded < 0 else "+") + decimal(abs(rounded), words)


def named(picture: Picture, words: Words) -> str:
    """A picture by its numeral and price, since its title may need a font that the sentence does not have."""
    return words("simulation.picture", numeral=picture.numeral, price=picture.price)


def compared(picture: SimulatedPicture, words: Words, arrow: str = "->") -> tuple[str, ...]:
    """Its effect, and then its worth, its wait and its buyer's wins, each under the standard rules and its own."""
    effect = picture.result.picture.effect
    pairs = zip(_figures(picture.baseline, words), _figures(picture.result, words), strict=True)
    return (effect.written(words.language) if effect else "", *(f"{old} {arrow} {new}" for old, new in pairs))


def _figures(result: PictureResult | None, words: Words) -> tuple[str, str, str]:
    worth, wait = (result.worth, result.wait) if result else (None, None)
    return (
        decimal(worth.points, words) if worth else _UNKNOWN,
        decimal(wait.mean.value, words) if wait else _UNKNOWN,
        percent(worth.buyer_wins.value, words) if worth else _UNKNOWN,
    )
