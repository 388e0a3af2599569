"""Simulated games of a design, and what they show in words."""
