"""The columns and keys of format 2, a series, and a design's own rules."""

import csv
import json

import pytest
from PIL import Image
from support import PRICES, part, pdf_texts, run, run_json

from printkit.findings import UsageError, in_reading_order
from printkit.pipeline.load import load
from printkit.rules.ziffer import Card, Effect, Option
from printkit.words import Words

WHOLE = 'kind = "goldige-ziffer"\n'


def make(folder, sets=("",) * 10, toml="", format=2, **changes):
    """One row for each entry of `sets`. `row3={"effect": "again"}` changes the third card."""
    folder.mkdir(exist_ok=True)
    rows = []
    for index, name in enumerate(sets):
        Image.new("RGB", (7, 9), (200, 5 * index, 90)).save(folder / f"p{index + 1}.png")
        row = {"picture": f"p{index + 1}.png", "title": f"Picture {index + 1}", "price": PRICES[index % 10]}
        rows.append(row | {"numeral": index % 10 + 1} | ({"set": name} if name else {}))
        rows[-1] |= changes.get(f"row{index + 1}", {})
    headings = dict.fromkeys(["picture", "title", "price", "numeral", *(key for row in rows for key in row)])
    with (folder / "pictures.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, headings)
        writer.writeheader()
        writer.writerows(rows)
    (folder / "design.toml").write_text(f"format = {format}\n{toml}", encoding="utf-8")
    return folder


def series(**sizes):
    return [name for name, size in sizes.items() for _ in range(size)]


def read(*folders, sets=()):
    design, findings = load(folders, sets, one_game=len(folders) > 1)
    for finding in findings:
        assert finding.as_text(Words("de")) != finding.as_text(Words("en"))
    return design and design.content, in_reading_order(findings)


def brief(findings):
    return [(finding.level, finding.code, finding.place.row, finding.place.key) for finding in findings]


def refusal(*folders, sets=()):
    with pytest.raises(UsageError) as failure:
        load(folders, sets, one_game=len(folders) > 1)
    [finding] = failure.value.findings
    return finding


ENGLISH = {"artist": "Jo", "year": "1999", "text": "Ripe.", "effect": "draw 2", "light": "white", "page": "1"}
GERMAN = {"Künstler": "Jo", "Jahr": "1999.0", "Text": "Ripe.", "Wirkung": "2 Ziehen", "Licht": "WEISS", "Seite": "1,0"}


@pytest.mark.parametrize("cells", [ENGLISH, GERMAN])
def test_the_columns_in_either_language(tmp_path, cells):
    content, findings = read(make(tmp_path, row2=cells | {"text_de": "Reif."}))
    card = content.cards[1]
    assert (card.artist("en"), card.year("en"), card.text("en"), card.text("de")) == ("Jo", "1999", "Ripe.", "Reif.")
    assert (card.effect, card.picture.light, card.id, findings) == (Effect.parse("draw 2"), "white", "picture-02", ())
    assert content.cards[0].effect is None


@pytest.mark.parametrize(
    "typed",
    [
        "10 5.5 90 5 90 95 -2 95",
        "10 5,5 90 5 90 95 −2 95",
        "10, 5.5, 90, 5, 90, 95, -2, 95",
        "10,5.5,90,5,90,95,-2,95",
        "10,5.5 90,5 90,95 -2,95",
        "(10%; 5,5%) (90%; 5%) (90%; 95%) (-2%; 95%)",
    ],
)
def test_corners_however_they_are_typed(tmp_path, typed):
    content, findings = read(make(tmp_path, row1={"Ecken": typed}))
    assert (content.cards[0].picture.corners, findings) == (((10, 5.5), (90, 5), (90, 95), (-2, 95)), ())


@pytest.mark.parametrize(
    ("column", "typed"),
    [
        ("corners", "10 5,5 90 5 90 95 10"),
        ("corners", "10 5 90 5 90 95 10 nan"),
        ("corners", "10 5 90 95 90 5 10 95"),
        ("effect", "draw"),
        ("effect", "again 2"),
        ("light", "bright"),
        ("page", "0"),
        ("page", "2"),
        ("year", "#REF!"),
    ],
)
def test_a_faulty_cell_names_its_row_and_column_and_keeps_its_row(tmp_path, column, typed):
    content, [finding] = read(make(tmp_path, row3={column: typed}))
    assert (finding.level, finding.place[:3]) == ("error", ("pictures.csv", 4, column))
    assert len(content.all_sets[0].rows) == 10 and load([tmp_path]).design.table.rows[2].cells[column] == typed


def test_format_1_ignores_the_new_columns_and_says_so(tmp_path):
    content, [finding] = read(make(tmp_path, series(A=4, B=16), format=1, row1={"Wirkung": "nonsense", "Jahr": "1"}))
    assert (finding.level, finding.code) == ("warning", "ignored-column")
    assert "“set”, “Wirkung” and “Jahr”" in str(finding) and "format = 2" in str(finding)
    assert [card.id for card in content.cards] == [f"picture-{number:02}" for number in range(1, 21)]
    assert (len(content.sets), content.cards[0].year) == (1, None)


@pytest.mark.parametrize("toml", ['colour = "red"', "[rules]\nhand_limit = 12", '[sets.A]\ntitle = "B"'])
def test_format_1_refuses_the_new_keys_and_names_the_way_out(tmp_path, toml):
    _, [finding] = read(make(tmp_path, toml=toml, format=1))
    assert finding.code == "unknown-key" and "format = 2" in str(finding)


def test_a_mistyped_heading_is_not_passed_over(tmp_path):
    _, [finding] = read(make(tmp_path, row1={"Wirkug": "nochmal"}))
    assert finding.code == "unused-column" and "„Wirkung“" in finding.as_text(Words("de"))


def test_a_set_has_the_face_of_the_design_but_for_its_own_keys(tmp_path):
    toml = 'colour = "#2F6F4F"\nblurb = "All"\ncover = "p2"\nedition = "author"\n'
    toml += '[sets."frühling"]\ncolour = "Ocker"\ntitle_en = "Spring"\ncover = "Picture 12"\nartist = "Jo"'
    corners = {"corners": "10 10 90 10 90 90 10 90"}
    content, findings = read(make(tmp_path, series(Herbst=10, Frühling=10), toml, row2=corners))
    faces = [(s.title("en"), s.colour, s.blurb("de"), s.cover.name, s.edition) for s in content.sets]
    assert faces == [("Herbst", "#2f6f4f", "All", "p2.png", "author"), ("Spring", "ochre", "All", "p12.png", "author")]
    assert content.sets[0].cover.corners == content.cards[1].picture.corners is not None
    assert (content.sets[0].credits.artist, content.sets[1].credits.artist("de"), findings) == (None, "Jo", ())


@pytest.mark.parametrize(
    ("toml", "level", "code", "key", "words"),
    [
        ('[sets.Autum]\ncolour = "red"', "error", "unknown-set", "sets.Autum", "“Autumn”"),
        ('[sets.Zoo]\ncolour = "red"', "warning", "unknown-set", "sets.Zoo", "no row"),
        ("[sets.Autumn]\n[sets.autumn]", "error", "bad-value", "sets.autumn", "two tables"),
        ('[sets.Autumn]\ncolour = "#12"', "error", "bad-value", "sets.Autumn.colour", "colour code"),
        ('[sets.Autumn]\nback = "none.jpg"', "error", "missing-file", "sets.Autumn.back", "none.jpg"),
        ('edition = "mine"', "error", "bad-value", "edition", "author"),
        ('[rules]\noptions = ["rankin"]', "error", "bad-value", "rules.options", "“ranking”"),
        ('[rules]\neffect = "fly"', "error", "bad-value", "rules.effect", "draw 1"),
        ("[rules]\nhand_size = 11", "error", "unworkable-rules", "rules.hand_size", "holds only 10"),
        ("[rules]\nhand_size = 11\nhand_limit = 12", "error", "unworkable-rules", "rules.hand_size", "66 cards"),
        ("[rules]\ndiscard = 11", "error", "unworkable-rules", "rules.discard", "discard 11"),
        ("[rules.numbers]\njoker = 8", "error", "unknown-key", "rules.numbers", "goldige-ziffer"),
        ('[rules]\neffect = "collect 1"', "warning", "collect-without-ranking", "rules.effect", '["ranking"]'),
    ],
)
def test_a_fault_in_the_keys_is_one_finding_at_its_key(tmp_path, toml, level, code, key, words):
    _, [finding] = read(make(tmp_path, series(Autumn=10), toml))
    assert (finding.level, finding.code, finding.place[:3]) == (level, code, ("design.toml", None, key))
    assert words in str(finding)


def test_a_set_that_is_not_full_waits_and_stops_no_other(tmp_path):
    folder = make(tmp_path / "year", series(Autumn=10, Winter=3, Spring=10, Summer=10), row25={"motif": "owl"})
    (folder / "p25.png").unlink()
    result = run("build", folder, "--only", "cards", "--format", "pdf", "--lang", "en", "--out", tmp_path / "out")
    assert result.exit_code == 0
    pages = part(tmp_path / "out" / "year", "cards")["pages"]
    ids = sorted(piece["id"] for page in pages for piece in page["pieces"] if piece["side"] == "front")
    assert ids == [f"picture-{name}-{number:02}" for name in ("autumn", "spring") for number in range(1, 11)]
    text = "".join(pdf_texts(tmp_path / "out" / "year" / "cards.pdf"))
    assert text.count("10/10") == 2 and "Spring" in text and "Winter" not in text
    content, findings = read(folder)
    assert brief(findings) == [("warning", "set-waits", 12, "set"), ("warning", "set-waits", 26, "picture")]
    assert [row.place.row for pictures in content.all_sets for row in pictures.rows] == list(range(2, 35))


def test_a_missing_file_without_a_motif_is_an_error_even_in_a_set_that_waits(tmp_path):
    folder = make(tmp_path, series(Autumn=10, Winter=3))
    (folder / "p12.png").unlink()
    assert brief(read(folder)[1])[0] == ("error", "missing-file", 13, "picture")


def test_rows_of_a_set_need_not_stand_together_or_be_spelt_alike(tmp_path):
    content, findings = read(make(tmp_path, ["Äpfel", "Apfel", " äpfel", "APFEL"] * 5))
    assert [card.id for card in content.cards[::10]] == ["picture-apfel-01", "picture-apfel.2-01"]
    assert {finding.code for finding in findings} == {"repeated-numeral"}


@pytest.mark.parametrize(
    ("sets", "words"),
    [
        (series(Autumn=3, Winter=7), "“Winter” has only 7 of its 10"),
        (series(Autumn=9, Autum=1), "No set is full"),
        (("",) * 7, "Add 3 more"),
        ((), "0 pictures"),
        (("",) * 23, "take 3 away"),
        (series(Autumn=11), "Move one picture"),
        (("Autumn",) * 10 + ("",) * 13, "13 pictures are in no set"),
    ],
)
def test_a_count_that_cannot_be_printed_is_one_error(tmp_path, sets, words):
    [finding] = [finding for finding in read(make(tmp_path, sets))[1] if finding.code != "repeated-numeral"]
    assert (finding.level, finding.code) == ("error", "picture-count") and words in str(finding)


def test_a_mistyped_set_name_is_pointed_out(tmp_path):
    _, findings = read(make(tmp_path, series(Winter=10, Autumn=9, Autum=1)))
    assert ["If “Autumn” was meant" in str(finding) for finding in findings] == [False, True]


def test_some_sets_keep_their_ids_and_are_not_stopped_by_the_others(tmp_path):
    toml = '[sets.Spring]\ntitle_de = "Lenz"\n[sets.Autumn]\ncolour = "?"'
    folder = make(tmp_path, series(Autumn=10, Spring=10, Winter=2), toml, row1={"price": "x"})
    for name in ("spring", "Lenz"):
        content, findings = read(folder, sets=[name])
        assert (content.cards, findings) == (read(folder)[0].cards[-10:], ())
    assert brief(read(folder, sets=["Winter"])[1]) == [("error", "picture-count", 22, "set")]
    assert "Did you mean “Spring”?" in str(refusal(folder, sets=["Sprint"]))


def test_the_number_cards_go_with_the_first_set(tmp_path):
    folder = make(tmp_path, series(Autumn=10, Spring=10), WHOLE)
    assert [read(folder, sets=[name])[0].number_count for name in ("Autumn", "Spring")] == [62, 0]


def test_prices_are_held_against_the_designs_hand_limit(tmp_path):
    eleven = {"price": "3-3-3-2"}
    assert brief(read(make(tmp_path, row1=eleven))[1]) == [("error", "unpayable-price", 2, "price")]
    assert run("check", make(tmp_path, toml="[rules]\nhand_limit = 12", row1=eleven)).exit_code == 0
    _, [finding] = read(make(tmp_path, toml="[rules]\nhand_limit = 12", row1={"price": "4-3-3-3"}))
    assert "more than 12" in str(finding)


def test_the_deck_follows_the_rules_and_is_checked_against_them(tmp_path):
    rules = "[rules.numbers]\njoker = 8\n"
    content, findings = read(make(tmp_path, toml=WHOLE + rules))
    assert (content.numbers[Card.JOKER], content.number_count, findings) == (8, 64, ())
    numbers = "[numbers]\n10 = 14\n6 = 14\n4 = 14\n2 = 14\njoker = 6"
    assert brief(read(make(tmp_path, toml=WHOLE + rules + numbers))[1]) == [
        ("error", "card-count", None, "numbers.joker")
    ]
    _, findings = read(make(tmp_path, toml=WHOLE + "[rules.numbers]\n2 = 0\njoker = 0"))
    assert "too few cards" in str(findings[0]) and findings[0].place.row == 3


def test_an_option_may_be_named_as_the_german_booklet_names_it(tmp_path):
    content, _ = read(make(tmp_path / "a", toml='[rules]\noptions = ["Rangwertung", "glückswürfel"]'))
    assert content.rules.options == {Option.RANKING, Option.LUCK_DIE}


def test_together_the_rules_add_up_and_an_effect_stays_with_its_set(tmp_path):
    first = make(tmp_path / "a", toml='[rules]\nhand_limit = 12\neffect = "gift 1"', row2={"effect": "again"})
    second = make(tmp_path / "b", toml='[rules]\nhand_limit = 12\ndiscard = 3\noptions = ["ranking"]')
    content, _ = read(first, second, make(tmp_path / "c"))
    assert (content.rules.hand_limit, content.rules.discard, content.rules.options) == (12, 3, {Option.RANKING})
    assert [str(card.effect) for card in content.cards[:2] + content.cards[10:11]] == ["gift 1", "again", "None"]
    assert content.cards[-1].id == "picture-30"


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("hand_limit = 12", "hand_limit = 10", "“a” and “b” cannot be played together: `rules.hand_limit` is 12"),
        ("hand_limit = 8", "hand_size = 9", "The rules of “a” and “b” do not work together."),
        ("hand_limit = 7", "", "b/pictures.csv, row 2: The price 2-2-2-2 can never be paid under the rules of “a”."),
    ],
)
def test_rules_that_do_not_go_together_are_refused(tmp_path, first, second, words):
    other = make(tmp_path / "b", toml=f"[rules]\n{second}", row1={"price": "2-2-2-2"})
    assert words in str(refusal(make(tmp_path / "a", toml=f"[rules]\n{first}"), other))


def test_together_a_design_with_an_empty_table_keeps_its_own_error(tmp_path):
    content, findings = read(make(tmp_path / "a", series(Autumn=10, Winter=1)), make(tmp_path / "b", ()))
    assert (len(content.all_sets), [finding.code for finding in findings]) == (3, ["picture-count", "set-waits"])


def test_games_with_long_names_get_folders_of_their_own(tmp_path):
    first, *others = (make(tmp_path / (letter * 60)) for letter in "abc")
    names = [load([first, other]).design.name for other in others]
    assert names[0] != names[1] and all(name.startswith(first.name) and len(name) < 100 for name in names)


MACHINE = [
    "IMG 20240512",
    "Scan0007",
    "DSC_0042",
    "PXL 20240512 101112",
    "20240512 143012",
    "WhatsApp Image 2024-05-12",
]
HUMAN = ["1984", "Scanner", "Foto 2", "Bild 1999", "Imgard", "12.05.2024", "P 3"]


def test_titles_that_a_camera_gave_are_warned_of(tmp_path):
    titles = {f"row{number}": {"title": title} for number, title in enumerate(MACHINE + HUMAN, 1)}
    _, findings = read(make(tmp_path, ("",) * 20, **titles))
    assert brief(findings) == [("warning", "file-name-title", row, "title") for row in range(2, 2 + len(MACHINE))]


def test_two_paintings_in_one_file_are_no_duplicates(tmp_path):
    left, right = ({"picture": "p1.png", "corners": f"{x} 0 {x + 50} 0 {x + 50} 100 {x} 100"} for x in (0, 50))
    _, findings = read(make(tmp_path, row1=left, row2=right, row3=right))
    assert brief(findings) == [("warning", "duplicate-picture", 4, "picture")]


def test_check_lists_sets_rules_and_cells(tmp_path):
    folder = make(tmp_path, series(Autumn=10, Winter=1), "[rules]\ndiscard = 3", row1=ENGLISH)
    [report] = run_json("check", folder)["designs"]
    assert (report["ok"], report["composition"], report["rules"]["discard"]) == (True, {"picture": 10}, 3)
    assert [(each["name"], each["waits"]) for each in report["sets"]] == [("Autumn", False), ("Winter", True)]
    assert (ENGLISH | {"page": 1, "set": "Autumn"}).items() <= report["pictures"][0].items()


@pytest.mark.parametrize("format", [1, 2])
def test_the_keys_of_a_deck(tmp_path, format):
    keys = {"style": "plain", "back_fit": "fill", "court_fit": "double", "colour": "Grün"}
    toml = "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    toml += f'format = {format}\nkind = "deck"\n[[suits]]\nname = "Hearts"\nsign = "heart"'
    (tmp_path / "design.toml").write_text(toml, encoding="utf-8")
    deck, findings = read(tmp_path)
    looks = [("woodcut", "whole", "whole", "green"), ("plain", "fill", "double", "green")]
    assert (deck.style, deck.back_fit, deck.court_fit, deck.colour) == looks[format - 1]
    assert [finding.place.key for finding in findings] == (
        list(keys)[:3] if format == 1 else ["court_fit"]
    )  # it has no court
