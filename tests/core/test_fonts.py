"""Symbols and emoji that our typeface lacks, a designer's variable or colour font, and writing from right to left."""

import struct
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, make_expansion, missing, original, pdf_pixels, pdf_texts, run, svg_pixels

from printkit.geometry import Size
from printkit.render.pdf import pdf_bytes
from printkit.render.svg import svg_bytes
from printkit.scene.direction import left_to_right
from printkit.scene.fonts import BOLD, EMOJI, REGULAR, SYMBOLS, shape
from printkit.scene.nodes import group
from printkit.scene.spans import plain
from printkit.scene.text import Style, breaker, line, wrap
from printkit.sheets import Document, Page

SIZE = Size(76.2, 12.7)
VARIABLE = ROOT / "tests" / "core" / "variable-thin.ttf"
"""The letters of "Harbour 1" from Montserrat, whose default weight is 100."""


@pytest.fixture
def dejavu():
    path = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    return path if path.exists() else missing("fonts-dejavu-core is not installed")


def _printed(text, font):
    """The PDF, and where it has ink. The SVG must have it in the same places."""
    scene = group([line(text, 1, 9, Style(font, 7))])
    pdf = pdf_bytes(Document("test", "test", "pages", (Page(SIZE, scene),), 1), original)
    from_pdf = pdf_pixels(pdf, 300)[0][..., 0].astype(int)
    from_svg = svg_pixels(svg_bytes(scene, SIZE, original), 900, 150)[..., 0]
    assert (np.abs(from_pdf - from_svg) > 200).mean() < 0.0005
    return pdf, from_pdf < 128


def test_suits_stars_and_ticks_are_printed_and_can_be_searched():
    text = "A ♠ ♥♦ b ♣ ★ ✓ z"
    assert pdf_texts(_printed(text, BOLD)[0]) == [text]
    assert len({_printed(sign, BOLD)[1].tobytes() for sign in "♠♥♦♣★✓ "}) == 7
    assert shape("a ♥\ufe0f 王", BOLD).missing == "王"


SEQUENCES = [
    "\u2694\ufe0f",
    "\u2694\ufe0e",
    "1\ufe0f\u20e3",
    "\u261d\U0001f3ff",
    "\u2764\ufe0f\u200d🔥",
    "👨\u200d👩\u200d👧",
    "🏴\u200d\u2620\ufe0f",
    "🇩🇪",
]


@pytest.mark.parametrize("font", [REGULAR, BOLD, BOLD.replaced_by(VARIABLE)])
def test_an_emoji_or_a_sign_is_one_glyph_behind_any_font(font):
    for sign in [*SEQUENCES, "\u265f\ufe0e", "\u2764\ufe0f", *"🐉♈⚡①●⚅↺⟳⇒⬆"]:
        run = shape(f"a{sign}a", font, tracking=0.1)
        assert (len(run.glyphs), run.missing) == (3, ""), ascii(sign)
        assert run.width - shape("aa", font, tracking=0.1).width < 1.4
    assert shape("🐉絵↺", font).missing == "絵"


def test_emoji_are_printed_and_can_be_searched():
    text = "\u2665\ufe0f a 🐉 b 👨\u200d👩\u200d👧 c 1\ufe0f\u20e3 d ↺"
    assert pdf_texts(_printed(text, BOLD)[0]) == [text.replace("\u2665\ufe0f", "\u2665")]
    assert len({_printed(sign, BOLD)[1].tobytes() for sign in [*SEQUENCES[1:], " "]}) == len(SEQUENCES)


def test_a_row_of_emoji_breaks_between_them():
    for sign in SEQUENCES:
        lines = [plain(line) for line in breaker(sign * 12, Style(size=3)).even_lines(11, 3, None)]
        assert lines == [sign * 3] * 4


def test_the_last_fallbacks_take_nothing_from_another_font(dejavu):
    own = BOLD.replaced_by(dejavu)
    assert [glyph.font.source for glyph in shape("↺😃🐉", own).glyphs] == [dejavu, dejavu, EMOJI.source]
    assert [glyph.font for glyph in shape("↔♥", BOLD).glyphs] == [BOLD, SYMBOLS]
    assert shape("Harbour ↔", BOLD.replaced_by(VARIABLE)).missing == "↔", "it is all set in our typeface"


@pytest.mark.parametrize("ours", [REGULAR, BOLD])
def test_a_variable_font_has_the_weight_of_ours(ours):
    ink = [_printed("Harbour", font)[1].sum() for font in (ours.replaced_by(VARIABLE), ours)]
    assert 1 < ink[0] / ink[1] < 1.8  # its letters are a quarter wider than ours, and higher


@pytest.mark.parametrize(
    ("renamed", "status", "said"), [(b"glyf", 1, "colour bitmap font"), (b"post", 0, "coloured signs may stay empty")]
)
def test_a_colour_font_is_called_one(tmp_path, renamed, status, said):
    folder = make_expansion(tmp_path / "set", toml='font = "font.ttf"')
    data = SYMBOLS.source.read_bytes()
    assert data.index(renamed) < 12 + 16 * struct.unpack(">H", data[4:6])[0]
    (folder / "font.ttf").write_bytes(data.replace(renamed, b"CBDT", 1))
    result = run("check", folder)
    assert (result.exit_code, said in " ".join(result.output.split())) == (status, True)


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב 1/10 ג", "ג 1/10 בא"),
        ("ab אב גד cd", "ab דג בא cd"),
        ("אב (cd) 50%!", "!50% )cd( בא"),
        ("ab (אב) 12", "ab (בא) 12"),
        ("عر 12-34", "34-12 رع"),
    ],
)
def test_mixed_directions_stand_in_unicodes_order(text, seen):
    """The expected orders are FriBidi's, before brackets are mirrored."""
    assert "".join(text[start:end][:: -1 if turned else 1] for start, end, turned in left_to_right(text)) == seen


def test_arabic_letters_join_and_figures_keep_their_order(dejavu):
    font = BOLD.replaced_by(dejavu)
    run = shape("باب 12", font, tracking=0.2)
    assert [glyph.characters for glyph in run.glyphs] == list("12 باب")
    assert run.glyphs[3].id != run.glyphs[5].id and run.width == shape("باب 12", font).width


def test_a_wrapped_line_runs_as_its_paragraph_does(dejavu):
    style = Style(BOLD.replaced_by(dejavu), 5)
    _, second = wrap("אבגדהוזחט ab גד", style.width("אבגדהוזחט "), style)
    assert "".join(glyph.characters for glyph in shape(plain(second), style.font).glyphs) == "דג ab"


def test_a_title_from_right_to_left_builds(tmp_path, dejavu):
    folder = make_expansion(tmp_path / "set", toml='font = "font.ttf"\ntitle = "שלום 2"', row1={"title": "בית (Haus)"})
    (folder / "font.ttf").write_bytes(dejavu.read_bytes())
    result = run("build", folder, "--out", tmp_path / "out", "--format", "pdf")
    assert result.exit_code == 0, result.output
    assert {*"ביתשלום"} <= {*pdf_texts(tmp_path / "out" / "set" / "cards.pdf")[0]}
