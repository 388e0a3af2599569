"""A design in the browser, kept up to date while its files are edited."""
