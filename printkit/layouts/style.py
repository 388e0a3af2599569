"""The standard theme's colours, for the simulation's plots."""

from printkit.layouts.theme import STANDARD

INK, SOFT_INK, HAIRLINE, NAVY = STANDARD.ink, STANDARD.soft_ink, STANDARD.hairline, STANDARD.heading
CREAM, GOLD, DEEP_GOLD = STANDARD.cream, STANDARD.ornament, STANDARD.accent
CRIMSON, BLUE, GREEN = STANDARD.red, STANDARD.blue, STANDARD.green
