"""Where a word may be hyphenated. The patterns are pyphen's, which it lists in its public `LANGUAGES`.

Its own reader merges the two levels of the German file, which gives "schwa-rze", and takes longer over all patterns
than a booklet takes to lay out. So the files that we know are read here, and only other languages go through it.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise

DICTIONARIES = {"de": "de_DE", "en": "en_GB"}
_VOWELS = "aeiouyäöü"
_SHORTEST_WORD = 7
_SHORTEST_PART = 3
_SHORTEST_SYLLABLE = 2
"""At either end of a compound's part."""


@lru_cache(maxsize=8192)
def syllable_breaks(word: str, language: str) -> tuple[int, ...]:
    """The indices before which a word of letters may break. A language without a dictionary has none."""
    if len(word) < _SHORTEST_WORD or len(word.lower()) != len(word):
        return ()
    breaks = [int(at) for at in _hyphenator(language)(word.lower())]
    if language == "de":
        # Breaks on both sides of a consonant are two readings of a compound, as in Stau-becken and Staub-ecken.
        lone = [at for at in breaks if at + 1 in breaks and word[at] not in _VOWELS]
        breaks = [at for at in breaks if at not in lone and at - 1 not in lone]
    return tuple(at for at in breaks if _SHORTEST_PART <= at <= len(word) - _SHORTEST_PART)


class _Patterns:
    """One level of a Hunspell hyphenation file. A pattern is parsed only when a word asks for it."""

    def __init__(self, source: bytes, encoding: str) -> None:
        letters = source.translate(None, b"0123456789").decode(encoding).splitlines()
        self._lines = dict(zip(letters, source.decode(encoding).splitlines(), strict=False))
        self._sorted = sorted(letters)

    def breaks(self, word: str) -> list[int]:
        """By Liang's method: the highest weight that a pattern gives a place decides, and an odd one allows it.

        These files are made for libhyphen, which at each letter applies only the longest match so far.
        """
        dotted, start = f".{word}.", 0
        weights = [0] * (len(dotted) + 1)
        for end in range(1, len(dotted) + 1):
            while start < end and not self._begins_a_pattern(dotted[start:end]):
                start += 1
            for at, digit in enumerate(re.split(r"\D", self._lines.get(dotted[start:end], "")), start):
                weights[at] = max(weights[at], int(digit or 0))
        return [at for at in range(_SHORTEST_SYLLABLE, len(word) - _SHORTEST_SYLLABLE + 1) if weights[at + 1] % 2]

    def _begins_a_pattern(self, letters: str) -> bool:
        index = bisect_left(self._sorted, letters)
        return index < len(self._sorted) and self._sorted[index].startswith(letters)


def _breaks(word: str, levels: list[_Patterns]) -> Iterator[int]:
    """All levels but the last part a compound into its words. The last finds the syllables of a simple word."""
    first, *rest = levels
    joints = first.breaks(word)
    if not rest:
        yield from joints
        return
    for start, end in pairwise([0, *joints, len(word)]):
        yield from [start] if start else []
        yield from (start + at for at in _breaks(word[start:end], levels if joints else rest))


@cache
def _hyphenator(language: str) -> Callable[[str], Iterable[int]]:
    import pyphen

    if language in DICTIONARIES:
        encoding, _, source = pyphen.LANGUAGES[DICTIONARIES[language]].read_bytes().partition(b"\n")
        levels = [_Patterns(level, encoding.decode().strip()) for level in source.split(b"\nNEXTLEVEL")]
        return lambda word: _breaks(word, levels)
    # Other files use escapes and changes of spelling, which only pyphen's reader knows.
    name = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=name).positions if name else lambda word: ()
