"""Which of the possible grids a page has, as far as it shows that by itself."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pypdfium2

from printkit.finished.grids import Candidate, Evidence, candidates, clustered, in_rows
from printkit.finished.looks import PageLook, Slot
from printkit.finished.model import GivenGrid, Told
from printkit.finished.page import ReadPage, rendered
from printkit.finished.sizes import SAME, are_alike, is_likely, is_possible, is_usual, usual_bleed
from printkit.geometry import Rect, Size

MOST, SOME = 0.75, 0.3
"""The share of a page that cards must hold: to be told from a page of rules, or if marks or other pages tell them."""
AS_MUCH = 0.06
WIDEST_BLEED = 7
_NARROWEST_SHEET = 100
SURE: tuple[Evidence, ...] = ("marks", "trim", "given")


class _Option(NamedTuple):
    grid: Candidate
    covered: float
    filled: int


@dataclass(eq=False)
class CardSheet:
    page: ReadPage
    is_blank: bool
    options: list[_Option]
    evidence: Evidence | None = None
    faces: list[Slot] = field(default_factory=list)
    """With its empty places. None at all if it holds no cards."""
    has_more: bool = False
    """Much of it lies on no card."""
    bleed: float = 0
    """What was cut off each box."""
    has_bleed: bool = False
    """The cut is not where the cards' own edges are, so they may go on beyond it."""
    fold: bool | None = None
    """Whether it is upright, if the marks lie on one side of a fold."""

    @property
    def cells(self) -> list[Rect]:
        return [face.rect for face in self.faces]

    @property
    def filled(self) -> list[Slot]:
        return [face for face in self.faces if face.thumb is not None]

    def take(self, grid: Candidate, bleed: float = 0, is_lent: bool = False) -> None:
        look = PageLook(self.page)
        self.evidence, self.bleed, self.fold = grid.evidence, bleed, grid.fold
        self.has_bleed = bool(bleed) or is_lent or grid.evidence in SURE
        self.has_more = grid.evidence not in ("marks", "trim") and look.covered(grid.cells) < MOST
        self.faces = [look.face(cell.inset(bleed)) for cell in grid.cells]


def read_sheet(document: pypdfium2.PdfDocument, page: ReadPage, told: Told) -> CardSheet:
    """With its own grid, if it shows one."""
    look = PageLook(page)
    sheet = CardSheet(page, look.is_blank, [])
    if told.grid and told.grid.card:
        given = laid(told.grid, page.size.rect)
        if Rect.enclosing([page.size.rect, *given.cells]).size.fits(page.size.rect.inset(-2).size):
            sheet.take(given, told.bleed or 0)
        return sheet
    sheet.options = _options(page, look)
    if not (sheet.is_blank or _best(sheet.options, told.grid)):
        from printkit.finished.scan import DENSITY, read_pixels, skew_of

        image = rendered(document, page.number, DENSITY)
        if page.is_scan and (skew := skew_of(image)):
            page.skew, page.words = skew, []
            page.keep_look(image := rendered(document, page.number, DENSITY, skew))
        read_pixels(page, image)
        sheet.options = _options(page, PageLook(page))
    if best := _best(sheet.options, told.grid):
        sheet.take(best, bleed_in(best, told))
    return sheet


def _options(page: ReadPage, look: PageLook) -> list[_Option]:
    if page.trim and not are_alike(page.trim.size, page.size) and is_possible(page.trim.size):
        return [_Option(Candidate((page.trim,), "trim"), 1, 1)]
    found = [each for each in candidates(page) if not look.cuts_words(each.cells)]
    if is_likely(page.size) or (is_possible(page.size) and min(page.size) < _NARROWEST_SHEET):
        # Such a page is one card, unless marks frame a smaller one, or several likely ones fill it.
        found = [each for each in found if is_likely(each.size) and _is_on_a_small_page(each, page)]
        found = found or [Candidate((page.size.rect,), "page")]
    found += [folded for each in found if each.evidence == "marks" for folded in _with_mirror_images(each, page, look)]
    found = [_filling(each, page.size) for each in found]
    options = []
    for grid in found:
        covered = look.covered(grid.cells, WIDEST_BLEED) if grid.evidence == "marks" else look.covered(grid.cells)
        if grid.evidence in ("marks", "page") or (covered > SOME and not look.has_things_between(grid.cells)):
            filled = sum(look.face(cell).thumb is not None for cell in grid.cells)
            options += [_Option(grid, covered, filled)] * bool(filled or grid.evidence == "page")
    return options


def _is_on_a_small_page(grid: Candidate, page: ReadPage) -> bool:
    share = len(grid.cells) * math.prod(grid.size) / math.prod(page.size)
    if grid.evidence == "marks":
        return share > 0.4 and not is_usual(page.size)
    return len(grid.cells) > 1 and share > 0.8 and min(page.size) > _NARROWEST_SHEET


def _filling(grid: Candidate, page: Size) -> Candidate:
    """Frames are within their cards if they follow each other at a usual card's size, or share the page evenly."""
    columns, rows = _shape(grid.cells)
    if grid.evidence in SURE or is_usual(grid.size) or min(columns, rows) < 2:
        return grid
    block = Rect.enclosing(grid.cells)
    pitch = Size((block.width - grid.size.width) / (columns - 1), (block.height - grid.size.height) / (rows - 1))
    border = (pitch.width - grid.size.width) / 2
    if is_usual(pitch) and 0 < border < 3.5 and are_alike(grid.cells[0].inset(-border).size, pitch, 0.2):
        return grid._replace(cells=tuple(cell.inset(-border) for cell in grid.cells))
    shares = laid(GivenGrid(columns, rows), page.rect).cells
    centres = (math.dist(share.centre, cell.centre) for share, cell in zip(shares, grid.cells, strict=False))
    are_in_the_middle = len(shares) == len(grid.cells) and max(centres) < SAME / 2
    return grid._replace(cells=shares) if are_in_the_middle and is_likely(shares[0].size) else grid


def _with_mirror_images(grid: Candidate, page: ReadPage, look: PageLook) -> Iterator[Candidate]:
    """A sheet that is folded has its marks only round the fronts."""
    for upright in (True, False):
        beyond = mirrored(grid.cells, page.size, upright)
        is_apart = Rect.enclosing(beyond).overlap(Rect.enclosing(grid.cells)) < SAME
        if is_apart and any(look.face(cell).thumb is not None for cell in beyond):
            yield Candidate(in_rows([*grid.cells, *beyond]), "marks", upright)


def mirrored(cells: Sequence[Rect], page: Size, upright: bool) -> list[Rect]:
    """About the page's upright or level middle line."""
    return [c._replace(x=page.width - c.right) if upright else c._replace(y=page.height - c.bottom) for c in cells]


def _best(options: Sequence[_Option], wanted: GivenGrid | None) -> Candidate | None:
    """Of those that hold about as much as any: what marks say, then the likelier size, and then the outer box."""
    if wanted:
        options = [each for each in options if _shape(each.grid.cells) == wanted[:2]]
    sure = [each for each in options if each.grid.evidence in (*SURE, "page")]
    cards = [each for each in options if wanted or each.grid.cells[1:] or is_usual(each.grid.size)]
    several = [each for each in cards if each.covered > MOST]
    most = max((each.covered for each in (*sure, *several)), default=0)
    left = [each for each in sure if each.covered > most - SOME] or several
    most = max((each.covered for each in left), default=0)

    def merit(option: _Option) -> tuple[int, ...]:
        grid, area = option.grid, round(math.prod(option.grid.size) / 50)
        if option in sure:  # two sets of marks are those of the cut and of the bleed
            return len(grid.cells), is_usual(grid.size), -area
        # An outer frame is as likely as one that lies just within it.
        alike = (each.grid for each in left if are_alike(each.grid.size, grid.size, WIDEST_BLEED))
        return is_usual(grid.size), any(is_likely(each.size) for each in alike), area, -len(grid.cells)

    best = max((each for each in left if each.covered > most - AS_MUCH), key=merit, default=None)
    return best.grid if best else None


def _shape(cells: Sequence[Rect]) -> tuple[int, int]:
    return len(clustered(cells, lambda cell: cell.x, 5)), len(clustered(cells, lambda cell: cell.y, 5))


def bleed_in(grid: Candidate, told: Told) -> float:
    if told.bleed is not None:
        return 0 if grid.evidence == "trim" else told.bleed
    return 0 if grid.evidence in SURE else usual_bleed(grid.size)


def laid(grid: GivenGrid, block: Rect) -> Candidate:
    """It fills the block, or lies in its middle, unless more is given."""
    (across, down), columns, rows = grid.gap, grid.columns, grid.rows
    width, height = grid.card or (block.width / columns, block.height / rows)
    left, top = grid.corner or Rect.centred(*block.centre, columns * width, rows * height)[:2]
    spots = ((left + x * (width + across), top + y * (height + down)) for y in range(rows) for x in range(columns))
    return Candidate(tuple(Rect(*spot, width, height) for spot in spots), "given")
