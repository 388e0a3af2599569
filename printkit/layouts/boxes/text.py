"""The text of one box, set in its typeface."""

from printkit.files.text import quoted
from printkit.findings import Finding, error
from printkit.geometry import PT, Rect
from printkit.layouts.boxes.words import spans_for
from printkit.messages import Message, one_of
from printkit.model.layout import SMALLEST_TYPE, Box, Filled, Template
from printkit.scene.fonts import REGULAR
from printkit.scene.nodes import Node, Text
from printkit.scene.paragraph import paragraph
from printkit.scene.text import Style


def set_text(
    box: Box, text: Template, filled: Filled, room: Rect, points: float, language: str
) -> tuple[list[Node], list[Finding]]:
    """In black. A text that cannot be set whole gives no nodes, but a finding."""
    typed = text.filled(filled.values)
    if typed is None:
        return [], []
    place = typed.place if text.columns else box.place
    style = Style(REGULAR.replaced_by(box.font.regular) if box.font.regular else REGULAR, points * PT)
    centred, smallest = box.shape != "rectangle", min(points, SMALLEST_TYPE)
    align, valign = box.align or ("centre" if centred else "left"), box.valign or ("middle" if centred else "top")
    nodes = paragraph(spans_for(box, text, filled, language), room, style, language, align, valign, smallest * PT)
    if nodes is None:
        message = Message("boxes.too-long", text=quoted(typed(language)), box=named(box), points=float(smallest))
        return [], [error("text-too-long", message, Message("boxes.too-long-hint"), place)]
    if missing := "".join(node.run.missing for node in nodes if isinstance(node, Text)):
        signs = (Message("layout.character", sign=sign, code=f"{ord(sign):04X}") for sign in dict.fromkeys(missing))
        message = Message("layout.missing-glyph", characters=one_of(signs))
        return [], [error("missing-glyph", message, Message("boxes.missing-glyph-hint"), place)]
    return nodes, []


def named(box: Box) -> Message:
    """As a message speaks of it."""
    name = quoted(box.name) if box.name else (box.place.key or "").removesuffix(".at")
    return Message("boxes.own-box" if box.place.file else "boxes.bundled-box", name=name, file=box.place.file)
