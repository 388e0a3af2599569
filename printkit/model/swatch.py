"""A picture as a few pixels, and what they tell of its colours."""

from functools import cache
from itertools import compress
from statistics import median_low
from typing import NamedTuple

SWATCH_SIDE = 48


class Swatch(NamedTuple):
    """Tells a layout what colour lies where."""

    rgba: bytes

    def at(self, across: float, down: float) -> tuple[str, float]:
        """The colour and its opacity, at these shares of the picture's width and height."""
        x, y = (min(SWATCH_SIDE - 1, max(0, int(share * SWATCH_SIDE))) for share in (across, down))
        pixel = self.rgba[4 * (y * SWATCH_SIDE + x) : 4 * (y * SWATCH_SIDE + x + 1)]
        return f"#{pixel[:3].hex()}", pixel[3] / 255

    @property
    def is_opaque(self) -> bool:
        return min(self.rgba[3::4]) > 250

    @property
    def is_pale(self) -> bool:
        """Nothing of it would show on white."""
        return all(green > 200 for green, alpha in zip(self.rgba[1::4], self.rgba[3::4], strict=True) if alpha > 127)


@cache
def only_colour(swatch: Swatch, detailed: bool = False) -> str | None:
    """That of an icon which has just one, on a transparent ground. A `detailed` one may be black and white."""
    channels = [list(compress(swatch.rgba[at::4], (alpha > 32 for alpha in swatch.rgba[3::4]))) for at in range(3)]
    if swatch.is_opaque or not channels[0]:
        return None
    usual = bytes(map(median_low, channels))
    is_grey = detailed and all(max(pixel) - min(pixel) < 32 for pixel in zip(*channels, strict=True))
    is_plain = all(max(levels) - min(levels) < 64 for levels in channels)
    return f"#{usual.hex()}" if is_plain or (is_grey and not 64 < usual[1] < 192) else None
