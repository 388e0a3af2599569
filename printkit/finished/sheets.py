"""Which grid each page has. A page that shows its own lends it to those that do not."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pypdfium2

from printkit.finished.grids import Candidate, Evidence, candidates, clustered, in_rows
from printkit.finished.looks import PageLook, Slot, kinds
from printkit.finished.model import GivenGrid, Told
from printkit.finished.page import ReadPage, rendered
from printkit.finished.sizes import SAME, are_alike, is_likely, is_possible, is_usual, usual_bleed
from printkit.geometry import Rect, Size

_MOST, _SOME = 0.75, 0.3
"""The share of a page that cards must hold: to be told from a page of rules, or if marks or other pages tell them."""
_AS_MUCH = 0.06
_MOST_BLEED = 7
_LONGEST_UNMARKED = 165
_SURE: tuple[Evidence, ...] = ("marks", "trim", "given")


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
        self.has_bleed = bool(bleed) or is_lent or grid.evidence in _SURE
        self.has_more = grid.evidence not in ("marks", "trim") and look.covered(grid.cells) < _MOST
        self.faces = [look.face(cell.inset(bleed)) for cell in grid.cells]


def read_sheet(document: pypdfium2.PdfDocument, page: ReadPage, choices: Told) -> CardSheet:
    """With its own grid, if it shows one."""
    look = PageLook(page)
    sheet = CardSheet(page, look.is_blank, [])
    if choices.grid and choices.grid.card:
        sheet.take(_laid(choices.grid, page.size.rect), choices.bleed or 0)
        return sheet
    sheet.options = _options(page, look)
    if not (sheet.is_blank or _best(sheet.options, choices.grid)):
        from printkit.finished.scan import DENSITY, read_pixels, skew_of

        image = rendered(document, page.number, DENSITY)
        if page.is_scan and (skew := skew_of(image)):
            page.skew, page.words = skew, []
            page.keep_look(image := rendered(document, page.number, DENSITY, skew))
        read_pixels(page, image)
        sheet.options = _options(page, PageLook(page))
    if best := _best(sheet.options, choices.grid):
        sheet.take(best, _bleed(best, choices))
    return sheet


def _options(page: ReadPage, look: PageLook) -> list[_Option]:
    if page.trim and not are_alike(page.trim.size, page.size) and is_possible(page.trim.size):
        return [_Option(Candidate((page.trim,), "trim"), 1, 1)]
    found = [each for each in candidates(page) if not look.cuts_words(each.cells)]
    if is_likely(page.size) or (page.trim and is_possible(page.size) and is_usual(page.size)):
        # Such a page is one card, unless marks frame a smaller one, or several likely ones fill it.
        found = [each for each in found if is_likely(each.size) and _is_on_a_small_page(each, page)]
        found = found or [Candidate((page.size.rect,), "page")]
    found += [folded for each in found if each.evidence == "marks" for folded in _with_mirror_images(each, page.size)]
    covering = (
        (each, covered) for each in found if (covered := look.covered(each.cells)) > _SOME or each.evidence == "page"
    )
    filled = ((each, covered, [look.face(cell).thumb is not None for cell in each.cells]) for each, covered in covering)
    return [_Option(each, covered, sum(has)) for each, covered, has in filled if any(has) or each.evidence == "page"]


def _is_on_a_small_page(grid: Candidate, page: ReadPage) -> bool:
    share = len(grid.cells) * math.prod(grid.size) / math.prod(page.size)
    if grid.evidence == "marks":
        return share > 0.4 and not is_usual(page.size)
    return len(grid.cells) > 1 and share > 0.8 and min(page.size) > 100


def _with_mirror_images(grid: Candidate, page: Size) -> Iterator[Candidate]:
    """A sheet that is folded has its marks only round the fronts."""
    for upright in (True, False):
        beyond = mirrored(grid.cells, page, upright)
        if Rect.enclosing(beyond).overlap(Rect.enclosing(grid.cells)) < SAME:
            yield Candidate(in_rows([*grid.cells, *beyond]), "marks", upright)


def mirrored(cells: Sequence[Rect], page: Size, upright: bool) -> list[Rect]:
    """About the page's upright or level middle line."""
    return [c._replace(x=page.width - c.right) if upright else c._replace(y=page.height - c.bottom) for c in cells]


def _best(options: Sequence[_Option], wanted: GivenGrid | None) -> Candidate | None:
    """Of those that hold about as much as any: what marks say, then the likelier size, and then the outer box."""
    if wanted:
        options = [each for each in options if _shape(each.grid.cells) == wanted[:2]]
    sure = [each for each in options if each.grid.evidence in (*_SURE, "page")]
    cards = [each for each in options if wanted or each.grid.cells[1:] or is_usual(each.grid.size)]
    several = [each for each in cards if each.covered > _MOST]
    most = max((each.covered for each in (*sure, *several)), default=0)
    left = [each for each in sure if each.covered > most - _SOME] or several
    most = max((each.covered for each in left), default=0)

    def merit(option: _Option) -> tuple[bool, bool, float, int]:
        grid, area = option.grid, round(math.prod(option.grid.size) / 50)
        # Two sets of marks are those of the cut and of the bleed.
        return is_usual(grid.size), is_likely(grid.size), -area if option in sure else area, -len(grid.cells)

    best = max((each for each in left if each.covered > most - _AS_MUCH), key=merit, default=None)
    return best.grid if best else None


def _shape(cells: Sequence[Rect]) -> tuple[int, int]:
    return len(clustered(cells, lambda cell: cell.x, 5)), len(clustered(cells, lambda cell: cell.y, 5))


def _bleed(grid: Candidate, choices: Told) -> float:
    if choices.bleed is not None:
        return 0 if grid.evidence == "trim" else choices.bleed
    return 0 if grid.evidence in _SURE else usual_bleed(grid.size)


def _laid(grid: GivenGrid, block: Rect) -> Candidate:
    """It fills the block, or lies in its middle, unless more is given."""
    (across, down), columns, rows = grid.gap, grid.columns, grid.rows
    width, height = grid.card or (block.width / columns, block.height / rows)
    left, top = grid.corner or Rect.centred(*block.centre, columns * width, rows * height)[:2]
    spots = ((left + x * (width + across), top + y * (height + down)) for y in range(rows) for x in range(columns))
    return Candidate(tuple(Rect(*spot, width, height) for spot in spots), "given")


def settle(sheets: Sequence[CardSheet], choices: Told, upright: bool | None) -> None:
    """Lets the pages of one file agree. `upright` is how the file says that its sheets are turned over."""
    if choices.grid and not any(sheet.faces for sheet in sheets):
        inked = [PageLook(sheet.page).inked() for sheet in sheets]
        framed = [block for block, is_framed in inked if is_framed]
        for sheet in sheets:
            block = max(framed, key=lambda block: math.prod(block.size), default=sheet.page.size.rect)
            sheet.take(_laid(choices.grid, block), choices.bleed or 0)
    if choices.grid and choices.grid.corner and choices.backs == "duplex":
        for sheet in sheets[1::2]:  # a grid that is off centre lies elsewhere from behind
            laid, look = _laid(choices.grid, sheet.page.size.rect).cells, PageLook(sheet.page)
            ways = (mirrored(laid, sheet.page.size, True), laid, mirrored(laid, sheet.page.size, False))
            cells = max(ways, key=lambda cells: round(look.covered(cells, 0.5), 2))
            sheet.take(Candidate(in_rows(cells), "given"), choices.bleed or 0)
    if not choices.grid:
        _drop_chance_grids(sheets)
    leading = sorted(
        (each for each in sheets if each.filled), key=lambda each: (each.evidence not in _SURE, -len(each.filled))
    )
    for at, sheet in enumerate(sheets):
        if sheet.evidence in (*_SURE, "page") or sheet.is_blank:
            continue
        before = [each for each in reversed(sheets[:at]) if each.filled]
        marked = [each for each in before if each.evidence in _SURE]
        is_known = _took_known_size(sheet, leading)
        # Backs with bleed look like larger cards, so marks before them overrule what they show themselves.
        lenders = [*before, *leading] if sheet.has_more or not sheet.faces else [] if is_known else marked
        if lenders:
            _borrow(sheet, (marked or lenders)[0], upright)
    if not leading:
        for sheet in sheets:
            if lone := [each.grid for each in sheet.options if is_usual(each.grid.size)]:
                sheet.take(lone[0])


def _drop_chance_grids(sheets: Sequence[CardSheet]) -> None:
    """A table, a form or a pair of pictures among rules. The less a size is like a card's, the more must have it."""
    printed = [sheet for sheet in sheets if not sheet.is_blank]
    grids = [(sheet.filled[0].rect.size, len(sheet.filled)) for sheet in sheets if sheet.filled]
    for sheet in (sheet for sheet in printed if sheet.filled and sheet.evidence in ("lines", "boxes")):
        size = sheet.filled[0].rect.size
        alike = [count for other, count in grids if are_alike(size, other)]
        is_the_rule = 2 * len(alike) > len(printed) and max(size) < _LONGEST_UNMARKED
        if not (is_usual(size) or is_the_rule or (is_likely(size) and sum(alike) > 3)):
            sheet.faces = []


def _took_known_size(sheet: CardSheet, leading: Sequence[CardSheet]) -> bool:
    """A last card alone, or backs that have bleed and no marks."""
    most = max((each.covered for each in sheet.options), default=0)
    options = sorted((each for each in sheet.options if each.covered > most - _SOME), key=lambda each: -each.filled)
    sizes = {Size(*(round(side, 2) for side in each.faces[0].rect.size)): each for each in reversed(leading)}
    for size, lender in sorted(sizes.items(), key=lambda each: leading.index(each[1])):
        for grid in (option.grid for option in options):
            if are_alike(grid.size, size):
                sheet.take(grid)
                return True
        for grid in (option.grid for option in options if lender.evidence in _SURE or lender.bleed):
            bleed = (min(grid.size) - min(size)) / 2
            if 0 < bleed < _MOST_BLEED and are_alike(grid.cells[0].inset(bleed).size, size, 0.2):
                sheet.take(grid._replace(cells=tuple(cell.inset(bleed) for cell in grid.cells)), is_lent=True)
                return True
    return False


def _borrow(sheet: CardSheet, lender: CardSheet, upright: bool | None) -> None:
    """The lender's grid, as it lies from behind or from the front, if the page bears it out."""
    if not are_alike(sheet.page.size, lender.page.size, 1):
        return
    look, ways = PageLook(sheet.page), (True, False) if upright is None else (upright,)
    grids = [*(mirrored(lender.cells, sheet.page.size, way) for way in ways), lender.cells]
    cells = grids[0] if upright is not None else max(grids, key=lambda cells: round(look.covered(cells, 0.5), 2))
    faces = [face for face in map(look.face, cells) if face.thumb is not None]
    boxed = sum(any(box.overlap(face.rect) > min(face.rect.size) - SAME for box in sheet.page.boxes) for face in faces)
    is_borne_out = 2 * boxed > len(faces) or 2 * kinds(faces) <= len(faces)
    if (
        faces
        and is_borne_out
        and look.covered(cells) > (_SOME if lender.evidence in _SURE else _MOST)
        and not look.cuts_words(cells)
    ):
        sheet.take(Candidate(in_rows(cells), "boxes"), is_lent=lender.has_bleed)
