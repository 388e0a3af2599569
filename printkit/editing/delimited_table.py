"""Edits CSV and its kin. Each cell is kept as it was typed, so that all which is not set stays the same to the byte."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from printkit.editing.table import CellValue, Rewrite
from printkit.editing.text_file import TextFile
from printkit.tables.cells import FORMULA_SIGNS

_DECLARATION = re.compile(r'("?sep=."?[,;\t ]*(\r\n|\r|\n))?', re.IGNORECASE)


@dataclass
class _Line:
    cells: list[str]
    """With their quotes and spaces."""
    end: str

    def widened(self, width: int) -> list[str]:
        self.cells += [""] * (width - len(self.cells))
        return self.cells


def rewritten_text(
    file: TextFile, delimiter: str, rewrite: Rewrite, split: Callable[[list[str]], slice | None]
) -> bytes:
    """`split` finds a value that was typed across several cells, which is joined before its line is changed."""
    declaration, *_, text = _DECLARATION.split(file.text, 1)[1:]
    lines, span = _lines(text, delimiter), rewrite.span
    head, body, ends_open = lines[: rewrite.header], lines[rewrite.header :], not lines[-1].end
    width, moves = len(head[-1].cells), rewrite.moves(len(lines))
    beside = [at for at in range(width) if at not in span]
    has_sides = any(line.cells[at].strip(' "') for line in body for at in beside if at < len(line.cells))
    written = {row for row, _ in rewrite.cells}
    for number, line in enumerate(body, rewrite.header + 1):
        if (parts := split(line.cells)) and (has_sides or rewrite.added or moves.get(number) in written):
            line.cells[parts] = ["-".join(cell.strip() for cell in line.cells[parts])]
    moved = [_Line([""] * width, "") for _ in range(len(body) + rewrite.growth)]
    for old, new in moves.items():
        moved[new - len(head) - 1] = lines[old - 1]
    lines = head + (_beside(body, moved, span) if has_sides else moved)
    for line in lines[rewrite.header - 1 :]:
        if len(line.cells) > span.stop:
            line.cells[span.stop : span.stop] = [""] * rewrite.added
    for (row, column), value in rewrite.cells.items():
        if value is not None or column < len(lines[row - 1].cells):
            cells = lines[row - 1].widened(column + 1)
            cells[column] = _spelt(value, delimiter, quoted=cells[column].startswith('"'))
    line_end = lines[0].end or file.line_end
    text = "".join(delimiter.join(line.cells) + (line.end or line_end) for line in lines)
    return file.encoded((declaration or "") + (text.removesuffix(line_end) if ends_open else text))


def _beside(old: list[_Line], new: list[_Line], span: range) -> list[_Line]:
    """The new lines' cells within the span, between the old lines' other cells."""
    inner = [line.widened(span.stop)[span.start : span.stop] for line in new]
    lines = old + [_Line([], "") for _ in new[len(old) :]]
    for at, line in enumerate(lines):
        line.widened(span.stop)[span.start : span.stop] = inner[at] if at < len(inner) else [""] * len(span)
    return lines


def _lines(text: str, delimiter: str) -> list[_Line]:
    """Split as `tables.delimited` splits: quotes count only if they enclose a whole cell."""
    between = re.escape(delimiter)
    cell = re.compile(rf'( *+"(?:[^"]++|"")*+" *+(?=[{between}\r\n]|\Z)|[^{between}\r\n]*+)({between}|\r\n|\r|\n|\Z)')
    lines, cells = [], []
    for match in cell.finditer(text):
        cells.append(match[1])
        if match[2] != delimiter:
            if match[2] or cells != [""]:
                lines.append(_Line(cells, match[2]))
            cells = []
    return lines


def _spelt(value: CellValue, delimiter: str, quoted: bool = False) -> str:
    text = "" if value is None else str(value)
    if isinstance(value, str) and text.startswith(FORMULA_SIGNS):
        text = f"'{text}"
    # Quoted whenever a program might split the cell, whichever delimiter it expects.
    if re.search(f'[,;\t\n"{re.escape(delimiter)}]', text) or quoted:
        return '"' + text.replace('"', '""') + '"'
    return text
