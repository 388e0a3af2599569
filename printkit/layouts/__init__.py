"""How each piece looks: one module a piece, from a design to scenes. No layout knows a sheet or a file format."""
