"""The backs. Our two are the same upside down and plain towards the cut, so that drift marks no card."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from printkit import golden
from printkit.games.ziffer.model import PictureSet
from printkit.geometry import Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.full_bleed import filled_face
from printkit.layouts.theme import Theme
from printkit.layouts.ziffer.marks import card_size, card_unit, petal
from printkit.pieces import Face
from printkit.scene.colour import mix, tint
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Group, Node, Outline, Path, group, place, shared
from printkit.scene.shapes import circle, joined, polar
from printkit.scene.text import Style, centred
from printkit.words import Words

FLOWER_RADIUS = 23.0


def number_back(context: LayoutContext[Any]) -> Face:
    return _back(False, card_size(context), context.words, context.theme)


def picture_back(context: LayoutContext[Any], pictures: PictureSet) -> Face:
    size = card_size(context)
    return filled_face(pictures.back, size) if pictures.back else _back(True, size, context.words, context.theme)


@lru_cache(maxsize=16)
def _back(of_picture: bool, size: Size, words: Words, theme: Theme) -> Face:
    flower, text, colour, ground = (
        (seed_wheel(theme), words("ziffer.name"), theme.accent, theme.cream)
        if of_picture
        else (sunflower(theme), words("ziffer.formula"), theme.heading, tint(theme.blue, 0.2))
    )
    dots = joined(circle(step * 2.6, -27.2, 0.62 - 0.14 * abs(step)) for step in range(-2, 3))
    end = group([centred(text, 0, -33, Style(BOLD, 5, colour, tracking=0.03)), Path(dots, colour)])
    middle = group([flower, end, place(end, angle=180)])
    return Face(shared([place(middle, *size.rect.centre, by=card_unit(size))]), theme.ground(ground))


def _paired_seeds(pairs: int, radius: float) -> Iterator[Outline]:
    """Seeds that grow two at a time, as in a teasel: golden spirals still, and the same upside down."""
    for pair in range(1, pairs):
        outwards = math.sqrt(pair / pairs)
        x, y = polar(0, 0, radius * outwards, math.degrees(pair * golden.GOLDEN_ANGLE / 2))
        seed = radius / math.sqrt(2 * pairs) * (0.42 + 0.32 * outwards)
        yield circle(x, y, seed) + circle(-x, -y, seed)


@cache
def sunflower(theme: Theme) -> Group:
    """In bloom, within `FLOWER_RADIUS` of the origin."""
    heart, count = FLOWER_RADIUS * golden.X * 0.94, 18
    nodes: list[Node] = []
    for ring, (reach, colour) in enumerate(((1, theme.ornament), (0.9, tint(theme.ornament, 0.6)))):
        angles = (90 + (index + ring / 2) * 360 / count for index in range(count))
        petals = joined(petal(0, 0, heart * 0.8, FLOWER_RADIUS * reach, angle, 10.5) for angle in angles)
        nodes.append(Path(petals, theme.ground(colour), mix(theme.ornament, theme.accent, 0.7), 0.18))
    nodes.append(Path(circle(0, 0, heart), theme.ground(theme.heading), theme.heading, 0.25))
    seeds = joined(_paired_seeds(89, heart - 1.2))
    nodes.append(theme.shape(seeds, tint(theme.ornament, 0.75), 0.15, theme.heading))
    return shared(nodes)


@cache
def seed_wheel(theme: Theme) -> Group:
    """Ripe seeds within `FLOWER_RADIUS` of the origin, whose spiral arms take the four colours in turn."""
    arms = 8  # a Fibonacci number, so that every eighth pair of seeds lies on one spiral
    seeds = list(_paired_seeds(144, FLOWER_RADIUS - 1))
    # Not the values' own hues: a back must stay just like those that are printed already.
    colours = (theme.ornament, theme.red, theme.blue, theme.green)
    nodes = []
    for arm in range(arms):
        colour = colours[arm % len(colours)]
        outline = joined(seeds[arm::arms])
        nodes.append(theme.shape(outline, colour, 0.2))
    return shared(nodes)
