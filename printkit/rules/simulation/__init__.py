"""Simulated games of Goldige Ziffer, and what they say about prices."""

from printkit.rules.simulation.locks import lock_risk

__all__ = ["lock_risk"]
