"""The signs that recur on all pieces: each value's colour, little cards, prices, and the numeral's seal."""

from functools import cache
from typing import Any, NamedTuple

from printkit import golden
from printkit.findings import UsageError, error
from printkit.geometry import Rect, Size, shift, turn
from printkit.layouts.context import LayoutContext
from printkit.layouts.theme import STANDARD, Theme
from printkit.messages import Message
from printkit.model.picture import PictureFile
from printkit.rules.ziffer import VALUES, Card, Price
from printkit.scene.colour import WHITE, Colour, tint
from printkit.scene.fonts import HEAVY
from printkit.scene.nodes import Group, Node, Outline, Path, PlacedPicture, group, place, shared
from printkit.scene.shapes import CLOSE, circle, polar, polygon, rectangle
from printkit.scene.text import Style, centred

MOST_LITTLE_CARDS = 30
_SMALLEST_CARD = Size(40, 60)


class Hue(NamedTuple):
    """The colours of one value."""

    fill: Colour
    text: Colour
    """The colour as text on a pale ground."""
    on_fill: Colour

    def area(self, theme: Theme) -> tuple[Colour, Colour]:
        """The fill of a large area, and the colour of text on it."""
        return theme.pale(self.fill, 0.3), self.on_fill if theme.solid else self.text


# The same in every theme, since cards of all sets and printings are played together. The 6 is dark and the 2
# light, which is all that parts them for a red-green blind player.
HUES = {
    Card.TEN: Hue("#e8a317", "#a86a00", STANDARD.ink),
    Card.SIX: Hue("#b5213f", "#8a132d", WHITE),
    Card.FOUR: Hue("#2660b0", "#2660b0", WHITE),
    Card.TWO: Hue("#52bf94", "#1d8b66", STANDARD.ink),
}


def card_size(context: LayoutContext[Any]) -> Size:
    size = context.card or golden.CARD
    if not _SMALLEST_CARD.fits(size):
        message = Message("layout.picture-card-too-small", size=size)
        raise UsageError(error("card-too-small", message, Message("layout.card-too-small-hint", least=_SMALLEST_CARD)))
    return size


def card_unit(size: Size) -> float:
    """What a millimetre of the golden card becomes on a card of this size."""
    return min(size.width / golden.CARD.width, size.height / golden.CARD.height)


def on_its_side(scene: Group, card: Size) -> Group:
    """What was drawn for a wide painting, on its upright card."""
    return Group((scene,), shift(card.width, 0) @ turn(90))


def petal(x: float, y: float, inner: float, outer: float, degrees: float, spread: float) -> Outline:
    """A pointed petal from one radius to another, which swells `spread` degrees to each side."""
    root, tip = polar(x, y, inner, degrees), polar(x, y, outer, degrees)
    low, high = inner + (outer - inner) * 0.25, inner + (outer - inner) * 0.72
    left = (*polar(x, y, low, degrees - spread * 1.3), *polar(x, y, high, degrees - spread))
    right = (*polar(x, y, high, degrees + spread), *polar(x, y, low, degrees + spread * 1.3))
    return ("M", root), ("C", (*left, *tip)), ("C", (*right, *root)), CLOSE


@cache
def joker_flower() -> Group:
    """A petal in each value's colour, within a radius of 1 about the origin."""
    return shared(
        Path(petal(0, 0, 0.04, 1.12, 225 + 90 * index, 30), fill=HUES[card].fill) for index, card in enumerate(VALUES)
    )


@cache
def little_card(card: Card, width: float, height: float) -> Group:
    """With its origin at the top left corner."""
    outline = rectangle(Rect(0, 0, width, height), height * 0.12)
    if card is Card.JOKER:
        flower = place(joker_flower(), width / 2, height / 2, by=width * 0.42)
        return shared([Path(outline, fill=WHITE, stroke=STANDARD.ink, width=height * 0.03), flower])
    hue = HUES[card]
    style = Style(HEAVY, height * 0.62, hue.on_fill).within(card.value, width * 0.8)
    return shared([Path(outline, fill=hue.fill), centred(card.value, width / 2, height / 2, style)])


def price_row(price: Price, box: Rect, per_row: int | None = None) -> Group:
    """A little card for each card asked for, from the left. They grow narrower if the box is too short for them."""
    # More than a hand can hold gets here only in a proof, where the price in figures tells the rest.
    cards = price.cards[:MOST_LITTLE_CARDS]
    columns = max(1, per_row or len(cards))
    rows = max(1, -(-len(cards) // columns))
    gap = min(box.height * 0.08 / rows, box.width / columns * 0.1)
    height = (box.height - gap * (rows - 1)) / rows
    width = min(height * 0.7, (box.width - gap * (columns - 1)) / columns)
    return group(
        place(
            little_card(card, width, height), box.x + i % columns * (width + gap), box.y + i // columns * (height + gap)
        )
        for i, card in enumerate(cards)
    )


@cache
def numeral_seal(numeral: int, diameter: float, theme: Theme) -> Group:
    """The golden numeral on a dark seal about the origin, which no one can take for a number card."""
    radius = diameter / 2
    scallops = 21
    edge: list[Any] = [("M", polar(0, 0, radius * 0.92, -90))]
    for index in range(scallops):
        start, step = -90 + index * 360 / scallops, 360 / scallops
        handles = (*polar(0, 0, radius * 1.03, start + step * 0.2), *polar(0, 0, radius * 1.03, start + step * 0.8))
        edge.append(("C", (*handles, *polar(0, 0, radius * 0.92, start + step))))
    ink = tint(theme.ornament, 0.62) if theme.solid else theme.heading
    style = Style(HEAVY, diameter * 0.7, ink).within(str(numeral), diameter * 0.56)
    nodes: list[Node] = [
        Path((*edge, CLOSE), fill=theme.fill(theme.heading), stroke=theme.heading, width=diameter * 0.02)
    ]
    nodes.append(Path(circle(0, 0, radius * 0.78), stroke=ink, width=diameter * 0.014))
    return shared([*nodes, centred(str(numeral), 0, 0, style)])


def mounted_emblem(emblem: PictureFile, box: Rect) -> Group:
    """On a white tile that fills the box, since the ground may have any colour, the emblem's own too."""
    edge = min(box.size) * 0.08
    return group([Path(rectangle(box, edge * 2.4), WHITE), PlacedPicture(emblem, box.inset(edge).fit(emblem.pixels))])


def empty_canvas(box: Rect, theme: Theme) -> Group:
    """Pale hills under a sun, in the place of a painting that is still to come."""
    outline, side = rectangle(box, 1.5), min(box.size) * 0.2
    hills = polygon([(-1, 0.65), (-0.35, -0.35), (0.15, 0.3), (0.45, 0), (1, 0.65)])
    sign = Path(hills + circle(0.55, -0.55, 0.2), theme.hairline)
    return group([Path(outline, theme.panel, theme.hairline, 0.3, (1.2, 1.2)), place(sign, *box.centre, by=side)])
