"""Goldige Ziffer, a card game by Martin Orack: cards, prices, rules, whole games and their scores."""

from printkit.rules.ziffer.cards import HAND_LIMIT, SET_SIZE, STANDARD_DECK, SUMS, VALUES, Card, Price
from printkit.rules.ziffer.effects import Effect, EffectKind
from printkit.rules.ziffer.game import Game, deal
from printkit.rules.ziffer.moves import Action, Move, SeatView, apply_move, legal_moves, seat_view
from printkit.rules.ziffer.options import Option
from printkit.rules.ziffer.paying import can_be_paid, explain_payment, payments
from printkit.rules.ziffer.players import Offer, Picture, Player
from printkit.rules.ziffer.ruleset import (
    DISCARD_COUNT,
    GOLDEN_COUNTS,
    HAND_SIZES,
    LUCKY_CARDS,
    LUCKY_ROLLS,
    MAX_DRAW,
    MAX_PLAYERS,
    MIN_PLAYERS,
    SKIP_ROLL,
    STANDARD_RULES,
    RuleFault,
    RuleFaultKind,
    Rules,
    rule_faults,
)
from printkit.rules.ziffer.scoring import Score, score, winners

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
    "STANDARD_RULES",
    "SUMS",
    "VALUES",
    "Action",
    "Card",
    "Effect",
    "EffectKind",
    "Game",
    "Move",
    "Offer",
    "Option",
    "Picture",
    "Player",
    "Price",
    "RuleFault",
    "RuleFaultKind",
    "Rules",
    "Score",
    "SeatView",
    "apply_move",
    "can_be_paid",
    "deal",
    "explain_payment",
    "legal_moves",
    "payments",
    "rule_faults",
    "score",
    "seat_view",
    "winners",
]
