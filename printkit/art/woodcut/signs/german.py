"""The signs of German packs. Light falls from the left, and a second stencil darkens the right half."""

from printkit.art.woodcut.palette import BLUE, BROWN, GREEN, INK, PAPER, RED, YELLOW
from printkit.art.woodcut.signs.block import Woodblock, both
from printkit.scene.colour import mix
from printkit.scene.shapes import circle, ellipse, joined

_RIGHT_HALF = "M0-11H11V11H0Z"


def acorn(block: Woodblock) -> None:
    block.shape("M-.8 6.5Q-.6 8.5-1.5 9.7H1.1Q.6 8.5.9 6.5", BROWN, 0.6)
    nut = "M-5 1C-6-4-4-7.9-.9-8.7L0-9.9L.9-8.7C4-7.9 6-4 5 1Z"
    block.wash(nut, YELLOW)
    block.wash("M0-10C2.2-7 2.6-3 1.6 2H8V-10Z", mix(YELLOW, RED, 0.62), within=nut)
    block.shade("M3.3-7C5-5 5.5-2.5 5.1 0", 172, 2.3)
    block.detail("M-1.2-7.4Q-3.8-4.8-3.5-.9M-.7-6Q-2-3.8-1.8-.7", 0.3)
    block.shape(nut, None)
    cup = "M-6.5 1.5C-6.5 5.6-3.5 7.5 0 7.5S6.5 5.6 6.5 1.5Z"
    block.wash(cup, GREEN)
    block.hatch(cup, 42, 1.45)
    block.hatch(cup, -42, 1.45)
    block.shape(cup, None)
    block.shape(
        "M-6.2-.5Q0 .7 6.2-.5C7.5-.4 7.6 1.6 6.4 1.9Q0 3.3-6.4 1.9C-7.6 1.6-7.5-.4-6.2-.5Z",
        mix(GREEN, YELLOW, 0.4),
        0.7,
    )


def leaf(block: Woodblock) -> None:
    blade = "M0-9.9C1.3-6.3 8.6-3.8 8.6 2C8.6 6.9 2.7 8 0 4.6C-2.7 8-8.6 6.9-8.6 2C-8.6-3.8-1.3-6.3 0-9.9Z"
    block.shape("M-.5 4Q-.4 7.8-1.7 9.7H.9Q.5 7.5.5 4", GREEN, 0.6)
    block.wash(blade, mix(GREEN, YELLOW, 0.42))
    block.wash(_RIGHT_HALF, GREEN, within=blade)
    block.shade("M5.2-3.9C7.4-2 8.7 0 8.5 2.6Q8.2 5.2 5.7 6.1", 160, 1.5, 0.85)
    block.line("M0 6V-7.8", 0.75)
    block.line(both("M0 3.8Q3.5 4.2 6.4 2.2M0 1.4Q3.5 1.2 5.7-1.3M0-1.2Q2.5-1.7 3.7-3.7"), 0.45)
    block.detail(both("M0-3.8Q1.2-4.3 1.7-5.5M3 3.7Q4 4.3 4.3 5.2M3.3 3.6Q4.3 2.7 4.4 1.6"))
    block.shape(blade, None)


def heart(block: Woodblock) -> None:
    body = "M0 9.3C-1.8 5.2-9.2 2-9.2-3.8C-9.2-9.7-1.7-10.3 0-4.8C1.7-10.3 9.2-9.7 9.2-3.8C9.2 2 1.8 5.2 0 9.3Z"
    block.wash(body, RED)
    block.wash(_RIGHT_HALF, mix(RED, INK, 0.12), within=body)
    block.shade("M8.3-6.7C10.3-2.7 8.2.6 5.3 3.3Q2.5 5.7 1 7.5", 192, 3.4)
    block.shade("M-2.4-7.6Q-.8-6.6 0-4.8", 160, 1.8, 0.8)
    block.detail("M-4.6-7C-8.4-6.6-8.8-1.6-5 1.8Q-2.4 4-1 6", 0.36)
    block.shape(body, None)


def bell(block: Woodblock) -> None:
    """A hawk bell: a ball with a seam, a slit and a loop."""
    block.shape(circle(0, -7.7, 2), GREEN, 0.7)
    block.shape(circle(0, -7.8, 0.75), PAPER, 0.4)
    ball = circle(0, 1.7, 7.9)
    block.wash(ball, YELLOW)
    block.shade("M3.5-5.3Q6.4-3.7 7.4-1", 168, 2.4, 0.85)
    block.shade("M7.6 3.4Q6.7 7.3 2.8 9", 200, 2.8, 0.85)
    block.detail("M-3.3-4.3Q-5.4-3.2-6.2-1.3M-6.2 3.6Q-5.2 6.8-2.4 8.1M-2.2-3.6Q-3.6-2.4-4-.8", 0.32)
    block.shape(ball, None)
    block.shape("M-2.9-5.6Q0-7.4 2.9-5.6Q2.3-4.1 1.1-4.7Q0-3.2-1.1-4.7Q-2.3-4.1-2.9-5.6Z", GREEN, 0.5)
    block.shape("M-8-.9Q0 1.3 8-.9Q8.9.4 8.3 1.9Q0 4.4-8.3 1.9Q-8.9.4-8-.9Z", RED, 0.65)
    block.wash(joined(circle(x, 1.65 - x * x / 58, 0.5) for x in (-6.3, -4.2, -2.1, 0, 2.1, 4.2, 6.3)), PAPER)
    block.wash(ellipse(0, 5.5, 1.25, 1.15), INK)
    block.wash("M-.4 5.5H.4L.7 9.6H-.7Z", INK)


def shield(block: Woodblock) -> None:
    field = "M-7.8-8.3Q-3.8-6.9 0-9.2Q3.8-6.9 7.8-8.3C8.4 1 7.4 6.2 0 9.7C-7.4 6.2-8.4 1-7.8-8.3Z"
    block.wash(field, BLUE)
    block.wash(_RIGHT_HALF, mix(BLUE, INK, 0.15), within=field)
    chevron = "M-7.5 1.3L0-4.8L7.5 1.3Q7 3.4 6 4.8L0-.3L-6 4.8Q-7 3.4-7.5 1.3Z"
    block.shade("M7.9-7.6Q8.1-3 7.7.3", 180, 2)
    block.shade("M5.5 5.6Q3.7 7.9 1 9.1", 195, 1.8)
    block.shape(chevron, YELLOW, 0.55)
    block.detail("M-6 2.3L0-2.6L6 2.3", 0.3)
    for x, y in ((-4.6, -4.7), (4.6, -4.7), (0, 4.6)):
        block.shape(circle(x, y, 1.35), PAPER, 0.4)
    block.shape(field, None, 0.95)
