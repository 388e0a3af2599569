"""A finished card's edge: its rounded corners are filled and its bleed is made, so that no cut shows white."""

import math

from PIL import Image, ImageChops

_LARGEST = 0.2
"""The largest radius, as a share of the card's shorter side."""
_DEPTH = 0.008
"""Colours are taken this far inside, half a millimetre on a poker card: past a hairline, but within a border."""
_PAPER = 240
"""From this level on, in all channels, a pixel is bare paper."""
_OPAQUE = 200
_MOST_CLEAR = 0.08
"""The widest transparent margin, as for a shadow or for bleed that was left empty."""
_ANGLES = (15, 30, 60, 75)


def square_to_its_edge(card: Image.Image) -> Image.Image:
    """With its corners filled, and any transparent margin or sliver of white. Itself if it has none of these."""
    import numpy as np

    left, top, right, bottom = margins = _margins(card)
    inner = card.crop((left, top, card.width - right, card.height - bottom)) if any(margins) else card
    if radius := corner_radius(inner):
        inner = squared(inner, radius)
    if not any(margins):
        return inner
    return Image.fromarray(np.pad(np.asarray(inner), ((top, bottom), (left, right), (0, 0)), "edge"))


def _margins(card: Image.Image) -> list[int]:
    """Left, top, right and bottom. Each is straight, and taken with the pixels in which it fades."""
    if not any(_bare(dot, _is_clear(dot))[0] for dot in (card.crop((x, y, x + 1, y + 1)) for x, y in _middles(card))):
        return [0] * 4
    most, margins = math.ceil(_MOST_CLEAR * min(card.size)), []
    width, height = card.size
    ys, xs = ([side * tenths // 10 for tenths in (3, 4, 5, 6, 7)] for side in (height, width))
    for turns, start in enumerate((0, 0, width - most, height - most)):
        across, down = [(start, y, start + most, y + 1) for y in ys], [(x, start, x + 1, start + most) for x in xs]
        rows = [card.crop(box).rotate(90 * turns, expand=True) for box in (down if turns % 2 else across)]
        is_clear = _is_clear(rows[2])
        depths = [most - len(_bare(row, is_clear).lstrip(b"\xff")) for row in rows]
        is_margin = 0 < min(depths) >= max(depths) - 2 and max(depths) < (most if is_clear else depth(card))
        margins.append(max(depths) + 2 if is_margin else 0)
    return margins


def _middles(card: Image.Image) -> list[tuple[int, int]]:
    x, y = card.width // 2, card.height // 2
    return [(0, y), (x, 0), (card.width - 1, y), (x, card.height - 1)]


def corner_radius(card: Image.Image) -> float:
    """In pixels, if its corners are transparent or white up to an arc. Otherwise 0. Two may be white all over."""
    side = math.ceil(_LARGEST * min(card.size))
    right, bottom, radii = card.width - side, card.height - side, list[float]()
    for turns, (x, y) in enumerate(((0, 0), (right, 0), (right, bottom), (0, bottom))):
        corner = card.crop((x, y, x + side, y + side)).rotate(90 * turns)
        if not (bare := _bare(corner, _is_clear(corner)))[0]:
            return 0
        radii += filter(None, [_radius(bare, side)])
    return max(radii) if radii[1:] and max(radii) - min(radii) < 4 + max(radii) / 4 else 0


def _is_clear(image: Image.Image) -> bool:
    return image.mode == "RGBA" and image.getchannel("A").tobytes()[0] < _OPAQUE


def _bare(image: Image.Image, is_clear: bool) -> bytes:
    """Where there is transparency, white is paint."""
    if is_clear:
        return image.getchannel("A").point(lambda level: 255 * (level < _OPAQUE)).tobytes()
    red, green, blue = image.split()[:3]
    return ImageChops.darker(ImageChops.darker(red, green), blue).point(lambda level: 255 * (level >= _PAPER)).tobytes()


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
