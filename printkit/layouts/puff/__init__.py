"""The pieces of Puff: board, stones, dice, cup and booklet."""
