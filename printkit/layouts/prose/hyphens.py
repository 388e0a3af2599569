"""Where a word may be hyphenated."""

import re
from functools import cache, lru_cache
from typing import Any

DICTIONARIES = {"de": "de_DE", "en": "en_GB"}
_SHORTEST_WORD = 7
_SHORTEST_PART = 3


@lru_cache(maxsize=8192)
def syllable_breaks(word: str, language: str) -> tuple[int, ...]:
    """The indices before which a word of letters may break. A language without a dictionary has none."""
    if len(word) < _SHORTEST_WORD or len(word.lower()) != len(word) or (patterns := _dictionary(language)) is None:
        return ()
    return tuple(int(at) for at in patterns.positions(word) if _SHORTEST_PART <= at <= len(word) - _SHORTEST_PART)


class _Patterns:
    """Pyphen's table of patterns, each parsed only when a word asks for it.

    Pyphen parses all 78,000 German patterns up front, which takes longer than laying out a booklet.
    """

    def __init__(self, source: bytes) -> None:
        encoding, _, rest = source.partition(b"\n")
        lines, letters = (
            text.decode(encoding.decode().strip()).splitlines() for text in (rest, rest.translate(None, b"0123456789"))
        )
        self._lines = dict(zip(letters, lines, strict=False))

    def get(self, letters: str) -> tuple[int, list[int]] | None:
        """An offset into the letters, and the weight of a break at each place from there on."""
        if (line := self._lines.get(letters)) is None:
            return None
        return 0, [int(digit or 0) for digit in re.split(r"\D", line)]


@cache
def _dictionary(language: str) -> Any:
    import pyphen

    name = DICTIONARIES.get(language) or pyphen.language_fallback(language)
    if name is None:
        return None
    if language not in DICTIONARIES:
        # Other languages' files use escapes and changes of spelling, which only pyphen's own reader knows.
        return pyphen.HyphDict(pyphen.LANGUAGES[name])
    dictionary = pyphen.HyphDict.__new__(pyphen.HyphDict)
    dictionary.patterns, dictionary.cache, dictionary.maxlen = _Patterns(pyphen.LANGUAGES[name].read_bytes()), {}, 64
    return dictionary
