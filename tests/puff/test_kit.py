"""The Puff kit, as it is built and checked."""

import json
import math
from collections import Counter
from itertools import combinations, pairwise, product

import numpy as np
import pytest
from support import part, pdf_pixels, pdf_texts, run

from printkit import golden
from printkit.layouts.puff import plan
from printkit.rules.puff import OUT, STONES, WAITING, Variant


def built(out, *parts, options=(), design="puff"):
    only = [word for name in parts for word in ("--only", name)]
    result = run("build", design, "--out", out, "--format", "pdf", "--lang", "en", *only, *options)
    assert result.exit_code == 0 and "warning" not in result.stderr, result.output
    return out / "puff"


def pieces(folder, name):
    return [piece for page in part(folder, name)["pages"] for piece in page["pieces"]]


def design(tmp_path, keys):
    folder = tmp_path / "puff"
    folder.mkdir()
    (folder / "design.toml").write_text(f'kind = "puff"\n{keys}\n', encoding="utf-8")
    return folder


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_takes_five_sheets_and_the_board_joins_at_the_bar(tmp_path, paper):
    folder = built(tmp_path, "board", "board-poster", "stones", "dice", "cup", options=("--paper", paper))
    pages = {name: len(part(folder, name)["pages"]) for name in ("board", "stones", "dice", "cup")}
    assert pages == {"board": 2, "stones": 1, "dice": 1, "cup": 1}
    width, height = pieces(folder, "board-poster")[0]["rect_mm"][2:]
    assert height / width == pytest.approx(golden.X, abs=1e-4)
    assert float(pieces(folder, "board")[1]["shows_mm"].split()[0]) == pytest.approx(width / 2, abs=0.1)
    stones = Counter((piece["label"], piece["side"]) for piece in pieces(folder, "stones"))
    assert stones == dict.fromkeys(product(("white", "black"), ("front", "back")), 15)
    assert [piece["kind"] for piece in pieces(folder, "dice")] == ["die", "die"]


@pytest.mark.parametrize(("stone", "sheets"), [(12, 1), (18, 2), (25, 4), (30, 6), (40, 9)])
def test_the_board_follows_the_stones_and_seams_run_between_points(tmp_path, stone, sheets):
    folder = built(tmp_path, "board", "stones", options=("--stone", stone))
    assert {tuple(piece["rect_mm"][2:]) for piece in pieces(folder, "stones")} == {(stone, stone)}
    tiles = [[float(length) for length in piece["shows_mm"].split()] for piece in pieces(folder, "board")]
    assert len(tiles) == sheets
    assert max(y + height for _, y, _, height in tiles) == pytest.approx(12.5 * stone, abs=0.01)
    for (x, *_), number in product(tiles, range(1, OUT)):
        assert abs(x * plan.STONE / stone - plan.point_rect(number).centre[0]) > plan.PITCH * 0.4


def test_the_design_sets_the_stone_and_the_option_overrules_it(tmp_path):
    folder = design(tmp_path, "stone = 23.25")
    for options, diameter in (((), 23.25), (("--stone", 20), 20)):
        out = built(tmp_path / str(diameter), "stones", options=options, design=folder)
        assert pieces(out, "stones")[0]["rect_mm"][2] == diameter


@pytest.mark.parametrize("stone", [3, 150])
def test_an_absurd_stone_is_refused(tmp_path, stone):
    result = run("build", "puff", "--stone", stone, "--out", tmp_path)
    assert result.exit_code == 2 and "12 to 60" in result.stderr


@pytest.mark.parametrize(("key", "stated", "needed"), [("points", 20, 24), ("stones", 14, 15), ("dice", 3, 2)])
def test_check_holds_the_kit_against_the_engine(tmp_path, key, stated, needed):
    result = run("check", design(tmp_path, f"{key} = {stated}"), "--json")
    (finding,) = json.loads(result.stdout)["designs"][0]["findings"]
    assert result.exit_code == 1 and finding["code"] == f"wrong-{key}" and f"{key} = {needed}" in finding["hint"]


def test_the_board_prints_the_designers_words_and_both_ways_to_play(tmp_path):
    folder = design(tmp_path, 'title = "Our Puff"\nartist = "A. Carver"\ncredit = "For a birthday"')
    (text,) = pdf_texts(built(tmp_path / "out", "board-poster", design=folder) / "board-poster.pdf")
    for words in ("Our Puff", "A. Carver", "For a birthday", "LANGES PUFF", "KONTRÄRES PUFF"):
        assert words in " ".join(text.split())


def test_the_ink_saver_saves_much_of_the_ink(tmp_path):
    def ink(name, *options):
        (pixels,) = pdf_pixels(built(tmp_path / name, "board-poster", options=options) / "board-poster.pdf", dpi=100)
        return np.mean(255 - pixels)

    assert ink("pale", "--ink-saver") < 0.6 * ink("full")


@pytest.mark.parametrize(("player", "variant"), list(product(plan.PLAYERS, Variant)))
def test_five_stones_lie_on_each_point_and_none_touches_another(player, variant):
    radius = plan.STONE / 2 - 1e-6
    spots = {(p, n): plan.stone_centre(player, p, n, variant) for p, n in product(range(1, OUT), range(plan.DEEP))}
    for (point, _), (x, y) in spots.items():
        room = plan.point_rect(plan.board_point(player, point, variant)).inset(radius)
        assert room.x <= x <= room.right and room.y <= y <= room.bottom
    assert min(math.dist(a, b) for a, b in combinations(spots.values(), 2)) >= 2 * radius


def test_each_player_starts_beside_their_first_point_and_finishes_beside_their_last():
    def upper(player, point, variant, nth=0):
        return plan.stone_centre(player, point, nth, variant)[1] < plan.SIZE.height / 2

    for player, variant in product(plan.PLAYERS, Variant):
        from_top = (player, variant) == ("black", Variant.CONTRARY)
        assert {upper(player, WAITING, variant, nth) for nth in range(STONES)} == {upper(player, 1, variant), from_top}
        assert upper(player, OUT, variant) == upper(player, OUT - 1, variant) != from_top
    xs = [plan.point_rect(number).x for number in range(1, OUT)]
    assert [np.sign(after - before) for before, after in pairwise(xs)] == [1] * 11 + [0] + [-1] * 11
