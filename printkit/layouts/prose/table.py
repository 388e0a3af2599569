"""Simple tables: a head, and rows between hairlines."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, zip_longest

from printkit.layouts.prose.blocks import Figure, Paragraph
from printkit.layouts.prose.strips import Strip, Typography, spaced, stacked
from printkit.scene.colour import Colour
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Path, place
from printkit.scene.shapes import polyline
from printkit.scene.spans import Rich
from printkit.scene.text import Align, Style, breaker

Cell = Rich | Figure


@dataclass(frozen=True)
class TextTable:
    rows: Sequence[Sequence[Cell]]
    head: Sequence[Rich] = ()
    """Repeated on each page that the table runs over."""
    shares: Sequence[float] = ()
    """The columns' widths in proportion. They follow their contents unless told."""
    aligns: Sequence[Align] = ()

    def strips(self, width: float, typography: Typography) -> list[Strip]:
        bold = Style(BOLD, typography.em * 0.9, typography.theme.accent, typography.body.leading)
        room = width - typography.em * 0.8 * (len(self.head or self.rows[0]) - 1)
        shares = self.shares or self._shares(room, typography.body, bold)
        widths = [room * share / sum(shares) for share in shares]
        strips, again = [], None
        if self.head:
            strips = self._row(self.head, widths, width, bold, typography, typography.theme.accent)
            strips[-1] = strips[-1]._replace(keep=bool(self.rows))
            whole = stacked(strips)
            again = Strip((whole.scene,), whole.height) if whole.height < 8 * typography.em else None
        for cells in self.rows:
            row = self._row(cells, widths, width, typography.body, typography, typography.theme.hairline)
            strips += [strip._replace(head=again) for strip in row]
        return spaced(strips, typography.em * 0.6, typography.em * 0.8)

    def _shares(self, room: float, body: Style, bold: Style) -> list[float]:
        """Each column gets its longest word, and what is left goes by how much more it could use."""
        rows = [[_needs(cell, body) for cell in row] for row in self.rows]
        columns = list(zip(*rows, *([[_needs(cell, bold) for cell in self.head]] if self.head else []), strict=True))
        least = [min(max(body.size, *(word for word, _ in cells)) + 0.1, room / 3) for cells in columns]
        more = [max(0.1, *(whole - low for _, whole in cells)) for cells, low in zip(columns, least, strict=True)]
        if sum(least) > room:
            return [low + room / len(least) for low in least]
        spare = min(room - sum(least), sum(more))
        return [low + spare * wish / sum(more) for low, wish in zip(least, more, strict=True)]

    def _row(
        self,
        cells: Sequence[Cell],
        widths: list[float],
        width: float,
        style: Style,
        typography: Typography,
        rule: Colour,
    ) -> list[Strip]:
        """A row of texts is a strip a line, so that one taller than a page can still be broken."""
        lefts = [0, *accumulate(room + typography.em * 0.8 for room in widths[:-1])]
        aligns: Sequence[Align] = self.aligns or ["left"] * len(widths)
        columns = [
            cell.strips(min(room, cell.size.width) if align == "left" else room, typography)
            if isinstance(cell, Figure)
            else Paragraph(cell, align, style).strips(room, typography)
            for cell, room, align in zip(cells, widths, aligns, strict=True)
        ]
        if any(isinstance(cell, Figure) for cell in cells):
            wholes = [stacked(strips) for strips in columns]
            height = max(whole.height for whole in wholes)
            nodes = (place(one.scene, x, (height - one.height) / 2) for one, x in zip(wholes, lefts, strict=True))
            lines = [Strip(tuple(nodes), height, keep=True)]
        else:
            lines = [
                Strip(
                    tuple(place(node, x) for part, x in zip(parts, lefts, strict=True) if part for node in part.nodes),
                    style.size * style.leading,
                    keep=True,
                )
                for parts in zip_longest(*columns)
            ]
        pad = typography.em * 0.27
        return [Strip((), pad, keep=True), *lines, Strip((Path(polyline([(0, pad), (width, pad)]), stroke=rule),), pad)]


def _needs(cell: Cell, style: Style) -> tuple[float, float]:
    return (cell.size.width, cell.size.width) if isinstance(cell, Figure) else breaker(cell, style).natural_widths()
