"""Who the queens and maids are, suit by suit."""

from printkit.art.woodcut.figures import attributes, crowns, gowns, hair, hats, robes
from printkit.art.woodcut.figures.arms import AKIMBO, LOWERED, OUTSTRETCHED, RAISED, SHOULDERING
from printkit.art.woodcut.figures.courts import CourtFigure, Head, Rank
from printkit.art.woodcut.figures.faces import DEMURE, LADY
from printkit.art.woodcut.figures.marks import Dyes, Mark, layers
from printkit.art.woodcut.figures.settings import HIGH_THRONE, MEADOW, PAVEMENT, ROAD, ROUND_THRONE
from printkit.art.woodcut.palette import BLUE, BROWN, GREEN, RED, YELLOW

_SHOULDERS = 0.7
_SEATED = layers(gowns.HIPS, robes.DRAPED_LAP)


def _woman(skirt: Mark, bodice: Mark) -> Mark:
    return layers(skirt, gowns.THROAT, bodice)


def _queen(skirt: Mark, bodice: Mark) -> Mark:
    return layers(_woman(skirt, bodice), gowns.NECKLACE)


QUEEN = Rank(
    (
        CourtFigure(
            Dyes(GREEN, RED, RED, YELLOW),
            Head(LADY, hair.FLOWING, crowns.LILY_CROWN, tilt=4),
            _queen(gowns.BROCADED, gowns.SCOOPED),
            attribute=attributes.SCEPTRE,
            setting=layers(PAVEMENT, gowns.MANTLE),
        ),
        CourtFigure(
            Dyes(RED, GREEN, BLUE, BROWN),
            Head(DEMURE, hair.COILED, crowns.RAY_CROWN, tilt=6),
            _queen(gowns.GATHERED, gowns.COLLARED),
            sleeves="hanging",
            free_arm=SHOULDERING,
            attribute=attributes.CROSS_SCEPTRE,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.PLAITED, crowns.LILY_CROWN, tilt=-3),
            _queen(_SEATED, gowns.SCOOPED),
            attribute=attributes.CROSS_SCEPTRE,
            setting=HIGH_THRONE,
        ),
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, YELLOW),
            Head(DEMURE, hair.FLOWING, crowns.ARCHED_CROWN, tilt=5),
            _queen(gowns.BROCADED, gowns.COLLARED),
            sleeves="hanging",
            attribute=attributes.SCEPTRE,
            setting=PAVEMENT,
        ),
        CourtFigure(
            Dyes(RED, GREEN, YELLOW, BROWN),
            Head(LADY, hair.BOUND, layers(hats.KERCHIEF, crowns.RAY_CROWN), tilt=3),
            _queen(gowns.GATHERED, gowns.SCOOPED),
            free_arm=SHOULDERING,
            attribute=attributes.SCEPTRE,
            setting=layers(MEADOW, gowns.MANTLE),
        ),
        CourtFigure(
            Dyes(GREEN, RED, BLUE, YELLOW),
            Head(LADY, hair.COILED, crowns.CAP_CROWN, tilt=-3, looks_back=True),
            _queen(_SEATED, gowns.COLLARED),
            sleeves="slashed",
            attribute=attributes.SCEPTRE,
            setting=ROUND_THRONE,
        ),
    ),
    OUTSTRETCHED,
    _SHOULDERS,
)
OBER_MAID = Rank(
    (
        CourtFigure(
            Dyes(RED, GREEN, YELLOW, YELLOW),
            Head(LADY, hair.BOUND, hats.COIF, tilt=-6),
            _woman(gowns.GATHERED, gowns.SCOOPED),
            sleeves="hanging",
            attribute=attributes.KEY,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, YELLOW),
            Head(LADY, hair.FLOWING, hats.RIBBON, tilt=-7),
            _woman(gowns.TRAINED, gowns.LACED),
            sleeves="slashed",
            free_arm=AKIMBO,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(BLUE, RED, RED, BROWN),
            Head(LADY, hair.COILED, hats.TURBAN, tilt=-5),
            _woman(gowns.TRAINED, gowns.COLLARED),
            sleeves="hanging",
            attribute=attributes.CANDLE,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.PLAITED, hats.SUN_HAT, tilt=-6),
            _woman(gowns.APRONED, gowns.LACED),
            sleeves="full",
            attribute=attributes.DISTAFF,
        ),
        CourtFigure(
            Dyes(YELLOW, RED, BLUE, BROWN),
            Head(DEMURE, hair.BOUND, hats.KERCHIEF, tilt=-3),
            _woman(gowns.GATHERED, gowns.LACED),
            attribute=attributes.JUG,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(GREEN, RED, YELLOW, YELLOW),
            Head(LADY, hair.COILED, tilt=4, looks_back=True),
            _woman(gowns.APRONED, gowns.SCOOPED),
            sleeves="slashed",
            free_arm=SHOULDERING,
            attribute=attributes.DISTAFF,
            setting=PAVEMENT,
        ),
    ),
    RAISED,
    _SHOULDERS,
)
UNTER_MAID = Rank(
    (
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, YELLOW),
            Head(DEMURE, hair.PLAITED, hats.SUN_HAT, tilt=7),
            _woman(gowns.APRONED, gowns.LACED),
            attribute=attributes.RAKE,
        ),
        CourtFigure(
            Dyes(RED, GREEN, BLUE, BROWN),
            Head(DEMURE, hair.BOUND, hats.KERCHIEF, tilt=7),
            _woman(gowns.APRONED, gowns.SCOOPED),
            sleeves="full",
            attribute=attributes.JUG,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, YELLOW),
            Head(DEMURE, hair.BOUND, hats.COIF, tilt=6),
            _woman(gowns.GATHERED, gowns.LACED),
            attribute=attributes.DISTAFF,
        ),
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, BROWN),
            Head(LADY, hair.COILED, tilt=6),
            _woman(gowns.APRONED, gowns.SCOOPED),
            sleeves="slashed",
            attribute=attributes.BROOM,
            setting=PAVEMENT,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.FLOWING, hats.RIBBON, tilt=6),
            _woman(gowns.TRAINED, gowns.LACED),
            sleeves="full",
            free_arm=AKIMBO,
        ),
        CourtFigure(
            Dyes(YELLOW, GREEN, RED, BROWN),
            Head(DEMURE, hair.PLAITED, hats.TURBAN, tilt=5),
            _woman(gowns.GATHERED, gowns.SCOOPED),
            attribute=attributes.CANDLE,
            setting=ROAD,
        ),
    ),
    LOWERED,
    _SHOULDERS,
)
MAID = Rank(
    (
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, YELLOW),
            Head(LADY, hair.BOUND, hats.KERCHIEF, tilt=3),
            _woman(gowns.APRONED, gowns.LACED),
            attribute=attributes.DISTAFF,
        ),
        CourtFigure(
            Dyes(RED, GREEN, YELLOW, YELLOW),
            Head(LADY, hair.PLAITED, hats.SUN_HAT, tilt=4),
            _woman(gowns.APRONED, gowns.SCOOPED),
            sleeves="full",
            attribute=attributes.RAKE,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, BROWN),
            Head(DEMURE, hair.BOUND, hats.COIF, tilt=4),
            _woman(gowns.APRONED, gowns.LACED),
            sleeves="slashed",
            attribute=attributes.JUG,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.COILED, tilt=3),
            _woman(gowns.APRONED, gowns.LACED),
            attribute=attributes.BROOM,
            setting=PAVEMENT,
        ),
        CourtFigure(
            Dyes(GREEN, RED, YELLOW, BROWN),
            Head(DEMURE, hair.FLOWING, hats.RIBBON, tilt=5),
            _woman(gowns.GATHERED, gowns.LACED),
            attribute=attributes.KEY,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(BLUE, RED, RED, YELLOW),
            Head(LADY, hair.PLAITED, hats.TURBAN, tilt=3),
            _woman(gowns.TRAINED, gowns.SCOOPED),
            sleeves="full",
            free_arm=AKIMBO,
        ),
    ),
    OUTSTRETCHED,
    _SHOULDERS,
)
