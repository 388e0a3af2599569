"""Hair, in a head's coordinates."""

from typing import NamedTuple

from printkit.art.woodcut.figures.marks import (
    HAIR,
    NOTHING,
    SECOND,
    Mark,
    band,
    cuts,
    layers,
    locks,
    part,
    put,
    row,
    small,
)


class Hair(NamedTuple):
    front: Mark
    back: Mark = NOTHING
    """What falls behind the shoulders."""

    @property
    def in_profile(self) -> "Hair":
        return Hair(put(self.front, 0.3, 0))


_CURL = part(
    lock=small(HAIR, "M-1 0R0 -1 1 0 0 1 -1 0Z", 0.24), twist=cuts("M-.9 .2R-.2 -.45 .45 0 .1 .4 -.15 .1", 0.18)
)
_PLAIT = small(HAIR, "M0 1.1Q-1.6 .3 -.9 -1Q0 -.6 0 1.1Q1.6 0 .9 -1.2Q0 -.8 -.1 .2")

CURLS = Hair(
    part(
        cap=locks("M-3.2 3R-5.4 1 -5 -3 -2.6 -5.4 1 -5.6 3.8 -3.8 4.2 -2R1 -3.2 -2.6 -2.2 -3.2 3Z"),
        outer=row(_CURL, "M-4.4 -3.6R-5.6 0 -5.2 4.4", 1.6),
        inner=row(_CURL, "M-3.3 -3R-3.9 .4 -3.4 4.4", 1.6),
    ),
    row(_CURL, "M3.8 -3.4R4.6 0 3.8 4.6", 1.6),
)
BOB = Hair(
    part(
        hair=locks(
            "M-2.6 3.8R-4.6 4.6 -6.3 3.2 -5.6 -.4 -4.6 -3.8 -1 -5.7 2.8 -4.8 4.1 -2.2R1 -2.5 -2.5 -2R-3 .8 -2.6 3.8Z"
        ),
        strands=cuts("M-3.2 -2.6R-3.7 1 -3.5 3.9M-3.9 -2.6R-4.5 1 -4.5 4M-4.9 -1R-5.4 2 -5.3 3.4", 0.18),
        fringe=cuts("M-1.6 -2.2l.2 -1.4M-.5 -2.4l.1 -1.4M.6 -2.5v-1.4M1.7 -2.5l-.1 -1.4M2.8 -2.4l-.3 -1.3", 0.18),
    ),
    part(hair=locks("M3.6 -3.4R4.7 -.6 5.3 2.6 4.2 4.1 2 4Z"), strands=cuts("M4 -1R4.5 2 4 3.6", 0.18)),
)
LOCKS = Hair(
    part(
        hair=locks(
            """M1 -3.6R-1.4 -2.9 -2.9 -1.2 -3 1 -3.2 3 -2.7 5 -3.6 6.6R-5.2 7 -6.8 5.8R-5.9 4.2 -6.1 2.2 -5.3 0
            -4.9 -3 -2.4 -5.4 1 -5.6 3.5 -4.2 4.1 -1.6R2.8 -3 1 -3.6Z"""
        ),
        strands=cuts(
            """M-1 -3.8R-3.4 -1.8 -3.7 1 -4 3 -3.6 5 -4.2 6.3M-3 -3.6R-4.3 -1.2 -4.5 1 -4.8 3 -4.5 5 -5.2 6.4
            M-5.2 1.4R-5.4 3.6 -5.7 5.6""",
            0.18,
        ),
    ),
    part(
        hair=locks("M3.6 -3.4R4.7 -.8 4.8 1.2 5.4 3 5 4.6 5.4 6R3.6 6.5 1.6 5Z"),
        strands=cuts("M4.1 .4R4.5 3 4.1 4.6 4.3 5.8M3.5 3.6L3.2 5.8", 0.18),
    ),
)

_PARTED = part(
    hair=locks(
        """M1.1 -3.7R-1.2 -3.1 -2.7 -1.3 -3.1 1 -3.3 2.8R-4.7 1.4 -5 -1.8 -3.6 -4.6 -.4 -5.8 2.8 -5 4.3 -2.6 3.9 0
        R3.1 -2.4 1.1 -3.7Z""",
        0.38,
    ),
    strands=cuts(
        """M1.1 -3.7L.5 -5.5M.5 -4.2R-2 -3.4 -3.4 -1.2 -3.7 1.4M.2 -4.9R-2.7 -3.9 -4.2 -1.4 -4.3 .6
        M1.4 -4.4Q3.2 -3.8 3.8 -1.8""",
        0.17,
    ),
)
BOUND = Hair(_PARTED)
FLOWING = Hair(
    _PARTED,
    part(
        hair=locks(
            """M-4.6 -3R-5.6 .4 -5.8 3 -7.2 5.6 -7.4 8.4 -9 11 -9 14 -10.2 17 -9.4 20.4R-7.6 18.4 -5 17.6 0 10
            R4 9.4 6 8.4R5.2 6 5.4 3.6 4.7 1 4.2 -3Z""",
            0.38,
        ),
        strands=cuts(
            """M-4.8 .6R-5 3.2 -6.3 5.8 -6.5 8.6 -8.1 11.2 -8.1 14.2 -9.2 17.2 -9 19M-4.1 2R-4.2 3.8 -5.3 6 -5.6 8.8
            -7.2 11.6 -7.2 14.4 -8.2 17.6M-3.3 3.4R-4.3 6.2 -4.6 8.6M4 1.4R4.6 3.8 4.4 6 5 8.2M3.3 3.6R3.5 6 4 8""",
            0.17,
        ),
    ),
)
COILED = Hair(
    layers(_PARTED, row(_PLAIT, "M-3.6 -3R-5.4 0 -4.7 3.2", 1.15), row(_PLAIT, "M-3.1 -2.6R-3.5 .4 -3.5 3.6", 1.15)),
    row(_PLAIT, "M3.6 -3.4R4.6 0 3.7 3.4", 1.15),
)
PLAITED = Hair(
    part(
        hair=_PARTED,
        tuft=small(HAIR, "M-3.4 13R-4.3 15 -3.5 17.2R-2.6 15.2 -2.6 13Z"),
        plait=row(_PLAIT, "M-3 13.4R-3.1 9 -3.9 4.6 -4 1", 1.15),
        ribbon=band(SECOND, "M-3.6 13.8h1.2", 0.5),
    ),
    row(_PLAIT, "M4.4 9R3.8 5 3.7 0", 1.15),
)
