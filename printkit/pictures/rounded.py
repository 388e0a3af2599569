"""A finished card's rounded corners, and how they are filled so that a square cut shows no white."""

import math

from PIL import Image, ImageChops

_LARGEST = 0.13
"""Of the card's shorter side: 8 mm on a poker card."""
_PAPER = 240
"""From this level on, in all channels, a pixel is bare paper."""


def corner_radius(card: Image.Image) -> float:
    """In pixels, if all four corners are transparent or white in the shape of a rounding. Otherwise 0."""
    side = math.ceil(_LARGEST * min(card.size))
    radii = []
    for corner in _corners(card, side):
        bare = _bare(corner).tobytes()
        # Along the diagonal, the paint begins where the arc is. Along the edges, it must have begun by its end.
        steps = next((at for at in range(side) if not bare[at * side + at]), side)
        radius, inside = steps / (1 - math.sqrt(0.5)), max(1, side // 25)
        if not 0 < radius < side or bare[inside * side + side - 1] or bare[(side - 1) * side + inside]:
            return 0
        radii.append(radius)
    return max(radii) if max(radii) - min(radii) < 4 + max(radii) / 4 else 0


def squared(card: Image.Image, radius: float) -> Image.Image:
    """What lies beyond each arc takes the colour just inside it."""
    import numpy as np

    # The arc's own pixels are half paper, and the radius is only known to a few pixels.
    side, pixels = math.ceil(radius + 3.5), np.array(card)
    inner = side - 2
    y, x = np.mgrid[:side, :side] - (side - 0.5)
    pull = np.minimum(1, inner / np.hypot(x, y))
    rows, columns = (np.rint(side - 0.5 + along * pull).astype(int) for along in (y, x))
    for corner in (pixels, pixels[::-1], pixels[:, ::-1], pixels[::-1, ::-1]):
        corner[:side, :side] = corner[rows, columns]
    return Image.fromarray(pixels)


def _corners(card: Image.Image, side: int) -> list[Image.Image]:
    """Each turned to be the top left one."""
    right, bottom = card.width - side, card.height - side
    spots = ((0, 0), (right, 0), (right, bottom), (0, bottom))
    return [card.crop((x, y, x + side, y + side)).rotate(90 * turns) for turns, (x, y) in enumerate(spots)]


def _bare(corner: Image.Image) -> Image.Image:
    red, green, blue, alpha = corner.convert("RGBA").split()
    white = ImageChops.darker(ImageChops.darker(red, green), blue).point(lambda level: 255 * (level >= _PAPER))
    return ImageChops.lighter(white, alpha.point(lambda level: 255 * (level < 128)))
