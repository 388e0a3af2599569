"""A design, and the pieces that were placed, held against the rules."""
