"""What a new designer tries first: icons in colour, a list of values, art in progress, and columns that mislead."""

import zipfile

import pytest
from pytest import approx
from small_games import BLACK, BLUE, DISC, GREEN, PART, RED, WHITE, box, codes, findings, game, picture, printed
from support import export, run

SLOOP, COOK = "cards-01-1", "cards-02-1"
BUNDLED = '[parts.cards]\ntable = "cards.csv"\n'
STATS = "Name,Speed,Life,Range\nSloop,fast,20,3\nCook,,7,1\n"


@pytest.mark.parametrize(
    ("keys", "colour", "side"),
    [
        ('picture = "red"; fit = "whole"; shape = "round"', RED, 28.3),
        ('picture = "red"; fit = "whole"; shape = "hexagon"', RED, 25.4),
        ('picture = "red"; repeat = 1; shape = "round"', RED, 28.3),
        ('picture = "disc"; shape = "round"', BLUE, 40),
        ('picture = "disc"; shape = "round"; padding = 5', BLUE, 30),
        ('picture = "red"; padding = 5', RED, 30),
    ],
)
def test_a_whole_picture_keeps_its_corners_and_its_padding(tmp_path, keys, colour, side):
    files = {"red.png": picture(RED), "disc.svg": DISC.format("blue")}
    card = printed(game(tmp_path, box(keys, "10, 10, 40, 40"), files=files))[SLOOP]
    assert card.extent(colour) == approx([30 - side / 2] * 2 + [30 + side / 2] * 2, abs=0.5)


def test_colour_paints_an_icon_and_a_rebuild_and_the_zip_know_it(tmp_path):
    half = picture(BLACK, mode="RGBA")
    half.paste((0, 0, 0, 0), (0, 0, 720, 360))
    half.paste("white", (180, 450, 540, 630))
    layout = box('picture = "disc"; colour = "{Type}"') + box(
        'picture = "half"; colour = "#0f0"; repeat = 2', "5, 40, 42, 20"
    )
    design = PART + '[colours]\nShip = "#f00"\nCrew = "#00f"\n'
    folder = game(tmp_path, layout, design, files={"disc.svg": DISC.format("black"), "half.png": half})
    cards = printed(folder)
    assert cards[SLOOP].has(RED, 30, 15)
    assert cards[COOK].has(BLUE, 30, 15)
    assert cards[COOK].extent(GREEN) == approx([5, 50, 47, 60], abs=0.5)
    assert cards[COOK].has(WHITE, 15, 55), "white details are holes"
    game(tmp_path, layout, design.replace("#00f", "#0f0"))
    assert "1 card differs" in run("build", folder, "--out", tmp_path / "out", "--only", "cards", "--bleed", 2).output
    zipfile.ZipFile(export(tmp_path / "zip", "design", folder) / "game.zip").extractall(tmp_path / "copy")
    assert printed(tmp_path / "copy/game")[COOK].has(GREEN, 30, 15)


@pytest.mark.parametrize(
    ("keys", "found"),
    [
        ('picture = "photo"; colour = "red"', ["colour-unused"]),
        ('text = "2 :disc:"; fill = "#123"', ["unreadable-text"]),
        ('text = "2 :disc:"; fill = "wheat"', []),
    ],
)
def test_an_icon_that_keeps_its_colour_is_remarked_on(tmp_path, keys, found):
    files = {"photo.png": picture(RED, BLUE), "icons/disc.svg": DISC.format("black")}
    assert codes(game(tmp_path, box(keys), files=files)) == found


def test_a_tab_sets_the_value_flush_right_and_an_empty_one_takes_its_label(tmp_path):
    layout = box(r'text = "Max. speed\t{Speed}\nLife\t**{Life}**\nRange\t{Speed}, {Range}"; colour = "#f00"')
    cards = printed(game(tmp_path, layout, table=STATS))
    assert [card.text for card in cards.values()] == ["Max.speedfastLife20Rangefast,3", "Life7Range1"]
    assert cards[COOK].extent(RED)[::2] == approx([5, 55], abs=1)


def test_two_boxes_whose_lines_are_out_of_step_get_the_recipe(tmp_path):
    labels = box(r'text = "Speed\nLife\nRange"', "5, 5, 20, 20")
    values = box(r'text = "{Speed}\n{Life}\n{Range}"', "30, 5, 20, 20")
    (found,) = findings(game(tmp_path, labels + values, table=STATS))
    assert (found["code"], found["row"]) == ("lines-out-of-step", 3)
    assert r"Speed\t{Speed}" in found["hint"]
    shrunk = values.replace("20, 20", "20, 9")
    assert codes(game(tmp_path, labels + shrunk, table=STATS.replace(",,", ",slow,"))) == ["lines-out-of-step"]


def test_an_optional_picture_is_printed_as_soon_as_it_is_there(tmp_path):
    folder = game(tmp_path, box('picture = "art/{Name}"; optional = true'))
    (found,) = findings(folder)
    assert (found["level"], found["message"][:22]) == ("warning", "2 pictures are missing")
    (folder / "art").mkdir()
    picture(RED).save(folder / "art/cook.png")
    assert [card.has(RED, 30, 15) for card in printed(folder).values()] == [False, True]


@pytest.mark.parametrize("design", [PART, PART.replace('"card"', '"{Name}.png"')])
def test_the_picture_of_a_later_row_is_no_guess(tmp_path, design):
    files = {"Skeletons.png": picture(RED, size=(750, 1050))}
    (found,) = findings(game(tmp_path, box('picture = "{Name}"'), design, "Name\nSkeleton\nSkeletons\n", files))
    assert "Skeletons" not in found["hint"]


def test_the_figures_of_a_rebuild_add_up(tmp_path):
    table = "Name,Copies\n" + "".join(f"N{number},2\n" for number in range(14))
    for colour in ("red", "blue"):
        folder = game(tmp_path, box(f'fill = "{colour}"'), table=table)
        said = run("build", folder, "--out", tmp_path / "out", "--only", "cards").output
    assert "28 cards differ" in said
    assert "N11 (2×) and 4 more" in said


def test_a_second_column_of_text_is_not_dropped_in_silence(tmp_path):
    table = "Name,Text,Effect\nSloop,It sails far out to sea.,Draw 1\n"
    (found,) = findings(game(tmp_path, design=BUNDLED, table=table))
    assert "“Effect”" in found["message"]
    assert r'"{Text}\n{Effect}"' in found["hint"]


def test_the_german_column_art_is_the_type(tmp_path):
    folder = game(tmp_path, design=BUNDLED, table="Name,Art\nFuchs,Tier\nDachs,Tier\nRegen,Wetter\n")
    assert "tier" in printed(folder)[SLOOP].text.lower()
    assert run("new", tmp_path / "neu", "--kind", "custom", "--from", folder / "cards.csv").exit_code == 0
    assert 'type = "{Art}"' in (tmp_path / "neu/design.toml").read_text("utf-8")


def test_a_sign_that_the_title_cannot_have_is_reported_once(tmp_path):
    assert codes(game(tmp_path, design=f'title = "Go 囲碁囲"\n{BUNDLED}back = "back"')) == ["missing-glyph"]


def test_a_column_that_was_taken_for_the_copies_says_so(tmp_path):
    (found,) = findings(game(tmp_path, design=BUNDLED, table="Name,Anzahl\nHorde,viele\n"))
    assert "“Anzahl” was taken" in found["hint"]
    assert "copies = 1" in found["hint"]


def test_a_heading_without_braces_is_warned_of_unless_it_is_a_label(tmp_path):
    assert codes(game(tmp_path, box('text = "Cost"'))) == ["no-braces"]
    assert codes(game(tmp_path, box('text = "Cost"') + box('text = "{Cost}"', "5, 40, 20, 10"))) == []


def test_a_pill_that_closes_round_its_text_leaves_it_room(tmp_path):
    keys = 'text = "HIGH"; size = 9; colour = "#00f"; fill = "#0f0"; radius = 3; fit = "text"; valign = "middle"'
    card = printed(game(tmp_path, box(keys, "14, 21, 40, 6")))[SLOOP]
    gaps = [abs(pill - ink) for pill, ink in zip(card.extent(GREEN), card.extent(BLUE), strict=True)]
    assert min(gaps[0], gaps[2]) >= 1.75 and min(gaps[1], gaps[3]) >= 1


@pytest.mark.parametrize("key", ["colour", "color"])
def test_an_empty_colour_takes_away_that_of_the_base_in_either_spelling(tmp_path, key):
    files = {"layouts/base.toml": box('name = "title"; text = "HHH"; size = 30; colour = "#f00"')}
    card = printed(game(tmp_path, f'like = "base"\n[[box]]\nname = "title"\n{key} = ""', files=files))[SLOOP]
    assert card.extent(BLACK) and not card.extent(RED)


def test_a_first_row_that_may_be_a_card_is_not_taken_for_headings_in_silence(tmp_path):
    words = "Apple\nBanana\nCherry\n"
    (found,) = findings(game(tmp_path, design=BUNDLED, table=words))
    assert (found["code"], found["row"]) == ("guessed-header", 1) and "Apple" in found["message"]
    assert "“Apple”" in run("new", tmp_path / "new", "--from", tmp_path / "game/cards.csv").stderr
    assert codes(game(tmp_path, design=BUNDLED + 'name = "{Apple}"', table=words)) == []
    assert codes(game(tmp_path, box('text = "{Apple}"'), table=words)) == []
    assert codes(game(tmp_path, design=BUNDLED, table="Titre\nBanana\n")) == []
    assert codes(game(tmp_path, design=BUNDLED, table="Fruit,Pips\nBanana,0\nCherry,1\n")) == []
