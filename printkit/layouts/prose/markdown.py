"""A designer's Markdown as blocks. What cannot be printed is a finding."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from printkit.files.markdown import DEEPEST, as_typed, parse_markdown
from printkit.findings import error
from printkit.geometry import MM_PER_INCH, Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import font_for
from printkit.layouts.prose.blocks import Columns, Figure, Heading, Items, Paragraph, Quote
from printkit.layouts.prose.inline import InlineReader
from printkit.layouts.prose.strips import Block, Typography
from printkit.layouts.prose.table import TextTable
from printkit.messages import Message
from printkit.model.design import Credits, rules_place
from printkit.model.picture import PictureFile
from printkit.scene.fonts import REGULAR, Font, shape
from printkit.scene.nodes import Path, PlacedPicture
from printkit.scene.shapes import circle, joined
from printkit.scene.spans import Span, plain
from printkit.scene.text import Align

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_NARROWEST_COLUMN = 2.4
"""In em, with its gutter."""
_ALIGNS: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "right"}
_PICTURE_DPI = 200
"""A picture is not enlarged beyond this."""
_TALLEST_PICTURE = 0.45
"""Of the page."""
_PICTURES_IN_A_ROW = 5


def markdown_blocks(context: LayoutContext[Any], credits: Credits, typography: Typography, room: Size) -> list[Block]:
    """The `rules.md` of these credits, if they have one, for pages with that room."""
    if credits.rules is None:
        return []
    from markdown_it.tree import SyntaxTreeNode

    reader = _Reader(context, credits, typography, room)
    tokens = reader.markdown.tokens
    if deep := next((token for token in tokens if token.level >= DEEPEST - 1 and token.map), None):
        reader.fault("nested-too-deep", deep.map, Message("markdown.too-deep"), Message("markdown.too-deep-hint"))
        return []
    return reader.blocks(SyntaxTreeNode(tokens).children)


class _Reader:
    def __init__(self, context: LayoutContext[Any], credits: Credits, typography: Typography, room: Size) -> None:
        assert credits.rules
        self._context, self._credits, self._typography, self._room = context, credits, typography, room
        self.markdown = parse_markdown(credits.rules(context.language))
        self._place = rules_place(credits.rules, context.language)
        self._inline = InlineReader(typography.theme, credits)

    def fault(self, code: str, lines: Sequence[int] | None, what: Message, hint: Message) -> None:
        message = Message("markdown.in-line", line=self.markdown.number(lines), fault=what)
        self._context.findings.append(error(code, message, hint, self._place))

    def blocks(self, nodes: Sequence[SyntaxTreeNode]) -> list[Block]:
        return [block for node in nodes for block in self._blocks(node)]

    def _blocks(self, node: SyntaxTreeNode) -> list[Block]:
        match node.type:
            case "heading":
                return [Heading(self._text(node, display=True), int(node.tag[1]))]
            case "bullet_list" | "ordered_list":
                return [Items([self.blocks(item.children) for item in node.children], marks=self._marks(node))]
            case "blockquote":
                return [Quote(self.blocks(node.children))]
            case "fence" | "code_block":
                code = self._inline.code(re.sub(r" +$", "", node.content.rstrip(), flags=re.M))
                return [Quote([Paragraph(self._lettered([code], node))])]
            case "table":
                return [self._table(node)]
            case "hr":
                dots = joined(circle(1 + 4 * dot, 1, 0.6) for dot in range(3))
                return [Figure(Path(dots, self._typography.theme.ornament), Size(10, 2))]
            case "definition":
                assert node.map
                typed = as_typed(" ".join(text.strip() for text in self.markdown.lines[slice(*node.map)]))
                return [Paragraph(self._lettered([Span(typed, verbatim=True)], node))]
        return self._paragraph(node.children[0])

    def _marks(self, node: SyntaxTreeNode) -> list[str]:
        """Numbers and signs may be part of the rule, as in "6. draw two" and "- 1 point", so they stay as typed."""
        if node.type == "ordered_list":
            numbers = [item.info for item in node.children]
            if set(numbers) == {"1"}:  # Markdown's way to have them counted
                numbers = [str(number) for number in range(1, len(numbers) + 1)]
            return [number + node.markup for number in numbers]
        texts = [item.children[0].children[0].content for item in node.children if _begins_with_text(item)]
        signed = node.markup != "*" and any(text.lstrip("*_")[:1].isnumeric() for text in texts)
        return [node.markup] * len(node.children) if signed else []

    def _paragraph(self, inline: SyntaxTreeNode) -> list[Block]:
        """Pictures on a line of their own are figures. One among words is as high as they are."""
        lines: list[list[Span]] = [[]]
        for span in self._inline.spans(inline):
            lines[-1].append(span)
            lines += [[]] if span.text == "\n" else []
        blocks: list[Block] = []
        words: list[Span] = []
        for spans in lines:
            pictures = [span.picture for span in spans if span.picture]
            if pictures and not plain(tuple(spans)).strip():
                blocks += [Paragraph(self._lettered(words, inline)), *self._figures(pictures)]
                words = []
            else:
                words += spans
        return [*blocks, Paragraph(self._lettered(words, inline))]

    def _figures(self, pictures: list[PictureFile]) -> list[Block]:
        figures: list[list[Block]] = []
        for picture in pictures:
            room = Size(self._room.width, self._room.height * _TALLEST_PICTURE)
            if not picture.vector:
                room = Size(min(room.width, picture.pixels.width / _PICTURE_DPI * MM_PER_INCH), room.height)
            size = room.rect.fit(picture.pixels).size
            figures.append([Figure(PlacedPicture(picture, Rect(0, 0, *size)), size)])
        rows = range(0, len(figures), _PICTURES_IN_A_ROW)
        return [Columns(figures[start : start + _PICTURES_IN_A_ROW], centred=True) for start in rows]

    def _table(self, node: SyntaxTreeNode) -> Block:
        head, *rows = (row for section in node.children for row in section.children)
        columns = len(head.children)
        if columns * _NARROWEST_COLUMN * self._typography.em > self._room.width:
            message = Message("markdown.too-wide", count=columns)
            self.fault("table-too-wide", node.map, message, Message("markdown.too-wide-hint"))
            return Paragraph("")
        for row in rows:
            # The parser cuts a row off at the head's length.
            if row.map and any(
                re.split(r"(?<!\\)\|", self.markdown.lines[row.map[0]].lstrip("> ").removeprefix("|").rstrip(" |"))[
                    columns:
                ]
            ):
                hint = Message("markdown.long-row-hint")
                self.fault("table-row-too-long", row.map, Message("markdown.long-row"), hint)
        aligns = [_ALIGNS.get(cell.attrs.get("style"), "left") for cell in head.children]
        cells = [[self._text(cell) for cell in row.children] for row in (head, *rows)]
        return TextTable(cells[1:], cells[0], aligns=aligns)

    def _text(self, node: SyntaxTreeNode, display: bool = False) -> tuple[Span, ...]:
        inline = node.children[0]
        return self._lettered(self._inline.spans(inline), inline, display)

    def _lettered(self, spans: list[Span], node: SyntaxTreeNode, display: bool = False) -> tuple[Span, ...]:
        """Headings are in the designer's font. Other text is in ours where it can be, which has bold and italic."""
        # Each word once, since a paragraph may be as long as a book.
        text, noted = " ".join(dict.fromkeys(plain(tuple(spans)).split())), self._context.trial()
        right_to_left = any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in text)
        ours, own = shape(text, REGULAR), (self._credits or self._context.design.credits).font
        only_in_own = own and ours.has_rare_signs and not shape(text, REGULAR.replaced_by(own)).has_rare_signs
        if not (display or right_to_left or ours.missing or only_in_own):
            return tuple(spans)
        font = font_for(noted, text, REGULAR, self._place, self._credits)
        for finding in noted.findings:
            self.fault(finding.code, node.map, finding.message, finding.hint)
        if font is None:
            return ()
        if right_to_left:
            # Runs are set from the left, so such a text must be a single one.
            return (Span(plain(tuple(spans)), font=font),)
        return tuple(spans) if font == REGULAR else tuple(self._in_font(span, font) for span in spans)

    def _in_font(self, span: Span, font: Font) -> Span:
        """Colour stands in for the emphasis that a single font cannot show."""
        return span._replace(
            font=font, colour=self._typography.theme.accent if span.bold or span.italic else span.colour
        )


def _begins_with_text(item: SyntaxTreeNode) -> bool:
    return bool(item.children) and item.children[0].type == "paragraph"
