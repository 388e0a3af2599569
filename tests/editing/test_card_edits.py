"""The edits that the studio calls, seen through the reader."""

import tomllib

import openpyxl
import pytest
from PIL import Image
from printkit.games.ziffer.edits import card_ids, edit_design, editable_copy, upgrade_columns, why_read_only
from printkit.games.ziffer.table import read_table
from support import ROOT, make_expansion, run, run_json, snapshot

from printkit.editing import Incoming, undo
from printkit.files.folder import Files
from printkit.findings import BuildError
from printkit.rules.ziffer import Price

CORNERS = ((10, 10), (90.25, 10), (90, 90), (10, 90))


def rows_of(folder):
    findings = []
    rows = read_table(Files(folder, findings), findings, 2).rows
    assert [finding for finding in findings if finding.level == "error"] == []
    return rows


def design(tmp_path, table, toml="format = 2\n"):
    folder = make_expansion(tmp_path / "set", 4, (42, 54), toml)
    (folder / "pictures.csv").write_text(table, encoding="utf-8")
    return folder


def table_of(folder):
    return (folder / "pictures.csv").read_text(encoding="utf-8")


def test_a_card_is_found_after_the_table_was_sorted(tmp_path):
    head, rows = "Bild;Titel;Preis;Ziffer\n", ["p1.jpg;A;1-0-0-0;1\n", "p2.jpg;B;2-0-0-0;2\n", "p3.jpg;C;3-0-0-0;3\n"]
    folder = design(tmp_path, head + "".join(rows))
    ids = card_ids(folder)
    (folder / "pictures.csv").write_text(head + rows[2] + rows[1], encoding="utf-8")
    with edit_design(folder, "typing") as edit:
        edit.set_field(ids[4], "title", "=Ω")
        edit.set_field(ids[4], "year", "2024")
        edit.set_field(ids[4], "light", "white")
        moved = edit.set_corners(ids[4], CORNERS)
    assert table_of(folder) == (
        "Bild;Titel;Preis;Ziffer;Jahr;Licht;Ecken\np3.jpg;'=Ω;3-0-0-0;3;2024;weiß;10 10 90.25 10 90 90 10 90\n"
        + rows[1]
    )
    assert card_ids(folder) == {2: moved, 3: ids[3]} and rows_of(folder)[0].title("de") == "=Ω"
    with pytest.raises(BuildError, match="no longer"), edit_design(folder, "typing") as edit:
        edit.set_field(ids[2], "title", "gone")


@pytest.mark.parametrize(
    ("head", "before", "after"),
    [
        ("price", "1/0/0/0", "0-2-0-1"),
        ("price", "1,0,0,0", "0-2-0-1"),
        ("10,6,4,2", "1,,,", "0,2,,1"),
        ("Wert,10,6,4,2", "10,1,0,0,0", "14,0,2,0,1"),
        ("price,10,6,4,2", "1-0-0-0,,,,", "0-2-0-1,,,,"),
    ],
)
def test_a_price_is_set_as_the_table_spells_it(tmp_path, head, before, after):
    folder = design(tmp_path, f"picture,title,{head},numeral\np1.jpg,A,{before},7\n")
    with edit_design(folder, "price") as edit:
        edit.set_price(card_ids(folder)[2], Price(0, 2, 0, 1))
    assert table_of(folder).splitlines()[1] == f"p1.jpg,A,{after},7"
    assert rows_of(folder)[0].price == Price(0, 2, 0, 1)


def test_a_new_column_leaves_prices_between_commas_their_meaning(tmp_path):
    folder = design(tmp_path, "picture,title,price,numeral\np1.jpg,A,1,2,0,0,7\np2.jpg,B,1-1-1-1,8\n")
    with edit_design(folder, "text") as edit:
        edit.set_field(card_ids(folder)[3], "text", "Hello")
    assert [(row.price, row.numeral) for row in rows_of(folder)] == [(Price(1, 2, 0, 0), 7), (Price(1, 1, 1, 1), 8)]


def test_texts_are_set_where_their_language_reads_them(tmp_path):
    folder = tmp_path / "copy"
    assert why_read_only(ROOT / "designs" / "seaside").code == "read-only"
    editable_copy(ROOT / "designs" / "seaside", folder)
    english = rows_of(folder)[0].title("en")
    with edit_design(folder, "texts") as edit:
        edit.set_field(card_ids(folder)[2], "title", "Möwe", "de")
        edit.set_key("credit", "Von mir", language="de")
        edit.set_rules("Neu", "de")
    title, credit = rows_of(folder)[0].title, tomllib.loads((folder / "design.toml").read_text("utf-8"))["credit"]
    assert (title("de"), title("en"), credit) == ("Möwe", english, {"de": "Von mir", "en": "Painted by printkit"})
    assert (folder / "rules.de.md").read_text() == "Neu\n" and why_read_only(folder) is None


def test_sets_are_renamed_in_both_files_and_trade_a_card_for_a_waiting_row(tmp_path):
    table = "picture,title,price,numeral,set,motif\np1.jpg,A,1-0-0-0,1,Fall,\np2.jpg,B,2-0-0-0,2,fall,\n"
    table += "p3.jpg,C,1-0-0-0,1,Snow,\ncat.jpg,D,2-0-0-0,2,Snow,cat\n"
    folder = design(tmp_path, table, 'format = 2\n[sets.Fall]\ncolour = "ochre"\n')
    before, ids = snapshot(folder), card_ids(folder)
    with edit_design(folder, "sets") as edit:
        edit.rename_set("Fall", "Autumn")
        edit.move_to_set(ids[2], "snow")
        edit.set_key_picture("emblem", Incoming(folder / "p4.jpg", "p4.jpg"), "autumn")
    sets = [(row.title("en"), row.set) for row in rows_of(folder)]
    assert sets == [("D", "Autumn"), ("B", "Autumn"), ("C", "Snow"), ("A", "Snow")]
    keys = tomllib.loads((folder / "design.toml").read_text())
    assert keys["sets"] == {"Autumn": {"colour": "ochre", "emblem": "p4.jpg"}}
    with pytest.raises(BuildError, match="already"), edit_design(folder, "sets") as edit:
        edit.rename_set("Autumn", "SNOW")
    assert (undo(folder), snapshot(folder)) == ("sets", before)


def test_pictures_are_swapped_removed_and_found_by_hand_and_their_files_stay(tmp_path):
    folder = make_expansion(tmp_path / "set", toml="format = 2\n")
    Image.new("RGB", (420, 540), "red").save(tmp_path / "upload", "JPEG")
    before, ids, old = snapshot(folder), card_ids(folder), rows_of(folder)
    with edit_design(folder, "pictures") as edit:
        edit.swap_picture(ids[2], Incoming(tmp_path / "upload", "p1.jpg"), as_is=True)
        edit.remove_picture(ids[3])
        edit.remove_picture(ids[4])
        sheet = edit.add_sheet(ids[5], CORNERS, "en")
        edit.move_before(ids[11], sheet)
    rows = rows_of(folder)
    assert [row.file for row in rows[:3]] == ["p1-2.jpg", "p10.jpg", "p4.jpg"] and card_ids(folder)[4] == sheet
    assert (rows[2].price, rows[3].price, bool(rows[3].motif)) == (old[1].price, old[2].price, True)
    assert all(snapshot(folder)[name] == data for name, data in before.items() if name.endswith(".jpg"))


def test_the_upgrade_names_the_columns_and_keeps_framing_and_light(tmp_path):
    folder = design(tmp_path, "Bild;Titel;Preis;Ziffer;Jahr;Licht\np1.jpg;A;1-0-0-0;1;1999;weiß\n", "whiten = true\n")
    with pytest.raises(BuildError, match="the column Jahr gains"), edit_design(folder, "year") as edit:
        edit.set_field(card_ids(folder)[2], "year", 2000)
    assert upgrade_columns(folder) == ("Jahr",)
    with edit_design(folder, "upgrade") as edit:
        [warning] = edit.upgrade()
        edit.set_field(card_ids(folder)[2], "year", 2000)
    [row] = rows_of(folder)
    assert (row.year("de"), row.light, upgrade_columns(folder)) == ("2000", None, None)
    assert "Licht (bisher)" in str(warning) and (folder / "design.toml").read_text() == "whiten = true\nformat = 2\n"


def test_a_workbook_with_formulas_goes_on_in_a_copy(tmp_path):
    folder = make_expansion(tmp_path / "set", 9, toml="format = 2\n")
    book = openpyxl.Workbook()
    for line in table_of(folder).replace('"', "").splitlines():
        book.active.append(line.split(","))
    book.create_sheet("Sums")["A1"] = "=1+1"
    book.save(folder / "pictures.xlsx")
    (folder / "pictures.csv").unlink()
    Image.new("RGB", (420, 540), "red").save(tmp_path / "red.png")
    before, refused = snapshot(folder), run("add", folder, tmp_path / "red.png")
    assert refused.exit_code == 1 and "formulas" in refused.stderr and "--copy-to" in refused.stderr
    assert run("add", folder, folder / "design.toml", "--copy-to", tmp_path / "copy").exit_code == 1
    assert run("add", folder, tmp_path / "red.png", "--as-is", "--copy-to", tmp_path / "copy").exit_code == 0
    [report] = run_json("check", tmp_path / "copy")["designs"]
    assert len(report["pictures"]) == 10 and snapshot(folder) == before


def test_a_cover_follows_its_cards_title_and_waiting_rows_are_painted_in_one_step(tmp_path):
    table = "picture,title,price,numeral,motif,corners\np1.jpg,Swan,1-0-0-0,1\nnew/cat.jpg,Cat,4-4-3-0,2,cat\n"
    table += "lost.jpg,Photo,1-0-0-0,3,,0 0 90 0 90 90 0 90\n"
    folder = design(tmp_path, table, 'format = 2\ncover = "swan"\n[rules]\nhand_limit = 12\n')
    before = snapshot(folder)
    with edit_design(folder, "both") as edit:
        edit.set_field(card_ids(folder)[2], "title", "Goose")
        assert edit.paint_missing() == ["new/cat.jpg"]
    with Image.open(folder / "new" / "cat.jpg") as painting:
        assert painting.height == 1000 and 'cover = "Goose"' in (folder / "design.toml").read_text()
    assert (undo(folder), snapshot(folder), (folder / "new").exists()) == ("both", before, False)
