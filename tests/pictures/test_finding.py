"""Photos and scans, from finding their sheets to the pictures that are printed."""

import io
import subprocess
import sys

import numpy as np
import pytest
from photos import bundled, figures, full_page, photo, sheet, view
from PIL import Image, ImageDraw
from support import ROOT, make_expansion, run, run_json

from printkit.findings import Place
from printkit.model.picture import WHOLE_CORNERS
from printkit.pictures.finding.sheets import find_sheets, paintings_in
from printkit.pictures.handle import picture_file
from printkit.pictures.prepare import prepare_picture

LIMITS = {"table": 0.3, "lost": 0.0, "tilt": 1, "stretch": 2, "colour": 3, "paper": 1.5}
SCAN = {"light": (1, 1, 1), "uneven": 0}
UNLIT = {"lost": 1.5, "colour": 5, "paper": 5}
"""A sheet that is painted to its edge loses a hair's breadth, and keeps the tint of its paper."""

# Each with the doubt that it must raise, and the limits that differ.
CASES = {
    "deckled night scene": (lambda: photo([(sheet("owl"), view(8, 15))], "dark", deckle=8), None, {}),
    "pencilled signature": (lambda: photo([(sheet("fruit"), view(-12, 22))], deckle=8), None, {}),
    "pale wash": (lambda: photo([(sheet("wash"), view(3, 14))]), None, {}),
    "full-sheet sky": (lambda: photo([(sheet("sky"), view(3, 14))]), None, {}),
    "narrow margin, blue light": (
        lambda: photo([(sheet("village", 12), view(-3, 25, 0.7))], light=(0.7, 0.74, 0.82)),
        None,
        {},
    ),
    "steep, wide lens": (lambda: photo([(sheet("squares"), view(30, 38, 0.55, focal=24))], "green"), None, {}),
    "checked cloth": (lambda: photo([(sheet("fruit"), view(20, 10))], "checks"), None, {}),
    "flowered cloth": (lambda: photo([(sheet("moon"), view(10, 20))], "flowers"), None, {}),
    "white table": (lambda: photo([(sheet("fruit"), view(9, 14))], "white"), None, {}),
    "spiral pad": (lambda: photo([(sheet("poppies", 50), view(4, 12, 0.7))], "green", spiral=True), None, {}),
    "shadow on bare paper": (lambda: photo([(sheet("fruit"), view(5, 10, 0.75))], hand=True), None, {}),
    "shadow on paint": (lambda: photo([(sheet("kites"), view(5, 10, 0.75))], hand=True), "shadow", {"colour": 9}),
    "corner cut off": (lambda: photo([(sheet("beach"), view(14, 10, 0.8, (0.6, 0.5)))]), "cut-off", {}),
    "side cut off": (lambda: photo([(sheet("beach"), view(4, 18, 0.75, (0.5, 0.72)))]), "cut-off", {}),
    "painted to the edge": (lambda: photo([(sheet("planets", 0), view(-4, 10))], "dark", **SCAN), None, UNLIT),
    "to the edge, by a lamp": (
        lambda: photo([(sheet("planets", 0), view(-4, 10))]),
        "no-paper",
        UNLIT | {"colour": 35, "paper": 35},
    ),
    "to the edge, on cloth": (
        lambda: photo([(sheet("jellyfish", 0), view(-7, 10))], "checks", **SCAN),
        None,
        UNLIT,
    ),
    "sky to the edge": (lambda: photo([(sheet("sky", 0), view(3, 14))], **SCAN), "no-paper", UNLIT),
    "three on a white lid": (
        lambda: photo(
            [
                (sheet("fern"), view(3, 0, 0.4, (0.26, 0.27))),
                (sheet("fruit"), view(-2, 0, 0.4, (0.74, 0.25))),
                (sheet("wash"), view(5, 0, 0.4, (0.4, 0.74))),
            ],
            "lid",
            **SCAN,
        ),
        None,
        {},
    ),
    "two under an open lid": (
        lambda: photo(
            [(sheet("snow"), view(0, 0, 0.42, (0.26, 0.25))), (sheet("shell"), view(-6, 0, 0.42, (0.7, 0.7)))],
            "dark",
            **SCAN,
        ),
        None,
        {},
    ),
}


def printed(path, found):
    picture = picture_file(
        path, path.name, Place("pictures.csv", 2), corners=found.corners, light=found.light, page=found.page or 1
    )
    prepared = prepare_picture(picture, 500 / max(picture.pixels))
    return Image.open(io.BytesIO(prepared.data)), prepared.flaw


@pytest.mark.parametrize("case", CASES)
def test_each_sheet_prints_straight_whole_and_in_its_colours(tmp_path, case):
    make, doubt, limits = CASES[case]
    taken, path = make(), tmp_path / "photo.jpg"
    path.write_bytes(taken.jpeg)
    for found, (paper, quad) in zip(find_sheets(path), taken.sheets, strict=True):
        image, flaw = printed(path, found)
        measured = figures(paper, quad, found.corners, image)
        assert {name: value for name, value in measured.items() if value > (LIMITS | limits)[name]} == {}
        assert (found.doubt, flaw) == (doubt, None)


def test_bare_paper_is_cut_to_a_calm_margin(tmp_path):
    (path := tmp_path / "photo.jpg").write_bytes(photo([(sheet("fruit"), view(-5, 10))]).jpeg)
    image, _ = printed(path, *find_sheets(path))
    _, top, _, bottom = image.convert("L").point(lambda level: 255 * (level < 235)).getbbox()
    assert 0.02 < top / image.height < 0.14 and 0.02 < 1 - bottom / image.height < 0.08


def test_a_punched_hole_is_cut_off_and_a_dot_of_paint_is_not(tmp_path):
    paper = sheet("fruit")
    draw = ImageDraw.Draw(paper)
    draw.ellipse((200, 536, 214, 550), (25, 25, 25))
    draw.ellipse((200, 10, 214, 24), (200, 30, 30))
    quad = view(3, 0, 0.8)
    (path := tmp_path / "scan.jpg").write_bytes(photo([(paper, quad)], "dark", **SCAN).jpeg)
    pixels = np.asarray(printed(path, *find_sheets(path))[0], int)
    assert (pixels[:30, :, 0] - pixels[:30, :, 1]).max() > 120 and pixels[-40:].min() > 120


def test_a_small_painting_on_a_large_white_scan_is_cut_out(tmp_path):
    page = Image.new("RGB", (700, 1000), "white")
    page.paste(bundled("whale").resize((210, 280)), (40, 50))
    page.save(path := tmp_path / "scan.png")
    [found] = find_sheets(path)
    (left, top), _, (right, bottom), _ = np.multiply(found.corners, (7, 10))
    assert 20 < left < 40 and 30 < top < 50 and 250 < right < 275 and 330 < bottom < 350


@pytest.mark.parametrize(
    "make",
    [
        *(lambda motif=motif: full_page(motif) for motif in ("house", "mondrian", "kite", "dusk", "horizon")),
        *(lambda name=name: bundled(name) for name in ("moon", "squares", "lighthouse")),
        lambda: Image.open(ROOT / "designs" / "twilight" / "04-snow.jpg"),
        lambda: sheet("wash"),
        lambda: sheet("wash", 0),
        lambda: sheet("fruit"),
    ],
)
def test_a_clean_picture_stays_as_it_is(tmp_path, make):
    Image.fromarray(np.asarray(make())).save(path := tmp_path / "clean.jpg", quality=92)
    [found] = find_sheets(path)
    assert (found.corners, found.light, found.doubt, printed(path, found)[1]) == (None, "as-is", None, None)


@pytest.mark.parametrize("focal_length", [{0xA405: 26}, {}])
@pytest.mark.parametrize(("light", "doubt"), [(0.7, "no-sheet"), (1, None)])
def test_a_photo_is_known_by_its_light_and_not_by_its_camera_data(tmp_path, focal_length, light, doubt):
    exif = Image.Exif()
    exif[0x8769] = focal_length
    Image.fromarray((np.asarray(bundled("owl")) * light).astype(np.uint8)).save(path := tmp_path / "a.jpg", exif=exif)
    [found] = find_sheets(path)
    assert (found.corners, found.light, found.doubt) == (None, "as-is", doubt)


def test_a_blank_page_and_a_tiny_picture_still_get_their_row(tmp_path):
    Image.new("RGB", (300, 400), "white").save(tmp_path / "blank.png")
    Image.new("RGB", (1, 900), "red").save(tmp_path / "tiny.png")
    [blank], [tiny] = find_sheets(tmp_path / "blank.png"), find_sheets(tmp_path / "tiny.png")
    assert (blank.corners, blank.doubt, tiny.corners) == (None, "blank", None)


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_every_page_is_searched(tmp_path, kind):
    taken = photo([(sheet("owl"), view(8))], "dark", **SCAN)
    first = sheet("sky")
    first.save(path := tmp_path / "pages", kind, save_all=True, append_images=[Image.open(io.BytesIO(taken.jpeg))])
    clean, found = paintings_in(path)
    assert (clean.page, clean.corners, found.page) == (1, None, 2)
    assert figures(*taken.sheets[0], found.corners, printed(path, found)[0])["colour"] < 3
    assert [(one.page, one.corners, one.light) for one in paintings_in(path, as_is=True)] == [
        (1, None, "as-is"),
        (2, None, "as-is"),
    ]


def test_check_warns_of_a_table_and_of_an_empty_page_until_the_corners_say_otherwise(tmp_path):
    folder = make_expansion(tmp_path / "set", toml="format = 2")
    (folder / "p1.jpg").write_bytes(photo([(sheet(), view(9, 15))]).jpeg)
    page = Image.new("RGB", (700, 1000), "white")
    ImageDraw.Draw(page).ellipse((40, 50, 300, 400), "teal")
    page.save(folder / "p2.jpg")

    def warned():
        return [(one["code"], one["row"], one["key"]) for one in run_json("check", folder)["designs"][0]["findings"]]

    assert warned() == [("shows-table", 2, "corners"), ("mostly-empty", 3, "corners")]
    header, *rows = (folder / "pictures.csv").read_text().splitlines()
    whole = " ".join(str(number) for corner in WHOLE_CORNERS for number in corner)
    (folder / "pictures.csv").write_text("\n".join([f"{header},corners", *(f"{row},{whole}" for row in rows)]))
    assert warned() == []


def test_a_build_of_photos_needs_no_opencv(tmp_path):
    photos = make_expansion(tmp_path / "photos", pixels=(42, 54))
    (photos / "p1.jpg").write_bytes(photo([(sheet(), view(9, 15))]).jpeg)
    assert run("new", tmp_path / "set", "--from", photos).exit_code == 0
    assert ",white" in (tmp_path / "set" / "pictures.csv").read_text()
    build = ["build", tmp_path / "set", "--only", "cards", "--format", "pdf", "--out", tmp_path / "out"]
    script = "import sys; sys.modules['cv2'] = None; from printkit.cli import main; main()"
    subprocess.run([sys.executable, "-c", script, *build], check=True, capture_output=True)
    assert b"/DCTDecode" in (tmp_path / "out" / "set" / "cards.pdf").read_bytes()
