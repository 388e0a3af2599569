"""Flowing text: blocks are set into strips, and strips are stacked in a column or flowed over pages."""

from printkit.layouts.prose.blocks import Beside, Columns, Figure, Heading, Items, Panel, Paragraph, Quote, Together
from printkit.layouts.prose.flow import flow
from printkit.layouts.prose.strips import Block, Galley, Typography, column
from printkit.layouts.prose.table import TextTable
from printkit.scene.spans import Rich, Span, marked, plain

__all__ = [
    "Beside",
    "Block",
    "Columns",
    "Figure",
    "Galley",
    "Heading",
    "Items",
    "Panel",
    "Paragraph",
    "Quote",
    "Rich",
    "Span",
    "TextTable",
    "Together",
    "Typography",
    "column",
    "flow",
    "marked",
    "plain",
]
