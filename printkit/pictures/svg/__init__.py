"""What stands between a designer's SVG file and cairosvg: its styles, what we mend, and what we warn of."""
