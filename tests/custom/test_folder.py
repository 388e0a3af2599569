"""The parts of a custom game, and a folder with mistakes or from a stranger."""

import random
import zipfile

import pytest
from small_games import BLUE, DISC, PART, RED, TABLE, box, codes, findings, game, picture, printed
from support import export, run

NAME = box('text = "{Name}"')
ROWS = "Name,Type\n" + "".join(f"Card {number},Ship\n" for number in range(200))


def passed_on(folder):
    return zipfile.ZipFile(export(folder.parent / "zip", "design", folder) / "game.zip")


def test_each_row_has_its_own_front_back_and_copies(tmp_path):
    table = "Name,Type,Qty,Back,Deck\nSloop,Ship,2,b.png,Sea\nMule,Ship,1,,Land\n,Crew,3x,card,Sea\nOld,Gone,0,,Sea\n"
    design = PART.replace('"card"', '"{Type}"') + 'back = "{Back}"\nwhere = { Deck = "sea" }\n[colours]\nShip = "#f00"'
    files = {"layouts/ship.toml": 'ground = "{Type}"\n' + NAME, "layouts/Crew.toml": box('text = "{Type}"')}
    files |= {"b.png": picture(BLUE, size=(750, 1050))}
    sides = printed(game(tmp_path, box('text = "Back"'), design, table, files))
    sloops = {f"cards-01-{copy}{side}": text for copy in (1, 2) for side, text in (("", "Sloop"), (" back", ""))}
    crew = {f"cards-02-{copy}{side}": text for copy in (1, 2, 3) for side, text in (("", "Crew"), (" back", "Back"))}
    assert {name: side.text for name, side in sides.items()} == sloops | crew
    assert sides["cards-01-2"].label == "Sloop"
    assert sides["cards-01-2"].has(RED, 30, 60)
    assert sides["cards-01-2 back"].has(BLUE, 30, 60)


@pytest.mark.parametrize(("language", "text"), [("de", "ZiehSchiff"), ("en", "DrawShip")])
def test_two_columns_are_one_in_two_languages(tmp_path, language, text):
    layout = box('text = { de = "Zieh {Größe}", en = "Draw {größe}" }; when = { "Größe" = "Ship" }')
    folder = game(tmp_path, layout, table="Größe_de;Größe_en;Anzahl\nSchiff;Ship;2\n")
    assert [side.text for side in printed(folder, "--lang", language).values()] == [text, text]


def test_a_deck_that_differs_from_what_is_expected_is_refused(tmp_path):
    assert codes(game(tmp_path, NAME, PART + "expect = { total = 2, Type = { Ship = 1, crew = 1 } }")) == []
    folder = game(tmp_path, NAME, PART + "expect = { total = 3, Type = { Ship = 2, Crew = 1 } }")
    assert [found["key"] for found in findings(folder)] == ["parts.cards.expect.total", "parts.cards.expect.Type.Ship"]
    assert run("build", folder, "--out", tmp_path / "out").exit_code == 1


def test_other_spellings_print_the_same(tmp_path):
    layout = box('text = "H"; size = "50pt"; radius = "1,5 mm"; color = "{ type }"; align = "Center"; fill = "Weiß"')
    cards = printed(game(tmp_path, layout, PART + '[colors]\nShip = "#F00"\nCrew = "0000ff"'))
    assert cards["cards-01-1"].points == {50}
    assert cards["cards-01-1"].extent(RED) == pytest.approx(cards["cards-02-1"].extent(BLUE), abs=0.5)


@pytest.mark.parametrize(
    ("layout", "code", "said", "line"),
    [
        (NAME + box('text = "{Nmae}"', "5, 40, 50, 20") * 2, "unknown-column", "“Name”", 6),
        ("# Ships\n\n" + box('txet = "{Name}"'), "unknown-key", "`text`", 5),
        ('[[box]]\natt = [5, 5, 9, 9]\nfill = "red"', "unknown-key", "`at`", 2),
        ('[[box]]\nfill = "red"', "missing-key", "at = [", 1),
        (box('text = "A"; size = "10px"'), "bad-value", "without quotes or a unit", 4),
        (box('text = "A"; fill = "blakc"; colour = "white"'), "unknown-colour", "“black”", 4),
        (box('text = "A"; picture = "coni"; colour = "white"'), "missing-file", "coin.svg", 4),
        (box('text = ":coni:"'), "unknown-icon", ":coin:", 3),
        (box('text = "A"; font = "haeding"'), "bad-value", "“heading”", 4),
        (box('text = "A"', "5, 95, 9, 9"), "bad-value", "lies off the piece", 2),
        (box('text = "A"', "5, nan, inf, 9"), "bad-value", "four lengths", 2),
        (box('text = "A"; when = "Type"'), "bad-value", '"{Cost}"', 4),
        (NAME.replace("[[box]]", "[[boxes]]"), "unknown-key", "`box`", 1),
        (NAME.replace("[[box]]", "[box]"), "bad-value", "[[box]]", 1),
        (NAME.replace("[[box]]", "[box]") * 2, "bad-toml", "double brackets", 4),
        (NAME + NAME.replace("[[box]]", "[box]") + NAME, "bad-toml", "double brackets", 4),
        ("\n" + NAME.replace("[[box]]", "[box]") + NAME, "bad-toml", "[[box]]", 2),
        (box('text = "{Name} {Cost"'), "bad-value", "“{Cost”", 3),
        (box('fill = "Type}"'), "bad-value", "partner", 3),
        (box('text = "{Name} :coni:"'), "unknown-icon", ":coin:", 3),
        (box('text = "A"; when = "{Cost} > 1"'), "bad-value", "Make a column", 4),
        (box('text = "A"; unless = { Cost = ">= 1" }'), "bad-value", "Make a column", 4),
        (box('text = "A"; Farbe = "rot"'), "unknown-key", "`colour`", 4),
        (box('text = "A"; größe = 14'), "bad-toml", "`size`", 4),
        (box('text = "A"; when = { Größe = 14 }'), "bad-toml", "quotes", 4),
        (box('text = "A"', "3, 37,5, 57,5, 8"), "bad-value", "with a point", 2),
        (box('picture = "art/x"'), "missing-file", "optional = true", 3),
        ("", "missing-key", "[[box]]", None),
        ('like = "clasic"', "unknown-layout", "“classic”", 1),
        ('like = "card"', "layout-circle", "card → card", 1),
        (box('fill = "red"') * 201, "too-many-boxes", "200", 602),
        (box(f'text = "{"{Name}" * 1000}"'), "too-large", "5000", 3),
        (box('picture = "icons/coin"; repeat = 51'), "bad-repeat", "50", 4),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_in_a_layout_has_one_message_with_its_line(tmp_path, layout, code, said, line):
    (found,) = findings(game(tmp_path, layout, files={"icons/coin.svg": DISC.format("red")}))
    assert (found["code"], found["file"], found["row"]) == (code, "layouts/card.toml", line)
    assert said in found["message"] + found["hint"]


@pytest.mark.parametrize(
    ("design", "code", "said"),
    [
        (PART.replace("table", "tabel"), "unknown-key", "`table`"),
        (PART.replace("cards.csv", "crads.csv"), "missing-file", "cards.csv"),
        (PART.replace('"card"', '"crad"'), "unknown-layout", "“card”"),
        (PART.replace('"card"', '"{Tpye}"'), "unknown-column", "“Type”"),
        (PART + 'where = { Type = ["Crew", "Shpi"] }', "no-rows", "“Ship”"),
        (PART + 'where = { Tpye = "Ship" }\nexpect = { total = 1 }', "unknown-column", "“Type”"),
        (PART + "expect = { Tpye = { Ship = 1 } }", "unknown-column", "“Type”"),
        (PART + 'size = "pokre"', "bad-value", "“poker”"),
        (PART + 'size = "2001x50"', "bad-value", "2000"),
        (PART + "copies = 1001", "bad-copies", "1000"),
        (PART + 'where = { Cost = ">1" }', "bad-value", "Make a column"),
        (PART + 'where = "{Cost} = 2"', "bad-value", "Make a column"),
        (PART + '[colours]\nRückseite = "red"', "bad-toml", "quotes"),
        (PART + "copies = 30\nsize = 2000", "too-many-pieces", "20"),
        (PART.replace("parts.cards", "parts.box"), "bad-part", "taken"),
    ],
)
def test_a_mistake_in_a_part_has_one_message(tmp_path, design, code, said):
    (found,) = findings(game(tmp_path, NAME, design))
    assert found["code"] == code
    assert said in found["message"] + found["hint"]


@pytest.mark.parametrize(
    "layout", [box('picture = "art/{Name}"'), box('fill = "{Name}"'), box('text = "{Name}"', "5, 5, 3, 3")]
)
def test_a_mistake_that_all_rows_show_has_one_message(tmp_path, layout):
    (found,) = findings(game(tmp_path, layout, table=ROWS))
    assert (found["level"], found["row"]) == ("error", 2)
    assert "199 more rows have the same fault: 3, 4," in found["message"]


def test_a_long_chain_and_too_much_to_draw_are_refused(tmp_path, monkeypatch):
    chain = {f"layouts/{number}.toml": f'like = "{number + 1}"' for number in range(20)}
    assert codes(game(tmp_path, 'like = "0"', files=chain)) == ["layout-circle"]
    monkeypatch.setattr("printkit.reading.kit.MOST_DRAWN", 1000)
    assert codes(game(tmp_path, NAME * 6, table=ROWS)) == ["too-many-boxes"]


@pytest.mark.parametrize(
    "changes",
    [
        {"layout": box('picture = "../other/p.png"')},
        {"layout": box('picture = "{Name}"'), "table": "Name\n../other/p.png\n"},
        {"layout": box('picture = "link/p.png"')},
        {"layout": 'like = "../../other/base"'},
        {"layout": 'like = "linked"'},
        {"layout": NAME, "design": PART + '[fonts]\nown = "../other/own.ttf"'},
        {"layout": box('text = "X"'), "design": PART + '[icons]\nX = "link/p.png"'},
        {"layout": NAME, "design": PART + 'back = "../other/p.png"'},
        {"layout": NAME, "design": PART.replace("cards.csv", "link/t.csv")},
    ],
)
def test_nothing_is_read_outside_the_folder(tmp_path, changes):
    files = {"../other/p.png": picture(RED), "../other/base.toml": NAME, "../other/t.csv": TABLE}
    folder = game(tmp_path, files=files, **changes)
    (folder / "link").symlink_to(tmp_path / "other")
    (folder / "layouts/linked.toml").symlink_to(tmp_path / "other/base.toml")
    assert codes(folder) in (["outside-folder"], ["unknown-layout"])


def test_icons_that_are_a_link_to_elsewhere_are_refused(tmp_path):
    folder = game(tmp_path, NAME, files={"../other/p.png": picture(RED)})
    (folder / "icons").symlink_to(tmp_path / "other")
    assert codes(folder) == ["outside-folder"]


def test_braces_are_no_code_and_a_cells_braces_are_text(tmp_path):
    assert codes(game(tmp_path, box('text = "{Name.__class__}"'))) == ["unknown-column"]
    folder = game(tmp_path, box('text = "{{{Name}}}"'), table="Name,Type\n{Type},Ship\n")
    assert printed(folder)["cards-01-1"].text == "{{Type}}"


_ODD = ["nan", "-inf", "0", "-1", "1e300", "true", '""', '"{}"', '"{"', "[]", "{}", "[[1]]", "1979-05-27", '"\\u0000"']
_ODD += ['{ "" = 1 }', '{ "{a}b}" = "" }', '"rgb(1e999, 0, 0)"', '"."', '"{Cost}"']
_LENGTHS, _COLOURS = ["0", "0.001", "3", "40", "1000"], ['"red"', '"#fff"', '"{colour}"']
_SOUND = {
    **dict.fromkeys(("radius", "border_width", "padding"), _LENGTHS),
    **dict.fromkeys(("fill", "border", "colour", "outline"), _COLOURS),
    **dict.fromkeys(("when", "unless"), ('"{Cost}"', "{ Type = [] }")),
    **dict.fromkeys(("bold", "italic", "icons"), ("true", "false")),
    "text": ['"{Name}"', '":coin:"', '"**{Text}**\\n{Cost}"', '" "', '{ de = "A" }'],
    "picture": ['"icons/coin"', '"p"'],
    "repeat": ["0", "50", '"{Cost}"'],
    "size": ["3", "10", "1000"],
    "turn": ["90", "-33", "360"],
    "opacity": ["0", "0.6", "1"],
    "shape": ['"round"', '"hexagon"'],
    "fit": ['"fill"', '"whole"'],
    "align": ['"justify"', '"right"'],
    "valign": ['"bottom"'],
    "name": ['"name"', '"art"'],
    "font": ['"heading"'],
}


def random_game(tmp_path, seed):
    dice = random.Random(seed)

    def value(sound):
        return dice.choice(_ODD if dice.random() < 0.03 else sound)

    def random_box():
        at = [value(["0", "4", '"50%"']) for _ in "xy"] + [value(["0.001", "9", '"100%"', '"130%"']) for _ in "wh"]
        return box("; ".join(f"{key} = {value(_SOUND[key])}" for key in dice.sample(list(_SOUND), 7)), ", ".join(at))

    top = {"like": ['""', '"classic"'], "ground": _COLOURS, "size": ['"poker"', "8", '"200x80"']}
    layout = "".join(f"{key} = {value(top[key])}\n" for key in dice.sample(list(top), 1))
    design = PART + dice.choice(["", 'shape = "round"', 'shape = "hexagon"', "size = 8"])
    files = {"icons/coin.svg": DISC.format("red"), "p.png": picture(RED, BLUE, size=(90, 1))}
    return game(tmp_path, layout + "".join(random_box() for _ in range(3)), design, files=files)


def test_no_random_layout_gives_a_traceback(tmp_path):
    outcomes = {run("check", random_game(tmp_path, seed), "--size", "tarot").exit_code for seed in range(20)}
    assert outcomes == {0, 1}


@pytest.mark.parametrize(
    ("table", "label", "text"),
    [
        ("Prompt\nWhy is it so cold?\n", "Why is it so cold?", "Whyisitsocold?"),
        ("Text,Qty\nWhy is it so cold?,1\n", "Why is it so cold?", "Whyisitsocold?"),
        ("Picture\np.png\n", "p.png", ""),
        ("{Name},{Text}\nSloop,Sail.\n", "Sloop", "SloopSail."),
    ],
)
def test_a_sentence_or_a_file_is_not_printed_as_a_title(tmp_path, table, label, text):
    folder = game(tmp_path, design='[parts.cards]\ntable = "cards.csv"', table=table, files={"p.png": picture(RED)})
    assert [(side.label, side.text) for side in printed(folder).values()] == [(label, text)]


def test_a_column_that_only_looks_like_a_role_is_neither_judged_nor_passed_on(tmp_path):
    folder = game(tmp_path, NAME, table="Name,Description,Price\nSloop,secret,a\x07b\n")
    assert codes(folder) == []
    assert passed_on(folder).read("game/cards.csv").decode("utf-8-sig").split() == ["Name", "Sloop"]


def test_a_card_with_the_name_of_a_bundled_layout_gets_its_picture(tmp_path):
    files = {f"{name}.png": picture(RED, size=(750, 1050)) for name in ("Token", "Museum")}
    folder = game(tmp_path, design=PART.replace('"card"', '"{Name}"'), table="Name\nToken\nMuseum\n", files=files)
    assert [side.has(RED, 30, 40) for side in printed(folder).values()] == [True, True]


def test_a_game_of_no_pieces_is_refused_and_a_part_of_none_is_left_out(tmp_path):
    assert codes(game(tmp_path, NAME, table="Name,Qty\nSloop,0\n")) == ["no-pieces"]
    assert codes(game(tmp_path, NAME, PART + '[parts.more]\nfront = "back"', "Name,Qty\nSloop,0\n")) == []


@pytest.mark.parametrize(("name", "found"), [("карты", []), ("卡牌", ["bad-part"])])
def test_a_part_has_a_name_that_start_here_can_print(tmp_path, name, found):
    assert codes(game(tmp_path, NAME, PART.replace("parts.cards", f'parts."{name}"'))) == found


@pytest.mark.parametrize(
    ("first", "widths"),
    [("size = 200", [200, 44]), ('shape = "round"', [25, 44]), ("size = 40", [44, 64]), ('size = "120x170"', [44, 64])],
)
def test_the_first_part_is_the_cards_unless_it_is_a_board_or_shaped(tmp_path, first, widths):
    folder = game(tmp_path, NAME, f'[parts.first]\n{first}\nfront = "token"\n' + PART)
    sides = [
        next(iter(printed(folder, "--size", "44x67", "--paper", "a3", part=p).values())) for p in ("first", "cards")
    ]
    assert [round(side.pixels.shape[1] / 4) - 4 for side in sides] == widths


@pytest.mark.parametrize(("name", "head"), [("p.pdf", b"%PDF"), ("p.tif", b"II*")])
def test_artwork_with_pages_is_passed_on_in_its_format(tmp_path, name, head):
    folder = game(tmp_path, box('picture = "p"'))
    picture(RED).save(folder / name, save_all=True, append_images=[picture(BLUE)])
    with passed_on(folder) as archive:
        assert archive.read(f"game/{name}").startswith(head)
        archive.extractall(tmp_path / "theirs")
    assert printed(tmp_path / "theirs/game")["cards-01-1"].has(RED, 30, 15)


def test_a_role_can_be_taken_from_a_column_of_its_very_name(tmp_path):
    sides = printed(game(tmp_path, design='[parts.cards]\ntable = "cards.csv"\ncost = ""\ntype = ""'))
    assert sides["cards-01-1"].text == "SloopSailtwice."


@pytest.mark.parametrize("keys", ["", 'front = "back"\nsheet = "Ships"'])
def test_a_forgotten_table_is_missed(tmp_path, keys):
    assert codes(game(tmp_path, design=f"[parts.cards]\n{keys}")) == ["missing-key"]


def test_a_count_of_x_is_not_called_empty(tmp_path):
    (found,) = findings(game(tmp_path, NAME, table="Name,Qty\nSloop,X\n"))
    assert "“X”" in found["message"]
