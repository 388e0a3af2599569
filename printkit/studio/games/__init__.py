"""What single games add to the studio, one package each. All else in the studio names no game."""
