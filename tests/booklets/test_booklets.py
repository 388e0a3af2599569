"""The two rule booklets, as they are printed."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support import ROOT, make_expansion, original, pdf_pixels, pdf_texts, thorough

from printkit.findings import UsageError
from printkit.geometry import MM_PER_INCH, PT, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.puff import booklet as puff
from printkit.layouts.puff.booklet.examples import CASES, played
from printkit.layouts.theme import INK_SAVER, STANDARD
from printkit.layouts.ziffer import booklet as ziffer
from printkit.layouts.ziffer.booklet import examples
from printkit.model.design import Phrase
from printkit.pipeline.load import load
from printkit.render.pdf import pdf_bytes
from printkit.rules.puff import Game, Variant, endings, playable
from printkit.rules.ziffer import Card, Option, Price, Rules
from printkit.scene.nodes import PlacedPicture, Text, leaves
from printkit.settings import CARD_SIZES, DEFAULT_MARGIN, PAPERS
from printkit.sheets import Document, Page
from printkit.words import Words

GAMES = {"goldige-ziffer": (ziffer, 12), "puff": (puff, 8)}
DPI = 36
RULES = Rules()


@cache
def design(name):
    return load([ROOT / "designs" / name]).design


def brief_of(design, language="en", paper=PAPERS["a4"], margin=DEFAULT_MARGIN, **more):
    return LayoutContext(design, Words(language), paper, margin, Size(190, 260), **more)


@cache
def pages_of(name, language, paper, theme=STANDARD):
    return GAMES[name][0].booklet_pages(brief_of(design(name), language, PAPERS[paper], theme=theme))


@cache
def printed(pages):
    sheets = tuple(Page(page.size, page.front.scene) for page in pages)
    return pdf_bytes(Document("rules", "rules", "pages", sheets, len(sheets)), original)


@cache
def searchable(name, language):
    return " ".join(" ".join(pdf_texts(printed(pages_of(name, language, "a4")))).split())


def words_on(pages):
    lines = (node.run.text for page in pages for node, _ in leaves(page.front.scene) if isinstance(node, Text))
    return " ".join(" ".join(lines).split())


def inked(pixels):
    """The left, top, right and bottom of all that is not white, in mm."""
    rows, columns = np.nonzero(pixels.min(axis=2) < 250)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) * MM_PER_INCH / DPI


def with_rows(rows):
    game = design("goldige-ziffer")
    return replace(game, content=game.content._replace(sets=(replace(game.content.sets[0], rows=tuple(rows)),)))


@pytest.mark.parametrize("paper", ["a4", *thorough("letter")])
@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", GAMES)
def test_every_page_is_full_and_inside_its_margins(name, language, paper):
    pages = pages_of(name, language, paper)
    size = Size(PAPERS[paper].height / 2, PAPERS[paper].width)
    assert len(pages) == GAMES[name][1]
    assert all(page.size == size and page.kind == "page" and page.bookmarks for page in pages)
    for pixels in pdf_pixels(printed(pages), DPI):
        left, top, right, bottom = inked(pixels)
        assert min(left, top, size.width - right, size.height - bottom) >= DEFAULT_MARGIN
        above_the_foot = pixels[: round(len(pixels) * 0.9)]
        assert inked(above_the_foot)[3] > size.height * 0.82
        inked_rows = np.nonzero(above_the_foot.min(axis=(1, 2)) < 250)[0]
        assert np.diff(inked_rows).max() * MM_PER_INCH / DPI < 20
    for page in pages[1:]:
        heading = next(leaf for leaf in leaves(page.front.scene) if isinstance(leaf[0], Text))
        assert heading[0].size * heading[1].magnification > 21.2 * PT, "the page was shrunk to fit"
        assert not any(node.run.missing for node, _ in leaves(page.front.scene) if isinstance(node, Text))


@pytest.mark.parametrize(
    ("name", "language", "phrases"),
    [
        ("goldige-ziffer", "en", ["Martin Orack", "unofficial", "needs his consent", "our own reading", "33 points"]),
        ("goldige-ziffer", "en", ["2-4-0-0 means two tens and four sixes", "1-2-2-0 means one ten, two sixes and two"]),
        ("goldige-ziffer", "de", ["Martin Orack", "inoffiziell", "Zustimmung", "62 Zahlkarten", "0,618"]),
        (
            "puff",
            "en",
            ["Langes Puff", "Konträres Puff", "Pasch (a double)", "5, 5, 5, 5, 2, 2, 2, 2, and another throw"],
        ),
        ("puff", "de", ["Langes Puff", "Konträres Puff", "Pasch", "19 bis 24"]),
    ],
)
def test_the_pdf_can_be_searched(name, language, phrases):
    assert [phrase for phrase in phrases if phrase not in searchable(name, language)] == []


def test_every_option_has_a_bookmark():
    bookmarks = {bookmark for page in pages_of("goldige-ziffer", "en", "a4") for bookmark in page.bookmarks}
    assert {Words("en")(f"ziffer_rules.options.{option}.title") for option in Option} <= bookmarks


def catalogue_texts(entry):
    if isinstance(entry, str):
        return [entry]
    return [text for inner in (entry.values() if isinstance(entry, dict) else entry) for text in catalogue_texts(inner)]


@pytest.mark.parametrize("topic", ["ziffer_rules", "puff_rules"])
def test_no_figure_is_typed_and_both_languages_mark_the_same_rulings(topic):
    german, english = (catalogue_texts(Words(language).entry(topic)) for language in ("de", "en"))
    assert [text for text in german + english if re.search("[0-9]", re.sub(r"\{.*?\}", "", text))] == []
    assert [text.count("◆") for text in german] == [text.count("◆") for text in english]


@pytest.mark.parametrize("name", CASES)
def test_a_puff_example_is_a_whole_throw_and_its_forbidden_move_is_forbidden(name):
    example = played(CASES[name])
    game = Game(Variant.LONG, example.before).thrown(example.dice)
    for step in example.steps:
        game = game.play(step.source)
    assert game.seat == 1
    assert game.position.turned() in endings(example.before, example.dice, Variant.LONG, True)
    if refused := example.refused:
        assert refused.number == min(example.dice)
        assert example.before.mover[refused.source]
        assert refused.source not in playable(example.before, refused.number, Variant.LONG)
    assert any(step.hit for step in example.steps) == (name == "hit")


def test_the_card_examples_come_out_as_their_captions_say():
    assert {name: examples.most_drawn(top, RULES) for name, top in examples.DRAWS.items()} == {
        "plain": 1,
        "lucky": 2,
        "twice": 2,
    }
    assert [examples.most_drawn(examples.DRAWS["plain"], RULES, roll) for roll in examples.ROLLS.values()] == [2, 1]
    assert not any(examples.pays(*case, RULES) for case in examples.TEMPTATIONS)
    assert examples.pays((Card.SIX, Card.FOUR), Card.TEN, RULES)
    assert examples.payment(RULES).paid == (("10",), ("joker",), ("4", "2"), ("4",), ("4",))


@pytest.mark.parametrize("count", [0, 3, 1000])
def test_any_number_of_pictures_without_the_two_prices(count):
    row = design("goldige-ziffer").content.sets[0].rows[0]._replace(price=Price(1, 0, 0, 1), numeral=99)
    pages = ziffer.booklet_pages(brief_of(with_rows([row] * count)))
    assert len(pages) == 12
    assert f"{count} picture cards" in words_on(pages[1:2])
    assert not any(isinstance(node, PlacedPicture) for node, _ in leaves(pages[4].front.scene))
    assert ("They win together" in words_on(pages[6:7])) == (count == 1000)


def test_another_deck_and_card_size_are_told_truly():
    game = design("goldige-ziffer")
    credits = game.credits._replace(title=Phrase("*My* {game}"), credit=Phrase("**{not} markup** " * 40))
    sets = (replace(game.content.sets[0], credits=credits),)
    game = replace(game, credits=credits, content=game.content._replace(numbers={Card.TEN: 20, Card.TWO: 7}, sets=sets))
    text = words_on(ziffer.booklet_pages(brief_of(game, card=CARD_SIZES["poker"])))
    assert all(said in text for said in ("27 number cards", "20 ×", "0 ×", "standard card", "*My* {game}", "**{not}"))
    assert "Each card is a" not in text


@pytest.mark.parametrize(
    ("paper", "card", "pixels"),
    [("a4", "golden", (420, 540)), ("a3", "tarot", (900, 200)), ("tabloid", "poker", (99, 99))],
)
def test_no_picture_is_drawn_larger_than_on_a_card(tmp_path, paper, card, pixels):
    rows = load([make_expansion(tmp_path / "own", pixels=pixels)]).design.content.sets[0].rows
    pages = ziffer.booklet_pages(brief_of(with_rows(rows), paper=PAPERS[paper], card=CARD_SIZES[card]))
    drawn = [leaf for page in pages for leaf in leaves(page.front.scene) if isinstance(leaf[0], PlacedPicture)]
    assert drawn
    for picture, matrix in drawn:
        assert Size(*sorted(side * matrix.magnification for side in picture.rect.size)).fits(Size(49, 63))


@pytest.mark.parametrize("name", GAMES)
def test_a_wide_margin_on_other_paper_is_kept(name):
    pages = GAMES[name][0].booklet_pages(brief_of(design(name), "de", PAPERS["legal"], 20))[:3]
    for page, pixels in zip(pages, pdf_pixels(printed(pages), DPI), strict=True):
        left, top, right, bottom = inked(pixels)
        assert min(left, top, page.size.width - right, page.size.height - bottom) >= 20


def test_paper_that_is_too_small_is_refused():
    with pytest.raises(UsageError, match="could not be read"):
        puff.booklet_pages(brief_of(design("puff"), paper=Size(80, 110)))


@pytest.mark.parametrize("name", GAMES)
def test_the_ink_saver_saves_ink(name):
    full, pale = (
        sum((255 - pixels).mean() for pixels in pdf_pixels(printed(pages_of(name, "en", "a4", theme)[:2]), DPI))
        for theme in (STANDARD, INK_SAVER)
    )
    assert pale < full * 0.85
