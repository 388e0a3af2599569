"""Our signs and figures and a designer's pictures, each brought to the size of its place."""

from functools import lru_cache

from printkit.art.woodcut import signs
from printkit.art.woodcut.figures import figure
from printkit.art.woodcut.palette import INK
from printkit.games.deck.model import Artwork, Deck
from printkit.geometry import Rect, Size, scale, shift
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck.frame import CardFrame
from printkit.layouts.lettering import lettered
from printkit.model.picture import PictureFile
from printkit.scene.colour import WHITE
from printkit.scene.fonts import HEAVY
from printkit.scene.nodes import Group, Node, Path, PlacedPicture, group, shared
from printkit.scene.shapes import rectangle
from printkit.scene.text import SMALLEST, Style

_UNIT = Rect.centred(0, 0, 1, 1)
_BARE_CORNER = 1.5
"""How far a figure's box may reach under an index, since its very corners are bare."""


def picture_in(file: PictureFile, box: Rect) -> PlacedPicture:
    return PlacedPicture(file, box.fit(file.pixels))


def pip_sign(sign: Artwork, pigment: float, small: bool = False) -> Node:
    """In a square of side 1 about the origin."""
    return signs.sign(sign, pigment, small) if isinstance(sign, str) else picture_in(sign, _UNIT)


@lru_cache(maxsize=64)
def held_sign(sign: Artwork, pigment: float) -> Node:
    """A figure holds an opaque picture on a little panel."""
    if isinstance(sign, str) or sign.transparent:
        return pip_sign(sign, pigment)
    return shared([Path(rectangle(_UNIT.inset(0.02), 0.12), WHITE, INK, 0.028), picture_in(sign, _UNIT.inset(0.09))])


def portrait(context: LayoutContext[Deck], frame: CardFrame, name: str, variant: int, sign: Node | None) -> Group:
    """One of our figures, as large as the card allows, about the origin."""
    drawn = figure(name, variant, sign, context.theme.pigment)
    if frame.round:
        by = min(frame.radius / drawn.radius, frame.tall.width / drawn.size.width)
    else:
        bare = 0 if frame.narrow else 2 * _BARE_CORNER
        clear = frame.room_for(Size(drawn.size.width - bare, drawn.size.height - bare))
        limit = Size(frame.wide.width, frame.tall.height).rect.fit(drawn.size)
        by = min(clear.width / (drawn.size.width - bare), limit.width / drawn.size.width)
    matrix = scale(by) @ shift(-drawn.size.width / 2, -drawn.size.height / 2)
    nodes: list[Node] = [Group((drawn.scene,), matrix)]
    if drawn.text_box:
        style = Style(HEAVY, max(SMALLEST, 5.4 * by), INK, leading=1)
        nodes.append(lettered(context, context.design.credits.title, matrix.bounds(drawn.text_box), style, "centre"))
    return group(nodes)
