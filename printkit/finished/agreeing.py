"""The pages of one file agree on their cards. One that shows its grid lends it to those that do not."""

import math
from collections.abc import Sequence
from copy import copy

from printkit.finished.dividing import block_of
from printkit.finished.grids import Candidate, in_rows
from printkit.finished.looks import PageLook, kinds
from printkit.finished.model import GivenGrid, Told
from printkit.finished.page import ReadPage
from printkit.finished.sheets import AS_MUCH, MOST, SOME, SURE, WIDEST_BLEED, CardSheet, bleed_in, laid, mirrored
from printkit.finished.sizes import ROUGHLY, SAME, are_alike, is_likely, is_usual
from printkit.geometry import Rect

_LONGEST_UNMARKED = 165
"""What is longer, and has no marks, is a table's row."""


def settle(sheets: Sequence[CardSheet], told: Told, upright: bool | None, backs: Sequence[CardSheet]) -> None:
    """`upright` is how the file says that its sheets are turned over. `backs` are said to be backs, if anything."""
    if told.grid and not told.grid.card and not any(sheet.faces for sheet in sheets):
        printed = [sheet for sheet in sheets if not sheet.is_blank]
        grid = laid(told.grid, block_of([sheet.page for sheet in printed], told.grid)) if printed else None
        for sheet in printed:
            if grid and not PageLook(sheet.page).cuts_words(grid.cells):
                sheet.take(grid, told.bleed or 0)
    if told.grid and told.grid.card:
        _lay_given(sheets, told.grid, told, upright, backs)
    if not told.grid:
        _drop_chance_grids(sheets)
    if not (leading := _leading(sheets)):
        for sheet, grid in _lone_cards(sheets).items():
            sheet.take(grid, bleed_in(grid, told))
        return
    for at, sheet in enumerate(sheets):
        if sheet.evidence in (*SURE, "page") or sheet.is_blank:
            continue
        before = [each for each in reversed(sheets[:at]) if each.filled]
        marked = [each for each in before if each.evidence in SURE]
        like = next((lender for lender in leading if _took_size_of(lender, sheet)), None)
        # Backs with bleed look like larger cards, so marks before them overrule what they show themselves.
        if sheet.has_more or not sheet.faces or (marked and not (like and like.evidence in SURE)):
            is_back = sheet in backs or (told.backs in ("duplex", "tumble") and len(before) % 2 == 1)
            _borrow(sheet, [*marked, *before, *leading][0], upright, is_back)


def _lay_given(
    sheets: Sequence[CardSheet], grid: GivenGrid, told: Told, upright: bool | None, backs: Sequence[CardSheet]
) -> None:
    """It leaves out the rules, whose words it cuts, and lies elsewhere from behind if it is off centre."""
    looks = ((sheet, PageLook(sheet.page)) for sheet in sheets if sheet.filled)
    rules = [sheet for sheet, look in looks if look.cuts_words(sheet.cells)]
    for sheet in rules if 2 * len(rules) <= len(sheets) and sheets[1:] else ():
        sheet.faces = []
    cards = [sheet for sheet in sheets if sheet.faces]
    behind = cards[1::2] if told.backs in ("duplex", "tumble") else [sheet for sheet in backs if sheet.faces]
    if not (grid.corner and behind):
        return
    size = behind[0].page.size
    given = laid(grid, size.rect).cells
    ways = (mirrored(given, size, upright is not False), given, mirrored(given, size, upright is False))
    first = PageLook(behind[0].page)
    cells = max(ways, key=lambda cells: round(first.covered(cells, 0.5), 2))
    for sheet in behind:
        sheet.take(Candidate(in_rows(cells), "given"), told.bleed or 0)


def _leading(sheets: Sequence[CardSheet]) -> list[CardSheet]:
    """One for each size: the surest and fullest first."""
    leading: list[CardSheet] = []
    for sheet in sorted(sheets, key=lambda each: (each.evidence not in SURE, -len(each.filled))):
        if sheet.filled and not any(are_alike(sheet.cells[0].size, each.cells[0].size, ROUGHLY) for each in leading):
            leading.append(copy(sheet))
    return leading


def _lone_cards(sheets: Sequence[CardSheet]) -> dict[CardSheet, Candidate]:
    """One on each page that has anything. It must have a usual size, or be most of what is there."""
    lone = {}
    for sheet in (sheet for sheet in sheets if not sheet.is_blank):
        likely = [each for each in sheet.options if is_likely(each.grid.size)]
        if not (fits := [grid for grid, covered, _ in likely if is_usual(grid.size) or covered > 0.5]):
            return {}
        lone[sheet] = max(fits, key=lambda grid: (is_usual(grid.size), math.prod(grid.size)))
    return lone


def _drop_chance_grids(sheets: Sequence[CardSheet]) -> None:
    """A table, a form or a pair of pictures among rules. The less a size is like a card's, the more must have it."""
    printed = [sheet for sheet in sheets if not sheet.is_blank]
    grids = [(sheet.filled[0].rect.size, len(sheet.filled)) for sheet in sheets if sheet.filled]
    for sheet in (sheet for sheet in printed if sheet.filled and sheet.evidence in ("lines", "boxes")):
        size = sheet.filled[0].rect.size
        alike = [count for other, count in grids if are_alike(size, other, ROUGHLY)]
        is_the_rule = 2 * len(alike) > len(printed) and max(size) < _LONGEST_UNMARKED
        if not (is_usual(size) or is_the_rule or (is_likely(size) and sum(alike) > 3)):
            sheet.faces = []


def _took_size_of(lender: CardSheet, sheet: CardSheet) -> bool:
    """A last card alone, also by a frame within it, or backs that have bleed and no marks."""
    most, size = max((each.covered for each in sheet.options), default=0), lender.cells[0].size
    options = sorted((each for each in sheet.options if each.covered > most - SOME), key=lambda each: -each.filled)
    if sheet.faces and are_alike(sheet.cells[0].size, size, SAME if lender.has_bleed else ROUGHLY):
        return True
    if same := [option.grid for option in options if are_alike(option.grid.size, size)]:
        sheet.take(same[0], is_lent=lender.has_bleed)
        return True
    for grid in (option.grid for option in options if option.covered > most - AS_MUCH):
        bleed = (min(grid.size) - min(size)) / 2
        is_meant = 0 < bleed < WIDEST_BLEED if lender.has_bleed else is_usual(size) and -WIDEST_BLEED / 2 < bleed < 0
        cells = tuple(cell.inset(bleed) for cell in grid.cells)
        # Bleed may be wider round the grid than within it, and then no box has its card in the middle.
        if is_meant and are_alike(cells[0].size, size, 0.2) and _are_spaced_as(cells, lender.cells):
            sheet.take(grid._replace(cells=cells), is_lent=lender.has_bleed)
            return True
    return False


def _are_spaced_as(cells: Sequence[Rect], others: Sequence[Rect]) -> bool:
    steps = [(abs(other.x - others[0].x), abs(other.y - others[0].y)) for other in others]
    own = ((abs(cell.x - cells[0].x), abs(cell.y - cells[0].y)) for cell in cells)
    return all(any(math.dist(step, other) < SAME for other in steps) for step in own)


def _borrow(sheet: CardSheet, lender: CardSheet, upright: bool | None, is_back: bool) -> None:
    """The lender's grid, as it lies from behind or from the front, if the page bears it out."""
    if not are_alike(sheet.page.size, lender.page.size, 1):
        return
    look, ways = PageLook(sheet.page), (True, False) if upright is None else (upright,)
    grids = [*(mirrored(lender.cells, sheet.page.size, way) for way in ways), lender.cells]
    cells = grids[0] if upright is not None else min(grids, key=lambda cells: _misfit(cells, sheet.page, look))
    faces = [face for face in map(look.face, cells) if face.thumb is not None]
    boxed = sum(any(box.overlap(face.rect) > min(face.rect.size) - SAME for box in sheet.page.boxes) for face in faces)
    is_covered = look.covered(cells) > (SOME if lender.evidence in SURE else MOST)
    repeats = 2 * kinds(faces) <= len(faces) and not all(face.is_flat for face in faces)
    is_borne_out = is_covered and (2 * boxed > len(faces) or repeats)
    if faces and (is_borne_out or is_back) and not look.cuts_words(cells):
        sheet.take(Candidate(in_rows(cells), "boxes"), is_lent=lender.has_bleed)


def _misfit(cells: Sequence[Rect], page: ReadPage, look: PageLook) -> tuple[float, float]:
    """How far the page's boxes are from these cards, and how much of it they leave out."""
    boxes = [box for box in page.boxes if are_alike(box.size, cells[0].size, 2 * WIDEST_BLEED)]
    off = sum(min(math.dist(box.centre, cell.centre) for cell in cells) for box in boxes)
    return round(off, 1), -round(look.covered(cells, 0.5), 2)
