"""Langes and Konträres Puff: positions, throws and whole games."""

from printkit.rules.puff.board import (
    BAND,
    FACES,
    HOME,
    OUT,
    POINTS,
    STONES,
    WAITING,
    Position,
    Variant,
    move,
    opposite_point,
    playable,
)
from printkit.rules.puff.game import PLAYERS, Game, start
from printkit.rules.puff.throws import DICE, endings, numbers, throws_again, underside

__all__ = [
    "BAND",
    "DICE",
    "FACES",
    "HOME",
    "OUT",
    "PLAYERS",
    "POINTS",
    "STONES",
    "WAITING",
    "Game",
    "Position",
    "Variant",
    "endings",
    "move",
    "numbers",
    "opposite_point",
    "playable",
    "start",
    "throws_again",
    "underside",
]
