"""What the keys of a layout print, and what is said of a face that is spoilt."""

import shutil

import pytest
from PIL import Image
from pytest import approx
from small_games import BLACK, BLUE, DISC, GREEN, PART, RED, WHITE, box, codes, findings, game, picture, printed
from support import ROOT

WHOLE = '0, 0, "100%", "100%"'
SLOOP, COOK = "cards-01-1", "cards-02-1"


def near(*lengths):
    return approx(lengths, abs=0.5)


def test_boxes_have_their_place_shape_border_and_turn(tmp_path):
    layout = (
        'ground = "#00f"\n'
        + box('fill = "#f00"; radius = 5; border = "#0f0"; border_width = 2', '"10%", "1cm", 20, 20')
        + box('fill = "white"; shape = "round"', "35, 10, 20, 20")
        + box('fill = "black"; turn = 90', "5, 55, 30, 4")
        + box('fill = "#ff0"; shape = "hexagon"', "35, 40, 20, 20")
        + box('fill = "#f00"; opacity = 0.5', "35, 70, 20, 10")
    )
    card = printed(game(tmp_path, layout))[SLOOP]
    assert card.extent(GREEN) == near(6.35, 10, 26.35, 30)
    assert card.extent(RED) == near(8.35, 12, 24.35, 28)
    assert card.has(BLUE, 6.8, 10.5)
    assert card.extent(WHITE) == near(35, 10, 55, 30)
    assert card.has(BLUE, 37, 12)
    assert card.extent(BLACK) == near(18, 42, 22, 72)
    assert card.extent((255, 255, 0)) == near(36.3, 40.2, 53.7, 59.8)
    assert card.has((128, 0, 128), 45, 75)


def test_text_has_its_alignment_colour_size_and_outline(tmp_path):
    layout = (
        box('text = "H"; colour = "#f00"; size = 20; padding = 3')
        + box('text = "H"; colour = "#00f"; size = 20; align = "right"; valign = "bottom"')
        + box('text = "H"; size = 30; align = "center"; valign = "middle"; outline = "#0f0"', "5, 40, 50, 30")
    )
    card = printed(game(tmp_path, layout))[SLOOP]
    assert card.points == {20, 30}
    assert card.extent(RED)[:2] == approx((9, 9.5), abs=1.5)
    assert card.extent(BLUE)[2:] == approx((54, 23.5), abs=1.5)
    left, top, right, bottom = card.extent(GREEN)
    assert ((left + right) / 2, (top + bottom) / 2) == approx((30, 55), abs=1)
    assert left < card.extent(BLACK)[0]


def test_bold_italic_and_each_font_look_different(tmp_path):
    looks = ["", "bold = true", "italic = true", 'font = "own"']
    layout = "".join(
        box(f'text = "Hamburg"; size = 24; when = {{ Name = {n} }}; {keys}') for n, keys in enumerate(looks)
    )
    folder = game(tmp_path, layout, PART + '[fonts]\nown = "own.ttf"', "Name\n0\n1\n2\n3\n")
    shutil.copy(ROOT / "tests/core/variable-thin.ttf", folder / "own.ttf")
    widths = [tuple(side.extent(BLACK)) for side in printed(folder).values()]
    assert len(set(widths)) == 4
    (folder / "design.toml").write_text(f'format = 2\nkind = "custom"\nfont = "own.ttf"\n{PART}[fonts]\nown = "own"')
    assert printed(folder)[SLOOP].extent(BLACK) == near(*widths[3])


def test_a_picture_fills_its_box_or_is_whole_and_keeps_its_transparency(tmp_path):
    layout = (
        'ground = "#ff0"\n'
        + box('picture = "red"', "5, 5, 40, 10")
        + box('picture = "green"; fit = "whole"; align = "right"', "5, 20, 40, 10")
        + box('picture = "disc"', "5, 35, 40, 10")
        + box('picture = "black"; repeat = "{Cost}"', "5, 50, 40, 10")
    )
    files = {"red.png": picture(RED, mode="RGBA"), "green.jpg": picture(GREEN), "black.png": picture(BLACK)}
    cards = printed(game(tmp_path, layout, files=files | {"disc.svg": DISC.format("blue")}))
    card = cards[SLOOP]
    assert card.extent(RED) == near(5, 5, 45, 15), "an alpha channel that hides nothing makes no icon"
    assert card.extent(GREEN) == near(35, 20, 45, 30)
    assert card.extent(BLUE) == near(20, 35, 30, 45)
    assert card.has((255, 255, 0), 20.7, 35.7)
    assert card.extent(BLACK) == near(5, 50, 26, 60)
    assert cards[COOK].extent(BLACK) is None


@pytest.mark.parametrize(
    ("name", "file"),
    [("Fire/Ice", "Fire_Ice"), ("Act 1: Go", "act 1 - go"), ('"""Who?"""', "Who"), ("Dr. No", "Dr. No")],
)
def test_a_name_finds_its_picture_though_no_file_can_be_called_so(tmp_path, name, file):
    table, files = f"Name,Type\n{name},a\n,b\n", {f"art/{file}.png": picture(RED)}
    cards = printed(game(tmp_path, box('picture = "art/{Name}"'), table=table, files=files))
    assert cards[SLOOP].has(RED, 30, 15)
    assert cards[COOK].has(WHITE, 30, 15)


def test_conditions_choose_the_boxes_of_a_row(tmp_path):
    asked = ['when = "{Cost}"', 'unless = "{ cost }"', 'when = { Type = "crew" }', 'when = { Type = ["Ship", "Crew"] }']
    asked += ['when = { Type = "Ship", Cost = 3 }', 'unless = { Type = "Ship", Cost = 2 }']
    layout = "".join(box(f'text = "{n}"; {keys}', f"5, {5 + 10 * n}, 20, 8") for n, keys in enumerate(asked))
    cards = printed(game(tmp_path, layout))
    assert (cards[SLOOP].text, cards[COOK].text) == ("03", "1235")


def test_a_layout_changes_the_named_boxes_of_the_one_that_it_is_like(tmp_path):
    base = 'ground = "#ff0"\n' + box('name = "band"; fill = "#f00"; text = "{Name}"') + box('fill = "#0f0"', "5,40,9,9")
    layout = 'like = "base"\n' + box('fill = "#000"', "9, 40, 9, 9") + '[[box]]\nname = "band"\nfill = "#00f"'
    card = printed(game(tmp_path, layout, files={"layouts/base.toml": base}))[SLOOP]
    assert (card.text, card.extent(BLUE), card.extent(RED)) == ("Sloop", near(5, 5, 55, 25), None)
    assert card.extent(GREEN) == near(5, 40, 9, 49)
    assert card.has((255, 255, 0), 30, 70)


def test_a_box_can_keep_a_word_that_is_an_icon_elsewhere(tmp_path):
    layout = box('text = "{Name} A"; icons = false') + box('text = "{Name} B"', "5, 40, 50, 20")
    folder = game(tmp_path, layout, PART + '[icons]\nSloop = "i.svg"', files={"i.svg": DISC.format("red")})
    card = printed(folder)[SLOOP]
    assert card.text == "SloopAB"
    assert card.extent(RED)[1] > 39


def test_what_touches_the_edge_runs_into_the_bleed(tmp_path):
    layout = box('fill = "#f00"', '0, 0, "100%", 10') + box('picture = "p"', '0, "61.8%", "100%", "38.2%"')
    card = printed(game(tmp_path, layout + box('fill = "#f00"', "1, 20, 9, 9"), files={"p.png": picture(GREEN, BLUE)}))
    seen = ((RED, 30, -1), (RED, -1, 5), (GREEN, -1, 70), (BLUE, 64.5, 70), (BLUE, 50, 90), (WHITE, -1, 25))
    assert all(card[SLOOP].has(*each) for each in seen)


@pytest.mark.parametrize("front", ["card", "p.png"])
def test_a_picture_that_was_made_with_a_bleed_is_cut_where_it_was_meant_to_be(tmp_path, front):
    made = Image.new("RGB", (825, 1125), RED)
    made.paste(BLUE, (37, 37, 788, 1088))
    folder = game(tmp_path, box('picture = "p"', WHOLE), PART.replace('"card"', f'"{front}"'), files={"p.png": made})
    card = printed(folder)[SLOOP]
    assert all(card.has(*each) for each in ((BLUE, 0.8, 40), (RED, -1, 40), (BLUE, 30, 0.8), (RED, 30, -1)))


def test_a_coin_is_not_mirrored_into_its_bleed(tmp_path):
    design = '[parts.cards]\nsize = 20\nfront = "coin.svg"'
    coin = printed(game(tmp_path, design=design, files={"coin.svg": DISC.format("red")}))[SLOOP]
    assert coin.has(RED, 1, 10)
    assert coin.has(WHITE, -1, 10)


@pytest.mark.parametrize(("size", "width", "height"), [("tarot", 70, 120), ("44x67", 44, 67)])
def test_another_size_is_laid_out_in_proportion_and_nothing_is_stretched(tmp_path, size, width, height):
    layout = (
        box('fill = "#0f0"', '"10%", "10%", "80%", "10%"')
        + box('fill = "#f00"; shape = "round"', "43.5, 20, 20, 20")
        + box('picture = "disc"', "5, 25, 30, 20")
        + box('text = "{Name}"; size = 8', "5, 60, 50, 20")
    )
    card = printed(game(tmp_path, layout, files={"disc.svg": DISC.format("blue")}), "--size", size)[SLOOP]
    factor = width / 63.5
    # On a smaller card, boxes make way for the safe margin.
    assert card.extent(GREEN) == approx(
        (0.1 * width, 0.1 * height, 0.9 * width, 0.2 * height), abs=0.5 + (factor < 1) / 2
    )
    left, top, right, bottom = card.extent(BLUE)
    assert right - left == approx(bottom - top, abs=0.6)
    assert card.extent(RED)[3] - card.extent(RED)[1] == approx(20 * factor, abs=0.6)
    assert card.points == {round(max(7, 8 * factor), 1)}


def test_saving_ink_keeps_text_and_white_icons_readable(tmp_path):
    layout = 'ground = "navy"\n' + box('text = "HHH"; size = 40; colour = "white"')
    layout += box('picture = "disc"; when = "{Cost}"', "5, 40, 20, 20")
    cards = printed(game(tmp_path, layout, files={"disc.svg": DISC.format("white")}), "--ink-saver")
    assert cards[COOK].pixels[200:, 20:-20].mean() > 200
    assert cards[COOK].pixels[30:100, 30:200].max(axis=2).min() < 100
    assert cards[SLOOP].has(WHITE, 15, 50)
    assert cards[SLOOP].pixels[280, 120].mean() < 150


def test_text_with_no_colour_can_be_read_on_any_picture(tmp_path):
    files = {"dark.png": picture((0, 0, 90)), "pale.png": picture((255, 255, 0)), "both.png": picture(BLUE, GREEN)}
    layout = box('picture = "{Name}"', WHOLE) + box('text = "HHHH"; size = 40; bold = true')
    folder = game(tmp_path, layout, table="Name\ndark\npale\nboth\n", files=files)
    inks = [(bool(side.extent(WHITE)), bool(side.extent(BLACK))) for side in printed(folder).values()]
    assert (inks[0][0], inks[1:]) == (True, [(False, True), (True, True)])
    assert codes(folder) == []


@pytest.mark.parametrize(
    ("layout", "found"),
    [
        (box('text = "{Name}"', "1, 5, 50, 20"), ["text-near-cut"]),
        (box('text = "{Name}"', "-4, 5, 50, 20"), ["text-cut-off"]),
        (box('text = "{Name}"; opacity = 0.2', "-4, 5, 50, 20"), []),
        (box('text = "{Name}"; fill = "navy"; colour = "black"'), ["unreadable-text"]),
        (box('picture = "p"') + box('text = "{Name}"; colour = "navy"'), ["unreadable-text"]),
        (box('picture = "p"') + box('text = "{Name}"; colour = "navy"; align = "right"'), []),
        (box('picture = "p"') + box('text = "{Name}"; colour = "navy"; outline = "white"'), []),
        (box('text = "{Name}"') + box('text = "{Text}"'), ["text-overlap"]),
        (box('text = "{Name}"') + box('text = "{Text}"; valign = "bottom"'), []),
        (box('text = "{Name}"') + box('fill = "red"'), ["text-hidden"]),
        (box('text = "{Name}"') + box('picture = "p"'), ["text-hidden"]),
        (box('text = "{Name}"') + box('picture = "disc"') + box('border = "red"', WHOLE), []),
        (box('text = "A"; when = { Type = "Shpi" }'), ["unmet-condition"]),
        (box('text = "A"; when = { Type = "Harbour", Cost = 22 }'), []),
    ],
)
def test_a_spoilt_face_is_reported_once(tmp_path, layout, found):
    files = {"p.png": picture(BLACK, WHITE), "disc.svg": DISC.format("red")}
    assert codes(game(tmp_path, layout, files=files)) == found


def test_coarse_artwork_is_not_called_a_painting_or_a_scan(tmp_path):
    (found,) = findings(game(tmp_path, box('picture = "p"'), files={"p.png": picture(RED, size=(50, 20))}))
    assert found["code"] == "low-resolution"
    assert not {"painting", "scan"} & set(f"{found['message']} {found['hint']}".lower().split())


def test_text_stays_on_its_band_when_it_makes_way_for_the_safe_margin(tmp_path):
    layout = box('fill = "#00f"', "3, 3, 57.5, 4.6") + box('text = "HH"; colour = "#f00"; size = 7', "3.1, 3, 50, 4.6")
    card = printed(game(tmp_path, layout), "--size", "36x50")[SLOOP]
    assert card.extent(BLUE)[:2] == approx((3, 3), abs=0.3)
    assert card.extent(RED)[3] <= card.extent(BLUE)[3]


@pytest.mark.parametrize("size", ["50x50", "67x44"])
def test_a_low_card_has_room_for_its_type(tmp_path, size):
    assert codes(game(tmp_path, design=f'[parts.cards]\ntable = "cards.csv"\nsize = "{size}"')) == []
