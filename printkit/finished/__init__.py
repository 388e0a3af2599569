"""Finds the finished cards in somebody's pictures and PDFs: their size, their backs and their copies."""
