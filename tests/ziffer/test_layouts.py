"""Picture cards that follow a layout, read back from the PDF."""

import csv
import zipfile

import pytest
from PIL import Image
from printed import hue, in_reading_order, pieces
from support import export, make_expansion, run, run_json

VALUES = {"yellow": "10", "red": "6", "blue": "4", "green": "2"}
OWN = """
[[box]]
at = [0, 0, 55, 55]
picture = "{Bild}"

[[box]]
at = [4, 57, 47, 10]
text = "{Titel} / {title} / {Ort} / {set} / {artist} / {price}"
size = 7

[[box]]
at = [4, 78, 47, 7]
show = "price"
"""


def design(tmp_path, toml, own=None, pixels=(420, 540), count=10, columns=None, **changes):
    """`columns` are further ones, each with its cells from the first row on."""
    folder = make_expansion(tmp_path / "set", count, pixels, f"format = 2\n{toml}\n", **changes)
    with (folder / "pictures.csv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file))
    rows[0][:2] = ["Bild", "Titel"]
    for heading, cells in (columns or {}).items():
        for row, cell in zip(rows, [heading, *cells, *[""] * count], strict=False):
            row.append(cell)
    with (folder / "pictures.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    if own:
        (folder / "layouts").mkdir()
        (folder / "layouts/own.toml").write_text(own, encoding="utf-8")
    return folder


def built(folder, *options):
    out = folder.parent / "out"
    result = run("build", folder, "--only", "cards", "--format", "pdf", "--lang", "en", "--out", out, *options)
    assert result.exit_code == 0 and "warning" not in result.output, result.output
    return pieces(out / folder.name, "cards")


def findings(folder):
    report = run_json("check", folder, "--lang", "en")
    return [each for each in report["designs"][0]["findings"] if each["code"] != "price-locks-table"]


def little_cards(card):
    rounded = (path for path in card.all("path") if len(path.content) == 1 and len(path.content[0]) in (8, 9))
    strong = (path for path in rounded if path.fill and max(path.fill) - min(path.fill) > 0.2)
    return [path for path in strong if 2 < path.box.width < 9 and 2 < path.box.height < 9]


def price_of(card):
    values = [VALUES[hue(path.fill)] for path in little_cards(card)]
    return "-".join(str(values.count(value)) for value in VALUES.values())


def painting(card):
    return max(card.all("image"), key=lambda image: (card.box.holds(image.box.middle), image.box.width))


@pytest.mark.parametrize("layout", ["gallery", "museum"])
@pytest.mark.parametrize(("pixels", "size"), [((630, 810), "golden"), ((810, 560), "mini-euro")])
def test_a_bundled_layout_shows_all_that_is_played(tmp_path, layout, pixels, size):
    columns = {"effect": ["gift 3", "again"], "text": ["Painted in the rain.", "", "At night."], "artist": ["Ada"]}
    folder = design(tmp_path, f'layout = "{layout}"', pixels=pixels, columns=columns, row1={"price": "3-3-2-2"})
    out = tmp_path / "out"
    assert run("build", folder, "--only", "cards", "--lang", "en", "--size", size, "--out", out).exit_code == 0
    cards = pieces(out / "set", "cards")
    with (folder / "pictures.csv").open(encoding="utf-8") as file:
        for number, (card, row) in enumerate(zip(cards, csv.DictReader(file), strict=True), 1):
            assert price_of(card) == row["price"]
            assert all(words in card.words for words in (row["Titel"], row["text"], row["artist"], f"{number}/10"))
            assert ("take another turn" in card.words) == (row["effect"] == "again")
            assert ("draws 3 cards" in card.words) == (row["effect"] == "gift 3")
            assert {text.angle for text in card.all("text") if "Picture" in text.content} == {90 * (size != "golden")}
    if size == "golden":
        ten = in_reading_order(little_cards(cards[0]))
        assert [VALUES[hue(path.fill)] for path in ten] == ["10", "10", "10", "6", "6", "6", "4", "4", "2", "2"]
        assert min(path.box.height for path in ten) > 6
        assert (painting(cards[5]).box.height > 89) == (layout == "gallery")


def test_braces_name_columns_as_they_are_headed_and_the_painting_keeps_its_corners(tmp_path):
    columns = {"Ort": ["Kiel"], "corners": ["0 0 50 0 50 100 0 100"]}
    folder = design(tmp_path, 'layout = "own"\ntitle = "Coast"\nartist = "Ada"', OWN, (600, 600), columns=columns)
    halves = Image.new("RGB", (1200, 600), "#2040c0")
    halves.paste("#c02020", (600, 0, 1200, 600))
    halves.save(folder / "p1.jpg")
    first = built(folder)[0]
    assert f"Picture 1 / Picture 1 / Kiel / Coast / Ada / {price_of(first)}" in first.words
    red, _, blue = first.pixels(painting(first).box.grown(-3), 1).reshape(-1, 3).T
    assert (blue > red + 100).all()


def test_a_set_has_its_own_layout_or_the_default_card(tmp_path):
    toml = 'layout = "gallery"\n[colours]\nsea = "blue"\n[sets.B]\nlayout = false'
    folder = design(tmp_path, toml, pixels=(630, 810), count=20, columns={"set": "A" * 10 + "B" * 10})
    has_figures = [price_of(card) in card.words for card in built(folder)]  # as only the default card has
    assert has_figures == [False] * 10 + [True] * 10


def test_only_the_cards_of_a_changed_layout_count_as_changed(tmp_path):
    def digests():
        return [card.entry["digest"] for card in built(folder)]

    folder = design(tmp_path, 'layout = "own"', OWN, (600, 600), columns={"Ort": ["Kiel"]})
    before = digests()
    (folder / "layouts/own.toml").write_text(OWN.replace("{Ort}", "{Ort}{Ort}"), encoding="utf-8")
    assert [old != new for old, new in zip(before, digests(), strict=True)] == [True] + [False] * 9


def test_a_painting_that_would_lose_much_is_whole_and_stays_upright_in_a_layout_that_cannot_turn(tmp_path):
    card = built(design(tmp_path, 'layout = "own"', OWN, (900, 450), columns={"Ort": []}))[0]
    assert (painting(card).box.width, painting(card).box.height) == pytest.approx((55, 27.5), abs=0.3)


def test_an_effect_on_a_dark_painting_gets_a_plate(tmp_path):
    own = OWN + '[[box]]\nat = [5, 20, 45, 12]\nshow = "effect"\n'
    folder = design(tmp_path, 'layout = "own"', own, (600, 600), columns={"Ort": [], "effect": ["again"]})
    Image.new("RGB", (600, 600), "black").save(folder / "p1.jpg")
    card = built(folder)[0]
    words = next(text for text in card.all("text") if "After" in text.content)
    assert card.pixels(words.box, 8).mean() > 150


@pytest.mark.parametrize(
    ("own", "columns", "code", "rows"),
    [
        (OWN.replace('show = "price"', 'fill = "red"'), {}, "not-shown", [2]),
        (OWN + '[[box]]\nat = [0, 70, 20, 19]\nfill = "red"', {}, "not-shown", [2]),
        (OWN.replace("[4, 78, 47, 7]", "[30, 78, 47, 7]"), {}, "not-shown", [2]),
        (OWN + 'unless = "{year}"', {"year": ["", "2020"]}, "not-shown", [3]),
        (OWN, {"effect": ["", "", "again"]}, "not-shown", [4]),
        (OWN.replace("[4, 78, 47, 7]", "[4, 78, 19, 7]"), {}, "box-too-small", [6]),
        (OWN + '[[box]]\nat = [4, 70, 20, 4]\nshow = "effect"', {"effect": ["gift 3"]}, "box-too-small", [2]),
        ('[[box]]\nat = [4, 78, 19, 7]\nshow = "price"', {}, "box-too-small", [6]),
        (OWN + 'text = "Price"', {}, "bad-value", [14]),
    ],
    ids=[
        "no price",
        "covered",
        "off the card",
        "not on each",
        "no effect",
        "ten cards",
        "long effect",
        "all alike",
        "text too",
    ],
)
def test_a_card_that_could_not_be_played_is_refused_with_its_row(tmp_path, own, columns, code, rows):
    folder = design(
        tmp_path, 'layout = "own"', own, (600, 600), columns={"Ort": [], **columns}, row5={"price": "3-3-2-2"}
    )
    errors = [(each["code"], each.get("row")) for each in findings(folder) if each["level"] == "error"]
    assert errors == [(code, row) for row in rows]


def test_a_layout_that_insists_on_filling_is_warned_of(tmp_path):
    own = OWN.replace('"{Bild}"', '"{Bild}"\nfit = "fill"')
    folder = design(tmp_path, 'layout = "own"', own, (1200, 600), columns={"Ort": []})
    assert {each["code"] for each in findings(folder)} == {"cropped-picture"}


def test_a_layout_of_the_other_sort_is_refused_and_not_offered(tmp_path):
    [finding] = findings(folder := design(tmp_path, 'layout = "classic"'))
    assert "custom games" in finding["message"] and "gallery, museum." in finding["hint"]
    assert "token" not in finding["hint"]
    toml = 'format = 2\nkind = "custom"\n[parts.cards]\ntable = "pictures.csv"\nfront = "gallery"'
    (folder / "design.toml").write_text(toml, encoding="utf-8")
    [finding] = findings(folder)
    assert "Goldige Ziffer" in finding["message"] and "classic" in finding["hint"] and "museum" not in finding["hint"]


def test_format_1_has_no_layout(tmp_path):
    [finding] = findings(make_expansion(tmp_path / "old", toml='layout = "gallery"'))
    assert (finding["code"], finding["key"]) == ("unknown-key", "layout") and "format" in finding["hint"]


def test_a_design_that_is_passed_on_has_its_layout_and_only_the_columns_that_it_prints(tmp_path):
    columns = {"Ort": ["Kiel"], "Notiz": ["private"], "Text (DE)": ["Ahoi"]}
    own = OWN.replace("{price}", "{Text (DE)} :sun:").replace("size = 7", 'size = 7\ncolour = "sea"')
    folder = design(tmp_path, 'layout = "own"\n[colours]\nsea = "blue"', own, (600, 600), columns=columns)
    (folder / "icons").mkdir()
    Image.new("RGB", (200, 200), "yellow").save(folder / "icons/sun.png")
    with zipfile.ZipFile(export(tmp_path / "zip", "design", folder) / "set.zip") as archive:
        archive.extractall(tmp_path / "theirs")
    theirs = built(tmp_path / "theirs/set")
    assert [card.words for card in theirs] == [card.words for card in built(folder)] and "Ahoi" in theirs[0].words
    assert "private" not in (tmp_path / "theirs/set/pictures.csv").read_text(encoding="utf-8")


def test_a_set_that_is_passed_on_has_no_file_of_another(tmp_path):
    own, toml = (
        OWN + '[[box]]\nat = [4, 68, 8, 8]\npicture = "seal"',
        '[sets.a]\nlayout = "gallery"\n[sets.b]\nlayout = "heir"',
    )
    folder = design(tmp_path, toml, own, (600, 600), 20, {"set": "a" * 10 + "b" * 10, "Ort": []})
    (folder / "layouts/heir.toml").write_text('like = "own"')
    Image.new("RGB", (200, 200), "yellow").save(folder / "seal.png")
    for name, wanted in (("a", []), ("b", ["heir.toml", "own.toml", "seal.png"])):
        assert run("export", "design", folder, "--set", name, "--out", tmp_path / name).exit_code == 0
        with zipfile.ZipFile(next((tmp_path / name).rglob("*.zip"))) as archive:
            files = sorted(file.rpartition("/")[2] for file in archive.namelist())
        assert [file for file in files if file in ("heir.toml", "own.toml", "seal.png")] == wanted
