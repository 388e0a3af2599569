"""`design.toml`, the files that a design names, and how a design is found."""

import json
import shutil
import unicodedata
from importlib.resources import files

import pytest
from support import make_expansion, run

from printkit.files.folder import Files
from printkit.files.keys import Keys
from printkit.findings import Place, UsageError
from printkit.games.ziffer.form import GAME_FORM
from printkit.games.ziffer.reader import read_ziffer
from printkit.reading.design import read_design
from printkit.reading.locate import bundled, locate
from printkit.rules.ziffer import STANDARD_DECK, Card
from printkit.words import Words


@pytest.fixture
def folder(tmp_path):
    return make_expansion(tmp_path / "orchard", count=1, pixels=(8, 8))


def read(folder, toml=None):
    if toml is not None:
        (folder / "design.toml").write_bytes(toml if isinstance(toml, bytes) else toml.encode())
    findings = []
    return read_design(
        folder, findings, ("goldige-ziffer", "expansion"), lambda kind: (GAME_FORM, read_ziffer), "expansion"
    ), findings


def find(folder, name):
    findings = []
    path = Files(folder, findings).find(name, Place("pictures.csv", 2))
    return (path.relative_to(folder.resolve()).as_posix() if path else None), findings


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this system allows no links")


def test_a_table_and_its_pictures_are_an_expansion_named_after_the_folder(folder, monkeypatch):
    monkeypatch.chdir(folder)
    design, findings = read(locate("."))
    assert (design.name, design.kind, design.credits.title("de"), findings) == ("orchard", "expansion", "orchard", [])
    assert design.content.numbers is None


def test_one_key_makes_the_whole_game(folder):
    assert read(folder, 'kind = "goldige-ziffer"')[0].content.numbers == STANDARD_DECK
    numbers = read(folder, 'kind = "goldige-ziffer"\n[numbers]\n10 = 13\njoker = 6')[0].content.numbers
    assert (numbers[Card.TEN], numbers[Card.SIX], numbers[Card.JOKER]) == (13, 0, 6)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_common_keys(folder, encoding):
    toml = (
        'title = { de = "Süß", en = "Sweet" }\r\nartist = "Jo"\r\ncredit = 2025\r\ncredit_de = "Mai"\r\nlanguage = "DE"'
    )
    design, findings = read(folder, toml.encode(encoding))
    title, artist, credit = design.credits.title, design.credits.artist, design.credits.credit
    assert (title("de"), title("en"), artist("de"), credit("en"), credit("de")) == ("Süß", "Sweet", "Jo", "2025", "Mai")
    assert (design.language, findings) == ("de", [])


@pytest.mark.parametrize(
    ("toml", "code", "words"),
    [
        ('titel = "x"', "unknown-key", "Did you mean `title`?"),
        ('title = { de = "x", fr = "y" }', "unknown-key", "`title.fr`"),
        ('format = 3\nnovelty = "x"', "newer-format", "Upgrade"),
        ('kind = "expanson"', "bad-value", "Did you mean “expansion”?"),
        ('language = "fr"', "bad-value", "de, en"),
        ('trim = "false"', "bad-value", "true or false"),
        ("[numbers]\n10 = 14", "unknown-key", "goldige-ziffer"),
        ('kind = "goldige-ziffer"\n[numbers]\n10 = true', "bad-value", "`numbers.10`"),
        ('kind = "goldige-ziffer"\n[numbers]\ntrim = true', "unknown-key", "top of the file"),
        ("\ntitle = „Obst“", "bad-toml", "row 2"),
        ("title = “Obst”", "bad-toml", "straight quotes"),
        ("[sets.Frühling]", "bad-toml", 'straight quotes here: "Frühling"'),
        ("[sets.Am Meer]", "bad-toml", 'straight quotes here: "Am Meer"'),
        ('figure = { Rot = "a", Grün = "b" }', "bad-toml", 'straight quotes here: "Grün"'),
        ("title = Schöne Grüße", "bad-toml", "the text in straight quotes"),
        ('title = "The "best" one"', "bad-toml", "curly ones"),
        ("trim = True", "bad-toml", "small letters"),
        ("trim = true\ntrim = false", "bad-toml", "twice"),
        ('title = "a\\u0007"', "control-character", "U+0007"),
        ('font = "p1.jpg"', "bad-font", "p1.jpg"),
        ('font = "../any.ttf"', "outside-folder", "any.ttf"),
    ],
)
def test_a_fault_in_design_toml_is_one_message(folder, toml, code, words):
    _, [finding] = read(folder, toml)
    assert (finding.level, finding.code, finding.place.file) == ("error", code, "design.toml")
    assert words in str(finding)


def test_a_design_file_with_a_hidden_ending_is_not_passed_over(folder):
    (folder / "design.toml.txt").write_text("trim = true")
    assert [finding.code for finding in read(folder)[1]] == ["misnamed-file"]


def test_a_font_must_be_whole(folder):
    font = files("fontpkg_alegreya_sans") / "files" / "AlegreyaSans-Bold.ttf"
    shutil.copy(font, folder / "Mine.ttf")
    assert read(folder, 'font = "mine"')[0].credits.font.name == "Mine.ttf"
    (folder / "Mine.ttf").write_bytes(font.read_bytes()[:5000])
    assert [finding.code for finding in read(folder)[1]] == ["bad-font"]


def test_rules_in_each_language(folder):
    (folder / "rules.md").write_bytes(b"# Rules\r\n- a\r\n\t- b\r\n")
    (folder / "rules.de.md").write_bytes("# Regeln für alle".encode("utf-8-sig"))
    rules = read(folder)[0].credits.rules
    assert (rules("en"), rules("de"), rules.place.file) == ("# Rules\n- a\n    - b", "# Regeln für alle", "rules.md")


def test_keys_are_typed_and_unknown_ones_are_found_at_any_depth():
    findings = []
    keys = Keys({"ranks": [7, "Ace"], "size": float("nan"), "suits": [{"name": "a"}, {"nme": "b", "n": 1.5}]}, findings)
    assert keys.strings("ranks") == ("7", "Ace")
    assert keys.number("size") is None
    assert [(suit.text("name"), suit.integer("n")) for suit in keys.tables("suits")] == [("a", None), (None, None)]
    keys.report_unknown()
    assert [str(finding).split("`")[1] for finding in findings] == ["size", "suits[2].n", "suits[2].nme"]


@pytest.mark.parametrize(
    "typed", ["Scans/Äpfel.JPG", "scans/äpfel", "scans\\äpfel.jpg", '"./scans/../scans/äpfel.jpg"']
)
def test_a_file_is_found_if_just_one_fits(folder, typed):
    stored = unicodedata.normalize("NFD", "scans/äpfel.jpg")
    (folder / "scans").mkdir()
    (folder / stored).touch()
    (folder / "scans/äpfel.txt").touch()
    assert find(folder, typed) == (stored, [])


def test_a_name_that_fits_two_files_names_both(folder):
    (folder / "p1.png").touch()
    path, [finding] = find(folder, "p1")
    assert path is None and "p1.jpg or p1.png" in str(finding)
    assert find(folder, "p1.png") == ("p1.png", [])


def test_a_mistyped_name_gets_the_nearest(folder):
    (folder / "apple.jpg").touch()
    assert Words("en").say(find(folder, "aple.jpeg")[1][0].hint) == "Did you mean apple.jpg?"
    assert "Did you mean" not in str(find(folder, "swan.jpg")[1][0])


@pytest.mark.parametrize("typed", ["../private.jpg", "..\\private.jpg", "C:\\Users\\private.jpg", "{}/private.jpg"])
def test_a_path_may_not_leave_the_folder(folder, typed):
    (folder.parent / "private.jpg").touch()
    path, [finding] = find(folder, typed.format(folder.parent))
    assert (path, finding.code) == (None, "outside-folder")


@pytest.mark.parametrize("name", ["p1.jpg", "pictures.csv", "design.toml", "rules.md"])
def test_a_link_may_not_leave_the_folder(folder, name):
    (folder / name).touch()
    link(folder / name, (folder / name).rename(folder.parent / name))
    assert [finding.code for finding in read(folder)[1]] == ["outside-folder"]


def test_all_faults_come_at_once(tmp_path):
    changes = {"row1": {"picture": "pl.jpg"}, "row2": {"price": "1-2-2"}, "row3": {"numeral": "x", "title": ""}}
    result = run("check", make_expansion(tmp_path / "set", toml="trimm = true", **changes), "--json")
    [report] = json.loads(result.stdout)["designs"]
    errors = [(finding["code"], finding["row"]) for finding in report["findings"] if finding["level"] == "error"]
    assert errors == [
        ("unknown-key", None),
        ("missing-file", 2),
        ("bad-price", 3),
        ("bad-title", 4),
        ("bad-numeral", 4),
    ]
    assert (result.exit_code, report["composition"]) == (1, {"picture": 10})


def test_a_design_is_located_by_folder_table_or_bundled_name(folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    (folder.parent / "goldige-ziffer").mkdir()
    assert locate("orchard").resolve() == locate("orchard/pictures.csv").resolve() == folder.resolve()
    assert locate("goldige-ziffer") in bundled()
    for typed, meant in (("orchad", "orchard"), ("puf", "puff")):
        with pytest.raises(UsageError) as failure:
            locate(typed)
        assert f"Did you mean {meant}?" in str(failure.value.findings[0])


@pytest.mark.parametrize(("typed", "whiten"), [("Ja", True), ("yes", True), ("nein", False), ("no", False)])
def test_yes_and_no_in_either_language(folder, typed, whiten):
    design, findings = read(folder, f'whiten = "{typed}"')
    assert (design.content.cards[0].picture.light == "white", findings) == (whiten, [])


def test_a_title_from_the_folders_name_blames_no_design_toml(tmp_path):
    folder = make_expansion(tmp_path / "王", pixels=(8, 8))
    [report] = json.loads(run("check", folder, "--json").stdout)["designs"]
    assert {(f["code"], f["file"]) for f in report["findings"] if f["level"] == "error"} == {("missing-glyph", None)}
    assert "Rename the folder" in report["findings"][0]["hint"]


def test_a_pdf_beside_a_picture_makes_no_name_ambiguous(folder):
    (folder / "p1.pdf").touch()
    assert [find(folder, name)[0] for name in ("p1", "p1.pdf")] == ["p1.jpg", "p1.pdf"]
