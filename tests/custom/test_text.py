"""The text of a layout's boxes, read back from the PDF."""

import csv
import json
import shutil
from typing import NamedTuple

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from support import ROOT, manifest, need_cairosvg, pdf_page, pdf_texts, run, run_json, svg_pixels

from printkit.scene.fonts import BOLD, REGULAR, loaded

ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} 10"><rect width="{0}" height="10"/></svg>'
PROSE = "Internationalisation notwithstanding, extraordinary circumstances necessitate a comprehensive reconsideration."
DESIGN = 'format = 2\nkind = "custom"\ntitle = "Trial"\n[parts.cards]\ntable = "t.csv"\nfront = "own"\n'
DPI = 300
OWN = 'mine = "own.ttf"'


class Built(NamedTuple):
    folder: object
    findings: list

    @property
    def pdf(self):
        assert not self.findings
        return self.folder / "cards.pdf"

    @property
    def lines(self):
        """Those of the cards, without the sheet's label and ruler."""
        lines = pdf_texts(self.pdf)[0].replace("\x02", "-\r\n").splitlines()
        return [line.strip() for line in lines[: lines.index("mm")]]

    def objects(self, kind):
        return [each for each in pypdfium2.PdfDocument(self.pdf.read_bytes())[0].get_objects() if each.type == kind]

    @property
    def ink(self):
        return ink_in(pdf_page(self.pdf, 0, DPI))


def ink_in(pixels):
    """The text is blue and its box yellow. This is the box, with true for ink, none of which may lie outside it."""
    red, _, blue = np.moveaxis(pixels.astype(np.int16), 2, 0)
    rows, columns = np.nonzero(red - blue > 100)
    inked = (blue - red) > 0
    inside = inked[rows.min() - 1 : rows.max() + 2, columns.min() - 1 : columns.max() + 2]
    assert inside.sum() == inked.sum()
    return inside


def bands(ink):
    """The top, left and right of each line, in pixels."""
    edges = np.flatnonzero(np.diff(ink.any(axis=1), prepend=False, append=False)).reshape(-1, 2)
    return [(top, *np.flatnonzero(ink[top:end].any(axis=0))[[0, -1]]) for top, end in edges]


@pytest.fixture
def build(tmp_path):
    def built(*cells, fonts="", more="", formats="pdf", **keys):
        design = tmp_path / f"trial{len(list(tmp_path.iterdir()))}"
        for folder in ("layouts", "icons"):
            (design / folder).mkdir(parents=True)
        (design / "icons/coin.svg").write_text(ICON.format(10))
        (design / "icons/wide.svg").write_text(ICON.format(25))
        Image.new("RGB", (400, 400), "grey").save(design / "icons/gem.png")
        shutil.copy(ROOT / "tests/core/variable-thin.ttf", design)
        (design / "own.ttf").write_bytes(loaded(REGULAR).face.blob.data)
        (design / "fat.ttf").write_bytes(loaded(BOLD).face.blob.data)
        (design / "design.toml").write_text(f"{DESIGN}[fonts]\n{fonts}")
        with (design / "t.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([["A", "B", "C", "Empty"], [*cells, "", "", ""][:4]])
        box = {"at": [6, 6, 45, 60], "text": "{A}", "fill": "#ffff00", "colour": "#0000ff", "padding": 0} | keys
        layout = "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in box.items())
        (design / "layouts/own.toml").write_text(f"[[box]]\n{layout}{more}", encoding="utf-8")
        options = ("--only", "cards", "--format", formats, "--lang", "en", "--out", design.with_suffix(".out"))
        failed = run("build", design, *options).exit_code
        return Built(
            design.with_suffix(".out") / design.name,
            run_json("check", design)["designs"][0]["findings"] if failed else [],
        )

    return built


def fonts_of(built):
    return [each.get_font().get_base_name().split("-")[-1] for each in built.objects(1)]


def test_only_stars_round_words_are_markup(build):
    typed = ["2*3 2*3*4 a * b", "{ <b> _x_ {A} (*) (*)", "Cost* and more*", "*/* (a)*(b)*(c)", "*Once only"]
    assert build("\n".join(typed)).lines == typed
    built = build("a **b** *c* **d *e***", "f", text="{A} *{B}*")
    assert built.lines == ["a b c d e f"]
    assert [font for font in fonts_of(built) if font != "Regular"][:5] == "Bold Italic Bold BoldItalic Italic".split()  # noqa: SIM905


def test_an_empty_cell_takes_its_line_its_item_and_its_brackets(build):
    text = "Cost: {Empty}\n**{Empty}**\n**{Empty}:** {A}\n*{A} – {Empty}*\n"
    text += "{A} ({Empty})\nX: {Empty}, Y: {B}\n{B}/{Empty}\n{A} {Empty}.\nOwn"
    assert build("Ship", "0", text=text).lines == ["Ship", "Ship", "Ship", "Y: 0", "0/", "Ship.", "Own"]


def test_a_blank_line_is_a_small_gap_and_a_list_hangs(build):
    first, second, item, rest = bands(build("HH\nHH\n\n\n1. " + "HHHH " * 6).ink)
    assert 1.2 < (item[0] - second[0]) / (second[0] - first[0]) < 1.6
    assert rest[1] > item[1] + 20


def test_justified_lines_are_flush_but_for_the_last(build):
    built = build(
        "WHEN THIS SHIP SAILS, DRAW TWO CARDS AND GIVE ONE OF THEM AWAY. " * 2 + "END", align="justify", size=9
    )
    *full, last = (built.ink.shape[1] - right for _, _, right in bands(built.ink))
    assert max(full) < 8 < last


def test_running_text_is_hyphenated_and_a_title_shrinks_first(build):
    assert any(line.endswith("-") for line in build(PROSE, at=[6, 6, 30, 60]).lines)
    assert build("Internationalisation", size=20).lines == ["Internationalisation"]
    assert "".join(build("Internationalisation", at=[6, 6, 15, 30]).lines).count("-") >= 1
    assert build("one—two—three—four", at=[6, 6, 15, 30]).lines[0].endswith("—")


@pytest.mark.parametrize("cell", ["1234567890" * 6, PROSE * 40])
def test_what_cannot_fit_whole_is_an_error_at_its_cell(build, cell):
    (finding,) = build("Name", cell, text="{A}\n{B}").findings
    assert (finding["code"], finding["row"], finding["key"]) == ("text-too-long", 2, "B")


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_accents_and_descenders_stay_in_a_tight_box(build, valign):
    assert build("ÅǺgjy", at=[6, 6, 45, 6], size=30, valign=valign).ink.any(axis=1).mean() > 0.85


@pytest.mark.parametrize("sign", ["1", "7", "★"])
def test_a_figure_is_in_the_middle_of_a_round_box(build, sign):
    ink = build(sign, at=[6, 6, 12, 12], shape="round", size=20).ink
    for inked, side in zip(np.nonzero(ink), ink.shape, strict=True):
        assert abs(inked.min() + inked.max() + 1 - side) <= 3


def test_rows_of_icons_and_emoji_wrap_and_keep_their_full_stop(build):
    built = build(":wide:" * 9 + ".\n" + "🔥" * 30 + ".")
    assert {round(icon.get_matrix().a / icon.get_matrix().d, 1) for icon in built.objects(3)} == {-2.5}
    assert [round(-icon.get_matrix().d * 72 / 25.4) for icon in built.objects(3)] == [10] * 9
    assert "".join(built.lines).count("🔥") == 30
    assert built.lines[-1].endswith("🔥.")
    assert built.ink.any()


def test_icons_are_sharp_and_embedded_once(build):
    boxes = (
        f'[[box]]\nat = [{x}, 70, 12.7, 12.7]\npicture = "icons/{name}"\n' for x, name in ((6, "coin"), (30, "gem"))
    )
    built = build(":coin: :gem:", more="".join(boxes))
    assert len(built.objects(3)) == 4
    assert min(icon.get_px_size()[0] for icon in built.objects(3)) >= 300
    assert len({bytes(icon.get_data()) for icon in built.objects(3)}) == 2


@pytest.mark.parametrize(
    "fonts", [OWN, 'mine = "variable-thin.ttf"', 'mine = { regular = "own.ttf", bold = "fat.ttf" }']
)
def test_bold_and_italic_show_in_a_designers_font(build, fonts):
    builds = [build(f"{stars}HHH{stars}", fonts=fonts, font="mine", size=30) for stars in ("", "**", "*")]
    plain, bold, italic = (each.ink for each in builds)
    assert [each.lines for each in builds] == [["HHH"]] * 3
    assert bold.sum() > 1.2 * plain.sum()
    lean = [np.ptp(ink[ink.any(axis=1)][[3, -4]].argmax(axis=1)) for ink in (plain, italic)]
    assert lean[0] + 8 < lean[1]
    assert len({manifest(each.folder)["parts"][-1]["digest"] for each in builds}) == 3


def test_made_cuts_look_the_same_in_svg(build):
    need_cairosvg()
    built = build("***Harbour***", fonts=OWN, font="mine", size=30, formats="pdf,svg")
    height, width, _ = pdf_page(built.pdf, 0, DPI).shape
    drawn = ink_in(svg_pixels(next(built.folder.glob("svg/cards*")), width, height))
    assert drawn.sum() == pytest.approx(built.ink.sum(), rel=0.1)


def test_heading_is_our_heavy_weight(build):
    assert fonts_of(build("a*b* *c* **d**", font="heading"))[:2] == ["ExtraBold", "ExtraBoldItalic"]


def test_what_a_font_lacks_is_lent_or_is_an_error_at_its_cell(build):
    thin = {"fonts": 'mine = "variable-thin.ttf"', "font": "mine", "text": "{A} {B}"}
    assert build("Hő", "→ 🔥", **thin).lines == ["Hő → 🔥"]
    (finding,) = build("H", "H中", **thin).findings
    assert (finding["code"], finding["row"], finding["key"]) == ("missing-glyph", 2, "B")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Pay {Empty}, then draw.", ["Pay, then draw."]),
        ("If you have {Empty}, draw {B}.", ["If you have, draw 2."]),
        ("Draw a card. Pay {Empty} gold.", ["Draw a card."]),
        ("(Cost:{Empty}) :{Empty}: {B}", ["(Cost:) 2"]),
        ("Action\n{Empty}", ["Action"]),
        ("Creature – {Empty}", ["Creature"]),
        ("Deal {Empty} damage to all.\n{Empty}, {C}\n{A}", ["{B}: *a"]),
    ],
)
def test_an_empty_cell_takes_no_words_that_stand_without_it(build, text, lines):
    assert build("{B}: *a", "2", text=text).lines == lines


def test_an_icon_of_the_layout_stays_beside_an_empty_cell(build):
    assert len(build("Ship", text=":coin:\n{Empty}").objects(3)) == 1
