"""A title from the name of a file or a folder."""

import re
import textwrap

from printkit.files.text import CONTROL, plain

_LONGEST_TITLE = 40
_SMALL_WORDS = re.compile(
    "a|an|and|at|by|in|of|on|the|to|with|am|auf|aus|bei|das|de[mnrs]|die|im|mit|und|vo[mn]|zu[mr]?"
)


def title_from(name: str) -> str:
    """Empty if the name has no word. One with capitals or spaces was typed with care, and keeps its case or hyphens."""
    text = plain(re.sub(CONTROL, " ", name))
    words = re.sub("_" if re.search("[ _]", text) else "-", " ", text).split()
    if text.islower():
        words = [word if at and _SMALL_WORDS.fullmatch(word) else _capital(word) for at, word in enumerate(words)]
    return next(iter(textwrap.wrap(" ".join(words), _LONGEST_TITLE)), "")


def _capital(word: str) -> str:
    return word[:1].title() + word[1:]
