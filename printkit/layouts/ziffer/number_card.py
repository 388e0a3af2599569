"""The faces of the number cards and the joker."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from printkit import golden
from printkit.geometry import Rect, Size, turn
from printkit.layouts.context import LayoutContext
from printkit.layouts.theme import Theme
from printkit.layouts.ziffer.marks import HUES, card_size, card_unit, joker_flower
from printkit.pieces import Face
from printkit.rules.ziffer import SUMS, VALUES, Card
from printkit.scene.colour import WHITE, mix, tint
from printkit.scene.fonts import BOLD, HEAVY
from printkit.scene.nodes import Group, Node, Outline, Path, group, place, shared
from printkit.scene.shapes import CLOSE, circle, joined, quarter, rectangle
from printkit.scene.text import Style, centred, line
from printkit.words import Words

# Lengths in this module are those of the golden card, about its middle. Other sizes get them times `card_unit`.
_BAR = Size(42, 6)
_SEAM = 0.7
_FLOWER_Y = golden.cut(golden.CARD.height)[1] - golden.CARD.height / 2
_FLOWER_RADIUS = 22.5
_HEART_RADIUS = 14.2
_INDEX = Size(8.2, 8.2)


def number_face(context: LayoutContext[Any], card: Card) -> Face:
    return _face(card, card_size(context), context.words, context.safe, context.theme)


@lru_cache(maxsize=32)
def _face(card: Card, size: Size, words: Words, safe: float, theme: Theme) -> Face:
    if card is Card.JOKER:
        middle, ground = _whirl(words, theme), theme.cream
        index = group([place(joker_flower(), 0, _INDEX.height / 2 - 0.3, by=4.2)])
    else:
        middle = group([*_flower(card, words, theme), *_bars(card)])
        index, ground = _index(card), tint(HUES[card].fill, 0.12 if card is Card.TEN else 0.075)
    unit = card_unit(size)
    corners = size.rect.inset(max(safe + 0.3, 3.6 * unit))
    ends = (corners.x + _INDEX.width * unit / 2, corners.right - _INDEX.width * unit / 2)
    top = group(place(index, x, corners.y, by=unit) for x in ends)
    nodes = [place(middle, *size.rect.centre, by=unit), top, group([top], turn(180, size.rect.centre))]
    return Face(shared(nodes), theme.ground(ground))


def _index(card: Card) -> Group:
    """The value on its own little bar, which also keeps a 6 that is upside down from being a 9."""
    hue = HUES[card]
    bar = Rect.centred(0, 7.3, _INDEX.width * golden.POWERS[int(card)], 1.2)
    return group([line(card.value, 0, 5.6, Style(HEAVY, 9.2, hue.text), "centre"), Path(rectangle(bar, 0.6), hue.fill)])


@cache
def _rings_of_seeds() -> tuple[Outline, ...]:
    """From the heart outwards. Each value has the same."""
    rings: list[list[tuple[float, float, float]]] = [[], [], [], []]
    for x, y in golden.sunflower(377):
        outwards = (math.hypot(x, y) * _FLOWER_RADIUS - _HEART_RADIUS) / (_FLOWER_RADIUS - _HEART_RADIUS)
        if outwards > 0.1:
            seed = (x * _FLOWER_RADIUS, _FLOWER_Y + y * _FLOWER_RADIUS, 0.92 - 0.62 * outwards)
            rings[int(outwards * len(rings))].append(seed)
    return tuple(joined(circle(*seed) for seed in seeds) for seeds in rings)


def _flower(card: Card, words: Words, theme: Theme) -> Iterator[Node]:
    hue = HUES[card]
    yield Path(circle(0, _FLOWER_Y, _HEART_RADIUS - 0.4), WHITE)
    thinned = 1 if theme.solid else 0.55
    for seeds, strength in zip(_rings_of_seeds(), (0.9, 0.72, 0.56, 0.42), strict=True):
        yield Path(seeds, tint(hue.fill, strength * thinned))
    colour = mix(hue.fill, hue.text, 0.55) if card is Card.TEN else hue.text
    yield centred(card.value, 0, _FLOWER_Y - 1.9, Style(HEAVY, 25, colour).within(card.value, 20))
    yield line(
        words(f"ziffer.values.{card.value}"), 0, _FLOWER_Y + 10.3, Style(BOLD, 4, hue.text, tracking=0.04), "centre"
    )


def _bars(card: Card) -> Iterator[Node]:
    """The value's form with a dot to count for each unit, and under it the two forms that add up to it."""
    hue = HUES[card]
    pair = SUMS.get(card, ())
    length = _BAR.width * golden.POWERS[int(card)]
    bar = Rect(-length / 2, 15.4 if pair else 17.6, length, _BAR.height)
    yield Path(rectangle(bar, 1.4), hue.fill)
    pitch = (length - 1) / int(card)
    dots = (circle(bar.x + 0.5 + pitch * (dot + 0.5), bar.centre[1], 1.15) for dot in range(int(card)))
    yield Path(joined(dots), WHITE)
    x = bar.x
    for index, part in enumerate(pair):
        width = _BAR.width * golden.POWERS[int(part)]
        form = Rect(x + index * _SEAM / 2, bar.bottom + _SEAM, width - _SEAM / 2, _BAR.height).inset(0.15)
        yield Path(rectangle(form, 1.25), tint(HUES[part].fill, 0.2), HUES[part].fill, 0.3)
        yield centred(part.value, *form.centre, Style(HEAVY, 5.4, HUES[part].text))
        x += width


def _whirl(words: Words, theme: Theme) -> Group:
    """A golden rectangle, whose four largest squares have the sides of the four values."""
    width = 37
    whirls = golden.spiral(Rect.centred(0, 0, width, width / golden.X), 8)
    nodes: list[Node] = []
    for index, (square, centre, start, end) in enumerate(whirls):
        card = VALUES[index % len(VALUES)]
        hue = HUES[card]
        inside = rectangle(square.inset(min(0.35, square.width * 0.08)), min(1.4, square.width * 0.15))
        fan = (("M", centre), ("L", start), quarter(start, centre, end), CLOSE)
        fill, ink = hue.area(theme)
        nodes += [Path(inside, tint(hue.fill, 0.3 if theme.solid else 0.1)), group([Path(fan, fill)], clip=inside)]
        if index < len(VALUES):
            x, y = (middle + (corner - middle) * 0.14 for middle, corner in zip(square.centre, centre, strict=True))
            nodes.append(centred(card.value, x, y, Style(HEAVY, 2.2 + square.width * 0.42, ink)))
    name = centred(words("ziffer.joker").upper(), 0, -36.6, Style(HEAVY, 5.6, theme.ink, tracking=0.1))
    return group([*nodes, name, place(name, angle=180)])
