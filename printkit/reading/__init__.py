"""Folders, TOML, tables and pictures into a design and findings."""
