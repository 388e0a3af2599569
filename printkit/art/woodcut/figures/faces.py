"""Faces and beards. A head's origin lies between its eyes and ears, and it looks to the right."""

from printkit.art.woodcut.figures.marks import HAIR, area, cuts, layers, locks, part, shade, small, stock, thread, wash
from printkit.art.woodcut.palette import FLESH, INK, RED, ROSE
from printkit.scene.colour import WHITE

_EYES = part(
    whites=wash(WHITE, "M-2 0Q-1 -.9 .1 .1Q-1 .7 -2 0ZM1.85 .1Q2.6 -.8 3.3 0Q2.6 .65 1.85 .1Z"),
    pupils=thread("M-.68 -.1v.08M2.72 -.1v.08", 0.76),
    upper_lids=cuts("M-2.2 .05Q-1 -.9 .15 .1M1.8 .1Q2.6 -.82 3.4 0", 0.28),
    lower_lids=cuts("M-1.8 .3Q-.9 .7 -.1 .35M2.05 .35Q2.6 .62 3.15 .3", 0.12),
)
_CHEEKS = wash(ROSE, "M-2.3 1.9R-1.4 1.2 -.4 1.9 -1.3 2.8 -2.3 1.9ZM2.75 1.6R3.2 1.1 3.5 1.6 3.05 2.5 2.75 1.6Z")
_MAN = part(
    skin=area(
        FLESH,
        "M-3.8 -1R-3 -4 0 -5 3 -3.9 3.8 -1.3 3.65 0 3.85 1.4 3.3 3.6 2.6 5.1 1 5.6 -1.6 4.7 -3.3 2.8 -3.8 -1Z",
        0.38,
    ),
    cheeks=_CHEEKS,
    eyes=_EYES,
    nose=cuts("M1.65 -.9R1.6 .2 2.35 1.9R1.95 2.35 1.2 2.35M.9 2.3Q.3 2.1 .7 1.6"),
    lip=wash(RED, "M.5 3.5Q1.4 3.3 2.2 3.45Q1.5 4.4 .5 3.5Z"),
    mouth=cuts("M-.1 3.3R.6 3.45 1.4 3.35 1.8 3.42 2.5 3.25M.9 4.4Q1.4 4.6 1.9 4.35", 0.22),
    jaw=shade("M-3.2 2.4R-2.5 3.7 -1.4 4.6", -35, 0.7, 0.5),
)
YOUTH = stock(face=_MAN, brows=cuts("M-2.5 -.9Q-1.2 -1.9 .3 -1.1M1.65 -.9Q2.4 -1.8 3.5 -1.2", 0.32))
ELDER = stock(
    face=_MAN,
    brows=cuts("M-2.6 -.7R-1.4 -1.45 .5 -.85M1.6 -.8R2.7 -1.4 3.7 -1", 0.48),
    wrinkles=cuts("M-1.7 .85Q-.9 1.2 -.1 .8M.3 1.7Q-.4 2.2 -.6 3M-1.4 -2.1Q.6 -2.5 2.6 -2.1M1 -1.6v.7", 0.14),
)
PROFILE = stock(
    skin=area(
        FLESH,
        """M-3.8 -1R-3 -4 0 -5 2.9 -3.9 3.7 -1.4 3.65 -.4R4.3 .7 5.1 1.9R4.6 2.3 3.8 2.4L4.05 3.1 3.6 3.45
        3.85 3.85 3.45 4.3R3.5 5.1 2.5 5.6 -.8 4.7 -3.1 2.8 -3.8 -1Z""",
        0.36,
    ),
    cheek=wash(ROSE, "M-.3 2R.8 1.2 1.9 2 .8 3 -.3 2Z"),
    white=wash(WHITE, "M.9 .05Q1.9 -.7 2.8 -.25L2.7 .5Z"),
    pupil=thread("M2.3 -.08v.16", 0.7),
    eye=cuts("M.7 .1Q1.9 -.75 2.95 -.25M.5 -.9Q1.9 -1.7 3.3 -1.1", 0.32),
    lip=wash(RED, "M2.7 3.4L3.9 3.05 3.55 3.45 3.75 3.9Z"),
    features=cuts("M1.1 .3Q2 .65 2.7 .5M3.9 2.15Q3 2.2 3.4 1.5M2.2 3.25Q2.9 3.55 3.6 3.45", 0.2),
    jaw=shade("M-2.6 3R-1.2 4.3 1 5.1", -50, 0.9, 0.5),
)
_WOMAN = part(
    skin=area(
        FLESH, "M-3.7 -1R-3 -4 0 -5 3 -3.9 3.7 -1.3 3.65 .2 3.65 1.6 2.9 3.8 1.3 5.1 -1.2 4.5 -3.1 2.6 -3.7 -1Z", 0.34
    ),
    cheeks=_CHEEKS,
    brows=cuts("M-2.3 -1Q-1.1 -2 .2 -1.25M1.55 -.8Q2.2 -2 3.3 -1.25", 0.19),
    nose=cuts("M1.55 -.8R1.55 .4 2.05 1.8R1.6 2.15 .9 2.05", 0.2),
    lips=wash(RED, "M.3 3.15Q.9 2.6 1.35 2.9Q1.7 2.65 2.15 3.1Q1.35 4.3 .3 3.15Z"),
    mouth=cuts("M.1 3.05Q1.3 3.45 2.3 3.02", 0.17),
)
LADY = stock(layers(_WOMAN, _EYES))
DEMURE = stock(
    face=_WOMAN,
    whites=wash(WHITE, "M-2 .1L.1 .2Q-1 1 -2 .1ZM1.85 .2L3.3 .1Q2.6 .95 1.85 .2Z"),
    pupils=wash(INK, "M-1.15 0h.9q0 .6 -.45 .6q-.45 0 -.45 -.6ZM2.3 0h.8q0 .55 -.4 .55q-.4 0 -.4 -.55Z"),
    lids=cuts("M-2.2 0Q-1 -.25 .15 .2M1.8 .2Q2.6 -.2 3.4 0", 0.28),
    creases=cuts("M-1.9 -.35Q-.9 -1 0 -.35M1.95 -.35Q2.6 -.9 3.2 -.4M-1.7 .4Q-.9 .85 -.1 .5", 0.11),
)

MOUSTACHE = small(
    HAIR, "M1.5 2.5R.2 2.6 -.9 3.2 -2 3R-1 3.9 .3 3.5 1.5 3R2.4 3.4 3.4 3.7 4.3 2.8R3.4 3 2.5 2.5 1.5 2.5Z"
)
PROFILE_BEARD = part(
    beard=locks("M-2.6 .8R-1.2 3 1.2 3.9 3.5 4.2R4.2 5.8 4.9 7.8R1.4 7 -1.6 5.2 -2.8 3Z", 0.36),
    strands=cuts("M-2 3Q-1 4.8 .6 5.8M0 4.2Q1 5.8 2.8 6.7M1.6 4.5Q2.4 5.8 3.8 6.9M3 4.7L3.7 6", 0.18),
    moustache=small(HAIR, "M3.8 2.4R2.4 2.6 1.4 3.4 .2 3.4R1.4 4.1 2.8 3.4 4.2 3.1Z"),
)
_DROOPING = small(HAIR, "M1.5 2.45R0 2.7 -.9 3.7 -1.3 5R-.1 3.8 1.5 3.1R2.6 3.7 3.3 4.8R3.3 3.5 2.6 2.6 1.5 2.45Z")
_CHEEK_LINE = "M3.75 1.8R3 3.6 1.4 4.2 -.4 3.7 -2.2 2.7 -3.4 .6"
POINTED_BEARD = part(
    beard=locks(_CHEEK_LINE + "R-3.6 3.2 -2 5.8 .4 7.2 2.6 8.6R3.2 6.4 3.9 4.2 3.75 1.8Z", 0.36),
    strands=cuts("M-2.7 3.2Q-2 5 -.6 6M-1.4 4Q-.6 5.6 1 6.7M.3 4.7Q.9 6 1.9 7.2M1.6 4.8L2.3 6.8M2.9 4.4v1.4", 0.18),
    moustache=MOUSTACHE,
)
FORKED_BEARD = part(
    beard=locks(
        _CHEEK_LINE + "R-3.9 3.4 -3 6.2 -1.9 8.2 -1.6 10.6R.2 9.2 1.1 7.2R2 9.2 3.8 10.2R3.8 7.8 4.3 4.8 3.75 1.8Z"
    ),
    strands=cuts(
        """M-3 3R-2.4 5.4 -1.3 7.4 -1.1 9M-1.7 4.8R-.6 6.6 -.3 8.2M.1 4.8Q.6 6 .4 7M1.3 4.8L1.1 7.2
        M2.2 4.8R2.2 7 3 8.8M3.4 5R3.1 6.6 3.2 7.6""",
        0.18,
    ),
    moustache=_DROOPING,
)
LONG_BEARD = part(
    beard=locks(
        _CHEEK_LINE + "R-4 3.4 -3.2 6 -2.6 8.2 -.8 10 .2 11.4 1.6 12.8R2.2 10.8 3.6 8.8 3.8 6.6 4.3 4.4 3.75 1.8Z"
    ),
    strands=cuts(
        """M-3 3R-2.3 5.4 -1.7 7.8 0 9.8M-1.4 5R-.9 7 .4 8.8 1.2 11M0 4.8R.2 6.4 1.2 8.2 1.6 10
        M1.3 4.9R1.4 6.2 2.2 7.8 2.3 9.2M2.6 4.8R2.7 6.2 3 7.6""",
        0.18,
    ),
    moustache=_DROOPING,
)
CURLY_BEARD = part(
    beard=locks(
        _CHEEK_LINE
        + """Q-4.6 2.4 -3.7 3.6Q-4 5.4 -2.6 5.9Q-2.4 7.6 -.7 7.5Q.5 8.9 1.8 7.8Q3.6 8 3.6 6.3Q4.9 5.4 4.1 4.1
        Q4.6 2.8 3.75 1.8Z""",
        0.36,
    ),
    curls=cuts(
        """M-3 2.8q-.4 1.2 .7 1.1M-2.3 4.6q0 1.3 1.1 .9M-1.2 6.1q.5 1.1 1.3 .4M0 4.8q-.1 1.2 1 .9
        M.8 6.6q.8 .9 1.4 0M1.8 4.9q.2 1.2 1.1 .7M2.7 6.8q.5 -.3 .3 -.8""",
        0.22,
    ),
    moustache=MOUSTACHE,
)
