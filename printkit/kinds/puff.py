"""Puff: a board, stones, dice, a cup and the rules."""

from printkit.games.puff.checks import check_puff
from printkit.games.puff.reader import read_puff
from printkit.kinds.kind import Kind
from printkit.layouts.puff.board import board
from printkit.layouts.puff.booklet import booklet_pages
from printkit.layouts.puff.cup import cup
from printkit.layouts.puff.dice import dice
from printkit.layouts.puff.stones import stones
from printkit.pieces import Part

PUFF = Kind(
    read=read_puff,
    check=check_puff,
    composition=lambda kit: {"points": kit.points, "white": kit.stones, "black": kit.stones, "dice": kit.dice},
    parts={
        "board": lambda context: Part("tiles", (board(context),)),
        "board-poster": lambda context: Part("poster", (board(context),)),
        "stones": stones,
        "dice": dice,
        "cup": cup,
        "rules": lambda context: Part("pages", booklet_pages(context)),
        "rules-booklet": lambda context: Part("booklet", booklet_pages(context)),
    },
    must_place=lambda kit: {"stones": {"white": kit.stones, "black": kit.stones}, "dice": {"die": kit.dice}},
)
