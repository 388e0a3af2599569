"""The rows for new paintings: titles, numerals and prices, and rows that wait, to make up the tens."""

import zlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from printkit.editing.intake import FoundPainting, NewRow, refuse_too_many
from printkit.editing.naming import distinct
from printkit.findings import Finding, Place, warning
from printkit.messages import Message
from printkit.rules.simulation import propose_prices
from printkit.rules.ziffer import SET_SIZE, STANDARD_RULES, Price, Rules
from printkit.words import Words

NUMERALS = range(1, SET_SIZE + 1)
"""Those of a usual set."""
_proposed = lru_cache(maxsize=1)(propose_prices)  # `new` asks ahead, while the pictures are searched


def in_tens(paintings: Sequence[FoundPainting]) -> list[Sequence[FoundPainting]]:
    """Sorted by name, all the 1s of a series would come first, so a numeral that comes again goes to a later ten."""
    uses: Counter[int | None] = Counter()
    turns = []
    for painting in paintings:
        turns.append(uses[painting.number])
        uses[painting.number] += painting.number is not None
    order = sorted(range(len(paintings)), key=turns.__getitem__)
    tens = (sorted(order[start : start + SET_SIZE]) for start in range(0, len(order), SET_SIZE))
    return [[paintings[at] for at in ten] for ten in tens]


def new_sets(
    sets: Mapping[str, Sequence[FoundPainting]],
    seed: str,
    words: Words,
    files: Collection[str] = (),
    titles: Collection[str] = (),
    rules: Rules = STANDARD_RULES,
) -> list[NewRow]:
    """Ten rows for each set, without the cells that frame a painting. `files` and `titles` are taken already."""
    from printkit.games.ziffer.paint.plan import choose_motifs  # it loads NumPy

    refuse_too_many(len(sets) * SET_SIZE)
    found = [(name, ten[at] if at < len(ten) else None) for name, ten in sets.items() for at in range(SET_SIZE)]
    paintings = [painting for _, painting in found if painting]
    own_titles = distinct((painting.title or words("new.untitled") for painting in paintings), titles)
    motifs = choose_motifs([None] * (len(found) - len(paintings)), seed, 0)
    motif_files = distinct((f"{m}.jpg" for m in motifs), [*files, *(p.file for p in paintings)], files=True)
    motif_titles = distinct((motif_title(motif, words) for motif in motifs), [*titles, *own_titles])
    painted = iter(zip((painting.file for painting in paintings), own_titles, [""] * len(paintings), strict=True))
    waiting = iter(zip(motif_files, motif_titles, motifs, strict=True))
    numerals = [numeral for ten in sets.values() for numeral in filled_numerals([], [p.number for p in ten])]
    rows = []
    for (name, painting), price, numeral in zip(found, prices_for(numerals, seed, rules), numerals, strict=True):
        file, title, motif = next(painted if painting else waiting)
        cells = {"picture": file, "title": title, "price": str(price), "numeral": str(numeral)}
        rows.append(NewRow(cells | {"set": name, "motif": motif}, painting))
    return rows


def filled_numerals(taken: Sequence[int], wishes: Sequence[int | None]) -> list[int]:
    """A set's ten, beginning with the taken ones. A wish for a free one is granted, and the rest get the lowest."""
    granted: list[int | None] = [*taken]
    for wish in wishes:
        granted.append(None if wish in granted else wish)
    granted += [None] * (SET_SIZE - len(granted))
    free = (numeral for numeral in NUMERALS if numeral not in granted)
    return [next(free) if numeral is None else numeral for numeral in granted]


def prices_for(numerals: Sequence[int], seed: str, rules: Rules) -> list[Price]:
    """Ten numerals for each set. The same seed gives the same prices, and another seed others."""
    return list(_proposed(tuple(numerals), zlib.crc32(seed.encode(errors="replace")), rules)) if numerals else []


def motif_title(motif: str, words: Words) -> str:
    return str(words.entry("motifs.titles").get(motif, motif.capitalize()))


def waiting_warning(count: int, place: Place) -> Finding:
    message = Message("new.intake.waiting", count=count, size=SET_SIZE)
    return warning("picture-count", message, Message("new.intake.fill"), place)
