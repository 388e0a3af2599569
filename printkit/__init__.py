"""Print-and-play games from design folders."""

__version__ = "1.2.0"
