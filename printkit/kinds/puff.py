"""Puff: a board, stones, dice, a cup and the rules."""

from printkit.games.puff.checks import check_puff
from printkit.games.puff.reader import read_puff
from printkit.kinds.kind import Kind, PartSpec
from printkit.layouts.leaflet import plain_leaflet
from printkit.layouts.puff.board import board
from printkit.layouts.puff.booklet import booklet_pages, booklet_theme
from printkit.layouts.puff.case import puff_case
from printkit.layouts.puff.cup import cup
from printkit.layouts.puff.dice import dice
from printkit.layouts.puff.stones import stones
from printkit.messages import Message
from printkit.pieces import Part
from printkit.rules.puff.game import MIN_AGE, MINUTES

PUFF = Kind(
    read=read_puff,
    check=check_puff,
    composition=lambda kit: {"points": kit.points, "white": kit.stones, "black": kit.stones, "dice": kit.dice},
    parts={
        "board": PartSpec(lambda context: Part("tiles", (board(context),))),
        "board-poster": PartSpec(lambda context: Part("poster", (board(context),)), alternative_to="board"),
        "stones": PartSpec(stones, stock="card"),
        "dice": PartSpec(dice),
        "cup": PartSpec(cup),
        "rules": PartSpec(lambda context: Part("pages", booklet_pages(context)), alternative_to="rules-booklet"),
        "rules-booklet": PartSpec(lambda context: Part("booklet", booklet_pages(context))),
        "leaflet": PartSpec(lambda context: plain_leaflet(context, booklet_theme(context))),
        "case": PartSpec(puff_case, optional=True, stock="card"),
    },
    must_place=lambda kit: {"stones": {"white": kit.stones, "black": kit.stones}, "dice": {"die": kit.dice}},
    to_play=lambda kit: ("stones", "dice", "rules-booklet", "leaflet"),
    facts=lambda kit: [
        Message("facts.board-game"),
        Message("facts.players-exactly", count=2),
        Message("facts.age", age=MIN_AGE),
        Message("facts.minutes", least=MINUTES[0], most=MINUTES[1]),
    ],
)
