"""A designer's own words on a piece: printed as typed, or not at all."""

from collections.abc import Iterable
from typing import Any

from printkit.findings import Finding, Place, error
from printkit.geometry import PT, Rect
from printkit.layouts.context import LayoutContext
from printkit.messages import Message, Series, one_of
from printkit.model.design import FOLDER_NAME, Credits, Phrase
from printkit.scene.fonts import Font, shape
from printkit.scene.nodes import Group, group
from printkit.scene.text import SMALLEST, Align, Level, Style, fit, wrap


def font_for(
    context: LayoutContext[Any], words: str, ours: Font, place: Place, credits: Credits | None = None
) -> Font | None:
    """The designer's font if it has all these characters, or else ours. None, with a finding, if neither has."""
    own = (credits or context.design.credits).font
    fonts = [ours.replaced_by(own), ours] if own else [ours]
    text = words.replace("\n", " ")
    for font in fonts:
        if not shape(text, font).missing:
            return font
    message = Message("layout.missing-glyph", characters=characters(shape(text, fonts[0]).missing))
    context.findings.append(error("missing-glyph", message, _hint(Message("layout.missing-glyph-hint"), place), place))
    return None


def characters(signs: Iterable[str]) -> Series:
    """As a message names them: each once, with its code."""
    return one_of(Message("layout.character", sign=sign, code=f"{ord(sign):04X}") for sign in dict.fromkeys(signs))


def lettered(
    context: LayoutContext[Any],
    phrase: Phrase,
    box: Rect,
    style: Style,
    align: Align = "left",
    level: Level = "middle",
    credits: Credits | None = None,
) -> Group:
    """The phrase wrapped and shrunk into the box. If it cannot be set, the result is empty and there is a finding."""
    words = phrase(context.language)
    font = font_for(context, words, style.font, phrase.place, credits)
    if font is None:
        return group(())
    fitted = fit(words, box, style._replace(font=font), align, level)
    if fitted is None:
        context.findings.append(too_long(phrase, context.language))
    return fitted or group(())


def too_long(phrase: Phrase, language: str) -> Finding:
    """The same wherever the phrase is set, so that it is reported once."""
    message = Message("layout.too-long", text=phrase.on_one_line(language), points=SMALLEST / PT)
    return error("text-too-long", message, _hint(Message("layout.too-long-hint"), phrase.place), phrase.place)


def _hint(usual: Message, place: Place) -> Message:
    return Message("layout.folder-name-hint") if place == FOLDER_NAME else usual


def if_it_fits(
    context: LayoutContext[Any],
    phrase: Phrase,
    box: Rect,
    style: Style,
    level: Level = "middle",
    align: Align = "centre",
    credits: Credits | None = None,
) -> Group:
    """As `lettered`, or else empty: for words that stand elsewhere too, so that a small place can do without them."""
    words = phrase(context.language)
    font = font_for(context, words, style.font, phrase.place, credits)
    return (font and fit(words, box, style._replace(font=font), align, level)) or group(())


def height_for(
    context: LayoutContext[Any],
    phrase: Phrase,
    width: float,
    style: Style,
    most_lines: int,
    credits: Credits | None = None,
) -> float:
    """The height that `lettered` needs at this width, in the font that it will take, if it is not to shrink."""
    words = phrase(context.language)
    style = style._replace(font=font_for(context.trial(), words, style.font, phrase.place, credits) or style.font)
    return style.height(min(most_lines, len(wrap(words, width, style)))) + 0.01
