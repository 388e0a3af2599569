"""The stages in order: read, check, lay out, press, render, publish."""
