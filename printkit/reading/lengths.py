"""Sizes and rectangles, as `design.toml` and a layout write them."""

import re

from printkit.files.keys import Keys, found_instead
from printkit.findings import suggestion
from printkit.geometry import MM_PER_INCH, Rect, Size
from printkit.messages import Message, sentences
from printkit.settings import CARD_SIZES

SMALLEST_SIDE, LARGEST_SIDE = 8, 2000
_NUMBER = r"(-?\d{1,5}(?:[.,]\d+)?)"
_UNITS = {None: 1, "mm": 1, "cm": 10, "in": MM_PER_INCH}


def piece_size(keys: Keys, key: str) -> Size | None:
    """A card's name, width × height, or one length for both."""
    if (typed := keys.raw(key)) is None:
        return None
    text = str(typed).strip().casefold()
    if text in CARD_SIZES:
        return CARD_SIZES[text]
    if match := re.fullmatch(rf"{_NUMBER}(?: *(?:mm|cm|in)? *[x×*] *{_NUMBER})? *(mm|cm|in)?", text):
        size = Size(*(_number(side or match[1]) * _UNITS[match[3]] for side in match.groups()[:2]))
        if min(size) >= SMALLEST_SIDE and max(size) <= LARGEST_SIDE:
            return size
    rule = Message("boxes.size", key=keys.name(key), least=SMALLEST_SIDE, most=LARGEST_SIDE)
    hint = sentences(suggestion(text, CARD_SIZES), Message("boxes.size-hint", names=tuple(CARD_SIZES)))
    keys.fault(key, sentences(rule, found_instead(typed)), hint)
    return None


def rect_in(keys: Keys, key: str, piece: Size) -> Rect | None:
    """From x, y, width and height, each in mm or in percent of the piece. A part of it must lie on the piece."""
    if (typed := keys.raw(key)) is None:
        return None
    matches = (
        [re.fullmatch(rf" *{_NUMBER} *(%|mm|cm|in)? *", str(each)) for each in typed] if type(typed) is list else []
    )
    lengths = [
        _number(match[1]) * (whole / 100 if match[2] == "%" else _UNITS[match[2]])
        for match, whole in zip(matches, (*piece, *piece), strict=False)
        if match
    ]
    if len(matches) != 4 or len(lengths) != 4 or min(lengths[2:]) <= 0:
        rule = sentences(Message("boxes.at", key=keys.name(key)), found_instead(typed))
        hint = sentences(Message("keys.toml.comma") if len(matches) > 4 else None, Message("boxes.at-hint"))
    elif Rect(*lengths).overlap(piece.rect) <= 0 or max(lengths[2:]) > 4 * max(piece):
        rule, hint = Message("boxes.off-the-piece", key=keys.name(key), size=piece), Message("boxes.off-the-piece-hint")
    else:
        return Rect(*lengths)
    keys.fault(key, rule, hint)
    return None


def _number(text: str) -> float:
    return float(text.replace(",", "."))
