"""Pictures come and go, with their credits and their files."""

import photos
import pytest
from PIL import Image
from support import ROOT, make_expansion, pdf_texts, run, snapshot

from printkit.editing.edit import Edit
from printkit.editing.incoming import Incoming
from printkit.pipeline.edit import edit_design, editable_copy, editor_for, redo, undo

from .edited import CORNERS, GPS, MAKE, OWNER, design, drop, ids_of, keys_of, photo, put, rows_of, sets_of, table_of

pytestmark = pytest.mark.usefixtures("few_games")


def test_a_card_that_moves_to_another_set_keeps_its_painter(tmp_path):
    table = (
        "picture,title,price,numeral,set\np1.jpg,A,1-0-0-0,1,Fall\np2.jpg,B,2-0-0-0,2,Fall\np3.jpg,C,1-0-0-0,3,Snow\n"
    )
    folder = design(tmp_path, table, 'format = 2\nartist = "Bernd"\n[sets.Snow]\nartist = "Clara"\n')
    with edit_design(folder, "move", "en") as editor:
        first, second, _ = editor.rows
        editor.move_to_set(first, "Snow")
        editor.move_to_set(second, "New")
    assert {row.title("en"): row.cells.get("artist") for row in rows_of(folder)} == {"A": "Bernd", "B": None, "C": None}


def test_undo_never_puts_an_old_picture_under_the_new_ones_painter(tmp_path):
    folder = design(tmp_path, "picture,title,price,numeral,artist\np1.jpg,A,1-0-0-0,1,Ann\n")
    drop(folder, photo(tmp_path, "New.jpg"), onto=0)
    (folder / "pictures.csv").write_text(table_of(folder).replace(",1,", ",1,Gustav"), encoding="utf-8")
    undo(folder, said := [])
    assert [message.key for message in said] == ["editing.stays"]
    [row] = rows_of(folder)
    assert (row.file, row.artist("en")) == ("New.jpg", "Gustav") and (folder / "New.jpg").is_file()


def test_a_back_from_a_photo_is_framed_as_a_card_would_be(tmp_path):
    folder = make_expansion(tmp_path / "set", 10, (42, 54), "format = 2\n")
    desk = Image.new("RGB", (1200, 900), "#40301f")
    desk.paste(photos.sheet().resize((480, 640)), (360, 130))
    desk.save(tmp_path / "desk.jpg")
    with edit_design(folder, "back", "en") as editor:
        editor.set_file(back := editor.key_named("back"), Incoming(tmp_path / "desk.jpg", "desk.jpg"), "")
    (left, top), _, (right, bottom), _ = sets_of(folder)[0].back.corners
    assert 30 <= left < right <= 70 and 14 <= top < bottom <= 86
    assert editor_for(Edit(folder), "en").key(back, "") == "desk.jpg"
    put(folder, "back", "", set="")
    assert keys_of(folder) == {"format": 2} and not (folder / "desk.jpg").exists()


def test_a_removed_picture_takes_its_credit_and_its_file_along_and_undo_brings_them_back(tmp_path):
    folder = make_expansion(tmp_path / "set", toml="format = 2\n")
    for field, value in {"artist": "Otto", "year": "1950", "text": "By the sea", "effect": "again"}.items():
        put(folder, field, value, 1)
    before, old, ids = snapshot(folder), rows_of(folder), ids_of(folder)
    with edit_design(folder, "remove", "en") as editor:
        editor.remove_picture(editor.rows[1])
    assert "p2.jpg" not in snapshot(folder)
    drop(folder, photo(tmp_path, "Fox.jpg"))
    row = rows_of(folder)[1]
    assert (row.file, row.artist, row.year, row.text, ids_of(folder)) == ("Fox.jpg", None, None, None, ids)
    assert (row.title, row.price, row.effect) == (old[1].title, old[1].price, old[1].effect)
    assert (undo(folder), undo(folder), snapshot(folder)) == ("drop", "remove", before)


def test_undo_brings_a_picture_back_also_after_a_save_from_outside(tmp_path):
    table = "picture,title,price,numeral,sold to\np1.jpg,A,1-0-0-0,1,Otto\np2.jpg,B,2-0-0-0,2,\n"
    folder = design(tmp_path, table)
    before = snapshot(folder)
    with edit_design(folder, "remove", "en") as editor:
        editor.rows.pop(0)
    (folder / "pictures.csv").write_text(table_of(folder).replace("B", "Bee"))
    removed = snapshot(folder)
    assert (undo(folder), snapshot(folder)) == ("remove", before | {"pictures.csv": table.replace("B", "Bee").encode()})
    assert (redo(folder), snapshot(folder)) == ("remove", removed)


def test_a_copy_of_a_bundled_set_with_ten_own_pictures_has_nothing_of_ours_in_its_words(tmp_path):
    editable_copy(ROOT / "designs" / "woodland", folder := tmp_path / "copy")
    put(folder, "artist", "Erika", set="")
    put(folder, "title", "My own fox", 6)
    for name in "abcdefghik":
        drop(folder, photo(tmp_path, f"Own {name}.jpg"))
        assert sets_of(folder)[0].credits.credit is None
    assert [row.title("de") for row in rows_of(folder)[:2]] == ["Own a", "Own b"]
    assert rows_of(folder)[6].title("en") == "My own fox" and not any(row.text for row in rows_of(folder))
    assert not [name for name in snapshot(folder) if name[0].isdigit()]
    assert run("build", folder, "--out", tmp_path / "out", "--format", "pdf").exit_code == 0
    printed = " ".join(text for pdf in (tmp_path / "out").rglob("*.pdf") for text in pdf_texts(pdf))
    assert "Erika" in printed and "by printkit" not in printed and "badger" not in printed


def test_a_waiting_row_keeps_what_was_typed_and_loses_what_was_made_up(tmp_path):
    table = (
        "picture,title_de,title_en,price,numeral,motif,text\nlater.jpg,Omas Turm,Gran's Tower,1-0-0-0,1,owl,On Sylt\n"
    )
    folder = design(tmp_path, table + "fox.jpg,,Fox,2-0-0-0,2,fox,\n")
    drop(folder, photo(tmp_path, "Squirrel.jpg"), photo(tmp_path, "Swan.jpg"))
    typed, made_up = rows_of(folder)
    assert (typed.file, typed.title.texts, typed.text("en")) == (
        "Squirrel.jpg",
        ("Gran's Tower", "Omas Turm"),
        "On Sylt",
    )
    assert made_up.title.texts == ("Swan",)


@pytest.mark.thorough
def test_a_name_typed_for_a_coming_picture_is_not_on_its_stand_in_and_is_there_when_it_comes(tmp_path):
    folder = make_expansion(tmp_path / "set", toml="format = 2\n")
    (folder / "p3.jpg").unlink()
    put(folder, "artist", "Dora Dorn", 2)
    put(folder, "text", "My moon", 2)

    def printed():
        assert run("build", folder, "--format", "pdf", "--out", tmp_path / "out").exit_code == 0
        return " ".join(text for pdf in (tmp_path / "out").rglob("*.pdf") for text in pdf_texts(pdf))

    assert run("paint", folder).exit_code == 0 and "Dora" not in printed()
    drop(folder, photo(tmp_path, "Moon.jpg"))
    assert rows_of(folder)[2].file == "Moon.jpg" and "Dora Dorn" in printed() and "My moon" in printed()


def test_numbers_in_file_names_never_repeat_a_numeral_or_pass_ten(tmp_path):
    run("new", folder := tmp_path / "set")
    for name in ("24 Kirschen.jpg", "3.jpg", "3 Äpfel.jpg"):
        drop(folder, photo(tmp_path, name))
    assert [row.numeral for row in rows_of(folder)] == list(range(1, 11))
    titles = {row.title("en"): row.numeral for row in rows_of(folder) if not row.motif}
    assert titles == {"24 Kirschen": 1, "3": 3, "Äpfel": 2}


def test_a_long_file_name_is_a_whole_title_or_is_cut_with_a_word(tmp_path):
    folder = make_expansion(tmp_path / "set", 8, toml="format = 2\n")
    name = "The old harbour wall at Kirkwall on a windy evening"
    added = drop(folder, photo(tmp_path, f"{name}.jpg"), photo(tmp_path, f"{name} {name}.jpg"))
    assert rows_of(folder)[8].title("en") == name and [finding.code for finding in added.findings] == ["long-name"]


def test_the_cover_stays_with_its_painting(tmp_path):
    table = "picture,title,price,numeral,corners\n"
    table += "".join(f"p1.jpg,{t},{n}-0-0-0,{n},{n}0 0 {n}9 0 {n}9 90 {n}0 90\n" for n, t in enumerate("ABC", 1))
    folder = design(tmp_path, table, 'format = 2\nback = "c"\n')
    Image.new("RGB", (900, 300)).save(folder / "p1.jpg")
    put(folder, "cover", f"card:{ids_of(folder)[1]}", set="")
    for field, value, row in [("title", "A", 1), ("title", "Z", 2), ("numeral", "1", 1), ("light", "white", 0)]:
        put(folder, field, value, row)
    put(folder, "corners", "21 0 29 0 29 90 20 90", 0)
    [pictures] = sets_of(folder)
    assert (pictures.cover.corners[0], pictures.cover.light, pictures.back.corners[0]) == ((21, 0), "white", (30, 0))
    with edit_design(folder, "remove", "en") as editor:
        editor.remove_picture(editor.rows[0])
    assert sets_of(folder)[0].cover is None and (folder / "p1.jpg").exists()


def test_a_picture_goes_where_it_is_dropped_and_a_missed_sheet_takes_a_stand_ins_place(tmp_path):
    editable_copy(ROOT / "designs" / "seaside", folder := tmp_path / "copy")
    ids = ids_of(folder)
    drop(folder, photo(tmp_path, "Table.jpg"), onto=4)
    with edit_design(folder, "sheet", "en") as editor:
        assert editor.add_sheet(editor.rows[4], CORNERS) == ids[0]
    rows = rows_of(folder)
    assert [(rows[at].file, rows[at].title.texts) for at in (4, 0)] == [
        ("Table.jpg", (t,)) for t in ("Table", "Table 2")
    ]
    assert ids_of(folder) == ids


def test_no_copy_of_a_photo_tells_its_place_owner_or_camera(tmp_path):
    (photos := tmp_path / "photos").mkdir()
    photo(photos, "first.jpg")
    original = snapshot(photos)
    run("new", folder := tmp_path / "set", "--from", photos)
    assert run("add", folder, photo(tmp_path, "second.jpg").path).exit_code == 0
    assert "in the design already" in run("add", folder, photos).stderr
    with edit_design(folder, "back", "en") as editor:
        editor.set_file(editor.key_named("back"), photo(tmp_path, "back.jpg"), "")
    own = photo(folder, "her own.jpg").path.read_bytes()
    editable_copy(folder, tmp_path / "copy")
    copies = [*(folder / name for name in ("first.jpg", "second.jpg", "back.jpg")), tmp_path / "copy" / "her own.jpg"]
    for path in copies:
        with Image.open(path) as image:
            assert not {GPS, OWNER, MAKE} & set(image.getexif()) and b"Erika" not in path.read_bytes()
    assert snapshot(photos) == original and (folder / "her own.jpg").read_bytes() == own


def test_waiting_rows_are_painted_in_one_step_and_a_stand_in_can_be_painted_anew(tmp_path):
    table = "picture,title,price,numeral,motif,corners\np1.jpg,Swan,1-0-0-0,1\nnew/cat.jpg,Cat,4-4-3-0,2,cat\n"
    folder = design(
        tmp_path, table + "lost.jpg,Photo,1-0-0-0,3,,0 0 90 0 90 90 0 90\n", "format = 2\n[rules]\nhand_limit = 12\n"
    )
    before = snapshot(folder)
    with edit_design(folder, "paint", "en") as editor:
        editor.paint()
    assert snapshot(folder).keys() - before.keys() == {"new/cat.jpg"}
    put(folder, "numeral", "5", 1)
    with edit_design(folder, "anew", "en") as editor:
        for row in editor.rows:
            editor.paint(row)
    assert "numeral 5" in sets_of(folder)[0].rows[1].picture.caption and snapshot(folder)["p1.jpg"] == before["p1.jpg"]
    assert [undo(folder) for _ in range(3)] == ["anew", "numeral", "paint"]
    assert (snapshot(folder), (folder / "new").exists()) == (before, False)
