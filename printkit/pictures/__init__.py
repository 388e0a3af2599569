"""Picture files: opening, colour, and loading at the size that is printed."""
