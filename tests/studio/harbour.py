"""A custom game with several tables, sheets and parts."""

import openpyxl

from .using import picture

DESIGN = """format = 2
kind = "custom"
title = "Harbour"  # for now

[parts.ships]
table = "cards.csv"
where = { Deck = "Sea" }
front = "ship"

[parts.all]
table = "cards.csv"
front = "text"

[parts.crew]
table = "data/more.xlsx"
sheet = "Crew"
where = { Aboard = "yes" }

[parts.events]
table = "data/more.xlsx"
sheet = "Events"

[parts.tiles]
size = "30x26"
shape = "hexagon"
front = "token"
copies = 5
"""
LAYOUT = """[[box]]
at = [0, 0, "100%", "50%"]
picture = "art/{Art}"

[[box]]
at = [5, 50, 50, 20]
text = "{Text}"
"""
CARDS = """Name;Deck;Text_de;Text_en;Art;Qty\r
Sloop;Sea;Segle;"Sail";sloop;2\r
Inn;Land;Raste;Rest;;1\r
Ketch;Sea;Fahre;Go;;1\r
"""


def make_harbour(folder):
    for name in ("data", "layouts", "Art"):
        (folder / name).mkdir(parents=True)
    (folder / "design.toml").write_text(DESIGN)
    (folder / "layouts/ship.toml").write_text(LAYOUT)
    (folder / "cards.csv").write_bytes(CARDS.encode())
    (folder / "Art/sloop.jpg").write_bytes(picture(1))
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in {
        "Crew": [["Name", "Aboard", "Pay"], ["Cook", "yes", 2], ["Pilot", "no", 3]],
        "Events": [["Name", "Text"], ["Cook", "A feast"], ["Storm", "All lose a ship"]],
    }.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(folder / "data/more.xlsx")
    return folder


def make_plain_card(folder):
    """One card: a red box on a blue ground."""
    (folder / "layouts").mkdir(parents=True)
    (folder / "design.toml").write_text('format = 2\nkind = "custom"\n[parts.ships]\nfront = "plain"\n')
    (folder / "layouts/plain.toml").write_text('ground = "#0000ff"\n[[box]]\nat = [10, 12, 20, 9]\nfill = "#ff0000"\n')
    return folder
