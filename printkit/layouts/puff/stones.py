"""The stones. Their sheet is folded and glued before they are cut, which makes them twice as thick."""

from functools import cache

from printkit.art.woodcut.palette import INK
from printkit.findings import UsageError, error
from printkit.games.puff.model import LARGEST_STONE, SMALLEST_STONE, Puff
from printkit.geometry import Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.puff.ornaments import EMBLEM, inks, moon, sun
from printkit.layouts.puff.plan import PLAYERS, STONE, Player
from printkit.layouts.theme import STANDARD, Theme
from printkit.messages import Message
from printkit.pieces import Face, Part, Piece
from printkit.scene.colour import WHITE, Colour
from printkit.scene.nodes import Group, Path, place, shared
from printkit.scene.shapes import circle

_RIM = 2.0
"""How far a stone is plain from its edge, so that a crooked cut spares the picture."""
_BLACK = "#1d222e"


def stone_diameter(context: LayoutContext[Puff]) -> float:
    diameter = context.options.get("stone") or context.design.content.stone or STONE
    if not SMALLEST_STONE <= diameter <= LARGEST_STONE:
        message = Message(
            "layout.stones-too-small" if diameter < SMALLEST_STONE else "layout.stones-too-large", diameter=diameter
        )
        hint = Message("layout.stones-hint", least=SMALLEST_STONE, most=LARGEST_STONE)
        raise UsageError(error("stone-size", message, hint))
    return diameter


def stones(context: LayoutContext[Puff]) -> Part:
    diameter, theme = stone_diameter(context), context.theme
    size, radius = Size(diameter, diameter), diameter / 2
    # With an outline the press marks the cut itself, and not a wider ring that would give stones too large to fit.
    edge, pieces = circle(radius, radius, radius), []
    for player in PLAYERS:
        emblem = _emblem(player, min(radius - _RIM, radius * 0.82), theme)
        face = Face(shared([place(emblem, radius, radius)]), _ground(player, theme))
        pieces += [
            Piece(
                f"{player}-{number:02}", "stone", player, size, face, face, round=True, outline=edge, counts_as=player
            )
            for number in range(1, context.design.content.stones + 1)
        ]
    return Part("grid", tuple(pieces), folded=True)


@cache
def stone(player: Player, theme: Theme = STANDARD) -> Group:
    """A picture of a stone, `STONE` across, about the origin."""
    disc = Path(circle(0, 0, STONE / 2 - 0.3), _ground(player, theme), INK if player == "white" else WHITE, 0.6)
    return shared([disc, _emblem(player, STONE / 2 - _RIM, theme)])


def _ground(player: Player, theme: Theme) -> Colour:
    """Even to save ink, black stones stay dark enough to be told from white ones at a glance."""
    return WHITE if player == "white" else theme.pale(_BLACK, 0.6)


def _emblem(player: Player, radius: float, theme: Theme) -> Group:
    """The moon is drawn smaller, which leaves its stone black."""
    emblem, share = (sun, 1.0) if player == "white" else (moon, 0.85)
    return place(emblem(inks(theme)), by=share * radius / EMBLEM)
