"""Picture files of every sort, through the picture loader."""

import io
import struct
import sys
import threading
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps
from support import make_expansion, run_json

from printkit.findings import BuildError, Place
from printkit.geometry import Size
from printkit.model.picture import WHOLE_CORNERS
from printkit.pictures.budget import PixelBudget
from printkit.pictures.handle import picture_file
from printkit.pictures.loader import PictureLoader
from printkit.pictures.pages import as_jpeg
from printkit.words import Words

say = Words("en").say
PLACE = Place("pictures.csv", 2)
COLOURS = [(200, 30, 30), (30, 160, 60), (40, 60, 200), (240, 220, 60)]
PAPER, FRUIT = (243, 228, 196), (190, 40, 35)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>'


def quartered(size=(64, 48)):
    image = Image.new("RGB", (2, 2))
    image.putdata(COLOURS)
    return image.resize(size, Image.Resampling.NEAREST)


def developed(path, printed=None, **options):
    """The picture as it is printed, by default at 300 ppi, and the findings."""
    picture = picture_file(path, path.name, PLACE, **options)
    with PictureLoader() as loader:
        loader.order(picture, printed or Size(*(side / 300 * 25.4 for side in picture.pixels)))
        return Image.open(io.BytesIO(loader.data(picture))), loader.findings()


def refusal_of(path):
    with pytest.raises(BuildError) as failure:
        developed(path)
    [finding] = failure.value.findings
    assert path.name in say(finding.message) and finding.place == PLACE
    return finding


def at(image, across, down):
    return image.getpixel((int(image.width * across), int(image.height * down)))


def assert_quartered(image):
    quarters = [at(image, across, down) for down in (0.25, 0.75) for across in (0.25, 0.75)]
    assert np.abs(np.subtract(quarters, COLOURS)).max() <= 6


def scan(edge=(0, 0, 0), angle=1.0, paper=PAPER):
    sheet = Image.new("RGB", (380, 560), paper)
    draw = ImageDraw.Draw(sheet)
    draw.ellipse((90, 120, 290, 320), FRUIT)
    draw.rectangle((120, 380, 260, 460), (205, 215, 200))
    glass = Image.new("RGB", (420, 600), edge)
    glass.paste(sheet, (15, 25))
    return glass.rotate(angle, Image.Resampling.BILINEAR, fillcolor=edge)


def wide_gamut_profile():
    """sRGB's profile with the primaries of Display P3."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {b"rXYZ": (0.5151, 0.2412, -0.001), b"gXYZ": (0.292, 0.6922, 0.0419), b"bXYZ": (0.1571, 0.0666, 0.7841)}
    for tag, xyz in primaries.items():
        offset = struct.unpack_from(">I", profile, profile.index(tag) + 4)[0]
        struct.pack_into(">3i", profile, offset + 8, *(round(value * 65536) for value in xyz))
    return bytes(profile).replace("sRGB".encode("utf-16-be"), "wide".encode("utf-16-be"))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "GIF", "BMP"])
def test_a_picture_is_read_by_content_and_gives_its_first_frame(tmp_path, kind):
    more = {"save_all": True, "append_images": [Image.new("RGB", (64, 48))]} if kind not in ("JPEG", "BMP") else {}
    quartered().save(tmp_path / "a.heic", kind, lossless=True, **more)
    image, findings = developed(tmp_path / "a.heic")
    assert (image.size, image.mode, findings) == ((64, 48), "RGB", [])
    assert_quartered(image)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(9))
def test_a_picture_is_turned_upright_once(tmp_path, kind, orientation):
    stored = quartered()
    stored.getexif()[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(np.asarray(ImageOps.exif_transpose(stored))).save(tmp_path / "a", kind, exif=exif, lossless=True)
    image, _ = developed(tmp_path / "a")
    assert image.size == picture_file(tmp_path / "a", "a", PLACE).pixels == (64, 48)
    assert_quartered(image)
    assert_quartered(developed(tmp_path / "a", corners=((2, 1), (99, 3), (98, 97), (1, 99)))[0])


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="pi-heif has no wheel for this Python")
def test_a_heic_photo_is_turned_upright_once_and_loses_its_owner():
    # `quartered((96, 64))` stored on its side with an Artist tag. It is a file, since pi-heif cannot encode.
    path = Path(__file__).with_name("quartered.heic")
    image, findings = developed(path)
    assert (image.size, findings) == ((96, 64), [])
    assert_quartered(image)
    assert b"Secret Owner" in path.read_bytes() and not image.getexif()


def test_a_profile_is_converted_to_srgb(tmp_path):
    Image.new("RGB", (16, 16), (200, 100, 50)).save(tmp_path / "a.png", icc_profile=wide_gamut_profile())
    assert at(developed(tmp_path / "a.png")[0], 0, 0) == pytest.approx((215, 93, 31), abs=3)


def test_a_damaged_profile_counts_as_none(tmp_path):
    quartered().save(tmp_path / "a.png", icc_profile=b"no profile")
    assert_quartered(developed(tmp_path / "a.png")[0])


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("P", "PNG"), ("RGBA", "TIFF")])
def test_other_modes_keep_their_colours(tmp_path, mode, kind):
    (quartered().quantize(4) if mode == "P" else quartered().convert(mode)).save(tmp_path / "a", kind)
    assert_quartered(developed(tmp_path / "a")[0])


@pytest.mark.parametrize(
    ("mode", "value", "kind"),
    [("L", 100, "JPEG"), ("I;16", 25700, "PNG"), ("I;16B", 25700, "TIFF"), ("F", 100 / 255, "TIFF")],
)
def test_deep_grey_is_scaled_and_not_clipped(tmp_path, mode, value, kind):
    Image.new(mode, (16, 16), value).save(tmp_path / "a", kind)
    assert at(developed(tmp_path / "a")[0], 0, 0) == (100, 100, 100)


@pytest.mark.parametrize(
    ("mode", "colour", "options", "grey"),
    [
        ("RGBA", (0, 0, 0, 128), {}, 127),
        ("LA", (0, 0), {}, 255),
        ("P", 0, {"transparency": 0}, 255),
        ("RGB", (9, 9, 9), {"transparency": (9, 9, 9)}, 255),
        ("I;16", 300, {"transparency": 300}, 255),
    ],
)
def test_transparency_lies_on_white(tmp_path, mode, colour, options, grey):
    Image.new(mode, (90, 90), colour).save(tmp_path / "a.png", **options)
    assert at(developed(tmp_path / "a.png", Size(2, 2))[0], 0.5, 0.5) == pytest.approx((grey,) * 3, abs=1)


def test_no_metadata_gets_through(tmp_path):
    exif = Image.Exif()
    exif[0x013B] = "SECRET owner"
    exif.get_ifd(0x8825)[0x0012] = "SECRET place"
    extras = {"exif": exif, "comment": "SECRET", "xmp": b"SECRET", "icc_profile": wide_gamut_profile()}
    quartered().save(tmp_path / "a.jpg", progressive=True, **extras)
    image, _ = developed(tmp_path / "a.jpg")
    assert b"SECRET" not in image.fp.getvalue()
    assert [marker for marker, _ in image.applist] == ["APP0"] and "progressive" not in image.info


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("width", [9, 14, 20, 27, 33, 45, 60])
def test_a_fine_picture_is_shrunk_to_a_little_over_300_ppi(tmp_path, width, progressive):
    quartered((803, 601)).save(tmp_path / "a.jpg", quality=95, progressive=progressive)
    image, _ = developed(tmp_path / "a.jpg", Size(width, width * 601 / 803))
    assert 300 <= image.width / width * 25.4 <= 430
    assert image.width / image.height == pytest.approx(803 / 601, rel=0.01)
    assert_quartered(image)


def test_a_grainy_scan_stays_small_and_gives_the_same_bytes(tmp_path):
    grain = np.random.default_rng(1).normal(200, 14, (2000, 1556, 1)).clip(0, 255).astype(np.uint8)
    Image.fromarray(grain.repeat(3, axis=2)).save(tmp_path / "a.jpg", quality=90)
    first, second = (developed(tmp_path / "a.jpg", Size(49, 63))[0].fp.getvalue() for _ in range(2))
    assert first == second and len(first) <= 110_000


def test_a_coarse_picture_is_not_enlarged_and_says_what_it_needs(tmp_path):
    quartered((199, 398)).save(tmp_path / "a.png")
    image, [finding] = developed(tmp_path / "a.png", Size(25.4, 50.8))
    assert (image.size, finding.level, finding.code, finding.place) == ((199, 398), "warning", "low-resolution", PLACE)
    assert "200 × 400" in say(finding.hint) and "300 × 600" in say(finding.hint)
    assert developed(tmp_path / "a.png", Size(25.2, 50.4))[1] == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"hello", "not a picture"),
        (b"%PDF-1.7", "damaged"),
        (b"<html/>", "web page"),
        (b"\x89PNG", "damaged"),
    ],
)
def test_a_file_that_is_no_picture_is_named(tmp_path, content, words):
    (tmp_path / "a.jpg").write_bytes(content)
    assert words in say(refusal_of(tmp_path / "a.jpg").message)


@pytest.mark.parametrize(("kind", "width"), [("JPEG", 35), ("JPEG", 12), ("JPEG", 4), ("PNG", 35), ("TIFF", 35)])
def test_a_truncated_picture_is_an_error(tmp_path, kind, width):
    scan().save(tmp_path / "a", kind)
    (tmp_path / "a").write_bytes((tmp_path / "a").read_bytes()[:-2000])
    picture = picture_file(tmp_path / "a", "a", PLACE)
    with PictureLoader() as loader:
        loader.order(picture, Size(width, width * 600 / 420))
        assert [(finding.code, finding.place) for finding in loader.findings()] == [("unreadable-picture", PLACE)]


def test_too_many_pixels_are_refused_by_the_header(tmp_path):
    def claiming(width, height):
        file = io.BytesIO()
        quartered().save(file, "PNG")
        png = file.getvalue()
        header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
        (tmp_path / "a.png").write_bytes(png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:])
        return tmp_path / "a.png"

    assert picture_file(claiming(20_000, 15_000), "a.png", PLACE).pixels == (20_000, 15_000)
    assert "300 megapixels" in say(refusal_of(claiming(20_000, 15_001)).message)


def test_a_black_edge_stays_and_is_remarked_on_unless_trim_is_set(tmp_path):
    scan().save(tmp_path / "a.jpg")
    image, [finding] = developed(tmp_path / "a.jpg")
    assert (finding.code, image.size) == ("black-edge", (420, 600)) and "trim = true" in say(finding.hint)
    assert at(image, 0.1, 0.1) == pytest.approx(PAPER, abs=3)
    image, findings = developed(tmp_path / "a.jpg", trim=False)
    assert (image.size, findings) == ((420, 600), [])


@pytest.mark.parametrize("angle", [0, -1.5])
def test_trim_cuts_off_the_edge_and_little_more(tmp_path, angle):
    scan((25, 22, 30), angle).save(tmp_path / "a.jpg")
    image, findings = developed(tmp_path / "a.jpg", trim=True)
    grey = np.asarray(image.convert("L"))
    assert min(side.min() for side in (grey[0], grey[-1], grey[:, 0], grey[:, -1])) > 200
    assert image.width > 345 and image.height > 525 and findings == []


def test_the_keys_are_corners_and_a_light_for_a_picture_that_has_none(tmp_path):
    scan().save(path := tmp_path / "a.jpg")
    by_keys = picture_file(path, "a.jpg", PLACE, trim=True, whiten=True)
    by_cells, _ = developed(path, corners=by_keys.corners, light="white")
    assert by_cells.tobytes() == developed(path, trim=True, whiten=True)[0].tobytes()
    own = picture_file(path, "a.jpg", PLACE, trim=True, whiten=True, corners=WHOLE_CORNERS, light="even")
    assert (own.corners, own.light) == (WHOLE_CORNERS, "even")


def test_dark_paint_is_no_edge(tmp_path):
    moon = Image.new("RGB", (300, 400), (10, 10, 20))
    ImageDraw.Draw(moon).ellipse((30, 60, 270, 300), "ivory")
    tree = Image.new("RGB", (300, 400), "white")
    ImageDraw.Draw(tree).rectangle((100, 150, 200, 400), "black")
    for painting in (moon, tree, Image.new("RGB", (300, 400))):
        painting.save(tmp_path / "a.png")
        assert developed(tmp_path / "a.png")[1] == []
        assert developed(tmp_path / "a.png", trim=True)[0].size == (300, 400)


def test_whiten_cleans_uneven_paper_and_keeps_the_paint(tmp_path):
    shade = np.linspace(1, 0.93, 420)[None, :, None]
    Image.fromarray((np.asarray(scan(PAPER)) * shade).astype(np.uint8)).save(tmp_path / "a.png")
    image, _ = developed(tmp_path / "a.png", whiten=True)
    assert min(min(at(image, across, down)) for across in (0.05, 0.95) for down in (0.05, 0.95)) >= 253
    assert at(image, 0.5, 0.4) == pytest.approx(np.multiply(FRUIT, 255) / PAPER, abs=3)
    assert at(image, 0.5, 0.73)[0] < 230


def test_whiten_leaves_a_picture_without_bare_paper(tmp_path):
    quartered().save(tmp_path / "a.png")
    assert_quartered(developed(tmp_path / "a.png", whiten=True)[0])


@pytest.mark.parametrize(
    "size", ['viewBox="0 0 20 10"', 'width="20" height="10"', 'width="4cm" height="20mm" viewBox="0,0,20,10"']
)
def test_svg_artwork_is_drawn_as_fine_as_needed(tmp_path, size):
    (tmp_path / "a.png").write_text(SVG.format(size, '<rect width="10" height="10" fill="#c81e1e"/>'))
    image, findings = developed(tmp_path / "a.png", Size(50.8, 25.4))
    assert image.size == pytest.approx((1200, 600), abs=1) and findings == []
    assert (at(image, 0.45, 0.9), at(image, 0.55, 0.1)[3]) == ((*COLOURS[0], 255), 0)


def test_svg_artwork_loads_nothing_from_outside(tmp_path):
    quartered().save(tmp_path / "private.png")
    (tmp_path / "private.css").write_text("rect { fill: red }")
    path, box = tmp_path / "a.svg", 'viewBox="0 0 9 9"'
    path.write_text(SVG.format(box, f'<image width="9" height="9" xlink:href="{tmp_path / "private.png"}"/>'))
    assert refusal_of(path).code == "outside-artwork"
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{(tmp_path / "private.css").as_uri()}">]>'
    path.write_text(entity + SVG.format(box, "<text>&e;</text>"))
    assert refusal_of(path).code == "unreadable-picture"
    style = f'<style>@import url("{(tmp_path / "private.css").as_uri()}");</style>'
    path.write_text(SVG.format(box, f'{style}<rect width="9" height="9"/>'))
    assert refusal_of(path).code == "undrawable-artwork"


def test_a_decode_larger_than_the_budget_runs_alone():
    budget, events = PixelBudget(10), []

    def large():
        with budget.holding(1000):
            events.append("large")

    with budget.holding(4), budget.holding(4):
        thread = threading.Thread(target=large)
        thread.start()
        thread.join(0.05)
        events.append("small")
    thread.join()
    assert events == ["small", "large"]


def test_heic_without_its_decoder_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    folder = make_expansion(tmp_path / "set")
    (folder / "p1.jpg").write_bytes(b"\0\0\0\x18ftypheic" + bytes(32))
    (finding,) = run_json("check", folder)["designs"][0]["findings"]
    assert (finding["code"], finding["row"]) == ("no-heic", 2) and "Save it as JPEG" in finding["hint"]


def test_a_jpeg_is_the_same_on_a_system_without_files_in_memory(monkeypatch):
    grainy = Image.fromarray(np.random.default_rng(0).integers(0, 256, (400, 300, 3), np.uint8))
    expected = io.BytesIO()
    grainy.save(expected, "JPEG", quality=92, subsampling="4:4:4")
    assert as_jpeg(grainy, 92, "4:4:4") == expected.getvalue()
    monkeypatch.delattr("os.memfd_create", raising=False)
    assert as_jpeg(grainy, 92, "4:4:4") == expected.getvalue()
