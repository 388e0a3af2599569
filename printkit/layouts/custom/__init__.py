"""How the pieces of a custom game look."""
