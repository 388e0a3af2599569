"""The trial game as the server tells it, held against the rules engine."""

import pytest
from served import asked, studio_thread

from printkit.rules.ziffer import Card, Price, payments


@pytest.mark.parametrize("options", [[], ["hidden-pile", "tactics", "luck-die", "skip-on-one"]])
def test_only_legal_moves_are_offered_and_nothing_secret_is_told(folder, shelf, options):
    (folder / "design.toml").write_text(f'format = 2\n[rules]\noptions = {options}\neffect = "gift 1"\n')
    game, reasons = {"number": 0, "opponents": 2, "seed": 5, "moves": [], "cards": ""}, set()
    with studio_thread(shelf) as address:
        prices = {
            card["id"]: card["values"]["price"] for card in asked(address, "designs/own/set/view")["sets"][0]["cards"]
        }
        while not (table := (played := asked(address, "designs/own/set/game", game))["tables"][-1])["result"]:
            purchases = [move for move in table["moves"] if move["action"] == "buy"]
            if table["moves"][0]["action"] != "roll" and table["moves"][-1]["action"] != "stop":
                price = Price.parse(prices[table["picture"]])
                assert [tuple(move["cards"]) for move in purchases] == list(payments(map(Card, table["hand"]), price))
                assert bool(table["missing"]) != bool(purchases)
            for move in purchases:
                assert [paid["asked"] for paid in move["payment"]] == list(price.cards)
                assert sorted(card for paid in move["payment"] for card in paid["given"]) == sorted(move["cards"])
                reasons |= {why for paid in move["payment"] for why in paid["why"]}
            assert (table["pileTop"] is None) == bool(options)
            assert sum(seat["held"] for seat in table["seats"]) + table["pile"] == 62
            game["moves"].append(0)
    assert (
        sum(row[1] for row in table["result"]["rows"])
        == sum(" buy" in line.split("“")[0] for line in played["log"])
        == 10
    )
    assert ("Points" in table["result"]["columns"]) == ("Mia draws a card." in played["log"]) == bool(options)
    assert any("pays for a" in why for why in reasons) and any("A joker stands" in why for why in reasons)
