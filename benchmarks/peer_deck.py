"""The peer for `deck.py`: the same cards in protograf 0.5.2, as one PDF. Its lengths are cm.

Usage: python peer_deck.py DESIGN OUT_FOLDER
"""

import csv
import os
import re
import sys
from pathlib import Path

import protograf as pg

out = Path(sys.argv[2]).resolve()
design = Path(sys.argv[1]).resolve()
sys.argv = [str(Path(__file__).resolve())]  # protograf reads the command line too
os.chdir(design)  # where it looks for the pictures in a text

with (design / "cards.csv").open(newline="", encoding="utf-8") as file:
    rows = [
        [title, re.sub(r":(\w+):", r'<img src="icons/\1.svg" height="9">', text), str(design / picture)]
        for title, text, picture in list(csv.reader(file))[1:]
    ]

pg.Create(filename="cards.pdf", paper="A4", margin_left=0.9, margin_right=0.5, margin_top=1.4, margin_bottom=0.5)
pg.Data(data_list=[["title", "text", "picture"], *rows])
pg.Deck(width=6.35, height=8.89, fill="white", stroke=None, grid_marks=True)
pg.Card(
    "*",
    pg.image(pg.T("{{picture}}"), x=0.3, y=0.45, width=5.75, height=8),
    pg.rectangle(x=0.5, y=0.65, width=5.35, height=0.8, fill="white", stroke=None),
    pg.text(text=pg.T("{{title}}"), x=3.175, y=1.2, font_name="Helvetica-Bold", font_size=12),
    pg.rectangle(x=0.5, y=5.25, width=5.35, height=3, fill="white", stroke=None),
    # Only its HTML text has pictures within a line.
    pg.text(text=pg.T("{{text}}"), html=True, x=0.65, y=5.4, width=5.05, height=2.7, font_size=9, align="left"),
)
pg.Save(directory=str(out))
