"""Arms in six poses, each with four kinds of sleeve.

All bodies share one frame: the head is at 19.5, 19.6, the shoulders at y = 28 and the ground at y = 69.
"""

from typing import Literal, NamedTuple

from printkit.art.woodcut.figures import hands
from printkit.art.woodcut.figures.marks import (
    SECOND,
    THIRD,
    Mark,
    area,
    band,
    cloth,
    cuts,
    dyed,
    folds,
    layers,
    part,
    put,
    shade,
    small,
    stock,
)
from printkit.art.woodcut.palette import PAPER, YELLOW
from printkit.geometry import Point

Sleeve = Literal["fitted", "full", "slashed", "hanging"]

_PUFF = part(
    lining=small(PAPER, "M-2 -2Q0 -3.2 2 -2V2Q0 3.2 -2 2Z"),
    panes=small(
        SECOND,
        """M-2.2 -1.9Q0 -4.3 2.2 -1.9V-1.4Q0 -2.5 -2.2 -1.4ZM-2.3 -1.1Q0 -2 2.3 -1.1V-.15Q0 -.55 -2.3 -.15Z
        M-2.3 1.1Q0 2 2.3 1.1V.15Q0 .55 -2.3 .15ZM-2.2 1.9Q0 4.3 2.2 1.9V1.4Q0 2.5 -2.2 1.4Z""",
        0.26,
    ),
    ties=band(YELLOW, "M-2.2 -1.7Q-2.6 0 -2.2 1.7M2.2 -1.7Q2.6 0 2.2 1.7", 0.36),
)
_CUFF = stock(area(YELLOW, "M-1.3 -.6Q0 -.9 1.3 -.6L1.5 .7Q0 .4 -1.5 .7Z", 0.32))


class Arm(NamedTuple):
    fitted: Mark
    full: Mark
    hanging: Mark
    """An open sleeve, worn over the fitted one."""
    puffs: Mark
    hand: Mark
    """With its cuff."""
    holds: Point
    """The middle of the suit sign, or where an attribute is gripped."""
    lean: float = 0

    def sleeve(self, kind: Sleeve) -> Mark:
        sleeves = {
            "fitted": self.fitted,
            "full": self.full,
            "slashed": layers(self.fitted, self.puffs),
            "hanging": layers(dyed(self.fitted, THIRD), self.hanging),
        }
        return sleeves[kind]


RAISED = Arm(
    fitted=part(
        sleeve=cloth(
            "M22 27.8R26 26.2 29.8 24.6R30.5 21.5 31.9 17.8L34.3 18.2R34.2 22 33.7 26.3 32.2 28.3 28 30.6 23 33.4Z"
        ),
        creases=cuts("M29.8 24.6q1.4 .2 2 1.4M29 25q.9 .8 .9 2.2M30.4 23q1.2 -.2 2 .6"),
        shadow=shade("M25.6 31.8R29 30 32.6 27.8", -115, 1.5),
    ),
    full=part(
        sleeve=cloth(
            """M22 27.8R26 26 29.4 24.2R30.2 21.4 31.8 18.2L34.4 18.6
            R35.8 23 36.2 28.6 34.2 33 30.4 34.6 26.5 33.8 23 32Z"""
        ),
        creases=folds(
            """M29.4 24.2R31 27 30.6 31.4M32.6 19.6R33 25 32.6 30.4q-.3 1.2 -1.1 1.4M33.8 20Q35 24 34.7 27.6
            M27.4 26.4Q28.8 29 28 31.6"""
        ),
        shadow=shade("M26 33.5R30.4 34.4 34 32.8 35.9 29", -115, 1.6),
    ),
    hanging=part(
        lining=area(PAPER, "M29.4 24R33 26 35 31 34.6 38 32 45.4L29 34Z"),
        depth=shade("M32.2 29R32.7 35 32.2 42", -20, 1.7),
        sleeve=cloth("M22 27.6R26 25.8 29.4 23.8R31.4 27.4 32.4 33 32.4 39 32 45.4R29.6 39.4 27 35.4 23 33Z"),
        creases=folds("M27.6 26.4R29.8 31.6 30.9 39M25.6 28Q27.8 31.4 28.6 35"),
    ),
    puffs=layers(put(_PUFF, 31.5, 26, -55, 0.9), put(_PUFF, 26, 29, -25, 1.1)),
    hand=layers(put(hands.HOLDING, 33.2, 17.3, 6), put(_CUFF, 33.1, 18.1, 9)),
    holds=(33.6, 8.3),
)
LOWERED = Arm(
    fitted=part(
        sleeve=cloth("M22 27.2R25.8 28.4 28.2 32 30.6 35.4 32.8 39 34.8 42.4L32.8 43.7R30 41 27 38 25 35 22 33Z"),
        creases=cuts("M30.2 35q-1.2 .2 -2 1.4M30.9 36.2q-1 .4 -1.3 1.6M29.4 33.9q-1 -.1 -1.9 .6"),
        shadow=shade("M25.4 35.4R28 39 32 42.8", -35, 1.3),
    ),
    full=part(
        sleeve=cloth(
            "M22 27.2R26 28.2 28.8 31.6 31.4 35.4 33.4 39 34.8 42.4L32.8 43.7R30.4 44.4 27.2 43.2 25.2 39.6 22 33Z"
        ),
        creases=folds("M26 31R27.4 36.6 29.4 40.6 32 42.6M28.4 33.6Q30.2 38.6 32.8 41.4M26 37Q26.8 41 29 42.4"),
        shadow=shade("M25.4 39.6R27.4 43.1 31 44.1", -50, 1.3),
    ),
    hanging=part(
        lining=area(PAPER, "M30.8 34.6R30.8 39 29.8 44 27.8 48.6L26 37Z"),
        sleeve=cloth("M22 27.1R26 28.2 28.6 31.6 30.8 34.6R28.8 37.8 28.2 43 27.8 48.6R25.4 42 22 33Z"),
        creases=folds("M26 30.6R27 35.6 26.9 42"),
    ),
    puffs=layers(put(_PUFF, 29, 36.6, 52, 0.9), put(_PUFF, 25.6, 30.6, 52, 1.1)),
    hand=layers(put(hands.HOLDING, 34.1, 43.5, 165, mirror=True), put(_CUFF, 33.7, 42.8, 147)),
    holds=(35.1, 51.8),
)
OUTSTRETCHED = Arm(
    fitted=part(
        sleeve=cloth(
            "M22 27.2R25.8 28.6 27.6 32.4 28.8 35.8R30.6 35.6 32.4 35.2L33 37.6R30.4 39 27.4 39.8 25.4 38 22 33Z"
        ),
        creases=cuts("M28.8 35.8q-1 .6 -1.2 1.8M28.5 35q-1.1 -.1 -1.9 .7M29.8 35.8q-.5 .8 -.3 1.7"),
        shadow=shade("M25.6 38R27.6 39.6 31.8 38.2", -75, 1.2),
    ),
    full=part(
        sleeve=cloth("M22 27.2R26 28.4 28 32.2 29.2 35.4L32.4 35.2 33 37.6R32.2 41 29.4 43.4 26 42 22 33Z"),
        creases=folds("M29.2 35.4Q27.8 37.4 28.2 40.6M31.8 37Q31 40 29.4 41.4M25.8 31Q26.8 35 26.4 39"),
        shadow=shade("M26.2 42R29.4 43.2 32 41", -95, 1.3),
    ),
    hanging=part(
        lining=area(PAPER, "M29.6 35.2R31.2 39 31.2 44 29.2 50L27 38Z"),
        depth=shade("M29.3 39.6L29.3 47", -20, 1.4),
        sleeve=cloth("M22 27.1R26 28.4 28 32.2 29.6 35.2R29.1 39 29.4 44 29.2 50R26.2 43.6 22 33Z"),
        creases=folds("M25.8 31R27.1 37 27.9 44"),
    ),
    puffs=layers(put(_PUFF, 27.6, 37.4, 25, 0.9), put(_PUFF, 25.4, 30.8, 62, 1.1)),
    hand=layers(put(hands.OFFERING, 33.1, 36.2, -4), put(_CUFF, 32.5, 36.4, 77)),
    holds=(35.7, 29.7),
)

GRIPPING = Arm(
    fitted=part(
        sleeve=cloth(
            """M15.8 27.5R13 28.2 11.4 31 10.6 35.2R9.5 34.8 8.5 34.2L7.5 36.5
            R9.4 38.6 11.8 39.9 13.8 38.2 15.2 34 15.9 30.4Q16.2 28.8 15.8 27.5"""
        ),
        creases=cuts("M10.6 35.2q1 .6 1.2 2M10.8 34.3q1.2 0 2 .9"),
        shadow=shade("M15.6 31.4R14.8 35 13 39", 195, 1.5),
    ),
    full=part(
        sleeve=cloth(
            """M15.8 27.5R12.6 28 10.8 31 10 34.8L8.5 34.2 7.5 36.5R7.8 40 10.2 43 13.4 42 15.2 36.6 15.9 30.4
            Q16.2 28.8 15.8 27.5"""
        ),
        creases=folds("M10 34.8Q11.6 37 11.2 40.6M8.6 37Q8.8 39.8 10.2 41.4M13.2 30R12.7 34.6 13 39"),
        shadow=shade("M15.6 32R14.9 37.4 13 42.2", 195, 1.5),
    ),
    hanging=part(
        lining=area(PAPER, "M10 34.4R8.6 39 8.4 44 10 50.4L13 38Z"),
        depth=shade("M10.7 39.4L10.2 47.6", 200, 1.5),
        sleeve=cloth(
            """M15.8 27.4R12.8 28 11 31 10 34.4R10.8 38.6 10.4 44 10 50.4R13.2 43.6 15 36.6 15.9 30.4
            Q16.2 28.8 15.8 27.5"""
        ),
        creases=folds("M13.2 30.4R12.8 37 11.8 44"),
        shadow=shade("M15.6 32R14.7 37.6 13 43.6", 195, 1.3),
    ),
    puffs=layers(put(_PUFF, 11.9, 37.3, 140, 0.9), put(_PUFF, 13.6, 30.8, 110, 1.1)),
    hand=layers(put(hands.FIST, 5.6, 34.2), put(_CUFF, 8.3, 35.4, -67)),
    holds=(5.6, 34.2),
)
AKIMBO = Arm(
    fitted=part(
        sleeve=cloth(
            """M15.8 27.5R12.6 28.2 9.4 31.2 6.7 34.6 7.1 36.6 9.6 38.6 12.6 40.4L13.8 38.2R12.2 36.6 10.7 35.2
            R13.4 33.4 15.6 31.4Q16.2 28.8 15.8 27.5"""
        ),
        creases=cuts("M10.7 35.2q-1 -.4 -2.2 .2M11.4 34.7q-.6 -1 -1.8 -1.3"),
        shadow=shade("M7.3 36.6R9.6 38.5 12 39.9M11.8 34.4L15 31.9", -75, 1.2),
    ),
    full=part(
        sleeve=cloth(
            """M15.8 27.5R12.2 27.8 8.6 30.8 5.8 35 5.8 39.4 8.8 41.6 12.6 40.4L13.8 38.2R12.6 36.6 11.4 35.2
            R13.6 33.6 15.6 31.4Q16.2 28.8 15.8 27.5"""
        ),
        creases=folds("M11.4 35.2Q9.4 35 8 36.8M12.4 29.6R9.2 32.6 7.2 36M12 38.6Q9.6 39.6 7.6 38.4"),
        shadow=shade("M6 39.4R8.8 41.4 12 40.5M12.2 34.6L15 32", -80, 1.3),
    ),
    hanging=part(
        lining=area(PAPER, "M7.6 32.4R5.4 37 5 42 6.6 48.4L9.6 39Z"),
        sleeve=cloth(
            """M15.8 27.4R12.4 28 9.4 30.6 7.6 32.4R7.6 37 7 42 6.6 48.4R9.4 42 11.2 35.6R13.6 33.6 15.6 31.4
            Q16.2 28.8 15.8 27.5"""
        ),
        creases=folds("M12.6 30R9.8 34.4 8.3 41.6"),
    ),
    puffs=layers(put(_PUFF, 8.8, 35.3, 90, 0.9), put(_PUFF, 13, 30.6, 140, 1.1)),
    hand=layers(put(hands.RESTING, 13.5, 39.5, 25), put(_CUFF, 13, 39.2, 119)),
    holds=(14.6, 41.6),
    lean=32,
)
SHOULDERING = Arm(
    fitted=part(
        sleeve=cloth(
            """M15.8 27.5R12.8 28.2 10.8 31.6 9.4 36.4 10.2 39 12.8 39.8 15.6 40L15.9 37.5R14.6 36.8 13.3 36.2
            R14.8 33.4 15.8 30.6Q16.2 28.8 15.8 27.5"""
        ),
        creases=cuts("M13.3 36.2q-1.2 0 -2 1M13.6 35.4q-1 -.6 -2.1 -.3"),
        shadow=shade("M10 38.6R12.6 39.6 15 39.8", -75, 1.2),
    ),
    full=part(
        sleeve=cloth(
            """M15.8 27.5R12.4 28 10 31.6 8.2 37 8.8 41.6 12 43 15.6 40L15.9 37.5R14.6 36.8 13.5 36.2
            R14.9 33.4 15.8 30.6Q16.2 28.8 15.8 27.5"""
        ),
        creases=folds("M13.5 36.2Q11.6 37 11 39.4M12.6 30.2R10.6 35 9.8 39.4M14.6 39Q13.4 41 11.4 41.2"),
        shadow=shade("M8.9 41.4R12 42.8 14.8 40.8", -90, 1.3),
    ),
    hanging=part(
        lining=area(PAPER, "M13.2 35.6R13.2 41 11.8 46 8.6 51L9.6 39Z"),
        sleeve=cloth(
            """M15.8 27.4R12.6 28 10.4 31.6 8.6 38 8.2 44 8.6 51R10.6 45 11.6 39.6 13.4 36R14.9 33.4 15.8 30.6
            Q16.2 28.8 15.8 27.5"""
        ),
        creases=folds("M12.8 30.4R10.6 37 9.4 45"),
    ),
    puffs=layers(put(_PUFF, 11.5, 37.3, 55, 0.9), put(_PUFF, 13.3, 30.8, 115, 1.1)),
    hand=layers(put(hands.FIST, 18.2, 37.4, -8, mirror=True), put(_CUFF, 15.4, 38.7, 88)),
    holds=(18.2, 37.4),
    lean=-34,
)
