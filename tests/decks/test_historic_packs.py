"""The eight bundled packs, against their table, and against the rules once they are damaged."""

from collections import Counter

import pytest
from support import ROOT, manifest, part, pdf_texts, run, run_json

from printkit.rules.decks import PATTERNS, differences

NUMBERS = [str(number) for number in range(1, 10)]
PIPS = ["As", *NUMBERS[1:], "X"]
MEN = [*PIPS, "Untermann", "Obermann", "König"]
WOMEN = [*PIPS, "Untermagd", "Obermagd", "Königin"]
GERMAN = ["Eichel", "Laub", "Herz", "Schellen"]
ROUND = ["Hares", "Parrots", "Carnations", "Columbines", "Roses"]
# The number of cards, their size, the ranks of each suit, and the number of cards outside the suits.
PACKS = {
    "kings": (52, [55, 89], dict.fromkeys(GERMAN, MEN), 0),
    "queens": (52, [55, 89], {suit: [*PIPS, "Unter", "Ober", "Königin"] for suit in GERMAN}, 0),
    "mixed": (52, [55, 89], {"Eichel": MEN, "Laub": MEN, "Herz": WOMEN, "Schellen": WOMEN}, 0),
    "five-suits": (65, [55, 89], dict.fromkeys([*GERMAN, "Schilde"], MEN), 0),
    "six-suits": (78, [55, 89], dict.fromkeys([*GERMAN, "Schilde", "Rosen"], MEN), 0),
    "sixty": (60, [55, 89], {suit: [*PIPS, "Magd", "Unter", "Ober", "Königin", "König"] for suit in GERMAN}, 0),
    "master-pw": (72, [70, 70], {suit: [*NUMBERS, "X", "Unter", "Ober", "Königin", "König"] for suit in ROUND}, 2),
    "chinese": (30, [30, 120], dict.fromkeys(["Cash", "Strings of cash", "Myriads"], NUMBERS), 3),
}


def fronts(folder):
    return [piece for page in part(folder, "cards")["pages"] for piece in page["pieces"] if piece["side"] == "front"]


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_is_built_as_its_table_says(name, tmp_path):
    count, size, suits, outside = PACKS[name]
    result = run("build", f"deck-{name}", "--out", tmp_path, "--format", "pdf", "--lang", "de")
    assert result.exit_code == 0 and "warning" not in result.stderr
    folder = tmp_path / f"deck-{name}"
    assert [entry["part"] for entry in manifest(folder)["parts"]] == ["start-here", "cards", "box", "about"]
    cards = fronts(folder)
    wanted = [(suit, rank) for suit, ranks in suits.items() for rank in ranks] + outside * [(None, None)]
    assert Counter((card["suit"], card["rank"]) for card in cards) == Counter(wanted)
    assert len({card["id"] for card in cards}) == count == PATTERNS[name].size
    assert all(card["kind"] == "card" and sorted(card["rect_mm"][2:]) == size for card in cards)
    [sheet] = (" ".join(page.split()) for page in pdf_texts(folder / "about.pdf"))
    for words in ("Was wir entscheiden mussten", "What we had to decide", f"{count} Karten", f"{count} cards"):
        assert words in sheet


def test_the_language_changes_only_a_cards_label(tmp_path):
    found = {}
    for language in ("de", "en"):
        options = ["--piece", "laub-konig", "--only", "reprint", "--format", "pdf", "--lang", language]
        run("build", "deck-kings", "--out", tmp_path / language, *options)
        piece = part(tmp_path / language / "deck-kings", "reprint")["pages"][0]["pieces"][0]
        found[piece["label"]] = piece["id"], piece["suit"], piece["rank"]
    assert found == dict.fromkeys(["Laub König", "King of Leaves"], ("laub-konig", "Laub", "König"))


def damaged(tmp_path, name, old, new):
    text = (ROOT / "designs" / f"deck-{name}" / "design.toml").read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "design.toml").write_text(text.replace(old, new), encoding="utf-8")
    return tmp_path / "pack"


@pytest.mark.parametrize(
    ("name", "old", "new", "messages"),
    [
        (
            "kings",
            'figure = "unter"',
            'figure = "unter"\nsuits = ["Eichel", "hearts", "Schellen"]',
            ["51 cards, the pattern has 52.", "Laub has no Untermann."],
        ),
        (
            "master-pw",
            '[[extras]]\nname = "Title card"\nname_de = "Titelkarte"\nfigure = "title"',
            "",
            ["71 cards, the pattern has 72.", "1 card outside the suits, the pattern has 2."],
        ),
        (
            "kings",
            'sign = "heart"',
            'sign = "heart"\nranks = [1, 2, 3, 4, 5, 6, 8, 9, 10, 11]',
            ["Herz has no 7.", "Herz has one 11 more than the pattern."],
        ),
        (
            "five-suits",
            '"five-suits"',
            '"deck-kings"',
            ["65 cards, the pattern has 52.", "5 suits, the pattern has 4."],
        ),
        ("mixed", '["Eichel", "Laub"]', '["Eichel", "Leaves"]', []),
        ("kings", 'name = "König"\n', "", []),
        ("chinese", "copies = 1", "copies = 4", []),
    ],
)
def test_a_design_is_held_against_its_pattern(name, old, new, messages, tmp_path):
    [report] = run_json("check", damaged(tmp_path, name, old, new))["designs"]
    assert sorted(finding["message"] for finding in report["findings"]) == sorted(messages)
    assert report["ok"] == (not messages)


def test_any_two_suits_may_have_the_queens():
    men, women = PATTERNS["mixed"].suits[:2]
    assert not list(differences(PATTERNS["mixed"], list(zip("abcd", (women, women, men, men), strict=True)), 0))
    faults = differences(PATTERNS["mixed"], list(zip("abcd", (women, men, men, men), strict=True)), 0)
    assert Counter(fault.about for fault in faults) == {"missing": 3, "surplus": 3}


def test_force_prints_a_proof_of_a_pack_that_departs_from_its_pattern(tmp_path):
    pack = damaged(tmp_path, "chinese", "8, 9]", "8]")
    options = ["--out", tmp_path / "out", "--only", "cards", "--format", "pdf"]
    assert run("build", pack, *options).exit_code == 1
    assert not (tmp_path / "out" / "pack").exists()
    run("build", pack, "--force", *options)
    assert len(fronts(tmp_path / "out" / "pack-proof")) == 27
