"""Simulated games of Goldige Ziffer, and what they say about prices."""

from printkit.rules.simulation.play import computer_move
from printkit.rules.simulation.proposing import propose_prices
from printkit.rules.simulation.summary import Summary, simulate
from printkit.rules.ziffer.locks import lock_risk

__all__ = ["Summary", "computer_move", "lock_risk", "propose_prices", "simulate"]
