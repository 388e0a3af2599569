"""A table whose columns are the designer's own."""

import datetime
import io
import zipfile

import pytest
import xlsxwriter

from printkit.findings import BuildError, Place
from printkit.tables.own_columns import read_own_table, sheet_names
from printkit.words import Words

CLEAN = 'Wer,Stärke,Spruch\nBär,3,"Brumm, brumm"\nFuchs,1,"Leise;\nschlau"\nIgel,2,\n'
CARDS = [
    {"Wer": "Bär", "Stärke": "3", "Spruch": "Brumm, brumm"},
    {"Wer": "Fuchs", "Stärke": "1", "Spruch": "Leise;\nschlau"},
    {"Wer": "Igel", "Stärke": "2"},
]
SHIPS = [["Name", "Cost"], ["Cog", 3]]


def read(content, language="en", **options):
    """The table, its texts, and the code and row of each finding."""
    findings = []
    table = read_own_table("t", content.encode() if isinstance(content, str) else content, findings, **options)
    texts = [{column: phrase(language) for column, phrase in row.values.items()} for row in table.rows]
    return table, texts, [(finding.code, finding.place.row) for finding in findings]


def refusal(content, **options):
    with pytest.raises(BuildError) as raised:
        read(content, **options)
    [finding] = raised.value.findings
    assert finding.as_text(Words("de")) != str(finding)
    return str(finding)


def workbook(sheets, style="General", hidden=(), merge=None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            if merge:
                sheet.merge_range(merge, "")
            for number, cells in enumerate(rows, 2):
                sheet.write_row(number, 1, cells, book.add_format({"num_format": style}))
            sheet.hide() if name in hidden else sheet.activate()
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-16"),
        *(CLEAN.replace(",", sign).replace(f"{sign} b", ", b") for sign in ";\t|"),
        "sep=:\n" + CLEAN.replace(",", ":").replace(": b", ", b"),
        "Tiere im Wald\n" + CLEAN,
        "Tiere im Wald,,\nStand,Mai,\n,,\n" + CLEAN,
        "Tier,,Karte 1\n" + CLEAN,
        CLEAN.replace("\nFuchs", "\n\n,,\nWer,Stärke,Spruch\nFuchs"),
        CLEAN.replace("Igel,2,", "Igel,2").replace("Wer,", " Wer ,"),
        workbook({"Tiere": [["Tiere im Wald"], list(CARDS[0]), *(list(card.values()) for card in CARDS)]}),
    ],
    ids=lambda content: "",
)
def test_each_spelling_gives_the_same_cards(content):
    table, texts, findings = read(content)
    assert (table.columns, texts, findings) == (("Wer", "Stärke", "Spruch"), CARDS, [])


@pytest.mark.parametrize("cells", [["Run, then hide", "Wait, then run"], ["Frage", "a, b; c", "d"]])
def test_a_single_column_keeps_its_commas(cells):
    assert read("\n".join(["Frage", *cells]))[1:] == ([{"Frage": cell} for cell in cells], [])


@pytest.mark.parametrize(
    "headings", ["Text_de,Text_en", "Text (DE),text-en", "Text DE,Text EN", "TextDE,TextEN", "Text_de,Text"]
)
def test_columns_in_two_languages_are_one(headings):
    content = f"{headings},Cost EN\nHallo,Hello,1\n,Only,\n"
    table, texts, _ = read(content)
    assert (table.columns, texts) == (("Text", "Cost EN"), [{"Text": "Hello", "Cost EN": "1"}, {"Text": "Only"}])
    assert [row["Text"] for row in read(content, "de")[1]] == ["Hallo", "Only"]
    assert (table.rows[0].cells["Text_de"], table.header.columns["Text_de"]) == ("Hallo", 0)
    assert table.rows[0].values["Text"].place == Place("t", 2, "Text")


def test_a_text_file_is_printed_as_typed():
    cells = ["3.0", "007", "1/2", "TRUE", '"Sun" and moon', "'tis"]
    assert [row["B"] for row in read("A;B\n" + "".join(f"x;{cell}\n" for cell in [*cells, "'=x"]))[1]] == [*cells, "=x"]


@pytest.mark.parametrize(
    ("value", "style", "english", "german"),
    [
        (3, "General", "3", "3"),
        (1.5, "General", "1.5", "1,5"),
        (True, "General", "TRUE", "WAHR"),
        (2, "+0;-0;0", "+2", "+2"),
        (-2, "+0;[Red](0)", "(2)", "(2)"),
        (-2, "0 €", "-2 €", "-2 €"),
        (0, "0;-0;", None, None),
        (7, "000", "007", "007"),
        (0.5, 9, "50%", "50%"),
        (2.5, 2, "2.50", "2,50"),
        (2.5, "0", "3", "3"),
        (1234.5, "#,##0.00 [$€-407]", "1,234.50 €", "1.234,50 €"),
        (3, 'General" VP"', "3 VP", "3 VP"),
    ],
)
def test_a_number_is_printed_as_it_is_shown(value, style, english, german):
    data = workbook({"S": [["Name", "Cost"], ["Cog", value]]}, style)
    assert [read(data, language)[1][0].get("Cost") for language in ("en", "de")] == [english, german]


@pytest.mark.parametrize(
    ("value", "style", "cause"),
    [
        (datetime.date(2024, 2, 1), "d-mmm", "into a date"),
        (1 / 3, "General", "cannot tell how"),
        (0.5, "# ?/?", "cannot tell how"),
        (3, "[>1]0;0.0", "cannot tell how"),
        ("=1+1", "General", "never calculated"),
        ("#REF!", "General", "failed"),
        ("a\x07b", "General", "U+0007"),
        pytest.param("x" * 5001, "General", "5001", id="long"),
    ],
)
def test_a_cell_that_cannot_be_printed_is_a_fault_of_its_column_alone(value, style, cause):
    table, texts, findings = read(workbook({"S": [["Name", "Cost"], ["Cog", value]]}, style))
    assert (texts, findings) == ([{"Name": "Cog"}], [])
    fault = table.rows[0].faults["Cost"]
    assert cause in str(fault) and fault.place == Place("t", 4, "Cost")


def test_a_merged_cell_counts_for_each_of_its_rows():
    data = workbook({"S": [["Type", "Name"], ["Ship", "Cog"], ["", "Hulk"], [], ["", "Pilot"]]}, merge="B4:B6")
    assert [row.get("Type") for row in read(data)[1]] == ["Ship", "Ship", None]


def test_an_open_document_gives_what_it_shows():
    def text(words, attributes=""):
        return f'<table:table-cell office:value-type="string" {attributes}><text:p>{words}</text:p></table:table-cell>'

    number = '<table:table-cell office:value-type="float" office:value="2"><text:p>+2</text:p></table:table-cell>'
    rows = [
        text("Name") + text("Cost") + text("Art"),
        text("Cog", 'table:number-rows-spanned="2"') + number,
        "<table:covered-table-cell/>" + text("#N/A", 'office:string-value="" calcext:value-type="error"') + text("a"),
    ]
    names = "".join(f' xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    names += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    body = f'<office:spreadsheet><table:table table:name="S">{body}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content{names}>{body}</office:document-content>")
    table, texts, _ = read(file.getvalue())
    assert texts == [{"Name": "Cog", "Cost": "+2"}, {"Name": "Cog", "Art": "a"}]
    assert "#N/A" in str(table.rows[1].faults["Cost"])


def test_neither_of_two_columns_with_one_heading_is_taken():
    table, texts, findings = read("Name,Cost,,cost\nCog,1,x,2\nHulk,3,,3\n")
    assert (texts, findings) == ([{"Name": "Cog", "(C)": "x"}, {"Name": "Hulk", "Cost": "3"}], [])
    assert table.rows[0].faults["Cost"].code == "ambiguous-column"


@pytest.mark.parametrize(("cell", "code"), [("Draw, then pass", "too-many-cells"), ('"Draw one', "unclosed-quote")])
def test_a_spoilt_row_is_an_error_and_the_others_are_read(cell, code):
    _, texts, findings = read(f'Name,Text\nCog,{cell}\nHulk,"Wait"\n')
    assert (texts, findings) == ([{}, {"Name": "Hulk", "Text": "Wait"}], [(code, 2)])


@pytest.mark.parametrize(
    ("more", "left_out"),
    [
        ("Total,,5", [4]),
        (",Summe:,5", [4]),
        ("Raft,Drift,1\n,,6", [5]),
        (",,5", []),
        ("Total,,12", [4]),
        ("Subtotal,,5\nRaft,Drift,1\nBoat,Row,1\nSubtotal,,2\nTotal,,7", [4, 7, 8]),
        ("Total,Win the game,5", []),
        ("Total,,1", []),
        ("Total,,", []),
        (",,6", []),
    ],
)
def test_totals_are_left_out_and_a_card_called_total_stays(more, left_out):
    content = f"Name,Text,Copies\nCog,Sail,2\nHulk,Wait,3\n{more}"
    _, texts, findings = read(content)
    assert findings == [("row-left-out", row) for row in left_out]
    assert len(texts) == content.count("\n") - len(left_out)


def test_the_first_card_is_not_taken_for_a_missing_header():
    assert "row 1: The table begins with a row that looks like a card" in refusal("Cog,Ship,3\nHulk,Ship,4\n")
    assert read("Name,2,3,4\nCog,2,3,3\n")[0].columns == ("Name", "2", "3", "4")


def test_a_card_that_reads_like_headings_is_not_taken_for_them():
    table, texts, findings = read("Wort,Antwort\nHaus,Dach\nKarte,Bild\nHund,Tier\n")
    assert (table.columns, len(texts), findings) == (("Wort", "Antwort"), 3, [])
    assert read("Spiel,Hafen\n\nName,Text\nCog,Sail\n")[0].columns == ("Name", "Text")


def test_a_header_alone_has_no_rows_and_an_empty_file_is_refused():
    assert read("Wer,Was\n")[1:] == read(workbook({"S": [["Wer", "Was"]]}))[1:] == ([], [])
    assert "is empty" in refusal("\n,,\n")
    assert "is empty" in refusal(workbook({"S": []}))


def test_sheets_are_found_and_named():
    sheets = {
        "Read me": [["Hello"], ["Print it"]],
        "Old": SHIPS,
        "Ships": SHIPS,
        "Crew": [["Name"], ["#N/A"]],
        "No": [],
    }
    data = workbook(sheets, hidden=["Old"])
    assert (sheet_names("t", data), sheet_names("t", b"Name\nCog")) == (["Ships", "Crew", "Old"], [])
    assert read(data)[0].rows[0].values["Name"].place == Place("t", 4, "Name", "Ships")
    fault = read(data, sheet="CREW ")[0].rows[0].faults["Name"]
    assert "t, sheet “Crew”, row 4" in str(fault) and fault.as_json(Words("en"))["sheet"] == "Crew"
    assert "Did you mean “Ships”?" in refusal(data, sheet="Shps")
    assert "has no sheets" in refusal(CLEAN, sheet="Ships")


def test_what_is_past_a_limit_is_refused():
    assert len(read("Name\n" + "Cog\n" * 10_000)[1]) == 10_000
    assert "more than 10000 rows" in refusal("Name\n" + "Cog\n" * 10_001)
    assert "more than 200 columns" in refusal(",".join(f"c{number}" for number in range(201)))
