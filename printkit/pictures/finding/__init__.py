"""Finds the paintings in a photo or a scan. Only this package imports OpenCV, and a build never runs it."""
