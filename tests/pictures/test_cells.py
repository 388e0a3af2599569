"""What the columns `corners`, `light` and `page` do to a picture, and what is said when they are wrong."""

import io
import struct
import zlib

import numpy as np
import pikepdf
import pytest
from photos import full_page, sheet
from PIL import Image, ImageDraw, PngImagePlugin

from printkit.findings import BuildError, Place
from printkit.model.picture import WHOLE_CORNERS, corners_cell, turned
from printkit.pictures.colour import in_srgb
from printkit.pictures.handle import picture_file
from printkit.pictures.pages import page_count, page_preview
from printkit.pictures.prepare import prepare_picture
from printkit.words import Words

PLACE = Place("pictures.csv", 4, "picture")
COLOURS = [(200, 30, 30), (30, 160, 60), (40, 60, 200), (240, 220, 60)]


@pytest.fixture
def path(tmp_path):
    image = Image.new("RGB", (2, 2))
    image.putdata(COLOURS)
    image.resize((400, 300), Image.Resampling.NEAREST).save(tmp_path / "a", "PNG")
    return tmp_path / "a"


def printed(path, scale=1, **cells):
    return Image.open(io.BytesIO(prepare_picture(picture_file(path, "in/a", PLACE, **cells), scale).data))


def at(image, across, down):
    return image.getpixel((int(image.width * across), int(image.height * down)))


def refusal(path, **cells):
    with pytest.raises(BuildError) as failure:
        picture_file(path, "in/a", PLACE, **cells)
    [finding] = failure.value.findings
    assert finding.place[:2] == PLACE[:2] and all("in/a" in Words(one).say(finding.message) for one in ("de", "en"))
    return finding.code, finding.place.key, Words("en").say(finding.message)


def test_corners_cut_out_just_what_they_enclose(path):
    image = printed(path, corners=((51, 0), (100, 0), (100, 49), (51, 49)))
    assert image.size == (196, 147) and np.abs(np.asarray(image, int) - COLOURS[1]).max() < 8


def test_the_first_corner_becomes_the_top_left(path):
    image = printed(path, corners=turned(WHOLE_CORNERS))
    assert image.size == (300, 400) and corners_cell(turned(WHOLE_CORNERS)) == "0 100 0 0 100 0 100 100"
    assert at(image, 0.75, 0.25) == pytest.approx(COLOURS[0], abs=4)


def test_what_lies_outside_the_picture_is_white(path):
    image = printed(path, corners=((-10, 0), (100, 0), (100, 100), (-10, 100)))
    assert (at(image, 0.04, 0.25), at(image, 0.14, 0.25)) == ((255, 255, 255), pytest.approx(COLOURS[0], abs=4))


@pytest.mark.parametrize(
    ("corners", "words"),
    [
        (((0, 0), (100, 0), (0, 100), (100, 100)), "crossed"),
        (((0, 0), (100, 0), (20, 20), (0, 100)), "crossed"),
        (((0, 0), (0, 100), (100, 100), (100, 0)), "anticlockwise"),
        (((0, 0), (400, 0), (400, 300), (0, 300)), "400 is not between"),
        (((0, 0), (1, 0), (1, 1), (0, 1)), "next to nothing"),
        (((5, 5),) * 4, "next to nothing"),
        (((0, 0), (50, 50), (100, 100), (0, 100)), "next to nothing"),
        (((0, 0), (100, 0), (100, 1), (0, 1)), "next to nothing"),
    ],
)
def test_corners_that_make_no_sheet_are_refused_at_their_cell(path, corners, words):
    code, column, message = refusal(path, corners=corners)
    assert (code, column) == ("bad-corners", "corners") and words in message


@pytest.mark.parametrize(("light", "paper"), [("white", (255, 255, 255)), ("even", (245, 243, 236))])
def test_light_evens_out_a_lamp_and_keeps_pale_paint(path, light, paper):
    lamp = np.linspace(1, 0.7, 420)[None, :, None] * (0.8, 0.7, 0.55)
    Image.fromarray((np.asarray(sheet("fruit")) * lamp).astype(np.uint8)).save(path, "PNG")
    image = printed(path, light=light, whiten=True)
    assert [at(image, 0.05, 0.5), at(image, 0.95, 0.5)] == [pytest.approx(paper, abs=3)] * 2
    assert at(image, 0.5, 0.64) == pytest.approx(np.multiply((250, 243, 218), paper) / 255, abs=4)
    assert at(printed(path, light="as-is", whiten=True), 0.05, 0.5) == pytest.approx((201, 176, 138), abs=3)


@pytest.mark.parametrize("make", [lambda: sheet("planets", 0), lambda: sheet("sky", 0)])
def test_light_leaves_a_picture_without_bare_paper(path, make):
    make().save(path, "PNG")
    assert printed(path, light="white").tobytes() == printed(path).tobytes()


@pytest.mark.parametrize("motif", ["dusk", "horizon"])
def test_trim_keeps_a_painted_dark_foreground(path, motif):
    full_page(motif).save(path, "PNG")
    assert printed(path, trim=True).size == (600, 800)


def test_trim_cuts_a_scanners_edge_from_a_single_side(path):
    scan = sheet("fruit")
    ImageDraw.Draw(scan).polygon([(0, 520), (420, 526), (420, 560), (0, 560)], "black")
    scan.save(path, "PNG")
    assert 505 < printed(path, trim=True).height <= 520


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_a_page_is_printed_or_else_missed_at_its_cell(path, kind):
    first, *others = (Image.new("RGB", (200 + 50 * index, 300), colour) for index, colour in enumerate(COLOURS))
    first.save(path, kind, save_all=True, append_images=others, resolution=300)
    image = printed(path, page=3)
    assert (page_count(path), image.size, at(image, 0.5, 0.5)) == (4, (300, 300), pytest.approx(COLOURS[2], abs=4))
    assert refusal(path, page=5) == ("missing-page", "page", "in/a has 4 pages, so there is no page 5.")
    assert Image.open(io.BytesIO(page_preview(path, 1, 60))).size == (40, 60)


def test_a_plain_picture_has_one_page(path):
    assert page_count(path) == 1 and refusal(path, page=2)[:2] == ("missing-page", "page")


@pytest.mark.parametrize(
    ("pages", "size", "options", "words"),
    [
        (1001, (100, 100), {}, "more than 1000 pages"),
        (1, (14400, 100), {}, "the limit is 3000 mm"),
        (1, (100, 100), {"encryption": pikepdf.Encryption(user="a", owner="b")}, "password"),
    ],
)
def test_a_pdf_past_the_limits_is_refused_unseen(path, pages, size, options, words):
    with pikepdf.new() as pdf:
        for _ in range(pages):
            pdf.add_blank_page(page_size=size)
        pdf.save(path, **options)
    assert words in refusal(path)[2]


@pytest.mark.parametrize(("kind", "orientation"), [("TIFF", 1), ("TIFF", 6), ("JPEG", 1), ("JPEG", 6), ("PNG", 1)])
def test_a_scan_with_oblong_pixels_is_not_squashed(path, kind, orientation):
    scan, exif = Image.new("RGB", (400, 300), "white"), Image.Exif()
    ImageDraw.Draw(scan).ellipse((100, 100, 300, 200), "black")
    exif[0x0112] = orientation
    scan.save(path, kind, dpi=(600, 300), exif=exif)
    image = printed(path)
    left, top, right, bottom = image.convert("L").point(lambda level: 255 * (level < 128)).getbbox()
    assert image.size == ((200, 300) if orientation == 1 else (300, 200))
    assert right - left == pytest.approx(bottom - top, abs=2)


def _tiff(samples, photometric, orientation=1):
    """With a transparency channel, Deflate and the horizontal predictor."""
    height, width, count = samples.shape
    strip = zlib.compress(np.diff(samples, axis=1, prepend=samples.dtype.type(0)).tobytes())
    tags = {256: width, 257: height, 258: 8 * samples.itemsize, 259: 8, 262: photometric, 273: 8, 274: orientation}
    tags |= {277: count, 278: height, 279: len(strip), 317: 2, 338: 2}
    entries = b"".join(struct.pack("<HHIHH", tag, 3, 1, value, 0) for tag, value in tags.items())
    return b"II*\0" + struct.pack("<I", 8 + len(strip)) + strip + struct.pack("<H", len(tags)) + entries + bytes(4)


@pytest.mark.parametrize(
    ("pixel", "depth", "photometric", "colour"),
    [((0, 255, 255, 0, 255), np.uint8, 5, (255, 0, 0)), ((25700, 65535), np.uint16, 1, (100, 100, 100))],
)
@pytest.mark.parametrize("orientation", [1, 6])
def test_a_tiff_that_pillow_has_no_mode_for_is_read(path, pixel, depth, photometric, colour, orientation):
    samples = np.tile(np.array(pixel, depth), (32, 64, 1))
    samples[:, 32:, -1] = 0
    path.write_bytes(_tiff(samples, photometric, orientation))
    image = printed(path)
    assert image.size == ((64, 32) if orientation == 1 else (32, 64))
    assert [at(image, 0.2, 0.2), at(image, 0.8, 0.8)] == [pytest.approx(colour, abs=3), (255, 255, 255)]


def test_a_sound_tiff_of_an_unknown_kind_is_not_called_damaged(path):
    path.write_bytes(_tiff(np.zeros((8, 8, 4), np.uint8), 32844))
    assert "a kind of TIFF file" in refusal(path)[2]


def test_sound_files_are_not_called_damaged(path):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("history", "a" * 3_000_000, zip=True)
    Image.open(path).save(path, "PNG", pnginfo=notes)
    assert printed(path).size == (400, 300)
    Image.open(path).save(path, "JPEG")
    path.write_bytes(path.read_bytes().replace(b"\xff\xc0\0\x11\x08", b"\xff\xc1\0\x11\x0c"))
    assert "a kind of JPEG file" in refusal(path)[2]
    path.write_bytes(b"\0\0\0\x18ftypisom\0\0\0\0isommp42" + bytes(50))
    assert "not a picture" in refusal(path)[2]


def test_a_heic_that_names_display_p3_by_number_is_converted():
    stored = Image.new("RGB", (1, 1), (200, 100, 50))
    assert in_srgb(stored, {"nclx_profile": {"color_primaries": 12}}).getpixel((0, 0)) == (215, 93, 31)
    assert in_srgb(stored, {"nclx_profile": {"color_primaries": 1}}).getpixel((0, 0)) == (200, 100, 50)
