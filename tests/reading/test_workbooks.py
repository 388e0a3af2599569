"""Tables that a spreadsheet program has saved in its own format."""

import datetime
import zipfile

import pytest
import xlsxwriter
from support import read_rows

from printkit.findings import Place
from printkit.tables import workbook
from printkit.tables.cells import BadCell, Cell
from printkit.words import Words

from .tabled import CARDS, HEAD, codes, read, save_workbook


def test_the_table_is_found_in_a_workbook(tmp_path):
    sheets = {"Notes": [["title"], ["to do"]], "Empty": [], "Old": [HEAD, CARDS[0]], "Obst": [["Obst"], HEAD, *CARDS]}
    save_workbook(tmp_path, sheets, top=4, left=3, hidden=["Old"])
    assert read(tmp_path, b"lock", "~$pictures.xlsx") == (CARDS, [])
    assert [row.place for row in read_rows(tmp_path, [])] == [Place("pictures.xlsx", 6), Place("pictures.xlsx", 7)]


def test_two_sheets_with_tables_are_not_guessed_between(tmp_path):
    save_workbook(tmp_path, {"A": [HEAD, CARDS[0]], "B": [HEAD, *CARDS]})
    assert "“A”, “B”" in str(read(tmp_path)[1][0])
    save_workbook(tmp_path, {"A": [HEAD, CARDS[0]], "pictures": [HEAD, *CARDS]})
    cards, findings = read(tmp_path)
    assert (cards, codes(findings)) == (CARDS, [("unused-sheet", None)])


def test_a_workbook_with_formulas_and_numbers(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "pictures.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["picture", "title", 10, 6, 4, 2, "numeral"])
        sheet.write_row(1, 0, [1, 1984, 1, None, 2.0])
        sheet.write_formula(1, 5, "=1-1", None, 0)
        sheet.write_formula(1, 6, "=0.7*10", None, 7.000000000000001)
        sheet.write_row(2, 0, ["b", "two\r\nlines", 1, 0, 0, 0, 1])
    assert read(tmp_path) == ([("1", "1984", "1-0-2-0", 7), ("b", "two\nlines", "1-0-0-0", 1)], [])


@pytest.mark.parametrize(("cell", "cause"), [("=1+1", "never calculated"), ("#REF!", "#REF!")])
def test_a_formula_without_a_result_does_not_pass_for_zero(tmp_path, cell, cause):
    save_workbook(tmp_path, {"A": [["picture", "title", "numeral", 10, 6, 4, 2], ["a", "A", 1, 1, cell]]}, 3, 2)
    cards, [finding] = read(tmp_path)
    assert cards[0][2] is None and cause in str(finding) and finding.place.row == 4


def test_a_placeholder_result_does_not_pass_for_zero(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "pictures.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEAD)
        sheet.write_row(1, 0, ["a", "A", "1-0-0-0", "=3+4"])
    assert codes(read(tmp_path)[1]) == [("bad-numeral", 2)]


def test_cells_that_excel_made_dates_of(tmp_path):
    day = datetime.date(2002, 2, 1)
    save_workbook(tmp_path, {"A": [HEAD, ["a", day, day, day]]})
    cards, findings = read(tmp_path)
    assert cards == [("a", None, None, None)]
    assert ["date" in str(finding) for finding in findings] == [True] * 3


def test_an_opendocument_table(tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in (HEAD, *CARDS))
    gap = '<table:table-row table:number-rows-repeated="{}"><table:table-cell/></table:table-row>'
    table = f'<table:table table:name="A">{gap.format(2)}{rows}{gap.format(1_000_000)}</table:table>'
    with zipfile.ZipFile(tmp_path / "pictures.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{table}</office:document-content>")
    assert read(tmp_path) == (CARDS, [])
    assert read_rows(tmp_path, [])[0].place.row == 4


def test_a_workbook_is_measured_unpacked(tmp_path, monkeypatch):
    save_workbook(tmp_path, {"A": [HEAD, *CARDS]})
    monkeypatch.setattr(workbook, "LARGEST_UNPACKED", (tmp_path / "pictures.xlsx").stat().st_size)
    assert codes(read(tmp_path)[1]) == [("too-large", None)]


def test_a_stray_cell_in_the_far_corner_does_not_exhaust_the_memory(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "pictures.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEAD)
        sheet.write("XFD1048576", "oops")
    assert "column XFD and row 1048576" in str(read(tmp_path)[1][0])


def test_a_title_that_became_a_percentage_is_not_printed_as_a_fraction():
    assert Cell(1984.0, "title").words() == "1984"
    with pytest.raises(BadCell) as bad:
        Cell(0.5, "title").words()
    assert "into a number: “0.5”" in Words("en").say(bad.value.message)


@pytest.mark.parametrize(
    ("number", "style", "title"),
    [(7, "000", "007"), (1, "0%", "100%"), (0.5, 9, "50%"), (1984, "0", "1984"), (5, "0 €", "5 €"), (1, "0.0%", None)],
)
def test_a_title_in_a_workbook_is_read_as_it_is_shown_or_refused(tmp_path, number, style, title):
    with xlsxwriter.Workbook(tmp_path / "pictures.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(1, 1, HEAD)
        sheet.write_row(2, 1, ["a", "", "1-0-0-0"])
        sheet.write(2, 2, number, book.add_format({"num_format": style}))
        sheet.write(2, 4, 7, book.add_format({"num_format": '00 "points"'}))
    cards, findings = read(tmp_path)
    assert (cards, codes(findings)) == ([("a", title, "1-0-0-0", 7)], [] if title else [("bad-title", 3)])


def test_a_title_in_an_opendocument_table_is_read_as_it_is_shown(tmp_path):
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    number = '<table:table-cell office:value-type="{}" office:value="{}"><text:p>{}</text:p></table:table-cell>'
    gap = '<table:table-cell table:number-columns-repeated="2"/>'
    lines = ["".join(map(text.format, HEAD))]
    for title in (number.format("percentage", 1, "100 %"), number.format("float", 7, "007")):
        lines.append(text.format("a") + title + text.format("1-0-0-0") + number.format("float", 7, "07"))
    rows = "".join(f"<table:table-row>{gap}{line}</table:table-row>" for line in lines)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(tmp_path / "pictures.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        table = f'<table:table table:name="A">{rows}</table:table>'
        archive.writestr("content.xml", f"<office:document-content {spaces}>{table}</office:document-content>")
    assert read(tmp_path) == ([("a", "100 %", "1-0-0-0", 7), ("a", "007", "1-0-0-0", 7)], [])
