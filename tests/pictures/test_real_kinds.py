"""What is found in scenes of the kinds that people really bring: children's drawings, sketchbooks, scans, copies."""

import random

import numpy as np
import pytest
from brought import DAYLIGHT, FILLING, LAMP, SCAN, TUBE, drawing, edited, handle, printed, rim_of
from photos import SHEET, SIZE, bundled, figures, photo, sheet, view
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from printkit.pictures.finding.sheets import find_sheets, looks_of
from printkit.pictures.prepare import prepare_picture

pytestmark = pytest.mark.thorough


@pytest.fixture
def path(tmp_path):
    return tmp_path / "picture.jpg"


@pytest.mark.parametrize("light", [DAYLIGHT, LAMP, TUBE, (0.83, 0.83, 0.79)])
@pytest.mark.parametrize("quad", [view(4, 10, 0.7), FILLING], ids=["on a table", "filling the frame"])
def test_paper_comes_out_white_in_any_light(path, light, quad):
    path.write_bytes(photo([(drawing(), quad)], light=light).jpeg)
    [found] = find_sheets(path)
    pixels = printed(path, found)
    assert (found.doubt, figures(drawing(), quad, found.corners, pixels)["lost"]) == (None, 0)
    assert rim_of(pixels).min() > 245


@pytest.mark.parametrize("at", [(0.5, 0.38), (0.36, 0.36), (0.7, 0.5)], ids=["one side", "two sides", "three sides"])
def test_a_sheet_that_runs_off_the_frame_is_cut_from_the_table(path, at):
    quad = view(1.5, 0, {0.5: 1.06, 0.36: 1.0, 0.7: 0.8}[at[0]], at)
    path.write_bytes(photo([(drawing(), quad)]).jpeg)
    [found] = find_sheets(path)
    measured = figures(drawing(), quad, found.corners, pixels := printed(path, found))
    assert (found.doubt, measured["lost"], measured["table"] < 0.1) == (None, 0, True) and rim_of(pixels).min() > 240


def test_a_sheet_is_found_among_other_things(path):
    def clutter(_, draw):
        draw.rectangle((0, 0, 330, 150), (150, 175, 220))
        draw.rectangle((480, 0, 750, 110), (70, 90, 20))
        draw.ellipse((100, 900, 600, 1150), (50, 60, 80))

    edited(photo([(sheet("fruit"), quad := view(-6, 12))]).jpeg, path, clutter)
    [found] = find_sheets(path)
    measured = figures(sheet("fruit"), quad, found.corners, printed(path, found))
    assert (found.doubt, measured["lost"], measured["table"] < 0.1) == (None, 0, True)


def test_a_pale_stripe_of_the_table_is_no_margin(path):
    def stripes(_, draw):
        draw.rectangle((0, 0, 750, 1000), (96, 72, 48))
        draw.rectangle((143, 790, 607, 840), (150, 118, 84))
        draw.rectangle((143, 175, 607, 795), (155, 168, 205))
        draw.ellipse((250, 350, 500, 600), "firebrick")

    edited(photo([]).jpeg, path, stripes)
    [found] = find_sheets(path)
    assert max(y for _, y in found.corners) < 70 and found.doubt is None


def test_the_border_of_a_shadow_is_no_edge(path):
    def shade(image, _):
        ImageDraw.Draw(mask := Image.new("L", SIZE)).polygon([(0, 600), (750, 640), (750, 1000), (0, 1000)], 80)
        image.paste("black", mask=mask.filter(ImageFilter.GaussianBlur(9)))

    edited(photo([(drawing(), FILLING)]).jpeg, path, shade)
    [found] = find_sheets(path)
    assert figures(drawing(), FILLING, found.corners, printed(path, found))["lost"] == 0


@pytest.mark.parametrize("kind", ["writing", "ruling", "squares"])
def test_a_page_is_not_cut_along_what_is_on_it(path, kind):
    draw = ImageDraw.Draw(paper := drawing(kind == "ruling"))
    for y in range(40, 230, 11) if kind == "writing" else ():
        draw.text((215, y), "nl tohmi uhom el sdhesh sul suo nid", "black", ImageFont.load_default(11))
    for step in range(0, 560, 14) if kind == "squares" else ():
        draw.line([(step, 0), (step, 560)], (190, 200, 220))
        draw.line([(0, step), (420, step)], (190, 200, 220))
    path.write_bytes(photo([(paper, FILLING)]).jpeg)
    [found] = find_sheets(path)
    assert found.corners is None or figures(drawing(), FILLING, found.corners, printed(path, found))["lost"] == 0


def test_a_box_that_is_drawn_in_perspective_is_no_sheet(path):
    draw = ImageDraw.Draw(paper := Image.new("RGB", (600, 900), "white"))
    draw.polygon([(110, 200), (250, 130), (250, 790), (110, 720)], (190, 205, 190), "black", 2)
    draw.polygon([(330, 230), (500, 235), (500, 760), (330, 810)], (70, 75, 80), "black", 2)
    draw.line([(250, 130), (520, 150), (520, 770), (330, 830), (250, 790)], "black", 2)
    paper.save(path, quality=92)
    assert [found.corners for found in find_sheets(path)] == [None]


def test_a_spiral_is_cut_off_and_a_row_of_painted_dots_is_not(path):
    draw = ImageDraw.Draw(paper := drawing())
    for y in range(12, 550, 24):
        draw.rectangle((22, y, 50, y + 8), (40, 40, 45))
    for x in range(70, 410, 22):
        draw.ellipse((x, 520, x + 11, 531), (225, 40, 40))
    path.write_bytes(photo([(paper, view(3, 8, 0.75))], "green").jpeg)
    pixels = printed(path, *find_sheets(path)).astype(int)
    assert (pixels.max(axis=2) < 60).mean() < 0.004 and (pixels[-60:, :, 0] - pixels[-60:, :, 1]).max() > 120


def test_a_name_close_to_the_edge_is_kept(path):
    ImageDraw.Draw(paper := drawing()).text((330, 549), "Mia 2026", "black", ImageFont.load_default(8))
    path.write_bytes(photo([(paper, quad := view(2, 0, 0.85))], "green").jpeg)
    [found] = find_sheets(path)
    assert figures(paper, quad, found.corners, printed(path, found))["lost"] == 0


@pytest.mark.parametrize("palest", ["rosybrown", "#c3aaa5"])
def test_five_dark_cards_on_a_black_table_are_five(path, palest):
    places = [(0.3, 0.17), (0.72, 0.25), (0.22, 0.52), (0.72, 0.62), (0.35, 0.83)]
    cards = []
    for colour, at in zip((palest, "steelblue", "darkolivegreen", "dimgrey", "brown"), places, strict=True):
        ImageDraw.Draw(card := Image.new("RGB", SHEET, colour)).ellipse((90, 160, 330, 400), "orange")
        cards.append((card, view(-18, 10, 0.24, at)))
    path.write_bytes(photo(cards, "dark", **SCAN).jpeg)
    middles = [tuple(np.mean(found.corners, axis=0) / 100) for found in find_sheets(path)]
    assert middles == [pytest.approx(at, abs=0.02) for at in places]
    assert [found.light for found in find_sheets(path)][1:] == ["as-is"] * 4
    assert all(found.doubt or found.light == "as-is" for found in find_sheets(path))


def test_a_scanners_hairline_is_cut_off(path):
    draw = ImageDraw.Draw(scan := Image.new("RGB", (1240, 1754), "white"))
    draw.ellipse((100, 250, 1140, 1500), "teal")
    draw.rectangle((1236, 0, 1240, 1754), (120, 120, 120))
    draw.rectangle((0, 0, 1240, 2), (150, 150, 150))
    scan.save(path, quality=92)
    [found] = find_sheets(path)
    assert found.doubt is None and rim_of(printed(path, found)).min() > 240


def test_a_clean_picture_with_dark_things_along_its_rim_is_not_cropped(path):
    draw = ImageDraw.Draw(picture := bundled("hills").resize((800, 600)))
    rng = random.Random(1)
    for x in range(-20, 820, 30):
        draw.ellipse((x, rng.randint(545, 580), x + 60, 660), (20, 24, 22))
    picture.save(path, quality=92)
    [found] = find_sheets(path)
    assert (found.corners, found.light, prepare_picture(handle(path, found), 1).flaw) == (None, "as-is", None)


@pytest.mark.parametrize(("scale", "quality"), [(0.5, 85), (1, 60), (1.6, 80)])
def test_a_copy_from_a_messenger_gives_the_same_card(tmp_path, path, scale, quality):
    path.write_bytes(photo([(sheet("fruit"), view(-9, 18))], deckle=6).jpeg)
    Image.open(path).resize([round(side * scale) for side in SIZE]).save(copy := tmp_path / "b.jpg", quality=quality)
    [first], [second] = find_sheets(path), find_sheets(copy)
    assert (second.light, second.doubt) == (first.light, first.doubt) == ("white", None)
    assert np.array(second.corners) == pytest.approx(np.array(first.corners), abs=1.5)


@pytest.mark.parametrize("seed", range(20))
def test_any_picture_gets_corners_that_a_table_accepts(path, seed):
    rng = random.Random(seed)
    colours = ["black", "white", (200, 195, 185), "tomato", "navy"]
    picture = Image.new("RGB", (rng.choice([64, 300, 3000]), rng.choice([65, 200, 700])), rng.choice(colours))
    for _ in range(rng.randrange(6)):
        (left, right), (top, bottom) = (sorted(rng.uniform(-0.1, 1.1) * side for _ in "ab") for side in picture.size)
        box = [(left, top), (right, top), (right, bottom), (left, bottom)]
        ImageDraw.Draw(picture).polygon([(x + rng.uniform(-9, 9), y) for x, y in box], rng.choice(colours))
    picture.save(path)
    for found in find_sheets(path):
        assert all(min(handle(path, look).pixels) >= 1 for look in looks_of(handle(path, found)))


def test_a_date_that_the_frame_cuts_through_is_kept_and_the_spiral_is_not(path):
    def page(_, draw):
        draw.ellipse((110, 30, 700, 940), None, "black", 4)
        draw.text((640, 984), "Mia 27/11/20", "black", ImageFont.load_default(19), stroke_width=0.5)
        for y in range(10, 1000, 40):
            draw.rectangle((14, y, 56, y + 14), (30, 30, 30))

    edited(photo([(drawing(), FILLING)]).jpeg, path, page)
    [found] = find_sheets(path)
    (left, _), _, (right, bottom), _ = found.corners
    assert left > 7.5 and right > 99.5 and bottom > 99.5


def test_a_white_sheet_that_lies_straight_on_a_white_table_leaves_no_line(path):
    path.write_bytes(photo([(drawing(), quad := view(0.3, 0, 0.78))], "lid", light=(0.85, 0.85, 0.9)).jpeg)
    [found] = find_sheets(path)
    measured = figures(drawing(), quad, found.corners, printed(path, found))
    assert (measured["lost"], measured["table"] < 0.1) == (0, True)


def test_a_painted_ground_is_not_cut_off_for_a_table(path):
    draw = ImageDraw.Draw(scan := drawing().resize(SIZE))
    draw.polygon([(0, 905), (750, 895), (750, 1000), (0, 1000)], (50, 170, 90))
    for x in range(20, 750, 190):
        draw.ellipse((x, 850, x + 48, 930), (50, 170, 90))
    scan.save(path, quality=92)
    [found] = find_sheets(path)
    assert found.corners is None and len(looks_of(handle(path, found))) > 1


def test_a_sheet_that_is_held_askew_and_runs_off_both_sides_is_found(path):
    quad = view(20, 0, 0.62, paper=(900, 400))
    ImageDraw.Draw(paper := Image.new("RGB", (900, 400), "white")).ellipse((330, 100, 570, 300), "teal")
    path.write_bytes(photo([(paper, quad)], "flowers").jpeg)
    [found] = find_sheets(path)
    assert found.corners and figures(paper, quad, found.corners, printed(path, found))["table"] < 0.1


@pytest.mark.parametrize("margin", [5, 24])
def test_the_paper_below_a_taped_painting_is_no_sheet_of_its_own(path, margin):
    paper = Image.new("RGB", SHEET, "white")
    paper.paste(bundled("aurora").resize((SHEET[0] - 2 * margin, 300)), (margin, 60))
    ImageDraw.Draw(paper).text((50, 430), "Mia, Sylt 2026", "black", ImageFont.load_default(30))
    path.write_bytes(photo([(paper, quad := view(0, 0, 0.85, (0.5, 0.36)))], "checks").jpeg)
    [found] = find_sheets(path)
    assert figures(paper, quad, found.corners, printed(path, found))["lost"] < 0.5


def test_a_bookmark_is_a_sheet(path):
    ImageDraw.Draw(paper := Image.new("RGB", (120, 560), "white")).ellipse((20, 40, 100, 520), "teal")
    path.write_bytes(photo([(paper, quad := view(6, 0, 0.8, paper=paper.size))]).jpeg)
    [found] = find_sheets(path)
    assert figures(paper, quad, found.corners, printed(path, found))["table"] < 0.1


def test_trees_from_edge_to_edge_do_not_part_a_sheet(path):
    draw = ImageDraw.Draw(paper := drawing())
    for x in range(40, 420, 130):
        draw.rectangle((x, 0, x + 26, 560), (170, 130, 100))
    path.write_bytes(photo([(paper, quad := view(0.5, 0, 0.8))], "dark").jpeg)
    [found] = find_sheets(path)
    assert figures(paper, quad, found.corners, printed(path, found))["lost"] < 0.5
