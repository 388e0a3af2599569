"""A picture's effect as a sign and as a sentence, the same on cards, value tables and in the rules."""

from collections.abc import Iterator
from functools import lru_cache

from printkit.geometry import Rect
from printkit.layouts.theme import STANDARD
from printkit.messages import Message
from printkit.rules.ziffer import Effect, EffectKind
from printkit.scene.colour import WHITE, tint
from printkit.scene.fonts import HEAVY
from printkit.scene.nodes import Group, Node, Outline, Path, group, place, shared
from printkit.scene.shapes import CLOSE, arc, circle, polar, polygon, polyline, rectangle
from printkit.scene.text import Style, centred

# A sign means the same in every set, so it takes no set's colour. It is drawn in a square of 10 about the origin.
_SIDE = 10
_LINE = STANDARD.heading
_GOLD = tint(STANDARD.ornament, 0.6)
_WIDTH = 0.5


def effect_sentence(effect: Effect) -> Message:
    """The whole rule, to the player who buys the picture."""
    return Message(f"effects.{effect.kind}", count=effect.amount)


@lru_cache(maxsize=64)
def effect_sign(effect: Effect, side: float) -> Group:
    """In a square of that side about the origin, for a pale ground."""
    drawings = {EffectKind.DRAW: _cards, EffectKind.GIFT: _present, EffectKind.COLLECT: _pictures}
    nodes = _round_arrow() if effect.kind is EffectKind.AGAIN else drawings[effect.kind](f"+{effect.amount}")
    return shared([place(group(nodes), by=side / _SIDE)])


def _amount(text: str, x: float, y: float, width: float) -> Node:
    return centred(text, x, y - 0.1, Style(HEAVY, 5.6, _LINE).within(text, width))


def _cards(amount: str) -> Iterator[Node]:
    card = rectangle(Rect.centred(0, 0, 6.2, 8.6), 0.9)
    yield place(Path(card, _GOLD, _LINE, _WIDTH), -0.95, -0.05, angle=-13, by=0.95)
    yield place(group([Path(card, WHITE, _LINE, _WIDTH), _amount(amount, 0, 0, 5)]), 1.3, 0.15, angle=5)


def _present(amount: str) -> Iterator[Node]:
    loop: Outline = (("M", (0, -2.5)), ("C", (1, -5.9, 4.4, -4.8, 2.8, -3.1)), ("C", (2.2, -2.6, 1, -2.5, 0, -2.5)))
    bow = Path((*loop, CLOSE), _GOLD, _LINE, _WIDTH)
    yield from (bow, place(bow, mirror=True))
    yield Path(rectangle(Rect(-3.8, -0.7, 7.6, 5.4), 0.4), WHITE, _LINE, _WIDTH)
    yield Path(rectangle(Rect(-4.5, -2.5, 9, 1.8), 0.4), _GOLD, _LINE, _WIDTH)
    yield Path(polyline([(0, -2.5), (0, -0.7)]), stroke=_LINE, width=1.1, rounded=False)
    yield _amount(amount, 0, 2.05, 6.2)


def _round_arrow() -> Iterator[Node]:
    radius, start, end = 3.4, -25, 250
    yield Path(arc(0, 0, radius, start, end), stroke=_LINE, width=1.3)
    head = Path(polygon([(-0.1, -1.7), (2.9, 0.1), (-0.1, 1.9)]), _LINE, _LINE, 0.3)
    yield place(head, *polar(0, 0, radius - 0.1, end), angle=end + 100)


def _pictures(amount: str) -> Iterator[Node]:
    """Two paintings, and the amount on a disc like the numeral's, which it adds to."""
    frame = Rect(0, 0, 6.2, 5)
    hills = polygon([(0.2, 4.8), (0.2, 3.6), (1.9, 1.6), (3.6, 3.6), (4.5, 2.9), (6, 4.8)])
    view = [Path(rectangle(frame, 0.3), WHITE, _LINE, _WIDTH), Path(hills, _GOLD, _LINE, 0.35)]
    picture = group([*view, Path(circle(4.6, 1.4, 0.6), _LINE)])
    yield from (place(picture, -2.2, -4.7), place(picture, -4.7, -2.7))
    yield Path(circle(2, 2, 2.9), _LINE, WHITE, 0.35)
    yield centred(amount, 1.95, 1.9, Style(HEAVY, 5, WHITE).within(amount, 4.4))
