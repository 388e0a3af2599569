"""Colour tags, outlined lettering, and a reportlab that no longer does what we rely on."""

import io

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas
from support import original, pdf_pixels, pdf_texts, run

from printkit.geometry import Size
from printkit.model.picture import PictureFile
from printkit.render.pdf import pdf_bytes
from printkit.scene.fonts import BOLD
from printkit.scene.nodes import PlacedPicture, group, illustration, place, shared
from printkit.scene.text import Style, line
from printkit.sheets import Document, Page

SIZE = Size(50.8, 50.8)


def _pdf(*nodes):
    return pdf_bytes(Document("test", "test", "pages", (Page(SIZE, group(nodes)),), 1), original)


def _forgetting(attribute):
    check = pdfdoc.PDFPage.check_format

    def rebuilt(page, document):
        setattr(page, attribute, None)
        check(page, document)

    return pdfdoc.PDFPage, "check_format", rebuilt


def _emptying_objects():
    write = pdfdoc.PDFIndirectObject.format

    def emptied(thing, document):
        if getattr(thing.content, "reference", None):
            thing.content = pdfdoc.PDFDictionary()
        return write(thing, document)

    return pdfdoc.PDFIndirectObject, "format", emptied


@pytest.mark.parametrize(
    "change",
    [
        _forgetting("Resources"),
        _forgetting("stream"),
        _emptying_objects(),
        (Canvas, "addLiteral", lambda canvas, text: None),
        (pdfdoc.PDFPages, "addPage", lambda tree, page: setattr(tree, "pages", [page])),
        (pdfdoc.PDFDocument, "updateSignature", None),
    ],
    ids=["resources", "contents", "objects", "literal", "pages", "renamed"],
)
def test_a_changed_reportlab_gives_a_message_and_no_blank_pages(tmp_path, monkeypatch, change):
    monkeypatch.setattr(*change)
    result = run("build", "seaside", "--only", "cards", "--format", "pdf", "--out", tmp_path)
    assert result.exit_code == 1 and "With reportlab" in result.output
    assert not list(tmp_path.rglob("*.pdf"))


def test_pdf_and_png_files_say_that_they_are_srgb(tmp_path):
    formats = "--format", "pdf", "--format", "png", "--dpi", 30
    assert run("build", "seaside", "--only", "cards", *formats, "--out", tmp_path).exit_code == 0
    assert {"srgb" in Image.open(file).info for file in tmp_path.rglob("*.png")} == {True}
    with pikepdf.open(tmp_path / "seaside" / "cards.pdf") as pdf:
        drawn = [thing for thing in pdf.objects if "/Resources" in getattr(thing, "keys", tuple)()]
        profiles = {thing.Resources.ColorSpace.DefaultRGB[1].read_bytes() for thing in drawn}
    assert len(drawn) > 10
    (profile,) = (ImageCms.ImageCmsProfile(io.BytesIO(data)) for data in profiles)
    colours = Image.frombytes("RGB", (64, 1), np.random.default_rng(1).bytes(192))
    converted = ImageCms.profileToProfile(colours, profile, ImageCms.createProfile("sRGB"))
    assert np.abs(np.asarray(converted).astype(int) - colours).max() <= 1


@pytest.mark.parametrize("gather", [group, shared])
def test_the_tag_leaves_a_pictures_gradient_smooth(tmp_path, gather):
    ramp = Image.linear_gradient("L").resize((800, 800))
    Image.merge("RGB", (ramp, ramp.rotate(90), ramp)).save(tmp_path / "ramp.jpg", quality=98)
    picture = PlacedPicture(PictureFile(tmp_path / "ramp.jpg", "ramp.jpg", Size(800, 800)), SIZE.rect)
    assert len(set(pdf_pixels(_pdf(gather([picture])), 400)[0][:, 400, 0])) > 230


def test_an_illustrations_lettering_is_seen_but_not_extracted():
    card = shared([line("Ög 10 ♥", 2, 12, Style(BOLD, 9, "#2660b0"))])
    plain, outlined = (_pdf(card, gather([place(card, 0, 20)])) for gather in (group, illustration))
    assert [pdf_texts(pdf)[0].count("10") for pdf in (plain, outlined)] == [2, 1]
    first, second = (pdf_pixels(pdf, 400)[0].astype(int) for pdf in (plain, outlined))
    assert (second[400:] < 128).mean() > 0.01 and (np.abs(first - second) > 160).mean() < 0.0005


def test_the_tag_changes_pixels_only_by_rounding(tmp_path):
    """So the exports, which only need the pixels, may leave it out."""
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (600, 600, 3), np.uint8)).save(tmp_path / "noise.png")
    noise = PlacedPicture(PictureFile(tmp_path / "noise.png", "noise.png", Size(600, 600)), SIZE.rect)
    words = group([line("Tag", 5, 30, Style(BOLD, 20, "#08789e"))], opacity=0.5)
    document = Document("test", "test", "pages", (Page(SIZE, group([noise, words])),), 1)
    tagged, plain = (pdf_bytes(document, original, tagged=tagged) for tagged in (True, False))
    assert b"DefaultRGB" in tagged and b"DefaultRGB" not in plain
    assert np.abs(pdf_pixels(tagged, 300)[0].astype(int) - pdf_pixels(plain, 300)[0]).max() <= 1
