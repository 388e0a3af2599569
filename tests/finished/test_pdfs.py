"""PDFs of sheets and of single cards, as other programs write them."""

from itertools import product

import pikepdf
import pypdfium2
import pytest
from imposed import MM, POKER, back, card_picture, front, imposed, refused, save, scanned, sheets_pdf
from reportlab.lib.colors import blue, red
from reportlab.pdfgen.canvas import Canvas
from support import run, thorough

RULES = "Shuffle the cards and deal five. "
NINE, FIVE = list(range(9)), [9, 10, 11, 12, 13]
BACKS = [("back", 0)] * 9


def _behind(places):
    """Each front's own back, as the page looks from behind."""
    rows = ([*places, *[None] * 9][start : start + 3] for start in (0, 3, 6))
    return [None if number is None else ("back", number) for row in rows for number in reversed(row)]


def _assert_cards(cards, numbers, backs=lambda number: None, size=POKER, is_scan=False):
    assert cards.size == pytest.approx(size, abs=0.2), cards.said
    assert len(cards.fronts) == len(numbers), cards.said
    for number, fore, aft in zip(numbers, cards.fronts, cards.backs, strict=True):
        assert fore.shows(front(number), 12 if is_scan else 8)
        assert fore.is_true(0.3 if is_scan else 0.2)
        assert aft is None if backs(number) is None else aft.shows(backs(number)) and aft.is_true()


@pytest.mark.parametrize(
    ("style", "gap", "told_by"),
    [
        ("marks", 3, "crop marks"),
        ("lines", 0, "their edges"),
        ("rounded", 2, "their edges"),
        *thorough(("marks", 0, "crop marks"), ("pictures", 0, "their edges")),
    ],
)
def test_the_grid_is_found_and_rules_and_empty_places_are_named(tmp_path, style, gap, told_by):
    pdf = sheets_pdf(tmp_path / "game.pdf", [RULES, NINE, FIVE], style, gap=gap)
    cards = imposed(tmp_path / "out", pdf)
    _assert_cards(cards, NINE + FIVE)
    assert all(seen.has_all_round(front(number)) for number, seen in zip(NINE + FIVE, cards.fronts, strict=True))
    assert "Found 14 cards of 63.5 × 88.9 mm" in cards.said
    assert told_by in cards.said or "lines between" in cards.said
    assert "page 1, on which no cards" in cards.said
    assert ("empty places on page 3" in cards.said) == (style == "marks") or style == "lines"
    assert cards.labels[9] == "Game 3.1"


@pytest.mark.parametrize(
    ("pages", "backs"),
    [
        ([RULES, NINE, _behind(NINE), FIVE, _behind(FIVE)], back),
        ([NINE, FIVE, BACKS], lambda _: back(0)),
        *thorough(
            ([NINE, BACKS, FIVE, BACKS], lambda _: back(0)),
            ([BACKS, NINE, BACKS, FIVE], lambda _: back(0)),
            ([NINE, FIVE, BACKS[:6]], lambda _: back(0)),
        ),
    ],
)
def test_each_back_is_behind_its_own_front_though_the_grid_is_off_centre(tmp_path, pages, backs):
    _assert_cards(imposed(tmp_path / "out", sheets_pdf(tmp_path / "a.pdf", pages, corner=(14, 9))), NINE + FIVE, backs)


def test_a_page_of_equal_fronts_is_no_page_of_backs(tmp_path):
    _assert_cards(imposed(tmp_path / "out", sheets_pdf(tmp_path / "a.pdf", [NINE, [9] * 9])), NINE + [9] * 9)


def test_backs_in_doubt_are_asked_for(tmp_path):
    pdf = sheets_pdf(tmp_path / "a.pdf", [NINE, BACKS, FIVE, NINE, FIVE])
    assert "page 2 may hold backs" in (said := refused(tmp_path / "out", pdf))
    assert "--backs" in said
    _assert_cards(imposed(tmp_path / "out", pdf, "--pages", "1-2", "--backs", "last"), NINE, lambda _: back(0))


def test_a_page_that_is_left_out_shifts_no_backs(tmp_path):
    pdf = sheets_pdf(tmp_path / "a.pdf", [NINE, _behind(NINE), FIVE, _behind(FIVE), NINE, _behind(NINE)])
    cards = imposed(tmp_path / "out", pdf, "--pages", "1,3-6")
    assert cards.backs[:9] == [None] * 9
    assert all(seen.shows(back(number)) for number, seen in zip(FIVE + NINE, cards.backs[9:], strict=True))
    assert "9 cards have no back" in cards.said
    pdf = sheets_pdf(tmp_path / "b.pdf", [NINE, BACKS] * 3)
    assert "may hold backs" in refused(tmp_path / "none", pdf, "--pages", "2-6")


def test_two_pages_that_may_be_fronts_and_backs_are_asked_for(tmp_path):
    pdf = sheets_pdf(tmp_path / "a.pdf", [NINE, _behind(NINE)])
    assert "--backs duplex" in refused(tmp_path / "out", pdf)
    cards = imposed(tmp_path / "out", pdf, "--backs", "duplex")
    _assert_cards(cards, NINE, back)
    assert "from left to right" in cards.said
    tumbled = imposed(tmp_path / "out", pdf, "--backs", "tumble")
    assert tumbled.backs[0].shows(back(8))


def test_a_pdfs_own_backs_give_way_only_to_one_that_is_asked_for(tmp_path):
    folder = save(tmp_path / "deck", {"back.png": card_picture(back(3), is_back=True)})
    sheets_pdf(folder / "a.pdf", [NINE, BACKS])
    _assert_cards(imposed(tmp_path / "out", folder), NINE, lambda _: back(0))
    _assert_cards(imposed(tmp_path / "out", folder, "--backs", folder / "back.png"), NINE, lambda _: back(3))


def test_a_back_may_be_a_picture_with_other_bleed_than_a_square_front(tmp_path):
    pdf = sheets_pdf(tmp_path / "a.pdf", [NINE], size=(60, 60))
    save(tmp_path, {"b.png": card_picture(back(3), (60, 60), is_back=True)}, dpi=(300, 300))
    _assert_cards(imposed(tmp_path / "out", pdf, "--backs", tmp_path / "b.png"), NINE, lambda _: back(3), (60, 60))


@pytest.mark.parametrize(
    ("style", "gap", "degrees"),
    [("marks", 3, 0.7), *thorough(("marks", 0, 0), ("rounded", 2, -1.2), ("pictures", 0, 0.4))],
)
def test_a_scan_is_read_from_its_pixels_and_turned_straight(tmp_path, style, gap, degrees):
    pdf = sheets_pdf(tmp_path / "clean.pdf", [NINE], style, gap=gap, corner=(9, 14), paper=(216, 300))
    _assert_cards(imposed(tmp_path / "out", scanned(pdf, tmp_path / "scan.pdf", degrees)), NINE, is_scan=True)


@pytest.mark.thorough
def test_a_picture_of_a_whole_sheet_is_no_card(tmp_path):
    with pypdfium2.PdfDocument(sheets_pdf(tmp_path / "a.pdf", [NINE]).read_bytes()) as document:
        document[0].render(scale=200 / 72).to_pil().save(tmp_path / "sheet.png")
    _assert_cards(imposed(tmp_path / "out", tmp_path / "sheet.png"), NINE, is_scan=True)


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_turned_and_cropped_page_gives_upright_cards(tmp_path, rotate):
    with pikepdf.open(sheets_pdf(tmp_path / "a.pdf", [NINE])) as pdf:
        pdf.pages[0].Rotate, pdf.pages[0].CropBox = rotate, [3, 20, 590, 835]
        pdf.save(tmp_path / "turned.pdf")
    cards = imposed(tmp_path / "out", tmp_path / "turned.pdf")
    assert cards.size == pytest.approx(POKER, abs=0.05)
    assert all(any(seen.shows(front(number)) and seen.is_true() for seen in cards.fronts) for number in NINE)


@pytest.mark.parametrize("has_trim_box", [True, False])
def test_one_card_a_page(tmp_path, has_trim_box):
    size, bleed = ((50, 77), 4) if has_trim_box else (POKER, 3.175)
    paper, pages = (size[0] + 2 * bleed, size[1] + 2 * bleed), [[0], [1], [2], [3], [("back", 0)]]
    path = sheets_pdf(tmp_path / "a.pdf", pages, "marks", size, 1, 1, 2 * bleed, (bleed, bleed), paper)
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        for page in pdf.pages if has_trim_box else ():
            page.TrimBox = [bleed * MM, bleed * MM, (bleed + size[0]) * MM, (bleed + size[1]) * MM]
        pdf.save()
    _assert_cards(imposed(tmp_path / "out", path), range(4), lambda _: back(0), size)


def test_a_given_grid_overrules_what_is_seen(tmp_path):
    pdf = sheets_pdf(tmp_path / "a.pdf", [NINE])
    _assert_cards(imposed(tmp_path / "out", pdf, "--grid", "2x1:50x70:9x12:13,5x0"), [0, 1], size=(50, 70))
    pdf = sheets_pdf(tmp_path / "a.pdf", [RULES, NINE, _behind(NINE)], corner=(9.75, 12))
    cards = imposed(tmp_path / "out", pdf, "--grid", "3x3:63.5x88.9:9.75x12", "--backs", "duplex")
    _assert_cards(cards, NINE, back)
    assert "reaches past the pages" in refused(tmp_path / "none", pdf, "--grid", "4x4:63x88")


def test_cards_of_words_alone_need_their_columns_and_rows(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"), (210 * MM, 297 * MM))
    for column, row in product(range(3), range(5)):
        canvas.drawCentredString((45 + 55 * column) * MM, (90 + 40 * row) * MM, "Word" + "s" * row)
    canvas.setFontSize(6)
    canvas.drawString(100 * MM, 10 * MM, "1")
    canvas.save()
    assert "--grid" in refused(tmp_path / "out", tmp_path / "a.pdf")
    cards = imposed(tmp_path / "out", tmp_path / "a.pdf", "--grid", "3x5")
    assert (cards.size, len(cards.fronts)) == (pytest.approx((55, 40), abs=0.3), 15)


def test_lettering_stays_text_and_a_hidden_layer_hidden(tmp_path):
    with pikepdf.open(sheets_pdf(tmp_path / "a.pdf", [NINE])) as pdf:
        layer = pdf.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Proof"))
        pdf.Root.OCProperties = {"/OCGs": [layer], "/D": {"/OFF": [layer]}}
        pdf.pages[0].Resources.Properties = {"/Proof": layer}
        pdf.pages[0].contents_add(b"/OC /Proof BDC 0 g 0 0 900 900 re f EMC")
        pdf.save(tmp_path / "layers.pdf")
    _assert_cards(imposed(tmp_path / "out", tmp_path / "layers.pdf"), NINE)
    with pypdfium2.PdfDocument((tmp_path / "out/layers/cards.pdf").read_bytes()) as document:
        assert "Card 0" in document[0].get_textpage().get_text_range()


def test_words_and_pictures_beside_the_cards_are_not_passed_on(tmp_path):
    with pikepdf.open(sheets_pdf(tmp_path / "a.pdf", [NINE], "pictures")) as pdf:
        pdf.pages[0].contents_add(b"BT /F1 3 Tf 20 2 Td (Sold to Jane) Tj ET")
        pdf.save(tmp_path / "sold.pdf")
    _assert_cards(imposed(tmp_path / "out", tmp_path / "sold.pdf", "--grid", "1x1:63.5x88.9:9x12"), [0])
    with pypdfium2.PdfDocument((tmp_path / "sold.pdf").read_bytes()) as document:
        assert "Jane" in document[0].get_textpage().get_text_range()
    with pikepdf.open(tmp_path / "out/sold/cards.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert not any(b"Jane" in each.read_bytes() for each in streams if each.get("/Subtype") == "/Form")
        assert sum(each.get("/Width") == 750 for each in streams) == 4  # the card, and those that touch it


def test_frames_that_share_the_page_evenly_are_within_their_cards_and_may_have_gradients(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"), (210 * MM, 297 * MM))
    canvas.scale(MM, MM)
    for x, y in product((0, 70, 140), (0, 99, 198)):
        canvas.saveState()
        (frame := canvas.beginPath()).rect(x + 4, y + 4, 62, 91)
        canvas.clipPath(frame)
        canvas.linearGradient(x, y, x + 70, y, (red, blue))
        canvas.restoreState()
    canvas.save()
    cards = imposed(tmp_path / "out", tmp_path / "a.pdf")
    assert (cards.size, len(cards.fronts)) == ((70, 99), 9)


def test_a_thick_border_belongs_to_its_card(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"), (210 * MM, 297 * MM))
    for places in (list(product(range(3), repeat=2)), [(0, 2)]):
        canvas.scale(MM, MM)
        canvas.setLineWidth(2.5)
        for x, y in ((9 + 63.5 * column, 15 + 88.9 * row) for column, row in places):
            canvas.rect(x + 1.25, y + 1.25, 61, 86.4)
            canvas.drawString(x + 9, y + 40, "Card")
        canvas.showPage()
    canvas.save()
    cards = imposed(tmp_path / "out", tmp_path / "a.pdf")
    assert (cards.size, len(cards.fronts)) == (POKER, 10)


def test_what_cannot_be_read_gets_one_message(tmp_path):
    out, rules = tmp_path / "out", sheets_pdf(tmp_path / "rules.pdf", [RULES, RULES])
    assert "No cards were seen on the 2 pages of rules.pdf" in (said := refused(out, rules))
    assert "--grid" in said
    assert "no page 3" in refused(out, rules, "--pages", "2-3")
    with pikepdf.open(rules) as pdf:
        pdf.save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption(user="secret", owner="secret"))
        for _ in range(999):
            pdf.add_blank_page()
        pdf.save(tmp_path / "long.pdf")
    (tmp_path / "torn.pdf").write_bytes(rules.read_bytes()[:300])
    for name, cause in (("locked", "password"), ("long", "1000"), ("torn", "damaged")):
        assert cause in (said := refused(out, tmp_path / f"{name}.pdf"))
        assert said.count("error") == 1


def test_the_same_input_gives_the_same_bytes(tmp_path):
    pdf = sheets_pdf(tmp_path / "a.pdf", [NINE, BACKS])
    for out in "12":
        assert run("impose", pdf, "--out", tmp_path / out).exit_code == 0
    assert (tmp_path / "1/a/cards.pdf").read_bytes() == (tmp_path / "2/a/cards.pdf").read_bytes()
