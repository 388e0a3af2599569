"""The one place that changes a design folder, for any game."""
