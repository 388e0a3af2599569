"""The signs of the Chinese money-suited pack."""

from printkit.art.woodcut.palette import GREEN, INK, PAPER, RED, YELLOW, thinned
from printkit.art.woodcut.signs.block import Woodblock, moved
from printkit.art.woodcut.signs.brush import myriad_character
from printkit.geometry import Rect, scale, turn
from printkit.scene.colour import WHITE, mix
from printkit.scene.nodes import Outline, Path
from printkit.scene.shapes import circle, joined, polar, polyline, rectangle

CLOUD_COLLAR = (
    "M0-4.3C-1-3.7-2.7-4-2.5-5.1C-2.4-5.8-1.6-5.9-1.2-5.6Q-1-6.4 0-6.7Q1-6.4 1.2-5.6"
    "C1.6-5.9 2.4-5.8 2.5-5.1C2.7-4 1-3.7 0-4.3Z"
)
"""One of the four marks around a coin's hole."""
STRING_SLANT = 44
STRING_LENGTH = 1.32
"""Along its slant, in sides of its square."""
_COPPER = mix(YELLOW, RED, 0.3)


def coin(block: Woodblock) -> None:
    """A cash coin: a raised rim, a square hole, and four marks in relief."""
    block.shape(circle(0, 0, 9.3), _COPPER, 0.9)
    if not block.small:
        block.wash(joined(circle(*polar(0, 0, 8.25, 15 * step), 0.33) for step in range(24)), INK)
    block.shape(circle(0, 0, 7.3), YELLOW, 0.5)
    for quarter in range(0 if block.small else 4):
        block.shape(moved(CLOUD_COLLAR, turn(90 * quarter)), RED, 0.3)
        block.detail(moved("M3.7-3.7L4.8-4.8", turn(90 * quarter)), 0.5)
    block.shape(rectangle(Rect.centred(0, 0, 6.2, 6.2)), INK, 0.5)
    block.wash(rectangle(Rect.centred(-0.15, -0.15, 4.3, 4.3)), WHITE)


def string(block: Woodblock) -> None:
    """Coins threaded on a red cord, from a loop at the top right down to a tassel."""
    slant = turn(STRING_SLANT)
    radius, levels = (4.1, (5.4, 0, -5.4)) if block.small else (3.5, (6.6, 2.2, -2.2, -6.6))
    block.shape(moved("M-.6 9.6L-1.7 12.8Q0 13.6 1.7 12.8L.6 9.6", slant), RED, 0.5)
    block.detail(moved("M-.3 11L-.8 13M.3 11L.8 13", slant), 0.26)
    _cord(block, moved("M0-9.8C-2.6-10.8-1.7-12.7 0-12.6C1.7-12.7 2.6-10.8 0-9.8", slant))
    for y in levels:
        block.shape(moved(circle(0, y, radius), slant), YELLOW, 0.55)
        block.detail(moved(circle(0, y, radius - 0.7), slant), 0.24)
        block.shape(moved(rectangle(Rect.centred(0, y + 0.3, 2, 2)), slant), INK if block.small else WHITE, 0.5)
    ends = polyline([(0, levels[-1] - 0.4), (0, -9.9)]) + polyline([(0, levels[0] + 1.1), (0, 10)])
    _cord(block, moved(ends, slant))


def _cord(block: Woodblock, run: Outline) -> None:
    block.nodes += [Path(run, stroke=INK, width=1.25), Path(run, stroke=thinned(RED, block.pigment), width=0.72)]


def myriad(block: Woodblock) -> None:
    """The character on a tablet. It stays red when ink is saved, because it has no dark line to be read by."""
    if block.small:
        block.nodes.append(Path(myriad_character(), RED, RED, 0.2))
        return
    tablet = "M-7.2-9.4H7.2Q7.2-7.2 9.4-7.2V7.2Q7.2 7.2 7.2 9.4H-7.2Q-7.2 7.2-9.4 7.2V-7.2Q-7.2-7.2-7.2-9.4Z"
    block.shape(tablet, GREEN, 0.7)
    block.shape(moved(tablet, scale(0.88)), mix(PAPER, YELLOW, 0.18), 0.35)
    block.nodes.append(Path(moved(myriad_character(), scale(0.75)), RED, RED, 0.22))
