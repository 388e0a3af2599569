"""The words that the studio's page says by itself."""

from typing import Any

from printkit.words import Words

_CATALOGUES = ("studio", "page_finished", "page_layout", "page_print", "page_shops", "page_balance", "page_play")


def page_words(words: Words) -> dict[str, Any]:
    """The tables of all its catalogues as one, since the page's keys name no file."""
    return {name: table for catalogue in _CATALOGUES for name, table in words.entry(catalogue).items()}
