import io
from xml.etree import ElementTree

import numpy as np
import pikepdf
import pytest
from PIL import Image
from support import original, pdf_pixels, pdf_texts, scene_image, svg_pixels

from printkit.geometry import Rect, Size
from printkit.model.picture import PictureFile
from printkit.render.pdf import pdf_bytes
from printkit.render.svg import svg_bytes
from printkit.scene.crop import cropped
from printkit.scene.fonts import BOLD, ITALIC, REGULAR
from printkit.scene.nodes import Path, PlacedPicture, group, leaves, place, shared
from printkit.scene.shapes import circle, rectangle
from printkit.scene.spans import marked, picture_span, plain
from printkit.scene.text import SMALLEST, Style, fit, line, wrap
from printkit.sheets import Document, Page

SIZE = Size(50.8, 50.8)
AWKWARD = '10 € „Łř“ – Ω Ж <b>&"=1+1 office'


def _pdf(scene, pictures=original):
    return pdf_bytes(Document("test", "test", "pages", (Page(SIZE, scene),), 1), pictures)


@pytest.fixture
def red_over_blue(tmp_path):
    image = Image.new("RGB", (64, 64), "blue")
    image.paste("red", (0, 0, 64, 32))
    image.paste("lime", (0, 0, 16, 16))
    image.save(tmp_path / "picture.jpg", quality=95)
    return PictureFile(tmp_path / "picture.jpg", "picture.jpg", Size(64, 64))


def test_a_picture_is_neither_flipped_nor_mirrored(red_over_blue):
    scene = group([shared([PlacedPicture(red_over_blue, SIZE.rect)])])
    for pixels in (pdf_pixels(_pdf(scene))[0], svg_pixels(svg_bytes(scene, SIZE, original), 200, 200)):
        assert [int(pixels[y, x].argmax()) for x, y in ((20, 20), (180, 20), (20, 180))] == [1, 0, 2]


def test_a_broken_jpeg_is_never_embedded(red_over_blue):
    with pytest.raises(SyntaxError, match="not a JPEG file"):
        _pdf(group([PlacedPicture(red_over_blue, SIZE.rect)]), lambda picture: b"no picture")


def test_both_writers_agree_on_clips_dashes_and_nested_forms():
    dot = shared([Path(circle(0, 0, 4), "#c42d4c", "#000000", 0.8, dash=(2, 1), rounded=False)])
    pair = shared([place(dot, 6, 6), place(dot, 16, 6, by=0.5), line("Ag 10", 2, 20, Style(BOLD, 9))])
    clipped = group([Path(rectangle(SIZE.rect), "#2660b0")], clip=circle(12, 38, 9))
    scene = group([pair, place(pair, 50, 25, angle=90), clipped])
    from_pdf = pdf_pixels(_pdf(scene), 300)[0].astype(int)
    from_svg = svg_pixels(svg_bytes(scene, SIZE, original), 600, 600)
    assert (from_pdf < 128).mean() > 0.05
    assert (np.abs(from_pdf - from_svg) > 160).mean() < 0.0005


def test_text_can_be_searched_and_its_font_is_embedded():
    pdf = _pdf(group([line(AWKWARD, 1, 10, Style(size=3))]))
    assert pdf_texts(pdf) == [AWKWARD]
    with pikepdf.open(io.BytesIO(pdf)) as document:
        ((_, font),) = document.pages[0].Resources.Font.items()
        assert "/FontFile2" in font.DescendantFonts[0].FontDescriptor
        assert document.check_pdf_syntax() == []


def test_text_stays_text_in_svg():
    root = ElementTree.fromstring(svg_bytes(line(AWKWARD + "\x0b", 1, 10, Style()), SIZE, original, "<a>\x00"))
    assert [node.get("aria-label") for node in root.iter() if node.get("aria-label")] == [AWKWARD]
    assert (root.get("width"), root.findtext("{*}title")) == ("50.8mm", "<a>")


def test_text_wraps_then_shrinks_then_gives_up():
    style, box = Style(size=5), Rect(5, 5, 30, 11)
    assert list(map(plain, wrap("Blau-Grün am See\nzwei", 16, style))) == ["Blau-", "Grün", "am See", "zwei"]
    assert list(map(plain, wrap("cards-backs.pdf", 16, style))) == ["cards-backs.pdf"]
    assert [text.size for text in fit("Two short lines of it", box, style).children] == [5, 5]
    shrunk = fit("A title that takes a good deal more room than there is", box, style)
    assert all(SMALLEST <= text.size < 5 for text in shrunk.children)
    rows, columns = np.nonzero(np.asarray(scene_image(shrunk, SIZE, 254).convert("L")) < 128)
    assert 45 <= rows.min() < rows.max() <= 160 and 50 <= columns.min() < columns.max() <= 350
    assert fit("W" * 40, box, style) is None


def test_a_text_with_emphasis_and_a_picture_shrinks_to_fit(red_over_blue):
    words = (
        *marked("Pay **two** "),
        picture_span(red_over_blue),
        *marked(" and *draw {what}*", what="**3** more cards"),
    )
    fitted = fit(words, Rect(5, 5, 30, 11), Style(size=8), "centre")
    fonts = {node.run.text.strip(): node.run.font for node in fitted.children if not isinstance(node, PlacedPicture)}
    assert (fonts["Pay"], fonts["two"], list(fonts.values())[-1]) == (REGULAR, BOLD, ITALIC)
    assert " ".join(pdf_texts(_pdf(fitted))[0].split()) == "Pay two and draw **3** more cards"
    for pixels in (pdf_pixels(_pdf(fitted), 254)[0], svg_pixels(svg_bytes(fitted, SIZE, original), 508, 508)):
        rows, columns = np.nonzero(pixels[..., :3].min(axis=2) < 128)
        assert 35 <= rows.min() < rows.max() <= 160 and 50 <= columns.min() < columns.max() <= 350
        assert ((pixels[..., 2] > 200) & (pixels[..., 0] < 50)).sum() > 300, "the picture's blue half"


def test_cropping_drops_what_is_outside_and_changes_nothing_inside():
    window, dot = Rect(0, 0, 20, 20), shared([Path(circle(0, 0, 4), "#c42d4c")])
    turned = place(group([place(dot, 2, 30), place(dot, 2, 10), line("far", 30, 5, Style())]), 45, 10, angle=90)
    scene = group([place(dot, 22, 22), turned, line("near", 16, 9, Style()), group([])])
    kept = cropped(scene, [window])
    assert len(list(leaves(kept))) == 3 and pdf_texts(_pdf(kept)) == ["near"]
    whole, part = (np.asarray(scene_image(group([node], clip=rectangle(window)), SIZE)) for node in (scene, kept))
    assert whole.min() < 50 and (whole == part).all()
