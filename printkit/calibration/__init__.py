"""Measuring a printer: the sheet to print, what its readings mean, and the profiles that keep the result."""
