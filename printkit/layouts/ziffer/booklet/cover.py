"""The booklet's cover: a hand of pictures in front of a sunflower's seeds."""

import math

from printkit import golden
from printkit.geometry import PT, Rect
from printkit.layouts.lettering import lettered
from printkit.layouts.prose.binding import COVER
from printkit.layouts.theme import Theme
from printkit.layouts.ziffer.booklet.figures import cards_in_a_row, fan
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.rules.ziffer import Card
from printkit.scene.colour import tint
from printkit.scene.fonts import BOLD, HEAVY, MEDIUM
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import circle, joined, rectangle
from printkit.scene.text import Style, centred

_LARGEST_CARD = 0.7
"""Of a golden card, on paper. At that size no painting is larger than on its card."""


def frame(kit: BookletKit, inked: Rect) -> Path:
    return Path(rectangle(inked.inset(0.3), 4), kit.theme.panel, kit.theme.ornament, 0.5)


def cover(kit: BookletKit, scale: float) -> Group:
    say, middle = kit.say, COVER.width / 2
    hand = fan([kit.picture(kit.pictures[index]) for index in (1, 6, 4, 8, 9)], 10.5, 200)
    pictures = group(hand.children[index] for index in (0, 4, 1, 3, 2))
    numbers = cards_in_a_row(kit, [kit.number(card) for card in Card if kit.rules.numbers[card]], 0.24, gap=2.4)
    title = Rect.centred(middle, 30, 118, 22)
    large = Style(HEAVY, 50 * PT, kit.theme.heading, leading=1)
    facts = [say.label("cover.players")]
    if kit.advice:
        least, most = kit.advice.minutes
        facts.append(say.label("cover.minutes", least=least, most=most))
    nodes: list[Node] = [
        _seeds(middle, 103, kit.theme),
        place(pictures, middle, 99, by=min(0.54, _LARGEST_CARD / scale)),
        centred(say.label("cover.kind").upper(), middle, 14, Style(BOLD, 11 * PT, kit.theme.accent, tracking=0.22)),
        lettered(kit.context, kit.context.design.credits.title, title, large, "centre"),
        centred(say.label("cover.author"), middle, 45, Style(MEDIUM, 12.5 * PT, kit.theme.ink)),
        place(numbers.drawing, middle - numbers.size.width / 2, 157),
        centred("  ·  ".join(facts), middle, 184.5, Style(MEDIUM, 11 * PT, kit.theme.ink)),
    ]
    if not kit.by_author:
        nodes.append(centred(say.label("cover.unofficial"), middle, 190, Style(MEDIUM, 9.5 * PT, kit.theme.soft_ink)))
    return group(nodes)


def _seeds(x: float, y: float, theme: Theme) -> Group:
    strength = 1 if theme.solid else 0.5
    radius, rings = 50, list[list[tuple[float, float, float]]](([], [], [], []))
    for across, down in golden.sunflower(377):
        outwards = math.hypot(across, down)
        rings[int(outwards**3 * len(rings))].append((x + across * radius, y + down * radius, 2.3 - 1.3 * outwards**3))
    return group(
        Path(joined(circle(*seed) for seed in seeds), tint(theme.ornament, strength * (0.9 - 0.13 * ring)))
        for ring, seeds in enumerate(rings)
    )
