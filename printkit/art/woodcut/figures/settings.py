"""What figures stand and sit on."""

from printkit.art.woodcut.figures.gowns import BROCADE
from printkit.art.woodcut.figures.marks import (
    THIRD,
    area,
    band,
    beads,
    cuts,
    disc,
    hatch,
    paired,
    part,
    put,
    row,
    shade,
    small,
    stock,
    thread,
)
from printkit.art.woodcut.palette import BROWN, GREEN, GREY, INK, PAPER, YELLOW
from printkit.scene.colour import mix

TURF = mix(GREEN, YELLOW, 0.4)
TUFT = cuts("M0 0Q-.2 -1.4 -1.3 -2.2M.3 0Q.2 -1.8 0 -3.1M.6 0Q.9 -1.6 1.7 -2.5M.9 0Q1.5 -.9 2.4 -1.1", 0.3)

MEADOW = stock(
    turf=area(
        TURF,
        """M3.6 68.2R6.6 65.4 12 64.2 17 64.8R22 63.8 28 64.6R33 63.8 36.4 65.2 38.6 68L36 69.6 32.6 69.4 29.6 70.8
        24.6 70.2 20 71.1 15.6 70.2 11.6 70.5 8.6 69.6 5.6 69.6Z""",
    ),
    hillocks=cuts("M17 64.8Q20 65.4 21.6 66.8M28 64.6Q31 65.2 33 67"),
    slopes=shade("M17.4 65L21 66.6M28.4 64.8L32.4 66.6", -8, 2.2, 0.7),
    shadow=shade("M8.6 69.6L11.6 70.4 15.6 70.1 20 71 24.6 70.1 29.6 70.7 32.6 69.3 36 69.5", -55, 1.4, 0.75),
    near=put(TUFT, 35, 65.4),
    far=put(TUFT, 8, 65.4, 0, 0.8, mirror=True),
)
ROAD = stock(
    earth=area(
        mix(YELLOW, PAPER, 0.35),
        """M3.6 68.2R8 65.4 15 65 24 64.4 33 65 38.6 67.8
        L36 69.6 31 69.8 28 71 22 70.4 17 71 12 70.4 9 69.6 5.6 69.6Z""",
    ),
    ruts=shade("M17.4 66L18 69.6M28.6 65.4L32 67.4", 0, 3.6, 0.6),
    bank=shade("M9 69.6L12 70.3 17 70.9 22 70.3 28 70.9 31 69.7 36 69.5", -60, 1.1, 0.75),
    stones=small(GREY, "M33.4 68.6q.2 -1.5 1.6 -1.3q1 .3 1 1.3ZM6.8 68q.3 -1.1 1.2 -1q.8 .2 .8 1Z"),
    tuft=put(TUFT, 35.4, 66.4, 0, 0.9),
)
PAVEMENT = stock(
    area(
        PAPER,
        "M6.6 64.4H34.6L38.2 68.4 35.4 70.6H7.6L4.2 68.4Z",
        tiles=small(
            mix(BROWN, PAPER, 0.25),
            """M7 64.4h4.7l-1 3H5.3ZM16.3 64.4H21l.2 3H16ZM25.7 64.4h4.6l1.5 3H26.5ZM10.7 67.4H16l-.5 3.2H9.4Z
            M21.2 67.4h5.3l1 3.2h-6ZM31.8 67.4h5.3l2.5 3.2h-6Z""",
        ),
        joint=thread("M3 67.4H39", 0.22),
    )
)

_AXIS = 19.7
_DAIS = part(
    top=area(PAPER, "M6 62.6H33.4L36 67.6 31.6 69H7.8L3.4 67.6Z"),
    riser=area(BROWN, "M3.4 67.6L7.8 69H31.6L36 67.6V69.4L31.6 71H7.8L3.4 69.4Z", 0.4),
    grain=shade("M8 69.1H31.4", 90, 1.4, 0.9),
)
_CUSHION = paired(
    cushion=area(THIRD, "M13 43.4R8.6 43.2 5.8 44.8 6.4 47.2 13 47.8Z"),
    shadow=shade("M6.4 47L10 47.6", -70, 1.3),
    tassel=disc(YELLOW, 5.3, 45.4, 0.7),
    axis=_AXIS,
)
_BENCH = paired(
    side=area(YELLOW, "M6 49H13V63.6H6Z"),
    lancet=small(INK, "M7.3 61V54Q7.4 52.2 8.3 51.2Q9.2 52.2 9.3 54V61Z"),
    seat=area(YELLOW, "M5 47.6H13V49.4H5.6Z", 0.38),
    plinth=area(YELLOW, "M5.6 62.4H13V64.4H4.8Z", 0.38),
    axis=_AXIS,
)
_PINNACLE = part(
    post=area(YELLOW, "M9.4 44V19H11.2V44Z", 0.36),
    spire=area(YELLOW, "M9 19L10.3 13.4 11.6 19Z", 0.34),
    crockets=beads(YELLOW, "M8.9 18.4L10 14.2M11.7 18.4L10.6 14.2", 1.4, 0.3),
    knop=disc(YELLOW, 10.3, 13, 0.55),
    groove=thread("M10.3 20.4V30"),
)
HIGH_THRONE = part(
    dais=stock(_DAIS),
    cloth=area(THIRD, "M11 19.6H28.4V44H11Z", pattern=row(BROCADE, "M12.4 20V30M27 20V30", 2.6)),
    rail=band(YELLOW, "M11 19.6H28.4", 0.8),
    pinnacles=stock(paired(_PINNACLE, axis=_AXIS)),
    bench=stock(_BENCH),
    cushion=_CUSHION,
)
ROUND_THRONE = part(
    dais=stock(_DAIS),
    back=area(THIRD, "M10.4 44V24C10.4 12 29 12 29 24V44Z", weave=hatch("M9 12H30V36H9Z", 45, 1.1)),
    frame=band(YELLOW, "M10.4 44V24C10.4 12 29 12 29 24V44", 1.2),
    studs=beads(PAPER, "M10.4 34V24C10.4 12 29 12 29 24V34", 2, 0.3),
    legs=stock(
        paired(
            leg=band(YELLOW, "M6.2 48R7.6 53 13 56.4M13 57R8.2 59.6 6.6 63.6", 1.4),
            paw=small(YELLOW, "M4.4 65.2Q4.4 62.8 6.6 62.8Q8.2 63.2 8 65.2ZM5.6 65.2V64.2M6.8 65.2V64.2", 0.28),
            seat=band(YELLOW, "M5.6 48.2H13", 1.1),
            axis=_AXIS,
        )
    ),
    cushion=_CUSHION,
)
