"""Tells a spreadsheet's row of totals from a card that is called Total."""

import re
from itertools import zip_longest
from math import inf, isclose

from printkit.tables.cells import FormulaError, as_shown, is_empty, unformatted
from printkit.tables.delimited import Row

MOST_TOTALS = 50
_TOTAL = re.compile(r"((grand |sub)?totals?|sum|(zwischen)?summe|(ins)?gesamt\w*)( cards| karten)? ?:?", re.IGNORECASE)


def totals_among(rows: list[Row]) -> set[int]:
    """The numbers of the rows that only sum up those above. The last may do so without a word."""
    firsts = (as_shown(next(cell for cell in cells if cell != "")) for _, cells in rows)
    named = {at for at, text in enumerate(firsts) if _TOTAL.fullmatch(text)}
    totals: set[int] = set()
    start = 0
    for at in sorted(named | {len(rows) - 1} - {-1})[-MOST_TOTALS:]:
        # A subtotal sums up the rows since the last one, and the grand total all of them.
        cards = [row for row in rows[:at] if row[0] not in totals]
        if any(_sums_up(rows[at][1], above, at in named) for above in ([rows[start:at], cards] if totals else [cards])):
            totals.add(rows[at][0])
            start = at + 1
    return totals


def _sums_up(cells: list[object], above: list[Row], is_named: bool) -> bool:
    amounts = {at: _amount(cell) for at, cell in enumerate(cells) if not is_empty(cell)}
    if list(amounts.values()).count(None) != is_named:
        return False
    columns = dict(enumerate(zip_longest(*(row[1] for row in above), fillvalue="")))
    lacks_a_cell = any(all(map(as_shown, column)) for at, column in columns.items() if at not in amounts)
    sums = [(own, list(filter(None, map(_amount, columns.get(at, ()))))) for at, own in amounts.items() if own]
    if sums and all(len(terms) > 1 and (own == inf or isclose(own, sum(terms))) for own, terms in sums):
        # Without the word, cards of 1, 2 and 3 are no sum.
        return is_named or (lacks_a_cell and len(above) > 2)
    # It may be out of date, or count something else.
    return is_named and lacks_a_cell and any(len(terms) > 1 and own > 2 * max(terms) for own, terms in sums)


def _amount(cell: object) -> float | None:
    """None for a text. A formula without a result may be any amount."""
    text = as_shown(unformatted(cell)).replace(",", ".")
    return inf if cell == FormulaError() else float(text) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text) else None
