"""Scenes to PDF, SVG and PNG. A writer decides nothing about how a thing looks."""
