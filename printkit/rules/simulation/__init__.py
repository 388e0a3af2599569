"""Simulated games of Goldige Ziffer, and what they say about prices."""

from printkit.rules.simulation.locks import lock_risk
from printkit.rules.simulation.play import computer_move
from printkit.rules.simulation.proposing import propose_prices
from printkit.rules.simulation.summary import Summary, simulate

__all__ = ["Summary", "computer_move", "lock_risk", "propose_prices", "simulate"]
