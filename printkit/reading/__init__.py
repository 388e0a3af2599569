"""What all design folders have in common: where they are, `design.toml`, the font and `rules.md`."""
