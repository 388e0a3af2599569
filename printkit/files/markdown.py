"""Parses a designer's Markdown as it was meant. Most write plain text, which strict Markdown would change."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from html.parser import HTMLParser
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it.token import Token

DEEPEST = 40
"""The parser drops what is nested deeper than it is told to go."""
_LONG_LINE = 60
# Reading lets no control character through, so these are free to stand for what the parser must not see.
_STAR, _GREATER, _HIDDEN = "\x01", "\x02", "\x03"
_FRONT_MATTER = re.compile(
    r"\A(---|\+\+\+) *\n[\w-]+ *[:=].*\n(?:(?:[\w-]+ *[:=]|[ #\[]|- ).*\n|\n)*?(?:\1|\.\.\.) *$", re.MULTILINE
)
_REWRITTEN = re.compile(
    r"""(?P<code>^\ *(?P<fence>```|~~~)[^`\n]*\n(?s:.*?)(?:^\ *(?P=fence)|\Z) | `[^`\n]+`)
    | (?P<hidden><!--(?s:.*?)(?:-->|(?P<open>\Z))
        | <(?P<element>style|script)\b[^<>]*>(?s:.*?)(?:</(?P=element)>|(?P<loose>\Z))
        | ^\[(?://|comment)\]:\ .*)
    | (?P<footnote>^\[\^(?P<noted>[^\]\s]{1,20})\]: | \[\^(?P<note>[^\]\s]{1,20})\])
    | (?P<spaced>(?P<alt>!\[[^\[\]\n]*\])\((?P<name>[^()<>"\n]+\.\w+(?:\#[\w.,-]+)?)\))
    | (?P<star>(?<=[^\W_]|\))\*(?=[^\W_]|\())
    | (?P<greater>^(?P<before>\ *)>(?=\ *=|\ *\d+(?![\d.)])))
    | (?P<bullet>^(?P<indent>\ *)•\ *)""",
    re.MULTILINE | re.VERBOSE,
)


class Markdown(NamedTuple):
    tokens: list[Token]
    lines: list[str]
    """As the parser saw them, which is what a token's `map` counts."""
    numbers: list[int]
    """For each of the `lines`, its number in the file."""

    def number(self, lines: Sequence[int] | None) -> int:
        """The line in the file where a token's `map` begins."""
        return self.numbers[lines[0] if lines else 0]


class Tag(NamedTuple):
    """An HTML tag."""

    name: str
    closes: bool
    attributes: dict[str, str | None]


def parse_markdown(text: str) -> Markdown:
    """Without its front matter and its comments. A text taken from the tokens must go through `as_typed`."""
    from markdown_it import MarkdownIt

    text = _FRONT_MATTER.sub(lambda match: _hidden(match[0]), re.sub(r"\r\n?", "\n", text))
    lines, numbers = [], []
    for number, line in enumerate(_REWRITTEN.sub(_rewritten, text).split("\n"), 1):
        shown = line.replace(_HIDDEN, "")
        if shown.strip() or shown == line:
            # Only a long line that stops in mid-sentence was broken for want of room. Two spaces keep any other break.
            lines.append(shown + "  " * bool(shown and (len(shown) < _LONG_LINE or shown[-1] in ".!?:")))
            numbers.append(number)
    # Link definitions stay in the tree, so that one that nothing refers to is not lost.
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST, "inline_definitions": True})
    # A block of HTML would swallow the text in it. Its tags are found inline instead.
    parser.enable(["table", "strikethrough"]).disable("html_block")
    parser.normalizeLink = str  # type: ignore[method-assign,assignment]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return Markdown(parser.parse("\n".join(lines)), lines, numbers)


def as_typed(text: str) -> str:
    return text.replace(_STAR, "*").replace(_GREATER, ">")


def html_tag(markup: str) -> Tag | None:
    """None if it is some other markup, such as a declaration."""
    reader = _TagReader()
    reader.feed(markup)
    return reader.tag


def picture_name(token: Token) -> str | None:
    """The file that `![](name)` or `<img src="name">` shows. None for any other token."""
    if token.type == "image":
        return as_typed(str(token.attrs["src"]))
    tag = html_tag(token.content) if token.type == "html_inline" else None
    return as_typed(tag.attributes.get("src") or "") if tag and tag.name == "img" and not tag.closes else None


def picture_names(text: str) -> Iterator[tuple[str, int]]:
    """Each with the line where its paragraph begins."""
    if re.search(r"!\[|<img", text, re.IGNORECASE):
        markdown = parse_markdown(text)
        for block in markdown.tokens:
            for token in block.children or ():
                if (name := picture_name(token)) is not None:
                    yield name, markdown.number(block.map)


def as_passed_on(text: str, pictures: Mapping[str, str]) -> str:
    """Without its front matter and its comments, and with these new names for its pictures."""
    text = _FRONT_MATTER.sub(_HIDDEN, text)
    text = _REWRITTEN.sub(lambda match: _rewritten(match) if match.lastgroup == "hidden" else match[0], text)
    text = re.sub(rf"(?m)^ *{_HIDDEN}[ {_HIDDEN}]*$\n?|{_HIDDEN}", "", text)
    return with_pictures_renamed(text, pictures)


def with_pictures_renamed(text: str, pictures: Mapping[str, str]) -> str:
    # Markdown may have a backslash before any mark in a name.
    spellings = {r"\\?".join(map(re.escape, old)): pictures[old] for old in sorted(pictures, key=len, reverse=True)}
    names, new = "|".join(f"({spelling})" for spelling in spellings), ["", "", *spellings.values()]
    named = rf"""((?:\][(:]|(?i:src) *=)\s*["'<]?)(?:{names})(?![^\s"')>])"""
    return re.sub(named, lambda match: match[1] + new[match.lastindex or 0], text) if pictures else text


def _hidden(text: str) -> str:
    return "\n".join(_HIDDEN * (text.count("\n") + 1))


def _rewritten(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "hidden" if match["open"] is None and match["loose"] is None:
            return _hidden(match[0])
        case "footnote":
            return f"<sup>{match['note'] or match['noted']}</sup>"
        case "spaced":
            return f"{match['alt']}(<{match['name']}>)"
        case "star":  # 2*3, and Spieler*innen
            return _STAR
        case "greater":  # > 10 cards
            return match["before"] + _GREATER
        case "bullet":
            return match["indent"] + "* "
    return match[0]


class _TagReader(HTMLParser):
    tag: Tag | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tag = Tag(tag, False, dict(attrs))

    def handle_endtag(self, tag: str) -> None:
        self.tag = self.tag or Tag(tag, True, {})
