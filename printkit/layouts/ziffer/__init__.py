"""The pieces of Goldige Ziffer."""
