"""`printkit new`."""

import csv
import json

import openpyxl
import pytest
from PIL import Image, ImageDraw
from support import part, read_rows, run, snapshot

from printkit.editing.naming import distinct, number_and_title
from printkit.editing.new_folder import write_new
from printkit.editing.new_table import csv_bytes
from printkit.findings import BuildError
from printkit.games.ziffer.paint.jobs import missing_pictures
from printkit.kinds import KINDS
from printkit.rules.simulation import lock_risk

NAMES = ["7-schwan.jpg", "roter_apfel.JPG", "=1+1.png", "a, b; c.jpg", "Mond.jpg", "mond.png"]
NAMES += [f"scan-{number}.jpg" for number in (1, 2, 10, 11)]


def make_scans(folder, names, edge="white", paper="white"):
    folder.mkdir()
    image = Image.new("RGB", (450, 640), edge)
    draw = ImageDraw.Draw(image)
    draw.rectangle((10, 10, 440, 630), paper)
    draw.ellipse((100, 150, 350, 400), "firebrick")
    image = image.resize((900, 1280))
    for name in names:
        image.save(folder / name)
    return folder


def rows_of(folder):
    findings = []
    rows = read_rows(folder, findings)
    assert findings == []
    return rows


@pytest.mark.parametrize(
    ("name", "numeral", "title"),
    [
        ("7-schwan.jpg", 7, "Schwan"),
        ("00 Die Null.tif", 0, "Die Null"),
        ("12.jpg", 12, "12"),
        ("schwan-am-see.jpg.jpg", None, "Schwan am See"),
        ("Max-Planck-Haus im Mai.png", None, "Max-Planck-Haus im Mai"),
        ("24-12-2025.jpg", None, "24 12 2025"),
        ("100-wasser.jpg", None, "100 Wasser"),
        ("3d.jpg", None, "3d"),
        ("a\u0308pfel.jpg", None, "Äpfel"),
        ("word-" * 40 + ".jpg", None, " ".join(["Word"] * 16) + "…"),
    ],
)
def test_a_file_name_gives_a_title_and_perhaps_a_numeral(name, numeral, title):
    assert number_and_title(name) == (numeral, title)


def test_a_name_used_twice_takes_no_other_one():
    assert distinct(["Mond", "mond", "Mond 2"]) == ["Mond", "mond 3", "Mond 2"]
    assert distinct(["a.jpg", "A.jpg"], files=True) == ["a.jpg", "A-2.jpg"]


def test_ten_scans_build_with_no_editing(tmp_path):
    scans = make_scans(tmp_path / "scans", NAMES, "black", "#f3e4c4")
    (scans / "notes.txt").write_text("no picture")
    (scans / "._7-schwan.jpg").write_text("a Mac's")
    before, folder = snapshot(scans), tmp_path / "my set"
    result = run("new", folder, "--from", scans)
    assert (result.exit_code, result.stderr) == (0, "")
    assert all(words in result.stdout for words in ("notes.txt", "same file as 7-schwan.jpg", f'build "{folder}"'))
    assert all(row.corners and row.light != "as-is" for row in rows_of(folder))
    assert snapshot(scans) == before and all((folder / name).read_bytes() == before[name] for name in NAMES)

    [report] = json.loads(run("check", folder, "--json").stdout)["designs"]
    cards = {card["picture"]: card for card in report["pictures"]}
    assert {finding["code"] for finding in report["findings"]} <= {"file-name-title"} and list(cards)[-4:] == NAMES[-4:]
    assert [cards[name]["title"] for name in NAMES[:6]] == [
        "Schwan",
        "Roter Apfel",
        "=1+1",
        "A, B; C",
        "Mond",
        "Mond 2",
    ]
    assert cards["7-schwan.jpg"]["numeral"] == 7
    assert sorted(card["numeral"] for card in cards.values()) == list(range(1, 11))
    prices = {row.price for row in rows_of(folder)}
    assert len(prices) == 10 and all(price.payable and not lock_risk(price) for price in prices)
    assert run("build", folder, "--out", tmp_path / "out", "--only", "cards", "--format", "pdf").exit_code == 0

    cells = [cell for row in csv.reader((folder / "pictures.csv").read_text("utf-8-sig").splitlines()) for cell in row]
    assert not any(cell.startswith("=") for cell in cells)


def test_a_workbook_holds_text_and_the_scans_may_be_in_place(tmp_path):
    folder = make_scans(tmp_path / "set", NAMES)
    result = run("new", folder, "--from", folder, "--table", "xlsx")
    assert result.exit_code == 0 and "trim" not in result.stdout and "whiten" not in result.stdout
    assert sorted(snapshot(folder)) == sorted([*NAMES, "design.toml", "pictures.xlsx"])
    sheet = openpyxl.load_workbook(folder / "pictures.xlsx").active
    assert {(cell.data_type, cell.number_format) for row in sheet["A2:C11"] for cell in row} == {("s", "@")}
    assert sheet.column_dimensions["C"].number_format == "@"
    assert "=1+1" in [row.title.default for row in rows_of(folder)]


def test_without_scans_ten_rows_wait_for_the_painter(tmp_path):
    result = run("new", tmp_path / "deep" / "set", "--lang", "de")
    assert result.exit_code == 0 and "printkit paint" in result.stdout
    findings = []
    assert (len(missing_pictures(tmp_path / "deep" / "set", KINDS, 0, None, findings)), findings) == (10, [])


def test_a_short_set_is_made_up_with_rows_to_paint(tmp_path):
    scans = make_scans(tmp_path / "scans", ["10-a.jpg", "b.jpg"])
    (scans / "cut.jpg").write_bytes((scans / "b.jpg").read_bytes()[:900])
    result = run("new", tmp_path / "set", "--from", scans)
    assert result.exit_code == 0 and "8 rows wait" in result.stderr and "cut.jpg is damaged" in result.stderr
    rows = rows_of(tmp_path / "set")
    assert [row.numeral for row in rows] == [10, *range(1, 10)]
    assert [row.motif is not None for row in rows] == [False] * 2 + [True] * 8


@pytest.mark.parametrize("name", ["design.toml", "Pictures.xlsx", "a.jpg"])
def test_no_file_is_ever_overwritten(tmp_path, name):
    scans = make_scans(tmp_path / "scans", ["a.jpg"])
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / name).write_bytes(b"mine")
    result = run("new", tmp_path / "set", "--from", scans)
    assert result.exit_code == 1 and name in result.stderr
    assert snapshot(tmp_path / "set") == {name: b"mine"}


def test_a_failure_leaves_nothing_behind(tmp_path):
    with pytest.raises(BuildError, match="not be written"):
        write_new(tmp_path / "a" / "b", {"first": b"x", "second": tmp_path / "gone"})
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "second").touch()
    with pytest.raises(BuildError):
        write_new(tmp_path, {"first": b"x", "second": b"y"})
    assert snapshot(tmp_path) == {"second": b""}


def test_a_folder_without_pictures_is_refused(tmp_path):
    result = run("new", tmp_path / "set", "--from", tmp_path)
    assert result.exit_code == 1 and "no picture" in result.stderr and not (tmp_path / "set").exists()


@pytest.mark.parametrize(("region", "line"), [("de_DE.UTF-8", "Süß;7"), ("en_GB.UTF-8", "Süß,7"), ("C.UTF-8", "Süß,7")])
def test_a_csv_file_suits_this_computers_excel(monkeypatch, region, line):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setenv("LC_ALL", region)
    assert csv_bytes([("Süß", 7)]) == f"{line}\r\n".encode("utf-8-sig")


def test_a_new_deck_passes_its_check(tmp_path):
    assert run("new", tmp_path / "deck", "--kind", "deck", "--from", tmp_path).exit_code == 2
    assert run("new", tmp_path / "deck", "--kind", "deck").exit_code == 0
    [report] = json.loads(run("check", tmp_path / "deck", "--json").stdout)["designs"]
    assert (report["kind"], report["findings"]) == ("deck", [])


def test_what_new_writes_follows_the_language_and_ids_do_not(tmp_path):
    ids = {}
    for language in ("de", "en"):
        assert run("new", tmp_path / language / "deck", "--kind", "deck", "--lang", language).exit_code == 0
        run(
            "build",
            tmp_path / language / "deck",
            "--out",
            tmp_path / language / "out",
            "--only",
            "cards",
            "--format",
            "pdf",
        )
        pages = part(tmp_path / language / "out" / "deck", "cards")["pages"]
        ids[language] = [piece["id"] for page in pages for piece in page["pieces"]]
    deck = (tmp_path / "de" / "deck" / "design.toml").read_text(encoding="utf-8")
    assert ids["de"] == ids["en"] != [] and 'name = "King"\nname_de = "König"' in deck
    assert "neue Erweiterung" in run("new", tmp_path / "set", "--lang", "de").stdout
    assert (tmp_path / "set" / "pictures.csv").read_text("utf-8-sig").startswith("Bild,Titel,Preis,Ziffer,Motiv")
    comments = deck + (tmp_path / "set" / "design.toml").read_text(encoding="utf-8")
    assert " the " not in comments and " der " in comments
