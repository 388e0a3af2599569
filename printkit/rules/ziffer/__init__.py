"""Goldige Ziffer, a card game by Martin Orack: cards, prices, whole games and their scores."""

from printkit.rules.ziffer.cards import HAND_LIMIT, SET_SIZE, STANDARD_DECK, SUMS, VALUES, Card, Price, payments
from printkit.rules.ziffer.game import (
    DISCARD_COUNT,
    HAND_SIZES,
    LUCKY_CARDS,
    LUCKY_ROLLS,
    MAX_DRAW,
    MAX_PLAYERS,
    MIN_PLAYERS,
    SKIP_ROLL,
    Game,
    Offer,
    Picture,
    Player,
    deal,
)
from printkit.rules.ziffer.options import Option
from printkit.rules.ziffer.scoring import GOLDEN_COUNTS, Score, score, winners

MIN_AGE = 6

__all__ = [
    "DISCARD_COUNT",
    "GOLDEN_COUNTS",
    "HAND_LIMIT",
    "HAND_SIZES",
    "LUCKY_CARDS",
    "LUCKY_ROLLS",
    "MAX_DRAW",
    "MAX_PLAYERS",
    "MIN_AGE",
    "MIN_PLAYERS",
    "SET_SIZE",
    "SKIP_ROLL",
    "STANDARD_DECK",
    "SUMS",
    "VALUES",
    "Card",
    "Game",
    "Offer",
    "Option",
    "Picture",
    "Player",
    "Price",
    "Score",
    "deal",
    "payments",
    "score",
    "winners",
]
