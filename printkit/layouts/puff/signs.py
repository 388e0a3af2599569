"""The signs that tell the way round the board."""

from printkit.art.woodcut.palette import INK
from printkit.art.woodcut.pen import stencil
from printkit.layouts.puff.ornaments import PuffInks
from printkit.scene.colour import WHITE
from printkit.scene.fonts import BOLD, HEAVY
from printkit.scene.nodes import Group, Outline, group
from printkit.scene.shapes import polygon
from printkit.scene.text import Style, centred


def light_number(number: int, way: int, ink: PuffInks) -> Group:
    """On a signpost about the origin, which points right if `way` is 1 and left if it is -1."""
    figure = centred(str(number), -0.6 * way, 0, Style(HEAVY, 6.6, INK))
    return group([stencil(_signpost(10.6, 6.8, way), ink.paper, 0.36), figure])


def dark_number(number: int, way: int) -> Group:
    """Black's own count in Konträres Puff."""
    figure = centred(str(number), -0.35 * way, 0, Style(BOLD, 3.7, WHITE))
    return group([stencil(_signpost(6, 4.2, way), INK, 0.2), figure])


def _signpost(width: float, height: float, way: int) -> Outline:
    x, y, shoulder = way * width / 2, height / 2, way * (width / 2 - height * 0.3)
    return polygon([(-x, -y), (shoulder, -y), (x, 0), (shoulder, y), (-x, y)])
