"""`simulate` with a design's own rules and effects, its proposals, and its German."""

import json
import re

import pytest
from support import ROOT, make_expansion, pdf_texts, run, thorough

from printkit.games.ziffer.simulation.run import Trial, playable, simulate_design
from printkit.pipeline.load import load
from printkit.rules.ziffer import EffectKind
from printkit.words import Words

HEAD = 'format = 2\nkind = "expansion"\ntitle = "Orchard"\n'


@pytest.fixture
def simulate(tmp_path):
    def call(*arguments, games=60, lang="en"):
        result = run("simulate", "--games", games, "--out", tmp_path / "out", "--lang", lang, *arguments)
        result.text = " ".join(result.stdout.split())
        return result

    return call


@pytest.fixture
def design(tmp_path):
    return lambda name, toml="", **rows: make_expansion(tmp_path / name, pixels=(42, 54), toml=HEAD + toml, **rows)


def pages(tmp_path):
    (pdf,) = (tmp_path / "out").iterdir()
    return [" ".join(text.split()) for text in pdf_texts(pdf)]


@pytest.mark.thorough
def test_the_baseline_is_the_same_pictures_under_the_standard_rules(simulate, design):
    rules = '[rules]\nhand_limit = 12\noptions = ["ranking"]\neffect = "draw 2"\n'
    own, plain = (
        json.loads(simulate(folder, "--json", "--option", "luck-die").stdout)
        for folder in (design("own/orchard", rules), design("plain/orchard"))
    )
    unproposed = [picture | {"proposed_price": None} for picture in plain["pictures"]]
    assert own["baseline"] == {key: plain[key] for key in plain.keys() - {"ok", "pdf", "findings"}} | {
        "pictures": unproposed
    }
    assert "baseline" not in plain
    assert (own["options"], {picture["effect"] for picture in own["pictures"]}) == (["ranking", "luck-die"], {"draw 2"})
    assert own["outcome"]["turns"]["mean"]["high"] < plain["outcome"]["turns"]["mean"]["low"]


def test_words_and_a_second_page_say_what_the_rules_change(simulate, design, tmp_path):
    folder = design("orchard", '[rules]\ndiscard = 3\neffect = "gift 3"\n')
    document = json.loads(simulate(folder, "--json").stdout)
    own, standard = (f"{side['outcome']['turns']['mean']['value']:.1f}" for side in (document, document["baseline"]))
    for text in (simulate(folder).text, pages(tmp_path)[1]):
        assert "a discard of 3 cards and effects on 10 pictures" in text
        assert f"shorter: {own} turns on average, against {standard} under" in text
        for picture in document["pictures"]:
            assert picture["worth"]["effect"] < 0
            assert re.search(rf"gift 3 {picture['numeral']}\.0 \S+ {picture['worth']['points']:.1f} ", text)


def test_a_price_beyond_the_standard_hand_is_played_and_has_no_standard_game(simulate, design):
    folder = design("orchard", "[rules]\nhand_limit = 12\n", row10={"price": "3-3-3-2"})
    document = json.loads(simulate(folder, "--json", games=20).stdout)
    assert (document["ok"], document["locked"]["value"], document["baseline"]["outcome"]) == (True, 0, None)
    assert "nobody can ever pay 3-3-3-2" in simulate(folder, games=5).text


def test_flotsam_is_for_seaside_pictures_and_only_when_asked_for(simulate):
    both = ("goldige-ziffer", "seaside", "--json")
    off, on = (json.loads(simulate(*both, *more, games=20).stdout) for more in ((), ("--option", "Flotsam")))
    assert [picture["effect"] for picture in on["pictures"]] == [None] * 10 + ["draw 1"] * 10
    assert (on["options"], off["options"], "baseline" in off) == (["flotsam"], [], False)
    assert on["baseline"]["outcome"] == off["outcome"] != on["outcome"]
    refused = simulate("goldige-ziffer", "--option", "flotsam")
    assert (refused.exit_code, "name that set too" in refused.stderr) == (2, True)


def test_it_says_that_rules_md_was_not_played(simulate, tmp_path):
    for text in (simulate("seaside", games=5).text, pages(tmp_path)[0]):
        assert "rules.md is text, which the simulation did not play" in text
        assert "--option flotsam plays it" in text
    assert "rules.md" not in simulate("goldige-ziffer", games=5).text


def test_it_names_the_pictures_that_can_never_earn_a_bonus(simulate):
    assert "the 10 (3-2-1-2) and the 1 (0-1-0-1) can never earn that bonus" in simulate("goldige-ziffer", games=5).text


def test_with_the_proposed_prices_every_picture_fits(simulate, design):
    rows = {"row1": {"numeral": 10}, "row10": {"numeral": 1}}
    before = json.loads(simulate(design("before", **rows), "--json", games=300).stdout)["pictures"]
    assert before[0]["proposed_price"] and before[9]["proposed_price"]
    assert all(picture["fit"] != "fits" for picture in before if picture["proposed_price"])
    for place, picture in enumerate(before, 1):
        rows[f"row{place}"] = {"numeral": picture["numeral"], "price": picture["proposed_price"] or picture["price"]}
    after = json.loads(simulate(design("after", **rows), "--json", "--seed", 9, games=300).stdout)["pictures"]
    assert {picture["fit"] for picture in after} == {"fits"}


def test_a_file_of_the_users_is_left_alone(simulate, design, tmp_path):
    mine = tmp_path / "out" / "orchard-simulation.pdf"
    mine.parent.mkdir()
    mine.write_bytes(b"%PDF-1.4 my notes\n%%EOF")
    result = simulate(design("orchard"), games=5)
    assert (result.exit_code, mine.read_bytes()) == (1, b"%PDF-1.4 my notes\n%%EOF")
    assert "About" in result.stdout and mine.name in result.stderr


def test_in_german_no_english_is_left(simulate, tmp_path):
    result = simulate("seaside", "--option", "flotsam", "--option", "ranking", games=20, lang="de")
    faults = (simulate(*arguments, lang="de").stderr for arguments in (["puff"], ["seaside", "--option", "x"]))
    for text in (result.text.partition(str(tmp_path))[0], *pages(tmp_path), *faults):
        assert re.search(r"\b(die|der|das)\b", text)
        assert not re.findall(r"\b(the|and|is|of|to|fits|price|wait|draw)\b|\d\.\d\b", text)


def test_a_new_design_is_played_before_any_picture_is_painted(simulate, tmp_path):
    assert run("new", tmp_path / "fresh").exit_code == 0
    for others, count in (((), 10), (("seaside",), 20)):
        document = json.loads(simulate(tmp_path / "fresh", *others, "--json", games=2).stdout)
        assert (document["ok"], len(document["pictures"]), document["findings"]) == (True, count, [])


def test_a_set_that_lacks_rows_is_still_refused(simulate, tmp_path):
    document = json.loads(simulate(make_expansion(tmp_path / "short", 7, (42, 54)), "--json").stdout)
    assert (document["ok"], document["findings"][0]["code"]) == (False, "picture-count")


@pytest.mark.parametrize("players", [4, *thorough(2, 6)])
def test_woodland_is_balanced_with_all_four_effects(simulate, players):
    document = json.loads(simulate("woodland", "--json", "--players", players, games=200).stdout)
    pictures = document["pictures"]
    assert {picture["effect"].split()[0] for picture in pictures if picture["effect"]} == set(EffectKind)
    assert {(each["fit"], each["lock_risk"], each["can_earn_bonus"]) for each in pictures} == {("fits", None, True)}
    assert (document["findings"], document["correlation"] > 0.9) == ([], True)


def test_one_set_of_a_series_can_be_played_alone(simulate, tmp_path):
    table = make_expansion(tmp_path / "series", 20, toml=HEAD) / "pictures.csv"
    head, *rows = table.read_text().splitlines()
    table.write_text("\n".join([f"{head},set", *(f"{row},{'Odd' if n % 2 else 'Even'}" for n, row in enumerate(rows))]))
    played = json.loads(simulate(table.parent, "--set", "odd", "--json", games=5).stdout)["pictures"]
    assert [picture["set"] for picture in played] == ["Odd"] * 10


def series(folder, keys, prices):
    """The sets A, B and so on, each with the base set's prices but for those given by their row."""
    base = [line.split(",")[3] for line in (ROOT / "designs/goldige-ziffer/pictures.csv").read_text().splitlines()[1:]]
    rows = [f"p{n}.jpg,P{n},{prices.get(n, base[n % 10])},{n % 10 + 1},hills,{'ABCD'[n // 10]}" for n in range(40)]
    folder.mkdir()
    (folder / "pictures.csv").write_text("\n".join(["picture,title,price,numeral,motif,set", *rows]))
    (folder / "design.toml").write_text(HEAD + keys)
    return folder


def misfits(document):
    return {p["title"]: (p["fit"], p["proposed_price"]) for p in document["pictures"] if p["fit"] != "fits"}


def test_a_series_is_one_game_and_each_set_is_judged_by_its_own_rules(simulate, tmp_path, monkeypatch):
    monkeypatch.setattr("printkit.cores.cores", lambda: 2)
    within_seven = dict.fromkeys(range(9, 40, 10), "2-3-2-0")
    folder = series(tmp_path / "series", "[sets.B.rules]\nhand_limit = 7\nmarket = 2\n", {38: "1-1-0-0"} | within_seven)
    document = json.loads(simulate(folder, "--json", games=3).stdout)
    alone = [misfits(json.loads(simulate(folder, "--json", "--set", name, games=3).stdout)) for name in "BD"]
    assert all(alone) and misfits(document) == alone[0] | alone[1]
    assert document["outcome"]["turns"]["low"] > 100
    assert "2 pictures on sale at once" in simulate(folder, "--set", "B", games=3).text


def test_sets_whose_rules_conflict_are_played_apart_and_still_judged(simulate, design, tmp_path):
    keys = "[sets.A.rules]\nhand_limit = 11\n[sets.B.rules]\nhand_limit = 12\n"
    both = (series(tmp_path / "series", keys, {18: "1-1-0-0"}), "--set", "A", "--set", "B")
    document = json.loads(simulate(*both, "--json", games=5).stdout)
    assert (document["ok"], document["outcome"], list(misfits(document))) == (True, None, ["P18"])
    assert [(each["level"], each["code"]) for each in document["findings"]] == [("warning", "conflicting-rules")]
    assert all(picture["wait"] for picture in document["pictures"])
    assert "each was played alone" in pages(tmp_path)[0]
    folders = [design(f"hand{limit}", f"[rules]\nhand_limit = {limit}\n") for limit in (11, 12)]
    assert len(json.loads(simulate(*folders, "--json", games=2).stdout)["pictures"]) == 20


def test_progress_names_each_set(tmp_path):
    steps = []
    content = playable(*load([series(tmp_path / "series", "", {})]), ["A", "B"])[0].content
    simulate_design(content, Trial(games=2), lambda step, done: steps.append((Words("en").say(step), done)))
    assert steps[1:] == [("playing", 1), *((f"judging the prices of set {n + 1} of 2", n / 2) for n in range(2))]
