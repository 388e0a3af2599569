"""Beasts and flowers, the suits of the round pack."""

from printkit.art.woodcut.palette import BLUE, BROWN, GREEN, GREY, INK, PAPER, RED, ROSE, YELLOW
from printkit.art.woodcut.signs.block import Woodblock, both, mirrored, moved
from printkit.geometry import scale, shift, turn
from printkit.scene.colour import mix
from printkit.scene.shapes import circle, joined, polar

_FUR = mix(BROWN, YELLOW, 0.3)
_PINK = "#ec8f9a"


def rose(block: Woodblock) -> None:
    """The five-petalled rose of heraldry, barbed and seeded."""
    fifths = [turn(72 * step) @ scale(0.95) for step in range(5)]
    petal = "M0 0L-3.7-4.6C-6.6-7-3.9-10.6 0-8.8C3.9-10.6 6.6-7 3.7-4.6Z"
    for fifth in fifths:
        block.shape(moved("M-2.6 6Q-2.4 9 0 10.6Q2.4 9 2.6 6", fifth), GREEN, 0.55)
    for fifth in fifths:
        block.shape(moved(petal, fifth), _PINK, 0.7)
        block.shape(moved("M-4-7.9Q-2.6-10 0-8.8Q2.6-10 4-7.9Q2-8.2 0-7.3Q-2-8.2-4-7.9Z", fifth), PAPER, 0.4)
        block.detail(moved("M0-4.5V-6.7M-1.1-4.5L-1.6-6.6M1.1-4.5L1.6-6.6", fifth), 0.3)
    for fifth in fifths:
        block.shape(moved("M0 0L-2.1 2.7C-3.8 4.3-2.2 6.4 0 5.4C2.2 6.4 3.8 4.3 2.1 2.7Z", fifth), RED, 0.55)
    block.shape(circle(0, 0, 2.4), YELLOW, 0.55)
    if not block.small:
        block.wash(circle(0, 0, 0.33) + joined(circle(*polar(0, 0, 1.3, 60 * step), 0.3) for step in range(6)), INK)


def hare(block: Woodblock) -> None:
    block.shape("M-4.9-3.6C-5.8-6-5-9-3.4-10C-2.4-8-2.7-5.5-3.6-3.4", BROWN, 0.6)
    block.shape("M7.4 4.6C9.2 3 10.8 5.3 9.5 7C8.9 7.9 7.7 7.9 7 7.3", PAPER, 0.55)
    block.shape("M-4.7 4L-5.7 8.1C-7.4 8-7.9 9.2-7 9.3H-4.2L-2.5 5", BROWN, 0.55)
    body = (
        "M-3.5-3.7C-5.6-4.7-7.6-3.3-9.3-.9C-9.9.3-8.8 1.3-7.4 1.3Q-6.4 1.3-5.8 1.1"
        "C-6 3-5 4.7-3.7 5.7L-3.6 8.3C-5.4 8.3-5.6 9.5-4.7 9.5H-2.2L-1.2 6.8"
        "Q.5 7.7 2 7.8L5.5 9.4C8.3 8.8 8.7 5.6 7.9 3C6.8-.6 2.5-2.1-1.8-.9Q-2.2-2.7-3.5-3.7Z"
    )
    block.wash(body, _FUR)
    block.wash("M-9 .7Q-6.5 .2-5 .6Q-4.4 3.5-2.8 5.6L-4 7L-9 3Z", PAPER, within=body)
    block.shade("M-1-1C3-1.8 6.6-.4 7.9 3", 118, 1.9, 0.85)
    block.shape(body, None, 0.7)
    block.shape("M4.3 2.6C.8 2.2-.4 6 2.3 8.1C-.6 7.9-1.6 9.5-.3 9.6H5.3", _FUR, 0.6)
    block.shape("M-4.1-3.3C-3.6-6.3-1-9 1.7-9.4C1.6-6.6-.3-4-2.8-2.7", _FUR, 0.6)
    block.wash("M-3.1-3.8Q-2-6.8.6-8.3Q-.3-5.5-3.1-3.8Z", ROSE)
    block.wash(circle(-6.1, -1.8, 0.7) + circle(-9.2, -0.5, 0.45), INK)
    block.detail("M-9.1.5Q-8.3.7-7.7.2M-5.8 1.1Q-4.3.9-3.7-.2M-2 3Q-1.2 5-1.3 6.8")
    block.detail("M3 4.4l.9 1M4.4 4.2l.8 1.1M3.6 6.2l.9.9M5.2 6l.6 1.1M-3 1.3l.3 1.1M-1.6 1l.4 1.1")


def parrot(block: Woodblock) -> None:
    block.shape("M1.5 3.5Q5 8 9.6 9.8Q7.5 5.5 4 1.5", RED, 0.55)
    block.shape("M.2 3.5Q2.4 8 5.9 10Q5.2 6 3 2", BLUE, 0.55)
    block.shape("M-8.6 5.3Q-4 4.3.8 5.2V6.5Q-4 5.7-8.3 6.8Z", BROWN, 0.55)
    body = "M-6.3-7.6C-5.3-10.4-.8-10.5.2-7.1Q.5-5.7 1.3-4.7C3.4-2.2 4.2 1 3.7 4C-1.5 5.4-6.4 1.6-5.6-3.7Z"
    block.wash(body, GREEN)
    block.wash("M-7-4H-3Q-3 2 2 5H-7Z", mix(GREEN, YELLOW, 0.6), within=body)
    block.wash("M-6-4.2Q-2.5-3.9.4-6.6L1.2-5.2Q-2-2.4-6-2.8Z", RED, within=body)
    block.shape(body, None, 0.7)
    block.shape("M-.6-3.6C-3.6-2-2 2.8 6.3 5C5.5.8 3.6-3.8-.6-3.6Z", mix(GREEN, INK, 0.1), 0.6)
    block.shape("M-.6-3.6C-2.3-2.7-2.3-1-1.5.3Q-.2.7 0-.5Q1.4.1 1.5-1.2Q2.7-.7 3-1.9Q1.6-3.7-.6-3.6Z", YELLOW, 0.42)
    block.detail("M0 .5Q1.7 2.9 4.4 4M1.4 0Q2.9 2.4 5.2 3.8M2.7-.7Q3.8 1.2 5 2.4M4.5 5.5L8 8.7")
    block.detail("M-4.8-1.8q.5.9 1.2.3M-4.3 0q.6.9 1.3.2M-3 1.7q.7.8 1.3.1", 0.3)
    block.shape("M-5.5-6C-7-5.8-7.2-4.2-5.5-3.9Q-4.8-5-5.5-6Z", INK, 0.4)
    block.shape("M-5.9-8.2C-8.8-8.4-9.6-5.3-7.9-3.3Q-7.7-5.4-5.2-5.5Q-4.9-7.2-5.9-8.2Z", RED, 0.55)
    block.shape(circle(-3.3, -7.2, 1.1), PAPER, 0.3)
    block.wash(circle(-3.4, -7.2, 0.55), INK)
    block.line("M-2.6 3.3L-3.3 5Q-4.2 5.3-4 6.3M-3.3 5V6.3M-.9 4L-1.4 5.1Q-2.2 5.4-2 6.3M-1.4 5.1L-1.1 6.4", 0.6)


def carnation(block: Woodblock) -> None:
    """From the side: a fan of pinked petals in a long calyx."""
    for side in (moved, mirrored):
        block.shape(side("M0 9.4C1.5 6 4.5 4.8 7.6 6.2Q3.8 6.3 0 9.4Z"), GREEN, 0.5)
    block.shape("M-.5 6V9.9H.5V6", GREEN, 0.5)
    petal = (
        "M0 0Q-.8-5-3.1-9.5L-2.2-9.1L-2.1-10.7L-1.1-9.7L-.7-11.3L0-10L.7-11.3L1.1-9.7L2.1-10.7L2.2-9.1"
        "L3.1-9.5Q.8-5 0 0Z"
    )
    rows = (((-54, 54, -27, 27, 0), 1, RED), ((-66, 66, -36, 36, 0), 0.68, mix(RED, _PINK, 0.55)))
    for angles, reach, colour in rows:
        for angle in angles:
            way = shift(0, 1.4) @ turn(angle) @ scale(reach**0.5, reach * (1 - abs(angle) / 1500))
            block.shape(moved(petal, way), colour, 0.45)
            block.detail(moved("M0-4V-9M-.5-5.5L-1.3-8.8M.5-5.5L1.3-8.8", way), 0.24)
    calyx = "M-2.8-1.2L-1.1.3L0-1.7L1.1.3L2.8-1.2C1.7 1.5 2.7 5.6 0 6.8C-2.7 5.6-1.7 1.5-2.8-1.2Z"
    block.shape(calyx, GREEN, 0.6)
    block.detail(both("M.7 1V4.3"), 0.3)
    block.shape("M-2.2 4.3Q-.8 4.5 0 5.6Q.8 4.5 2.2 4.3Q1.9 6.7 0 7.1Q-1.9 6.7-2.2 4.3Z", mix(GREEN, YELLOW, 0.5), 0.45)


def columbine(block: Woodblock) -> None:
    """It nods on its stalk, with its hooked spurs to the sky."""
    deep, pale = mix(BLUE, "#4b3f9a", 0.55), mix(BLUE, GREY, 0.35)
    block.shape("M-.5-2V-9.8H.5V-2", GREEN, 0.45)
    block.line("M0 5V9.2M-.5 5L-1.5 8.8M.5 5L1.5 8.8M-1 5L-2.9 8.1M1 5L2.9 8.1", 0.36)
    for x, y in ((0, 9.2), (-1.5, 8.8), (1.5, 8.8), (-2.9, 8.1), (2.9, 8.1)):
        block.shape(circle(x, y, 0.65), YELLOW, 0.3)
    for side in (moved, mirrored):
        block.shape(
            side("M1.3-1C3.8-3 6.4-4.3 6.3-6.3C6.2-7.3 5.3-7.2 5.3-6.4C3.8-7 4.8-9 6.6-8.4C9.3-7.3 7.6-3 4.6 1"),
            deep,
            0.55,
        )
        block.shape(
            side("M.2-1.5C1-4 2.9-6 2.8-7.8C2.7-8.5 2.1-8.4 2-7.9C.7-8.7 1.9-10.3 3.3-9.7C5.5-8.6 4-4.5 3.2-1"),
            deep,
            0.55,
        )
        block.shape(side("M1 0L4 0Q4.6 3 6 5.2C5 7 2.4 7 1.3 5.8"), pale, 0.55)
        block.detail(side("M3.2 3L4.1 5.6M2.4 3.5L2.9 5.8"), 0.28)
    block.shape("M-1.7 0Q-1.8 3.5-2.6 5.9C-1.5 7.5 1.5 7.5 2.6 5.9Q1.8 3.5 1.7 0", pale, 0.55)
    for side in (moved, mirrored):
        block.shape(side("M.6-2.3C5-3.6 8.4-.6 9.8 3.2C5.4 3.4 1.8 1.8.6-2.3Z"), deep, 0.6)
        block.detail(side("M2-1.4Q5.5-.4 8.3 2.3"), 0.4, PAPER)
    block.shape("M0-3.2C3-1.4 2.6 2 0 4.7C-2.6 2-3-1.4 0-3.2Z", deep, 0.6)
    block.detail("M0-1.8V3", 0.4, PAPER)
