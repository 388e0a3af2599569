"""A designer's deck: the manual's example, and what is said about a faulty one."""

import re

import numpy as np
import pytest
from PIL import Image
from support import ROOT, part, pdf_pixels, pdf_texts, run, run_json

from printkit.games.deck import model as deck
from printkit.model.design import COLOURS
from printkit.rules.decks import PATTERNS

MANUAL = (ROOT / "docs" / "decks.md").read_text(encoding="utf-8")
HEARTS = '[[suits]]\nname = "Hearts"\nsign = "heart"\n'
KING = '[[courts]]\nname = "King"\n'


def design(tmp_path, text):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "design.toml").write_text(text, encoding="utf-8")
    return tmp_path / "mine"


def test_the_manuals_example_builds_with_each_picture_on_its_cards(tmp_path):
    [example] = re.findall(r"```toml\n(.*?)```", MANUAL, re.S)
    folder = design(tmp_path, example)
    names = re.findall(r'"([\w-]+\.(?:png|jpg|svg))"', example)
    colours = {name: (255 - 35 * step, 40 * (step % 2), 250) for step, name in enumerate(names)}
    for name, colour in colours.items():
        if name.endswith(".svg"):
            square = f'<rect width="9" height="9" fill="rgb{colour}"/>'
            (folder / name).write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>')
        else:
            Image.new("RGB", (400, 500), colour).save(folder / name)
    result = run("build", folder, "--out", tmp_path / "out", "--format", "pdf", "--layout", "fronts")
    assert result.exit_code == 0 and "warning" not in result.stderr

    built, shown = tmp_path / "out" / "mine", {}
    for page, pixels in zip(part(built, "cards")["pages"], pdf_pixels(built / "cards.pdf", 25.4), strict=True):
        for piece in page["pieces"]:
            x, y, width, height = map(round, piece["rect_mm"])
            card = pixels[y : y + height, x : x + width].astype(int)
            near = {name: (np.abs(card - colour).max(axis=2) < 6).sum() for name, colour in colours.items()}
            shown[piece["id"]] = {name for name, area in near.items() if area > 20}
    assert len(shown) == 67 and "= 67 cards" in MANUAL
    assert shown["stars-5"] == {"star.png"}
    assert shown["suns-dragon"] == {"sun.svg", "red-dragon.jpg"}
    assert shown["moons-dragon"] == {"moon.png", "blue-dragon.jpg"}
    assert shown["moons-queen"] == {"moon.png"}
    assert shown["hares-wizard"] == {"wizard.jpg"}
    assert shown["comet"] == shown["comet.2"] == {"comet.png"}
    assert shown["roses-7"] == set()


def test_the_manual_lists_every_name():
    names = (*deck.SIGNS, *deck.COURT_FIGURES, *deck.LONE_FIGURES, *deck.BACKS, *COLOURS, *PATTERNS)
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_the_starter_builds_with_all_its_suggestions_taken(tmp_path):
    run("new", tmp_path / "mine", "--kind", "deck")
    file = tmp_path / "mine" / "design.toml"
    text = re.sub(r"(?m)^# (?!shape)(\w+ = )", r"\1", file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")
    [report] = run_json("check", file.parent)["designs"]
    assert (report["findings"], report["cards"]) == ([], 2 * (4 * 12 + 2 + 2))


def test_copies_are_cards_of_their_own_and_words_stay_as_typed(tmp_path):
    text = 'kind = "deck"\nranks = [1, 2]\ncopies = 3\nabout = "*{x}* <b>"\n' + HEARTS.replace("Hearts", "{a} & Ω")
    run("build", design(tmp_path, text), "--format", "pdf", "--out", tmp_path / "out")
    [front, _] = part(tmp_path / "out" / "mine", "cards")["pages"]
    assert [piece["id"] for piece in front["pieces"]] == ["a-ω-1", "a-ω-2", "a-ω-1.2", "a-ω-2.2", "a-ω-1.3", "a-ω-2.3"]
    [sheet] = pdf_texts(tmp_path / "out" / "mine" / "about.pdf")
    assert "*{x}* <b>" in sheet and "{a} & Ω" in sheet


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("", "bad-value", "`suits` has 0 entries"),
        ("suits = 4", "bad-value", "[[suits]]"),
        ('[[suits]]\nsign = "heart"', "missing-key", "`suits[1].name`"),
        ('[[suits]]\nname = "Hearts"', "missing-key", "`suits[1].sign`"),
        (HEARTS.replace('"heart"', '""'), "bad-value", "`suits[1].sign` is empty"),
        (HEARTS.replace('"heart"', '"acron"'), "unknown-artwork", "Did you mean “acorn”?"),
        (HEARTS.replace('"heart"', '"star.png"'), "missing-file", "star.png"),
        (HEARTS.replace('"heart"', '"../star.png"'), "outside-folder", "star.png"),
        (HEARTS + 'color = "red"', "unknown-key", "Did you mean `colour`?"),
        (HEARTS + 'colour = "#f00"', "bad-value", "colour code"),
        (HEARTS + "ranks = []", "no-cards", "The deck has no cards"),
        (HEARTS + '[[suits]]\nname = "Bells"\nsign = "bell"\nranks = []', "empty-suit", "Bells has no cards"),
        (HEARTS + HEARTS.replace('"heart"', '"bell"'), "duplicate-name", "Two suits are called “Hearts”"),
        (HEARTS + HEARTS.replace("Hearts", "Cups"), "duplicate-sign", "Hearts and Cups"),
        ("ranks = [1, 2, 2]\n" + HEARTS, "duplicate-name", "“2”"),
        ('ranks = [1, "King"]\n' + HEARTS, "bad-value", "[[courts]]"),
        ("ranks = [21]\n" + HEARTS, "bad-value", "from 1 to 20"),
        ('numerals = "chinese"\nranks = [11]\n' + HEARTS, "bad-value", "from 1 to 10"),
        ('numerals = "chinese"\nshape = "round"\n' + HEARTS, "bad-value", "a round card has no room"),
        ('size = "10x20"\n' + HEARTS, "bad-value", "25 × 60 mm"),
        ('shape = "round"\nsize = "poker"\n' + HEARTS, "bad-value", "diameter"),
        ('pattern = "king"\n' + HEARTS, "bad-value", "Did you mean “kings”?"),
        ("copies = 0\n" + HEARTS, "bad-value", "`copies`"),
        ("copies = 100\n" + HEARTS + KING + 'figure = "king"', "too-many-cards", "1100 cards"),
        (f'about = "{"Far too much. " * 1500}"\n' + HEARTS, "text-too-long", "one page"),
        (HEARTS + KING, "missing-key", "`courts[1].figure`"),
        (HEARTS + KING + 'figure = "king"\nsuits = ["Harts"]', "unknown-suit", "Did you mean “Hearts”?"),
        (HEARTS + KING + "figure = {}", "missing-key", "no picture for Hearts"),
        (HEARTS + KING + 'figure = "king"\nindex = "King"', "bad-value", "too long for a corner"),
        (HEARTS + KING + 'figure = "king"\nindex = "王"', "missing-glyph", "U+738B"),
        (
            HEARTS + KING + 'figure = "king"\n[[courts]]\nname = "Knight"\nfigure = "ober"',
            "duplicate-index",
            "King and Knight both have “K”",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_gets_one_finding(text, code, said, tmp_path):
    [report] = run_json("check", design(tmp_path, f'kind = "deck"\n{text}\n'))["designs"]
    [finding] = report["findings"]
    assert (finding["level"], finding["code"]) == ("error", code)
    assert said in finding["message"] + finding["hint"]


def test_all_faults_are_found_in_one_run(tmp_path):
    text = 'kind = "deck"\nsize = "huge"\n[[suits]]\nname = "A"\nsign = "a.png"\n[[extras]]\nname = "B"\nfigure = 7'
    [report] = run_json("check", design(tmp_path, text))["designs"]
    assert sorted(finding["code"] for finding in report["findings"]) == ["bad-value", "missing-file", "unknown-artwork"]
