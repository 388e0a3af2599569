"""One large piece over several sheets. Each tile is glued onto the flaps of its neighbours to the left and above."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from printkit.findings import warning
from printkit.geometry import PT, Point, Rect, Size, shift
from printkit.messages import Message
from printkit.pieces import Face, Piece
from printkit.press.faces import each_face, laid
from printkit.press.job import PressJob
from printkit.press.legend import GREY, legend
from printkit.press.marks import HAIR, hairlines
from printkit.press.paper import frame, printable, spaces
from printkit.press.seams import seams
from printkit.press.sides import one_sided, page
from printkit.press.spots import PageSpot
from printkit.scene.colour import BLACK, WHITE
from printkit.scene.fonts import BOLD, MEDIUM
from printkit.scene.nodes import Group, Node, Path, group, place
from printkit.scene.shapes import polygon, rectangle
from printkit.scene.text import Style, centred
from printkit.settings import Settings
from printkit.sheets import Document, Page, Placement, Side, as_piece, on_layer

_NARROWEST_FLAP, _WIDEST_FLAP = 5.0, 12.0
_RIM = 0.5
"""The least room round a tile, for its cutting line."""
_UNDERLAP = 1.0
"""How far the picture runs on into a flap, so that a loose joint shows no white."""
_SMALLEST_TILE = 40.0
_FLAP_GREY = "#eeeeee"
_TARGET = 2.2


class _Tiling(NamedTuple):
    """A large piece, and the seams that divide it."""

    piece: Piece
    xs: list[float]
    ys: list[float]
    rotation: int
    space: Size
    """The most that a tile can be with its flaps, before it is turned."""
    side: Side = "front"

    @property
    def areas(self) -> list[Rect]:
        """The tiles' shares of the piece, row by row."""
        rows, columns = pairwise(self.ys), pairwise(self.xs)
        return [Rect(x, y, right - x, bottom - y) for (y, bottom), (x, right) in product(rows, columns)]

    def with_flaps(self, area: Rect) -> Rect:
        width = area.width + (_WIDEST_FLAP if area.x != self.xs[-2] else 0)
        height = area.height + (_WIDEST_FLAP if area.y != self.ys[-2] else 0)
        return area._replace(width=min(width, self.space.width), height=min(height, self.space.height))


def tiles(job: PressJob, pieces: Sequence[Piece]) -> tuple[Document, ...]:
    tilings, findings = [], []
    for piece, side, face in each_face(pieces, job.settings):
        whole = _tiling(piece, piece.keep_whole, job.settings)
        tiling = whole or _tiling(piece, (), job.settings)
        if not tiling:
            raise job.too_large(piece, lambda settings: bool(_tiling(pieces[0], (), settings)))
        if not whole:
            message = Message("press.seam-in-picture.message", part=job.name)
            findings.append(warning("seam-in-picture", message, Message("press.seam-in-picture.hint")))
        tilings.append(tiling._replace(piece=replace(piece, front=face), side=side))
    sheets = [(tiling, index) for tiling in tilings for index in range(len(tiling.areas))]
    fronts = [_page(job, *sheet, (number, len(sheets))) for number, sheet in enumerate(sheets, 1)]
    return one_sided(job, fronts, findings=findings)


def _tiling(piece: Piece, zones: Sequence[Rect], settings: Settings) -> _Tiling | None:
    found = []
    for rotation, block in product((0, 90), spaces(settings)):
        space = (block.turned if rotation else block).rect.inset(_RIM).size
        if min(space) >= _SMALLEST_TILE:
            xs = seams(piece.size.width, space.width - _NARROWEST_FLAP, [(zone.x, zone.right) for zone in zones])
            ys = seams(piece.size.height, space.height - _NARROWEST_FLAP, [(zone.y, zone.bottom) for zone in zones])
            if xs and ys:
                found.append(_Tiling(piece, xs, ys, rotation, space))
    return min(found, key=lambda tiling: len(tiling.areas), default=None)


def _page(job: PressJob, tiling: _Tiling, index: int, number: tuple[int, int]) -> Page:
    area = tiling.areas[index]
    cut = tiling.with_flaps(area)
    size = cut.size.turned if tiling.rotation else cut.size
    framed = frame(printable(job.settings), size.rect.inset(-_RIM).size)
    spot = PageSpot(framed.block.inset(_RIM), tiling.rotation)
    scene = group(_tile(job, tiling, index, number[0]), shift(-cut.x, -cut.y))
    joining = "tile" if tiling.piece.hinge is None else "hinged-tile"
    advice = job.words(f"press.advice.{joining if len(tiling.areas) > 1 else 'outline'}")
    chart, chart_width = _map(tiling, index, number[0] - index, framed.legend.size)
    piece = tiling.piece
    tile = Piece(
        f"tile-{number[0]:02}",
        "tile",
        piece.label,
        cut.size,
        Face(scene),
        outline=rectangle(cut.size.rect),
        counts_as=None if index else piece.counts_as,
        details={"of": piece.id, "shows_mm": " ".join(f"{round(length, 3):g}" for length in area)},
    )
    nodes = [
        as_piece(tile, tiling.side, group([group([scene], spot.matrix)], clip=rectangle(framed.free))),
        on_layer("labels", [group([chart], framed.legend.matrix)]),
        legend(job, framed.legend, number, tiling.side, advice, indent=chart_width + 2),
    ]
    return page(job.settings, "front", nodes, [Placement(tile, tiling.side, *spot)])


def _tile(job: PressJob, tiling: _Tiling, index: int, number: int) -> Iterator[Node]:
    """In the coordinates of the whole piece."""
    piece, area = tiling.piece, tiling.areas[index]
    cut = tiling.with_flaps(area)
    if piece.is_shaped:
        edge = Path(piece.cut, stroke=GREY, width=2 * HAIR)
        yield group([edge, laid(piece.front, PageSpot(piece.size.rect), piece.cut)], clip=rectangle(cut))
    else:
        yield laid(piece.front, PageSpot(piece.size.rect), rectangle(cut))
    if cut.width > area.width:
        flap = Size(area.height, cut.width - area.width)
        hinged = piece.hinge is not None and abs(piece.hinge - area.right) < _UNDERLAP
        yield place(_flap(job, flap, number + 1, hinged), area.right, area.bottom, angle=270)
    if cut.height > area.height:
        flap = Size(cut.width, cut.height - area.height)
        yield place(_flap(job, flap, number + len(tiling.xs) - 1), area.x, area.bottom)
    yield Path(rectangle(cut.inset(-HAIR / 2)), stroke=GREY, width=HAIR, rounded=False)
    yield from _targets(tiling, area)


def _flap(job: PressJob, size: Size, neighbour: int, hinged: bool = False) -> Group:
    """Below a seam along y = 0. The tips of its arrows touch the seam, and the neighbour's edge just hides them."""
    blank = Rect(0, _UNDERLAP, size.width, size.height - _UNDERLAP)
    text = job.words("press.glue-hinge" if hinged else "press.glue", number=neighbour)
    style = Style(MEDIUM, min(9 * PT, blank.height * 0.7), GREY).within(text, size.width * 0.7)
    nodes: list[Node] = [Path(rectangle(blank), _FLAP_GREY), centred(text, *blank.centre, style)]
    for x in (size.width * 0.12, size.width * 0.88):
        nodes.append(Path(polygon([(x, 0.2), (x + 2, 4), (x - 2, 4)]), BLACK, WHITE, HAIR))
    return group(nodes)


def _targets(tiling: _Tiling, area: Rect) -> Iterator[Node]:
    """Half a diamond at each end of a seam, outside the piece. The neighbour has the other half."""
    whole = tiling.piece.size.rect
    ends: list[tuple[Point, Point]] = []
    for x, y in product(tiling.xs[1:-1], (whole.y, whole.bottom)):
        ends.append(((x, y), (0, 1 if y else -1)))
    for y, x in product(tiling.ys[1:-1], (whole.x, whole.right)):
        ends.append(((x, y), (1 if x else -1, 0)))
    half = _TARGET / 2
    for (x, y), (right, down) in ends:
        box = Rect.centred(x + right * (half + 0.4), y + down * (half + 0.4), _TARGET, _TARGET)
        mine = box.intersection(area.inset(-2 * _TARGET * abs(right), -2 * _TARGET * abs(down)))
        if min(mine.size) > 0:
            x, y = box.centre
            diamond = polygon([(x, box.y), (box.right, y), (x, box.bottom), (box.x, y)])
            yield group([Path(diamond, BLACK)], clip=rectangle(mine))
            yield hairlines([((x + right * half, y + down * half), (x + right * 3 * half, y + down * 3 * half))])


def _map(tiling: _Tiling, current: int, first_number: int, strip: Size) -> tuple[Group, float]:
    """All the tiles in small, with this one filled in, and the width that they take."""
    columns, rows = len(tiling.xs) - 1, len(tiling.ys) - 1
    height = (strip.height - 0.7) / rows
    width = min(max(height * 0.8, 2.6), strip.width / 10 / columns)
    nodes: list[Node] = []
    for index in range(columns * rows):
        cell = Rect(0.1 + index % columns * width, 0.6 + index // columns * height, width, height)
        paper, ink = (BLACK, WHITE) if index == current else (WHITE, BLACK)
        text = str(first_number + index)
        style = Style(BOLD, min(height, 9 * PT), ink).within(text, width * 0.8)
        nodes += [Path(rectangle(cell), paper, GREY, HAIR), centred(text, *cell.centre, style)]
    return group(nodes), columns * width
