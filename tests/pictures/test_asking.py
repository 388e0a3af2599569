"""Which scenes raise a doubt, and which looks are then offered."""

import random

import numpy as np
import pytest
from brought import DAYLIGHT, FILLING, LAMP, SCAN, TUBE, drawing, edited, handle, printed
from photos import SHEET, SIZE, bundled, figures, photo, sheet, view
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from support import thorough

from printkit.pictures.finding.sheets import find_sheets, looks_of


@pytest.fixture
def path(tmp_path):
    return tmp_path / "picture.jpg"


def test_a_shelf_that_hides_a_corner_is_asked_about(path):
    edited(
        photo([(drawing(), view(-22, 0, 0.55))], "dark").jpeg, path, lambda _, d: d.rectangle((0, 0, 750, 330), "grey")
    )
    assert [found.doubt for found in find_sheets(path)] in (["unclear-edge"], ["no-sheet"])


def test_grey_paper_that_is_scribbled_over_is_not_printed_without_a_word(path):
    draw, rng = ImageDraw.Draw(paper := Image.new("RGB", SHEET, "white")), random.Random(3)
    draw.line([(rng.uniform(-60, 480), rng.uniform(-60, 620)) for _ in range(420)], (70, 70, 70), 2)
    path.write_bytes(photo([(paper, FILLING)], light=(0.9, 0.88, 0.84)).jpeg)
    [found] = find_sheets(path)
    assert found.doubt or np.percentile(printed(path, found).min(axis=2), 90) > 240


@pytest.mark.parametrize("tint", [(246, 232, 196), (222, 236, 252)])
def test_a_wash_that_may_be_the_light_is_kept_and_white_is_offered(path, tint):
    ImageDraw.Draw(paper := Image.new("RGB", SHEET, tint)).ellipse((150, 200, 270, 320), "firebrick")
    path.write_bytes(photo([(paper, quad := view(3, 0, 0.7))], **SCAN).jpeg)
    [found] = find_sheets(path)
    kept, white, *_ = looks_of(handle(path, found))
    assert found.doubt == "wash" and figures(paper, quad, kept.corners, printed(path, kept))["lost"] < 2
    assert np.median(printed(path, kept), axis=(0, 1)) == pytest.approx(np.multiply(tint, (0.98, 0.975, 0.955)), abs=3)
    assert np.median(printed(path, white), axis=(0, 1)).min() > 252


def test_the_looks_that_are_offered_lie_as_the_picture_was_turned(path):
    ImageDraw.Draw(paper := Image.new("RGB", SHEET, (246, 232, 196))).ellipse((150, 200, 270, 320), "firebrick")
    path.write_bytes(photo([(paper, view(3, 0, 0.7))], **SCAN).jpeg)
    [found] = find_sheets(path)
    turned = found._replace(corners=found.corners[1:] + found.corners[:1])
    _, white, _ = looks_of(handle(path, turned))
    assert white == (turned.corners, "white")


def test_a_dark_side_is_asked_about(path):
    ImageDraw.Draw(paper := drawing()).rectangle((30, 515, 330, 560), (70, 66, 60))
    path.write_bytes(photo([(paper, view(3, 8, 0.7))], "green").jpeg)
    [found] = find_sheets(path)
    assert found.doubt == "rim" and len(looks_of(handle(path, found))) == 3


@pytest.mark.parametrize("seed", [*range(4), *thorough(*range(4, 24))])
def test_no_sheet_is_printed_wrongly_without_a_doubt(path, seed):
    rng = random.Random(seed)
    places = [(0.5, 0.5)] if seed % 3 else [(0.26, 0.26), (0.74, 0.26), (0.26, 0.74)]
    on = rng.choice(["wood", "dark", "white", "green", "grey", "lid", "checks", "flowers"])
    sheets = []
    for at in places:
        paper = sheet(rng.choice(["owl", "fruit", "poppies", "kites", "fern", "sky"]), rng.choice([14, 24, 50]))
        alone = view(rng.uniform(-20, 20), rng.uniform(0, 25), rng.uniform(0.45, 0.7))
        sheets.append((paper, alone if len(places) == 1 else view(rng.uniform(-4, 4), 0, 0.38, at)))
    light = SCAN if on == "lid" else {"light": rng.choice([DAYLIGHT, LAMP, TUBE])}
    path.write_bytes(photo(sheets, on, deckle=rng.choice([0, 6]), seed=seed, **light).jpeg)
    found = find_sheets(path)
    if not any(one.doubt for one in found):
        for one, (paper, quad) in zip(found, sheets, strict=True):
            measured = figures(paper, quad, one.corners, printed(path, one))
            assert measured["lost"] < 0.5 and measured["table"] < 1 and measured["tilt"] < 2 and measured["colour"] < 6
    else:
        assert all(len(looks_of(handle(path, one))) > 1 for one in found if one.doubt)


@pytest.mark.parametrize("thing", ["finger", "spiral"])
def test_something_in_a_corner_of_the_sheet_is_asked_about(path, thing):
    def corner(_, draw):
        if thing == "finger":
            draw.ellipse((-60, 880, 90, 1080), (170, 90, 70))
        for step in range(7) if thing == "spiral" else ():
            draw.line((0, 22 * step, 70 - 10 * step, 22 * step + 8), (30, 30, 30), 14)

    edited(photo([(drawing(), FILLING)]).jpeg, path, corner)
    assert [found.doubt for found in find_sheets(path)] == ["rim"]


def test_a_flat_grey_ground_is_not_whitened_without_a_word(path):
    ImageDraw.Draw(picture := Image.new("RGB", SIZE, (197, 197, 197))).ellipse((100, 150, 650, 850), "teal")
    picture.save(path, quality=92)
    [found] = find_sheets(path)
    assert found.doubt == "wash" and (None, "as-is") in looks_of(handle(path, found))


def test_a_white_table_with_cards_on_it_is_not_taken_for_a_sheet_without_a_word(path):
    draw = ImageDraw.Draw(table := Image.new("RGB", (1200, 490), (238, 234, 236)))
    draw.rectangle((0, 440, 1200, 490), (215, 200, 200))
    for (top, bottom), colour in zip(((180, 40), (480, 445), (780, 850)), ("teal", "steelblue", "brown"), strict=True):
        draw.polygon([(top, 90), (top + 245, 90), (bottom + 320, 400), (bottom, 400)], colour)
        draw.ellipse(((top + bottom) / 2 + 80, 180, (top + bottom) / 2 + 200, 280), "orange")
    table.filter(ImageFilter.GaussianBlur(1)).save(path, quality=92)
    found = find_sheets(path)
    assert len(found) == 3 or found[0].doubt


def test_grey_paper_above_a_painted_ground_is_asked_about_and_white_is_offered(path):
    draw = ImageDraw.Draw(paper := Image.new("RGB", SHEET, "white"))
    draw.ellipse((-200, 190, 620, 900), (190, 110, 50))
    draw.ellipse((150, 90, 270, 330), "darkgreen")
    path.write_bytes(photo([(paper, FILLING)], light=(0.88, 0.88, 0.9)).jpeg)
    [found] = find_sheets(path)
    kept, white = looks_of(handle(path, found))
    assert (found.doubt, kept) == ("no-paper", (None, "as-is")) and printed(path, white)[:40].min() > 245


def test_a_black_sketchbook_on_a_white_table_is_asked_about(path):
    def book(_, draw):
        draw.rounded_rectangle((190, 200, 600, 800), 40, (28, 28, 32))
        draw.ellipse((290, 350, 500, 650), "orchid")
        for y in range(215, 790, 28):
            draw.rectangle((140, y, 200, y + 11), (40, 40, 44))

    edited(photo([], "white", light=(0.97, 0.97, 0.98)).jpeg, path, book)
    assert [found.doubt for found in find_sheets(path)] == ["rim"]


def test_lines_of_writing_are_no_spiral(path):
    draw = ImageDraw.Draw(scan := Image.new("RGB", SIZE, "white"))
    draw.ellipse((330, 200, 690, 800), "teal")
    for y in range(60, 940, 24):
        draw.text((170, y), "mein Hund", "black", ImageFont.load_default(18), stroke_width=0.5)
    scan.save(path, quality=92)
    assert [found.doubt for found in find_sheets(path)] == [None]


def test_a_painted_sheet_on_unevenly_lit_wood_is_not_doubted(path):
    def daylight(image, _):
        cast = np.linspace((1.11, 1, 0.89), (0.89, 1, 1.11), SIZE[0])
        image.paste(Image.fromarray((np.asarray(image) * cast).clip(0, 255).astype(np.uint8)))

    edited(photo([(bundled("aurora").resize(SHEET), view(8, 5, 0.7))], **SCAN).jpeg, path, daylight)
    assert [(bool(found.corners), found.doubt) for found in find_sheets(path)] == [(True, None)]


def test_the_fold_of_an_open_book_is_asked_about(path):
    draw = ImageDraw.Draw(pages := drawing())
    draw.rectangle((0, 82, 420, 83), "grey")
    draw.rectangle((0, 90, 420, 104), (170, 170, 170))
    path.write_bytes(photo([(pages, view(1, 0, 1.04, (0.5, 0.45)))]).jpeg)
    assert [found.doubt for found in find_sheets(path)] == ["unclear-edge"]


def test_a_wedge_of_the_table_beside_a_painted_sheet_is_asked_about(path):
    ImageDraw.Draw(paper := Image.new("RGB", SHEET, (20, 90, 110))).ellipse((120, 200, 300, 380), "hotpink")
    path.write_bytes(photo([(paper, view(2, 0, 0.92, (0.5, 0.47)))], **SCAN).jpeg)
    assert [found.doubt for found in find_sheets(path)] == ["unclear-edge"]


def test_a_faint_fold_is_asked_about(path):
    def fold(image, _):
        shade = np.ones(SIZE[::-1])
        shade[:300, 650:], shade[300:, 650:] = 0.88, 0.97
        shade[:, 648:652] *= 0.8
        image.paste(Image.fromarray((np.asarray(image) * shade[..., None]).astype(np.uint8)))

    edited(photo([(drawing(), FILLING)]).jpeg, path, fold)
    [found] = find_sheets(path)
    assert (found.doubt, found.corners) == ("unclear-edge", None)
