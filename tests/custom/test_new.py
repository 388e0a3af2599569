"""`new` from a designer's table, and the bundled layouts."""

import csv
import tomllib
import zipfile

import pytest
import xlsxwriter
from PIL import Image
from support import pdf_page, pdf_texts, run, run_json, snapshot

SENTENCE = "Draw a card from the pile, and give it to the player on your left. "


def table(tmp_path, *rows):
    path = tmp_path / "from" / "table.csv"
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def picture(path, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (1000, 1000), colour).save(path)


def new(tmp_path, *options, language="en"):
    result = run("new", tmp_path / "game", *options, "--lang", language)
    assert result.exit_code == 0, result.output
    return result.output


def design(tmp_path):
    return tomllib.loads((tmp_path / "game/design.toml").read_text("utf-8"))


def built(tmp_path, part="cards"):
    """With no finding."""
    out = tmp_path / "out"
    result = run("build", tmp_path / "game", "--only", part, "--format", "pdf", "--out", out, "--layout", "fronts")
    assert (result.exit_code, result.stderr) == (0, "")
    return out / "game" / f"{part}.pdf"


def printed(tmp_path, part="cards"):
    return " ".join(" ".join(pdf_texts(built(tmp_path, part))).split())


@pytest.mark.parametrize(("language", "word"), [("en", "Fishing Boat"), ("de", "Fischerboot")])
def test_without_a_table_there_is_a_small_one(tmp_path, language, word):
    new(tmp_path, "--kind", "custom", language=language)
    assert printed(tmp_path).count(word) == 3
    assert design(tmp_path)["language"] == language


def test_what_matters_is_printed_and_the_rest_is_named(tmp_path):
    path = table(
        tmp_path,
        ["ID", "Who", "Kind", "Attack", "Flies", "What it does", "Qty", "Notes", "Set", "Label"],
        [901, "Wolf", "Beast", 17, "FALSE", "Bite the player on your left.", 2, "too strong", "Core", "Wolf/Beast"],
        [902, "Owl", "Beast", 23, "TRUE", "Look at the top card.", 1, "", "Core", "Owl/Beast"],
        [903, "Elf", "Folk", 31, "FALSE", "You may draw two cards.", 1, "", "Core", "Elf/Folk"],
    )
    said, words = new(tmp_path, "--from", path), printed(tmp_path)
    assert (tmp_path / "game/table.csv").read_bytes() == path.read_bytes()
    counts = {"Wolf": 2, "Beast": 3, "17": 2, "Attack": 4, "Flies": 1, "Look at the top card.": 1}
    counts |= dict.fromkeys(["901", "too strong", "Core", "Wolf/Beast", "FALSE"], 0)
    assert {word: words.count(word) for word in counts} == counts
    left_out = "".join(line for line in said.splitlines() if "Left out" in line)
    assert all(column in left_out for column in ("ID", "Notes", "Set", "Label"))
    assert list(design(tmp_path)["colours"]) == ["Beast", "Folk"]


def test_a_heading_is_believed_only_if_its_cells_agree(tmp_path):
    path = table(tmp_path, ["Name", "Anzahl", "Colour"], ["Horde", "3-5", "R"], ["Bande", 4, "Q"])
    assert "each row is one card" in new(tmp_path, "--from", path)
    words = printed(tmp_path)
    assert [words.count(word) for word in ("Bande", "Anzahl", "3-5", "Q")] == [2, 2, 1, 1]


def test_any_heading_survives(tmp_path):
    headings = ["Mana {G}", 'Say "hi"', "Hit\npoints", "a\\b.c"]
    rows = [["Elf", 'a "b"', 11, 12, 13, 14], ["Orc", "c = d", "-", 22, 23, 24]]
    new(tmp_path, "--from", table(tmp_path, ["Name", "Type", *headings], *rows))
    words = printed(tmp_path)
    assert all(word in words for word in ("Mana {G}", 'Say "hi"', "Hit points", "a\\b.c", "11", "24", 'a "b"'))


@pytest.mark.parametrize(("sentences", "is_poker"), [(8, True), (30, False)])
def test_the_picture_gives_way_and_then_the_card_grows(tmp_path, sentences, is_poker):
    picture(tmp_path / "from/a.png", "lime")
    rows = [["Short", "Pass.", "a.png"], ["Long", SENTENCE * sentences + "Finis", "a.png"]]
    new(tmp_path, "--from", table(tmp_path, ["Name", "Text", "Image"], *rows))
    assert "Finis" in printed(tmp_path)
    assert (design(tmp_path)["parts"]["cards"]["size"] == "poker") == is_poker


def test_pictures_come_from_below_the_table_and_the_others_are_named(tmp_path):
    picture(tmp_path / "from/deep/er/fire_ball.png", "lime")
    picture(tmp_path / "from/unused.png", "red")
    picture(tmp_path / "outside.png", "red")
    (tmp_path / "from/link.png").symlink_to(tmp_path / "outside.png")
    (tmp_path / "from/broken.png").write_bytes(b"no picture")
    lost = ["../outside.png", "link.png", "broken.png", "gone.png", "https://example.org/a.png", '=IMAGE("a")']
    said = new(tmp_path, "--from", table(tmp_path, ["Name", "Art"], *(["Spell", art] for art in ["Fire Ball", *lost])))
    assert all(art in said for art in lost)
    assert [name for name in snapshot(tmp_path / "game") if name.endswith("png")] == ["art/Fire Ball.png"]
    picture(tmp_path / "game/art/gone.png", "magenta")
    result = run("build", tmp_path / "game", "--only", "cards", "--out", tmp_path / "out", "--layout", "fronts")
    assert "5 pictures are missing" in result.stderr
    pixels = pdf_page(tmp_path / "out/game/cards.pdf", 0, 30).astype(int)
    assert all((abs(pixels - colour) < 20).all(axis=2).any() for colour in ([0, 255, 0], [255, 0, 255]))


def test_a_white_drawing_gets_a_ground(tmp_path):
    path = table(tmp_path, ["Name", "Art"], ["Ghost", "ghost.svg"])
    shape = '<rect x="4" y="4" width="2" height="2" fill="white"/>'
    path.with_name("ghost.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>')
    new(tmp_path, "--from", path)
    dark = (pdf_page(built(tmp_path), 0, 25.4)[..., 0] < 100).sum()
    assert dark > 63.5 * 88.9 / 2


def test_sheets_become_parts_and_a_failed_formula_stops_nothing(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        for name in ("Ships", "Rules", "Ideas"):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["Name", "Text", "Type"])
            sheet.write_row(1, 0, [f"One of the {name}", "Sail."])
            sheet.write_formula(1, 2, "=NA()", None, "#N/A")
    said = new(tmp_path, "--from", tmp_path / "book.xlsx", "--sheet", "ships", "--sheet", "Rules")
    assert list(design(tmp_path)["parts"]) == ["ships", "rules-cards"]
    assert "“Ideas”" in said
    assert "failed or the heading stands twice: “Type”" in said
    assert "One of the Rules" in printed(tmp_path, "rules-cards")


def test_a_cell_that_cannot_be_printed_is_named(tmp_path):
    said = new(tmp_path, "--from", table(tmp_path, ["Name", "Text"], ["A", "Go."], ["B", "絵"]))
    assert "row 3" in said
    assert "column “Text”" in said


def test_rows_that_were_filled_in_ahead_are_no_cards(tmp_path):
    cards = [[1, "Wolf", "{R}", "Beast"], [2, "", "{}", "Blank"], [3, "", "{}", "♠"]]
    rows = [*cards, *([number, "Ant" * (number < 11), "{}", ""] for number in range(4, 19))]
    said = new(tmp_path, "--from", table(tmp_path, ["NumberOfCard", "Name", "Cost", "Type"], *rows))
    assert "10 cards" in said
    assert "8 rows" in said
    assert "Number" not in printed(tmp_path)


def test_a_card_whose_only_cell_is_a_sign_is_not_taken_for_filler(tmp_path):
    path = table(tmp_path, ["ID", "Name"], [1, "Plus"], [2, "-"], [7, ""])
    assert "3 cards" in new(tmp_path, "--from", path)


def test_an_amount_and_its_kind_are_one_line_and_backs_are_not_on_the_front(tmp_path):
    rows = [["Mill", "Hut", 2, "wood", "red-deck", 7], ["Yurt", "Hut", "", "victory", "blue-deck", 7]]
    new(tmp_path, "--from", table(tmp_path, ["Name", "Type", "bonus_num", "bonus_type", "Verso", "RateOfFire"], *rows))
    words = printed(tmp_path)
    assert all(each in words for each in ("bonus: 2 wood", "bonus: victory", "Rate Of Fire"))
    assert "-deck" not in words


def test_typed_line_breaks_break_lines_also_when_the_design_is_passed_on(tmp_path):
    picture(tmp_path / "from/ninja.png", "lime")
    rows = [["Spy", "One%nTwo\\nThree<br>Four", "ninja.png"], ["Nil", "%n", "ninja.png"]]
    new(tmp_path, "--from", table(tmp_path, ["Name", "Text", "Image"], *rows))
    assert design(tmp_path)["parts"]["cards"]["line_break"] == ["%n", "<br>", "\\n"]
    first = pdf_texts(built(tmp_path))
    assert {"One", "Two", "Three", "Four"} <= set(first[0].splitlines())
    assert run("export", "design", tmp_path / "game", "--out", tmp_path / "zip").exit_code == 0
    with zipfile.ZipFile(next((tmp_path / "zip").rglob("*.zip"))) as archive:
        archive.extractall(tmp_path / "again")
    assert pdf_texts(built(tmp_path / "again")) == first


@pytest.mark.parametrize(
    ("key", "is_broken"), [("", False), ("line_break = '\\n'", True), ('line_break = "\\n"', True)]
)
def test_a_line_break_is_asked_for_and_spares_the_names_of_pictures(tmp_path, key, is_broken):
    picture(tmp_path / "game/art/ninja.png", "lime")
    (tmp_path / "game/t.csv").write_text("Name,Text,Picture\nSpy,Up\\nDown,art\\ninja.png\n")
    part = f'[parts.cards]\ntable = "t.csv"\n{key}'
    (tmp_path / "game/design.toml").write_text(f'format = 2\nkind = "custom"\ntitle = "Harbour"\n{part}')
    assert ("Up Down" in printed(tmp_path)) == is_broken


@pytest.mark.parametrize("options", [["--sheet", "None"], ["--kind", "expansion"], ["--as-is"]])
def test_a_refusal_leaves_no_folder(tmp_path, options):
    assert run("new", tmp_path / "game", "--from", table(tmp_path, ["Name"], ["A"]), *options).exit_code
    assert not (tmp_path / "game").exists()


def findings(tmp_path, parts, *rows):
    folder = table(tmp_path, *rows).parent
    picture(folder / "a.png", "lime")
    (folder / "design.toml").write_text(f'format = 2\nkind = "custom"\ntitle = "Harbour"\n{parts}')
    return [finding["code"] for finding in run_json("check", folder)["designs"][0]["findings"]]


def test_bundled_layouts_do_with_any_roles_on_any_piece(tmp_path):
    cards = [(front, size, "rectangle") for front in ("classic", "full-art", "text") for size in ("mini-euro", "89x63")]
    parts = "".join(
        f'[parts.p{at}]\ntable = "table.csv"\nfront = "{front}"\nback = "back"\nsize = "{size}"\nshape = "{shape}"\n'
        for at, (front, size, shape) in enumerate([*cards, ("token", "20", "round"), ("token", "25", "hexagon")])
    )
    rows = [["Pilot", "yellow", 10, SENTENCE, "Ahoy!", "a.png"], ["Gold", "", 2], ["Wood"], ["", "black"]]
    assert findings(tmp_path, parts, ["Name", "Type", "Cost", "Text", "Flavour", "Picture"], *rows) == []


@pytest.mark.parametrize(("key", "codes"), [("", ["unprinted-column"]), ('text = "{Does}"', [])])
def test_a_text_that_a_bundled_layout_misses_is_warned_of(tmp_path, key, codes):
    parts = f'[parts.cards]\ntable = "table.csv"\n{key}'
    assert findings(tmp_path, parts, ["Name", "Does", "Notes"], ["Pilot", SENTENCE, SENTENCE * 2]) == codes


def test_no_pale_hairline_shows_round_the_frame_on_a_dark_ground(tmp_path):
    said = new(tmp_path, "--from", table(tmp_path, ["Name", "Text"], ["Mint", SENTENCE]), language="de")
    assert "Karten: 1 Karte" in said
    layout = tmp_path / "game/layouts/cards.toml"
    layout.write_text('ground = "{colour}"\n' + layout.read_text("utf-8"), "utf-8")
    red = pdf_page(built(tmp_path), 0, 200)[:, :, 0].astype(int)
    before, own, after = red[:, :-2], red[:, 1:-1], red[:, 2:]
    is_hair = (before == after) & (before == 0x2F) & (own > before + 8)
    assert (red == 0x2F).any() and is_hair.sum(axis=0).max() < 50
