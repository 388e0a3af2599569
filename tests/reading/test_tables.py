"""The picture table, in the forms that people and spreadsheets save it."""

import datetime
import unicodedata
import zipfile

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from support import read_rows, run, run_json

from printkit.findings import Place
from printkit.games.ziffer.form import EXPANSION_FORM
from printkit.tables import workbook
from printkit.tables.cells import BadCell, Cell
from printkit.tables.delimited import rows_of
from printkit.tables.rows import read_table
from printkit.words import Words

HEAD = ["picture", "title", "price", "numeral"]
CARDS = [("apple.jpg", "Grüner Apfel", "1-2-2-0", 7), ("cherry.jpg", "Süßkirsche", "0-1-1-1", 10)]
CLEAN = "picture,title,price,numeral\napple.jpg,Grüner Apfel,1-2-2-0,7\ncherry.jpg,Süßkirsche,0-1-1-1,10\n"


def read(folder, content=None, name="pictures.csv"):
    if content is not None:
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    findings = []
    rows = read_rows(folder, findings) or ()
    return [
        (row.file, row.title and row.title.default, row.price and str(row.price), row.numeral) for row in rows
    ], findings


def one_card(folder, title="Apfel", price="1-2-2-0", numeral="7"):
    cells = ('"' + cell.replace('"', '""') + '"' for cell in (title, price, numeral))
    cards, findings = read(folder, f"{','.join(HEAD)}\na.jpg,{','.join(cells)}\n")
    return cards[0], findings


def save_workbook(folder, sheets, top=1, left=1, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row, cells in enumerate(rows, top):
            for column, cell in enumerate(cells, left):
                sheet.cell(row, column, cell)
    book.save(folder / "pictures.xlsx")


def codes(findings):
    return [(finding.code, finding.place.row) for finding in findings]


SAME = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "stale sep line": "sep=,;;;\n" + CLEAN.replace(",", ";"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line feed": CLEAN.rstrip(),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "spaces": CLEAN.replace(",", " , "),
    "German": CLEAN.replace(",".join(HEAD), " BILD ,Titel,Preis (10-6-4-2),Ziffer"),
    "other headings": CLEAN.replace(",".join(HEAD), "Datei,Name,Wert,Punkte"),
    "order and extras": "Nr,Points,Price,Note,Title,File\n1,7,1-2-2-0,x,Grüner Apfel,apple.jpg\n"
    "2,10,0-1-1-1,,Süßkirsche,cherry.jpg\n3,,,later,,\n",
    "title above": "Obst; Bilder, 2025\n\nTitle,by me\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n") + ",,,\n" * 50_000,
    "trailing delimiters": CLEAN.replace("7\n", "7,,\n"),
    "header twice": CLEAN.replace("cherry.jpg", ",".join(HEAD) + "\ncherry.jpg"),
    "four columns": "Bild;Titel;2;4;6;10;Ziffer\napple.jpg;Grüner Apfel;;2;2;1;7\ncherry.jpg;Süßkirsche;1;1,0;1;;10\n",
    "bare commas in a price": CLEAN.replace("1-2-2-0", "1,2,2,0"),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_an_ordinary_file_gives_the_same_cards(tmp_path, content):
    assert read(tmp_path, content) == (CARDS, [])


@pytest.mark.parametrize("name", ["pictures.tsv", "Pictures.CSV", "pictures.xlsx"])
def test_a_table_is_read_by_its_content(tmp_path, name):
    assert read(tmp_path, CLEAN, name) == (CARDS, [])


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_a_guessed_encoding_is_right_and_is_said(tmp_path, encoding):
    cards, [finding] = read(tmp_path, CLEAN.encode(encoding))
    assert cards == CARDS
    assert (finding.level, finding.code) == ("warning", "guessed-encoding")
    assert "Grüner" in str(finding)


def test_german_quotes_in_windows_1252_are_no_dos_umlauts(tmp_path):
    cards, _ = read(tmp_path, CLEAN.replace("Grüner Apfel", "Der „Apfel“ – 5 €").encode("cp1252"))
    assert cards[0][1] == "Der „Apfel“ – 5 €"


def test_a_line_added_in_another_encoding_is_pointed_out(tmp_path):
    before, after = CLEAN.split("cherry")
    _, findings = read(tmp_path, before.encode() + f"cherry{after}".encode("cp1252"))
    assert codes(findings) == [("guessed-encoding", None), ("garbled-text", 2)]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(tmp_path):
    _, findings = read(tmp_path, 'sep=,\nObst\n\npicture,title,price,numeral\na,"two\nlines",1-0-0-0,1\n\nb,B,x,2\n')
    assert codes(findings) == [("bad-price", 6)]


@pytest.mark.parametrize(
    "price",
    ["1 - 2 - 2 - 0", "1–2–2–0", "1-2—2−0", "1/2/2/0", "1 2 2 0", "1, 2, 2, 0", "1.2.2.0", "'1-2-2-0", '="1-2-2-0"'],
)
def test_a_price_however_it_is_typed(tmp_path, price):
    assert one_card(tmp_path, price=price) == (("a.jpg", "Apfel", "1-2-2-0", 7), [])


@pytest.mark.parametrize(
    ("price", "cause"),
    [
        ("1-2-2", "3 counts"),
        ("1-2-2-0-1", "5 counts"),
        ("01.02.2002", "date"),
        ("1/2/02", "date"),
        ("2002-02-01 00:00:00", "date"),
        ("01. Feb", "date"),
        ("1220", "number"),
        ("-3", "number"),
        ("1.5-2-0", "not four counts"),
        ("1--2-0", "not four counts"),
        ("#NAME?", "formula"),
        ("", "empty"),
    ],
)
def test_a_spoilt_price_says_what_happened(tmp_path, price, cause):
    card, [finding] = one_card(tmp_path, price=price)
    assert card == ("a.jpg", "Apfel", None, 7)
    assert (finding.code, finding.place) == ("bad-price", ("pictures.csv", 2, "price"))
    assert cause in str(finding)


@pytest.mark.parametrize("price", ["3-3-3-2", "0-0-0-0"])
def test_an_unpayable_price_is_left_to_the_rules(tmp_path, price):
    assert one_card(tmp_path, price=price) == (("a.jpg", "Apfel", price, 7), [])


@pytest.mark.parametrize("numeral", ["7.0", "7,0", " 7 ", "07", "'7", "7.00E+00"])
def test_a_numeral_however_it_is_typed(tmp_path, numeral):
    assert one_card(tmp_path, numeral=numeral) == (("a.jpg", "Apfel", "1-2-2-0", 7), [])


@pytest.mark.parametrize("numeral", ["7.5", "-1", "100", "1.000", "seven", "nan", ""])
def test_a_bad_numeral_is_an_error(tmp_path, numeral):
    card, findings = one_card(tmp_path, numeral=numeral)
    assert (card[3], codes(findings)) == (None, [("bad-numeral", 2)])


@pytest.mark.parametrize("title", ["€ „so“ – Ł ř Ω Ж", 'the "best", <b> & co', "two\nlines", "=1+1", "iPhone", "'tis"])
def test_a_title_stays_as_typed(tmp_path, title):
    assert one_card(tmp_path, title=title) == (("a.jpg", title, "1-2-2-0", 7), [])


def test_titles_come_with_line_feeds_and_spaces_only(tmp_path):
    assert one_card(tmp_path, title="a\tb\r\nc\u2028d\u200b\xade")[0][1] == "a b\nc\nde"
    card, [finding] = one_card(tmp_path, title="a\x1b[31m")
    assert card[1] is None and "U+001B" in str(finding)
    assert codes(one_card(tmp_path, title="GrÃ¼n")[1]) == [("garbled-text", 2)]


@pytest.mark.parametrize("title", ['"Sun" and moon', '"unclosed', '12" record'])
def test_hand_typed_quotes_stay_and_swallow_no_row(tmp_path, title):
    cards, findings = read(tmp_path, CLEAN.replace("Grüner Apfel", title).replace("Süßkirsche", '"Süßkirsche"'))
    assert (cards, findings) == ([("apple.jpg", title, "1-2-2-0", 7), CARDS[1]], [])


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(st.text('a ,;"\n'), min_size=1, max_size=4), max_size=4))
def test_quoted_cells_come_back_whole(rows):
    text = "\n".join(";".join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
    assert list(rows_of(text, ";")) == list(enumerate(rows, 1))


@pytest.mark.parametrize("row", ["1-2-2-0,7,a.jpg,Apfel, rot,", "1-2-2-0,7,a.jpg,Apfel,rot,note"])
def test_a_comma_never_cuts_a_title_short(tmp_path, row):
    assert codes(read(tmp_path, f"price,numeral,picture,title,note\n{row}\n")[1]) == [("too-many-cells", 2)]


def test_notes_and_totals_make_no_cards_and_are_said(tmp_path):
    cards, findings = read(tmp_path, CLEAN + "Summe,,,17\nStand: Mai\n")
    assert (cards, codes(findings)) == (CARDS, [("row-left-out", 4), ("row-left-out", 5)])
    assert ("bad-price", 4) in codes(read(tmp_path, CLEAN + "plum.jpg\n")[1])


def test_titles_in_two_languages_and_motifs(tmp_path):
    read(tmp_path, "picture,Titel (DE),title_en,price,numeral,Motiv\na,Eule,Owl,1-0-0-0,0,owl\nb,Igel,,0-1-0-0,1,\n")
    owl, hedgehog = read_rows(tmp_path, [])
    assert (owl.title("de"), owl.title("en"), owl.motif, owl.numeral) == ("Eule", "Owl", "owl", 0)
    assert (hedgehog.title("en"), hedgehog.motif, hedgehog.title.place.row) == ("Igel", None, 3)


@pytest.mark.parametrize(
    ("head", "code", "words"),
    [
        ("picture,title,prize,numeral", "missing-column", "prize"),
        ("picture,title,10,6,4,numeral", "missing-column", "headed 2"),
        ("picture,title,Preis (2-4-6-10),numeral", "missing-column", "`price`"),
        ("picture,title,price,numeral,Titel", "ambiguous-column", "title_de"),
        ("picture,title,price,numeral,name", "unused-column", "Only the first"),
        ("picture,title,price,numeral,tilte_de", "unused-column", "title_de"),
        ("a,b,c,d", "missing-column", "no row of headings"),
    ],
)
def test_a_doubtful_header_is_named(tmp_path, head, code, words):
    _, [finding] = read(tmp_path, CLEAN.replace(",".join(HEAD), head))
    assert finding.code == code and words in str(finding)


def test_a_price_given_twice_must_agree(tmp_path):
    head = "picture,title,price,10,6,4,2,numeral\n"
    assert read(tmp_path, head + "a,A,1-2-0-0,1,2,,,1\nb,B,22,1,2,,,1\n")[1] == []
    assert codes(read(tmp_path, head + "a,A,1-2-0-0,2,1,,,1\n")[1]) == [("bad-price", 2)]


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


def test_two_tables_are_both_named(tmp_path):
    save_workbook(tmp_path, {"A": [HEAD, *CARDS]})
    cards, [finding] = read(tmp_path, CLEAN)
    assert not cards and "pictures.csv and pictures.xlsx" in str(finding)


def test_a_table_under_another_name_is_pointed_out(tmp_path):
    assert "Bilder.xlsx" in str(read(tmp_path, CLEAN, "Bilder.xlsx")[1][0])


@pytest.mark.parametrize("content", [b"", b"PK\3\4cut short", b"\xd0\xcf\x11\xe0" + bytes(600), b"\xff\xd8\xff\0\1"])
def test_a_file_that_is_no_table_is_one_error(tmp_path, content):
    cards, [finding] = read(tmp_path, content, "pictures.xlsx")
    assert (cards, finding.level, finding.place.file) == ([], "error", "pictures.xlsx")


def test_a_thousand_pictures_are_the_limit(tmp_path):
    head, row = ",".join(HEAD) + "\n", "a.jpg,A,1-0-0-0,1\n"
    assert len(read(tmp_path, head + row * 1000)[0]) == 1000
    assert codes(read(tmp_path, head + row * 1001)[1]) == [("too-many-pictures", None)]


def test_a_table_past_twenty_megabytes_is_refused(tmp_path):
    (tmp_path / "pictures.csv").write_text(CLEAN + " " * 20_000_000, encoding="utf-8")
    assert "limit is 20 MB" in run("check", tmp_path).stderr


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
    ("encoding", "titles"),
    [
        ("cp1250", ["Żółta łódź", "Książę", "Śnieżka"]),
        ("cp1250", ["Příroda", "Černý kůň"]),
        ("cp1250", ["Őszi erdő", "Fűzfa"]),
        ("cp1250", ["Łąka", "Grün"]),
        ("cp1252", ["Crème brûlée", "Forêt à l’aube"]),
        ("cp1252", ["„Apfel“"]),
        ("mac-roman", ["Été", "Forêt", "Möwe"]),
        ("cp1252", ["Málaga"]),
        ("cp1250", ["Hruška", "Łódź"]),
        ("mac-roman", ["Bär"]),
        ("mac-roman", ["Glück"]),
        ("cp850", ["Bär", "Möwe"]),
    ],
)
def test_the_code_page_is_told_by_its_words(tmp_path, encoding, titles):
    text = ",".join(HEAD) + "".join(f"\na.jpg,{title},1-0-0-0,1" for title in titles)
    assert [card[1] for card in read(tmp_path, text.encode(encoding))[0]] == titles


@pytest.mark.parametrize(
    ("encoding", "titles", "misread"),
    [
        ("cp1252", ["Grüße", "Mañana", "Søen"], "Mańana"),
        ("cp1252", ["Öl", "5 m² – 3 £", "Maß"], "m˛"),
        ("cp850", ["Möwe"], "M”we"),
    ],
)
def test_a_wrong_guess_shows_in_the_warning_and_the_key_mends_it(tmp_path, encoding, titles, misread):
    text = ",".join(HEAD) + "".join(f"\na.jpg,{title},1-0-0-0,1" for title in titles)
    (tmp_path / "pictures.csv").write_bytes(text.encode(encoding))
    [report] = run_json("check", tmp_path)["designs"]
    [warning] = (finding for finding in report["findings"] if finding["code"] == "guessed-encoding")
    assert misread in warning["message"]
    (tmp_path / "design.toml").write_text(f'encoding = "{encoding}"')
    [report] = run_json("check", tmp_path)["designs"]
    assert [picture["title"] for picture in report["pictures"]] == titles
    assert "guessed-encoding" not in [finding["code"] for finding in report["findings"]]


@pytest.mark.parametrize(
    ("number", "style", "title"),
    [(7, "000", "007"), (1, "0%", "100%"), (0.5, 9, "50%"), (1984, "0", "1984"), (5, "0 €", None), (1, "0.0%", None)],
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


def test_a_table_tells_where_and_how_it_lies_in_its_file(tmp_path):
    data = ("Obst\n\n" + CLEAN.replace(",", ";").replace("numeral", "Ziffer;Jahr")).encode("cp1252")
    table = read_table("pictures.csv", data, EXPANSION_FORM.columns, [])
    assert (table.delimiter, table.sheet, table.header.row, table.header.columns["numeral"]) == (";", None, 3, 3)
    save_workbook(tmp_path, {"Notes": [["title"]], "Obst": [HEAD, *CARDS]}, top=4, left=3)
    table = read_table("pictures.xlsx", (tmp_path / "pictures.xlsx").read_bytes(), EXPANSION_FORM.columns, [])
    assert (table.sheet, table.header.row, table.header.span) == ("Obst", 4, range(2, 6))
