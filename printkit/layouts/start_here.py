"""`start-here`: one page that takes a person from the files to the finished game."""

from collections.abc import Sequence
from typing import Any

from printkit.geometry import PT, Rect, Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.lettering import lettered
from printkit.layouts.showcase import showcase
from printkit.layouts.start_words import Instructions
from printkit.messages import Message
from printkit.model.print_job import PrintJob
from printkit.pieces import Face, Part, Piece
from printkit.scene.colour import WHITE
from printkit.scene.fonts import BOLD, HEAVY, REGULAR
from printkit.scene.nodes import Node, Path, group, place
from printkit.scene.shapes import circle, polyline, rectangle
from printkit.scene.text import Style, centred, line, wrap

_WIDTH = 182.0
_INDENT = 10.0
_COLUMNS = (0, 0.245, 0.44, 0.665, 1)
_TYPE_SIZES = (13, 12, 11.5, 11, 10.5, 10, 9.5, 9)


def start_here(
    context: LayoutContext[Any], jobs: Sequence[PrintJob], shown: Part, needs: Message | None, on_request: Sequence[str]
) -> Part:
    """In the largest type that keeps it to one page."""
    box = context.paper.rect.inset(max(context.margin + 0.5, min(context.paper) / 16))
    instructions = Instructions(context.words, context.paper, jobs)
    for points in _TYPE_SIZES:
        page = _Page(context, points * PT)
        page.fill(instructions, shown)
        if page.y <= _WIDTH * box.height / box.width:
            break
    fitted = box.fit(Size(_WIDTH, page.y))
    scene = group([place(group(page.nodes), fitted.x, box.y, by=fitted.width / _WIDTH)])
    return Part("pages", (Piece("start-here", "page", context.words("start.title"), context.paper, Face(scene)),))


class _Page:
    """Sets one thing under another."""

    def __init__(self, context: LayoutContext[Any], size: float) -> None:
        self.nodes: list[Node] = []
        self.y = 0.0
        self._context, self._words, self._theme = context, context.words, context.theme
        self._body = Style(REGULAR, size, self._theme.ink, leading=1.24)
        self._bold = self._body._replace(font=BOLD)

    def fill(self, instructions: Instructions, shown: Part) -> None:
        self._head(instructions.needs(), shown)
        self._step(1, "test")
        self._paragraph(instructions.test())
        self._step(2, "print")
        self._table(list(instructions.table()))
        for note in instructions.printing_notes():
            self._paragraph(note)
        if assembly := list(instructions.assembly()):
            self._step(3, "make")
            self._definitions(assembly)
        self._slip(list(instructions.shop()))

    def _head(self, needs: str, shown: Part) -> None:
        picture, size = showcase(shown)
        box = Rect(_WIDTH - 64, 0, 64, 64 * size.height / size.width)
        title = self._context.design.credits.title
        self.nodes += [
            place(picture, box.x, box.y, by=box.width / size.width),
            line(self._words("start.title").upper(), 0, 7, Style(BOLD, 11 * PT, self._theme.accent, tracking=0.14)),
            lettered(
                self._context, title, Rect(0, 9.5, box.x - 4, 15), Style(HEAVY, 32 * PT, self._theme.heading, leading=1)
            ),
        ]
        self.y = 26
        self._paragraph(needs, 0, box.x - 4)
        self.y = max(self.y, box.bottom - 5)

    def _step(self, number: int, name: str) -> None:
        self.y += self._body.size * 2
        heading = Style(HEAVY, self._body.size * 1.3, self._theme.heading)
        self.nodes += [
            Path(circle(3.6, self.y, 3.6), self._theme.heading),
            centred(str(number), 3.6, self.y, Style(HEAVY, 5, WHITE)),
            line(self._words(f"start.{name}.heading"), _INDENT, self.y + heading.cap_height / 2, heading),
        ]
        self.y += self._body.size * 0.85

    def _paragraph(self, text: str, left: float = _INDENT, right: float = _WIDTH) -> None:
        for words in wrap(text, right - left, self._body):
            self.y += self._body.size * self._body.leading
            self.nodes.append(line(words, left, self.y, self._body))
        self.y += self._body.size * 0.3

    def _table(self, rows: Sequence[Sequence[str]]) -> None:
        edges = [_INDENT + share * (_WIDTH - _INDENT) for share in _COLUMNS]
        head = Style(BOLD, self._body.size * 0.85, self._theme.accent)
        for index, (*cells, sheets) in enumerate(rows):
            self.y += self._body.size * 1.45
            baseline = self.y - self._body.size * 0.42
            for column, cell in enumerate(cells):
                style = head if index == 0 else self._body if column else self._bold
                width = edges[column + 1] - edges[column] - (8 if column == len(cells) - 1 else 2)
                self.nodes.append(line(cell, edges[column], baseline, style.within(cell, width)))
            self.nodes.append(line(sheets, _WIDTH, baseline, self._bold if index else head, "right"))
            self.nodes.append(Path(polyline([(_INDENT, self.y), (_WIDTH, self.y)]), stroke=self._theme.hairline))
        self.y += self._body.size * 0.4

    def _definitions(self, entries: Sequence[tuple[str, str]]) -> None:
        left = _INDENT + max(self._bold.width(term) for term, _ in entries) + 4
        for term, text in entries:
            self.nodes.append(line(term, _INDENT, self.y + self._body.size * self._body.leading, self._bold))
            self._paragraph(text, left)

    def _slip(self, lines: Sequence[str]) -> None:
        """The note for the copy shop, framed to be cut off."""
        top, behind = self.y + self._body.size * 1.6, len(self.nodes)
        self.y = top + 7.5
        self.nodes.append(
            line(
                self._words("start.shop.heading"), 5, self.y, Style(HEAVY, self._body.size * 1.15, self._theme.heading)
            )
        )
        self._body = self._body.sized(self._body.size * 0.9)
        self.y += 0.8
        self._paragraph(lines[0], 5, _WIDTH - 5)
        for text in lines[1:]:
            tick = Rect(5.2, self.y + self._body.size * 0.58, self._body.size * 0.66, self._body.size * 0.66)
            self.nodes.append(Path(rectangle(tick, 0.3), WHITE, self._theme.soft_ink))
            self._paragraph(text, _INDENT, _WIDTH - 5)
            self.y -= self._body.size * 0.3
        self.y += 5
        frame = rectangle(Rect(0, top, _WIDTH, self.y - top).inset(0.2), 2.5)
        self.nodes.insert(behind, Path(frame, self._theme.panel, self._theme.soft_ink, dash=(1.4, 1.2)))
