"""Reading and writing files, for any game: text, TOML keys, tables, finding a file, and replacing one safely."""
