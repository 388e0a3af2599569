import numpy as np
import pytest
from support import scene_image

from printkit.art.woodcut import pen
from printkit.art.woodcut.palette import INK, PAPER, RED, thinned
from printkit.geometry import Size
from printkit.scene.colour import WHITE, channels

SQUARE = "M2 2H8V8H2Z"


def pixels(node):
    """100 pixels to the mm."""
    return np.asarray(scene_image(node, Size(10, 10), dpi=2540)).astype(int)


def inked(node):
    return pixels(node).sum(axis=2) < 200


@pytest.mark.parametrize(
    ("short", "spelt_out"),
    [
        ("m1 1 2 0v2h-2z", "M1 1L3 1L3 3L1 3Z"),
        ("M1 1H4V5", "M1,1 L4,1 4,5"),
        ("M1 1c1 0 2 1 2 2s1 2 2 2", "M1 1C2 1 3 2 3 3C3 4 4 5 5 5"),
        ("M0 0Q3 3 6 0", "M0 0C2 2 4 2 6 0"),
        ("M.5.5l-.25-.25", "M0.5 0.5L0.25 0.25"),
        ("M1 1h2zl0 1", "M1 1L3 1ZL1 2"),
        ("M0 0L1e-1 2E1", "M0 0L.1 20"),
    ],
)
def test_path_data_is_read_as_in_svg(short, spelt_out):
    assert pen.outline(short) == pen.outline(spelt_out)


@pytest.mark.parametrize("data", ["M0 0A1 1 0 0 0 2 2", "M0 0C1 1 2 2", "M0 0L1", "M0 0L"])
def test_path_data_that_cannot_be_drawn_is_refused(data):
    with pytest.raises(ValueError, match="cannot draw"):
        pen.outline(data)


def test_a_smooth_curve_passes_through_its_points_without_a_corner():
    _, (_, first), (_, second) = pen.outline("M0 0R4 3 9 1")
    assert (first[4:], second[4:]) == ((4, 3), (9, 1))
    arriving, leaving = complex(4, 3) - complex(*first[2:4]), complex(*second[:2]) - complex(4, 3)
    assert arriving / abs(arriving) == pytest.approx(leaving / abs(leaving))


def test_a_line_swells_to_its_width_and_thins_at_its_ends():
    cut = pen.line("M1 5H9", 1)
    widths = inked(cut).sum(axis=0)
    assert widths[500] == pytest.approx(100, abs=3)
    assert 25 < widths[105] < 40
    assert 25 < widths[895] < 40
    assert len(cut.outline) == 4


def test_a_stencil_is_a_colour_inside_a_line():
    image = pixels(pen.stencil(SQUARE, RED))
    assert [tuple(image[500, x]) for x in (100, 200, 500)] == [channels(WHITE), channels(INK), channels(RED)]


@pytest.mark.parametrize("angle", [0, -45, 90, 160])
def test_hatching_fills_its_shape_and_no_more(angle):
    ink = inked(pen.hatching(SQUARE, angle, gap=0.5, width=0.1))
    assert ink[200:800, 200:800].mean() == pytest.approx(0.2, abs=0.03)
    assert ink.sum() == ink[198:802, 198:802].sum()


def test_shading_stands_on_one_side_of_its_line():
    ink = inked(pen.shading("M1 5H9", 90, 2, gap=1))
    assert not ink[:498].any()
    assert np.count_nonzero(np.diff(ink[520].astype(int)) == 1) == 8


def test_saving_ink_pales_the_colours_and_keeps_the_line():
    assert (thinned(INK, 0.45), thinned(PAPER, 0.45), thinned(RED, 1)) == (INK, WHITE, RED)
    assert sum(channels(thinned(RED, 0.45))) > sum(channels(RED))
