"""The trial game, held against the rules engine, and as it is played in the page."""

import re

import pytest
from playwright.sync_api import expect
from served import asked, studio_thread

from printkit.rules.ziffer import Card, Price, payments
from studio.using import click


def new_game(number=0):
    return {"number": number, "opponents": 2, "seed": 5, "moves": [], "cards": ""}


@pytest.mark.parametrize(("options", "market"), [([], 1), (["hidden-pile", "tactics", "luck-die", "skip-on-one"], 3)])
def test_only_legal_moves_are_offered_and_nothing_secret_is_told(folder, shelf, options, market):
    toml = f'format = 2\n[rules]\noptions = {options}\nmarket = {market}\neffect = "gift 1"\n'
    (folder / "design.toml").write_text(toml)
    game, reasons = new_game(), set()
    with studio_thread(shelf) as address:
        cards = asked(address, "designs/own/set/view")["sets"][0]["cards"]
        prices = {card["id"]: Price.parse(card["values"]["price"]) for card in cards}
        while not (table := (played := asked(address, "designs/own/set/game", game))["tables"][-1])["result"]:
            assert len(table["onSale"]) == min(market, table["stack"])
            for place, picture in enumerate(table["onSale"]):
                price = prices[picture["id"]]
                purchases = [move for move in table["moves"] if (move["action"], move["place"]) == ("buy", place)]
                if table["moves"][0]["action"] != "roll" and table["moves"][-1]["action"] != "stop":
                    ways = payments(map(Card, table["hand"]), price)
                    assert [tuple(move["cards"]) for move in purchases] == list(ways)
                    assert bool(picture["missing"]) != bool(purchases)
                for move in purchases:
                    assert [paid["asked"] for paid in move["payment"]] == list(price.cards)
                    assert sorted(card for paid in move["payment"] for card in paid["given"]) == sorted(move["cards"])
                    reasons |= {why for paid in move["payment"] for why in paid["why"]}
            assert (table["pileTop"] is None) == bool(options)
            assert sum(seat["held"] for seat in table["seats"]) + table["pile"] == 62
            game["moves"].append(0)
    pictures, *terms = table["result"]["rows"]
    assert sum(pictures["numbers"]) == sum(" buy" in line.split("“")[0] for line in played["log"]) == 10
    assert (len(terms) > 1) == bool(played["ranking"]) == ("Mia draws a card." in played["log"]) == bool(options)
    assert any("pays for a" in why for why in reasons) and any("A joker stands" in why for why in reasons)


def test_each_term_of_a_score_is_what_the_game_has_shown(folder, shelf):
    (folder / "design.toml").write_text('format = 2\n[rules]\noptions = ["tactics"]\neffect = "collect 1"\n')
    game = new_game()
    with studio_thread(shelf) as address:
        while not (table := (played := asked(address, "designs/own/set/game", game))["tables"][-1])["result"]:
            game["moves"].append(0)
    rows = {row["term"]: row["numbers"] for row in table["result"]["rows"]}
    owned, held = [len(seat["pictures"]) for seat in table["seats"]], [seat["held"] for seat in table["seats"]]
    assert (rows.pop("Pictures"), rows.pop("Points")) == (
        owned,
        [sum(terms) for terms in zip(*rows.values(), strict=True)],
    )
    assert rows["Collected"] == [count * (count - 1) for count in owned]
    assert rows["Exactly 4 or 6 pictures"] == [count if count in (4, 6) else 0 for count in owned]
    assert rows["Cards left in hand"] == [0 if count in (4, 6) else -count for count in held]
    told = [int(points) for points in re.findall(r"earns (\d) points", " ".join(played["log"]))]
    assert (sum(rows["Numerals"]), sum(rows["Paid with 4 or 6 cards"])) == (55, sum(told)) and told


def test_each_set_is_played_by_its_own_rules_and_shows_its_own_text(series, shelf):
    own = '[sets.Garden]\nleaflet = "garden.md"\n[sets.Garden.rules]\nmarket = 2\nhand_size = 3\noptions = ["ranking"]'
    (series / "design.toml").write_text(f"format = 2\n[sets.Woods.rules]\nhand_size = 5\n{own}")
    (series / "garden.md").write_text("Water the <roses> first.")
    with studio_thread(shelf) as address:
        woods, garden = (asked(address, "designs/own/set/game", new_game(number)) for number in (0, 1))
    tables = [played["tables"][0] for played in (woods, garden)]
    assert [(len(table["hand"]), len(table["onSale"])) for table in tables] == [(5, 1), (3, 2)]
    assert (woods["text"], woods["ranking"], len(garden["ranking"])) == (None, [], 3)
    assert garden["text"]["words"] == "Water the <roses> first."


@pytest.mark.thorough
def test_a_picture_is_chosen_from_the_market_and_the_game_is_never_lost_unasked(visit, folder):
    (folder / "design.toml").write_text("format = 2\n[rules]\nmarket = 3\nhand_size = 10\n")
    rows = "picture,title,price,numeral\np1.jpg,One,1-0-0-0,1\np2.jpg,Two,0-1-0-0,2\np3.jpg,Three,0-0-1-0,3\n"
    (folder / "pictures.csv").write_text(rows)
    page = visit("play")
    page.evaluate("() => { Math.random = () => 0.25; }")
    page.get_by_label("Alone").check()
    click(page, "Deal the cards")
    title = page.locator(".market button img").last.get_attribute("alt")
    page.locator(".market button").last.click()
    click(page, "Buy the picture")
    expect(page.locator(".owned img").first).to_have_attribute("alt", title)
    click(page, "Start a new game")
    click(page, "Cancel")
    (folder / "pictures.csv").write_text(rows.replace("1-0-0-0", "2-0-0-0"))
    click(page, "Deal the cards")
    click(page, "Cancel")
    (folder / "pictures.csv").write_text(rows)
    expect(page.locator(".market button")).to_have_count(2)
    click(page, "Start a new game")
    click(page, "Give it up")
    page.reload()
    click(page, "Deal the cards")
    expect(page.locator(".market button")).to_have_count(3)
