"""Crowns, in a head's coordinates. All are gold, tall and pointed, so that they are seen at a glance."""

from printkit.art.woodcut.figures.marks import (
    Mark,
    area,
    band,
    beads,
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
from printkit.art.woodcut.palette import BLUE, PAPER, RED, YELLOW

_CIRCLET = part(
    hoop=area(YELLOW, "M-4.6 -2.5Q0 -3.3 4.6 -2.5L4.8 -4.3Q0 -5.1 -4.8 -4.3Z", 0.38),
    rubies=small(
        RED, "M0 -4.45l.8 .65 -.8 .65 -.8 -.65ZM-3.4 -4.2l.6 .65 -.6 .6 -.6 -.6ZM3.4 -4.2l.6 .65 -.6 .6 -.6 -.6Z"
    ),
    pearls=paired(disc(PAPER, 1.8, -3.75, 0.36)),
)
_FLEURON = small(
    YELLOW, "M-.4 .6L-.4 0C-1.9 .7 -2 -1.6 -.55 -1Q-1 -1.9 0 -2.8Q1 -1.9 .55 -1C2 -1.6 1.9 .7 .4 0L.4 .6", 0.28
)
_CROSS = small(YELLOW, "M-.6 .4L-.3 -.7 -1.2 -.4V-1.6L-.3 -1.3 -.6 -2.2H.6L.3 -1.3 1.2 -1.6V-.4L.3 -.7 .6 .4", 0.26)
_CUSPS = area(
    YELLOW,
    "M-4.7 -4L-5.7 -7.2 -5 -7.4Q-4 -4.8 -2.6 -6.8Q-.8 -4.8 -.4 -7.8H.4Q.8 -4.8 2.6 -6.8Q4 -4.8 5 -7.4L5.7 -7.2 4.7 -4Z",
    0.36,
)


def _worn(*marks: Mark, **named: Mark) -> Mark:
    return stock(put(layers(*marks or [part(**named)], _CIRCLET), -0.3, 0, -3))


LILY_CROWN = _worn(
    _CUSPS, put(_FLEURON, 0, -8), paired(put(_FLEURON, 5.4, -7.5, 18, 0.9)), paired(disc(PAPER, 2.6, -7.2, 0.5))
)
RAY_CROWN = _worn(
    rays=area(YELLOW, "M-4.7 -4L-6.2 -9 -3.6 -6 -3.1 -9.7 -1.3 -6.2 0 -10.1 1.3 -6.2 3.1 -9.7 3.6 -6 6.2 -9 4.7 -4Z"),
    ribs=cuts("M0 -8V-5M-2.8 -7.8L-2.3 -5M2.8 -7.8L2.3 -5", 0.18),
    pearls=layers(
        disc(PAPER, 0, -10.2, 0.55), paired(layers(disc(PAPER, 3.1, -9.8, 0.55), disc(PAPER, 6.2, -9.1, 0.55)))
    ),
)
ARCHED_CROWN = _worn(
    cap=area(RED, "M-4.2 -4R-4 -7.4 0 -9.2 4 -7.4 4.2 -4Z"),
    cross=put(_CROSS, 0, -10),
    arch=band(YELLOW, "M-4.4 -5R-3.8 -8.2 0 -9.4 3.8 -8.2 4.4 -5M0 -9.4V-6", 0.7),
    points=area(
        YELLOW,
        "M-4.7 -4L-6.2 -8 -3.6 -5.6 -2.5 -7.4 -1.3 -5.6 0 -8 1.3 -5.6 2.5 -7.4 3.6 -5.6 6.2 -8 4.7 -4Z",
        0.34,
    ),
    pearls=paired(disc(PAPER, 6.2, -8.2, 0.55)),
)
CAP_CROWN = _worn(
    cap=area(BLUE, "M-4 -4R-3.2 -8 0 -10.8R3.2 -8 4 -4Z"),
    shadow=shade("M3.8 -5R3 -8.2 .6 -10.3", 170, 1.3),
    knop=disc(YELLOW, 0, -11, 0.7),
    cusps=_CUSPS,
    crosses=layers(put(_CROSS, 0, -7.4, 0, 1.1), paired(put(_CROSS, 5.4, -7.5, 18))),
    pearls=beads(PAPER, "M-5.2 -7.1H5.2", 5.2, 0.5),
)
