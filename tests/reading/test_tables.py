"""The picture table, in the forms that people and spreadsheets save it."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import read_rows, run

from printkit.games.ziffer.form import EXPANSION_FORM
from printkit.tables.delimited import rows_of
from printkit.tables.rows import read_table

from .tabled import CARDS, CLEAN, HEAD, codes, one_card, read, save_workbook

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
    assert (finding.code, finding.place[:3]) == ("bad-price", ("pictures.csv", 2, "price"))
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


def test_a_table_tells_where_and_how_it_lies_in_its_file(tmp_path):
    data = ("Obst\n\n" + CLEAN.replace(",", ";").replace("numeral", "Ziffer;Jahr")).encode("cp1252")
    table = read_table("pictures.csv", data, EXPANSION_FORM.columns, [])
    assert (table.delimiter, table.sheet, table.header.row, table.header.columns["numeral"]) == (";", None, 3, 3)
    save_workbook(tmp_path, {"Notes": [["title"]], "Obst": [HEAD, *CARDS]}, top=4, left=3)
    table = read_table("pictures.xlsx", (tmp_path / "pictures.xlsx").read_bytes(), EXPANSION_FORM.columns, [])
    assert (table.sheet, table.header.row, table.header.span) == ("Obst", 4, range(2, 6))
