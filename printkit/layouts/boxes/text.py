"""The text of one box, set in its typeface."""

from printkit.files.text import quoted
from printkit.findings import Finding, error
from printkit.geometry import PT, Rect
from printkit.layouts.boxes.typefaces import cut_of, in_fonts, lacks
from printkit.layouts.boxes.words import spans_for
from printkit.layouts.lettering import characters
from printkit.messages import Message
from printkit.model.layout import SMALLEST_TYPE, Box, Filled, Template, Values
from printkit.scene.nodes import Node
from printkit.scene.paragraph import paragraphs
from printkit.scene.text import Style

_LEADING = 1.2
_OVERFLOW = 300


def set_text(
    box: Box, text: Template, filled: Filled, room: Rect, points: float, language: str
) -> tuple[list[Node], list[Finding]]:
    """In black. A text that is too long has a finding, and runs out of its room, so that one sees by how much."""
    spans = tuple(in_fonts(spans_for(box, text, filled, language), box.font))
    if not any(span.picture or span.text.strip() for span in spans):
        return [], []
    style = Style(cut_of(box.font), points * PT, leading=_LEADING)
    if missing := [sign for span in spans for sign in dict.fromkeys(span.text) if lacks(span.font or style.font, sign)]:
        return [], [_missing_glyphs(missing, text, filled.values, language)]
    centred, smallest = box.shape != "rectangle", min(points, SMALLEST_TYPE)
    align, valign = box.align or ("centre" if centred else "left"), box.valign or ("middle" if centred else "top")
    nodes = paragraphs(spans, room, style, language, align, valign, smallest * PT)
    if nodes is None:
        longest = max(text.cells(filled.values), key=lambda cell: len(cell(language)), default=text.phrase)
        message = Message("boxes.too-long", text=quoted(longest(language)), box=named(box), points=float(smallest))
        least, room = style.sized(smallest * PT), room._replace(height=_OVERFLOW)
        nodes = paragraphs(spans, room, least, language, align, "top", least.size)
        nodes = nodes or paragraphs(spans, room._replace(width=_OVERFLOW), least, language, "left", "top", least.size)
        return nodes or [], [error("text-too-long", message, Message("boxes.too-long-hint"), longest.place)]
    return nodes, []


def _missing_glyphs(missing: list[str], text: Template, values: Values, language: str) -> Finding:
    """At the cell that has the first of them, or else at the layout's own words."""
    signs = characters(missing)
    place = next((cell.place for cell in text.cells(values) if missing[0] in cell(language)), text.phrase.place)
    if place.row and place != text.phrase.place:
        message = Message("boxes.missing-glyph", characters=signs, column=quoted(place.key or ""))
    else:
        message = Message("layout.missing-glyph", characters=signs)
    return error("missing-glyph", message, Message("layout.missing-glyph-hint"), place)


def named(box: Box) -> Message:
    """As a message speaks of it."""
    name = quoted(box.name) if box.name else (box.place.key or "").removeprefix("box[").removesuffix("].at")
    return Message("boxes.own-box" if box.place.file else "boxes.bundled-box", name=name, file=box.place.file)
