"""What `build` and the exports wrote comes back: each card, within 0.2 mm, with its own back."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from imposed import POKER, SPOT, back, front, imposed
from small_games import box, game
from support import export, press_profile, run

from printkit.settings import CARD_SIZES

_SPOT = box('fill = "black"', "{}, {}, {side}, {side}".format(*SPOT[:2], side=SPOT[2]))
_SIZES = st.sampled_from(list(CARD_SIZES.values())) | st.tuples(st.integers(400, 800), st.integers(600, 1200)).map(
    lambda tenths: (tenths[0] / 10, tenths[1] / 10)
)


def _game(folder, size, count):
    rows = (f"Card {at},#{bytes(front(at)).hex()},#{bytes(back(at)).hex()}\n" for at in range(count))
    design = f'[parts.cards]\ntable = "cards.csv"\nsize = "{size[0]}x{size[1]}"\nfront = "card"\nback = "behind"\n'
    layout = 'ground = "{Fore}"\n' + _SPOT + box('text = "{Name}"', "6, 14, 28, 8")
    behind = 'ground = "{Aft}"\n' + _SPOT + box('shape = "round"; fill = "white"', "10, 30, 20, 20")
    return game(folder, layout, design, "Name,Fore,Aft\n" + "".join(rows), {"layouts/behind.toml": behind})


def _assert_all_are_back(cards, size, count, within=8):
    assert cards.size == pytest.approx(tuple(size), abs=0.2), cards.said
    assert len(cards.fronts) == count, cards.said
    for number in range(count):
        (at,) = (at for at, seen in enumerate(cards.fronts) if seen.shows(front(number), within))
        assert cards.backs[at].shows(back(number), within), cards.said
        assert cards.fronts[at].is_true()
        assert cards.backs[at].is_true()


@pytest.mark.thorough
@settings(max_examples=12, phases=[Phase.explicit, Phase.generate])
@example(size=(70, 120), count=4, paper="letter", bleed=None, flip="short", way="manual")
@example(size=(59.7, 114), count=1, paper="letter", bleed=None, flip="short", way="manual")
@given(
    size=_SIZES,
    count=st.integers(1, 12),
    paper=st.sampled_from(["a4", "letter", "a3", "legal"]),
    bleed=st.sampled_from([None, 0, 1, 2, 3, 5]),
    flip=st.sampled_from(["long", "short"]),
    way=st.sampled_from(["duplex", "fold", "manual", "cards-single", "cutter", "silhouette"]),
)
def test_sheets_come_back(size, count, paper, bleed, flip, way):
    options = ["--paper", paper, *["--bleed", bleed] * (bleed is not None), *["--flip", flip] * (way != "fold")]
    with tempfile.TemporaryDirectory() as scratch:
        folder, out, told = _game(Path(scratch), size, count), Path(scratch, "out"), []
        if way in ("cutter", "silhouette"):
            files = [export(out, way, folder, *options) / "cards.pdf"]
            # A Silhouette finds its cuts in another file, so nothing on the sheet tells the bleed.
            told = ["--has-bleed", 2 if bleed is None else bleed] * (way == "silhouette")
        else:
            only = ["--only", way] if way == "cards-single" else ["--only", "cards", "--layout", way]
            assert run("build", folder, "--out", out, "--format", "pdf", *only, *options).exit_code == 0
            files = sorted((out / "game").glob("*.pdf"))
        _assert_all_are_back(imposed(Path(scratch, "again"), *files, *told), size, count)


@pytest.mark.parametrize("way", ["duplex", "fold", "manual"])
def test_a_few_poker_cards_come_back(way):
    test_sheets_come_back.hypothesis.inner_test(POKER, 4, "a4", None, "long", way)


@pytest.mark.parametrize("target", ["gamecrafter", "makeplayingcards"])
def test_a_services_pictures_come_back(tmp_path, target):
    size = POKER if target == "gamecrafter" else (63, 87.9)
    written = export(tmp_path / "out", target, _game(tmp_path, size, 5))
    _assert_all_are_back(imposed(tmp_path / "again", written), size, 5)
    order = written / "order.csv"
    order.write_text(order.read_text("utf-8").replace(",1,", ",2,", 1).replace(",", ";") + "\n\n", "utf-8")
    assert len(imposed(tmp_path / "again", written).fronts) == 6


def test_a_shops_pdf_comes_back(tmp_path):
    folder = _game(tmp_path, (57.3, 81.1), 1)
    written = export(tmp_path / "out", "pdfx", folder, "--only", "cards", "--icc", press_profile())
    _assert_all_are_back(imposed(tmp_path / "again", written / "cards.pdf", "--backs", "duplex"), (57.3, 81.1), 1, 70)
