"""A doubt stands in the table, and is warned of, until it is settled."""

import shutil

import numpy as np
import pytest
from doubted import blank, doubts_in, on_a_desk, washed, with_doubts
from support import export, make_expansion, pdf_pixels, pdf_texts, read_rows, run, run_json, snapshot

from printkit.editing.editor import Change
from printkit.model.picture import DOUBTS
from printkit.pipeline.edit import edit_design, undo
from printkit.words import Words, languages

FORMAT_2 = "format = 2\n"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def scans(tmp_path):
    (folder := tmp_path / "scans").mkdir()
    for name, data in {"a.jpg": on_a_desk(), "b.jpg": washed(), "c 🦢.jpg": blank()}.items():
        (folder / name).write_bytes(data)
    return folder


def cells(folder):
    return [row.cells.get("doubt") for row in read_rows(folder, [])]


def change(folder, row, field, value):
    with edit_design(folder, field, "en") as editor:
        seen = editor.cell(editor.rows[row], editor.column_named(field))
        editor.change([Change(field, seen, value, editor.rows[row].id)])


@pytest.mark.parametrize("table", ["csv", "xlsx"])
def test_new_writes_the_doubts_and_shows_each_photo_beside_its_card(scans, tmp_path, table):
    result = run("new", folder := tmp_path / "set", "--from", scans, "--table", table, "--lang", "de")
    assert cells(folder)[:4] == [None, "ganz getönt", "leer", None]
    assert "output/set-pictures.pdf" in result.stdout
    [text] = pdf_texts(sheet := tmp_path / "output" / "set-pictures.pdf")
    assert f"pictures.{table}, Zeile 3: b.jpg" in text and "a.jpg" not in text
    assert Words("de")("pictures.doubt.blank") in text and "printkit studio" in text
    page = pdf_pixels(sheet)[0].astype(int)
    teal, red = (np.abs(page - colour).max(axis=2) < 30 for colour in ((0, 128, 128), (0xC4, 0x2D, 0x4C)))
    left, right = np.array_split(np.arange(page.shape[1]), 2)
    assert min(teal[:, left].sum(), teal[:, right].sum(), red[: len(red) // 2, left].sum()) > 500


def test_add_brings_the_column_only_with_a_doubt_and_keeps_the_sheet_true(scans, tmp_path):
    folder, sheet = make_expansion(tmp_path / "set", toml=FORMAT_2), tmp_path / "out" / "set-pictures.pdf"
    run("add", folder, scans / "a.jpg", "--out", "out")
    run("add", folder, scans / "c 🦢.jpg", "--as-is", "--out", "out")
    assert "doubt" not in (folder / "pictures.csv").read_text() and not sheet.parent.exists()
    run("add", folder, scans / "b.jpg", "--out", "out")
    assert cells(folder)[12] == "tinted all over" and "b.jpg" in pdf_texts(sheet)[0]
    before = sheet.read_bytes()
    assert run("build", folder, "--out", "out", "--only", "cards").exit_code == 0 and sheet.read_bytes() == before
    change(folder, 12, "doubt", "")
    run("add", folder, scans / "b.jpg", "--out", "out")
    assert not sheet.exists()


def test_a_file_of_the_users_stays_and_costs_no_design(scans, tmp_path):
    (tmp_path / "output").mkdir()
    (own := tmp_path / "output" / "set-pictures.pdf").write_bytes(b"%PDF mine")
    result = run("new", tmp_path / "set", "--from", scans)
    assert result.exit_code == 0 and "could not be brought up to date" in result.stderr
    assert cells(tmp_path / "set")[2] == "blank"
    shutil.rmtree(tmp_path / "set")
    assert "pictures.pdf" not in run("new", tmp_path / "set", "--from", scans, "--as-is").output
    assert own.read_bytes() == b"%PDF mine"


@pytest.mark.parametrize("language", languages())
def test_each_doubt_is_read_back_with_its_reason(tmp_path, language):
    typed = {f"row{n}": Words(language)(f"table.doubt-typed.{code}").upper() for n, code in enumerate(DOUBTS, 1)}
    folder = with_doubts(make_expansion(tmp_path / "set", 10, toml=FORMAT_2), **typed)
    assert [(found["row"], found["key"], found["message"]) for found in doubts_in(folder)] == [
        (n + 1, "doubt", f"p{n}.jpg: {Words('en')(f'pictures.doubt.{code}')}") for n, code in enumerate(DOUBTS, 1)
    ]
    listed = run_json("check", folder)["designs"][0]["pictures"]
    assert [picture["doubt"] for picture in listed if "doubt" in picture] == list(DOUBTS)


def test_a_persons_own_doubt_is_quoted_and_passed_on(tmp_path):
    folder = with_doubts(make_expansion(tmp_path / "set", toml=FORMAT_2), row1="ask {Oma}", row2="#N/A", row3="leer")
    said = [found["message"] for found in doubts_in(folder)]
    assert "“ask {Oma}”" in said[0] and "“#N/A”" in said[1]
    shutil.unpack_archive(export(tmp_path / "out", "design", folder) / "set.zip", tmp_path / "got")
    assert [found["message"] for found in doubts_in(tmp_path / "got" / "set")] == said


def test_settling_changes_no_card_and_prepares_no_picture_again(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTKIT_CACHE", str(tmp_path / "cache"))
    folder = with_doubts(make_expansion(tmp_path / "set", toml=FORMAT_2), row2="shadow")
    assert "p2.jpg: A shadow" in run("build", folder, "--only", "cards").stderr
    before = snapshot(tmp_path / "cache"), (tmp_path / "output" / "set" / "manifest.json").read_bytes()
    change(folder, 1, "doubt", "")
    assert run("build", folder, "--only", "cards").stderr == ""
    assert (snapshot(tmp_path / "cache"), (tmp_path / "output" / "set" / "manifest.json").read_bytes()) == before


@pytest.mark.parametrize(
    ("field", "value", "left"),
    [
        ("corners", "5 5 95 5 95 95 5 95", None),
        ("corners", "100 0 100 100 0 100 0 0", "shadow"),
        ("light", "white", None),
        ("title", "Swan", "shadow"),
    ],
)
def test_corners_and_light_settle_it_but_turning_does_not(tmp_path, field, value, left):
    folder = with_doubts(make_expansion(tmp_path / "set", toml=FORMAT_2), row1="shadow")
    change(folder, 0, field, value)
    assert cells(folder)[0] == left
    undo(folder)
    assert cells(folder)[0] == "shadow"


def test_the_doubt_goes_with_its_picture(tmp_path):
    folder = with_doubts(make_expansion(tmp_path / "set", toml=FORMAT_2), row1="shadow")
    with edit_design(folder, "remove", "en") as editor:
        editor.remove_picture(editor.rows[0])
    assert cells(folder)[0] is None


def test_a_doubt_is_the_only_word_on_the_framing(tmp_path):
    folder = with_doubts(make_expansion(tmp_path / "set", toml=FORMAT_2), row1="no sheet found")
    for name in ("p1.jpg", "p2.jpg"):
        (folder / name).write_bytes(on_a_desk())
    found = [(finding["row"], finding["code"]) for finding in run_json("check", folder)["designs"][0]["findings"]]
    assert found == [(2, "doubtful-picture"), (3, "shows-table")]


def test_format_1_keeps_its_own_column_and_still_takes_a_whole_picture(scans, tmp_path):
    folder = with_doubts(make_expansion(tmp_path / "set", 9), row1="my note")
    result = run("add", folder, scans / "c 🦢.jpg")
    assert result.exit_code == 0 and Words("en")("pictures.doubt.blank") in result.stdout
    run("add", folder, scans / "a.jpg", "--upgrade")
    assert "doubt (old)" in (folder / "pictures.csv").read_text() and not any(cells(folder))
