"""A set's own face, and a series, read back from the PDF."""

import re

import numpy as np
import pytest
from PIL import Image
from printed import hue, pieces
from support import PRICES, make_expansion, pdf_texts, run, run_json

TEXT = "Painted on a windy morning in the harbour, where the gulls very nearly stole my bread."
SERIES = """
format = 2
kind = "expansion"
title = "Seasons"
artist = "Ada Lind"
edition = "author"

[rules]
hand_limit = 12

[sets.Spring]
colour = "#2f6f4f"
emblem = "emblem.png"
back = "back.png"
cover = "cover.png"
blurb = "Ten mornings in my garden."

[sets.Summer]
colour = "#ffe600"
"""
OWN = {
    1: {"effect": "draw 2"},
    2: {"effect": "gift 1"},
    3: {"effect": "again"},
    4: {"effect": "collect 3", "text": TEXT, "artist": "Bo Berg", "year": "2024"},
    5: {"price": "3-3-3-3"},
}
RED, BLUE, PINK = (220, 20, 20), (20, 20, 220), (250, 120, 200)


def make_series(folder, toml=SERIES, own=OWN, pixels=(420, 540)):
    make_expansion(folder, 20, pixels, toml)
    lines = ["picture,title,price,numeral,set,artist,year,text,effect"]
    for n in range(1, 21):
        row = {"picture": f"p{n}.jpg", "title": f"Picture {n}", "price": PRICES[n % 10], "numeral": n % 10 + 1}
        row |= {"set": "Spring" if n <= 10 else "Summer", "artist": "", "year": "", "text": "", "effect": ""}
        lines.append(",".join(f'"{cell}"' for cell in (row | own.get(n, {})).values()))
    (folder / "pictures.csv").write_text("\n".join(lines), encoding="utf-8")
    for name, colour in (("emblem", RED), ("back", BLUE), ("cover", PINK)):
        Image.new("RGB", (700, 700), colour).save(folder / f"{name}.png")
    return folder


def build(tmp, *arguments):
    result = run("build", *arguments, "--format", "pdf", "--lang", "en", "--out", tmp / "out")
    assert result.exit_code == 0, result.output
    return next(path for path in (tmp / "out").iterdir() if path.is_dir() and not path.name.startswith("."))


def by_id(folder, part, side="front"):
    return {view.entry["id"]: view for view in pieces(folder, part, side)}


def area(view, colour):
    """The mm² that have this colour."""
    return (np.abs(view.pixels(per_mm=2).astype(int) - colour).sum(axis=2) < 30).sum() / 4


def said(view):
    return " ".join(view.words.split())


@pytest.fixture(scope="module")
def series(tmp_path_factory):
    tmp = tmp_path_factory.mktemp("series")
    return build(tmp, make_series(tmp / "seasons"))


def test_each_card_has_its_sets_name_number_colour_and_emblem(series):
    cards = by_id(series, "cards")
    spring, summer = cards["picture-spring-10"], cards["picture-summer-01"]
    assert "Spring · 10/10 · Ada Lind" in said(spring) and "Summer · 1/10 · Ada Lind" in said(summer)
    assert area(spring, (0x2F, 0x6F, 0x4F)) > 150 and area(summer, (255, 230, 0)) > 150
    assert area(spring, RED) > 30 and area(summer, RED) == 0


def test_a_sets_back_fills_its_cards_and_no_others(series):
    backs = by_id(series, "cards", "back")
    assert area(backs["picture-spring-01"], BLUE) > 0.99 * 55 * 89
    assert "Goldige Ziffer" in backs["picture-summer-01"].words


def test_a_card_says_its_effect_text_artist_and_year(series):
    cards = [said(view) for _, view in sorted(by_id(series, "cards").items())]
    assert "+2" in cards[0] and "draw 2 cards, stopping if your hand is full" in cards[0]
    assert "+1" in cards[1] and "each other player draws 1 card," in cards[1]
    assert "take another turn" in cards[2]
    assert "score 3 extra points for each other picture you own" in cards[3]
    assert TEXT in cards[3] and "4/10 · Bo Berg · 2024" in cards[3] and "Ada" not in cards[3]
    assert not any("+" in card or "buy" in card for card in cards[4:])


def test_a_price_of_twelve_shows_twelve_cards_of_a_readable_size(series):
    card = by_id(series, "cards")["picture-spring-05"]
    little = [path for path in card.all("path") if 2.8 < path.box.width < 4.5 < path.box.height < 7 and hue(path.fill)]
    assert sorted(hue(path.fill) for path in little) == sorted(["yellow", "red", "blue", "green"] * 3)


def test_each_set_has_its_own_value_table_with_signs_and_true_credits(series):
    tables = by_id(series, "value-tables")
    spring, summer = tables["value-table-spring-01"], tables["value-table-summer-01"]
    assert "Picture 10" in said(spring) and "Picture 11" not in said(spring) and "Picture 11" in said(summer)
    assert sorted(
        text.content for text in spring.all("text") if text.content[1:].isdigit() and "+" in text.content
    ) == ["+1", "+2", "+3"]
    assert "Spring · Ada Lind · Bo Berg" in said(spring) and "Berg" not in said(summer)
    assert area(spring, RED) > 30 and area(summer, (255, 230, 0)) > 400


def test_each_set_has_its_own_box(series):
    boxes = by_id(series, "box")
    assert set(boxes) == {"box-spring", "box-summer"}
    spring, summer = boxes.values()
    assert "Ten mornings in my garden." in said(spring) and "garden" not in said(summer)
    assert area(spring, PINK) > 1200 and area(spring, RED) > 300 and area(summer, (255, 230, 0)) > 5000
    for box in (spring, summer):
        assert "10 picture cards" in said(box)
        assert "A game by Martin Orack" in said(box) and "unofficial" not in said(box)


def test_the_games_box_states_the_playing_time(tmp_path):
    (box,) = pieces(build(tmp_path, "goldige-ziffer", "--only", "box"), "box")
    least, most = map(int, re.search(r"(\d+)–(\d+) minutes", said(box)).groups())
    assert 10 <= least < most <= 45 and "62 number cards" in said(box).replace("\u00a0", " ")


def test_designs_built_together_share_one_unofficial_box(tmp_path):
    designs = [make_expansion(tmp_path / name) for name in ("one", "two")]
    (box,) = pieces(build(tmp_path, *designs, "--together", "--only", "box"), "box")
    assert "20 picture cards" in said(box) and "unofficial" in said(box)


@pytest.mark.parametrize("pixels", [(420, 540), (540, 420)])
def test_nothing_overlaps_on_the_smallest_card(tmp_path, pixels):
    folder = build(tmp_path, make_series(tmp_path / "seasons", pixels=pixels), "--only", "cards", "--size", "40x60")
    for number in OWN:
        card = by_id(folder, "cards")[f"picture-spring-{number:02}"]
        painting = max(card.all("image"), key=lambda image: image.box.width).box
        assert max(painting.width, painting.height) > 13
        for text in card.all("text"):
            assert card.box.grown(-2.7).holds(text.at) and not painting.holds(text.at), text.content
        assert TEXT.split()[-1] in card.words or number != 4


def test_a_wide_painting_stands_on_an_upright_card_where_its_words_need_that(tmp_path):
    own = {4: {"title": "Die außerordentlich lange Nacht im Wald", "text": TEXT, "effect": "gift 3"}}
    own[4] |= {"artist": "Annemarie von Droste", "year": "2019"}
    design = make_series(tmp_path / "seasons", own=own, pixels=(660, 420))
    card = by_id(build(tmp_path, design, "--only", "cards", "--size", "mini-euro"), "cards")["picture-spring-04"]
    assert "außerordentlich" in card.words and TEXT.split()[-1] in card.words
    painting = max(card.all("image"), key=lambda image: image.box.width).box
    assert painting.width > max(30, painting.height)


def test_a_wide_signature_makes_way_for_a_long_title(tmp_path):
    folder = make_series(tmp_path / "seasons", own={1: {"title": "Wunderschneckenhaus"}})
    Image.new("RGB", (900, 200), RED).save(folder / "emblem.png")
    card = by_id(build(tmp_path, folder, "--only", "cards", "--size", "40x60"), "cards")["picture-spring-01"]
    assert "Wunderschneckenhaus" in card.words and area(card, RED) > 5


def errors(folder):
    return [finding for finding in run_json("check", folder)["designs"][0]["findings"] if finding["level"] == "error"]


def test_a_text_that_leaves_no_room_for_the_painting_is_refused_at_its_row(tmp_path):
    (finding,) = errors(make_series(tmp_path / "seasons", own={4: {"text": TEXT * 12}}))
    assert (finding["code"], finding["row"]) == ("text-too-long", 5)


def test_a_text_that_makes_the_painting_small_is_warned_of_at_its_row(tmp_path):
    folder = make_series(tmp_path / "seasons", own={4: {"text": TEXT * 7}, 6: {"text": TEXT * 2, "effect": "again"}})
    findings = run_json("check", folder)["designs"][0]["findings"]
    assert [(f["level"], f["row"]) for f in findings if f["code"] == "small-painting"] == [("warning", 5)]


def test_a_long_set_title_is_one_error(tmp_path):
    (finding,) = errors(make_expansion(tmp_path / "long", toml=f'title = "{"Wide water " * 30}"'))
    assert (finding["code"], finding["file"]) == ("text-too-long", "design.toml")


def test_the_artist_is_not_credited_with_a_picture_that_printkit_painted(tmp_path):
    folder = make_expansion(tmp_path / "set", toml='format = 2\nartist = "Ada Lind"')
    (folder / "p3.jpg").unlink()
    assert (
        run("paint", folder).exit_code
        == run("build", folder, "--format", "pdf", "--out", tmp_path / "out").exit_code
        == 0
    )
    fronts = " ".join(pdf_texts(tmp_path / "out/set/cards.pdf")[0].split())
    assert fronts.count("Ada Lind") == 9 and fronts.count("printkit") == 1
