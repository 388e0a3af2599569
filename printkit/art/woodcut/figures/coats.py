"""What the Ober and the Unter wear between neck and thigh."""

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
    shade,
    small,
    stock,
    thread,
    wash,
)
from printkit.art.woodcut.palette import BROWN, FLESH, GREY, INK, PAPER, YELLOW

NECK = stock(
    skin=area(FLESH, "M17 22R17.1 25 16.4 28L19.6 30 22 28R21.4 26 21.4 23Z", 0.34),
    shadow=shade("M17.2 24L17 26.6", 15, 1.3, 0.5),
)
_CHEST = "M16.6 26.6R14.5 27.6 12.9 29R13.9 34 15.7 38.8H23.5R25.2 34.6 25.6 30.6 24.6 28 21.8 26.6Q19.8 28 16.6 26.6Z"
_FLANK = shade("M25.3 30R25 34.4 23.6 38", 165, 1.5)
_COLLAR = area(SECOND, "M16.6 25.4Q18.4 26.6 20.2 26.6L21.8 25.6 22.2 27.2Q19.6 29 16.2 27.2Z", 0.36)
_BELT = part(
    strap=band(BROWN, "M15.7 38.6Q19.8 39.6 23.5 38.6", 0.8), buckle=small(YELLOW, "M20 38.3h1.5v1.5h-1.5Z", 0.26)
)
_PURSE = part(
    bag=area(YELLOW, "M22 39.6R21 42 22.6 43.8 24.6 42.4 23.6 39.4Z", 0.34),
    flap=cuts("M21.4 41Q22.8 42.2 24.2 40.8"),
    stud=disc(INK, 22.8, 41.7, 0.2),
)

PLEATED = part(
    chest=cloth(_CHEST),
    skirt=cloth("M15.7 38.8R13.6 42.4 12.2 47R19.5 48.4 27 46.6R25.6 42.4 23.5 38.8Z"),
    pleats=folds(
        """M16.8 30Q17 35 18 38.6M19.4 30.4L19.6 38.8M21.8 30.4Q22 35 21.2 38.8M23.8 30.6Q23.8 35 22.5 38.6
        M16.8 39.6L14.8 47M18.2 39.8L17.3 47.6M19.7 39.8L19.9 48M21.2 39.8L22.4 47.6M22.6 39.6L24.8 47"""
    ),
    shadow=shade("M16.2 42L15 46M18 42L17.5 46.4M19.8 42V46.6M21.7 42L22.3 46.4M23.4 42L24.5 46", -10, 0.9, 0.55),
    fur=band(PAPER, "M12.6 47Q19.6 49.4 26.6 46.7", 1.5),
    pile=shade("M12.8 46.9Q19.6 49.2 26.6 46.5", 80, 0.8, 0.8),
    collar=_COLLAR,
    belt=_BELT,
)
DOUBLET = part(
    peplum=cloth(
        "M15.7 38.6R14.2 40.6 13.4 43R16.6 44 19.8 43.8L20.4 42 21 43.8R23.4 43.5 25.5 42.6R24.8 40.4 23.5 38.6Z"
    ),
    tabs=folds("M16.8 39.8L15.7 43.6M18.6 40L18.1 43.8M22.6 39.8L23.4 43.3"),
    chest=cloth(_CHEST),
    shirt=area(PAPER, "M17.2 27Q19.8 28.2 22.4 27R22.8 32 20.8 38.6R18.6 33 17.2 27Z", 0.36),
    laces=thread("M17.7 29.2L22.8 30 18.3 31.6 22.7 32.4 19 34 22.1 34.8 19.9 36.4 21.4 36.8", 0.2),
    neckband=band(YELLOW, "M17 27Q19.8 28.4 22.2 27", 0.6),
    flank=_FLANK,
    belt=_BELT,
)
DAGGED = part(
    skirt=cloth(
        """M15.7 38.8R13.6 42.6 12.4 47Q13 50.4 14.8 47.6Q16 51 17.4 48Q18.8 51.2 20 48.1Q21.6 51 22.6 47.9
        Q24.4 50.6 25 47.4Q27 49.6 27 46.6R25.6 42.4 23.5 38.8Z""",
        half=wash(THIRD, "M20.2 38L20 52H30V38Z"),
    ),
    pleats=folds("M16.8 40L14.8 47.6M18.4 41L17.4 48M20.2 39L20 48.1M21.8 42L22.6 47.9M23.6 42L25 47.4"),
    shadow=shade("M15 40.2R13.6 43 12.6 46.6M18.2 43L17.5 47.6", -10, 1.2),
    chest=cloth(_CHEST, half=wash(THIRD, "M20.4 26Q21.4 33 20.2 39H30V26Z")),
    seam=cuts("M20.4 27Q21.4 33 20.2 39"),
    buttons=beads(YELLOW, "M20.6 28.6Q21.3 33 20.4 38", 1.5, 0.42),
    flank=_FLANK,
    collar=_COLLAR,
    belt=_BELT,
    purse=_PURSE,
)
ARMOUR = part(
    skirt=cloth("M15 41L12.8 47.6Q19.6 50 26.6 47.2L24.4 41Z"),
    pleats=folds("M15.6 45L14.8 48.1M17.6 45L17.2 48.6M19.7 45V48.7M21.8 45L22.2 48.4M23.8 45L24.6 47.8"),
    faulds=area(GREY, "M15.7 38.6R14.2 41.4 13.4 44.6Q17 46.2 20.4 45.2Q23 45.8 25.9 44.3R25 41.2 23.5 38.6Z"),
    lames=cuts("M14.5 40.8Q17.6 42.2 20.4 41Q22.6 41.8 24.7 40.6M13.9 42.7Q17.2 44.2 20.4 43.1Q23 43.8 25.4 42.4", 0.3),
    cuirass=area(GREY, _CHEST),
    plackart=cuts(
        "M14.8 36.4Q19.4 35.6 21 30.6Q22 35 24.6 36M21 30.6L20.4 38.8M17 38Q19 36.6 20 34.6M22.6 38L21.7 35", 0.3
    ),
    flank=_FLANK,
    gleam=shade("M15 40L13.6 44.4", 10, 1.6, 0.5),
    gorget=area(GREY, "M16.6 25.4Q19.4 27 21.8 25.7L22.8 27.6Q19.8 30.2 15.8 27.4Z", 0.36),
    rivets=beads(YELLOW, "M16.6 27Q19.8 28.8 22.2 27.1", 1.5, 0.25),
    belt=_BELT,
)
TUNIC = part(
    skirt=cloth(
        """M15.7 38.8R13.4 43 11.6 49.6R14 49.8 16 51R18.4 50.4 20 50.8L20.8 45.6 22.4 50.4R25 49.4 27.4 49
        R26 43 23.5 38.8Z"""
    ),
    creases=folds("M16.8 40R15 45 14.2 48.8M18.6 40R17.8 45 17.8 48.4q0 .9 -.8 .9M22.8 42Q24.4 45 24.8 48.4"),
    shadow=shade("M15.8 42.6L14.4 48.4M18 43.6V48", -10, 1.3),
    chest=cloth(_CHEST),
    gathers=folds("M17.4 34.6L18 38.4M19.8 35.4V38.6M22.4 35L21.8 38.4"),
    flank=_FLANK,
    belt=_BELT,
    purse=_PURSE,
)

HOOD = part(
    cape=area(
        SECOND,
        """M16.4 25.2R14.4 27 12.2 28.2 11 31Q11.8 33.4 13.4 31.6Q14.4 34.4 16 32.4Q17.4 35 18.8 32.8Q20.4 35 21.6 32.6
        Q23.4 34.4 24 31.8Q26 33 26.2 30.4R24.8 27.6 22 25.6Q19.6 27.2 16.4 25.2Z""",
    ),
    creases=folds(
        """M15.6 27Q19.4 29.6 23.2 27.2M14.6 28.6L13.4 31.6M16.8 29.4L16 32.4M19 30L18.8 32.8M21.4 29.8L21.6 32.6
        M23.2 29L24 31.8"""
    ),
)
"""Worn over the sleeves."""
CAPE = part(
    cloth=area(SECOND, "M16 26.6R12 28.2 9 34 7.4 42 4.6 49.6R7.6 49.4 9.4 51.6R12.4 50.4 16 51.4L22 40Z"),
    creases=folds("M11 36R9.6 43 7.6 49.3M13 38R12.4 45 11.6 50.4"),
    shadow=shade("M10.2 41L7.8 49M12.7 41L11.8 50", -10, 1.6),
)
"""Hangs behind the body."""
