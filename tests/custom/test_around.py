"""What a custom game has beside its own parts: the rules, the box, the case and its facts."""

import re

import pytest
from PIL import Image
from support import manifest, pdf_pixels, pdf_texts, run

CARDS = '[parts.cards]\ntable = "cards.csv"\n'
BOARD = '[parts.map]\nsize = "400x280"\nfront = "plain"\n'
TOKENS = '[parts.coins]\nsize = "20x20"\nshape = "round"\nfront = "plain"\ncopies = 30\n'
LONG_RULES = "".join(f"## Step {step}\n\n{'Draw a card and pass it on. ' * 30}\n\n" for step in range(1, 13))


def game(tmp_path, keys="", parts=CARDS, rules=None, title="Ferry", copies=4):
    folder = tmp_path / "ferry"
    (folder / "layouts").mkdir(parents=True)
    (folder / "icons").mkdir()
    Image.new("RGB", (200, 200), "#00ff00").save(folder / "icons/coin.png")
    (folder / "layouts/plain.toml").write_text('ground = "wheat"\n')
    (folder / "cards.csv").write_text(f"Name,Text,Copies\nPilot,Pay :coin:.,{copies}\nCook,Stir.,6\n")
    (folder / "design.toml").write_text(f'format = 2\nkind = "custom"\ntitle = "{title}"\n{keys}\n{parts}', "utf-8")
    if rules:
        (folder / "rules.md").write_text(rules, "utf-8")
    return folder


def built(folder, *options, language="en"):
    result = run("build", folder, "--out", folder.parent / "out", "--lang", language, *options)
    assert result.exit_code == 0, result.output
    return folder.parent / "out" / folder.name


def words(pdf):
    return " ".join(" ".join(pdf_texts(pdf)).split())


def has_green(pdf):
    return any(((page[..., 0] < 30) & (page[..., 1] > 225) & (page[..., 2] < 30)).any() for page in pdf_pixels(pdf, 60))


def test_short_rules_are_a_leaflet_with_the_games_icons(tmp_path):
    out = built(game(tmp_path, rules="Pay 2 :coin: for 🐟, as in `:coin:`."))
    assert not list(out.glob("rules*"))
    assert words(out / "leaflet.pdf").count(":coin:") == 1
    assert has_green(out / "leaflet.pdf")
    assert not any(re.search("Goldige|Ziffer|Orack", words(pdf)) for pdf in out.glob("*.pdf"))


def test_a_mistyped_icon_is_found_in_its_file(tmp_path):
    folder = game(tmp_path, rules="Pay :coin:.")
    (folder / "rules.de.md").write_text("Zahle :coim:.")
    result = run("check", folder, "--lang", "en")
    assert result.exit_code and "rules.de.md" in result.output and ":coin:" in result.output


def test_long_rules_are_a_booklet_with_every_step_in_order(tmp_path):
    out = built(game(tmp_path, 'imprint = "Quay Press"', rules=LONG_RULES))
    assert not (out / "leaflet.pdf").exists()
    pages = pdf_texts(out / "rules.pdf")
    assert len(pages) == 2 * len(pdf_texts(out / "rules-booklet.pdf"))
    assert "Ferry" in pages[0] and "Quay Press" in words(out / "rules.pdf")
    assert re.findall(r"Step (\d+)", words(out / "rules.pdf")) == [str(step) for step in range(1, 13)]


def test_the_box_holds_every_part_of_the_cards_size(tmp_path):
    keys = 'players = "2-4"\nage = 8\nminutes = 20\nblurb = "Row across."\nimprint = "Quay Press"'
    parts = CARDS + CARDS.replace("parts.cards", "parts.more") + TOKENS
    box = built(game(tmp_path, keys, parts), "--only", "box") / "box.pdf"
    for wanted in ("Made for 20 cards", "Ferry", "2 to 4 players", "from age 8", "Row across.", "Quay Press"):
        assert wanted in words(box)
    assert has_green(box), "a card with its icon"


def test_the_box_shows_a_cover_and_no_card_that_is_left_out(tmp_path):
    assert not has_green(built(game(tmp_path / "bare", copies=0), "--only", "box") / "box.pdf")
    folder = game(tmp_path, 'cover = "cover.png"', copies=0)
    Image.new("RGB", (600, 600), "#00ff00").save(folder / "cover.png")
    assert has_green(built(folder, "--only", "box") / "box.pdf")


@pytest.mark.parametrize("first", [BOARD, TOKENS], ids=["board", "tokens"])
def test_a_game_that_begins_with_no_cards_has_no_box(tmp_path, first):
    folder = game(tmp_path, parts=first)
    assert not (built(folder) / "box.pdf").exists()
    assert "Ferry" in words(built(folder, "--only", "case") / "case.pdf")


def test_the_case_grows_with_what_it_holds(tmp_path):
    def ink(name, parts):
        case = built(game(tmp_path / name, parts=parts), "--only", "case") / "case.pdf"
        return sum((page.min(axis=2) < 250).sum() for page in pdf_pixels(case, 60))

    assert ink("a", CARDS) < ink("b", CARDS + BOARD) < ink("c", CARDS + BOARD + TOKENS.replace("30", "900"))


def test_a_long_title_and_a_thick_deck_get_their_boxes(tmp_path):
    out = built(
        game(tmp_path, title="Ferry over the sea " * 40, copies=994, rules="Row."), "--only", "box", "--only", "leaflet"
    )
    boxes, each = map(int, re.search(r"Box 1 of (\d+)\. Made for (\d+) cards", words(out / "box.pdf")).groups())
    assert boxes * each >= 1000
    assert "…" in words(out / "box.pdf")


@pytest.mark.parametrize(
    ("keys", "language", "facts"),
    [
        ('players = 1\nage = "8+"\nminutes = "20 – 30"', "en", ["1 player", "from age 8", "20 to 30 minutes"]),
        ('players = "3+"\nminutes = 20', "de", ["3 oder mehr Personen", "etwa 20 Minuten"]),
    ],
)
def test_facts(tmp_path, keys, language, facts):
    out = built(game(tmp_path, keys), language=language)
    assert manifest(out)["facts"] == facts


@pytest.mark.parametrize("typed", ["4-2", "a few", "0"])
def test_players_that_are_no_range_are_refused(tmp_path, typed):
    result = run("check", game(tmp_path, f'players = "{typed}"'), "--lang", "en")
    assert result.exit_code and 'players = "2-4"' in result.output


@pytest.mark.parametrize(("paper", "language"), [("a4", "en"), ("letter", "de")])
def test_the_bundled_game_has_one_page_of_rules_and_a_board_on_two_sheets(tmp_path, paper, language):
    result = run("build", "winter-guests", "--paper", paper, "--lang", language, "--format", "pdf", "--out", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    assert [len(pdf_texts(tmp_path / f"winter-guests/{name}.pdf")) for name in ("leaflet", "board")] == [1, 2]
