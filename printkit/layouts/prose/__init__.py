"""Flowing text: blocks are set into strips, and strips are stacked in a column or flowed over pages."""
