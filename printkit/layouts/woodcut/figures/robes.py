"""The robes of kings, seated and standing."""

from printkit.layouts.woodcut.figures.gowns import BROCADE, ERMINE_TAIL
from printkit.layouts.woodcut.figures.marks import (
    MAIN,
    SECOND,
    THIRD,
    area,
    band,
    beads,
    disc,
    folds,
    part,
    row,
    shade,
    small,
)
from printkit.layouts.woodcut.palette import INK, PAPER, RED, YELLOW

_SHOES = small(INK, "M22.4 63Q25.4 63.6 29.4 67Q25 66.8 21.6 65.2ZM17.4 63Q14.4 63.6 10.6 67Q15 66.8 18.2 65.2Z")
_CHEST = part(
    robe=area(
        MAIN, "M16.6 26.6R14.2 27.6 12.6 29.4R13.6 35 14.4 40Q20 41.4 25 40R25.6 35 25.8 30.4 24.6 28 21.8 26.6Z"
    ),
    pleats=folds("M17 33L17.6 39.4M22.8 33L22.4 39.4"),
    flank=shade("M25.6 32L25.1 39", 170, 1.4),
    orphrey=band(YELLOW, "M20.2 29V39", 1.4),
    jewels=beads(RED, "M20.2 32V39", 1.7, 0.35),
)
_GIRDLE = part(
    belt=band(YELLOW, "M14.6 39.8Q20 41.2 24.8 39.8", 1.1),
    studs=beads(PAPER, "M14.6 39.8Q20 41.2 24.8 39.8", 1.7, 0.3),
)

DRAPED_LAP = part(
    shoes=_SHOES,
    robe=area(MAIN, "M14 41L11.6 63.6R16 64.4 20 64 24 64.6 28.4 63.4L27.6 48 25 41Z"),
    pleats=folds("M17.6 56L17 64.2M20.4 55V64M23 54L23.6 64.4M25.6 52L26.4 63.8"),
    depth=shade("M20.4 58V63.6M23.2 57L23.6 64M25.8 55L26.4 63.4", -15, 1.1),
    mantle=area(
        SECOND,
        """M14 40.4R11.2 43 9.8 47.4 10 54 8.6 61 5.4 65.2L9.6 66 12.2 64.8 14.4 65.6
        R17.4 60.6 22.6 56.6 27 54.6 30.4 56.6 R29.6 51.4 29.6 46.6 28 43 25 40.4Q19.6 43.4 14 40.4Z""",
    ),
    hem=band(YELLOW, "M14.2 65R17.2 60.3 22.4 56.3 27 54.3 29.9 56", 0.8),
    creases=folds(
        """M11.6 47.4R12.6 45.2 14.8 45 16 47M23.6 46.4R24.8 44.4 27 44.4 28.2 46.6
        M16 47R17.6 49 19.8 49.4L20.6 48.4R22.4 47.8 23.6 46.4M15.2 48.8R16.4 51.8 18.4 53.4L19.6 52.2R23 50.8 25.4 47.6
        M14.2 49.6R14.6 54 15.8 57.6L17.4 56R21.6 54.2 25.4 51.2q.8 -.4 .9 .5M12.4 48.6R12.6 55 11.4 61.4L8.8 64 12 63.4
        12.2 64.8M27.6 47.6Q27.4 50.6 28.2 53.4M16.2 42.8R18 44.8 20.4 45.4q1 -.2 .8 -1.1M13.8 57L13.6 62.6
        M13.8 42.2L12.4 44M25.2 41.8L26.4 43.2"""
    ),
    shadow=shade(
        "M16.6 48.2L19.6 49.5 23 47.4M16 51.4L18.4 53.4 19.6 52.3 24.4 49.2M17.6 56L23.6 52.8M17 44L20.4 45.5",
        100,
        1.3,
        0.55,
    ),
    flank=shade("M12.6 51R12.5 56 11.4 61.4M9.9 48R9.9 55 8.6 61", -10, 1.4),
)
ROBED_LAP = part(
    shoes=_SHOES,
    robe=area(
        MAIN,
        """M14.2 40R11.6 43 10.2 47.2 10.6 54 9.8 60 7.8 64R11.6 64.8 14.6 63.8R19.6 65 24.6 63.8R28 64.6 31.6 63.6
        R29.6 59.4 29 53 29.3 46.8 27.8 42.8 25 40Z""",
        pattern=row(BROCADE, "M12.2 45V61M14.8 47V59M25 47V59M27.4 44.6V61", 3.8),
        fur=band(PAPER, "M7 63R11.6 63.7 14.6 62.7 19.6 63.9 24.6 62.7 28 63.5 32 62.5", 2.4),
    ),
    tails=row(ERMINE_TAIL, "M9 63.2R11.6 63.6 14.6 62.6 19.6 63.7 24.6 62.6 28 63.3 30.6 62.8", 2.6),
    creases=folds(
        """M12 45.6Q14.4 43.8 16.4 46.4R16.6 53 15.8 61.2M27.6 45.4Q25.2 43.6 23.2 46.4R23 53 23.8 61.2
        M16.6 47.4Q18 50 20.4 50L23 47.6M16.8 51Q17.4 54 19 55.2L20.4 54Q22 53.4 22.8 51.6M16.8 55.6Q17.8 59 20.6 60
        L22.8 57M16.6 42.4Q18 45.2 20.4 45.4q1 -.4 .8 -1.2M22.8 42L23.6 43.8"""
    ),
    shadow=shade("M17 48.4L20.2 50 22.6 48.2M17 52.6L19 55.2 22.6 52.4M17.2 57.2L20.4 60 22.6 57.4", 95, 1.4, 0.55),
    flank=shade("M10.3 47R10.6 54 9.8 60", -10, 1.3),
)
STATELY = part(
    shoes=small(
        INK,
        """M22 65Q21.2 67.4 21.8 68.4Q26 69.2 30 68.8Q26 67.8 24 65ZM17.4 65Q18.2 67.4 17.6 68.4Q13.6 69.4 9.6 69
        Q13.6 67.8 15.2 65Z""",
    ),
    robe=area(
        MAIN,
        "M14.4 40R13.2 48 12.2 57 10.6 65.4R15 66.4 20 66.6 24.6 66.3 28.6 65.2R27.2 57 26.4 48 24.8 40Z",
        hem=band(YELLOW, "M10 64.4Q20 66.8 29 64.2", 2),
        panel=band(THIRD, "M20.2 40L20.4 63.2", 2.6),
    ),
    jewels=beads(RED, "M11.4 64.6Q20 66.7 28 64.4", 2, 0.42),
    pattern=row(BROCADE, "M20.2 42L20.4 64", 2.6),
    creases=folds("M16 42R15.2 52 14 63.6M17.6 44L16.9 64M23 42R23.6 52 23.8 64M24.6 46L26.2 63.4"),
    shadow=shade("M15.4 50L14.1 63M23.6 51L23.8 63.4M13.2 48L11.2 62.6", -15, 1.2, 0.7),
)
BELTED = part(chest=_CHEST, girdle=_GIRDLE)

_SHOULDERS = """M16.6 25.8R13.6 27.2 11.4 29.4 10.6 32.4R15 34 20 34.4 24.4 33.8 27.6 32
R26.8 29.2 24.8 27.2 22 26Q19.6 27.4 16.6 25.8Z"""
TIPPET = part(
    fur=area(PAPER, _SHOULDERS),
    tails=row(ERMINE_TAIL, "M11.2 31.4Q19.6 34.6 27 31M13 28.8Q19.6 31.6 25.8 28.6", 2.5),
)
CHAINED = part(
    cape=area(SECOND, _SHOULDERS),
    shadow=shade("M11 32.3R15 33.8 20 34.2 27.2 32", -85, 1.1),
    chain=beads(YELLOW, "M13.4 27.6R15.6 31.6 20.2 34.6 24 31.6 25.2 27.8", 1.2, 0.62),
    pendant=disc(YELLOW, 20.2, 36.2, 1.2),
    ruby=disc(RED, 20.2, 36.2, 0.5),
)
