"""Edits CSV and its kin. Each cell is kept as it was typed, so that all which is not set stays the same to the byte."""

import re
from dataclasses import dataclass

from printkit.editing.table import CellValue
from printkit.editing.text_file import TextFile
from printkit.tables.cells import FORMULA_SIGNS
from printkit.findings import Place

_DECLARATION = re.compile(r'"?sep=."?[,;\t ]*(\r\n|\r|\n)', re.IGNORECASE)


@dataclass
class _Line:
    cells: list[str]
    """With their quotes and spaces."""
    end: str


class DelimitedTable:
    def __init__(self, data: bytes, delimiter: str, place: Place) -> None:
        self._file, self._delimiter = TextFile(data, place), delimiter
        declared = _DECLARATION.match(self._file.text)
        self._declaration = declared[0] if declared else ""
        self._lines = _lines(self._file.text[len(self._declaration) :], delimiter)
        self._line_end = self._lines[0].end or self._file.line_end if self._lines else self._file.line_end
        self._ends_open = bool(self._lines) and not self._lines[-1].end

    def free_column(self, header: int) -> int:
        lines = self._lines[header - 1 :]
        return max((at + 1 for line in lines for at, cell in enumerate(line.cells) if cell.strip(' "')), default=0)

    def set_cell(self, row: int, column: int, value: CellValue) -> None:
        cells = self._lines[row - 1].cells
        if value is not None or column < len(cells):
            cells += [""] * (column + 1 - len(cells))
            cells[column] = _spelt(value, self._delimiter, quoted=cells[column].startswith('"'))

    def add_heading(self, header: int, column: int, heading: str) -> None:
        self.set_cell(header, column, heading)

    def join_cells(self, row: int, column: int, count: int, value: str) -> None:
        self._lines[row - 1].cells[column : column + count] = [_spelt(value, self._delimiter)]

    def insert_row(self, row: int) -> None:
        self._lines.insert(row - 1, _Line([""] * self.free_column(1), self._line_end))

    def remove_row(self, row: int) -> None:
        del self._lines[row - 1]

    def move_row(self, row: int, to: int) -> None:
        self._lines.insert(to - 1, self._lines.pop(row - 1))

    def to_bytes(self) -> bytes:
        lines = [self._delimiter.join(line.cells) + (line.end or self._line_end) for line in self._lines]
        if self._ends_open and lines and not self._lines[-1].end:
            lines[-1] = lines[-1].removesuffix(self._line_end)
        return self._file.encoded(self._declaration + "".join(lines))


def _lines(text: str, delimiter: str) -> list[_Line]:
    """Split as `files.delimited` splits: quotes count only if they enclose a whole cell."""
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
    if text.startswith(FORMULA_SIGNS):
        text = f"'{text}"
    # Quoted whenever a program might split the cell, whichever delimiter it expects.
    if re.search(f'[,;\t\n"{re.escape(delimiter)}]', text) or quoted:
        return '"' + text.replace('"', '""') + '"'
    return text
