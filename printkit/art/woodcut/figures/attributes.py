"""What figures carry. The origin is in the fist, and none of these looks like a suit sign."""

from printkit.art.woodcut.figures.marks import (
    MAIN,
    SECOND,
    area,
    band,
    beads,
    cuts,
    disc,
    folds,
    part,
    shade,
    small,
    stock,
    thread,
)
from printkit.art.woodcut.palette import BLUE, BROWN, GREY, INK, PAPER, RED, YELLOW

_POLE = band(BROWN, "M0 -19V33.4", 0.55)
_ROD = part(rod=band(YELLOW, "M0 -13V5", 0.6), knops=beads(YELLOW, "M0 -15.6V-1.2M0 4.6V6", 4.8, 0.75))

SCEPTRE = stock(
    rod=_ROD,
    lily=area(
        YELLOW,
        "M-.5 -14C-3.4 -13.4 -3 -17.6 -.7 -15.8Q-1.5 -17.8 0 -19.8Q1.5 -17.8 .7 -15.8C3 -17.6 3.4 -13.4 .5 -14Z",
        0.34,
    ),
    collar=band(RED, "M-.7 -14H.7", 0.45),
)
CROSS_SCEPTRE = stock(
    rod=_ROD,
    cross=area(
        YELLOW,
        """M-.7 -13.8L-.35 -15.8 -2.1 -15.3V-17.1L-.35 -16.6 -.9 -18.4H.9L.35 -16.6 2.1 -17.1V-15.3
        L.35 -15.8 .7 -13.8Z""",
        0.32,
    ),
    ruby=disc(RED, 0, -16.2, 0.45),
)
_HILT = part(
    grip=band(BROWN, "M0 -2V2.4", 0.6),
    pommel=disc(YELLOW, 0, 3, 0.85),
    guard=band(YELLOW, "M-2.5 -3Q0 -2.1 2.5 -3", 0.5),
)
SWORD = stock(
    blade=area(GREY, "M-.9 -2.6L-.7 -20 0 -22.4 .7 -20 .9 -2.6Z", 0.34), fuller=cuts("M0 -3V-18", 0.2), hilt=_HILT
)
FALCHION = stock(
    blade=area(GREY, "M-.7 -2.6R-.6 -11 -1.6 -18.6L-1 -19.6 -2 -23R.8 -19.4 1.3 -12 .8 -2.6Z", 0.34),
    edge=shade("M-.6 -4R-.6 -11 -1.4 -18", -20, 0.9),
    hilt=_HILT,
)
SHEATHED = stock(
    scabbard=small(INK, "M-.7 2L-.55 18 0 19.6 .55 18 .7 2Z"),
    mounts=small(YELLOW, "M-.7 16.4H.7L.55 18.4 0 19.9 -.55 18.4ZM-.8 6H.8V7.2H-.8Z"),
    guard=band(YELLOW, "M-2.2 2.2Q0 1.4 2.2 2.2", 0.5),
)
HALBERD = stock(
    pole=_POLE,
    head=area(
        GREY,
        """M-.5 -16.6V-18.6Q-1.6 -18.6 -2.6 -17.4Q-3.6 -20 -2.6 -22.6Q-1.6 -21.4 -.5 -21.6L0 -26 .5 -21.2
        Q2 -21.2 3.2 -19.2Q1.6 -20 .5 -19.4V-16.6Z""",
        0.34,
    ),
    edge=shade("M-2.8 -18.2Q-3.3 -20 -2.8 -21.8", 0, 1.1, 0.5),
    binding=band(RED, "M-.5 -16H.5", 0.7),
)
LANCE = part(
    pennon=area(SECOND, "M0 -22R2.2 -22.8 4.2 -22.6 6.6 -23.8L4.8 -21.2 6.4 -20R4.2 -19.4 2.2 -19.6 0 -18.8Z", 0.34),
    ripple=shade("M2.2 -22.6L2 -19.8", 0, 1.3),
    pole=_POLE,
    head=area(GREY, "M-.35 -19V-22L-.8 -22.6 0 -26 .8 -22.6 .35 -22V-19Z", 0.32),
)
CLUB = stock(
    wood=area(
        BROWN,
        """M-.6 4
        L-.7 -8 -1.7 -9.6 -.9 -10 -1.3 -15.6 -2.3 -17.2 -1.4 -17.6 -1.5 -21.4 1.4 -21.8 1.2 -15 2.2 -15.2 1.1
        -13 .6 4Z""",
        0.38,
    ),
    bark=cuts("M-.5 -19.6q-.4 2 .2 3.4M.5 -18.6v1.6M.1 -14.6l-.1 3.6M0 -9v3", 0.2),
)
BOW = stock(
    string=thread("M3.3 -21V21", 0.18),
    stave=area(
        BROWN,
        """M3.4 -22.4R2.6 -18.6 .2 -10 -.6 0 .2 10 2.6 18.6 3.4 22.4
        R3.3 18.4 1.3 10 .6 0 1.3 -10 3.3 -18.4 3.4 -22.4Z""",
        0.34,
    ),
    grip=band(RED, "M0 -2.8V2.8", 0.9),
)
DISTAFF = part(
    staff=band(BROWN, "M0 -20V15", 0.45),
    flax=area(PAPER, "M0 -19R-1.5 -17 -2 -13 -1.4 -9.6 -.2 -7.2R1.4 -9.6 2 -13 1.5 -17 0 -19Z", 0.34),
    fibres=cuts("M-.4 -18Q-1.6 -13 -.5 -8.4M.4 -18Q1.4 -13 .3 -8.4M0 -17V-10", 0.14),
    ribbon=band(MAIN, "M-1.3 -16.4L1.7 -14.8M-1.8 -13.2L1.6 -11.4", 0.45),
)
JUG = stock(
    handle=band(GREY, "M-1 2.6C-2.6 -2.4 2.4 -2.4 1.2 2.6", 0.3),
    body=area(
        BLUE,
        "M-2.2 2.4H1.8Q1 4 1.6 5.2R2.7 7.8 1.6 10.8L2 11.6H-2L-1.6 10.8R-2.7 7.8 -1.6 5.2Q-1 4 -2.2 2.4Z",
        0.38,
    ),
    hoop=band(PAPER, "M-2.3 7.2Q0 8 2.3 7.2", 0.5),
    shadow=shade("M2.6 8.4L1.6 10.8", 180, 1.4, 0.5),
)
BROOM = stock(
    stick=band(BROWN, "M0 -12V24", 0.5),
    twigs=area(YELLOW, "M-.8 22R-1.2 26 -2.6 33.6L-1.2 33 -.4 34.2 .6 33.2 1.6 34 2.6 33.2R1.2 26 .8 22Z", 0.32),
    straws=cuts("M-.4 25L-1.4 32.8M0 25L-.2 33.4M.3 25L.7 33M.6 26L1.7 33", 0.15),
    cord=band(RED, "M-.8 24H.8", 0.5),
)
CANDLE = stock(
    wax=area(PAPER, "M-.55 3V-11H.55V3Z", 0.3),
    twist=thread("M-.5 -9l1 -.8M-.5 -7.4l1 -.8M-.5 -5.8l1 -.8"),
    flame=small(YELLOW, "M0 -11.2R-.8 -12.4 -.2 -13.8 .2 -15R.8 -12.8 0 -11.2Z"),
    dish=small(YELLOW, "M-2 -3.8H2Q0 -1 -2 -3.8Z", 0.28),
)
RAKE = stock(
    pole=band(BROWN, "M0 -21V33.4", 0.45),
    teeth=folds("M-2.6 -21v-2.4M-1.3 -21v-2.4M0 -21v-2.4M1.3 -21v-2.4M2.6 -21v-2.4M0 -17L-1.8 -21M0 -17L1.8 -21"),
    head=band(BROWN, "M-2.8 -21H2.8", 0.5),
)
KEY = stock(
    bit=small(GREY, "M0 -10H-2.4V-9.2H-1.6V-8.5H-2.4V-7.7H0Z", 0.28),
    shank=band(GREY, "M0 -10.6V2.4M0 2.4L-1.3 3.9 0 5.4 1.3 3.9Z", 0.4),
)
