"""Transparent and lossless pictures, and those with their own bleed, by the pixels of what is printed."""

from dataclasses import replace

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw
from support import make_expansion, part, pdf_pixels, run, scene_image, svg_pixels

from printkit.findings import NOWHERE
from printkit.geometry import Rect, Size
from printkit.layouts.full_bleed import filled_face
from printkit.pictures.handle import picture_file
from printkit.pictures.prepare import prepare_picture
from printkit.render.flatten import flattened
from printkit.render.pdf import pdf_bytes
from printkit.render.svg import svg_bytes
from printkit.scene.nodes import Path, PlacedPicture, group, place, shared
from printkit.scene.shapes import rectangle
from printkit.sheets import Document, Page

SIZE, DPI = Size(40, 40), 254
DECK = 'kind = "deck"\nranks = [1]\n[[suits]]\nname = "A"\nsign = "a.png"\n[[courts]]\nname = "K"\nfigure = "king"'


def prepared(picture):
    return prepare_picture(picture, 1).data


@pytest.fixture
def document(tmp_path):
    """Yellow, half yellow, clear and yellow again, in a turned form over a blue and a red ground."""
    icon = Image.new("RGBA", (40, 40))
    for box, alpha in (((0, 0, 10, 40), 255), ((10, 0, 20, 40), 128), ((30, 0, 40, 40), 255)):
        icon.paste((255, 255, 0, alpha), box)
    icon.save(tmp_path / "a.png")
    picture = PlacedPicture(picture_file(tmp_path / "a.png", "a.png", NOWHERE), Rect(0, 0, 20, 20))
    grounds = Path(rectangle(SIZE.rect), "#0000ff"), Path(rectangle(Rect(20, 0, 20, 40)), "#ff0000")
    scene = group([*grounds, place(shared([picture]), 40, 0, by=2, angle=90)])
    return Document("a", "a", "pages", (Page(SIZE, scene),), 1)


@pytest.mark.parametrize("output", ["pdf", "svg", "flattened"])
def test_the_ground_shows_through(document, output):
    if output == "svg":
        pixels = svg_pixels(svg_bytes(document.pages[0].scene, SIZE, prepared), 400, 400)
    else:
        pdf = pdf_bytes(*(flattened(document, prepared) if output == "flattened" else (document, prepared)))
        assert (b"/SMask" in pdf) == (output == "pdf")
        (pixels,) = pdf_pixels(pdf, DPI)
    expected = [[(255, 255, 0)] * 2, [(128, 128, 127), (255, 128, 0)], [(0, 0, 255), (255, 0, 0)], [(255, 255, 0)] * 2]
    assert np.abs(pixels[50::100, 100::200].astype(int) - expected).max() <= 4
    assert pixels[280:320, 300, 0].min() > 250, "a dark fringe"


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_deck_s_sign_is_printed_pixel_for_pixel(tmp_path, mode):
    sign = Image.fromarray(np.random.default_rng(1).integers(1, 256, (60, 60, 4), np.uint8)).convert(mode)
    sign.save(tmp_path / "a.png")
    (tmp_path / "design.toml").write_text(DECK)
    assert run("build", tmp_path, "--only", "cards", "--out", tmp_path / "out").exit_code == 0
    with pikepdf.open(tmp_path / "out" / tmp_path.name / "cards.pdf") as pdf:
        images = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
        assert {image.read_bytes() for image in images} == {
            sign.convert("RGB").tobytes(),
            *([sign.getchannel("A").tobytes()] if mode == "RGBA" else []),
        }


def test_a_transparent_sign_lets_the_king_show_through_in_the_png_sheet(tmp_path):
    (tmp_path / "design.toml").write_text(DECK)
    inked = {}
    for alpha in (0, 255):
        sign = Image.new("RGBA", (300, 300), (255, 255, 255, alpha))
        ImageDraw.Draw(sign).ellipse((120, 120, 180, 180), "blue")
        sign.save(tmp_path / "a.png")
        run("build", tmp_path, "--only", "cards", "--format", "png", "--dpi", 100, "--out", tmp_path / "out")
        folder = tmp_path / "out" / tmp_path.name
        inked[alpha] = (np.asarray(Image.open(folder / part(folder, "cards")["pages"][0]["png"])) < 240).sum()
    assert inked[0] > inked[255] + 300


def test_a_painting_with_an_alpha_channel_stays_a_jpeg_on_white(tmp_path):
    folder = make_expansion(tmp_path / "set", row1={"picture": "a.png"})
    Image.new("RGBA", (420, 540), (200, 0, 0, 99)).save(folder / "a.png")
    assert run("build", folder, "--only", "cards", "--out", tmp_path / "out").exit_code == 0
    pdf = (tmp_path / "out" / "set" / "cards.pdf").read_bytes()
    assert pdf.count(b"/DCTDecode") == 10 and b"/SMask" not in pdf


@pytest.mark.parametrize("bleed", [0, 1, 5])
def test_a_picture_with_its_own_bleed_is_cut_where_it_was_meant_to_be(tmp_path, bleed):
    """It is red, with a blue square from 2 mm inside the cut."""
    card = Image.new("RGB", (400 + 20 * bleed,) * 2, "red")
    card.paste("blue", (10 * bleed + 20,) * 2 + (10 * bleed + 380,) * 2)
    card.save(tmp_path / "a.png")
    picture = replace(picture_file(tmp_path / "a.png", "a.png", NOWHERE), bleed=bleed, lossless=True)
    pixels = np.asarray(scene_image(filled_face(picture, SIZE).with_bleed(SIZE, 2), Size(44, 44), DPI, prepared))
    blue = np.flatnonzero(pixels[220, 5:-5, 2] > 128) + 5
    assert (blue[0], blue[-1]) == pytest.approx((40, 399), abs=1)
    assert pixels[1:-1, 1:-1, 1].max() < 9, "bare paper in the bleed"
