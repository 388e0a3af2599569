"""The signs of the Chinese money-suited pack."""

from printkit.geometry import Rect, scale, turn
from printkit.layouts.woodcut.palette import GREEN, INK, PAPER, RED, YELLOW, thinned
from printkit.layouts.woodcut.signs.block import Block, moved
from printkit.layouts.woodcut.signs.brush import myriad_character
from printkit.scene.colour import WHITE, mix
from printkit.scene.nodes import Outline, Path
from printkit.scene.shapes import circle, joined, polar, polyline, rectangle

CLOUD_COLLAR = "M0-4.3C-1-3.7-2.7-4-2.5-5.1C-2.4-5.8-1.6-5.9-1.2-5.6Q-1-6.4 0-6.7Q1-6.4 1.2-5.6C1.6-5.9 2.4-5.8 2.5-5.1C2.7-4 1-3.7 0-4.3Z"
"""One of the four marks around a coin's hole."""
_COPPER = mix(YELLOW, RED, 0.3)


def coin(block: Block) -> None:
    """A cash coin: a raised rim, a square hole, and four marks in relief."""
    block.shape(circle(0, 0, 9.3), _COPPER, 0.9)
    if not block.small:
        block.wash(joined(circle(*polar(0, 0, 8.25, 15 * step), 0.33) for step in range(24)), INK)
    block.shape(circle(0, 0, 7.3), YELLOW, 0.5)
    for quarter in range(4):
        block.shape(moved(CLOUD_COLLAR, turn(90 * quarter)), RED, 0.3)
        block.detail(moved("M3.7-3.7L4.8-4.8", turn(90 * quarter)), 0.5)
    block.shape(rectangle(Rect.centred(0, 0, 6.2, 6.2)), INK, 0.5)
    block.wash(rectangle(Rect.centred(-0.15, -0.15, 4.3, 4.3)), WHITE)


def string(block: Block) -> None:
    """Coins threaded on a red cord, from a loop at the top right down to a tassel."""
    slant = turn(38)
    count, radius = (3, 4.3) if block.small else (4, 3.7)
    levels = [(radius - 9) * (2 * step / (count - 1) - 1) for step in range(count)]
    block.shape(moved("M-.7 8.5L-2.1 12.2Q0 13.1 2.1 12.2L.7 8.5", slant), RED, 0.5)
    block.detail(moved("M-.4 10L-1 12.4M0 10V12.6M.4 10L1 12.4", slant), 0.28)
    _cord(block, moved("M0-8.6C-2.8-9.8-1.9-12.4 0-12.3C1.9-12.4 2.8-9.8 0-8.6", slant))
    for y in levels:
        block.shape(moved(circle(0, y, radius), slant), YELLOW, 0.6)
        block.detail(moved(circle(0, y, radius - 0.8), slant), 0.3)
        hole = moved(rectangle(Rect.centred(0, y, 2.2, 2.2)), slant)
        block.shape(hole, INK if block.small else WHITE, 0.55)
    _cord(block, moved(polyline([(0, levels[-1] - 0.5), (0, -9)]) + polyline([(0, levels[0] + 0.7), (0, 9)]), slant))


def _cord(block: Block, run: Outline) -> None:
    block.nodes += [Path(run, stroke=INK, width=1.25), Path(run, stroke=thinned(RED, block.ink_saver), width=0.72)]


def myriad(block: Block) -> None:
    """The character on a tablet. It stays red when ink is saved, because it has no dark line to be read by."""
    if block.small:
        block.nodes.append(Path(myriad_character(), RED, RED, 0.2))
        return
    tablet = "M-7.2-9.4H7.2Q7.2-7.2 9.4-7.2V7.2Q7.2 7.2 7.2 9.4H-7.2Q-7.2 7.2-9.4 7.2V-7.2Q-7.2-7.2-7.2-9.4Z"
    block.shape(tablet, GREEN, 0.7)
    block.shape(moved(tablet, scale(0.88)), mix(PAPER, YELLOW, 0.18), 0.35)
    block.nodes.append(Path(moved(myriad_character(), scale(0.75)), RED, RED, 0.22))
