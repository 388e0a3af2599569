"""The order in which a line's parts stand where it mixes writing directions.

These are the rules of Unicode's bidirectional algorithm for plain text, which has no embeddings and no isolates.
HarfBuzz leaves them to its caller.
"""

import unicodedata
from typing import NamedTuple

MARKS = {"L": "\u200e", "R": "\u200f"}
"""Invisible letters of each direction."""
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
"""The direction that a class gives to the neutral characters beside it."""


class Stretch(NamedTuple):
    """Characters that run one way."""

    start: int
    end: int
    right_to_left: bool


def left_to_right(text: str) -> list[Stretch]:
    """The line's stretches as they stand on the page. Its first letter decides which way the whole line runs."""
    classes = [] if text.isascii() else [unicodedata.bidirectional(character) for character in text]
    if not {"R", "AL", "AN"}.intersection(classes):
        return [Stretch(0, len(text), False)]
    line = direction(text)
    classes = _neutrals(_brackets(text, _figures(classes, line), line), line)
    level_of = {"L": 0 if line == "L" else 2, "R": 1, "EN": 2, "AN": 2}
    runs = [(level_of[classes[indices[0]]], indices) for indices in _runs([level_of[kind] for kind in classes])]
    for lowest in (2, 1):
        for part in _runs([level >= lowest for level, _ in runs]):
            if runs[part.start][0] >= lowest:
                runs[part.start : part.stop] = reversed(runs[part.start : part.stop])
    return [Stretch(indices.start, indices.stop, level == 1) for level, indices in runs]


def running_as(paragraph: str, line: str) -> str:
    """A line of a paragraph, with an invisible mark in front if by itself it would run the other way."""
    wanted = direction(paragraph)
    return line if not line or direction(line) == wanted else MARKS[wanted] + line


def direction(text: str) -> str:
    letters = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return "L" if next(letters, "L") == "L" else "R"


def _runs(values: list[str] | list[int] | list[bool]) -> list[range]:
    """The indices of each run of equal values."""
    starts = [index for index, value in enumerate(values) if not index or value != values[index - 1]]
    return list(map(range, starts, [*starts[1:], len(values)]))


def _figures(given: list[str], line: str) -> list[str]:
    """Rules W1 to W7: accents go with their letters, and separators and units with their figures."""
    classes: list[str] = []
    letters: list[str] = []
    for kind in given:
        letters.append(kind if kind in ("L", "R", "AL") else letters[-1] if letters else line)
        if kind in ("NSM", "BN"):
            kind = classes[-1] if classes else line
        classes.append("R" if kind == "AL" else "AN" if kind == "EN" and letters[-1] == "AL" else kind)
    for index in range(1, len(classes) - 1):
        before, kind, after = classes[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            classes[index] = before
    for run in _runs(classes):
        if classes[run.start] == "ET" and "EN" in classes[max(0, run.start - 1) : run.stop + 1]:
            classes[run.start : run.stop] = ["EN"] * len(run)
    return ["L" if (kind, letter) == ("EN", "L") else kind for kind, letter in zip(classes, letters, strict=True)]


def _brackets(text: str, given: list[str], line: str) -> list[str]:
    """Rule N0: the two brackets of a pair run the same way."""
    classes, opened, pairs = list(given), list[int](), []
    for index, character in enumerate(text):
        if character in _BRACKETS.values():
            opened.append(index)
        elif partners := [start for start in opened if text[start] == _BRACKETS.get(character)]:
            pairs.append((partners[-1], index))
            del opened[opened.index(partners[-1]) :]
    for start, end in sorted(pairs):
        if inside := {_STRONG[kind] for kind in classes[start:end] if kind in _STRONG}:
            before = next((_STRONG[kind] for kind in reversed(classes[:start]) if kind in _STRONG), line)
            classes[start] = classes[end] = line if line in inside else before
    return classes


def _neutrals(given: list[str], line: str) -> list[str]:
    """Rules N1 and N2: spaces and punctuation run as their neighbours do if those agree, and else as the line does."""
    classes = [line, *given, line]
    for run in _runs([kind in _STRONG for kind in classes]):
        if classes[run.start] not in _STRONG:
            before, after = _STRONG[classes[run.start - 1]], _STRONG[classes[run.stop]]
            classes[run.start : run.stop] = [before if before == after else line] * len(run)
    return classes[1:-1]
