"""Edits of CSV, xlsx and TOML files change what was asked, and nothing else."""

import io
import tomllib
import zipfile

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table
from support import read_rows, snapshot

from printkit.editing.delimited_table import rewritten_text
from printkit.editing.table import Rewrite
from printkit.editing.text_file import TextFile
from printkit.editing.toml_file import TomlFile, flat
from printkit.files.text import decode
from printkit.findings import NOWHERE, BuildError
from printkit.pipeline.edit import edit_design, editable_copy
from printkit.tables.cells import Cell
from printkit.tables.delimited import rows_of

HEAD = ["Bild", "Titel", "Preis", "Ziffer", "Notiz"]
TEXT = 'sep=;{0}Bild;Titel;Preis;Ziffer;Notiz{0}a.jpg; "Süße ""Äpfel"";\nim Korb" ;1-0-0-0;1;x{0};;{0}'
TEXT += 'b.jpg;"Sun" and moon;2-0-0-0;2;für Oma{0}'


def edited(folder, name, data, change, toml=""):
    (folder / "design.toml").write_text(f"format = 2\n{toml}")
    (folder / name).write_bytes(data)
    with edit_design(folder, "test", "de") as editor:
        change(editor.table, *editor.rows)
    return (folder / name).read_bytes()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman", "cp850"])
def test_all_but_the_cell_stays_the_same_to_the_byte(tmp_path, encoding, end):
    def change(table, first, second):
        table.write(second, {"picture": "größer.jpg"})
        table.insert({"picture": "c.jpg", "title": "a;b"})

    text, stated = TEXT.format(end), "" if "utf" in encoding else f'encoding = "{encoding}"'
    expected = text.replace("b.jpg", "größer.jpg") + f'c.jpg;"a;b";;;{end}'
    assert edited(tmp_path, "pictures.csv", text.encode(encoding), change, stated) == expected.encode(encoding)


def test_a_guessed_encoding_is_kept_or_asked_for_and_a_stated_one_gives_way_to_unicode(tmp_path):
    def retitle(title):
        return lambda table, row: table.write(row, {"text": title})

    german, russian = (f"Bild;Titel;Preis;Ziffer;Text\na;{t};1-0-0-0;1;" for t in ("Süße Äpfel", "Белка в лесу"))
    assert edited(tmp_path, "pictures.csv", german.encode("cp1252"), retitle("Öl")) == f"{german}Öl".encode("cp1252")
    with pytest.raises(BuildError, match="can only guess"):
        edited(tmp_path, "pictures.csv", russian.encode("cp1251"), retitle("Ёж"))
    assert (tmp_path / "pictures.csv").read_bytes() == russian.encode("cp1251")
    for text, encoding in (("Ёж", "cp1251"), ("Łódź", "utf-8-sig")):
        data = edited(tmp_path, "pictures.csv", russian.encode("cp1251"), retitle(text), 'encoding = "cp1251"')
        assert data == f"{russian}{text}".encode(encoding)


@settings(max_examples=150)
@given(st.text('ab ;"\r\n', max_size=25), st.text('a=+;,"\n', min_size=1, max_size=5).filter(lambda s: s == s.strip()))
def test_the_editor_counts_rows_and_cells_as_the_reader_does(text, value):
    def written(cells):
        return rewritten_text(TextFile(data, NOWHERE), ";", Rewrite(1, range(2), 1, [], 0, cells), lambda line: None)

    data = f"h;i\n{text}".encode()
    assert written({}) == data
    before = dict(rows_of(decode(data, NOWHERE, []), ";"))
    # A stray quote would pair up with those of the new cell, which the reading back refuses.
    for row in () if any('"' in cell for cells in before.values() for cell in cells) else before:
        after = dict(rows_of(decode(written({(row, 0): value}), NOWHERE, []), ";"))
        assert Cell(after[row][0], "h").words() == value and not after[row][0].startswith(("=", "+"))
        assert after | {row: after[row][1:]} == before | {row: before[row][1:]}


def test_a_file_that_would_read_back_otherwise_is_not_written(tmp_path):
    data = b'Bild;Titel;Preis;Ziffer\na.jpg;"Open;1-0-0-0;1\nb.jpg;B;2-0-0-0;2\n'
    with pytest.raises(BuildError, match="would not read back"):
        edited(tmp_path, "pictures.csv", data, lambda table, a, b: table.write(b, {"title": ";"}))
    assert (tmp_path / "pictures.csv").read_bytes() == data


def test_cells_beside_a_text_table_stay_in_their_rows(tmp_path):
    def change(table, a, b):
        table.rows.remove(a)
        table.write(b, {"year": "1999"})

    data = b"Bild;Titel;Preis;Ziffer;Notiz;;Kasse\na;A;1-0-0-0;1;x;;5\nb;B;2-0-0-0;2;y;;6\n"
    expected = b"Bild;Titel;Preis;Ziffer;Notiz;Jahr;;Kasse\nb;B;2-0-0-0;2;y;1999;;5\n;;;;;;;6\n"
    assert edited(tmp_path, "pictures.csv", data, change) == expected


def workbook(change=lambda book: None):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Bilder"
    sheet.append([*HEAD, None, "Kasse"])
    for number, note in enumerate((1, 2.5, True), 1):
        sheet.append([f"p{number}.jpg", "ABC"[number - 1], f"{number}-0-0-0", number, note, None, 10 * number])
    sheet["B3"].font, sheet["E3"].hyperlink, sheet.row_dimensions[3].height = Font(bold=True), "#Kasse!A1", 40
    sheet.add_table(Table(displayName="Bilder", ref="A1:E4"))
    sheet.add_table(Table(displayName="Geld", ref="G1:G4"))
    sheet.add_data_validation(DataValidation("whole", "1", "10", sqref="D2:D4"))
    sheet.conditional_formatting.add("D3", CellIsRule("equal", ["2"], font=Font(italic=True)))
    book.create_sheet("Kasse")["A1"] = "bleibt"
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_workbooks_rows_move_with_their_looks_and_all_beside_them_stays(tmp_path):
    def change(table, a, b, c):
        table.rows.remove(a)
        for title in ("=1+1", "_x0041_"):
            table.insert({"picture": "new.jpg", "title": title, "year": "2024"})

    book = openpyxl.load_workbook(io.BytesIO(edited(tmp_path, "pictures.xlsx", workbook(), change)))
    sheet = book["Bilder"]
    assert [row.cells["title"] for row in read_rows(tmp_path, [])] == ["B", "C", "=1+1", "_x0041_"]
    assert list(sheet.iter_rows(min_col=5, values_only=True)) == [
        ("Notiz", "Jahr", None, "Kasse"),
        (2.5, None, None, 10),
        (True, None, None, 20),
        (None, 2024, None, 30),
        (None, 2024, None, None),
    ]
    assert book["Kasse"]["A1"].value == "bleibt" and sheet["B4"].data_type == "s"
    assert [cell.coordinate for row in sheet for cell in row if cell.hyperlink] == ["E2"]
    assert (sheet["B2"].font.b, sheet["B3"].font.b, sheet.row_dimensions[2].height) == (True, False, 40)
    assert dict(sheet.tables.items()) == {"Bilder": "A1:F5", "Geld": "H1:H4"}
    assert sheet.tables["Bilder"].column_names == [*HEAD, "Jahr"] and sheet.tables["Bilder"].autoFilter.ref == "A1:F5"
    rules = (*sheet.data_validations.dataValidation, *sheet.conditional_formatting)
    assert [str(rule.sqref) for rule in rules] == ["D2:D5", "D2"]


def test_a_space_between_two_styles_and_an_empty_drawing_come_through(tmp_path):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.write_row(0, 0, HEAD)
        sheet.write_row(1, 0, ["a.jpg", "", "1-0-0-0", 1])
        sheet.write_rich_string(1, 1, "Old ", bold, "Harbour", " ", book.add_format({"italic": True}), "Wall")
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/drawings/drawing1.xml", '<?xml version="1.0"?>\n<xdr:wsDr xmlns:xdr="urn:drawing"/>')
    data = edited(tmp_path, "pictures.xlsx", file.getvalue(), lambda table, row: table.write(row, {"numeral": "2"}))
    runs = openpyxl.load_workbook(io.BytesIO(data), rich_text=True).active["B2"].value
    assert read_rows(tmp_path, [])[0].cells["title"] == "Old Harbour Wall" and runs[1].font.b and runs[2].font.i


def test_a_workbook_that_openpyxl_would_garble_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr("printkit.editing.workbook_table._move_rows", lambda sheet, *_: sheet.cell(2, 7, "garbled"))
    with pytest.raises(BuildError, match="would not read back"):
        edited(tmp_path, "pictures.xlsx", workbook(), lambda table, a, *_: table.write(a, {"title": "New"}))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda book: book["Kasse"].cell(2, 1, "=1+1"), "formulas"),
        (lambda book: setattr(book["Kasse"]["A1"], "comment", Comment("a", "b")), "comments"),
        (lambda book: book["Bilder"].merge_cells("J2:J3"), "merged"),
    ],
)
def test_a_workbook_that_would_lose_something_is_read_only_and_its_copy_is_not(tmp_path, change, reason):
    def with_money(book):
        change(book)
        book["Bilder"]["G2"].number_format = '#,##0.00 "€"'

    def retitle(table, row, *_):
        table.write(row, {"title": "New"})

    (folder := tmp_path / "set").mkdir()
    with pytest.raises(BuildError) as refusal:
        edited(folder, "pictures.xlsx", workbook(with_money), retitle)
    assert refusal.value.findings[0].code == "read-only" and reason in str(refusal.value.findings[0])
    editable_copy(folder, copy := tmp_path / "copy")
    data = edited(copy, "pictures.xlsx", snapshot(copy)["pictures.xlsx"], retitle)
    assert [openpyxl.load_workbook(io.BytesIO(data)).active[at].value for at in ("B2", "G2")] == ["New", 10]


def test_toml_keeps_its_comments_its_mark_and_its_line_ends():
    text = '# mine\ntitle = "A"  # why\n\n[sets.Herbst]  # brown\ncolour = "ochre"\n'
    file = TomlFile(text.replace("\n", "\r\n").encode("utf-8-sig"))
    file.set(("title",), 'B "b"')
    file.set(("format",), 2)
    file.set(("rules", "numbers", "joker"), 8)
    file.set(("rules", "numbers", "joker"), None)
    expected = '# mine\ntitle = "B \\"b\\""  # why\nformat = 2\n[sets.Herbst]  # brown\ncolour = "ochre"\n'
    assert [line for line in file.to_bytes().split(b"\r\n") if line] == expected.encode("utf-8-sig").splitlines()


@pytest.mark.parametrize(
    "text",
    [
        '[sets.A]\ncolour = "red"\n[rules]\ndiscard = 2\n[sets.B]\ncolour = "blue"\n',
        'sets.A.colour = "red"\nrules.discard = 2\nsets.B.colour = "blue"\ntitle.de = "T"\nartist = "X"',
        'sets = { A = { colour = "red" }, B.colour = "blue" }\nrules = { discard = 2 }\n',
        '[sets]\nA.colour = "red"\nB = { colour = "blue" }\n[rules.optional]\nx = "again"\n',
        "",
    ],
)
@given(st.lists(st.tuples(st.sampled_from(["A", "B", "C", "", "Ä. b", None]), st.sampled_from(["teal", '"', None]))))
@settings(max_examples=25)
def test_a_key_is_stored_where_it_is_meant_however_the_file_is_laid_out(text, changes):
    file, meant = TomlFile(text.encode()), flat(tomllib.loads(text))
    for name, value in changes:
        for steps in [("rules", "effect"), ("credit",)] if name is None else [("sets", name, "colour")]:
            file.set(steps, value)
            meant[steps] = value
    assert flat(tomllib.loads(file.to_bytes().decode())) == {at: value for at, value in meant.items() if value}
