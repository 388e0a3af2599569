"""Gives each row of a table an id that lasts through edits, through a sort or an insert from outside, and a restart.

A user's table has no column for it, so the rows that were seen last are kept beside the design's history.
The boxes of a layout get theirs in the same way.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, product
from pathlib import Path
from typing import Any

from printkit.editing.history import home_of, keep_text
from printkit.files.digest import digest
from printkit.model.table import Cells, Table
from printkit.tables.columns import Column

_PAINTING = ("picture", "page", "corners")
_MOST_PAIRS = 100_000
"""Of changed rows. Beyond it, as when a column was added, only the likely ones are compared."""

_Matching = Callable[[Sequence[Cells], Sequence[Cells]], dict[int, int]]


def row_ids(folder: Path, table: Table, naming: Column, scope: str = "") -> list[str]:
    """One for each row of the table as it is now. `scope` tells a design's tables apart."""
    return _ids(folder, [row.cells for row in table.rows], table.digest, scope, partial(_same_rows, naming=naming))


def box_ids(folder: Path, boxes: Sequence[Mapping[str, object]], file_digest: str, scope: str) -> list[str]:
    """One for each box of a layout's file."""
    rows: list[Cells] = [{key: ascii(value) for key, value in box.items()} for box in boxes]
    return _ids(folder, rows, file_digest, scope, _same_boxes)


def _ids(folder: Path, rows: list[Cells], file_digest: str, scope: str, same_rows: _Matching) -> list[str]:
    seen = _kept(folder, f"rows{scope}.json") or {}
    if len(ids := known_ids(folder, file_digest + scope)) != len(rows):
        old, taken = list(seen), set(seen)
        same = same_rows(list(seen.values()), rows)
        ids = []
        for at, cells in enumerate(rows):
            ids.append(old[same[at]] if at in same else new_id(cells, taken, scope))
            taken.add(ids[-1])
    if list((now := dict(zip(ids, rows, strict=True))).items()) != list(seen.items()):
        with suppress(OSError):
            keep_text(folder, f"rows{scope}.json", json.dumps(now))
    return ids


def known_ids(folder: Path, table_digest: str) -> list[str]:
    """Those of a table that an edit has read or written."""
    return _kept(folder, f"{table_digest}.ids") or []


def note_ids(folder: Path, table_digest: str, ids: Iterable[str]) -> None:
    with suppress(OSError):
        keep_text(folder, f"{table_digest}.ids", json.dumps(list(ids)))


def new_id(cells: Cells, taken: Collection[str], scope: str = "") -> str:
    """It follows from the cells, so that two programs which meet a new row agree on it."""
    ids = (digest(ascii((sorted(cells.items()), turn)).encode())[:12] + scope for turn in count())
    return next(id for id in ids if id not in taken)


def _kept(folder: Path, name: str) -> Any:
    with suppress(OSError, ValueError):
        return json.loads((home_of(folder) / name).read_bytes())
    return None


def _unchanged(old: Sequence[Cells], new: Sequence[Cells]) -> dict[int, int]:
    alike: dict[frozenset[tuple[str, str]], list[int]] = {}
    for at, cells in enumerate(old):
        alike.setdefault(frozenset(cells.items()), []).append(at)
    return {at: rows.pop(0) for at, cells in enumerate(new) if (rows := alike.get(frozenset(cells.items())))}


def _same_boxes(old: Sequence[Cells], new: Sequence[Cells]) -> dict[int, int]:
    """A changed box is the one of its name, or with all of its keys but one. Where two could be, neither is."""
    same = _unchanged(old, new)
    for by_name in (True, False):
        pairs = []
        for now, then in product(set(range(len(new))) - same.keys(), set(range(len(old))) - set(same.values())):
            differing = {key for key, _ in new[now].items() ^ old[then].items()}
            if ("name" in new[now] and "name" not in differing) if by_name else len(differing) == 1:
                pairs.append((now, then))
        news, olds = (Counter(pair[side] for pair in pairs) for side in (0, 1))
        same |= {now: then for now, then in pairs if news[now] == olds[then] == 1}
    return same


def _same_rows(old: Sequence[Cells], new: Sequence[Cells], naming: Column) -> dict[int, int]:
    """For each new row, the old one that it was: it has its name, its painting, or all of its cells but one."""
    olds, news = ([frozenset(cells.items()) for cells in rows] for rows in (old, new))
    same = _unchanged(old, new)
    left = set(range(len(old))) - set(same.values())
    fresh = [now for now in range(len(new)) if now not in same]
    pairs: Iterable[tuple[int, int]] = product(fresh, left)
    if len(fresh) * len(left) > _MOST_PAIRS:
        pairs = _likely_pairs({at: new[at] for at in fresh}, {at: old[at] for at in sorted(left)}, naming)
    for now, then in sorted(pairs, key=lambda pair: (-len(news[pair[0]] & olds[pair[1]]), abs(pair[0] - pair[1]))):
        if now in same or then not in left:
            continue
        differing = {name for name, _ in news[now] ^ olds[then]}
        same_painting = "picture" in new[now] and differing.isdisjoint(_PAINTING)
        if same_painting or len(differing) == 1 or not differing.issuperset(naming.names_in(new[now])):
            same[now] = then
            left.remove(then)
    return same


def _likely_pairs(new: Mapping[int, Cells], old: Mapping[int, Cells], naming: Column) -> set[tuple[int, int]]:
    """Rows in the same place, of the same name, or alike in all but one of the columns that both tables fill."""
    shared = set[str]().union(*new.values()) & set[str]().union(*old.values())
    pairs = {(at, at) for at in new if at in old}
    for names in (naming.names_in(shared), *(sorted(shared - {name}) for name in shared)):
        alike: dict[tuple[str | None, ...], list[int]] = {}
        for then, cells in reversed(list(old.items())):
            alike.setdefault(tuple(map(cells.get, names)), []).append(then)
        pairs |= {(now, rows.pop()) for now, cells in new.items() if (rows := alike.get(tuple(map(cells.get, names))))}
    return pairs
