"""The design folder of a Goldige Ziffer game or expansion."""
