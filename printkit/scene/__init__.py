"""A small vector model in mm, and typesetting into it. It knows no game and no file format."""
