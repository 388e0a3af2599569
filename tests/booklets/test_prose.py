"""Line breaking, hyphenation and the flow over pages."""

import re
from itertools import pairwise
from random import Random

import pyphen
import pytest
from support import ROOT

from printkit.geometry import Size
from printkit.layouts.prose.blocks import Heading, Paragraph
from printkit.layouts.prose.flow import flow
from printkit.layouts.prose.strips import Typography, column
from printkit.layouts.prose.table import TextTable
from printkit.layouts.theme import STANDARD
from printkit.scene.hyphens import DICTIONARIES, syllable_breaks
from printkit.scene.nodes import Text, leaves
from printkit.scene.spans import Span, marked
from printkit.scene.text import set_lines

THEME = Typography("de", STANDARD)
GERMAN = "Die übrigen Zahlenkarten bilden den Nachziehstapel, und jede Erweiterung bringt eine Werttabelle mit. " * 3


def texts(scene):
    return [node.run.text for node, _ in leaves(scene) if isinstance(node, Text)]


def right_edge(runs):
    return runs[-1].x + runs[-1].run.width * runs[-1].size


def test_values_are_never_read_as_markup():
    assert marked("a **{b}** *c*", b="*x* {y}") == (
        Span("a "),
        Span("*x* {y}", bold=True),
        Span(" "),
        Span("c", italic=True),
    )
    assert texts(column([Paragraph("**as typed**")], 100, THEME).scene) == ["**as typed**"]


def test_english_is_hyphenated_as_pyphen_does():
    catalogue = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("printkit/words/en/*_rules.toml")))
    stock = pyphen.Pyphen(lang=DICTIONARIES["en"], left=3, right=3, cache=False)
    words = set(re.findall(r"[^\W\d_]{7,}", catalogue))
    assert len(words) > 80
    assert {word: syllable_breaks(word, "en") for word in words} == {w: tuple(stock.positions(w)) for w in words}


@pytest.mark.parametrize(
    "parted",
    [
        "schwar-zen",
        "Gar-ten-ar-beit",
        "Abnah-me-sta-pel",
        "Wer-te-ta-belle",
        "Erwei-te-rung",
        "gegen-ein-an-der",
        "nor-ma-lerweise",
        "schwarze",
    ],
)
def test_german_compounds_are_parted_into_words_before_syllables(parted):
    word = parted.replace("-", "")
    cuts = [0, *syllable_breaks(word, "de"), len(word)]
    assert "-".join(word[start:end] for start, end in pairwise(cuts)) == parted


def test_another_language_is_hyphenated_by_pyphen_itself():
    assert (syllable_breaks("lettergrepen", "nl"), syllable_breaks("lettergrepen", "xx")) == ((3, 6, 9), ())


@pytest.mark.parametrize("width", [12, 25, 40, 77, 120])
def test_lines_fit_and_lose_nothing(width):
    text = GERMAN + "x" * 200
    lines = list(set_lines(text, width, THEME.body, "de"))
    assert max(map(right_edge, lines)) <= width + 0.2
    assert re.sub("[- ]", "", "".join(run.run.text for runs in lines for run in runs)) == text.replace(" ", "")


def test_a_narrow_column_is_hyphenated_at_syllables():
    assert texts(column([Paragraph("Nachziehstapel")], 18, THEME).scene) == ["Nachzieh-", "stapel"]


def test_a_space_that_does_not_break_is_still_a_space():
    assert texts(column([Paragraph("mehr als 10\u00a0Karten")], 22, THEME).scene) == ["mehr als", "10 Karten"]


@pytest.mark.parametrize("seed", range(8))
def test_pages_strand_no_heading_and_no_single_line(seed):
    rng, blocks, lengths = Random(seed), [], {}
    for index in range(30):
        lengths[f"p{index}"] = rng.randint(1, 9)
        blocks += [Heading("heading", 2)] * (rng.random() < 0.4)
        blocks.append(Paragraph("\n".join([f"p{index}"] * lengths[f"p{index}"])))
    pages = flow(blocks, Size(80, 70), THEME)
    for page in pages:
        lines = texts(page.scene)
        assert page.height <= 70
        assert lines[-1] != "heading"
        assert all(lines.count(name) >= min(2, lengths[name]) for name in lines if name != "heading")
    assert [text for page in pages for text in texts(page.scene)] == texts(column(blocks, 80, THEME).scene)


def test_a_long_table_repeats_its_head_and_breaks_a_huge_row():
    pages = flow([TextTable([["a", "b"]] * 20 + [["c", "word " * 400]], ["one", "two"])], Size(80, 70), THEME)
    assert len(pages) > 3
    assert all(texts(page.scene)[:2] == ["one", "two"] and page.height <= 70 for page in pages)
    assert " ".join(text for page in pages for text in texts(page.scene)).count("word") == 400
