"""The signs of the Chinese money-suited pack."""

import math

from printkit.geometry import Rect, shift, turn
from printkit.layouts.woodcut.palette import GREEN, INK, PAPER, RED, YELLOW
from printkit.layouts.woodcut.signs.block import Block, moved
from printkit.layouts.woodcut.signs.brush import myriad_character
from printkit.scene.colour import WHITE, mix
from printkit.scene.nodes import Path
from printkit.scene.shapes import circle, ellipse, joined, polar, rectangle

_BRONZE = mix(GREEN, PAPER, 0.25)


def coin(block: Block) -> None:
    """A cash coin: a raised rim, a square hole, and four marks in relief."""
    block.shape(circle(0, 0, 9.3), mix(YELLOW, RED, 0.22), 0.9)
    if not block.small:
        block.wash(joined(circle(*polar(0, 0, 8.25, 15 * step), 0.33) for step in range(24)), INK)
    block.shape(circle(0, 0, 7.3), YELLOW, 0.5)
    for quarter in range(4):
        cloud = "M0-4.3C-1-3.7-2.7-4-2.5-5.1C-2.4-5.8-1.6-5.9-1.2-5.6Q-1-6.4 0-6.7Q1-6.4 1.2-5.6C1.6-5.9 2.4-5.8 2.5-5.1C2.7-4 1-3.7 0-4.3Z"
        block.shape(moved(cloud, turn(90 * quarter)), RED, 0.3)
        block.detail(moved("M3.7-3.7L4.8-4.8", turn(90 * quarter)), 0.5)
    block.shape(rectangle(Rect.centred(0, 0, 6.2, 6.2)), INK, 0.5)
    block.wash(rectangle(Rect.centred(-0.15, -0.15, 4.3, 4.3)), WHITE)


def string(block: Block) -> None:
    """Coins threaded on a red cord, with a loop above and a tassel below."""
    lean = turn(22)
    block.shape(moved("M-.7 5L-2.5 10.2Q0 11 2.5 10.2L.7 5", lean), RED, 0.5)
    block.detail(moved("M-.4 8L-1.2 10.3M0 8V10.5M.4 8L1.2 10.3", lean), 0.3)
    count = 5 if block.small else 8
    for step in range(count):
        share = step / (count - 1)
        way = lean @ shift(-0.9 * math.sin(math.pi * share), 4.4 - 8.6 * share) @ turn(22 * share - 11)
        block.shape(moved(ellipse(0, 0, 5.3, 2.5), way), YELLOW if (count - step) % 2 else _BRONZE, 0.55)
    block.detail(moved(ellipse(0, 0, 4.1, 1.75), way), 0.28)
    block.wash(moved("M-1.3-.8H1.3L1.7.9H-1.7Z", way), INK)
    loop = moved("M0 .2V-2.6C-3.6-4.2-1.8-6.3 0-6.1C1.8-6.3 3.6-4.2 0-2.6", way)
    block.nodes += [Path(loop, stroke=INK, width=1.45), Path(loop, stroke=RED, width=0.85)]


def myriad(block: Block) -> None:
    """The character stays red when ink is saved, because it has no dark line to be read by."""
    block.nodes.append(Path(myriad_character(), RED, RED, 0.2))
