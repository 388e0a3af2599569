"""Who the queens and maids are, suit by suit."""

from printkit.art.woodcut.figures import attributes, crowns, gowns, hair, hats, robes
from printkit.art.woodcut.figures.arms import AKIMBO, GRIPPING, LOWERED, OUTSTRETCHED, RAISED, SHOULDERING
from printkit.art.woodcut.figures.courts import TALL, CourtFigure, Head, Rank
from printkit.art.woodcut.figures.faces import DEMURE, LADY
from printkit.art.woodcut.figures.marks import NOTHING, Dyes, Mark, layers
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
            "fitted",
            GRIPPING,
            attributes.SCEPTRE,
            layers(PAVEMENT, gowns.MANTLE),
        ),
        CourtFigure(
            Dyes(RED, GREEN, BLUE, BROWN),
            Head(DEMURE, hair.COILED, crowns.RAY_CROWN, tilt=6),
            _queen(gowns.GATHERED, gowns.COLLARED),
            "hanging",
            SHOULDERING,
            attributes.CROSS_SCEPTRE,
            MEADOW,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.PLAITED, crowns.LILY_CROWN, tilt=-3),
            _queen(_SEATED, gowns.SCOOPED),
            "fitted",
            GRIPPING,
            attributes.CROSS_SCEPTRE,
            HIGH_THRONE,
        ),
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, YELLOW),
            Head(DEMURE, hair.FLOWING, crowns.ARCHED_CROWN, tilt=5),
            _queen(gowns.BROCADED, gowns.COLLARED),
            "hanging",
            GRIPPING,
            attributes.SCEPTRE,
            PAVEMENT,
        ),
        CourtFigure(
            Dyes(RED, GREEN, YELLOW, BROWN),
            Head(LADY, hair.BOUND, layers(hats.KERCHIEF, crowns.RAY_CROWN), tilt=3),
            _queen(gowns.GATHERED, gowns.SCOOPED),
            "fitted",
            SHOULDERING,
            attributes.SCEPTRE,
            layers(MEADOW, gowns.MANTLE),
        ),
        CourtFigure(
            Dyes(GREEN, RED, BLUE, YELLOW),
            Head(LADY, hair.COILED, crowns.CAP_CROWN, tilt=-3, looks_back=True),
            _queen(_SEATED, gowns.COLLARED),
            "slashed",
            GRIPPING,
            attributes.SCEPTRE,
            ROUND_THRONE,
        ),
    ),
    OUTSTRETCHED,
    TALL,
    _SHOULDERS,
)
OBER_MAID = Rank(
    (
        CourtFigure(
            Dyes(RED, GREEN, YELLOW, YELLOW),
            Head(LADY, hair.BOUND, hats.COIF, tilt=-6),
            _woman(gowns.GATHERED, gowns.SCOOPED),
            "hanging",
            GRIPPING,
            attributes.KEY,
            MEADOW,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, YELLOW),
            Head(LADY, hair.FLOWING, hats.RIBBON, tilt=-7),
            _woman(gowns.TRAINED, gowns.LACED),
            "slashed",
            AKIMBO,
            NOTHING,
            ROAD,
        ),
        CourtFigure(
            Dyes(BLUE, RED, RED, BROWN),
            Head(LADY, hair.COILED, hats.TURBAN, tilt=-5),
            _woman(gowns.TRAINED, gowns.COLLARED),
            "hanging",
            GRIPPING,
            attributes.CANDLE,
            MEADOW,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.PLAITED, hats.SUN_HAT, tilt=-6),
            _woman(gowns.APRONED, gowns.LACED),
            "full",
            GRIPPING,
            attributes.DISTAFF,
            MEADOW,
        ),
        CourtFigure(
            Dyes(YELLOW, RED, BLUE, BROWN),
            Head(DEMURE, hair.BOUND, hats.KERCHIEF, tilt=-3),
            _woman(gowns.GATHERED, gowns.LACED),
            "fitted",
            GRIPPING,
            attributes.JUG,
            ROAD,
        ),
        CourtFigure(
            Dyes(GREEN, RED, YELLOW, YELLOW),
            Head(LADY, hair.COILED, tilt=4, looks_back=True),
            _woman(gowns.APRONED, gowns.SCOOPED),
            "slashed",
            SHOULDERING,
            attributes.DISTAFF,
            PAVEMENT,
        ),
    ),
    RAISED,
    narrowing=_SHOULDERS,
)
UNTER_MAID = Rank(
    (
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, YELLOW),
            Head(DEMURE, hair.PLAITED, hats.SUN_HAT, tilt=7),
            _woman(gowns.APRONED, gowns.LACED),
            "fitted",
            GRIPPING,
            attributes.RAKE,
            MEADOW,
        ),
        CourtFigure(
            Dyes(RED, GREEN, BLUE, BROWN),
            Head(DEMURE, hair.BOUND, hats.KERCHIEF, tilt=7),
            _woman(gowns.APRONED, gowns.SCOOPED),
            "full",
            GRIPPING,
            attributes.JUG,
            ROAD,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, YELLOW),
            Head(DEMURE, hair.BOUND, hats.COIF, tilt=6),
            _woman(gowns.GATHERED, gowns.LACED),
            "fitted",
            GRIPPING,
            attributes.DISTAFF,
            MEADOW,
        ),
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, BROWN),
            Head(LADY, hair.COILED, tilt=6),
            _woman(gowns.APRONED, gowns.SCOOPED),
            "slashed",
            GRIPPING,
            attributes.BROOM,
            PAVEMENT,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.FLOWING, hats.RIBBON, tilt=6),
            _woman(gowns.TRAINED, gowns.LACED),
            "full",
            AKIMBO,
            NOTHING,
            MEADOW,
        ),
        CourtFigure(
            Dyes(YELLOW, GREEN, RED, BROWN),
            Head(DEMURE, hair.PLAITED, hats.TURBAN, tilt=5),
            _woman(gowns.GATHERED, gowns.SCOOPED),
            "fitted",
            GRIPPING,
            attributes.CANDLE,
            ROAD,
        ),
    ),
    LOWERED,
    TALL,
    _SHOULDERS,
)
MAID = Rank(
    (
        CourtFigure(
            Dyes(BLUE, RED, YELLOW, YELLOW),
            Head(LADY, hair.BOUND, hats.KERCHIEF, tilt=3),
            _woman(gowns.APRONED, gowns.LACED),
            "fitted",
            GRIPPING,
            attributes.DISTAFF,
            MEADOW,
        ),
        CourtFigure(
            Dyes(RED, GREEN, YELLOW, YELLOW),
            Head(LADY, hair.PLAITED, hats.SUN_HAT, tilt=4),
            _woman(gowns.APRONED, gowns.SCOOPED),
            "full",
            GRIPPING,
            attributes.RAKE,
            MEADOW,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, BROWN),
            Head(DEMURE, hair.BOUND, hats.COIF, tilt=4),
            _woman(gowns.APRONED, gowns.LACED),
            "slashed",
            GRIPPING,
            attributes.JUG,
            ROAD,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(LADY, hair.COILED, tilt=3),
            _woman(gowns.APRONED, gowns.LACED),
            "fitted",
            GRIPPING,
            attributes.BROOM,
            PAVEMENT,
        ),
        CourtFigure(
            Dyes(GREEN, RED, YELLOW, BROWN),
            Head(DEMURE, hair.FLOWING, hats.RIBBON, tilt=5),
            _woman(gowns.GATHERED, gowns.LACED),
            "fitted",
            GRIPPING,
            attributes.KEY,
            ROAD,
        ),
        CourtFigure(
            Dyes(BLUE, RED, RED, YELLOW),
            Head(LADY, hair.PLAITED, hats.TURBAN, tilt=3),
            _woman(gowns.TRAINED, gowns.SCOOPED),
            "full",
            AKIMBO,
            NOTHING,
            MEADOW,
        ),
    ),
    OUTSTRETCHED,
    TALL,
    _SHOULDERS,
)
