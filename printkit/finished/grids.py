"""The ways in which a page's lines and boxes could be cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain as flat
from itertools import combinations, product
from statistics import median, median_high, median_low
from typing import Literal, NamedTuple, TypeVar

from printkit.finished.page import Line, ReadPage
from printkit.finished.sizes import ROUGHLY, SAME, are_alike, is_possible, is_usual
from printkit.geometry import Rect, Size

Item = TypeVar("Item")
Evidence = Literal["marks", "lines", "boxes", "trim", "page", "given"]

_ONE_LINE = 0.2
_WIDEST_GAP = 32
_MOST_LINES = 80
"""More that reach equally far are a ruler or a pattern."""
_MOST_BOXES = 2000
_STICKS_OUT = 0.6


class Candidate(NamedTuple):
    cells: tuple[Rect, ...]
    """Row by row."""
    evidence: Evidence
    fold: bool | None = None

    @property
    def size(self) -> Size:
        return self.cells[0].size


class _Run(NamedTuple):
    """Cards along one axis, and how far the lines that tell of them reach along the other."""

    starts: tuple[float, ...]
    length: float
    reach: tuple[float, float]
    is_marked: bool
    """Each of its cuts has a line, just where it should."""

    def past(self, other: "_Run") -> tuple[float, float]:
        """How far its lines reach past the other's cards, at each end."""
        return other.starts[0] - self.reach[0], self.reach[1] - other.starts[-1] - other.length


def candidates(page: ReadPage) -> list[Candidate]:
    boxes = page.boxes[:_MOST_BOXES]
    return list(dict.fromkeys([*_by_lines(page), *_by_boxes(boxes, SAME), *_by_boxes(boxes, ROUGHLY)]))


def in_rows(cells: Iterable[Rect]) -> tuple[Rect, ...]:
    cells = list(cells)
    rows = clustered(cells, lambda cell: cell.y, min(cell.height for cell in cells) / 2)
    return tuple(cell for row in rows for cell in sorted(row))


def clustered(items: Iterable[Item], key: Callable[[Item], float], within: float) -> list[list[Item]]:
    groups: list[list[Item]] = []
    for item in sorted(items, key=key):
        if not groups or key(item) - key(groups[-1][0]) > within:
            groups.append([])
        groups[-1].append(item)
    return groups


def _by_boxes(boxes: Sequence[Rect], near: float) -> Iterator[Candidate]:
    """Those of one size, which hardly overlap. Two usual sizes may share a page."""
    sizes: list[list[Rect]] = []
    for box in dict.fromkeys(boxes):
        if (alike := next((each for each in sizes if are_alike(each[0].size, box.size, near)), None)) is None:
            sizes.append([box])
        elif all(box.overlap(other) < 2 for other in alike):
            alike.append(box)
    yield from (Candidate(in_rows(alike), "boxes") for alike in sizes)
    for one, other in combinations([alike for alike in sizes if is_usual(alike[0].size)], 2):
        if all(box.overlap(beside) < 2 for box in one for beside in other):
            yield Candidate(in_rows(one + other), "boxes")


def _by_lines(page: ReadPage) -> Iterator[Candidate]:
    """Crop marks stick out past the cards, and the lines of a table end with them."""
    uprights, levels = list(_families(page.upright)), list(_families(page.level))
    across = {run for family in uprights for run in _runs(family, levels, page.size.width)}
    down = {run for family in levels for run in _runs(family, uprights, page.size.height)}
    for columns, rows in product(sorted(across), sorted(down)):
        size, ends = Size(columns.length, rows.length), (columns.past(rows), rows.past(columns))
        # Some have marks only above and on the left.
        if is_possible(size) and all(min(end) > -2 * SAME or max(end) > _STICKS_OUT for end in ends):
            cells = tuple(Rect(x, y, *size) for y in rows.starts for x in columns.starts)
            are_marks = columns.is_marked and rows.is_marked and min(map(min, ends)) > _STICKS_OUT
            yield Candidate(cells, "marks" if are_marks else "lines")


def _families(lines: Sequence[Line]) -> Iterator[tuple[Line, ...]]:
    """The cuts of one grid begin or end abreast. All that lies on one line counts as one."""
    joined = [
        Line(median(each.at for each in on), min(each.start for each in on), max(each.end for each in on))
        for on in clustered(lines, lambda line: line.at, _ONE_LINE)
    ]
    abreast = (*clustered(joined, lambda line: line.start, 1), *clustered(joined, lambda line: line.end, 1))
    families = {tuple(sorted(family)) for family in abreast if len(family) <= _MOST_LINES}
    yield from sorted(families, key=lambda family: (_reach(family)[0] - _reach(family)[1], family))[:6]


def _reach(family: Sequence[Line]) -> tuple[float, float]:
    return median_high(line.start for line in family), median_low(line.end for line in family)


def _runs(family: Sequence[Line], crossing: Sequence[Sequence[Line]], page: float) -> Iterator[_Run]:
    """Those that explain the most lines. The outer cuts may be left to the other lines' ends, or the paper's."""
    own = [line.at for line in family]
    for ends in ((), *map(_reach, crossing[:1]), (0, page)):
        cuts = sorted([*own, *(end for end in ends if not own[0] - 5 < end < own[-1] + 5)])
        lengths = clustered((b - a for a, b in combinations(cuts, 2) if 10 <= b - a <= 212), float, SAME)
        chains = {_chain(cuts, median(each)) for each in lengths}
        counts = {chain: len({cut for cell in chain for cut in cell}) for chain in chains if chain}
        for chain, count in counts.items():
            if count >= max(0.5 * len(cuts), 0.8 * max(counts.values())):
                length = sum(end - start for start, end in chain) / len(chain)
                starts, used = tuple((sum(cell) - length) / 2 for cell in chain), {*flat.from_iterable(chain)}
                if lines := [line for line in family if line.at in used]:
                    is_exact = all(abs(end - start - length) < SAME / 2 for start, end in chain)
                    yield _Run(starts, length, _reach(lines), is_exact and len(lines) == len(used))


def _chain(cuts: Sequence[float], length: float) -> tuple[tuple[float, float], ...]:
    cells: list[tuple[float, float]] = []
    for start in cuts:
        end = min(cuts, key=lambda cut: abs(cut - start - length))
        gap = start - cells[-1][1] if cells else 0
        if abs(end - start - length) <= ROUGHLY and 0 <= gap < min(_WIDEST_GAP, length / 2):
            cells.append((start, end))
    return tuple(cells)
