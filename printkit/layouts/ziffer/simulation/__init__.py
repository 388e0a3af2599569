"""What a simulation found, in sentences and on one page of plots."""
