"""The watercolour painter: from a numeral, a price and a seed to a painting."""
