"""The list that our exports for card services write beside their pictures."""

from collections.abc import Iterator, Sequence

from printkit.files.folder import folded
from printkit.files.text import read_bytes
from printkit.findings import BuildError, Finding, Place, error
from printkit.finished.model import Brought
from printkit.finished.names import NamedCard
from printkit.messages import Message
from printkit.tables.grid import LARGEST_TABLE
from printkit.tables.own_columns import read_own_table

ORDER = "order.csv"
"""How its name ends."""


def by_order(order: Brought, sources: Sequence[Brought]) -> Iterator[NamedCard]:
    """Nothing if it is somebody else's table. Raises a BuildError if it is ours, and no longer fits the folder."""
    findings: list[Finding] = []
    if (data := read_bytes(order.path, LARGEST_TABLE, Place(order.name), findings)) is None:
        raise BuildError(*findings)
    beside = {folded(each.path.name): each for each in sources if each.path.parent == order.path.parent}
    for row in read_own_table(order.name, data, findings).rows:
        cells = {folded(column): cell.default for column, cell in row.values.items()}
        if "face" not in cells:
            continue
        face, back, count = beside.get(folded(cells["face"])), cells.get("back"), cells.get("quantity", "")
        if not (face and count.isdecimal() and (back is None or folded(back) in beside)):
            message = Message("finished.bad-order", name=order.name, row=row.place.row)
            raise BuildError(error("bad-order", message, Message("finished.hint.order")))
        yield NamedCard(cells.get("label", ""), face, beside[folded(back)] if back else None, int(count))
