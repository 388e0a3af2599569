"""A designer's rules.md, from the folder to the leaflet's PDF."""

import shutil

import numpy as np
import pytest
from PIL import Image
from support import ROOT, make_expansion, pdf_pixels, pdf_texts, run, run_json

from printkit.geometry import Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.leaflet import plain_leaflet
from printkit.pipeline.load import load
from printkit.scene.nodes import Path, PlacedPicture, Text, leaves
from printkit.settings import PAPERS
from printkit.words import Words


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = make_expansion(tmp_path_factory.mktemp("markdown") / "orchard", pixels=(42, 54))
    Image.new("RGB", (800, 400), (255, 0, 255)).save(folder / "my map.png")
    return folder


def nodes(folder, markdown):
    """Of the body, each with its place."""
    (folder / "rules.md").write_text(markdown, encoding="utf-8")
    context = LayoutContext(load([folder]).design, Words("en"), PAPERS["a4"], 6.35, Size(190, 270))
    (page,) = plain_leaflet(context).pieces
    assert context.findings == []
    return list(leaves(page.front.scene.children[1]))


def lines(folder, markdown):
    rows = {}
    for node, matrix in nodes(folder, markdown):
        if isinstance(node, Text):
            rows.setdefault(round(matrix.apply(node.x, node.y)[1] / 2.5), []).append(node.run.text)
    return [" ".join(" ".join(row).split()) for row in rows.values()]


@pytest.mark.parametrize(
    "typed",
    [
        "+ 2 points for each apple\n- 1 point for each joker",
        "1. lose a turn\n3. draw one\n6. draw two",
        "4) draw\n2) discard",
        "Score = apples*2 + pears*3",
        "Spieler*innen und Maler*innen",
        "> 10 cards: discard two\n>= 4 pictures: win",
        "Say <name> if 1 < 2",
        "An open <!-- comment",
    ],
)
def test_signs_and_numbers_are_printed_as_typed(folder, typed):
    assert lines(folder, typed) == typed.split("\n")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("---\ntitle: Harbour\ntags:\n  - a\n---\nSail.", ["Sail."]),
        ("---\nSail.\n\n---\nLand.", ["Sail.", "Land."]),
        ("Sail.\n<!-- not\n\nfor players -->\nLand <!-- soon --> now.", ["Sail.", "Land now."]),
        ('<div class="a">\nSail.\n</div>\n<style>\np { color: red }\n</style>', ["Sail."]),
        ("seven<br>each<br/>\nturn", ["seven", "each", "turn"]),
        ("<ul><li>one</li><li>two</li></ul>", ["one", "two"]),
        ("`<!-- code -->`", ["<!-- code -->"]),
        ("1. a\n1. b", ["1. a", "2. b"]),
        ("- apples\n- pears", ["apples", "pears"]),
    ],
)
def test_markup_is_not_printed(folder, typed, printed):
    assert lines(folder, typed) == printed


def test_footnotes_are_raised_and_struck_words_are_struck(folder):
    drawn = [node for node, _ in nodes(folder, "Draw ~~three~~ two.[^1]\n\n[^1]: Once.")]
    texts = [node for node in drawn if isinstance(node, Text)]
    assert "".join(node.run.text for node in texts) == "Draw three two.11 Once."
    assert [node.run.text for node in texts if node.y < 0] == ["1", "1"]
    assert [type(node) for node in drawn[1:3]] == [Text, Path]


@pytest.mark.parametrize("image", ["![map](my map.png)", "![](my%20map.png)", '<img src="My Map.png">'])
def test_a_picture_is_a_figure_alone_and_small_among_words(folder, image):
    drawn = nodes(folder, f"Lay out:\n{image}\nPay one {image} to sail.")
    figure, small = (
        node.rect.width * matrix.magnification for node, matrix in drawn if isinstance(node, PlacedPicture)
    )
    assert figure == pytest.approx(800 / 200 * 25.4)
    assert 6 < small < 10


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("nowhere.png", "missing-file"),
        ("../map.png", "outside-folder"),
        ("https://example.org/a.png", "outside-folder"),
    ],
)
def test_a_picture_that_cannot_be_had_is_reported_with_its_line(folder, name, code):
    shutil.copy(folder / "my map.png", folder.parent / "map.png")
    (folder / "rules.md").write_text(f"<!-- a -->\n# Map\n\n![]({name})", encoding="utf-8")
    (finding,) = [each for each in run_json("check", folder)["designs"][0]["findings"] if each["level"] == "error"]
    assert (finding["code"], finding["file"]) == (code, "rules.md")
    assert finding["message"].startswith("Line 4: ")


@pytest.mark.parametrize("design", ["puff", "deck-kings"])
def test_every_kind_prints_its_rules_with_their_pictures(folder, tmp_path, design):
    own = shutil.copytree(ROOT / "designs" / design, tmp_path / "own")
    shutil.copy(folder / "my map.png", own)
    (own / "rules.md").write_text("# House rules\n\n![](my map.png)", encoding="utf-8")
    assert run("build", own, "--only", "leaflet", "--format", "pdf", "--out", tmp_path / "out").exit_code == 0
    pdf = tmp_path / "out" / "own" / "leaflet.pdf"
    assert "House rules" in pdf_texts(pdf)[0]
    magenta = np.abs(pdf_pixels(pdf, 25.4)[0].astype(int) - (255, 0, 255)).max(axis=2) < 20
    assert magenta.sum() == pytest.approx(101.6 * 50.8, rel=0.08)
