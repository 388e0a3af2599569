"""What a simulation found, as pages of plots."""
