"""Cuts a painting out of its page by its corners, and makes it a rectangle."""

import math
from collections.abc import Sequence

from PIL import Image

from printkit.geometry import Point, Rect
from printkit.model.picture import Corners
from printkit.pictures.perspective import Projection, area, in_pixels

SLACK = 1.42
"""A picture up to this much finer than needed is left so: shrinking it would cost time and sharpness."""
FAR_SIDE = 1.05
"""The far side of a tilted sheet has fewer pixels than its middle."""


def straightened(page: Image.Image, corners: Sequence[Point], size: tuple[int, int]) -> Image.Image:
    """Outside the page its rim goes on, so that the light can be read all round."""
    quad = in_pixels(corners, page.size)
    box = Rect.around(quad)
    if math.dist(quad[0], (box.x, box.y)) < 1e-6 and _upright(quad) and within_page(corners):
        return page.resize(size, Image.Resampling.BICUBIC, (*quad[0], *quad[2]), reducing_gap=2)
    finer = math.sqrt(area(quad) / (size[0] * size[1]))
    if finer > SLACK:
        # `transform` only samples, so it must not be left to shrink by much.
        box = box.inset(-2 * finer).intersection(Rect(0, 0, *page.size))
        width, height = (max(1, round(side * FAR_SIDE / finer)) for side in box.size)
        part = box.x, box.y, min(page.width, box.right), min(page.height, box.bottom)
        page = page.resize((width, height), Image.Resampling.BICUBIC, part, reducing_gap=2)
        quad = [((x - box.x) * width / box.width, (y - box.y) * height / box.height) for x, y in quad]
    if not within_page(corners):
        page, quad = _continued(page, quad)
    projection = Projection.onto(quad).from_size(*size)
    return page.transform(size, Image.Transform.PERSPECTIVE, projection, Image.Resampling.BICUBIC)


def _continued(page: Image.Image, quad: list[Point]) -> tuple[Image.Image, list[Point]]:
    import numpy as np

    box = Rect.around([*quad, (0, 0), page.size])
    left, top, right, bottom = (
        math.ceil(n) for n in (-box.x, -box.y, box.right - page.width, box.bottom - page.height)
    )
    pixels = np.pad(np.atleast_3d(np.asarray(page)), ((top, bottom), (left, right), (0, 0)), "edge")
    return Image.frombytes(page.mode, pixels.shape[1::-1], pixels.tobytes()), [(x + left, y + top) for x, y in quad]


def whiten_outside(painting: Image.Image, corners: Corners) -> Image.Image:
    """Fills in the corners that the photo's frame has cut off."""
    if within_page(corners):
        return painting
    page = Image.new("L", (100, 100))
    projection = Projection.onto(corners).from_size(*painting.size)
    outside = page.transform(painting.size, Image.Transform.PERSPECTIVE, projection, fillcolor=255)
    painting.paste("white", mask=outside)
    return painting


def _upright(quad: list[Point]) -> bool:
    return all(quad[index][1 - index % 2] == quad[(index + 1) % 4][1 - index % 2] for index in range(4))


def within_page(corners: Sequence[Point]) -> bool:
    return all(0 <= number <= 100 for corner in corners for number in corner)
