"""The words of one Markdown paragraph as spans, with its emphasis, links, tags and small pictures."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.files.markdown import as_typed, html_tag, picture_name
from printkit.layouts.theme import Theme
from printkit.model.design import Credits
from printkit.scene.fonts import MEDIUM
from printkit.scene.spans import Span, picture_span, plain, with_icons

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_LOOKS = {
    **dict.fromkeys(("b", "strong", "summary", "h1", "h2", "h3", "h4", "h5", "h6"), "bold"),
    **dict.fromkeys(("i", "em", "u", "ins", "mark", "cite"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    "sup": "raised",
}
"""The field of a span that each tag switches on. Markdown's own emphasis comes with the same tags."""
_ENDS_A_LINE = frozenset(
    "p div center li tr dt dd hr blockquote summary figcaption caption h1 h2 h3 h4 h5 h6".split()  # noqa: SIM905
)
_CELLS = frozenset(("td", "th"))
_UNSEEN = frozenset(
    "a abbr article big body code col colgroup details dl figure font footer head header html kbd link main meta "  # noqa: SIM905
    "ol picture pre section small source span sub table tbody tfoot thead tt ul wbr".split()
)
"""Any other word in angle brackets, such as <name>, is the designer's text."""


class InlineReader:
    def __init__(self, theme: Theme, credits: Credits) -> None:
        self._theme, self._pictures, self._icons = theme, dict(credits.rules_pictures), dict(credits.rules_icons)

    def spans(self, inline: SyntaxTreeNode) -> list[Span]:
        """Without the empty lines that tags leave at either end."""
        spans = [span._replace(text=as_typed(span.text)) for span in self._spans(inline, Span("")) if span.text]
        shown = [index for index, span in enumerate(spans) if span.picture or span.text.strip()]
        return spans[shown[0] : shown[-1] + 1] if shown else []

    def code(self, text: str) -> Span:
        return Span(as_typed(text).expandtabs(4), colour=self._theme.heading, font=MEDIUM, verbatim=True)

    def _spans(self, parent: SyntaxTreeNode, outer: Span) -> Iterator[Span]:
        look, broken = outer, False
        for node in parent.children:
            after_break, broken = broken, False
            if node.token and (name := picture_name(node.token)) is not None:
                # One that is not there has its finding from reading.
                yield picture_span(self._pictures[name]) if name in self._pictures else Span("")
                continue
            match node.type:
                case "strong" | "em" | "s":
                    yield from self._spans(node, _switched(look, node.tag, True))
                case "link":
                    yield from self._link(node, look)
                case "code_inline":
                    yield self.code(node.content)
                case "softbreak" | "hardbreak":
                    broken = after_break or node.type == "hardbreak"
                    yield look._replace(text="" if after_break else "\n" if broken else " ")
                case "html_inline" if (tag := html_tag(node.content)) and _is_html(tag.name):
                    look = _switched(look, tag.name, not tag.closes)
                    breaks = tag.name == "br" or (tag.name in _ENDS_A_LINE and not after_break)
                    broken = after_break or breaks
                    yield look._replace(text="\n" if breaks else "  " * (tag.closes and tag.name in _CELLS))
                case _:
                    broken = after_break and not node.content
                    yield from with_icons(look._replace(text=node.content.replace("\t", " ")), self._icons)

    def _link(self, node: SyntaxTreeNode, look: Span) -> Iterator[Span]:
        """Paper cannot be clicked, so the address follows the words."""
        words, address = tuple(self._spans(node, look)), str(node.attrs["href"])
        shown = plain(words) in (address, re.sub("^mailto:", "", address))
        yield from (span._replace(colour=self._theme.blue, verbatim=shown) for span in words)
        if more := ", ".join(filter(None, ("" if shown else address, str(node.attrs.get("title", ""))))):
            yield look._replace(text=f" ({more})", verbatim=True)


def _is_html(tag: str) -> bool:
    return tag == "br" or any(tag in known for known in (_LOOKS, _ENDS_A_LINE, _CELLS, _UNSEEN))


def _switched(look: Span, tag: str, on: bool) -> Span:
    return look._replace(**{_LOOKS[tag]: on}) if tag in _LOOKS else look  # type: ignore[arg-type]
