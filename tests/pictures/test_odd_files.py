"""Damaged and merely odd JPEG files, pictures placed in a PDF in every way, and a TIFF's short colour map."""

import io
import struct
import sys

import numpy as np
import pikepdf
import pytest
from PIL import Image
from support import make_expansion, run, run_json

from printkit.findings import Place
from printkit.pictures.handle import picture_file
from printkit.pictures.prepare import prepare_picture
from printkit.pictures.private import without_private_data

TEAL = (20, 140, 150)
needs_simplejpeg = pytest.mark.skipif(sys.version_info >= (3, 15), reason="simplejpeg has no wheel for this Python")


def printed(path, scale=1):
    return Image.open(io.BytesIO(prepare_picture(picture_file(path, path.name, Place("a.csv", 2)), scale).data))


def codes(tmp_path, data):
    """What `check` finds if this is the first card's picture."""
    folder = make_expansion(tmp_path / "set")
    (folder / "p1.jpg").write_bytes(data)
    return [finding["code"] for finding in run_json("check", folder)["designs"][0]["findings"]]


def jpeg(mode="RGB", **options):
    grain = np.random.default_rng(1).normal(TEAL, 6, (540, 420, 3)).clip(0, 255).astype(np.uint8)
    Image.fromarray(grain).convert(mode).save(file := io.BytesIO(), "JPEG", quality=95, **options)
    return file.getvalue()


def in_the_middle(data, length, instead):
    return data[: len(data) // 2] + instead + data[len(data) // 2 + length :]


FILM = b"\0\0\0\x18ftypmp42" + bytes(900) + b"mdat" * 50
ODDITIES = {
    "a later JFIF": lambda data: data.replace(b"JFIF\0\1", b"JFIF\0\7"),
    "bytes between segments": lambda data: data.replace(b"\xff\xdb", b"odd\xff\xdb", 1),
    "Samsung's scan header": lambda data: data.replace(b"\3\x11\0\x3f\0", b"\3\x11\0\0\0", 1),
    "a bad profile": lambda data: data[:20] + b"\xff\xe2\0\x11ICC_PROFILE\0\7\1x" + data[20:],
    "bytes before the end": lambda data: data[:-2] + bytes(range(200)) + bytes(900) + b"odd\xff\xd9",
    "a film behind": lambda data: data + FILM,
    "bytes before the end, and a film": lambda data: data[:-2] + bytes(40) + b"\xff\xd9" + FILM,
}


@pytest.mark.parametrize("oddity", ODDITIES)
def test_an_odd_jpeg_prints_like_a_plain_one(tmp_path, oddity):
    plain, path = jpeg(), tmp_path / "a.jpg"
    odd, results = ODDITIES[oddity](plain), set()
    for data in (plain, odd, without_private_data(odd)):
        path.write_bytes(data)
        results.add(printed(path, 0.5).tobytes())
    assert odd != plain and len(results) == 1


@needs_simplejpeg
@pytest.mark.parametrize("oddity", ODDITIES)
def test_an_oddity_hides_no_damage(tmp_path, oddity):
    odd = ODDITIES[oddity](in_the_middle(jpeg(), 4096, b""))
    assert codes(tmp_path, odd) == codes(tmp_path, without_private_data(odd)) == ["unreadable-picture"]


@needs_simplejpeg
@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"mode": "CMYK"}])
def test_a_jpeg_that_lacks_a_stretch_is_an_error(tmp_path, options):
    assert codes(tmp_path, ODDITIES["bytes before the end"](jpeg(**options))) == []
    assert codes(tmp_path, in_the_middle(jpeg(**options), 9000, b"")) == ["unreadable-picture"]


@needs_simplejpeg
@pytest.mark.parametrize("optimize", [False, True])
def test_zeros_that_leave_bytes_over_are_damage(tmp_path, optimize):
    assert codes(tmp_path, in_the_middle(jpeg(optimize=optimize), 0, bytes(4096))) == ["unreadable-picture"]


def test_zeros_that_are_bare_paper_are_no_damage(tmp_path):
    paper = Image.new("RGB", (840, 1080), "white")
    paper.paste(TEAL, (100, 700, 740, 1000))
    paper.save(file := io.BytesIO(), "JPEG", optimize=True)
    assert bytes(512) in file.getvalue()
    assert "unreadable-picture" not in codes(tmp_path, ODDITIES["bytes before the end"](file.getvalue()))


@needs_simplejpeg
def test_a_damaged_jpeg_is_neither_taken_in_nor_built(tmp_path):
    folder = make_expansion(tmp_path / "set")
    (photos := tmp_path / "photos").mkdir()
    (photos / "a.jpg").write_bytes(damaged := in_the_middle(jpeg(), 4096, b""))
    results = [run("new", tmp_path / "new", "--from", photos), run("add", folder, photos / "a.jpg")]
    (folder / "p1.jpg").write_bytes(damaged)
    results.append(run("build", folder, "--only", "cards", "--out", tmp_path / "out"))
    assert all(result.exit_code and ".jpg is damaged" in result.output for result in results)
    assert not (folder / "a.jpg").exists() and not list(tmp_path.rglob("*.pdf"))


def test_a_jpeg_prints_without_simplejpeg(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "simplejpeg", None)
    (tmp_path / "a.jpg").write_bytes(jpeg())
    assert printed(tmp_path / "a.jpg", 0.3).resize((1, 1)).getpixel((0, 0)) == pytest.approx(TEAL, abs=3)


def pdf(content, pixels=(700, 900), **page):
    """A page of 140 × 180 pt. Beside /Scan there is /Logo. /Form has /Scan as 700 × 900 pt, and /Outer halves that."""
    with pikepdf.new() as document:

        def picture(width, height):
            keys = {"Width": width, "Height": height, "BitsPerComponent": 8, "ColorSpace": pikepdf.Name.DeviceRGB}
            return document.make_stream(bytes(TEAL) * width * height, Subtype=pikepdf.Name.Image, **keys)

        def form(stream, **keys):
            resources = {"/XObject": dict(things)}
            return document.make_stream(stream, Subtype=pikepdf.Name.Form, Resources=resources, **keys)

        things = {"/Scan": picture(*pixels), "/Logo": picture(400, 400)}
        things["/Form"] = form(b"700 0 0 900 0 0 cm /Scan Do", BBox=[0, 0, 700, 900])
        things["/Outer"] = form(b"/Form Do", BBox=[0, 0, 700, 900], Matrix=[0.5, 0, 0, 0.5, 0, 0])
        sheet = document.add_blank_page(page_size=(140, 180)).obj
        sheet.Contents, sheet.Resources = document.make_stream(content.encode()), {"/XObject": things}
        for key, value in page.items():
            sheet[f"/{key}"] = value
        document.save(file := io.BytesIO())
    return file.getvalue()


LINE = "0 0 m 9 9 l S "
STRIPS = "".join(f"q 140 0 0 18 0 {18 * strip} cm /Scan Do Q " for strip in range(10))
DRAWN = (4667, 6000)


@pytest.mark.parametrize(
    ("content", "options", "pixels"),
    [
        (".2 0 0 .2 0 0 cm /Form Do", {}, (700, 900)),
        (".4 0 0 .4 0 0 cm /Outer Do", {}, (700, 900)),
        (".32 .24 -.24 .32 70 -20 cm /Outer Do", {}, (700, 900)),
        (".2 0 .12 .16 0 0 cm /Form Do", {}, (700, 900)),
        ("-.2 0 0 .2 140 0 cm /Form Do", {}, (700, 900)),
        (".2 0 0 .2 0 0 cm /Form Do", {"Rotate": 90}, (900, 700)),
        (".2 0 0 .2 0 0 cm /Form Do", {"UserUnit": 10}, (700, 900)),
        (".2 0 0 .2 0 0 cm /Form Do", {"CropBox": [20, 30, 120, 150]}, (500, 600)),
        (".2 0 0 .2 0 0 cm /Form Do", {"pixels": (1400, 900)}, (700, 900)),
        (".4 0 0 .4 -70 -90 cm /Form Do", {}, (350, 450)),
        (".05 0 0 .05 50 60 cm /Form Do", {}, (2800, 3600)),
        (LINE + STRIPS, {"pixels": (700, 90)}, (700, 900)),
        ("q 20 0 0 20 0 0 cm /Logo Do Q .2 0 0 .2 0 0 cm /Form Do", {}, (700, 900)),
        ("q 70 0 0 90 0 0 cm /Scan Do Q 70 0 0 90 70 90 cm /Logo Do", {}, (1400, 1800)),
        ("q 70 0 0 90 200 0 cm /Scan Do Q .2 0 0 .2 0 0 cm /Form Do", {}, (700, 900)),
        ("q 0 0 0 0 0 0 cm /Scan Do Q .2 0 0 .2 0 0 cm /Form Do", {}, (700, 900)),
        (LINE + "0 0 100 100 re W n .4 0 0 .4 0 0 cm /Outer Do", {}, (700, 900)),
        (LINE + "0 0 20 20 re W n .4 0 0 .4 0 0 cm /Outer Do", {}, DRAWN),
        (LINE + ".02 0 0 .02 0 0 cm /Form Do", {}, DRAWN),
    ],
)
def test_a_page_has_the_resolution_of_its_picture(tmp_path, content, options, pixels):
    (path := tmp_path / "a.pdf").write_bytes(pdf(content, **options))
    scale = 1 if pixels[0] < 2000 else 1 / 4
    assert printed(path, scale).size == pytest.approx([side * scale for side in pixels], abs=1)


def test_only_a_coarse_picture_in_a_form_is_warned_of(tmp_path):
    assert codes(tmp_path, pdf(".2 0 0 .2 0 0 cm /Form Do")) == []
    enlarged = pdf("2 0 0 2 0 0 cm /Form Do", (140, 180), MediaBox=[0, 0, 1400, 1800])
    assert codes(tmp_path, enlarged) == ["low-resolution"]


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
@pytest.mark.parametrize("factor", [1, 257])
def test_a_colour_map_may_run_to_255(tmp_path, compression, factor):
    image, path = Image.new("P", (16, 16), 1), tmp_path / "a.tif"
    image.putpalette([255, 255, 255, *TEAL] + [0] * 762)
    image.save(path, compression=compression)
    with Image.open(path) as saved:
        written = saved.tag_v2[320]
    scanners = struct.pack("<768H", *(value // 256 * factor for value in written))
    data = path.read_bytes().replace(struct.pack("<768H", *written), scanners)
    assert scanners in data
    for file in (data, without_private_data(data)):
        path.write_bytes(file)
        assert printed(path).getpixel((8, 8)) == pytest.approx(TEAL, abs=2)
