"""Edits of cells, keys and sets, seen through the reader."""

import openpyxl
import pytest
from PIL import Image
from support import ROOT, make_expansion, run, run_json, snapshot

from printkit.editing.editor import Change, Conflict
from printkit.findings import BuildError
from printkit.pipeline.edit import edit_design, editable_copy, undo
from printkit.pipeline.load import load
from printkit.rules.ziffer import Price

from .edited import design, drop, ids_of, keys_of, photo, put, rows_of, sets_of, table_of

pytestmark = pytest.mark.usefixtures("few_games")


def test_a_row_keeps_its_id_through_edits_and_an_outside_sort(tmp_path):
    head, rows = "Bild;Titel;Preis;Ziffer\n", ["p1.jpg;A;1-0-0-0;1\n", "p2.jpg;B;2-0-0-0;2\n", "p3.jpg;C;3-0-0-0;3\n"]
    folder = design(tmp_path, head + "".join(rows))
    a, b, c = ids_of(folder)
    (folder / "pictures.csv").write_text(head + rows[2] + rows[1].replace("B", "Bee"), encoding="utf-8")
    with edit_design(folder, "typing", "en") as editor:
        fields = {"title": "=Ω", "year": "2024", "light": "white", "corners": "10 10 90.251 10 90 90 10 90"}
        editor.change([Change(name, "C" if name == "title" else "", text, c) for name, text in fields.items()])
    assert table_of(folder).splitlines()[:2] == [
        "Bild;Titel;Preis;Ziffer;Jahr;Licht;Ecken",
        "p3.jpg;'=Ω;3-0-0-0;3;2024;weiß;10 10 90.25 10 90 90 10 90",
    ]
    assert ids_of(folder) == [c, b] and rows_of(folder)[0].title("de") == "=Ω"
    with pytest.raises(BuildError, match="no longer"), edit_design(folder, "typing", "en") as editor:
        editor.change([Change("title", "A", "gone", a)])
    with pytest.raises(Conflict, match=r"“Bee”.*“Mine”"), edit_design(folder, "typing", "en") as editor:
        editor.change([Change("numeral", "2", "5", b), Change("title", "B", "Mine", b)])
    assert rows_of(folder)[1].numeral == 2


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
    put(folder, "price", "0-2-0-1", 0)
    assert table_of(folder).splitlines()[1] == f"p1.jpg,A,{after},7"
    assert rows_of(folder)[0].price == Price(0, 2, 0, 1)


def test_a_new_column_leaves_prices_between_commas_their_meaning(tmp_path):
    folder = design(tmp_path, "picture,title,price,numeral\np1.jpg,A,1,2,0,0,7\np2.jpg,B,1-1-1-1,8\n")
    put(folder, "text", "Hello", 1)
    assert [(row.price, row.numeral) for row in rows_of(folder)] == [(Price(1, 2, 0, 0), 7), (Price(1, 1, 1, 1), 8)]


def test_texts_are_set_where_their_language_reads_them(tmp_path):
    editable_copy(ROOT / "designs" / "seaside", folder := tmp_path / "copy")
    english = rows_of(folder)[0].title("en")
    put(folder, "title", "Möwe", 0, language="de")
    put(folder, "credit", "Von mir", set="", language="de")
    put(folder, "rules.md", "Neu", language="de")
    title, credit = rows_of(folder)[0].title, sets_of(folder)[0].credits.credit
    assert (title("de"), title("en"), credit("de"), credit("en")) == ("Möwe", english, "Von mir", "Painted by printkit")
    assert (folder / "rules.de.md").read_text() == "Neu\n"


def test_what_one_set_is_given_never_reaches_another(tmp_path):
    folder = make_expansion(tmp_path / "set", toml='format = 2\ntitle = "Garden"\nartist = "Old"\n')
    put(folder, "artist", "Erika", set="")
    put(folder, "blurb", "Mine", set="")
    put(folder, "cover", f"card:{ids_of(folder)[3]}", set="")
    with edit_design(folder, "back", "en") as editor:
        editor.set_file(editor.key_named("back"), photo(tmp_path, "back.jpg"), "")
    drop(folder, photo(tmp_path, "Eleventh.jpg"))
    first, second = sets_of(folder)
    assert (first.credits.artist("en"), first.blurb("en"), first.cover.name) == ("Erika", "Mine", "p4.jpg")
    assert first.back and [second.credits.artist, second.blurb, second.cover, second.back] == [None] * 4

    def titles():
        loaded = load([folder]).design
        return [each.title("en") for each in (loaded.credits, *loaded.content.all_sets)]

    put(folder, "title", "All year")
    assert titles() == ["All year", "Garden", "Garden 2"]
    put(folder, "title", "Spring", set="")
    put(folder, "title", "Spring", set="Garden 2")
    assert titles() == ["All year", "Spring", "Spring"]


def test_a_set_can_do_without_a_default_and_can_be_removed(tmp_path):
    table = "picture,title,price,numeral,set\np1.jpg,A,1-0-0-0,1,Fall\np2.jpg,B,2-0-0-0,2,Snow\n"
    folder = design(tmp_path, table, 'format = 2\nback = "p3.jpg"\n[sets.fall]\nemblem = "p4.jpg"\n')
    put(folder, "back", "", set="Snow")
    assert [pictures.back and pictures.back.name for pictures in sets_of(folder)] == ["p3.jpg", None]
    before = snapshot(folder)
    with edit_design(folder, "remove", "en") as editor:
        editor.remove_set("Fall")
    assert sorted(snapshot(folder)) == ["design.toml", "p2.jpg", "p3.jpg", "pictures.csv"]
    assert keys_of(folder)["sets"] == {"Snow": {"back": False}}
    assert (undo(folder), snapshot(folder)) == ("remove", before)


def test_a_card_that_moves_to_another_set_takes_the_place_of_a_waiting_row(tmp_path):
    table = "picture,title,price,numeral,set,motif\np1.jpg,A,1-0-0-0,1,Fall,\np2.jpg,B,2-0-0-0,2,fall,\n"
    folder = design(tmp_path, table + "p3.jpg,C,1-0-0-0,1,Snow,\ncat.jpg,D,2-0-0-0,2,Snow,cat\n")
    with edit_design(folder, "move", "en") as editor:
        editor.move_to_set(editor.rows[0], "snow")
    sets = [(row.title("en"), row.set, row.numeral) for row in rows_of(folder)]
    assert sets == [("D", "Fall", 1), ("B", "fall", 2), ("C", "Snow", 1), ("A", "Snow", 2)]
    with edit_design(folder, "move", "en") as editor:
        editor.move_to_set(editor.rows[1], "snow")
    assert "repeated-numeral" in [finding.code for finding in load([folder]).findings]


def test_the_upgrade_names_the_columns_and_keeps_framing_and_light(tmp_path):
    folder = design(tmp_path, "Bild;Titel;Preis;Ziffer;Jahr;Licht\np1.jpg;A;1-0-0-0;1;1999;weiß\n", "whiten = true\n")
    with pytest.raises(BuildError, match="the column Jahr gains"):
        put(folder, "year", "2000", 0)
    with pytest.raises(BuildError, match="needs format 2"):
        put(folder, "colour", "red", set="")
    with edit_design(folder, "upgrade", "en") as editor:
        [warning] = editor.upgrade()
        editor.change([Change("year", "1999", "2000", editor.rows[0].id)])
    [row] = rows_of(folder)
    assert (row.year("de"), row.light) == ("2000", None)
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
