"""Women's bodices, skirts and mantles."""

from printkit.art.woodcut.figures.marks import (
    SECOND,
    THIRD,
    area,
    band,
    beads,
    cloth,
    cuts,
    disc,
    folds,
    part,
    row,
    shade,
    small,
    stock,
    thread,
    wash,
)
from printkit.art.woodcut.palette import FLESH, INK, PAPER, RED, YELLOW

ERMINE_TAIL = wash(INK, "M0 -.6Q.55 .3 0 .9Q-.55 .3 0 -.6ZM-.5 -.7l.25 .35 -.3 0ZM.5 -.7l-.25 .35 .3 0Z")
BROCADE = part(lozenge=wash(YELLOW, "M0 -.9Q.15 -.15 .7 0Q.15 .15 0 .9Q-.15 .15 -.7 0Q-.15 -.15 0 -.9Z"))

THROAT = stock(
    skin=area(FLESH, "M17.4 22R17.6 25 17 26.8 14.6 28.2L16 33H24L24 28.2R21.8 27 21.1 25.6 21.2 23Z", 0.32),
    shadow=shade("M17.6 24.2L17.4 26.2", 20, 0.9, 0.5),
)
NECKLACE = stock(pearls=beads(YELLOW, "M17.1 26.7Q19.8 29.6 21.8 27", 0.75, 0.33), jewel=disc(RED, 19.8, 29, 0.55))
_SIDES = "R24.6 29.6 25 32 24 34.2 23.2 36.4H16.4R15.2 32.6 14 28.6Z"
_GIRDLE = band(YELLOW, "M16.4 36.2Q20 37 23.2 36.2", 0.8)

SCOOPED = part(
    bodice=cloth("M15.6 27.7R17 30 20.2 31 22.6 30 23.4 27.8" + _SIDES),
    border=band(YELLOW, "M15.7 27.9R17.1 30.1 20.2 31.1 22.6 30.1 23.4 28", 0.55),
    bosom=cuts("M17.8 33.2q1.3 1.1 2.6 0M21.8 33.3q1.2 .8 2.3 -.3"),
    gathers=shade("M17 36L22.8 36", -90, 1.6, 0.9),
    girdle=_GIRDLE,
)
COLLARED = part(
    stomacher=area(THIRD, "M16.6 30.6Q20.4 31.4 23.6 30.6L21 36H19Z", 0.3),
    bodice=cloth("M15.6 27.7L20.4 35.4 23.4 27.8" + _SIDES),
    lapels=area(
        PAPER, "M16.2 27.2R17.8 31 20.5 34.4R22.2 31.2 22.8 27.4L24.4 28.4R23.4 32.4 20.5 36R16.6 32.4 14.2 28.4Z", 0.34
    ),
    girdle=band(SECOND, "M16.6 36.2Q20 37 23 36.2", 1.3),
    clasp=disc(YELLOW, 20.5, 36.6, 0.75),
)
LACED = part(
    shift=area(PAPER, "M15.6 27.8Q20 30.8 23.4 27.9L24 36H17Z", 0.3),
    smocking=shade("M17.2 28.9Q20 30 22.6 28.7", 90, 1.4, 0.6),
    bodice=cloth("M15.8 27.7L16.8 31.2 19.2 31.6 19.8 36.2H21.2L22 31.5 23.3 31 23.4 27.8" + _SIDES),
    laces=thread("M19.2 31.8L21.9 32.6 19.4 33.4 21.6 34.2 19.6 35 21.3 35.7", 0.2),
    flank=shade("M15.6 33L16.5 36", -10, 1.3),
    girdle=_GIRDLE,
)

_TOE = small(INK, "M24 67.6Q27.4 67.8 30.6 69.4Q26.6 69.6 23.6 69Z")
_TRAIN = """M16.4 36R14.6 40.6 13.4 48 11.8 57 9.2 63.4 4.4 67.4R7.6 68.9 11.4 68.2R14.6 69.7 18.4 68.8
R22.6 69.8 26.4 68.6R29.2 69 32 67.8R29 64.4 27.7 58 27.1 49 26 41.4 23.2 36Z"""
_TRAIN_FOLDS = part(
    creases=folds(
        """M17.6 37.6R16.2 46 15 56 12.8 63.6L9.4 66.4 12.4 66.2 11.4 68.2M19.2 37.8R18.8 47 18.4 57 17.2 64.6
        L15 67 18 66.8 18.4 68.8M21 37.8R21.8 47 22 57 22.4 65L20.8 67.2M22.4 37.6R24.4 45 24.9 55 25.8 63.6L28.4 66.4
        25.6 66.2 26.4 68.6"""
    ),
    shadow=shade("M15.9 48R15 56 13 63M18.7 50R18.3 58 17.3 64M21.9 52L22.3 64.4M24.8 53L25.8 63.4", -15, 1.4, 0.7),
    edge=shade("M13.2 50R11.8 57 9.2 63.4 6 66.4", -5, 1.2, 0.7),
)
TRAINED = part(skirt=cloth(_TRAIN), folds=_TRAIN_FOLDS)
BROCADED = part(
    skirt=cloth(
        _TRAIN,
        pattern=row(BROCADE, "M16.4 40L12 62M18.2 42L16 64M20.2 39V63M22.8 41L24 63M24.8 40L27.2 62", 3.6),
        hem=band(YELLOW, "M4 67R8 68 11.4 67.4 15 68.8 18.4 68 22.6 69 26.4 67.8 32 67.4", 1.8),
    ),
    folds=_TRAIN_FOLDS,
)
GATHERED = part(
    toe=_TOE,
    kirtle=area(THIRD, "M15 48L11.6 67.6R16 68.8 21 68.2 25 68.6 28.6 67.6R27.4 58 26 44Z"),
    pleats=folds("M17.4 58L16.6 68.6M20.4 54L20.6 68.1M23 50L23.8 68.4M25.2 48L26.5 68"),
    depth=shade("M20.5 59V67.4M23.3 56L23.8 67.6M25.7 55L26.5 67", -15, 1.1, 0.7),
    lining=area(PAPER, "M25.6 41.6R27.6 46 27.8 51.6L25.6 50.4 25.2 55.4 22.6 54.8R19.4 61 14.6 66.4L14 60Z", 0.38),
    gown=cloth(
        """M16.4 36R14.4 40.6 13 48 11.4 57 8.8 63.4 4.2 67.6R7.4 69 10.6 68.2L13.6 69R16.4 62.4 20.6 55.4 24 48.6
        26.2 42.4R25 39 23.2 36Z"""
    ),
    swags=folds(
        """M24.8 41.6R21 45 17.2 45.2q-1 -.4 -.8 -1.4M24.8 42.6R20.6 49 16.4 51L15.2 49.2M24.4 44.4R19.8 53 14.6 58
        L13.8 55.8M16.6 58.6L12.2 64.6 9 66.2 11.8 66.4 10.6 68.2M18 37.6L17 41.6M20.2 37.8V42"""
    ),
    shadow=shade("M22.6 44R20 45.3 17.4 45.3M22 47.6R19.6 49.7 16.6 51M20.4 52.4R17.6 55.4 14.8 57.9", 100, 1.3),
    edge=shade("M13.4 46R11.4 57 8.8 63.4 6 66.3", -5, 1.3, 0.7),
)
APRONED = part(
    shoes=small(
        INK,
        """M21.8 65Q21.2 67 21.6 68Q25 68.8 28.2 68.4Q25 67.4 23.6 65ZM15.4 65Q14.8 67.4 15.4 68.4Q18 69.4 21 69.4
        Q18.2 67.8 17.2 65Z""",
    ),
    skirt=cloth(
        """M16.4 36R14.2 40.6 12.6 49 11.2 58 9 65R12 65.4 14 66.4R17 65.8 19.4 66.6R22.6 65.8 25 66.3R27 65.4 29 65
        R27.8 57 27.2 48 26 41 23.2 36Z""",
        border=band(SECOND, "M9 62.4Q19 65.4 29.4 62.4", 1.2),
    ),
    creases=folds("M16.6 38.4R15 48 13.8 58 12.4 65.4M17.2 52L16.6 65.8M21.6 59V65.9M25.6 58L26.3 65.6"),
    shadow=shade("M13 47R11.3 57 10.2 61.4M14.8 50L13.4 61", -10, 1.2, 0.7),
    apron=area(PAPER, "M18.2 36.6R17.2 46 16.8 58.6R19.4 59 21.4 60R24.4 59 27.2 58.6R26.7 48 25.4 41 23 36.6Z"),
    apron_folds=cuts("M19.4 38R19 48 19.2 58.8M20.8 38R21.6 48 22 57.4q0 .9 -.8 .8M22.2 38R24 46 24.8 58.6", 0.28),
    apron_shadow=shade("M19 48L19.2 58M21.7 49L22 56.6M24.3 50L24.8 58", -15, 1, 0.7),
)
HIPS = part(
    skirt=cloth("M16.4 36Q14.2 39 13.6 44H25.6Q25.2 39 23.2 36Z"),
    gathers=folds("M17.6 37.4L16.4 42M19.8 37.6V42.4M22 37.4L23 42"),
)
"""Between the bodice and the lap of a woman who sits."""

MANTLE = part(
    cloth=area(
        SECOND,
        """M15.6 27.2R11.8 29.4 9.2 37 7.4 48 5.4 59 2.6 66.4R6 67.8 10 67H28R31.4 67.6 34.4 66.2
        R32 58 30.6 47 28.6 36 26.4 29.4 23.4 27.4Z""",
    ),
    lining=area(PAPER, "M15 30R11.8 38 10.4 48 8.6 58 6.4 67.4L10 67H28L32 67.3R29.9 57 29 47 27.2 37 24 30Z", 0.36),
    tails=row(ERMINE_TAIL, "M12.6 41R11.4 51 8.8 63.6M27.6 43R28.4 53 29.8 64", 3.4),
    shadow=shade("M8.4 42R7 50 5.4 59 3.2 65.4", -10, 1.4, 0.7),
)
"""Hangs behind the body."""
