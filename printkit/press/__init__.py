"""Pieces onto paper: grids, backs, folds, tiles, booklets and marks. The press knows no game."""
