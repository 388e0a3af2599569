"""Puff: a board, stones, dice, a cup and the rules."""

from printkit.checks.puff import check_puff
from printkit.kinds.kind import Kind
from printkit.layouts.puff.board import board
from printkit.layouts.puff.booklet import booklet_pages
from printkit.layouts.puff.cup import cup
from printkit.layouts.puff.dice import dice
from printkit.layouts.puff.stones import stones
from printkit.pieces import Part
from printkit.reading.puff import read_puff

PUFF = Kind(
    read=read_puff,
    check=check_puff,
    composition=lambda kit: {"points": kit.points, "white": kit.stones, "black": kit.stones, "dice": kit.dice},
    parts={
        "board": lambda brief: Part("tiles", (board(brief),)),
        "board-poster": lambda brief: Part("poster", (board(brief),)),
        "stones": stones,
        "dice": dice,
        "cup": cup,
        "rules": lambda brief: Part("pages", booklet_pages(brief)),
        "rules-booklet": lambda brief: Part("booklet", booklet_pages(brief)),
    },
    must_place=lambda kit: {"stones": {"white": kit.stones, "black": kit.stones}, "dice": {"die": kit.dice}},
)
