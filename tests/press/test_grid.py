"""Cards on sheets: how many, where, and what lies behind and around each."""

import math
import re
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from specimens import apart, cards, colour_at, inked, pdf, pixels, pressed, seen_through, sheets_of, within
from support import pdf_texts

from printkit.findings import UsageError
from printkit.geometry import Rect, Size, turn
from printkit.press import room
from printkit.scene.nodes import Text, leaves
from printkit.settings import CARD_SIZES, PAPERS, Correction, Settings
from printkit.words import Words

A4, LETTER = PAPERS["a4"], PAPERS["letter"]
UP = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}


def sizes(least, most):
    side = st.floats(least, most).map(lambda length: round(length, 1))
    return st.tuples(side, side).map(lambda sides: Size(*sorted(sides)))


OPTIONS = st.fixed_dictionaries(
    {
        "paper": st.sampled_from(list(PAPERS.values())) | sizes(100, 330),
        "bleed": st.sampled_from([None, 0, 0.5, 1, 2, 3, 5]),
        "margin": st.sampled_from([0, 3, 6.35, 12, 20]),
        "layout": st.sampled_from(["duplex", "manual", "fold", "fronts"]),
        "flip": st.sampled_from(["long", "short"]),
        "stack": st.sampled_from(["face-down", "face-up"]),
    }
)
CARDS = st.builds(
    cards,
    st.integers(1, 40),
    st.sampled_from(list(CARD_SIZES.values())) | sizes(20, 130),
    ground=st.sampled_from([None, "#ffcc66"]),
    round=st.booleans(),
)


def pressed_or_refused(pieces, options):
    try:
        return pressed(pieces, **options)
    except UsageError:
        needed = pieces[0].size.rect.inset(-max(options["bleed"] or 0, 2) - 2 - 2.5).size
        if options["layout"] == "fold":
            needed = needed._replace(height=2 * needed.height)
        assert not needed.fits(options["paper"].rect.inset(options["margin"]).size)
        return ()


def gap(first, second):
    if first.piece.round:
        return math.dist(first.rect.centre, second.rect.centre) - first.rect.width
    return apart(first.rect, second.rect)


def assert_behind(fronts, backs, upright, hinge):
    """Mirrored in the hinge, each back covers its front, and the two have their tops at the same end."""
    by_id = {back.piece.id: back for back in backs}
    assert set(by_id) == {front.piece.id for front in fronts}
    for front in fronts:
        back = by_id[front.piece.id]
        (x, y), (right, down) = back.rect.centre, UP[back.rotation]
        assert front.rect.centre == pytest.approx((2 * hinge - x, y) if upright else (x, 2 * hinge - y))
        assert front.rect.size == pytest.approx(back.rect.size)
        assert UP[front.rotation] == ((-right, down) if upright else (right, -down))


def assert_folds(page):
    fronts, backs = ([placed for placed in page.placements if placed.side == side] for side in ("front", "back"))
    upright = math.isclose(fronts[0].rect.y, backs[0].rect.y)
    hinge = (fronts[0].rect.centre[not upright] + backs[0].rect.centre[not upright]) / 2
    assert_behind(fronts, backs, upright, hinge)
    assert max(front.rect.right if upright else front.rect.bottom for front in fronts) <= hinge - 2 + 1e-6


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(CARDS, OPTIONS)
def test_every_card_is_placed_once_and_has_its_back_behind_it(pieces, options):
    documents = pressed_or_refused(pieces, options)
    if not documents:
        return
    paper, layout = options["paper"], options["layout"]
    pages = [page for document in documents for page in document.pages]
    sides = ["front"] if layout == "fronts" else ["front", "back"]
    placed = Counter((placed.piece.id, placed.side) for page in pages for placed in page.placements)
    assert placed == Counter(product((piece.id for piece in pieces), sides))
    for page in pages:
        for placed in page.placements:
            assert within(placed.rect, paper.rect.inset(options["margin"] + 3))
            assert turn(placed.rotation).bounds(placed.piece.size.rect).size == pytest.approx(placed.rect.size)
        for first, second in combinations(page.placements, 2):
            assert gap(first, second) >= (2 * documents[0].bleed if first.side == second.side else 4) - 1e-6
        if layout == "fold":
            assert_folds(page)
    if layout in ("duplex", "manual"):
        upright = options["flip"] == "long"
        for front, back in sheets_of(documents, options["stack"]):
            assert_behind(front.placements, back.placements, upright, paper[not upright] / 2)


@settings(max_examples=35, derandomize=True, database=None, deadline=None)
@given(CARDS, OPTIONS)
def test_no_ink_is_in_the_margin(pieces, options):
    for document in pressed_or_refused(pieces, options):
        for image in pixels(document._replace(pages=document.pages[:2]), 2):
            assert within(inked(image, 2), options["paper"].rect.inset(options["margin"]), slack=0.75)


@pytest.mark.parametrize(
    ("count", "ground", "options", "sheets", "bleed"),
    [
        (72, None, {}, 8, 2),
        (72, None, {"paper": LETTER}, 9, 2),
        (72, "#ffffff", {}, 8, 2),
        (10, "#ffffff", {}, 1, 0),
        (10, "#ffffff", {"bleed": 2}, 2, 2),
        (10, None, {}, 2, 2),
        (10, None, {"bleed": 0}, 1, 0),
        (8, None, {"layout": "fold"}, 2, 2),
    ],
)
def test_golden_cards_take_the_fewest_sheets(count, ground, options, sheets, bleed):
    (document,) = pressed(cards(count, ground=ground), **options)
    assert (document.sheets, document.bleed) == (sheets, bleed)


def test_nine_poker_cards_share_their_cuts_on_a4():
    assert pressed(cards(9, CARD_SIZES["poker"]), bleed=0)[0].sheets == 1


def test_round_cards_are_staggered_only_where_that_saves_a_sheet():
    def columns(count):
        (document,) = pressed(cards(count, Size(70, 70), round=True))
        return document.sheets, len({placed.rect.x for placed in document.pages[0].placements})

    assert columns(6) == (1, 2)
    assert columns(8) == (1, 3)


def around(placed, distance):
    """Points all round a cut, that far outside it."""
    if placed.piece.round:
        x, y = placed.rect.centre
        radius = placed.rect.width / 2 + distance
        return [(x + radius * math.cos(step / 10), y + radius * math.sin(step / 10)) for step in range(63)]
    outer, inner = placed.rect.inset(-distance), placed.rect
    xs, ys = (inner.x, inner.centre[0], inner.right), (inner.y, inner.centre[1], inner.bottom)
    return [*outer.corners, *product(xs, (outer.y, outer.bottom)), *product((outer.x, outer.right), ys)]


@pytest.mark.parametrize(
    ("pieces", "options"),
    [
        (cards(7), {}),
        (cards(7, ground="#2060c0"), {"bleed": 0}),
        (cards(3), {"layout": "fold", "bleed": 5}),
        (cards(8, Size(70, 70), round=True), {"bleed": 0}),
        (cards(14, Size(28, 95)), {"paper": LETTER}),
    ],
)
def test_a_drift_of_a_millimetre_shows_nothing_but_the_ground(pieces, options):
    (document,) = pressed(pieces, **options)
    for page, image in zip(document.pages, pixels(document, 8), strict=True):
        for placed, distance in product(page.placements, (-0.3, 0.3, 0.93)):
            assert {colour_at(image, *point, 8) for point in around(placed, distance)} == {placed.piece.front.ground}


def test_round_fronts_have_a_ring_and_their_backs_a_wide_bleed():
    (document,) = pressed(cards(3, Size(20, 20), ground="#ffcc66", round=True))
    front, back = pixels(document, 10)
    for placed in document.pages[0].placements:
        assert all(colour_at(front, *point, 10) != "#ffcc66" for point in around(placed, 1.2))
    for placed, distance in product(document.pages[1].placements, (1.2, 3.7)):
        assert {colour_at(back, *point, 10) for point in around(placed, distance)} == {"#ffcc66"}


def test_every_cut_has_a_mark_at_both_ends():
    (document,) = pressed(cards(9))
    front = pixels(document, 10)[0]
    cuts = [placed.rect for placed in document.pages[0].placements]
    ends = Rect.around(corner for cut in cuts for corner in cut.corners).inset(-3)
    for cut in cuts:
        for x, y in (*product((cut.x, cut.right), (ends.y, ends.bottom)), *product((ends.x, ends.right), cut[1:2])):
            assert colour_at(front, x, y, 10) < "#c0"


@pytest.mark.parametrize(("paper", "flip"), list(product((A4, LETTER), ("long", "short"))))
def test_a_part_filled_sheet_matches_its_back_against_the_light(paper, flip):
    (document,) = pressed(cards(5), paper=paper, flip=flip)
    front, back = pixels(document, 10)
    back = seen_through(back, flip)
    for placed in document.pages[0].placements:
        x, y, width, height = (round(10 * length) for length in placed.rect)
        differing = (front[y : y + height, x : x + width] != back[y : y + height, x : x + width]).any(axis=2)
        assert differing.sum() < 400  # the soft edge of the 1,600 pixels of the square


def test_the_ruler_is_true_in_both_units():
    (document,) = pressed(cards(1), paper=LETTER, layout="fronts")
    page, image = document.pages[0], pixels(document, 20)[0]
    baselines = {n.run.text: m.apply(n.x, n.y)[1] for n, m in leaves(page.scene) if isinstance(n, Text)}
    for unit, lift, pitch, count in (("mm", 1.2, 1, 101), ("inch", -2.4, 25.4 / 8, 33)):
        dark = image[int((baselines[unit] + lift) * 20), 80 * 20 :, 0] < 128
        ticks = np.flatnonzero(dark[1:] & ~dark[:-1]) / 20
        assert ticks[-count:] - ticks[-count] == pytest.approx(np.arange(count) * pitch, abs=0.1)


def test_each_sheet_names_its_design_part_number_and_side():
    texts = pdf_texts(pdf(pressed(cards(10), title="Obstgarten", language="de")[0]))
    for text, (number, side) in zip(texts, product((1, 2), ("vorn", "hinten")), strict=True):
        assert f"Obstgarten · Karten · Bogen {number} von 2 · {side}" in " ".join(text.split())


@pytest.mark.parametrize("title", ["花札", "Tiere 🦔 im\nWald", "Long " * 200, "x" * 500, ""])
def test_any_title_gives_a_label_that_fits_and_lacks_no_glyph(title):
    (document,) = pressed(cards(1), title=title, layout="fronts")
    assert not any(node.run.missing for node, _ in leaves(document.pages[0].scene) if isinstance(node, Text))
    assert within(inked(pixels(document, 4)[0], 4), A4.rect.inset(6.35), slack=0.3)
    assert "sheet 1 of 1" in pdf_texts(pdf(document))[0]


def test_a_stack_that_is_fed_twice_is_two_one_sided_files():
    made = [(doc.name, doc.part, doc.sheets, doc.duplex) for doc in pressed(cards(10), layout="manual")]
    assert made == [("cards-fronts", "cards", 2, None), ("cards-backs", "cards", 0, None)]
    assert [doc.name for doc in pressed(cards(10, backs=False), layout="manual")] == ["cards"]


def test_pieces_of_different_sizes_get_sheets_of_their_own():
    (document,) = pressed([*cards(1), *cards(2, Size(20, 20), backs=False, round=True), *cards(1)])
    assert [len(page.placements) for page in document.pages] == [2, 2, 2, 0]


def test_only_backs_follow_an_offset_and_a_cut_in_the_margin_is_reported():
    plain, moved, far = (pressed(cards(9), correction=Correction(by))[0] for by in ((0, 0), (1, -2), (0, 6)))
    assert [p.rect for p in moved.pages[0].placements] == [p.rect for p in plain.pages[0].placements]
    for before, after in zip(plain.pages[1].placements, moved.pages[1].placements, strict=True):
        assert after.rect == pytest.approx((before.rect.x + 1, before.rect.y - 2, 55, 89))
    assert not moved.findings
    assert [finding.code for finding in far.findings] == ["back-in-margin"]


def test_enlarged_fronts_stay_out_of_the_margin():
    (document,) = pressed(cards(9), layout="fronts", correction=Correction(front_scale=(1.03, 1.03)))
    assert sorted(document.pages[0].placements[0].rect.size) == pytest.approx([55 * 1.03, 89 * 1.03])
    assert within(inked(pixels(document, 4)[0], 4), A4.rect.inset(6.35), slack=0.3)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_what_has_the_size_of_the_room_fits_one_sheet(paper):
    size = room(Settings(paper))
    assert Size(190, 255).fits(size)
    for arrangement, bleed in product(("grid", "nets", "tiles"), (None, 0, 5)):
        (document,) = pressed(cards(1, size, backs=False), arrangement, paper=paper, bleed=bleed)
        assert document.sheets == 1
    assert pressed(cards(2, Size(186, 124), backs=False), paper=paper)[0].sheets == 1


def test_all_that_a_refusal_suggests_works():
    pieces, options = cards(1, Size(130, 186)), {"layout": "fold", "margin": 12}
    with pytest.raises(UsageError) as failure:
        pressed(pieces, **options)
    (finding,) = failure.value.findings
    assert "130 × 186 mm" in Words("en").say(finding.message)
    suggested = dict(re.findall(r"--(\w+) (\w+(?:\.\d+)?)", Words("en").say(finding.hint)))
    assert set(suggested) >= {"paper", "margin", "layout"}
    for option, value in suggested.items():
        value = PAPERS[value] if option == "paper" else value if option == "layout" else float(value)
        assert pressed(pieces, **options | {option: value})
