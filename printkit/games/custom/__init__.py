"""The design folder of a custom game: any parts, from any tables."""
