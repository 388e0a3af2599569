"""CSV and its kin, as numbered rows of cells.

The `csv` module either refuses a hand-typed `"Sun" and moon` or drops its quotes, so the cells are split here.
"""

import re
from collections.abc import Iterator

DELIMITERS = ",;\t|"

Row = tuple[int, list[object]]
"""The number that a spreadsheet program shows, and the cells."""


class Unclosed(str):
    """A cell that begins with a quote which nothing closes."""


def declared_delimiter(text: str) -> tuple[str | None, str]:
    """What a first line such as `sep=;` says, and the rest. Excel neither shows nor counts that line."""
    line = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    return (line[1], text[line.end() :]) if line else (None, text)


def rows_of(text: str, delimiter: str) -> Iterator[Row]:
    """Quotes count only if they enclose a whole cell. Lines of nothing but delimiters are left out."""
    between = re.escape(delimiter)
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+({between}|\n)|([^{between}\n]*+)({between}|\n)')
    empty_lines = re.compile(rf"[{between} \n]*\n")
    text += "\n"
    position, number = 0, 1
    while position < len(text):
        if empty := empty_lines.match(text, position):
            position, number = empty.end(), number + empty[0].count("\n")
            continue
        line = text[position : text.index("\n", position)]
        cells: list[object] = []
        if '"' in line:
            for match in cell.finditer(text, position):
                typed = match[3] if match[1] is None else match[1].replace('""', '"')
                is_open = match[1] is None and typed.lstrip().startswith('"') and typed.count('"') == 1
                cells.append(Unclosed(typed) if is_open else typed)
                position = match.end()
                if "\n" in (match[2], match[4]):
                    break
        else:
            cells += line.split(delimiter)
            position += len(line) + 1
        yield number, cells
        number += 1
