"""What makes the sheets work at a kitchen table, read back from the PDF."""

import math
from collections import Counter

import numpy as np
import pytest
from printed import Box, Pdf, folds, pieces
from support import part


def lightness(colour):
    linear = [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in colour]
    return np.dot(linear, (0.2126, 0.7152, 0.0722))


@pytest.mark.parametrize(
    ("design", "keys", "options"),
    [
        ("goldige-ziffer", ["label"], ()),
        ("goldige-ziffer", ["label"], ("--paper", "letter", "--layout", "fronts")),
        ("deck-kings", ["suit", "rank"], ("--layout", "fronts")),
        ("deck-master-pw", ["suit", "rank"], ("--layout", "fronts")),
        ("deck-chinese", ["suit", "rank"], ("--layout", "fronts")),
    ],
)
def test_no_sheet_has_more_or_less_than_its_share_of_a_value_a_rank_or_a_suit(built, design, keys, options):
    pages = (page["pieces"] for page in part(built(design, "cards", *options), "cards")["pages"])
    sheets = [[card for card in page if card["side"] == "front" and card["kind"] != "picture"] for page in pages]
    cards = [card for sheet in sheets for card in sheet]
    for key in keys:
        for value, total in Counter(card[key] for card in cards if card[key]).items():
            for sheet in sheets:
                assert abs(sum(card[key] == value for card in sheet) - total * len(sheet) / len(cards)) <= 1, value


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cut_lines_run_all_round_each_card_and_a_cut_a_millimetre_off_leaves_none_on_it(built, paper):
    lined = built("seaside", "cards", "--cut-lines", "--paper", paper)
    for card in pieces(lined, "cards")[::4]:
        dark = card.pixels(card.box.grown(1.5), 10).min(axis=2) < 200
        for edge in (dark, dark[::-1], dark.T, dark.T[::-1]):
            assert edge[:5, 15:-15].any(axis=0).all() and not edge[5:20, 5:-5].any()
    assert "1 mm inside the lines" in Pdf(lined / "cards.pdf").page(0).words


@pytest.mark.parametrize("layout", ["duplex", "fronts"])
def test_stones_fold_back_to_back_and_their_rings_are_narrower_than_a_point(built, layout):
    folder = built("puff", "stones", "--layout", layout)
    page = Pdf(folder / "stones.pdf").page(0)
    ((start, end),) = (fold for fold in folds(page) if math.dist(*fold) > 100)
    across = 0 if start[0] == pytest.approx(end[0]) else 1
    fronts, backs = (
        {stone.entry["id"]: stone.entry["rect_mm"] for stone in pieces(folder, "stones", side)}
        for side in ("front", "back")
    )
    assert len(fronts) == 30
    for id, front in fronts.items():
        assert front[across] + 18 + backs[id][across] == pytest.approx(2 * start[across], abs=0.01)
        assert front[1 - across] == backs[id][1 - across]
    rings = [path.box.width for path in page.all("path") if not path.fill and path.dots and path.box.width > 17]
    assert rings == pytest.approx([18] * 30, abs=0.01)
    assert "Cut on the lines" in page.words


def test_the_flap_at_the_bar_is_called_the_hinge(built):
    assert "This is the hinge" in Pdf(built("puff", "board") / "board.pdf").page(0).words


@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
def test_the_cups_fold_lines_stand_out_from_the_paper_beside_them(built, options):
    (cup,) = pieces(built("puff", "cup", *options), "cup")
    line = max((path for path in cup.all("path") if path.dashed), key=lambda path: len(path.content))
    start, end = max(folds(cup), key=lambda fold: math.dist(*fold))
    x, y = np.mean([start, end], axis=0)
    ground = np.median(cup.pixels(Box(x - 0.5, y - 0.5, x + 0.5, y + 0.5), 20), axis=(0, 1)) / 255
    darker, lighter = sorted(map(lightness, (ground, line.stroke)))
    assert (lighter + 0.05) / (darker + 0.05) > 3.5
    assert (lightness(line.stroke) > lightness(ground)) == (not options), "on full red, only a light line shows"


@pytest.mark.parametrize(
    ("design", "name", "page"), [("goldige-ziffer", "rules", 3), ("puff", "rules", 3), ("deck-kings", "about", 0)]
)
def test_body_text_is_black_so_that_a_printer_uses_one_ink(built, design, name, page):
    letters = Counter()
    for text in Pdf(built(design, name) / f"{name}.pdf").page(page).all("text"):
        letters[text.fill] += len(text.content)
    assert letters[0, 0, 0] > 0.7 * letters.total() > 300
