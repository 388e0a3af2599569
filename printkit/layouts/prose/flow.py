"""Flowing blocks over pages."""

from collections.abc import Iterable, Sequence

from printkit.geometry import Size
from printkit.layouts.prose.strips import Block, Galley, Strip, Typography, gap, stacked, strips_of

_LEAST_FILL = 0.5


def flow(blocks: Iterable[Block], size: Size, typography: Typography) -> list[Galley]:
    """A column for each page, with no heading at its foot and no single line parted from its paragraph."""
    strips, pages, start = strips_of(blocks, size.width, typography), [], 0
    while start < len(strips):
        head = [again] if (again := strips[start].head) else []
        end = _page_end(strips, start, size.height - sum(strip.height for strip in head))
        pages.append(stacked([*head, *strips[start:end]]))
        start = end
    return pages


def _page_end(strips: Sequence[Strip], start: int, room: float) -> int:
    """After the last strip that fits and may end a page. What must stay together is parted only if it is huge."""
    height, allowed, allowed_height = strips[start].height, None, 0.0
    for end in range(start + 1, len(strips)):
        if not strips[end - 1].keep:
            allowed, allowed_height = end, height
        height += gap(strips[end - 1], strips[end]) + strips[end].height
        if height > room + 1e-6:
            if allowed and (allowed_height >= room * _LEAST_FILL or _kept_height(strips, allowed) <= room):
                return allowed
            return end
    return len(strips)


def _kept_height(strips: Sequence[Strip], start: int) -> float:
    end = next((index for index in range(start, len(strips)) if not strips[index].keep), len(strips) - 1)
    return stacked(strips[start : end + 1]).height
