"""A layout of boxes, drawn: for the pieces of a custom game, and for any kind that offers `layout`."""
