"""Finds the paintings in a photo or a scan. It needs OpenCV, so a build imports it only where it must."""
