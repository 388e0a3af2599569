"""A designer's Markdown as blocks. HTML is plain text here, and what cannot be printed is a finding."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from printkit.findings import error
from printkit.geometry import Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import font_for
from printkit.layouts.prose.blocks import Figure, Heading, Items, Paragraph, Quote
from printkit.layouts.prose.lines import Justify
from printkit.layouts.prose.spans import Span, plain
from printkit.layouts.prose.strips import Block, Typography
from printkit.layouts.prose.table import TextTable
from printkit.messages import Message
from printkit.model.design import Credits, Phrase
from printkit.scene.fonts import MEDIUM, REGULAR, Font, shape
from printkit.scene.nodes import Path
from printkit.scene.shapes import circle, joined

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_DEEPEST = 40
"""The parser drops what is nested deeper than it is told to go."""
_NARROWEST_COLUMN = 2.4
"""In em, with its gutter."""
_LONG_LINE = 60
_TIMES = "\x01"
"""Stands for an asterisk that is no markup. Reading lets no control character through."""
_ALIGNS: dict[object, Justify] = {"text-align:center": "centre", "text-align:right": "right"}


def markdown_blocks(
    context: LayoutContext[Any], source: Phrase, credits: Credits, typography: Typography, width: float
) -> list[Block]:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    # Link definitions stay in the tree, so that one that nothing refers to is not lost.
    options = {"html": False, "maxNesting": _DEEPEST, "inline_definitions": True}
    parser = MarkdownIt("commonmark", options).enable("table")
    parser.normalizeLink = str  # type: ignore[method-assign,assignment]
    tokens = parser.parse(_as_meant(source(context.language)))
    reader = _Reader(context, source, credits, typography, width)
    if deep := next((token for token in tokens if token.level >= _DEEPEST - 1 and token.map), None):
        reader.fault("nested-too-deep", deep.map, Message("markdown.too-deep"), Message("markdown.too-deep-hint"))
        return []
    return reader.blocks(SyntaxTreeNode(tokens).children)


def _as_meant(text: str) -> str:
    """Most designers write plain text, which strict Markdown would run together, and read 2*3 and 2*4 as 23 and 24."""
    text = re.sub(r"(?<=\d)\*(?=\d)", _TIMES, text)
    text = re.sub(r"(?m)^( *)• *", r"\1- ", text)
    lines = re.split(r"\r\n?|\n", text)
    # Only a long line that stops in mid-sentence was broken for want of room. Two spaces keep any other break.
    return "\n".join(line + "  " * bool(line and (len(line) < _LONG_LINE or line[-1] in ".!?:")) for line in lines)


class _Reader:
    def __init__(
        self, context: LayoutContext[Any], source: Phrase, credits: Credits, typography: Typography, width: float
    ) -> None:
        self._context, self._credits, self._typography, self._width = context, credits, typography, width
        self._lines = re.split(r"\r\n?|\n", source(context.language))
        translated = context.language in dict(source.translations)
        self._place = source.place._replace(file=f"rules.{context.language}.md") if translated else source.place

    def fault(self, code: str, lines: Sequence[int] | None, what: Message | str, hint: Message | str) -> None:
        message = Message("markdown.in-line", line=lines[0] + 1 if lines else 1, fault=what)
        self._context.findings.append(error(code, message, hint, self._place))

    def blocks(self, nodes: Sequence[SyntaxTreeNode]) -> list[Block]:
        return [self._block(node) for node in nodes]

    def _block(self, node: SyntaxTreeNode) -> Block:
        match node.type:
            case "heading":
                return Heading(self._text(node, display=True), int(node.tag[1]))
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return Items([self.blocks(item.children) for item in node.children], first)
            case "blockquote":
                return Quote(self.blocks(node.children))
            case "fence" | "code_block":
                return Quote(
                    [
                        Paragraph(
                            self._lettered([self._code(re.sub(r" +$", "", node.content.rstrip(), flags=re.M))], node)
                        )
                    ]
                )
            case "table":
                return self._table(node)
            case "hr":
                return Figure(
                    Path(joined(circle(1 + 4 * dot, 1, 0.6) for dot in range(3)), self._typography.theme.ornament),
                    Size(10, 2),
                )
            case "definition":
                assert node.map
                typed = " ".join(text.strip() for text in self._lines[slice(*node.map)])
                return Paragraph(self._lettered([Span(typed, verbatim=True)], node))
        return Paragraph(self._text(node))

    def _table(self, node: SyntaxTreeNode) -> Block:
        head, *rows = (row for section in node.children for row in section.children)
        columns = len(head.children)
        if columns * _NARROWEST_COLUMN * self._typography.em > self._width:
            self.fault(
                "table-too-wide",
                node.map,
                Message("markdown.too-wide", count=columns),
                Message("markdown.too-wide-hint"),
            )
            return Paragraph("")
        for row in rows:
            # The parser cuts a row off at the head's length.
            if row.map and any(
                re.split(r"(?<!\\)\|", self._lines[row.map[0]].lstrip("> ").removeprefix("|").rstrip(" |"))[columns:]
            ):
                hint = Message("markdown.long-row-hint")
                self.fault("table-row-too-long", row.map, Message("markdown.long-row"), hint)
        aligns = [_ALIGNS.get(cell.attrs.get("style"), "left") for cell in head.children]
        cells = [[self._text(cell) for cell in row.children] for row in (head, *rows)]
        return TextTable(cells[1:], cells[0], aligns=aligns)

    def _text(self, node: SyntaxTreeNode, display: bool = False) -> tuple[Span, ...]:
        inline = node.children[0]
        return self._lettered(list(self._spans(inline, Span(""), inline.map)), inline, display)

    def _spans(self, parent: SyntaxTreeNode, look: Span, lines: Sequence[int] | None) -> Iterator[Span]:
        for node in parent.children:
            match node.type:
                case "strong":
                    yield from self._spans(node, look._replace(bold=True), lines)
                case "em":
                    yield from self._spans(node, look._replace(italic=True), lines)
                case "link":
                    yield from self._link(node, look, lines)
                case "code_inline":
                    yield self._code(node.content)
                case "softbreak" | "hardbreak":
                    yield look._replace(text=" " if node.type == "softbreak" else "\n")
                case "image":
                    what = Message("markdown.picture", name=str(node.attrs["src"]))
                    self.fault("picture-in-rules", lines, what, Message("markdown.picture-hint"))
                case _:
                    yield look._replace(text=node.content.replace("\t", " "))

    def _link(self, node: SyntaxTreeNode, look: Span, lines: Sequence[int] | None) -> Iterator[Span]:
        """Paper cannot be clicked, so the address follows the words."""
        words, address = tuple(self._spans(node, look, lines)), str(node.attrs["href"])
        shown = plain(words) in (address, address.removeprefix("mailto:"))
        yield from (span._replace(colour=self._typography.theme.blue, verbatim=shown) for span in words)
        if more := ", ".join(filter(None, ("" if shown else address, str(node.attrs.get("title", ""))))):
            yield look._replace(text=f" ({more})", verbatim=True)

    def _code(self, text: str) -> Span:
        return Span(text.expandtabs(4), colour=self._typography.theme.heading, font=MEDIUM, verbatim=True)

    def _lettered(self, spans: list[Span], node: SyntaxTreeNode, display: bool = False) -> tuple[Span, ...]:
        """Headings are in the designer's font. Other text is in ours where it can be, which has bold and italic."""
        spans = [span._replace(text=span.text.replace(_TIMES, "*")) for span in spans]
        text, noted = " ".join(plain(tuple(spans)).split()), self._context.trial()
        right_to_left = any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in text)
        if not (display or right_to_left or shape(text, REGULAR).missing):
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
