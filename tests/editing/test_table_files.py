"""Edits of CSV and xlsx tables change what was asked, and nothing else."""

import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from printkit.editing.delimited_table import DelimitedTable
from printkit.editing.toml_file import TomlFile
from printkit.editing.workbook_table import WorkbookTable
from printkit.files.text import decode
from printkit.findings import NOWHERE, BuildError
from printkit.tables.cells import Cell
from printkit.tables.delimited import rows_of
from printkit.tables.workbook import sheets_of

TEXT = (
    'sep=;{end}Bild;Titel;Notiz{end}a.jpg; "Süße ""Äpfel"";\nim Korb" ;x{end};;{end}b.jpg;"Sun" and moon;für Oma{end}'
)


def cells_in(data, delimiter=";"):
    return dict(rows_of(decode(data, NOWHERE, []), delimiter))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman", "cp850"])
def test_all_but_the_cell_stays_the_same_to_the_byte(encoding, end):
    text = TEXT.format(end=end)
    table = DelimitedTable(text.encode(encoding), ";", NOWHERE)
    table.set_cell(4, 0, "größer.jpg")
    table.insert_row(5)
    table.set_cell(5, 1, "a;b")
    assert table.to_bytes() == (text.replace("b.jpg", "größer.jpg") + f';"a;b";{end}').encode(encoding)


@pytest.mark.parametrize("title", ["Łódź Ж", "aŠb aŠb aŠb aŠb"])
def test_a_text_that_the_encoding_cannot_hold_is_not_lost(title):
    table = DelimitedTable("Bild;Titel\r\na;Süße\r\nb;c".encode("cp1252"), ";", NOWHERE)
    table.set_cell(3, 1, title)
    assert cells_in(table.to_bytes()) == {1: ["Bild", "Titel"], 2: ["a", "Süße"], 3: ["b", title]}


@settings(max_examples=150)
@given(st.text('ab ;"\r\n', max_size=25), st.text('a=+;,"\n', min_size=1, max_size=5).filter(lambda s: s == s.strip()))
def test_the_editor_counts_rows_and_cells_as_the_reader_does(text, value):
    data = f"h;i\n{text}".encode()
    assert DelimitedTable(data, ";", NOWHERE).to_bytes() == data
    before = cells_in(data)
    for row in before:
        if sum(len(str(cell)) and '"' in str(cell) for cells in before.values() for cell in cells):
            continue  # a stray quote would pair up with those of the new cell
        table = DelimitedTable(data, ";", NOWHERE)
        table.set_cell(row, 0, value)
        after = cells_in(table.to_bytes())
        assert Cell(after[row][0], "h").words() == value and not after[row][0].startswith(("=", "+"))
        assert after | {row: after[row][1:]} == before | {row: before[row][1:]}


def workbook(change=lambda book: None):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Bilder"
    for row in [("Bild", "Titel", "Notiz"), ("a", "A", 1), ("b", "B", 2.5), ("c", "C", True)]:
        sheet.append(row)
    sheet["B3"].font, sheet["C3"].hyperlink, sheet.row_dimensions[3].height = Font(bold=True), "#Kasse!A1", 40
    sheet.add_table(Table(displayName="Bilder", ref="A1:C4"))
    book.create_sheet("Kasse")["A1"] = "bleibt"
    change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_a_workbooks_rows_move_with_their_looks_and_other_sheets_stay():
    table = WorkbookTable(workbook(), "Bilder", 1, NOWHERE)
    table.remove_row(2)
    table.move_row(2, 3)
    table.move_row(3, 2)
    for row, text in ((4, "=1+1"), (5, "_x0041_")):
        table.insert_row(row)
        table.set_cell(row, 1, text)
    table.add_heading(1, table.free_column(1), "Jahr")
    pictures, other = sheets_of(table.to_bytes(), NOWHERE)
    assert [cells[1:] for _, cells in pictures.rows] == [
        ["Titel", "Notiz", "Jahr"],
        ["B", 2.5, ""],
        ["C", True, ""],
        ["=1+1", "", ""],
        ["_x0041_", "", ""],
    ]
    assert list(other.rows) == [(1, ["bleibt"])]
    sheet = openpyxl.load_workbook(io.BytesIO(table.to_bytes()))["Bilder"]
    assert [cell.coordinate for row in sheet for cell in row if cell.hyperlink] == ["C2"]
    assert (sheet["B2"].font.b, sheet["B3"].font.b, sheet.row_dimensions[2].height) == (True, False, 40)
    assert (sheet["B4"].data_type, sheet.tables["Bilder"].ref) == ("s", "A1:C5")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda book: book["Kasse"].cell(2, 1, "=1+1"), "formulas"),
        (lambda book: setattr(book["Kasse"]["A1"], "comment", Comment("a", "b")), "comments"),
        (lambda book: book["Bilder"].merge_cells("E2:E3"), "merged"),
    ],
)
def test_a_workbook_that_would_lose_something_is_read_only(change, reason):
    with pytest.raises(BuildError) as refusal:
        WorkbookTable(workbook(change), "Bilder", 1, NOWHERE)
    assert refusal.value.findings[0].code == "read-only" and reason in str(refusal.value.findings[0])


def test_toml_keeps_its_comments_its_mark_and_its_line_ends():
    text = '# mine\ntitle = "A"  # why\n\n[sets.Herbst]  # brown\ncolour = "ochre"\n'
    file = TomlFile(text.replace("\n", "\r\n").encode("utf-8-sig"), NOWHERE)
    file.set(["title"], 'B "b"')
    file.set(["format"], 2)
    file.set(["rules", "numbers", "joker"], 8)
    file.set(["rules", "numbers", "joker"], None)
    file.rename(["sets", "Herbst"], "Später Herbst")
    expected = '# mine\ntitle = "B \\"b\\""  # why\nformat = 2\n[sets."Später Herbst"]  # brown\ncolour = "ochre"\n'
    assert [line for line in file.to_bytes().split(b"\r\n") if line] == expected.encode("utf-8-sig").splitlines()
