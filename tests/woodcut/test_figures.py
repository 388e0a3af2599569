from itertools import combinations

import numpy as np
import pytest
from support import array, scene_image

from printkit.art.woodcut.figures import FIGURES, figure
from printkit.geometry import Rect, Size
from printkit.layouts.theme import INK_SAVER, STANDARD
from printkit.scene.nodes import Path, leaves, place
from printkit.scene.shapes import circle, rectangle

COURTS = FIGURES[:7]
SIGN = Path(circle(0, 0, 0.5), "#ff00ff")
SQUARE_SIGN = Path(rectangle(Rect.centred(0, 0, 1, 1)), "#ff00ff")
PER_MM = 4
MARGIN = 4


def pixels(drawing):
    page = Size(drawing.size.width + 2 * MARGIN, drawing.size.height + 2 * MARGIN)
    return array(scene_image(place(drawing.scene, MARGIN, MARGIN), page, dpi=25.4 * PER_MM)).astype(int)


def where(mask):
    """The x and y of each pixel, in the figure's mm."""
    rows, columns = np.nonzero(mask)
    return (columns + 0.5) / PER_MM - MARGIN, (rows + 0.5) / PER_MM - MARGIN


def marked(image):
    return image.min(axis=2) < 200


def sign_matrix(drawing):
    (matrix,) = (matrix for node, matrix in leaves(drawing.scene) if node is SIGN)
    return matrix


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_fills_its_box_and_stays_in_its_circle(name):
    for variant in range(6 if name in COURTS else 1):
        drawing = figure(name, variant, SQUARE_SIGN)
        width, height = drawing.size
        x, y = where(marked(pixels(drawing)))
        assert 0 <= x.min() < x.max() <= width, variant
        assert 0 <= y.min() < y.max() <= height, variant
        assert np.ptp(y) > 0.85 * height, variant
        assert np.hypot(x - width / 2, y - height / 2).max() <= drawing.radius, variant


@pytest.mark.parametrize("name", COURTS)
def test_the_sign_is_upright_in_full_view_and_touches_the_hand(name):
    for variant in range(6):
        drawing = figure(name, variant, SIGN)
        matrix = sign_matrix(drawing)
        assert matrix[:4] == (13, 0, 0, 13)
        red, green, blue = pixels(drawing).transpose(2, 0, 1)
        seen = np.count_nonzero((red > 200) & (green < 128) & (blue > 200)) / PER_MM**2
        assert seen > 0.9 * np.pi * 6.5**2, variant
        x, y = where(marked(pixels(figure(name, variant, None))))
        beneath = np.count_nonzero(np.hypot(x - matrix.e, y - matrix.f) < 6.5) / PER_MM**2
        assert 0.5 < beneath < 12, variant


@pytest.mark.parametrize(
    ("name", "top", "bottom"), [("ober", 0, 10), ("ober-maid", 0, 10), ("unter", 48, 60), ("unter-maid", 48, 60)]
)
def test_an_ober_holds_the_sign_high_and_an_unter_low(name, top, bottom):
    assert all(top < sign_matrix(figure(name, variant, SIGN)).f < bottom for variant in range(8))


@pytest.mark.parametrize("name", COURTS)
def test_each_suit_has_a_figure_of_its_own(name):
    images = [pixels(figure(name, variant, None)) for variant in range(8)]
    for first, second in combinations(images, 2):
        for other in (second, second[:, ::-1]):
            assert (abs(first - other).max(axis=2) > 40).sum() > 0.25 * marked(first).sum()


def test_the_title_leaves_its_box_free():
    drawing = figure("title", 0, None)
    box = drawing.text_box
    x, y = where(marked(pixels(drawing)))
    assert not ((box.x < x) & (x < box.right) & (box.y < y) & (y < box.bottom)).any()
    assert [name for name in FIGURES if figure(name, 0, None).text_box] == ["title"]


@pytest.mark.parametrize("name", FIGURES)
def test_the_ink_saver_saves_ink(name):
    full, saved = ((255 - pixels(figure(name, 0, None, theme.pigment))).sum() for theme in (STANDARD, INK_SAVER))
    assert saved < 0.8 * full
