"""Each game's design folder: its model, reader, checks and starter."""
