"""A finished card's edge: its rounded corners are filled and its bleed is made, so that no cut shows white."""

import math

from PIL import Image, ImageChops

_LARGEST = 0.2
"""The largest radius, as a share of the card's shorter side."""
_DEPTH = 0.008
"""Colours are taken this far inside, half a millimetre on a poker card: past a hairline, but within a border."""
_PAPER = 240
"""From this level on, in all channels, a pixel is bare paper."""
_ANGLES = (15, 30, 60, 75)


def corner_radius(card: Image.Image) -> float:
    """In pixels, if all four corners are transparent or white up to an arc. Otherwise 0."""
    side = math.ceil(_LARGEST * min(card.size))
    right, bottom, radii = card.width - side, card.height - side, []
    for turns, (x, y) in enumerate(((0, 0), (right, 0), (right, bottom), (0, bottom))):
        radii.append(_radius(_bare(card.crop((x, y, x + side, y + side)).rotate(90 * turns)), side))
        if not radii[-1]:
            return 0
    return max(radii) if max(radii) - min(radii) < 4 + max(radii) / 4 else 0


def _bare(corner: Image.Image) -> bytes:
    red, green, blue, alpha = corner.convert("RGBA").split()
    white = ImageChops.darker(ImageChops.darker(red, green), blue).point(lambda level: 255 * (level >= _PAPER))
    return ImageChops.lighter(white, alpha.point(lambda level: 255 * (level < 128))).tobytes()


def _radius(bare: bytes, side: int) -> float:
    """Of the top left corner. The diagonal tells it, and the paint must begin on that arc in other directions too."""
    radius = next((at for at in range(side) if not bare[at * side + at]), side) / (1 - math.sqrt(0.5))
    slack = 2.5 + radius / 20
    if not 0 < radius < side:
        return 0
    for angle in map(math.radians, _ANGLES):
        reaches = (radius + 2 * slack - step / 2 for step in range(round(6 * slack)))
        spots = ((at, radius - at * math.cos(angle), radius - at * math.sin(angle)) for at in reaches)
        painted = (at for at, x, y in spots if 0 <= min(x, y) <= max(x, y) < side and not bare[int(y) * side + int(x)])
        if next(painted, math.inf) > radius + slack:
            return 0
    return radius


def depth(card: Image.Image) -> int:
    return max(2, round(_DEPTH * min(card.size)))


def squared(card: Image.Image, radius: float) -> Image.Image:
    """What lies beyond each arc takes the colour just inside it."""
    import numpy as np

    # The radius is only known to a few pixels.
    side, pixels = math.ceil(radius + 3.5) + depth(card), np.array(card)
    y, x = np.mgrid[:side, :side] - (side - 0.5)
    pull = np.minimum(1, (side - depth(card)) / np.hypot(x, y))
    rows, columns = (np.rint(side - 0.5 + along * pull).astype(int) for along in (y, x))
    for corner in (pixels, pixels[::-1], pixels[:, ::-1], pixels[::-1, ::-1]):
        corner[:side, :side] = corner[rows, columns]
    return Image.fromarray(pixels)


def rim(card: Image.Image, width: int, radius: float) -> Image.Image:
    """Larger by that many pixels all round, in the colours of its edge. Its middle is blank, to lie under the card."""
    import numpy as np

    inside, hidden = depth(card), math.ceil(min(card.size) / 16 + radius / 2)
    pixels = np.array(squared(card, radius) if radius else card)[inside:-inside, inside:-inside]
    pixels[hidden:-hidden, hidden:-hidden] = 255
    return Image.fromarray(np.pad(pixels, ((width + inside,) * 2, (width + inside,) * 2, (0, 0)), "edge"))
