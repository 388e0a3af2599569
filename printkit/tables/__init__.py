"""Reads any table, in all its spellings, as rows of the columns that a kind declares."""
