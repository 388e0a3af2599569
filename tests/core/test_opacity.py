"""Translucent groups, by the pixels of what is printed."""

from dataclasses import replace

import numpy as np
import pytest
from support import original, pdf_pixels, pdf_texts, press_profile, svg_pixels

from printkit.geometry import Rect, Size, shift
from printkit.pieces import Face
from printkit.pipeline.digests import Digests
from printkit.render.cmyk import Separation
from printkit.render.flatten import flattened
from printkit.render.pdf import pdf_bytes
from printkit.render.pdfx import pdfx_bytes
from printkit.render.preflight import preflight
from printkit.render.standards import STANDARDS
from printkit.render.svg import svg_bytes
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import Group, Path, Role, group, place, shared
from printkit.scene.shapes import rectangle
from printkit.scene.text import Style, line
from printkit.sheets import Document, Page

SIZE, DPI = Size(40, 40), 254
PANEL = Path(rectangle(Rect(0, 0, 10, 10)), "#ff0000", "#00ff00", width=4)


def _document(scene):
    return Document("a", "a", "pages", (Page(SIZE, scene, trim=SIZE.rect.inset(3), bleed=SIZE.rect),), 1)


def _pixels(scene, output):
    if output == "svg":
        return svg_pixels(svg_bytes(scene, SIZE, original), 400, 400)[..., :3].astype(int)
    drawn = flattened(_document(scene), original) if output == "flattened" else (_document(scene), original)
    return pdf_pixels(pdf_bytes(*drawn), DPI)[0].astype(int)


def _card():
    """On blue, a bordered panel at a half, and the same inside another half. A word stands on the first."""
    half = replace(shared([PANEL]), opacity=0.5)
    quarter = group([half], shift(25, 5), clip=rectangle(Rect(-2, -2, 14, 8)), opacity=0.5)
    word = line("over", 6, 14, Style(size=3))
    return shared([Path(rectangle(SIZE.rect), "#0000ff"), place(half, 5, 5), quarter, group([], opacity=0.5), word])


@pytest.mark.parametrize("output", ["pdf", "svg", "flattened"])
def test_a_group_is_translucent_as_a_whole(output):
    pixels = _pixels(group([_card()]), output)
    border, fill = (0, 128, 127), (128, 0, 127)
    faint_border, faint_fill = (0, 64, 191), (64, 0, 191)
    expected = [border, border, fill, (0, 0, 255), faint_border, faint_border, faint_fill]
    assert np.abs(pixels[90, [40, 60, 100, 200, 240, 260, 300]] - expected).max() <= 3
    assert tuple(pixels[120, 300]) == (0, 0, 255), "clipped"


def test_the_pdf_says_so_to_viewers_that_would_fade_each_part():
    assert b"/S /Transparency" in pdf_bytes(_document(group([PANEL], opacity=0.5)), original)


def test_a_piece_in_a_translucent_group_stays_translucent_in_a_layered_svg():
    piece = Group((place(PANEL, 5, 5),), role=Role("artwork", "a"))
    assert _pixels(group([piece], opacity=0.5), "svg")[100, 100] == pytest.approx((255, 127, 127), abs=2)


def test_flattening_keeps_ink_that_reaches_out_of_the_line():
    scene = group([line("g" + "\u0323" * 5, 10, 15, Style(BOLD, 12))], opacity=0.6)
    drawn, flat = (_pixels(scene, output) for output in ("pdf", "flattened"))
    assert drawn[200:].min() < 128 and np.abs(drawn - flat).max() < 120


@pytest.mark.parametrize("standard", STANDARDS.values(), ids=STANDARDS)
def test_a_press_gets_no_transparency_and_later_text_as_text(standard):
    inks = Separation(press_profile().read_bytes(), 300)
    pdf = pdfx_bytes(_document(group([_card()])), original, standard, inks, title="a", language="en")
    assert preflight(pdf, standard, 300) == [] and b"/ca " not in pdf
    assert pdf_texts(pdf) == ["over"]


def test_opacity_changes_a_digest():
    assert len({Digests().of_face(Face(group([PANEL], opacity=share))) for share in (1, 0.5, 0.4)}) == 3
