"""The strip beside the pieces: which sheet this is, and a ruler that shows whether it was printed at true size."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from printkit.geometry import MM_PER_INCH
from printkit.press.job import PressJob
from printkit.press.spots import PageSpot
from printkit.scene.colour import BLACK
from printkit.scene.fonts import BOLD, MEDIUM, REGULAR, shape
from printkit.scene.nodes import Group, Node, Path, group, place, shared
from printkit.scene.shapes import joined, polyline
from printkit.scene.text import Style, line
from printkit.sheets import Side, on_layer

GREY = "#555555"
_UNIT_ROOM = 6.0
_LABEL_ROOM = 62.0
_LONGEST_TITLE = 80


def legend(
    job: PressJob, spot: PageSpot, sheet: tuple[int, int], side: Side, advice: str = "", indent: float = 0
) -> Group:
    """`sheet` is its number and the number of sheets. `advice` is one short sentence on what to do with it."""
    words, (length, depth) = job.words, spot.size
    nodes: list[Node] = []
    if side == "front":
        inches = next((count for count in (4, 2) if length - count * MM_PER_INCH >= _LABEL_ROOM + _UNIT_ROOM), 1)
        length -= inches * MM_PER_INCH + _UNIT_ROOM
        nodes.append(place(_ruler(inches, depth), length + _UNIT_ROOM - 0.2, 0))
        advice = f"{words('press.true-size')} {advice}".strip()
    width = length - indent - 2
    where = words(
        "press.sheet", part=words.part(job.name), number=sheet[0], count=sheet[1], side=words(f"press.{side}")
    )
    nodes += _label(job.title, where, indent + 0.2, width, depth)
    small = Style(REGULAR, depth * 0.2 + 1, GREY).within(advice, width)
    nodes.append(line(advice, indent + 0.2, depth * 0.88, small))
    return on_layer("labels", [group(nodes, spot.matrix)])


def _label(title: str, where: str, x: float, width: float, depth: float) -> Iterator[Node]:
    plain = Style(MEDIUM, depth * 0.24 + 1.25).within(where, width * 0.65)
    bold, baseline = plain._replace(font=BOLD), depth * 0.47
    name = _shortened(title, bold, width - plain.width(f" · {where}"))
    yield line(name, x, baseline, bold)
    yield line(f" · {where}" if name else where, x + bold.width(name), baseline, plain)


@lru_cache(maxsize=64)
def _shortened(title: str, style: Style, width: float) -> str:
    """The words of the title that our font can print, as far as they fit."""
    words = unicodedata.normalize("NFC", title[:_LONGEST_TITLE]).split()
    printable = (word for word in words if word.isprintable() and not shape(word, style.font).missing)
    return style.shortened(" ".join(printable), width)


@lru_cache(maxsize=16)
def _ruler(inches: int, depth: float) -> Group:
    """Millimetres above a line and inches below it, from x = 0."""
    middle, reach = depth * 0.53, depth * 0.42
    figures = Style(MEDIUM, depth * 0.2 + 0.7)
    above, below = middle - reach + figures.cap_height, middle + reach
    millimetres = range(25 * inches + 1)
    ticks: list[tuple[float, float]] = [
        (mm, -(1 if mm % 10 == 0 else 0.5 if mm % 5 == 0 else 0.3)) for mm in millimetres
    ]
    for eighth in range(8 * inches + 1):
        ticks.append((eighth * MM_PER_INCH / 8, 1 if eighth % 8 == 0 else 0.55 if eighth % 4 == 0 else 0.3))
    strokes = [polyline([(x, middle), (x, middle + share * reach)]) for x, share in ticks]
    strokes.append(polyline([(0, middle), (inches * MM_PER_INCH, middle)]))
    return shared(
        [
            Path(joined(strokes), stroke=BLACK, width=0.12, rounded=False),
            line("mm", -0.7, above, figures, "right"),
            line("inch", -0.7, below, figures, "right"),
            *(line(str(mm), mm - 0.4, above, figures, "right") for mm in millimetres[10::10]),
            *(line(str(inch), inch * MM_PER_INCH - 0.4, below, figures, "right") for inch in range(1, inches + 1)),
        ]
    )
