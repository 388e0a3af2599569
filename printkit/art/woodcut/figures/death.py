"""Death with scythe and hourglass, striding over a fallen crown. It fills a circle."""

import math

from printkit.art.woodcut.figures.crowns import RAY_CROWN
from printkit.art.woodcut.figures.marks import (
    Dyes,
    Mark,
    area,
    band,
    cuts,
    folds,
    hatch,
    layers,
    paired,
    part,
    put,
    row,
    shade,
    small,
    thread,
    wash,
)
from printkit.art.woodcut.figures.settings import TUFT, TURF
from printkit.art.woodcut.palette import BLUE, BROWN, GREY, INK, PAPER, YELLOW
from printkit.art.woodcut.pen import outline
from printkit.geometry import Size, scale, shift, turn
from printkit.scene.colour import mix
from printkit.scene.nodes import Node
from printkit.scene.shapes import transformed

SIZE = Size(64, 64)


def _bone(x: float, y: float, end_x: float, end_y: float, girth: float = 1) -> Mark:
    """A long bone between two joints, with a pair of knuckles at each end."""

    def draw(dyes: Dyes) -> Node:
        length = math.hypot(end_x - x, end_y - y)
        shape = outline(
            f"""M0 0C-.7 -1.5 1 -1.5 1.4 -.75Q{length / 2} -.25 {length - 1.4} -.75c.4 -.75 2.1 -.75 1.4 .75
            c.7 1.5 -1 1.5 -1.4 .75Q{length / 2} .25 1.4 .75C1 1.5 -.7 1.5 0 0Z"""
        )
        matrix = shift(x, y) @ turn(math.degrees(math.atan2(end_y - y, end_x - x))) @ scale(1, girth)
        return area(PAPER, transformed(shape, matrix), 0.36)(dyes)

    return draw


_SKULL = part(
    gape=wash(INK, "M-2 2H3.2V5H-1Z"),
    jaw=area(PAPER, "M-3 1.6R-2.7 4.2 -.6 6.1 1.8 6.7 3.2 6 3.2 4.6L-.6 4.7 -1.8 2Z", 0.36),
    cranium=area(
        PAPER, "M-3.2 2.2R-4.8 -.8 -3.6 -4.4 .2 -5.6 3.6 -4.2 4.5 -1.2 4.2 .5 4.5 1.7 3.4 2.5L3.3 4 -.6 4.1 -1 2.6Z"
    ),
    sockets=wash(INK, "M-2.2 -.5R-1 -1.5 .6 -.7 .2 .8 -1.5 1 -2.2 -.5ZM2 -.6R3 -1.4 3.8 -.5 3.4 .8 2.4 .6 2 -.6Z"),
    nose=wash(INK, "M1.4 .6L2.2 2.4 1.4 2.1 .6 2.4Z"),
    teeth=thread("M.2 3.1V5.5M1 3.1V5.6M1.8 3.1V5.6M2.6 3.1V5.5", 0.18),
    seams=cuts("M-.6 -5.5l-.5 .9 .6 .6 -.7 .8M-2.6 -1.4Q-1 -2.6 .6 -1.5M-3 1Q-2.2 2 -1 1.9", 0.2),
    shadow=shade("M-3.9 1R-4.6 -1.6 -2.8 -4.9", 15, 1.4, 0.5),
)
_VERTEBRA = small(PAPER, "M-1 -.5H1Q1.4 0 1 .5H-1Q-1.4 0 -1 -.5Z", 0.26)
_CHEST = paired(
    hollow=wash(INK, "M-.1 0H3.6Q6 4 4.8 9.4L-.1 7Z"),
    ribs=band(
        PAPER,
        "M0 1.4Q3 2.4 4.2 1.2M0 3Q3.4 4.4 4.9 3M0 4.6Q3.4 6.4 5.2 4.9M0 6Q3 8.4 5.1 6.9M.4 7Q2.6 10.4 4.6 8.9",
        0.66,
    ),
    collarbone=band(PAPER, "M.4 .1Q3 -.9 5.8 -.3", 0.7),
)
_PELVIS = paired(
    wing=area(PAPER, "M-.1 .8R1.6 .2 3.2 -1.2 4.8 -.2 4.2 2.2 3.2 3.4 2.4 5.2 -.1 4.4", 0.4),
    holes=wash(INK, "M-.1 1.9Q2 1 1.8 2.4Q1 3.4 -.1 3.4ZM1.5 3.9Q2.6 3.1 2.4 4.2Q1.9 4.8 1.5 3.9Z"),
    shadow=shade("M3 -.8L4.3 .4", 130, 1.3, 0.45),
)
_FOOT = part(
    toes=band(PAPER, "M1 .4L3.4 1 5 1.2M1 .8L3 1.7 4.6 2.1M.6 1.2L2.4 2.3 3.6 2.8", 0.36),
    heel=small(PAPER, "M-1.2 1.6Q-1.2 -.4 .4 -.4Q2 .2 1.4 1.4Q0 2.4 -1.2 1.6Z", 0.3),
)
_GRIP = band(PAPER, "M1.4 -.4L-1 -1.2M1.4 0L-1.2 -.3M1.4 .3L-1.1 .6M1.4 .6L-.8 1.5", 0.4)
_SKELETON = part(
    far_leg=layers(_bone(34, 41, 39.4, 48, 1.1), _bone(39.5, 48.2, 38.6, 56.6), put(_FOOT, 38.6, 56.6, -8)),
    near_leg=layers(_bone(28.4, 41, 27, 49.6, 1.1), _bone(26.9, 49.8, 21.6, 55.6), put(_FOOT, 21.2, 55.8, 14)),
    spine=row(_VERTEBRA, "M31 19R31.6 26 30.8 33 31.2 38.4", 1.1),
    pelvis=put(_PELVIS, 31.2, 37.2, -4),
    chest=put(layers(_CHEST, area(PAPER, "M-.9 -.4H.9L.6 6 0 7.6 -.6 6Z", 0.3)), 31.6, 24, 4),
    far_arm=layers(_bone(37.4, 24.4, 42.4, 31.2, 0.85), _bone(42.6, 31.4, 49, 28.6, 0.8)),
    near_arm=layers(_bone(25.8, 23.8, 22.6, 31.6, 0.85), _bone(22.4, 31.8, 16.6, 30, 0.8)),
    skull=put(_SKULL, 31.4, 15.2, 7),
)
_SHROUD = part(
    cloth=area(
        BLUE,
        """M31.6 7.8R26.6 9.2 24.4 14 24.8 20.6R22.4 25 21.2 33 18.4 42 11.6 49.6
        L15.6 49 16 51.6 20.4 50.4 23 52.4 H38L43 50.4 46.4 51.6 47 48.2 51.6 47.6 50.6 44.6 56.6 41
        R49.4 40 44.2 35 41.4 26.6 37.8 21R38 15 36.2 10 31.6 7.8Z""",
    ),
    inside=area(
        mix(BLUE, INK, 0.45),
        """M31.8 9.6R27.4 11 26 16 27.6 21.8R25.2 27 24.6 36 22.6 45 20.4 50.4
        L23 52.4 26.6 50.6 30 52.6 33.4 50.4 38 52.4 43 50.4R41.4 42 39.6 33 38.4 26 35.8 21.8
        R36.8 16 35.4 11.4 31.8 9.6Z""",
        gloom=hatch("M20 8H44V54H20Z", -55, 0.62),
    ),
    creases=folds(
        """M22.8 35R20.4 43 15.6 49M41.4 34R43.6 42 47 48.2M43.6 37Q46 42.6 50.6 44.6M41.8 41L44.6 49.4
        M24.8 20.6L27.4 22M37.8 21L36 22M27.6 9.8Q25 13 25.4 18"""
    ),
    shadow=shade("M21.6 39.6L16.6 47.8M42.4 38.4L46.4 47.4M45.4 40.4L49.8 44.2", -15, 1.5),
)
_DEAD_TREE = part(
    trunk=area(
        BROWN,
        """M9.4 53R8.8 46 7 40 4.4 36.6 2 35.4L5 35.6 6.8 37.4R6.4 32 4.6 28 4.4 23.4L5.8 27.4 7 29.4R7.6 24.6 10 19.4
        R8.8 25 8.2 32 8.8 36.4L10.6 34 11.4 30.6 11.5 34.6 9.4 38.8R11 45 13.2 54Z""",
        0.38,
    ),
    bark=shade("M9.4 52R8.8 46 7.2 40.4", -10, 1.4),
)
_SCYTHE = part(
    blade=area(GREY, "M16.4 7.2R24 2.8 34 1.6 44 4.4 52 11.4R43 6.8 34 5.4 25 6.8 17 11.2Z"),
    rib=cuts("M17 8.3R24.4 3.9 34 2.6 44 5.1"),
    edge=shade("M19 9.8R25 6.8 34 5.4 43 6.8", -70, 1.5),
    snath=band(BROWN, "M16.8 7.4R15.2 19 14.8 31 16.2 44 16.6 55.6M15.8 41.6L12.6 41", 0.8),
    ring=band(YELLOW, "M15.8 9.4L17.2 9.7", 0.8),
    hand=put(_GRIP, 14.9, 29.6),
)
_HOURGLASS = part(
    glass=area(PAPER, "M-2 -9Q-2.2 -6 -.3 -4.8Q-2.2 -3.6 -2 -.6H2Q2.2 -3.6 .3 -4.8Q2.2 -6 2 -9Z", 0.3),
    sand=small(YELLOW, "M-1.4 -6.6H1.4L0 -5V-2.8L1.9 -.8H-1.9L0 -2.8V-5Z", 0.14),
    frame=band(BROWN, "M-2.8 -9V-.4M2.8 -9V-.4", 0.3),
    ends=band(YELLOW, "M-3.2 -9.3H3.2M-3.2 -.4H3.2", 0.6),
    hand=band(PAPER, "M-2 1.8L.6 1.5 2.8 .6M-2 1.8L-.2 .9 1 .5M-2 1.8L-2.2 .5", 0.42),
)
_GROUND = part(
    mound=area(TURF, "M8 51.6R18 49.4 30 48.6 44 48.6 56.2 51.4R44.6 60.4 32 62.9 19 60.2 8 51.6Z"),
    shadow=shade("M14 57R22 61.2 32 62.7 42 61.2 50 57", -60, 1.6, 0.8),
    tufts=layers(put(TUFT, 13.4, 55.2, -10, 0.8), put(TUFT, 45.6, 55.4)),
    crown=put(RAY_CROWN, 30, 61.6, 18, 0.58),
)

DEATH = layers(_DEAD_TREE, _GROUND, _SHROUD, _SKELETON, _SCYTHE, put(_HOURGLASS, 51.2, 26.8))
