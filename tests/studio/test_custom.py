"""The studio's server on a custom game: several tables with columns of their own, which parts may share."""

import json
from urllib.parse import urlencode

import openpyxl
import pytest
from served import asked, fetched, retype, studio_thread
from support import snapshot

from .harbour import CARDS, DESIGN
from .using import keys_of, picture


class Studio:
    def __init__(self, address):
        self.address = address

    def parts(self):
        """Once all cards have been looked at."""
        while any(each["unchecked"] for each in asked(self.address, "designs/own/set/view")["sets"]):
            pass
        return {each["title"]: each for each in asked(self.address, "designs/own/set/view")["sets"]}

    def card(self, part, title):
        return next(card for card in self.parts()[part]["cards"] if card["title"] == title)

    def edit(self, action, **values):
        return asked(self.address, f"designs/own/set/edits/{action}", values)

    def type(self, card, cell, text):
        change = {"card": card["row"], "field": cell, "from": card["values"].get(cell, ""), "to": text}
        return self.edit("change", changes=[change])

    def set(self, key, text):
        before = asked(self.address, "designs/own/set/view")["values"][key]
        return self.edit("change", changes=[{"field": key, "from": before, "to": text}])

    def drop(self, name, data, **values):
        query = urlencode({"values": json.dumps({"name": name} | values)})
        return asked(self.address, f"designs/own/set/edits/add?{query}", data)

    def errors(self):
        cards = ((title, card) for title, part in self.parts().items() for card in part["cards"])
        notes = ((title, card, note) for title, card in cards for note in card["notes"] if note["level"] == "error")
        return {(title, card["title"], note["key"], note["code"]) for title, card, note in notes}

    def drawn(self, card):
        return fetched(self.address, card["front"]["src"]).body.decode()


@pytest.fixture
def studio(shelf):
    with studio_thread(shelf) as address:
        yield Studio(address)


def sheet(game, name):
    return [list(row) for row in openpyxl.load_workbook(game / "data/more.xlsx")[name].values]


def test_each_part_has_its_cards_and_a_row_in_no_part_stays_in_sight(game, studio):
    parts = studio.parts()
    assert {title: [card["title"] for card in part["cards"]] for title, part in parts.items()} == {
        "Ships": ["Sloop", "Ketch"],
        "All": ["Sloop", "Inn", "Ketch"],
        "Crew": ["Cook"],
        "Events": ["Cook", "Storm"],
        "Tiles": ["Tiles"],
        "In no part, from Crew": ["Pilot"],
    }
    cards = [card for part in parts.values() for card in part["cards"]]
    assert len({card["id"] for card in cards}) == len(cards)
    assert [card.get("copies") for card in cards] == [2, 1, 2, 1, 1, 1, 1, 1, 5, None]
    assert parts["Tiles"]["cards"][0]["front"]["cutOut"]
    controls = {each["label"]: each["control"] for each in parts["Ships"]["fields"]}
    assert controls == dict.fromkeys(("Name", "Deck", "Text_de", "Text_en", "Qty"), "cell") | {"Art": "art"}


def test_edits_change_only_their_cells_and_are_undone_after_a_restart(game, shelf):
    before = snapshot(game)
    with studio_thread(shelf) as address:
        studio = Studio(address)
        studio.type(studio.card("All", "Sloop"), "Text_en", "Drift")
        assert "Drift" in studio.drawn(studio.card("Ships", "Sloop"))
        studio.edit("add-row", set="ships", after=studio.card("Ships", "Ketch")["row"])
        studio.edit("remove-row", card=studio.card("All", "Inn")["row"])
        studio.type(studio.card("Crew", "Cook"), "Pay", "-1")
        studio.type(studio.card("Events", "Cook"), "Text", "=1+1")
        studio.set("parts.crew.size", "88x63")
        assert studio.card("Crew", "Cook")["front"]["width"] == 88
    typed = CARDS.replace("Sail", "Drift").replace("Inn;Land;Raste;Rest;;1\r\n", "") + "Untitled;Sea;;;;\r\n"
    assert (game / "cards.csv").read_bytes() == typed.encode()
    assert sheet(game, "Crew")[1:] == [["Cook", "yes", -1], ["Pilot", "no", 3]]
    assert sheet(game, "Events")[1:] == [["Cook", "=1+1"], ["Storm", "All lose a ship"]]
    assert (game / "design.toml").read_text().replace('size = "88x63"\n', "") == DESIGN
    with studio_thread(shelf) as address:
        for _ in range(6):
            Studio(address).edit("undo")
    assert snapshot(game) == before


def test_a_save_from_outside_shows_and_only_the_same_cell_conflicts(game, studio):
    sloop = studio.card("Ships", "Sloop")
    head, *rows = CARDS.replace("Segle", "Kreuze").splitlines()
    (game / "cards.csv").write_text("\n".join([head, *reversed(rows)]))
    assert studio.type(sloop, "Text_de", "Treibe")["conflict"]["theirs"] == "Kreuze"
    assert "refused" not in studio.type(sloop, "Qty", "3")
    assert (game / "cards.csv").read_text().endswith('Sloop;Sea;Kreuze;"Sail";sloop;3')
    drawings = [studio.card("Ships", name)["front"]["src"] for name in ("Sloop", "Ketch")]
    (game / "Art/sloop.jpg").write_bytes(picture(2))
    assert [studio.card("Ships", name)["front"]["src"] in drawings for name in ("Sloop", "Ketch")] == [False, True]
    retype(game / "layouts/ship.toml", "{Text}", "{Text} now")
    assert "Go now" in studio.drawn(studio.card("Ships", "Ketch"))


def test_undo_keeps_what_was_saved_into_another_sheet_meanwhile(game, studio):
    studio.type(studio.card("Events", "Cook"), "Text", "A fast")
    studio.type(studio.card("Crew", "Cook"), "Pay", "5")
    book = openpyxl.load_workbook(game / "data/more.xlsx")
    book["Events"].delete_rows(3)
    book.save(game / "data/more.xlsx")
    studio.edit("undo")
    assert (sheet(game, "Crew")[1], sheet(game, "Events")[1:]) == (["Cook", "yes", 2], [["Cook", "A fast"]])


def test_many_rows_keep_their_ids_when_all_of_them_change(game, studio):
    rows = [f"Card {number};Land;{number}" for number in range(400)]
    (game / "design.toml").write_text('kind = "custom"\n[parts.all]\ntable = "cards.csv"\ncopies = 0\n')
    (game / "cards.csv").write_text("\n".join(["Name;Deck;Cost", *rows]))
    ids = {card["title"]: card["id"] for card in studio.parts()["All"]["cards"]}
    (game / "cards.csv").write_text("\n".join(["Name;Deck;Cost;New", *(f"{row};x" for row in reversed(rows))]))
    assert {card["title"]: card["id"] for card in studio.parts()["All"]["cards"]} == ids


def test_faults_stand_at_their_cards_and_dropped_pictures_mend_them(game, studio):
    retype(game / "cards.csv", "Fahre;Go;;1", "Fahre;Go :coin:;ketch;1\nYawl;Sea;;Stay;ketch;1")
    studio.type(studio.card("Events", "Storm"), "Text", "Far too long. " * 200)
    studio.type(studio.card("All", "Inn"), "Text_en", "Pay :coin:")
    missing = {("Ships", name, "Art", "missing-file") for name in ("Ketch", "Yawl")}
    assert studio.errors() >= {("Events", "Storm", "Text", "text-too-long"), *missing}
    for name in ("Inn", "Ketch"):
        assert ("unknown-icon", "Text_en") in [
            (note["code"], note["key"]) for note in studio.card("All", name)["notes"]
        ]
    assert "A feast" in studio.drawn(studio.card("Events", "Cook"))
    before = snapshot(game)
    assert studio.drop("ketch.png", b"no picture")["refused"]
    assert snapshot(game) == before
    studio.drop("Ketch.jpg", picture(2))
    studio.drop("coin.jpg", picture(3))
    studio.drop("sloop.jpg", picture(4), card=studio.card("Ships", "Sloop")["row"])
    assert snapshot(game).keys() - before.keys() >= {"Art/ketch.jpg", "icons/coin.jpg", "Art/sloop-2.jpg"}
    assert (game / "Art/sloop.jpg").read_bytes() == picture(1)
    assert studio.card("Ships", "Sloop")["values"]["Art"] == "sloop-2.jpg"
    assert studio.errors() == {("Events", "Storm", "Text", "text-too-long")}
    assert studio.card("All", "Inn")["notes"] == []


def test_a_cover_that_is_left_out_again_stays_for_the_card_that_shows_it(game, studio):
    studio.set("cover", "Art/sloop.jpg")
    studio.set("cover", "")
    assert "cover" not in keys_of(game) and (game / "Art/sloop.jpg").is_file()


def test_a_workbook_with_formulas_is_edited_in_a_copy(game, studio, shelf):
    book = openpyxl.load_workbook(game / "data/more.xlsx")
    book["Crew"]["C2"], book["Crew"]["C2"].number_format = 1.5, "0.00"
    book.create_sheet("Sums")["A1"] = "=1+1"
    book.save(game / "data/more.xlsx")
    retype(game / "design.toml", '"yes" }', '"yes" }\ntext = "{Pay}"')
    before, cook = snapshot(game), studio.card("Crew", "Cook")
    answer = studio.type(cook, "Pay", "5")
    assert "formulas" in answer["view"]["locked"]["text"] and answer["refused"] and snapshot(game) == before
    assert answer["view"]["editable"]
    assert [title for title, part in studio.parts().items() if not part["locked"]] == ["Ships", "All", "Tiles"]
    copy = asked(studio.address, f"designs/{asked(studio.address, 'designs/own/set/copy', {})['key']}/view")
    assert copy["editable"] and "1.50" in studio.drawn(copy["sets"][2]["cards"][0])


def test_a_faulty_size_can_be_mended_where_it_was_typed(game, studio):
    for key, faulty, sound in (("size", "63x", "63x88"), ("shape", "round", "rectangle")):
        view = studio.set(f"parts.ships.{key}", faulty)["view"]
        assert view["editable"] and view["sets"][0]["name"] == "ships"
        assert "parts.ships.size" in [note["key"] for note in view["notes"]]
        studio.set(f"parts.ships.{key}", sound)
    assert studio.card("Ships", "Sloop")["front"]["width"] == 63


def test_the_first_card_of_a_part_is_put_into_it_and_none_is_emptied_away(game, studio):
    studio.edit("remove-row", card=studio.card("Crew", "Cook")["row"])
    studio.edit("add-row", set="crew")
    assert studio.card("Crew", "Untitled")["values"] == {"Name": "Untitled", "Aboard": "yes"}
    studio.type(studio.card("Events", "Storm"), "Text", "")
    assert studio.type(studio.card("Events", "Storm"), "Name", "")["refused"][0]["code"] == "empty-row"


def test_a_number_is_edited_and_comes_back_as_it_is_printed(game, shelf):
    def save(cell, value, shown_as):
        book = openpyxl.load_workbook(game / "data/more.xlsx")
        book["Crew"][cell], book["Crew"][cell].number_format = value, shown_as
        book.save(game / "data/more.xlsx")

    save("C2", 1200.5, '#,##0.00 "€"')
    with studio_thread(shelf, "de") as address:
        studio = Studio(address)
        assert (cook := studio.card("Crew", "Cook"))["values"]["Pay"] == "1.200,50 €"
        assert "refused" not in studio.type(cook, "Pay", "3,50 €")
        save("C3", 4, "General")
        studio.edit("undo")
    assert [row[2] for row in sheet(game, "Crew")[1:]] == ["1.200,50 €", 4]


def test_a_dropped_file_is_not_taken_for_what_the_game_has_already(game, studio):
    studio.type(ketch := studio.card("Ships", "Ketch"), "Text_en", "Pay :coin:")
    studio.drop("coin.jpg", picture(2))
    studio.drop("coin.jpg", picture(3), card=ketch["row"])
    assert studio.card("Ships", "Ketch")["values"]["Art"] == "coin.jpg"
    assert [path.name for path in (game / "icons").iterdir()] == ["coin.jpg"]
    before = snapshot(game)
    assert str(game) in studio.drop("cards.csv", b"Name\nOld\n")["refused"][0]["hint"]
    assert snapshot(game) == before


def test_a_card_without_room_for_a_picture_says_so(game, studio):
    retype(game / "design.toml", 'front = "ship"', 'front = "text"')
    assert (
        "add that under “Layout”" in studio.drop("new.jpg", picture(2), card=studio.card("All", "Sloop")["row"])["said"]
    )
    assert (game / "cards.csv").read_bytes() == CARDS.encode()


@pytest.mark.parametrize("change", ["{row};x;y", "{row}0"])
def test_many_rows_of_one_name_keep_their_ids_through_a_sort_and_a_change(game, studio, change):
    rows = [f"Goblin;{number};1" for number in range(400)]
    (game / "design.toml").write_text('kind = "custom"\n[parts.all]\ntable = "cards.csv"\ncopies = 0\n')
    (game / "cards.csv").write_text("\n".join(["Name;Power;Cost", *rows]))
    ids = {card["values"]["Power"]: card["id"] for card in studio.parts()["All"]["cards"]}
    changed = [change.format(row=row) for row in reversed(rows)]
    (game / "cards.csv").write_text("\n".join(["Name;Power;Cost;New;Newer", *changed]))
    assert {card["values"]["Power"]: card["id"] for card in studio.parts()["All"]["cards"]} == ids
