"""What each game's rules allow and require. Nothing here reads a file, draws, or imports the rest of printkit."""

__all__ = ["IllegalMove"]


class IllegalMove(ValueError):
    """A move that the rules forbid. The message gives the rule."""
