"""The three honours of the Chinese money-suited pack."""

from printkit.art.woodcut.figures.marks import (
    Mark,
    area,
    band,
    beads,
    cuts,
    disc,
    folds,
    hatch,
    layers,
    paired,
    part,
    put,
    row,
    shade,
    small,
    stock,
    thread,
    wash,
)
from printkit.art.woodcut.figures.settings import TURF
from printkit.art.woodcut.palette import BLUE, BROWN, FLESH, GREEN, INK, PAPER, RED, ROSE, YELLOW
from printkit.geometry import Size
from printkit.scene.colour import WHITE, mix

SIZE = Size(24, 84)

_WATER = mix(BLUE, PAPER, 0.5)
_WAVE = part(
    crest=small(_WATER, "M-2.6 1.6C-2.6 -2.4 2.6 -2.4 2.6 1.6", 0.28),
    ripples=thread("M-1.7 1.6C-1.7 -1.2 1.7 -1.2 1.7 1.6M-.8 1.6C-.8 0 .8 0 .8 1.6"),
)
_CLOUD = stock(
    cloud=area(
        PAPER,
        """M-4.6 1.2Q-3 1 -2.4 .4C-3.2 -1.4 -1.2 -2 -.6 -1.2C0 -3 2.6 -2.4 2.2 -.8C4.2 -1 4 1.6 2 1.4
        Q-1 2.2 -4.6 1.2Z""",
        0.32,
    ),
    curl=cuts("M2.2 -.8R1.2 .4 0 0 .6 -.8", 0.2),
)


def _whorl(petal: Mark, count: int, by: float, turned: float = 0) -> Mark:
    return layers(*(put(petal, 0, 0, turned + 360 * index / count, by) for index in range(count)))


_SEAL = part(
    stamp=small(RED, "M-5 -5H5V5H-5Z", 0.3),
    border=thread("M-4.3 -4.3H4.3V4.3H-4.3Z", 0.22, PAPER),
    thousand=cuts("M2.2 -3.2Q.4 -2.2 -2.4 -1.9M-3.3 .2Q0 -.1 3.3 -.2M0 -2.3V3.6", 0.95, PAPER),
)
_SAGE = part(
    wings=paired(small(INK, "M3 -5.4R6 -6.6 9.4 -6.8 9.8 -5.2 6.4 -4.8 3 -4.8Z")),
    ears=paired(area(FLESH, "M3.4 -1.2Q5.2 -2 4.8 .6Q4.6 2.8 3.2 2.6Z", 0.3)),
    skin=area(FLESH, "M0 -5R3.4 -3.6 3.8 .4 2.8 4 0 5.4 -2.8 4 -3.8 .4 -3.4 -3.6 0 -5Z", 0.36),
    cap=small(INK, "M-4 -2.2Q0 -4 4 -2.2Q4.4 -5.4 2.9 -6.4Q3.2 -10 0 -10Q-3.2 -10 -2.9 -6.4Q-4.4 -5.4 -4 -2.2Z"),
    seam=cuts("M-2.8 -6.2Q0 -7.2 2.8 -6.2", 0.24, PAPER),
    jade=disc(YELLOW, 0, -4.7, 0.75),
    beard=area(
        PAPER, "M-3.5 2R-3.6 5.6 -2.4 9.6 -.6 13 .4 16.4R1.8 12.6 3 8.6 3.7 5 3.5 2R2 3.8 0 4.2 -2 3.8 -3.5 2Z", 0.36
    ),
    strands=cuts("M-2.6 5R-1.8 9 -.2 12.6M-1.2 5R-.6 9 .4 14M.2 5L.7 11M1.5 5Q1.8 8 1.2 12M2.7 5L2.3 8.8", 0.16),
    lip=small(RED, "M-.9 3.2H.9Q0 4.3 -.9 3.2Z", 0.14),
    features=paired(
        cheek=wash(ROSE, "M1.6 1.4R2.4 .9 3.1 1.4 2.4 2.1 1.6 1.4Z"),
        brow=cuts("M.6 -1.2Q2 -2.3 3.4 -1.2", 0.44),
        eye=cuts("M.7 0Q1.7 -.8 3 -.3M.9 .1Q1.9 .5 2.8 -.1", 0.2),
        pupil=thread("M1.7 -.14v.06", 0.62),
        nose=cuts("M.45 .2Q.4 1.1 .9 1.7Q.6 2.2 0 2.2", 0.19),
        moustache=small(PAPER, "M0 2.5R1.6 2.7 2.7 4.6 2.9 7.6R1.9 4.6 1.1 3.4 0 3Z", 0.2),
    ),
)
_WIDE_SLEEVE = part(
    lining=area(PAPER, "M0 48.6H3.6R4.6 56 6.4 65.4R2 61.6 .4 55Z", 0.36),
    sleeve=area(RED, "M3 32.6R6.8 34.2 9 39 10.6 48 11 57 9.6 63.4 6.4 65.4R3.6 58 2.4 52 2.4 47.6L5.8 45.4 5.6 42"),
    cuff=band(BLUE, "M2.5 47.9R2.5 52 3.7 58 6.3 64.8", 0.9),
    roundels=row(layers(disc(YELLOW, 0, 0, 0.85), disc(RED, 0, 0, 0.3)), "M6.6 35R7.2 42 7.4 50 8.6 60", 6.4),
    creases=folds("M5.2 36.4L5.6 42M5.8 45.4L7.6 45M4.6 48R5.4 55 7.6 62.4M8.4 45Q9.8 50 9.8 56"),
    shadow=shade("M10.5 48R10.9 57 9.5 63", 170, 1.2),
)
_SAGE_ON_TERRACE = part(
    seal=put(_SEAL, 0, 6),
    clouds=paired(put(_CLOUD, 7.4, 14.6, 0, 0.8, mirror=True)),
    terrace=area(
        YELLOW,
        "M-9.6 75H9.6L11.4 81V83H-11.4V81Z",
        front=hatch("M-12 81H12V84H-12Z", 90, 0.8),
        edge=thread("M-12 81H12", 0.3),
    ),
    boots=paired(
        upper=small(INK, "M1.4 75V79H6.4Q7.8 78.6 7.6 77.4Q5 78.2 4.4 75Z"),
        sole=band(PAPER, "M1.4 79.3H6.4", 0.4),
    ),
    robe=area(
        RED,
        "M-3 32.4L-6.4 36 -6.6 58Q-7 68 -9 75.4Q0 77.6 9 75.4Q7 68 6.6 58L6.4 36 3 32.4Z",
        waves=row(_WAVE, "M-10.4 72.8H10.4M-12.5 75H12.5", 4.16),
    ),
    pleats=paired(folds("M3 60L4 70.4")),
    sash=area(YELLOW, "M-1.5 52L-2 67.6 0 69.4 2 67.6 1.5 52Z", 0.36),
    fret=thread("M-.8 57h1.6v1.6h-1.4v1.6h1.4v1.6h-1.6v1.6h1.7v1.6h-1.8v1.6h1.8", 0.2),
    collar=area(BLUE, "M-3.6 32.6Q-4.6 41 0 46.6Q4.6 41 3.6 32.6Z"),
    belt=band(YELLOW, "M-6 46Q0 47 6 46", 1.1),
    sleeves=paired(_WIDE_SLEEVE),
    hands=part(
        clasped=area(FLESH, "M-2 48Q0 46.4 2 48V51Q0 52.2 -2 51Z", 0.3),
        fingers=cuts("M-.6 47.4Q.8 49 .2 51.5M-1.6 48.8H.2M-1.6 49.7H.4M-1.4 50.5H.3", 0.17),
    ),
    head=put(_SAGE, 0, 27.6, 0, 1.06),
)
OLD_THOUSAND = put(_SAGE_ON_TERRACE, 12, 0)

_RUFFLE = "M0 0R-2.8 -3.6 -3.8 -6.8Q-3.6 -9 -1.8 -8.6Q-.6 -10.2 .8 -9Q2.6 -9.8 3 -8Q4.4 -7.2 3.5 -5.4Q2.4 -2.6 0 0Z"
_PEONY_PETAL = stock(
    petal=area(RED, _RUFFLE),
    light=cuts("M-2.9 -7.2Q-2.6 -8.2 -1.6 -7.8Q-.6 -9.1 .7 -8.2Q2 -8.8 2.4 -7.6", 0.4, ROSE),
    veins=cuts("M-.6 -3L-1.7 -6.8M0 -3V-7.2M.6 -3L1.7 -6.8", 0.2),
)
_PEONY = stock(
    petals=layers(_whorl(_PEONY_PETAL, 7, 1.14), _whorl(_PEONY_PETAL, 6, 0.8, 22), _whorl(_PEONY_PETAL, 5, 0.5)),
    heart=disc(YELLOW, 0, 0, 1.6),
    stamens=beads(YELLOW, "M-1.5 0R0 -1.5 1.5 0 0 1.5 -1.5 0", 1, 0.36),
)
_PEONY_LEAF = stock(
    blade=area(GREEN, "M0 0Q1 -3 4.8 -3.2L4 -1.4Q6.4 -1.8 8.6 0Q6.4 1.8 4 1.4L4.8 3.2Q1 3 0 0Z", 0.38),
    veins=cuts("M0 0H7.4M1 0L3.6 -2.2M1 0L3.6 2.2M4 0l1.6 -.7M4 0l1.6 .7", 0.2),
)
_PEONY_BUD = part(
    petals=area(RED, "M0 0R-2.2 -2 0 -5R2.2 -2 0 0Z", 0.38),
    overlap=cuts("M0 -5Q-1 -2.6 .8 -.6"),
    sepals=small(GREEN, "M0 .4Q-2.6 0 -2.8 -2.2L-.8 -1 0 -2 .8 -1 2.8 -2.2Q2.6 0 0 .4Z", 0.28),
)
RED_FLOWER = part(
    stems=band(BROWN, "M12 58R11 48 12.8 36 12 24M11.2 50Q13.6 45 17 43M13 14Q13 9 15.6 6", 0.6),
    leaves=layers(
        put(_PEONY_LEAF, 12.4, 34, 160, 1.1),
        put(_PEONY_LEAF, 12.8, 35, -8),
        put(_PEONY_LEAF, 10.8, 47, 205, 1.05),
        put(_PEONY_LEAF, 11, 52, 172, 0.9),
        put(_PEONY_LEAF, 12.8, 11, 215, 0.95),
    ),
    bud=put(_PEONY_BUD, 15.4, 6.2, 35),
    blossoms=layers(put(_PEONY, 12, 21.6, 0, 0.98), put(_PEONY, 17.2, 44.4, 20, 0.52)),
    stand=area(BROWN, "M5.6 79H18.4Q20 80.6 19 83.2H17.2Q17 81 15 81.2Q12 82.6 9 81.2Q7 81 6.8 83.2H5Q4 80.6 5.6 79Z"),
    vase=area(
        PAPER,
        """M8.2 56.4R9.9 59.4 9 62.6 5.6 66 5.4 71.6 8.4 77.4L8 79H16L15.6 77.4
        R18.6 71.6 18.4 66 15 62.6 14.1 59.4 15.8 56.4Z""",
        collar=band(BLUE, "M8 60.6H16M4 64.2Q12 66.4 20 64.2", 0.9),
        cloud=put(_CLOUD, 12.4, 70.2, 0, 1.1),
        waves=row(_WAVE, "M3.6 75.4H20.4M5.7 77.6H18.3", 4.2),
        shadow=shade("M18 65.4R18.9 69 17.8 73.4", 175, 1.6),
    ),
    lip=band(BLUE, "M8.2 56.4H15.8", 0.6),
)

_LOTUS_PETAL = stock(
    petal=area(WHITE, "M0 0C-4.2 -2.6 -3.4 -8 0 -11.4C3.4 -8 4.2 -2.6 0 0Z"),
    veins=cuts("M0 -10V-6M-.5 -9.6Q-1.5 -8 -1.6 -6M.5 -9.6Q1.5 -8 1.6 -6", 0.14),
)
_LOTUS = part(
    behind=layers(paired(put(_LOTUS_PETAL, 0, 0, 17, 1.12)), put(_LOTUS_PETAL, 0, 0, 0, 1.2)),
    fallen=paired(put(_LOTUS_PETAL, 0, 0, 104, 0.8)),
    sides=layers(paired(put(_LOTUS_PETAL, 0, 0, 70, 0.94)), paired(put(_LOTUS_PETAL, 0, 0, 42, 1.04))),
    pod=area(YELLOW, "M-2.8 -8Q0 -10 2.8 -8L1 -3H-1Z", 0.32),
    seeds=beads(GREEN, "M-2.1 -7.9Q0 -8.7 2.1 -7.9", 1.3, 0.3),
    front=layers(paired(put(_LOTUS_PETAL, 0, 0, 30, 0.76)), put(_LOTUS_PETAL, 0, 0.3, 0, 0.68)),
)
_LOTUS_LEAF = stock(
    blade=area(GREEN, "M-7.4 1R-6.2 -2 -3 -3 0 -4.2 3.6 -3.2 6.6 -1.8 7.4 1.2 5 2.2 3 3.8 0 3 -3 3.8 -5 2.2 -7.4 1Z"),
    veins=cuts(
        """M0 -1Q-3 -2.2 -5.8 -1.2M0 -1Q-4 -.8 -6.2 1M0 -1Q-2.4 .4 -3 3M0 -1V2.4M0 -1Q2.4 .4 3 3M0 -1Q4 -.8 6.2 1.2
        M0 -1Q3 -2.4 5.6 -1.4M0 -1L1.4 -3.4M0 -1L-1.8 -3""",
        0.24,
    ),
    navel=disc(TURF, 0, -1, 0.7),
)
WHITE_FLOWER = part(
    night=disc(BLUE, 12, 19.4, 11.6),
    clouds=layers(put(_CLOUD, 7.6, 3.6), put(_CLOUD, 17.6, 7.4, 0, 0.9, mirror=True)),
    reeds=area(TURF, "M4.4 77Q4.4 68 1 61Q6 67 5.4 77ZM19.4 77Q19.6 70 23 65Q20.8 71 20.4 77Z", 0.28),
    stalks=band(
        TURF, "M12 24R13 38 11.4 56 12 77M18.6 42R17.8 52 14.6 66 14.4 77M8 48R7.6 60 9.4 77M16 62L17 77", 0.65
    ),
    flower=put(_LOTUS, 12, 24.6),
    bud=layers(paired(put(_LOTUS_PETAL, 18.6, 43.4, 13, 0.66), axis=18.6), put(_LOTUS_PETAL, 18.6, 43.6, 0, 0.76)),
    leaves=layers(put(_LOTUS_LEAF, 8, 47, -16), put(_LOTUS_LEAF, 16.4, 62, 14, 0.86)),
    pond=area(
        _WATER,
        "M1 75.6Q12 73.6 23 75.6C23 86 1 86 1 75.6Z",
        waves=row(_WAVE, "M-1.44 76.4H25.44M.8 78.8H23.2M-1.44 81.2H25.44M.8 83.6H23.2", 4.48),
    ),
)
