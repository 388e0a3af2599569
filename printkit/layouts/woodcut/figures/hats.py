"""What men and maids wear on their heads, in a head's coordinates. None has points or is gold: that is for crowns."""

from printkit.layouts.woodcut.figures.marks import (
    MAIN,
    SECOND,
    THIRD,
    area,
    band,
    cuts,
    disc,
    folds,
    hatch,
    part,
    put,
    shade,
    stock,
)
from printkit.layouts.woodcut.palette import BROWN, GREY, PAPER, YELLOW

_PLUME = stock(
    part(
        vane=area(
            PAPER,
            """M0 0R-.2 -2.6 -2.4 -4.8 -5.8 -5 -8.2 -3 -8.2 -.2Q-7 -.2 -6.8 -1.6Q-5.8 -.8 -5.3 -2.1Q-4.2 -1.2 -3.8 -2.2
            Q-2.6 -1 -2.3 -1.6Q-1.4 -.2 0 0Z""",
            0.32,
        ),
        quill=cuts("M0 0R-1.6 -2.8 -4.6 -3.8 -7.4 -2.2", 0.22),
        barbs=shade("M-1 -2R-3 -3.5 -6.6 -3", -140, 1.1, 0.6),
    )
)
BERET = part(
    plume=put(_PLUME, 1.4, -6.6, 12, 0.92),
    crown=area(SECOND, "M-4.8 -3.4R-5.2 -5.8 -1.6 -7.9 3.4 -7.7 5.4 -5.6 4.2 -3.6Z"),
    gathers=shade("M-4.4 -4.6R-1 -5.6 4 -5.6", -80, 1.5, 0.9),
    brim=area(MAIN, "M-6.8 -2R-5.4 -4.2 0 -5.6 5 -5.4 6.6 -4 4.4 -2.9 0 -2.9 -4 -2 -6.8 -2Z"),
    slashes=cuts("M-4.6 -2.6l.3 -1.3M-2.6 -3l.2 -1.5M-.4 -3.4l.1 -1.6M1.9 -3.4v-1.7M4.2 -3.4l-.1 -1.4", 0.55, PAPER),
)
HUNTING_HAT = part(
    feathers=area(PAPER, "M-2 -5R-4.6 -8.8 -9.8 -10.4R-6 -8.2 -3.4 -5.4R-6.4 -7.4 -10 -7.4R-6.4 -6.4 -3 -4.2Z", 0.3),
    bars=shade("M-3 -6.6R-4.8 -8.8 -8 -10.1", 120, 1, 0.7),
    crown=area(MAIN, "M-4.2 -3.6R-3 -7 -.6 -9.2 1.2 -8.6 3 -6 4.4 -3.6Z"),
    shadow=shade("M1.2 -8.4R2.8 -6 3.8 -4.4", 170, 1.5),
    brim=area(THIRD, "M8 -2.8R3.4 -2.6 -1 -2.5 -5.2 -1.2R-6 -3.6 -5.6 -6.4R-1 -4.9 3.6 -4 8 -2.8Z"),
    brooch=disc(YELLOW, -3, -3.8, 0.7),
)
CHAPERON = part(
    tail=area(
        MAIN,
        """M3 -5.6R1.4 -8.2 -2.6 -8.8 -6.6 -6.8 -8.8 -2.6 -9.2 .8Q-8.2 1.6 -7.8 0Q-7.2 2.2 -6.4 .2Q-5.4 1.4 -5.2 -1
        L-4 -4Z""",
    ),
    pleats=folds("M0 -7.6R-4.6 -6.6 -7.2 -3 -7.8 0M-3 -6R-5.6 -3.6 -6.4 .2"),
    roll=area(SECOND, "M-5.4 -2.2R-5.2 -4.8 -.4 -6.4 4.2 -5.9 5.2 -3.9 3.8 -2.7 0 -2.8 -3.6 -1.7 -5.4 -2.2Z"),
    twists=cuts("M-4.4 -1.8Q-3 -3 -3.6 -5.5M-2.2 -2.2Q-.6 -3.6 -1.2 -6.2M.4 -2.8Q1.8 -4 1.2 -6.4M2.8 -2.7Q4 -4 3.4 -6"),
    shadow=shade("M-4.6 -1.9R0 -2.9 4 -2.8", -70, 1, 0.55),
)
KETTLE_HAT = part(
    skull=area(GREY, "M-4.5 -3.4R-4 -6.4 -1.6 -8.2 .4 -8.8R2.8 -7.4 4 -5.4 4.2 -3.4Z"),
    ridge=cuts("M.4 -8.7Q1.6 -6.6 1.4 -4"),
    shadow=shade("M-4.3 -4R-3.6 -6.6 -1.4 -8.1", 15, 1.8, 0.5),
    brim=area(GREY, "M-7.4 -.8R-6 -2.8 -4.4 -4.1R0 -4.7 4.2 -4.3R5.8 -3.4 7 -2R1 -2.5 -4 -1.8 -7.4 -.8Z"),
    rim=shade("M-6.8 -1.1R-4 -1.9 -1 -2.3", -60, 1.4, 0.55),
    ribbon=band(MAIN, "M-4.2 -4.3Q0 -5.3 4 -4.6", 0.6),
)
FUR_HAT = part(
    crown=area(SECOND, "M-4.2 -4R-3.8 -7.6 -2.6 -10.2R-.4 -10.7 1.8 -10.3R3.1 -7.6 3.8 -4Z"),
    pleats=cuts("M-.9 -10.2L-1.3 -5.8M.8 -10.2L1.5 -5.8"),
    shadow=shade("M-4 -5.8L-2.7 -10", 5, 1.6, 0.55),
    fur=area(PAPER, "M-5 -1.7R-5.5 -3.8 -5 -5.8R-1.6 -5.6 1 -4.2L1.8 -5.2 4.6 -5.4R4.9 -4 4.4 -2.6R0 -2.7 -5 -1.7Z"),
    pile=shade("M-4.8 -1.9R0 -2.8 4.3 -2.7M-4.6 -3.8L-.6 -4", -100, 1.2, 0.55),
)
FELT_HAT = part(
    crown=area(BROWN, "M-4.2 -3.6R-3.8 -6.8 -1.4 -8.6 1.8 -8.4 3.4 -6.4 3.9 -3.8Z"),
    dent=cuts("M-1 -8.5Q.4 -7.6 .2 -6.4"),
    shadow=shade("M-4.1 -5R-3.4 -7.2 -1.8 -8.3", 20, 1.7, 0.55),
    cord=band(SECOND, "M-3.9 -4.8Q0 -5.6 3.5 -5.1", 0.7),
    brim=area(BROWN, "M-7.6 -.4R-6.2 -3 -3 -4.3 2 -4.6 5.4 -5 7.4 -6R6.6 -3.6 3.6 -2.6 -1 -2.6 -4.8 -1.6 -7.6 -.4Z"),
    underside=shade("M-6.8 -.8R-4.4 -1.8 -1 -2.7 5.4 -3.1", -65, 1.1, 0.6),
)

COIF = part(
    linen=area(
        PAPER,
        """M4 -1.2R2.8 -2.9 0 -3.1 -2.4 -1.6 -3 1.2 -2.6 3.6R-4.8 2 -6.8 -.6 -7.6 -4.4 -5.4 -7.6 -1.2 -8.2 2.8 -6.4
        4.4 -3.6 4 -1.2Z""",
    ),
    border=band(SECOND, "M3.5 -4.3R.2 -5.2 -3.4 -3.4 -4.6 .8", 0.8),
    pleats=cuts("M1.6 -6.2R-2 -6.6 -5 -4.4 -5.8 -.6M3.6 -2.8R0 -3.8 -2.9 -2 -3.6 2", 0.18),
    shadow=shade("M-5.8 .6R-7.4 -3 -5.8 -7.2", 10, 1.2, 0.55),
)
KERCHIEF = part(
    linen=area(
        PAPER,
        """M5.6 4.6L3.8 3.4R3.7 -.6 3 -3 .4 -3.8 -2.4 -2.4 -3.3 1 -2.8 4.6 -3.4 8L-5 6.8 -6.4 8.8 -7.2 6.6 -8.8 6.8
        R-6.8 2.6 -5.8 -2.4 -3.6 -5.8 .4 -6.6 3.8 -5.2 5.1 -1.6 5.6 4.6Z""",
    ),
    creases=cuts("M-5 6.8R-4.3 2 -3.8 -2 -1 -4.9M-7.2 6.6R-5.6 2.4 -5 -1.4M1 -5.4Q3.6 -4.6 4.4 -1.4", 0.24),
    shadow=shade("M-4.9 6R-4.4 3 -4.2 0", 160, 1, 0.55),
)
TURBAN = part(
    streamer=area(PAPER, "M-5 -3R-7.4 -.4 -8 3 -10.6 6.4L-8.4 6.2 -8 8R-6.2 4 -5.6 .6 -4 -2Z", 0.34),
    roll=area(
        SECOND,
        "M-5.2 -1.2R-6.4 -4 -3.8 -7.2 .6 -8.2 4.4 -6.8 5.2 -4.2 3.8 -3 .6 -3.9 -2.8 -2.8 -5.2 -1.2Z",
        windings=band(PAPER, "M-6.6 -4.6Q-4 -4.6 -3.4 -2M-3.8 -7.6Q-1 -6.4 -.8 -3M.2 -8.6Q2.4 -6.6 2 -3", 0.8),
    ),
    shadow=shade("M-5 -1.5R-2.6 -3 .6 -4 4 -3.2", -80, 1, 0.55),
)
SUN_HAT = part(
    crown=area(PAPER, "M-4 -4R-3.2 -6.8 -.4 -7.9 2.4 -7.2 3.6 -4.6Z", weave=hatch("M-5 -9H5V-3H-5Z", -8, 0.7)),
    ribbon=band(MAIN, "M-3.7 -4.9Q0 -6 3.2 -5.5", 0.8),
    brim=area(PAPER, "M-8.2 -1.2R-5 -3.8 0 -5.1 5 -5 7.6 -3.8 4.6 -3.1 0 -3.3 -4.6 -2 -8.2 -1.2Z", 0.4),
    straw=shade("M-7 -1.5R-4.6 -2.1 0 -3.4 6.4 -3.4", -70, 1.2, 0.7),
)
RIBBON = part(
    ends=band(SECOND, "M-4.8 -2R-6.6 -2.4 -8 -1 -9.8 -1.2M-4.8 -2R-6.4 -.4 -6.8 1.6 -8.4 3", 0.45),
    ribbon=band(SECOND, "M-4.7 -2Q-1.4 -5.2 3.2 -4.4", 0.6),
    knot=disc(SECOND, -4.8, -2, 0.65),
)
