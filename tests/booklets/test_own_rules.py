"""Booklets and leaflets explain just the rules that a design has."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from support import PRICES, ROOT, make_expansion, pdf_texts, run

from printkit.games.ziffer.advice import advice_for
from printkit.geometry import Size
from printkit.layouts.colours import deepened
from printkit.layouts.context import LayoutContext
from printkit.layouts.ziffer.booklet import booklet_pages
from printkit.layouts.ziffer.leaflet import leaflet
from printkit.pipeline.load import load
from printkit.rules.ziffer import Card, Effect, Option, Rules, rule_faults
from printkit.scene.nodes import Text, leaves
from printkit.settings import PAPERS
from printkit.words import Words

GAME = 'format = 2\nkind = "goldige-ziffer"\n'


@cache
def bundled(name):
    return load([ROOT / "designs" / name]).design


def context_of(design, language="en"):
    return LayoutContext(design, Words(language), PAPERS["a4"], 6.35, Size(190, 270))


def runs(pages):
    return [node for page in pages for node, _ in leaves(page.front.scene) if isinstance(node, Text)]


def prose(pages):
    """The running text, without the words on the little cards' faces and with its hyphenation undone."""
    text = " ".join(re.sub(r"(?<=[a-zäöüß])-$", "\0", node.run.text) for node in runs(pages))
    return re.sub(r" (?=[.,:])", "", " ".join(text.replace("\0 ", "").split()))


def own(tmp_path, toml, effects=(), sets=()):
    count = 10 * max(1, len(sets))
    folder = make_expansion(tmp_path / "own", count=count, toml=toml)
    effects, sets = dict(effects), sets or [""]
    rows = [
        f"p{n + 1}.jpg,T{n},{PRICES[n % 10]},{n % 10 + 1},{effects.get(n + 1, '')},{sets[n // 10]}"
        for n in range(count)
    ]
    (folder / "pictures.csv").write_text("\n".join(["picture,title,price,numeral,effect,set", *rows]), encoding="utf-8")
    return folder


def booklet_of(tmp_path, toml, effects=(), language="en"):
    return prose(booklet_pages(context_of(load([own(tmp_path, GAME + toml, effects)]).design, language)))


@pytest.mark.parametrize(("language", "cards", "ten"), [("en", "cards", "ten"), ("de", "Karten", "zehn")])
@pytest.mark.parametrize(("top", "parts"), [(GAME, "rules"), ("format = 2\n", "leaflet")], ids=["game", "expansion"])
def test_with_a_limit_of_twelve_no_page_says_ten(tmp_path, top, parts, language, cards, ten):
    toml = top + '[rules]\nhand_limit = 12\ndiscard = 3\noptions = ["luck-die", "trading"]'
    folder = own(tmp_path, toml, {1: "draw 2", 2: "gift 2"})
    built = run("build", folder, "--only", parts, "--format", "pdf", "--lang", language, "--out", tmp_path / "out")
    assert built.exit_code == 0, built.output
    text = " ".join(" ".join(pdf_texts(tmp_path / "out" / "own" / f"{parts}.pdf")).split())
    assert text.count(f"12 {cards}") >= 5
    assert not re.search(rf"\b(10|{ten}) (Hand)?{cards}|(than|als|hold|hast) (10|{ten})\b", text, re.IGNORECASE)


def test_the_standard_booklet_has_none_of_the_other_rules():
    text = prose(booklet_pages(context_of(bundled("goldige-ziffer"))))
    assert [said for said in ("pile is empty", "(always)", "with a sign", "Roll the die first") if said in text] == []


def test_the_booklet_gives_the_changed_numbers_and_options(tmp_path):
    toml = (
        '[rules]\nhand_limit = 12\nhand_size = 5\ndiscard = 3\noptions = ["ranking", "hidden-pile"]\nnumbers.joker = 0'
    )
    text = booklet_of(tmp_path, toml)
    said = ["deal 5 cards", "choose 3 cards", "He puts 3 under the pile and keeps 9 cards", "If the draw pile is empty"]
    said += ["most points at the end wins", "It lies face down", "Hidden pile (always)", "56 number cards"]
    assert [each for each in said if each not in text] == []
    assert [
        each for each in ("most pictures", "5 or 6 players", "a joker", "A joker", "face up too") if each in text
    ] == []


def test_the_booklet_explains_just_the_effects_that_occur(tmp_path):
    text = booklet_of(tmp_path, "", {7: "collect 2", 10: "draw 9"})
    assert "It scores 7 + 3 × 2 = 13." in text
    assert "Mia holds 9 cards and pays with 6 cards. She draws 7 cards and now holds 10 cards." in text
    assert "Gift" not in text and "Go again" not in text


@pytest.mark.parametrize("seed", range(8))
def test_any_valid_rules_give_a_booklet_and_a_leaflet(seed, monkeypatch):
    # Games under such rules often lock, which takes long to find out.
    monkeypatch.setattr("printkit.layouts.ziffer.booklet.kit.advice_for", lambda content: None)
    rng, rules = Random(seed), Rules(hand_limit=0)
    while rule_faults(rules):
        limit = (1, 2, 3, 5, 7, 12, 30, 30)[seed]
        numbers = {card: rng.choice((0, 0, 1, 3, 14)) for card in Card}
        options = rng.sample(list(Option), rng.randrange(7))
        rules = Rules(hand_limit=limit, hand_size=1, discard=rng.randint(1, limit), numbers=numbers, options=options)
    rules = replace(rules, market=(1, 2, 30)[seed % 3])
    design = bundled("woodland")
    sets = (replace(design.content.sets[0], effect=Effect.parse("gift 99"), rules=rules),)
    context = context_of(
        replace(design, content=design.content._replace(rules=rules, numbers=rules.numbers, sets=sets))
    )
    pages = booklet_pages(context)
    assert len(pages) % 4 == 0
    assert f"Nobody ever holds more than {limit} card" in prose(pages)
    assert f"You may hold up to {limit} card" in prose(leaflet(context).pieces)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_woodland_is_explained_on_two_pages(language, paper):
    pages = leaflet(replace(context_of(bundled("woodland"), language), paper=PAPERS[paper])).pieces
    titles = [f"effects.{kind}.title" for kind in ("draw", "gift", "again", "collect")] + ["options.ranking.title"]
    bookmarks = " ".join(bookmark for page in pages for bookmark in page.bookmarks)
    assert len(pages) == 2
    assert all(Words(language)(f"ziffer_rules.{title}") in bookmarks for title in titles)


def test_the_examples_of_the_effects_are_right():
    text = prose(leaflet(context_of(bundled("woodland"))).pieces)
    assert "She draws, and only then is it Ben’s turn." in text
    assert "Ben holds 9 cards, so he draws 1 card. Lea holds 4 cards and draws 3 cards." in text


def test_each_set_of_a_series_has_its_own_effects_and_colour(tmp_path):
    toml = 'format = 2\n[sets.A]\ncolour = "#aa2200"\n[sets.C]\ncolour = "#0022aa"'
    design = load([own(tmp_path, toml, {1: "again", 21: "draw 1"}, "ABC")]).design
    first, last = leaflet(context_of(design)).pieces
    assert (first.bookmarks, last.bookmarks) == (
        ("A", "Pictures with a sign", "Go again"),
        ("C", "Pictures with a sign", "Draw"),
    )
    assert [runs([page])[1].colour for page in (first, last)] == [deepened("#aa2200"), deepened("#0022aa")]


def test_an_optional_rule_is_explained_where_no_text_does(tmp_path):
    design = load([own(tmp_path, 'format = 2\n[rules.optional]\nluck = "draw 2"')]).design
    assert re.search("Agree on it before you start.*draw 2 cards", prose(leaflet(context_of(design)).pieces))
    assert "Agree on it before you start. Every" not in prose(leaflet(context_of(bundled("seaside"))).pieces)


def test_the_advice_is_the_simulators():
    design = bundled("goldige-ziffer")
    advice, text = advice_for(design.content), prose(booklet_pages(context_of(design)))
    assert f"in {advice.solo_turns} turns or fewer" in text
    assert "{} to {} minutes".format(*advice.minutes) in text
    assert "With 4 or more players" in text and "let someone else start" in text


def test_the_credit_says_only_what_is_true_of_the_design(tmp_path):
    assert "except his two examples, 2-4-0-0 and 1-2-2-0" in prose(booklet_pages(context_of(bundled("goldige-ziffer"))))
    painted = booklet_of(tmp_path / "painted", 'artist = "Martin Orack"')
    assert "unofficial" in painted and "Pictures · Martin Orack" in painted
    assert "Nor are the pictures" not in painted and "printkit’s own paintings" not in painted
    printed = booklet_of(tmp_path / "printed", 'artist = "Martin Orack"\nedition = "author"')
    assert "his own edition" in printed and not re.search("nofficial|his consent|not his|says only", printed)


@pytest.mark.parametrize("language", ["de", "en"])
def test_an_authors_edition_has_no_doubts_and_nothing_of_ours(tmp_path, language):
    doubts = "◆|[Rr]aute|diamond|Deutung|own reading|’s reading|Variant|nicht von|not part of|nicht zum ursprünglichen"
    rules = "\n[rules]\nhand_limit = 12"
    assert len(set(re.findall(doubts, booklet_of(tmp_path / "ours", rules, {1: "again"}, language)))) >= 5
    assert re.findall(doubts, booklet_of(tmp_path / "his", f'edition = "author"{rules}', {1: "again"}, language)) == []


@pytest.mark.parametrize("rules", ["", '[rules]\noptions = ["ranking"]'])
def test_the_market_is_offered_once_as_a_variant(tmp_path, rules):
    assert len(re.findall("Variant: a market.*?Lay 3 pictures.*?not Martin Orack’s", booklet_of(tmp_path, rules))) == 1


@pytest.mark.parametrize(
    ("language", "said", "unsaid"),
    [
        (
            "en",
            ["lay 4 face up", "any one picture in the market", "gaps stay empty", "both empty"],
            "for the top|Only the top|on top is|Variant",
        ),
        (
            "de",
            ["legt 4 offen", "beliebiges Bild vom Markt", "Lücken leer", "Markt leer"],
            "oberste Bild(?! vom Bilderstapel offen hinein)|Variante",
        ),
    ],
)
def test_with_a_market_the_booklet_teaches_it_from_the_start(tmp_path, language, said, unsaid):
    text = booklet_of(tmp_path, "[rules]\nmarket = 4", language=language)
    assert [each for each in said if each not in text] == re.findall(unsaid, text) == []


def test_the_booklet_and_the_main_box_agree(tmp_path):
    folder = own(tmp_path, GAME + "[sets.A.rules]\nhand_size = 1", {11: "again"}, "ABC")
    built = run(
        "build",
        folder,
        "--only",
        "rules",
        "--only",
        "box",
        "--format",
        "pdf",
        "--lang",
        "en",
        "--out",
        tmp_path / "out",
    )
    assert built.exit_code == 0, built.output
    booklet, box = (" ".join(" ".join(pdf_texts(tmp_path / "out/own" / f)).split()) for f in ("rules.pdf", "box.pdf"))
    for fact in (r"(\d+) picture", r"(\d+)\D{1,4}(\d+) min"):
        assert re.search(fact, booklet).groups() == re.search(fact, box).groups()
    assert "10 picture cards" in booklet and "Go again" not in booklet


@pytest.mark.parametrize(("steps", "count"), [(1, 4), (50, 4), (65, 4), (80, 8), (130, 8)])
def test_a_designers_own_booklet_is_printed_whole_in_place_of_ours(tmp_path, steps, count):
    folder = own(tmp_path, GAME + 'booklet = "mine.md"\nimprint = "Sun Press, 1 High Street"')
    lines = [f"Step {step} is easy." for step in range(steps)]
    (folder / "mine.md").write_text("\n\n".join(["# My way", *lines]), encoding="utf-8")
    pages = booklet_pages(context_of(load([folder]).design))
    assert (len(pages), pages[1].bookmarks) == (count, ("My way",))
    assert re.findall(r"Step \d+ is easy.", prose(pages)) == lines and "Setting up" not in prose(pages)
    assert re.search("Martin Orack.*needs his consent.*Sun Press, 1 High Street", prose(pages[-1:]))


def test_a_fault_in_a_designers_booklet_is_reported_with_its_file_and_line(tmp_path):
    folder = own(tmp_path, GAME + 'booklet = "mine.md"')
    (folder / "mine.md").write_text("# My way\n\n| a | b |\n|---|---|\n| 1 | 2 | 3 |\n", encoding="utf-8")
    checked = run("check", folder, "--lang", "en")
    assert checked.exit_code == 1 and re.search("mine.md.*ine 5", " ".join(checked.output.split()))
