"""Who the kings, Obers and Unters are, suit by suit."""

from printkit.art.woodcut.figures import attributes, coats, crowns, faces, hair, hats, robes
from printkit.art.woodcut.figures.arms import AKIMBO, LOWERED, OUTSTRETCHED, RAISED, SHOULDERING
from printkit.art.woodcut.figures.courts import CourtFigure, Head, Rank
from printkit.art.woodcut.figures.faces import ELDER, PROFILE, YOUTH
from printkit.art.woodcut.figures.gowns import MANTLE
from printkit.art.woodcut.figures.legs import ADVANCED, BENT, STANDING, TRAILING, Hose, Leg
from printkit.art.woodcut.figures.marks import SECOND, THIRD, Dyes, Mark, dyed, layers
from printkit.art.woodcut.figures.settings import HIGH_THRONE, MEADOW, PAVEMENT, ROAD, ROUND_THRONE
from printkit.art.woodcut.palette import BLUE, BROWN, GREEN, GREY, PAPER, RED, YELLOW


def _man(coat: Mark, back: Leg, front: Leg, hose: Hose, parti_coloured: bool = False) -> Mark:
    return layers(
        dyed(front.dressed(hose), SECOND if parti_coloured else THIRD),
        dyed(back.dressed(hose), THIRD),
        coats.NECK,
        coat,
    )


def _king(skirts: Mark) -> Mark:
    return layers(coats.NECK, skirts, robes.BELTED)


KING = Rank(
    (
        CourtFigure(
            Dyes(RED, GREEN, BLUE, GREY),
            Head(ELDER, hair.LOCKS, crowns.LILY_CROWN, faces.FORKED_BEARD),
            _king(robes.DRAPED_LAP),
            sleeves="full",
            attribute=attributes.SCEPTRE,
            setting=HIGH_THRONE,
            cape=robes.TIPPET,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, BROWN),
            Head(YOUTH, hair.CURLS, crowns.RAY_CROWN, faces.CURLY_BEARD, 4),
            _king(robes.ROBED_LAP),
            attribute=attributes.CROSS_SCEPTRE,
            setting=ROUND_THRONE,
            cape=robes.TIPPET,
        ),
        CourtFigure(
            Dyes(BLUE, RED, GREEN, PAPER),
            Head(ELDER, hair.LOCKS, crowns.ARCHED_CROWN, faces.LONG_BEARD, -3),
            _king(robes.DRAPED_LAP),
            free_arm=SHOULDERING,
            attribute=attributes.SCEPTRE,
            setting=ROUND_THRONE,
            cape=robes.CHAINED,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(YOUTH, hair.BOB, crowns.CAP_CROWN, faces.POINTED_BEARD, 3),
            _king(robes.ROBED_LAP),
            sleeves="full",
            attribute=attributes.SWORD,
            setting=HIGH_THRONE,
            cape=robes.CHAINED,
        ),
        CourtFigure(
            Dyes(BLUE, RED, RED, BROWN),
            Head(ELDER, hair.BOB, crowns.LILY_CROWN, faces.FORKED_BEARD, looks_back=True),
            _king(robes.STATELY),
            sleeves="full",
            attribute=attributes.CROSS_SCEPTRE,
            setting=layers(PAVEMENT, MANTLE),
            cape=robes.TIPPET,
        ),
        CourtFigure(
            Dyes(GREEN, RED, BLUE, GREY),
            Head(ELDER, hair.CURLS, crowns.ARCHED_CROWN, faces.CURLY_BEARD, 3),
            _king(robes.STATELY),
            free_arm=SHOULDERING,
            attribute=attributes.SCEPTRE,
            setting=layers(MEADOW, MANTLE),
            cape=robes.TIPPET,
        ),
    ),
    OUTSTRETCHED,
)
OBER = Rank(
    (
        CourtFigure(
            Dyes(RED, GREEN, BLUE, YELLOW),
            Head(YOUTH, hair.CURLS, hats.BERET, faces.MOUSTACHE, -5),
            _man(coats.DOUBLET, STANDING, ADVANCED, "striped", True),
            sleeves="slashed",
            attribute=attributes.HALBERD,
        ),
        CourtFigure(
            Dyes(GREEN, RED, RED, BROWN),
            Head(YOUTH, hair.BOB, hats.HUNTING_HAT, faces.POINTED_BEARD, -6),
            _man(coats.PLEATED, TRAILING, BENT, "booted"),
            attribute=attributes.BOW,
        ),
        CourtFigure(
            Dyes(BLUE, RED, RED, YELLOW),
            Head(PROFILE, hair.BOB.in_profile, hats.CHAPERON, faces.PROFILE_BEARD, tilt=-10),
            _man(coats.PLEATED, STANDING, BENT, "plain"),
            sleeves="hanging",
            free_arm=AKIMBO,
            attribute=attributes.SHEATHED,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, BROWN),
            Head(ELDER, hair.BOB, hats.KETTLE_HAT, faces.MOUSTACHE, -3),
            _man(coats.ARMOUR, TRAILING, ADVANCED, "booted"),
            sleeves="slashed",
            attribute=attributes.SWORD,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(YELLOW, RED, BLUE, GREY),
            Head(ELDER, hair.LOCKS, hats.FELT_HAT, faces.CURLY_BEARD, -4),
            _man(coats.DAGGED, STANDING, ADVANCED, "plain", True),
            sleeves="full",
            attribute=attributes.LANCE,
        ),
        CourtFigure(
            Dyes(RED, BLUE, GREEN, YELLOW),
            Head(YOUTH, hair.CURLS, hats.FUR_HAT, faces.POINTED_BEARD, 3, True),
            _man(coats.DOUBLET, TRAILING, BENT, "striped"),
            free_arm=AKIMBO,
            attribute=attributes.SHEATHED,
            setting=layers(MEADOW, coats.CAPE),
        ),
    ),
    RAISED,
)
UNTER = Rank(
    (
        CourtFigure(
            Dyes(GREEN, RED, YELLOW, BROWN),
            Head(ELDER, hair.BOB, hats.FELT_HAT, faces.CURLY_BEARD, 7),
            _man(coats.TUNIC, TRAILING, BENT, "booted"),
            free_arm=SHOULDERING,
            attribute=attributes.CLUB,
            setting=ROAD,
            cape=coats.HOOD,
        ),
        CourtFigure(
            Dyes(RED, GREEN, YELLOW, YELLOW),
            Head(PROFILE, hair.CURLS.in_profile, hats.CHAPERON, faces.PROFILE_BEARD, tilt=7),
            _man(coats.DAGGED, STANDING, ADVANCED, "plain", True),
            sleeves="full",
            attribute=attributes.LANCE,
        ),
        CourtFigure(
            Dyes(RED, YELLOW, BLUE, BROWN),
            Head(YOUTH, hair.BOB, hats.KETTLE_HAT, faces.MOUSTACHE, 6),
            _man(coats.DOUBLET, TRAILING, ADVANCED, "striped"),
            sleeves="slashed",
            attribute=attributes.FALCHION,
        ),
        CourtFigure(
            Dyes(BLUE, RED, GREEN, YELLOW),
            Head(YOUTH, hair.CURLS, hats.HUNTING_HAT, faces.MOUSTACHE, 6),
            _man(coats.DOUBLET, STANDING, BENT, "booted"),
            sleeves="full",
            free_arm=AKIMBO,
            attribute=attributes.SHEATHED,
            setting=layers(ROAD, coats.CAPE),
        ),
        CourtFigure(
            Dyes(GREEN, YELLOW, RED, BROWN),
            Head(PROFILE, hair.BOB.in_profile, hats.BERET, faces.PROFILE_BEARD, tilt=5),
            _man(coats.ARMOUR, STANDING, ADVANCED, "striped"),
            sleeves="slashed",
            attribute=attributes.HALBERD,
            setting=ROAD,
        ),
        CourtFigure(
            Dyes(BLUE, GREEN, RED, GREY),
            Head(ELDER, hair.LOCKS, hats.FUR_HAT, faces.POINTED_BEARD, 5),
            _man(coats.TUNIC, TRAILING, ADVANCED, "plain"),
            sleeves="full",
            free_arm=SHOULDERING,
            attribute=attributes.SWORD,
        ),
    ),
    LOWERED,
)
