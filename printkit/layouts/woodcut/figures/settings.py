"""What figures stand and sit on."""

from printkit.layouts.woodcut.figures.gowns import BROCADE
from printkit.layouts.woodcut.figures.marks import (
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
from printkit.layouts.woodcut.palette import BROWN, GREEN, GREY, INK, PAPER, YELLOW
from printkit.scene.colour import mix

_TURF = mix(GREEN, YELLOW, 0.4)
_TUFT = cuts("M0 0Q-.2 -1.4 -1.3 -2.2M.3 0Q.2 -1.8 0 -3.1M.6 0Q.9 -1.6 1.7 -2.5M.9 0Q1.5 -.9 2.4 -1.1", 0.3)

MEADOW = stock(
    part(
        turf=area(_TURF, "M4 69R6.6 66.4 13 65 21 65.4 29 64.8 35.6 66 39.6 68.8R34 70.4 22 71.2 10 70.6 4 69Z", 0.38),
        shadow=shade("M7 70R14 70.8 22 71.1 36 69.9", -25, 1.8, 1),
        near=put(_TUFT, 35, 67.4),
        far=put(_TUFT, 7, 67.2, 0, 0.8, mirror=True),
    )
)
ROAD = stock(
    part(
        earth=area(
            mix(YELLOW, PAPER, 0.45), "M4.4 68.8R8 65.8 15 65.4 24 64.8 33 65.4 39.4 68.2L37.4 70 31 70.2 28 71.1 17 70.6 12 71 Z", 0.38
        ),
        ruts=shade("M17 66.4L18 70M29 65.6L33 67.4", 0, 3.4, 0.6),
        stones=small(GREY, "M33.6 69.2q.2 -1.5 1.6 -1.3q1 .3 1 1.3ZM5.8 68.8q.3 -1.1 1.2 -1q.8 .2 .8 1Z"),
        tuft=put(_TUFT, 36, 66.8, 0, 0.9),
    )
)
PAVEMENT = stock(
    part(
        floor=area(
            PAPER,
            "M7 64.6H35L39.6 70.6H3.4Z",
            0.38,
            dark=small(
                mix(BROWN, PAPER, 0.35),
                """M7 64.6h4.7l-1 2.8H5.3ZM16.3 64.6H21l.2 2.8H16ZM25.7 64.6h4.6l1.5 2.8H26.5ZM10.7 67.4H16l-.5 3.2H9.4Z
                M21.2 67.4h5.3l1 3.2h-6ZM31.8 67.4h5.3l2.5 3.2h-6Z""",
            ),
        )
    )
)

_AXIS = 19.7
_DAIS = part(
    top=area(PAPER, "M6 62.6H33.4L36 67.6 31.6 69H7.8L3.4 67.6Z"),
    riser=area(BROWN, "M3.4 67.6L7.8 69H31.6L36 67.6V69.4L31.6 71H7.8L3.4 69.4Z", 0.4),
    grain=shade("M8 69.1H31.4", 90, 1.4, 0.9),
)
_CUSHION = paired(
    part(
        cushion=area(THIRD, "M13 43.4R8.6 43.2 5.8 44.8 6.4 47.2 13 47.8Z"),
        shadow=shade("M6.4 47L10 47.6", -70, 1.3),
        tassel=disc(YELLOW, 5.3, 45.4, 0.7),
    ),
    _AXIS,
)
_BENCH = paired(
    part(
        side=area(YELLOW, "M6 49H13V63.6H6Z"),
        lancet=small(INK, "M7.3 61V54Q7.4 52.2 8.3 51.2Q9.2 52.2 9.3 54V61Z"),
        seat=area(YELLOW, "M5 47.6H13V49.4H5.6Z", 0.38),
        plinth=area(YELLOW, "M5.6 62.4H13V64.4H4.8Z", 0.38),
    ),
    _AXIS,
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
    pinnacles=stock(paired(_PINNACLE, _AXIS)),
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
            part(
                leg=band(YELLOW, "M6.2 48R7.6 53 13 56.4M13 57R8.2 59.6 6.6 63.6", 1.4),
                paw=small(YELLOW, "M4.4 65.2Q4.4 62.8 6.6 62.8Q8.2 63.2 8 65.2ZM5.6 65.2V64.2M6.8 65.2V64.2", 0.28),
                seat=band(YELLOW, "M5.6 48.2H13", 1.1),
            ),
            _AXIS,
        )
    ),
    cushion=_CUSHION,
)
