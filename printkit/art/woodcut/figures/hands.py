"""Hands. The origin is at the wrist, except for the fist, whose origin is in the staff that it grips."""

from printkit.art.woodcut.figures.marks import Mark, area, cuts, stock
from printkit.art.woodcut.palette import FLESH


def _skin(shape: str) -> Mark:
    return area(FLESH, shape, 0.3)


HOLDING = stock(
    hand=_skin(
        """M-.9 .6R-1.1 -.8 -2 -1.9 -2.3 -3 -2.8 -3.8Q-2 -4.3 -1.5 -3.2Q-1 -2.2 -.3 -2.5R.1 -3.5 .1 -4.7
        Q.7 -5.1 .95 -4.2Q1.5 -5.2 1.8 -4Q2.4 -4.6 2.5 -3.4Q3.1 -3.7 2.9 -2.7R2.2 -1.5 1.2 -.5 1 .6"""
    ),
    fingers=cuts(
        "M.95 -4.2Q1 -3.2 .6 -2.5M1.8 -4Q1.7 -3 1.25 -2.2M2.5 -3.4Q2.3 -2.6 1.8 -1.9M-.5 -2Q0 -1.4 -.2 -.6", 0.17
    ),
)
"""Points upwards, and takes a thing between thumb and fingers."""
OFFERING = stock(
    thumb=_skin("M.4 -.7R1 -1.7 2 -2.3 2.9 -2.6Q3.2 -2 2.3 -1.5L2 -.4"),
    hand=_skin("M-.6 -.8R.6 -.9 2.2 -1.1 4 -1.1 5.7 -1.9Q6.3 -1.6 5.6 -.9R4.6 .1 2.8 .8 1 .9 -.4 1.1"),
    fingers=cuts("M2.9 -.55Q4.4 -.5 5.5 -1.2M2.8 .1Q3.9 .1 4.9 -.3", 0.16),
)
FIST = stock(
    back=_skin("M3 .2R2 -.6 1.2 -1.6 0 -1.7L0 1.6R1.2 1.7 2.3 2"),
    fingers=_skin(
        "M.5 -1.4H-.9Q-1.7 -1 -1.1 -.6Q-1.8 -.2 -1.1 .2Q-1.7 .6 -1 1Q-1.4 1.7 -.5 1.7H.4Q1 1.4 .6 .9Q1.1 .2 .6 -.5"
    ),
    between=cuts("M-1.1 -.6H.5M-1.1 .2H.7M-1 1H.6", 0.17),
    thumb=_skin("M1.7 -1R1 -1.9 -.3 -2.1Q-.9 -1.6 -.1 -1.25L.9 -.8"),
)
RESTING = stock(
    hand=_skin(
        """M-.4 -1R.8 -1.1 1.8 -1.7 3 -1.8Q3.1 -1.2 2.1 -.9R3.4 -.7 4.7 -.2Q4.9 .3 4.3 .3Q4.9 .9 4 1Q4.2 1.6 3.4 1.5
        R1.8 1.4 .6 1 -.4 1"""
    ),
    fingers=cuts("M2.5 -.1L4.3 .3M2.4 .55L4 1", 0.17),
)
