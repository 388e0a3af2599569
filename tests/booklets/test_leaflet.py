"""An expansion's rules.md as a leaflet."""

from dataclasses import replace

import pytest
from support import make_expansion, original, pdf_texts, run

from printkit.geometry import Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.ziffer.leaflet import leaflet
from printkit.model.design import Phrase
from printkit.pipeline.load import load
from printkit.render.pdf import pdf_bytes
from printkit.scene.fonts import BOLD, EMOJI, ITALIC, REGULAR
from printkit.scene.nodes import Text, leaves
from printkit.settings import PAPERS
from printkit.sheets import Document, Page
from printkit.words import Words

EVERYTHING = """\
# Harvest

Some **bold** and *slanted* words, `2 * 3`, <b>{no} HTML</b> &amp; a [link](https://example.org/ä "title").

3. third
   - inner
4. fourth

> quoted

    indented   code

| Fruit | Points |
|---|--:|
| apple | 12 |

---

[unused]: https://example.org/unused
"""


@pytest.fixture(scope="module")
def expansion(tmp_path_factory):
    return load([make_expansion(tmp_path_factory.mktemp("leaflet") / "orchard")]).design


def laid_out(expansion, *texts):
    """With a set of pictures for each text."""
    (pictures,) = expansion.content.sets
    rules = [text and Phrase(text) for text in texts]
    sets = tuple(replace(pictures, credits=pictures.credits._replace(rules=one)) for one in rules)
    design = replace(expansion, content=expansion.content._replace(sets=sets))
    context = LayoutContext(design, Words("en"), PAPERS["a4"], 6.35, Size(190, 270))
    return leaflet(context), context.findings


def runs(piece):
    return [leaf for leaf in leaves(piece.front.scene) if isinstance(leaf[0], Text)]


def test_without_rules_there_is_no_leaflet(expansion):
    assert laid_out(expansion, None) == (None, [])


def test_a_paragraph_takes_the_designers_font_only_for_a_sign_that_it_has(expansion, tmp_path):
    font = tmp_path / "font.ttf"
    font.write_bytes(EMOJI.source.read_bytes())
    (pictures,) = expansion.content.sets
    own = replace(pictures, credits=pictures.credits._replace(font=font))
    part, _ = laid_out(replace(expansion, content=expansion.content._replace(sets=(own,))), "fly 🐉\n\nturn ↺")
    fonts = {node.run.text: node.run.font for node, _ in runs(part.pieces[0])}
    assert (fonts["fly 🐉"].source, fonts["turn ↺"]) == (font, REGULAR)


def test_every_kind_of_markdown_is_printed(expansion):
    part, findings = laid_out(expansion, EVERYTHING)
    (page,) = part.pieces
    assert (findings, part.arrangement, page.size, page.bookmarks) == (
        [],
        "pages",
        PAPERS["a4"],
        ("orchard", "Harvest"),
    )
    pdf = pdf_bytes(Document("leaflet", "leaflet", "pages", (Page(page.size, page.front.scene),), 1), original)
    text = " ".join(pdf_texts(pdf)[0].split())
    for said in ("2 * 3", "{no} HTML &", "3. third", "inner", "4. fourth", "quoted", "apple 12", "org/unused"):
        assert said in text
    assert "link(https://example.org/ä,title)" in text.replace(" ", "")
    fonts = {node.run.text: node.run.font for node, _ in runs(page)}
    assert (fonts["bold"], fonts["slanted"]) == (BOLD, ITALIC)
    assert "indented   code" in fonts


def test_each_set_begins_a_page_of_its_own(expansion):
    part, _ = laid_out(expansion, "first", None, "second")
    assert [[node.run.text for node, _ in runs(page)][2] for page in part.pieces] == ["first", "second"]
    assert len({page.id for page in part.pieces}) == 2


@pytest.mark.parametrize(
    ("markdown", "code", "line"),
    [
        ("---\ntitle: x\n---\n<!-- a\nb -->\n龍", "missing-glyph", 6),
        ("text\n\n- a dragon 龍", "missing-glyph", 3),
        ("| a |\n|---|\n| 龍 |", "missing-glyph", 3),
        ("```\n龍\n```", "missing-glyph", 1),
        ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", "table-row-too-long", 3),
        ("|a" * 30 + "|\n" + "|-" * 30 + "|", "table-too-wide", 1),
        (">" * 60 + " deep", "nested-too-deep", 1),
    ],
)
def test_what_cannot_be_printed_is_a_finding(expansion, markdown, code, line):
    _, (finding,) = laid_out(expansion, markdown)
    assert (finding.level, finding.code) == ("error", code)
    assert Words("en").say(finding.message).startswith(f"Line {line}: ")


def test_long_words_deep_lists_and_many_pages_stay_on_the_paper(expansion):
    lists = "".join("  " * depth + "- deep\n" for depth in range(16))
    table = "|a" * 12 + "|\n" + "|-" * 12 + "|\n" + ("|" + "Q" * 30) * 12 + "|\n"
    part, findings = laid_out(expansion, "\n\n".join(["Q" * 4000, lists, table, *["A short paragraph."] * 200]))
    assert findings == []
    assert len(part.pieces) > 6
    set_runs = [leaf for page in part.pieces for leaf in runs(page)]
    assert sum(node.run.text.count("Q") for node, _ in set_runs) == 4000 + 12 * 30
    for node, matrix in set_runs:
        x, y = matrix.apply(node.x, node.y)
        assert 34 < x <= x + node.run.width * node.size < 176
        assert 15 < y < 282


@pytest.mark.parametrize(("text", "headed"), [("Sing when you buy.", True), ("# Song\n\nSing when you buy.", False)])
def test_own_words_do_not_run_on_from_the_section_before(tmp_path, text, headed):
    folder = make_expansion(tmp_path / "set", toml="format = 2\n[rules]\nmarket = 2\n")
    (folder / "rules.md").write_text(text)
    run("build", folder, "--only", "leaflet", "--lang", "en", "--format", "pdf", "--out", tmp_path / "out")
    assert ("And also Sing" in " ".join(pdf_texts(tmp_path / "out/set/leaflet.pdf")[0].split())) == headed
