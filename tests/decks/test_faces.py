"""What the cards show, at every size."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from support import ROOT, array, part, run, scene_image, thorough

from printkit.art.woodcut.figures import FIGURES
from printkit.art.woodcut.signs import DRAWINGS, sign
from printkit.games.deck import model as deck
from printkit.geometry import IDENTITY, Rect, Size
from printkit.layouts.deck import pips
from printkit.layouts.deck.backs import back
from printkit.layouts.deck.cards import cards
from printkit.layouts.deck.dyes import dye
from printkit.layouts.theme import INK_SAVER, STANDARD
from printkit.model.design import COLOURS, NAMED_COLOURS
from printkit.pipeline.load import load
from printkit.pipeline.parts import context_for
from printkit.pipeline.request import Request
from printkit.scene.nodes import Group, Path, Text, group, leaves, place
from printkit.scene.shapes import rectangle
from printkit.settings import CARD_SIZES, Settings


def brief_of(name, **changes):
    design = load([ROOT / "designs" / f"deck-{name}"]).design
    return replace(context_for(design, Request(Settings(), language="de")), **changes)


def placings(node, wanted, matrix=IDENTITY):
    if node is wanted:
        yield matrix
    elif isinstance(node, Group):
        for child in node.children:
            yield from placings(child, wanted, matrix @ node.matrix)


def test_every_name_that_a_design_may_use_is_drawn():
    assert set(DRAWINGS) == set(deck.SIGNS)
    assert set(FIGURES) == {*deck.COURT_FIGURES, *deck.LONE_FIGURES}
    assert set(NAMED_COLOURS) == set(COLOURS) == {"red", "green", "blue", "brown", "ochre", "plum", "teal", "black"}


@pytest.mark.parametrize("name", deck.SIGNS)
def test_a_sign_fills_its_square(name):
    for small in (False, True):
        image = scene_image(place(sign(name, STANDARD.pigment, small), 15, 15, by=20), Size(30, 30), dpi=127)
        rows, columns = np.nonzero(np.asarray(image).min(axis=2) < 200)
        assert 9 <= np.abs(np.concatenate([rows, columns]) / 5 - 15).max() <= 11.2


@pytest.mark.parametrize("name", ["six-suits", "master-pw", "chinese"])
def test_a_card_has_as_many_pips_as_its_rank_and_its_sign_in_each_index(name):
    context = brief_of(name)
    for card, piece in zip(context.design.content.cards, cards(context).pieces, strict=True):
        if card.suit:
            large, small = (sign(card.suit.sign, STANDARD.pigment, small) for small in (False, True))
            assert len(list(placings(piece.front.scene, large))) == getattr(card.rank, "number", 1), card.id
            assert len(list(placings(piece.front.scene, small))) == (2 if piece.round else 4), card.id


@pytest.mark.parametrize("count", range(2, deck.HIGHEST_RANK + 1))
def test_pips_neither_touch_nor_leave_their_field(count):
    boxes = [(Size(35, 74), False), (Size(27, 55), False), (Size(60, 60), False), (Size(24, 80), True)]
    arranged = [(pips.in_box(count, box, 20, narrow), box) for box, narrow in boxes]
    disc = pips.in_disc(count, 29, 47, math.sqrt(0.5))
    for (centres, side), box in [*arranged, (disc, Size(47, 58))]:
        assert len(centres) == count and side > 6
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > side for a, b in combinations(centres, 2))
        assert all(Size(2 * abs(x) + side, 2 * abs(y) + side).fits(box) for x, y in centres)
    assert all(math.hypot(abs(x) + disc.side / 2, abs(y) + disc.side / 2) <= 29 for x, y in disc.centres)


@pytest.mark.parametrize("name", ["kings", *thorough("master-pw", "chinese")])
@pytest.mark.parametrize(
    ("size", "safe"), [(None, 3), (CARD_SIZES["mini-euro"], 3), (CARD_SIZES["poker"], 4.5), (CARD_SIZES["tarot"], 3)]
)
def test_no_ink_of_a_face_comes_near_the_cut(name, size, safe):
    """Some cards of each kind are printed over one another, so that one picture shows where any of them has ink."""
    context = brief_of(name, card=size, safe=safe)
    pieces = cards(context).pieces
    assert [finding.code for finding in context.findings if finding.level == "error"] == []
    width, height = pieces[0].size
    assert width == (size or context.design.content.size).width
    heap = group(piece.front.scene for piece in (*pieces[:-3:3], *pieces[-3:]))
    rows, columns = np.nonzero(array(scene_image(heap, Size(width, height), dpi=127)).min(axis=2) < 160)
    x, y = np.abs((columns + 0.5) / 5 - width / 2), np.abs((rows + 0.5) / 5 - height / 2)
    gaps = width / 2 - np.hypot(x, y) if pieces[0].round else np.minimum(width / 2 - x, height / 2 - y)
    assert safe - 0.3 <= gaps.min() <= safe + 1.5


def test_the_ten_is_written_x_and_the_queen_goes_by_the_language():
    texts = {
        piece.id: [node.run.text for node, _ in leaves(piece.front.scene) if isinstance(node, Text)]
        for piece in cards(brief_of("queens")).pieces
        if piece.id.startswith("herz")
    }
    assert (texts["herz-10"], texts["herz-konigin"]) == (4 * ["X"], 4 * ["D"])


@pytest.mark.parametrize("name", deck.BACKS)
def test_a_back_is_the_same_upside_down_runs_into_the_bleed_and_spares_ink(name):
    size, page, inked = Size(55, 89), Size(67, 101), {}
    for theme in (STANDARD, INK_SAVER):
        face = back(name, size, NAMED_COLOURS["blue"], theme, size.rect)
        scene = group([Path(rectangle(Rect(0, 0, *page)), face.ground), place(face.scene, 6, 6)])
        pixels = np.asarray(scene_image(scene, page, dpi=127).reduce(5).convert("L")).astype(int)
        assert np.abs(pixels - pixels[::-1, ::-1]).mean() < 3
        assert min(pixels[:2].std(), pixels[:, :2].std()) > 8
        inked[theme] = 1 - pixels.mean() / 255
    assert inked[INK_SAVER] < 0.7 * inked[STANDARD] < 0.7 * 0.35


def test_a_size_that_cannot_apply_is_said_clearly(tmp_path):
    options = ["--out", tmp_path, "--only", "cards", "--format", "pdf", "--layout", "fronts"]
    result = run("build", "deck-master-pw", "--size", "bridge", *options)
    assert result.exit_code == 0 and "They are made 57 mm across" in result.stderr
    assert part(tmp_path / "deck-master-pw", "cards")["pages"][0]["pieces"][0]["rect_mm"][2:] == [57, 57]
    result = run("build", "deck-kings", "--size", "20x30", *options)
    assert result.exit_code == 2 and "25 × 60 mm or more" in result.stderr


def test_a_pale_colour_is_deepened_until_an_index_can_be_read():
    assert [dye(colour) for colour in ("#ffffff", "#ffee55", "#2a6f97")] == ["#969696", "#a99e38", "#2a6f97"]
    assert [dye(name) for name in NAMED_COLOURS] == list(NAMED_COLOURS.values())
