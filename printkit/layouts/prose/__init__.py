"""Flowing text: blocks are set into strips, and strips are stacked in a column or flowed over pages."""

from printkit.layouts.prose.blocks import Beside, Box, Columns, Figure, Heading, Items, Paragraph, Quote, Together
from printkit.layouts.prose.flow import flow
from printkit.layouts.prose.spans import Rich, Span, marked, plain
from printkit.layouts.prose.strips import Block, Column, Theme, column
from printkit.layouts.prose.table import Table

__all__ = [
    "Beside",
    "Block",
    "Box",
    "Column",
    "Columns",
    "Figure",
    "Heading",
    "Items",
    "Paragraph",
    "Quote",
    "Rich",
    "Span",
    "Table",
    "Theme",
    "Together",
    "column",
    "flow",
    "marked",
    "plain",
]
