"""A designer's SVG artwork, drawn by resvg: its styles, its lettering, and what cannot be drawn."""
