"""Each game is packed into its case, and its cards into their box, by the measurements of what was printed."""

import io
import math
import re
from itertools import permutations

import pytest
from PIL import Image
from printed import Pdf, folds, pieces
from support import PRICES, make_expansion, manifest, part, pdf_texts, run

from printkit.model.picture import PAINTED, caption_for

CARD, PAPER, CARDBOARD = 0.3, 0.1, 2.0


def build(tmp_path, design, *options, parts):
    only = [word for name in parts for word in ("--only", name)]
    result = run(
        "build", *design.split(), *only, "--format", "pdf", "--lang", "en", "--out", tmp_path / "out", *options
    )
    assert result.exit_code == 0 and "too-large" not in result.stderr, result.output
    return next(path.parent for path in (tmp_path / "out").glob("*/manifest.json"))


def inside(nets):
    """Every fold of a box is as long as the box is deep, wide or high."""
    depth, width, height = sorted({round(math.dist(*fold), 1) for net in nets for fold in folds(net)})
    return depth, width, height


def outside(nets):
    return tuple(side + 2 * CARD for side in inside(nets))


def flat(size, thickness, case):
    """How thick a sheet is once it is folded to lie in the case."""
    short, long = sorted(size)
    while short > case[1] - 1 or long > case[2] - 1:
        (short, long), thickness = sorted((short, long / 2)), 2 * thickness
    return thickness


def packs(solids, room, placed=()):
    """Whether the solids fit, each pushed against the walls or against those before it."""
    if not solids:
        return True
    corners = [(0, 0, 0)]
    for corner, size in placed:
        corners += [
            tuple(c + s * (axis == n) for n, (c, s) in enumerate(zip(corner, size, strict=True))) for axis in range(3)
        ]
    for corner in corners:
        for size in dict.fromkeys(permutations(solids[0])):
            within = all(c + s <= r + 1e-6 for c, s, r in zip(corner, size, room, strict=True))
            clear = all(
                any(corner[n] >= at[n] + other[n] - 1e-6 or at[n] >= corner[n] + size[n] - 1e-6 for n in range(3))
                for at, other in placed
            )
            if within and clear and packs(solids[1:], room, (*placed, (corner, size))):
                return True
    return False


def assert_holds(case, pile, solids):
    depth, width, height = case
    assert packs(solids, (depth - pile, width, height))
    assert not packs(solids, (depth - pile - 3.5, width, height)), "so much room would let things rattle"


def booklet(folder, case):
    entry = next(entry for entry in manifest(folder)["parts"] if entry["of"] == "rules-booklet")
    width, height = entry["pages"][0]["size_mm"]
    assert height / 2 + 1 <= case[1] and width + 1 <= case[2]
    return 2 * entry["sheets"] * PAPER


def tables(folder, case):
    return sum(flat(table.entry["rect_mm"][2:], 0.33, case) for table in pieces(folder, "value-tables"))


@pytest.mark.parametrize(
    ("design", "options", "sheets"),
    [
        ("goldige-ziffer", (), 2),
        ("goldige-ziffer", ("--paper", "letter"), 2),
        ("goldige-ziffer seaside", ("--together", "--sleeves", "66x91", "--size", "poker"), 4),
    ],
)
def test_the_case_holds_all_of_goldige_ziffer(tmp_path, design, options, sheets):
    folder = build(tmp_path, design, *options, parts=("case", "box", "value-tables", "rules-booklet"))
    case = inside(pieces(folder, "case"))
    die = (20 + 2 * CARD,) * 3
    assert_holds(case, booklet(folder, case) + tables(folder, case), [outside(pieces(folder, "box")), die])
    assert part(folder, "case")["sheets"] == sheets


def test_the_case_of_a_series_holds_each_sets_box_and_tables(tmp_path):
    design = make_expansion(tmp_path / "series", count=30, pixels=(60, 80), toml="format = 2")
    lines = (design / "pictures.csv").read_text(encoding="utf-8").splitlines()
    rows = [f"{line},{'ABC'[index // 10]}" for index, line in enumerate(lines[1:])]
    (design / "pictures.csv").write_text("\n".join([f"{lines[0]},set", *rows]), encoding="utf-8")
    folder = build(tmp_path, str(design), parts=("case", "box", "value-tables"))
    case, boxes = inside(pieces(folder, "case")), [outside([box]) for box in pieces(folder, "box")]
    assert len(boxes) == 3
    assert_holds(case, tables(folder, case), boxes)


def paintings_on(folder, name):
    """The numbers of the pictures of `make_expansion` that a part shows, told by their red."""
    nets = pieces(folder, name)
    images = [image.content.read_raw_bytes() for net in nets for image in net.all("image")]
    reds = (Image.open(io.BytesIO(image)).getpixel((5, 5))[0] for image in images)
    return {round((red - 90) / 15) + 1 for red in reds}


def test_a_case_shows_pictures_from_first_to_last_and_prefers_the_painters_own(tmp_path):
    design = make_expansion(tmp_path / "set", pixels=(60, 80))
    assert paintings_on(build(tmp_path, str(design), parts=("case",)), "case") == {1, 3, 5, 6, 8, 10}
    for number in (2, 6, 8):
        with Image.open(design / f"p{number}.jpg") as picture:
            picture.copy().save(picture.filename, comment=PAINTED + caption_for(number, PRICES[number - 1]))
    folder = build(tmp_path, str(design), parts=("case", "box"))
    on_case, on_box = paintings_on(folder, "case"), paintings_on(folder, "box")
    assert (len(on_case), len(on_box)) == (6, 3) and (on_case | on_box).isdisjoint({2, 6, 8})


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_case_holds_puffs_folded_board_and_the_cup_with_dice_and_stones(tmp_path, paper):
    parts = ("case", "board-poster", "cup", "stones", "rules-booklet")
    folder = build(tmp_path, "puff", "--paper", paper, parts=parts)
    case, (board,), (cup,) = inside(pieces(folder, "case")), *(pieces(folder, name) for name in parts[1:3])
    (hinge,) = (fold for fold in folds(board) if math.dist(*fold) > 200)
    assert [x for x, _ in hinge] == pytest.approx([board.box.width / 2] * 2, abs=0.01)
    assert board.box.width / 2 + 1 <= case[1] and board.box.height + 1 <= case[2]
    foot, mouth, height = sorted({round(math.dist(*fold)) for fold in folds(cup)})
    solid = tuple(side + 2 * CARD for side in (mouth * math.sqrt(3), 2 * mouth, height))
    assert_holds(case, 2 * (CARDBOARD + CARD) + booklet(folder, case), [solid])
    stones = pieces(folder, "stones")
    heap = 2 * (2 * 21**3 + sum(stone.box.width**2 * 1.5 for stone in stones))
    assert heap < 1.5 * math.sqrt(3) * foot**2 * height
    assert part(folder, "case")["sheets"] == 4


@pytest.mark.parametrize("deck", ["deck-kings", "deck-chinese"])
def test_a_decks_case_holds_its_box_and_its_sheet(tmp_path, deck):
    folder = build(tmp_path, deck, parts=("case", "box", "about"))
    case, sheet = inside(pieces(folder, "case")), Pdf(folder / "about.pdf").page(0).box
    assert_holds(case, flat(sheet[2:], PAPER, case), [outside(pieces(folder, "box"))])
    assert part(folder, "case")["sheets"] == 1


@pytest.mark.parametrize(
    ("arguments", "holds", "sheets"),
    [
        (("puff", "--stone", 30), (304, 375, 66), 9),
        (("puff", "--margin", 12), (182, 225, 66), 6),
        (("goldige-ziffer", "--sleeves", "200x300"), (200, 300, 66), 6),
    ],
)
def test_a_case_that_no_sheet_can_hold_is_tiled_and_reported(tmp_path, arguments, holds, sheets):
    result = run("build", *arguments, "--only", "case", "--format", "pdf", "--out", tmp_path)
    assert result.exit_code == 0 and "warning: A case of" in result.stderr
    tiles = pieces(tmp_path / arguments[0], "case")
    depth, width, height = inside([tiles[0].pdf.page(0)])  # each tile draws the whole net, and clips it
    assert len(tiles) == sheets and all(0 < a - b < 12 for a, b in zip((width, height, depth), holds, strict=True))
    shown = [[float(length) for length in tile.entry["shows_mm"].split()] for tile in tiles]
    assert sum(across * down for _, _, across, down in shown) > 2 * (width + depth) * (height + 2 * depth)


@pytest.mark.parametrize(
    ("options", "card", "thickness", "says"),
    [
        ((), (55, 89), 0.33, "72 cards of 55 × 89 mm, each 0.33 mm thick"),
        (("--card-thickness", "0.25"), (55, 89), 0.25, "each 0.25 mm thick"),
        (("--layout", "fold", "--card-thickness", "0.6"), (55, 89), 0.6, "each 0.6 mm thick"),
        (("--sleeves", "91x66"), (66, 91), 0.63, "in sleeves of 66 × 91 mm"),
        (("--layout", "fronts"), (59, 92), 0.63, "in sleeves of 59 × 92 mm"),
    ],
)
def test_the_box_follows_the_cards_and_their_sleeves_and_says_so(tmp_path, options, card, thickness, says):
    nets = pieces(build(tmp_path, "goldige-ziffer", *options, parts=("box",)), "box")
    assert inside(nets) == pytest.approx((72 * thickness + 2, card[0] + 2.5, card[1] + 2.5), abs=0.06)
    assert says in " ".join(net.words for net in nets)


def test_sleeves_that_are_smaller_than_the_cards_are_refused(tmp_path):
    result = run("build", "goldige-ziffer", "--only", "box", "--sleeves", "46x71", "--out", tmp_path)
    assert result.exit_code == 2 and "--sleeves 59x92" in result.stderr


def test_start_here_has_a_tiled_case_glued_first_and_keeps_units_with_their_numbers(tmp_path):
    parts = ("--only", "case", "--only", "start-here", "--only", "stones")
    run("build", "puff", "--margin", 12, *parts, "--format", "pdf", "--out", tmp_path)
    text = "".join(pdf_texts(tmp_path / "puff" / "start-here.pdf"))
    assert "glue them together, as the little map shows. Score, cut" in " ".join(text.split())
    assert not re.search(r"\d\s*\n(mm|g/m²|%)", text)
