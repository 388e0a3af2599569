"""Scenes in which a painting, a wash or a signature is easily lost without a word."""

import io

import numpy as np
import pytest
from photos import SHEET, bundled, figures, photo, sheet, view
from PIL import Image, ImageDraw, ImageFont
from support import thorough

from printkit.findings import Place
from printkit.pictures.finding.sheets import find_sheets
from printkit.pictures.handle import picture_file
from printkit.pictures.prepare import prepare_picture

SCAN = {"light": (1, 1, 1), "uneven": 0}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "picture"


def printed(path, **cells):
    picture = picture_file(path, path.name, Place("pictures.csv", 2), **cells)
    prepared = prepare_picture(picture, 745 / max(picture.pixels))
    return Image.open(io.BytesIO(prepared.data)), prepared.flaw


def taken(path, sheets, *scene, **options):
    """For each sheet that is found: its doubt, and how near it prints to the painting."""
    path.write_bytes(photo(sheets, *scene, **options).jpeg)
    return [
        (
            found.doubt,
            figures(paper, quad, found.corners, printed(path, corners=found.corners, light=found.light)[0]),
        )
        for found, (paper, quad) in zip(find_sheets(path), sheets, strict=False)
    ]


def washed(top, bottom, margin=0):
    paper = Image.new("RGB", SHEET, "white")
    fade = np.linspace(top, bottom, SHEET[1] - 2 * margin)[:, None].repeat(SHEET[0] - 2 * margin, axis=1)
    paper.paste(Image.fromarray(fade.astype(np.uint8)), (margin, margin))
    ImageDraw.Draw(paper).polygon([(180, 340), (240, 340), (210, 230)], (190, 70, 60))
    return paper


def four(fill, across, down):
    places = [(0.5 + x * across, 0.5 + y * down) for y in (-1, 1) for x in (-1, 1)]
    names = ("whale", "fern", "kites", "moon")
    return [(sheet(name), view(0.3, 0, fill, at)) for name, at in zip(names, places, strict=True)]


@pytest.mark.parametrize(
    ("sheets", "on"),
    [
        (lambda: four(0.42, 0.218, 0.216), "grey"),
        (lambda: four(0.48, 0.25, 0.25), "lid"),
        (lambda: [(sheet("stag"), view(2, 0, 0.66, (0.5, 0.37))), (sheet(), view(-4, 0, 0.19, (0.5, 0.85)))], "green"),
    ],
    ids=["nearly touching", "filling the glass", "large and small"],
)
def test_each_sheet_gets_its_own_card(path, sheets, on):
    found = taken(path, sheets(), on, **SCAN)
    assert [(one["lost"], one["table"] < 0.3) for _, one in found] == [(0, True)] * len(sheets())


def test_a_margin_that_runs_into_the_stripes_of_a_cloth_is_asked_about(path):
    [(doubt, measured)] = taken(path, [(sheet("poppies"), view(5, 12, 0.68))], "stripes", **SCAN)
    assert doubt and measured["lost"] < 1 and measured["table"] < 0.3


def test_a_painting_that_is_passed_over_is_spoken_of(path):
    blot = bundled("aurora").resize(SHEET)
    sheets = [(sheet("stag"), view(2, 0, 0.45, (0.3, 0.3))), (blot, view(-4, 0, 0.23, (0.7, 0.75)))]
    assert [doubt for doubt, _ in taken(path, sheets)] == ["more"]


@pytest.mark.parametrize(("margin", "colour"), [(4, 5.5), (6, 2.5)])
def test_a_pale_wash_within_a_narrow_margin_is_kept(path, margin, colour):
    [(doubt, measured)] = taken(path, [(washed((236, 240, 246), (246, 238, 222), margin), view(5, 12, 0.75))])
    assert (doubt, measured["lost"]) == (None, 0) and measured["colour"] < colour


@pytest.mark.parametrize(
    ("colours", "options", "doubt", "light"),
    [
        (((250, 238, 215), (248, 228, 205)), {"on": "grey", **SCAN}, "wash", "as-is"),
        (((150, 190, 235), (232, 238, 246)), {"light": (0.86, 0.78, 0.66)}, "wash", "as-is"),
        (((220, 230, 245), (246, 238, 222)), {"light": (0.85, 0.83, 0.8)}, "wash", "white"),
    ],
)
def test_a_wash_over_the_whole_sheet_is_kept_whole_and_named(path, colours, options, doubt, light):
    [(said, measured)] = taken(path, [(washed(*colours), view(5, 12, 0.7))], **options)
    assert (said, find_sheets(path)[0].light) == (doubt, light) and measured["lost"] < 4


def test_a_signature_in_sepia_is_no_stain(path):
    paper = Image.new("RGB", SHEET, "white")
    draw = ImageDraw.Draw(paper)
    draw.ellipse((100, 90, 280, 300), (60, 130, 70))
    draw.text((340, 525), "A. Roth 24", (215, 185, 150), ImageFont.load_default(11))
    assert taken(path, [(paper, view(4, 10, 0.7))], "green")[0][1]["lost"] == 0


def test_a_torn_corner_is_cut_off_with_its_smudge(path):
    paper = sheet("fruit")
    draw = ImageDraw.Draw(paper)
    draw.ellipse((255, 5, 280, 30), (190, 40, 35))
    draw.rectangle((385, 0, 420, 22), (228, 228, 228))
    draw.ellipse((400, 2, 418, 20), (20, 20, 20))
    path.write_bytes(photo([(paper, view(3, 0, 0.8))], "dark", **SCAN).jpeg)
    [found] = find_sheets(path)
    assert np.asarray(printed(path, corners=found.corners)[0]).max(axis=2)[:60].min() > 100


@pytest.mark.parametrize("kind", ["framed", "tinted", "panels"])
def test_a_rectangle_in_a_clean_picture_is_no_sheet(path, kind):
    page = Image.new("RGBA", (600, 800))
    draw = ImageDraw.Draw(page)
    if kind == "panels":
        for corner in ((40, 40), (310, 40), (40, 410), (310, 410)):
            page.paste(sheet("owl", 50).resize((250, 350)), corner)
            draw.rectangle((*corner, corner[0] + 250, corner[1] + 350), None, "black", 3)
    else:
        draw.rectangle((100, 130, 500, 670), (240, 235, 220), "black" if kind == "framed" else None, 4)
        draw.ellipse((200, 270, 400, 470), "tomato")
    page.save(path, "PNG")
    assert [(found.corners, found.light) for found in find_sheets(path)] == [(None, "as-is")]


@pytest.mark.parametrize("on", ["white", *thorough("stripes", "checks", "flowers")])
def test_a_photo_without_corners_is_warned_of_on_any_table(path, on):
    path.write_bytes(photo([(sheet(), view(5, 12))], on).jpeg)
    assert printed(path)[1] == "shows-table"
    assert printed(path, corners=find_sheets(path)[0].corners)[1] is None


def test_a_stamp_under_an_open_lid_is_warned_of(path):
    path.write_bytes(photo([(sheet(), view(2, 0, 0.12, (0.1, 0.1)))], "dark", **SCAN).jpeg)
    assert printed(path)[1] and find_sheets(path)[0].doubt


@pytest.mark.parametrize(("beyond", "flaw"), [(1, "shows-table"), (-0.5, None)])
def test_corners_a_little_beyond_the_sheet_are_warned_of(path, beyond, flaw):
    quad = view(2, 10, 0.7)
    path.write_bytes(photo([(sheet(), quad)]).jpeg)
    corners = quad / (7.5, 10) + [(0.5, -beyond), (-0.5, -beyond), (-0.5, -0.5), (0.5, -0.5)]
    assert printed(path, corners=tuple(map(tuple, corners.tolist())), light="white")[1] == flaw
