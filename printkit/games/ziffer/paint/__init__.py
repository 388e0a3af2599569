"""`printkit paint`: a watercolour with its numeral for each row that has no picture yet."""
