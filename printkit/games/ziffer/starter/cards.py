"""The rows for new paintings: titles, numerals and prices, and rows that wait, to make up the tens."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from printkit.editing.table import CellValue
from printkit.findings import Finding, Place, warning
from printkit.games.ziffer.starter.intake import FoundPainting, refuse_too_many
from printkit.games.ziffer.starter.naming import distinct
from printkit.games.ziffer.starter.prices import PriceProposer
from printkit.messages import Message
from printkit.model.picture import corners_cell
from printkit.rules.ziffer import SET_SIZE, Price
from printkit.words import Words


class NewCard(NamedTuple):
    """A row that `new` or `add` has written."""

    picture: str
    title: str
    price: Price | None
    numeral: int | None
    set: str
    painting: FoundPainting | None
    """None in a row that waits for its picture."""
    motif: str = ""
    id: str = ""

    @property
    def doubt(self) -> Message | None:
        """Why its picture should be looked at."""
        return self.painting.doubt if self.painting else None


class Added(NamedTuple):
    """What `new` or `add` has done."""

    cards: Sequence[NewCard]
    findings: Sequence[Finding]


def in_tens(paintings: Sequence[FoundPainting]) -> list[Sequence[FoundPainting]]:
    """Sorted by name, all the 1s of a series would come first, so a numeral that comes again goes to a later ten."""
    uses: Counter[int | None] = Counter()
    turns = []
    for painting in paintings:
        turns.append(uses[painting.numeral])
        uses[painting.numeral] += painting.numeral is not None
    order = sorted(range(len(paintings)), key=turns.__getitem__)
    tens = (sorted(order[start : start + SET_SIZE]) for start in range(0, len(order), SET_SIZE))
    return [[paintings[at] for at in ten] for ten in tens]


def new_sets(
    sets: Mapping[str, Sequence[FoundPainting]],
    proposer: PriceProposer,
    words: Words,
    files: Collection[str] = (),
    titles: Collection[str] = (),
) -> list[NewCard]:
    """Ten rows for each set. `files` and `titles` are taken already."""
    refuse_too_many(len(sets) * SET_SIZE)
    found = [(name, ten[at] if at < len(ten) else None) for name, ten in sets.items() for at in range(SET_SIZE)]
    paintings = [painting for _, painting in found if painting]
    own_titles = distinct((painting.title or words("new.untitled") for painting in paintings), titles)
    motifs = _motifs(len(found) - len(paintings), proposer.seed)
    motif_files = distinct((f"{m}.jpg" for m in motifs), [*files, *(p.file for p in paintings)], files=True)
    motif_titles = distinct((motif_title(motif, words) for motif in motifs), [*titles, *own_titles])
    painted = iter(zip((painting.file for painting in paintings), own_titles, [""] * len(paintings), strict=True))
    waiting = iter(zip(motif_files, motif_titles, motifs, strict=True))
    numerals = numerals_of(sets)
    cards = []
    for (name, painting), price, numeral in zip(found, proposer.prices_for(numerals), numerals, strict=True):
        file, title, motif = next(painted if painting else waiting)
        cards.append(NewCard(file, title, price, numeral, name, painting, motif))
    return cards


def numerals_of(sets: Mapping[str, Sequence[FoundPainting]]) -> list[int]:
    """Ten for each set."""
    given = ([painting.numeral for painting in ten] + [None] * (SET_SIZE - len(ten)) for ten in sets.values())
    return [numeral for ten in given for numeral in filled_numerals(ten)]


def filled_numerals(given: Sequence[int | None]) -> list[int]:
    """Those that are not given are the least used of 1 to 10, lowest first."""
    uses = Counter(given)
    numerals = []
    for numeral in given:
        if numeral is None:
            numeral = min(range(1, SET_SIZE + 1), key=uses.__getitem__)
            uses[numeral] += 1
        numerals.append(numeral)
    return numerals


def motif_title(motif: str, words: Words) -> str:
    return str(words.entry("motifs.titles").get(motif, motif.capitalize()))


def picture_cells(painting: FoundPainting, words: Words) -> dict[str, CellValue]:
    """The cells that say where a painting is, and how it is lit."""
    light = painting.light and words(f"new.light.{painting.light}")
    corners = corners_cell(painting.corners) if painting.corners else None
    return {"picture": painting.file, "corners": corners, "light": light, "page": painting.page}


def waiting_warning(count: int, place: Place) -> Finding:
    message = Message("new.intake.waiting", count=count, size=SET_SIZE)
    return warning("picture-count", message, Message("new.intake.fill"), place)


def _motifs(count: int, seed: str) -> list[str]:
    if not count:
        return []
    from printkit.games.ziffer.paint.plan import choose_motifs

    return choose_motifs([None] * count, seed, 0)
