"""The peer: the same cards in protograf 0.5.2, whose lengths are cm. It runs in an environment of its own.

Usage: python peer.py DESIGN OUT_FOLDER pdf|png
"""

import csv
import sys
from pathlib import Path

import protograf as pg

design, out, wanted = Path(sys.argv[1]).resolve(), sys.argv[2], sys.argv[3]
del sys.argv[1:]  # protograf reads the command line too

NUMBERS = {"10": 14, "6": 14, "4": 14, "2": 14, "J": 6}
with (design / "pictures.csv").open(newline="", encoding="utf-8") as file:
    pictures = [[str(design / row[0]), *row[1:], 1] for row in list(csv.reader(file))[1:]]
numbers = [["", "", "", name, count] for name, count in NUMBERS.items()]

pg.Create(filename="cards.pdf", paper="A4", margin_left=1.85, margin_right=1, margin_top=1.1, margin_bottom=0.5)
pg.Data(data_list=[["picture", "title", "price", "numeral", "copies"], *numbers, *pictures])
pg.Deck(width=5.5, height=8.9, spacing=0.4, copy="copies", fill="#fbf5e6", stroke=None, grid_marks=True)
pg.Card("*", bleed_x=0.2, bleed_y=0.2, bleed_fill="#fbf5e6")
for index, name in enumerate(NUMBERS, 1):
    places = ((2.75, 5, 60), (0.8, 1, 16), (4.7, 8.3, 16))
    pg.Card([index], *(pg.text(text=name, x=x, y=y, font_size=size) for x, y, size in places))
fields = (("title", 2.75, 7.5), ("price", 2.75, 8.3), ("numeral", 4.7, 8.3))
pg.Card(
    f"{len(numbers) + 1}-{len(numbers) + len(pictures)}",
    pg.image(pg.T("{{picture}}"), x=0.5, y=0.55, width=4.5, height=6.25),
    *(pg.text(text=pg.T("{{" + field + "}}"), x=x, y=y, font_size=12) for field, x, y in fields),
)
pg.CardBack(
    "*",
    pg.rectangle(x=-0.2, y=-0.2, width=5.9, height=9.3, fill="#d4dfef", stroke=None),
    pg.text(text="back", x=2.75, y=4.7, font_size=24),
)
pg.Save(directory=out, cards=wanted == "png", dpi=300)
