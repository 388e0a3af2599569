"""The title card: a banderole across a wreath, under the three crowns of Cologne."""

from printkit.art.woodcut.figures.crowns import LILY_CROWN
from printkit.art.woodcut.figures.marks import (
    area,
    band,
    cuts,
    disc,
    layers,
    paired,
    part,
    put,
    shade,
    small,
    stock,
)
from printkit.art.woodcut.figures.settings import TURF
from printkit.art.woodcut.palette import BLUE, GREEN, PAPER, RED, YELLOW
from printkit.geometry import Rect, Size

SIZE = Size(64, 64)
TEXT_BOX = Rect(12.5, 26, 39, 15)

_LEAF = "M0 0Q2.6 -2.1 6.6 0Q2.6 2.1 0 0Z"
_MIDRIB = cuts("M.4 0H5.4", 0.2)
_DARK_LEAF = layers(area(GREEN, _LEAF, 0.34), _MIDRIB, shade("M1.4 0H5.2", 40, 1.1, 0.6))
_LEAVES = part(
    outer=put(_DARK_LEAF, 0, 0.3, 24),
    inner=put(_DARK_LEAF, 0, -0.3, -38),
    middle=put(layers(area(TURF, _LEAF, 0.34), _MIDRIB), -0.6, 0, -6),
    berries=layers(disc(YELLOW, 1.2, 2.6, 0.62), disc(YELLOW, 0.4, -2.4, 0.55)),
)
_SPRIG = stock(put(_LEAVES, 0, 27))
_BOUGH = layers(*(put(_SPRIG, 0, 0, -degrees) for degrees in range(163, 0, -10)))
_BOW = part(
    tail=area(BLUE, "M0 27R2.6 23.6 6 22.6 9.6 20.2L8.8 22.2 10.4 23R6.6 24.4 3.4 25.2 0 28Z", 0.34),
    loop=area(BLUE, "M0 27.6R2.6 25.8 5.2 26.2 5.2 29 2.6 29.4 0 27.6Z", 0.38),
    creases=cuts("M1 27.4L3.6 26.8M1 27.8L3.6 28.4"),
)
_SCROLL_END = part(
    tail=area(RED, "M19 -3H26Q28.6 -3.2 31 -4.6Q30 0 26.6 3.6Q28.8 7 29 11Q24 14.6 17 14Z"),
    shadow=shade("M22.4 -2.6V11", 0, 2.8),
    fold=area(YELLOW, "M22.4 10.8Q21 13.6 17 14L17.4 9Z", 0.38),
)
_BANDEROLE = part(
    ends=paired(_SCROLL_END),
    sheet=area(PAPER, "M-22.4 -6.4Q0 -10 22.4 -6.4Q21.6 2 22.4 11.2Q0 9.4 -22.4 11.2Q-21.6 2 -22.4 -6.4Z", 0.56),
    curl=paired(shade("M22 -5.6Q21.4 2 22 10.6", 180, 1.7)),
)
_FLOURISH = part(
    tendril=cuts("M0 17R3 14.4 7.6 13.6 11 15.2 10.6 18 8.2 18 8.6 16.2M2 17.6R4.2 17.4 5.4 19 4 20", 0.4),
    bud=small(RED, "M0 12.6Q2 15.6 0 17Q1.6 18.6 0 21", 0.3),
)

_EMBLEM = part(
    wreath=paired(_BOUGH),
    bow=layers(paired(_BOW), band(BLUE, "M0 26.8V28.4", 1.4)),
    crowns=layers(put(LILY_CROWN, 0.3, -13.2, 3, 0.86), paired(put(LILY_CROWN, 11.2, -7.6, 10, 0.72))),
    flourish=paired(_FLOURISH),
    banderole=_BANDEROLE,
)
TITLE = put(_EMBLEM, 32, 32)
