"""From the files that were brought to their cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from printkit.findings import BuildError, error
from printkit.finished import names
from printkit.finished.files import CardPicture, picture_of
from printkit.finished.model import Brought, CardSide, FinishedCard, Found, Told, Untold, refuse_too_many
from printkit.finished.names import NamedCard
from printkit.finished.order import ORDER, by_order
from printkit.finished.sizes import Measured, are_alike, at_resolution, measured, quarter, rounded
from printkit.geometry import Size
from printkit.messages import Message, all_of, at_most
from printkit.pictures.faults import reported
from printkit.pictures.pages import glance

_MOST_TO_NAME = 8
_ONE_SIZE = 0.75
_SAMPLE = 12
_ODD = 0.25
"""A shape that has a smaller share of the pictures, and no size of its own, is a logo or an icon."""


def find_cards(sources: Sequence[Brought], told: Told, scratch: Path) -> Found:
    """Raises a BuildError. Pictures of whole sheets become a PDF in `scratch`."""
    search = _Search(told, scratch)
    orders = [each for each in sources if each.path.name.endswith(ORDER)]
    files = search.opened([each for each in sources if each not in orders and each.path != told.backs])
    listed = [entry for order in orders if told.backs == "auto" for entry in by_order(order, files)]
    taken = {side for entry in listed for side in (entry.front, entry.back)}
    entries = listed + search.without_odd_ones(search.paired([each for each in files if each not in taken]))
    cards = list(_in_common_sizes([card for entry in entries for card in search.cards_of(entry)]))
    if not cards:
        raise search.untold or BuildError(
            error("no-cards", Message("finished.nothing"), Message("finished.hint.files"))
        )
    refuse_too_many(len(cards))
    return Found(cards, list(dict.fromkeys([*_counted(cards), *search.notes, *_backs(cards)])))


class _Search:
    def __init__(self, told: Told, scratch: Path) -> None:
        self._told, self._scratch = told, scratch
        self._pictures: dict[Brought, CardPicture] = {}
        self._first_card = cache(self._first_card_in)
        self.notes: list[Message] = []
        self.untold: Untold | None = None

    def opened(self, sources: Sequence[Brought]) -> list[Brought]:
        pictures = [picture for source in sources if (picture := picture_of(source))]
        self._pictures |= {picture.source: picture for picture in pictures}
        grid, backs = self._told.grid, names.are_backs(sources)
        is_for_pictures = grid and len(pictures) == len(sources)  # beside a PDF, the grid is that of its pages
        gridded = [each for each in pictures if is_for_pictures and each.source not in backs]
        sheets = [each for each in pictures if each.paper or each.pages > 1 or each in gridded]
        if not sheets:
            return list(sources)
        from printkit.finished.pasting import as_pdfs

        pasted = as_pdfs(sheets, backs, grid, self._scratch)
        return [*pasted, *(each for each in sources if self._pictures.get(each) not in sheets)]

    def paired(self, files: Sequence[Brought]) -> list[NamedCard]:
        asked, pictures = self._told.backs, [each for each in files if each in self._pictures]
        if asked == "auto":
            return names.by_names(files, self._looks_like)
        if isinstance(asked, Path) or asked == "none":
            backs = names.are_backs(files) if names.are_backs(files) != list(files) else []
            self._left_out("finished.unused-backs", backs)
            back = self.opened([Brought(asked, asked.name)])[0] if isinstance(asked, Path) else None
            return [names.alone(each)._replace(back=back) for each in files if each not in backs]
        if pictures and (asked in ("fold", "tumble") or len(pictures) < 2 or (asked == "duplex" and len(pictures) % 2)):
            raise Untold("backs", Message("finished.no-pairs", count=len(pictures), backs=asked), "back-names")
        pairs = (
            zip(pictures[::2], pictures[1::2], strict=False)
            if asked == "duplex"
            else ((each, pictures[-1]) for each in pictures[:-1])
        )
        of_pictures = [names.alone(front)._replace(back=back) for front, back in pairs]
        return [*of_pictures, *(names.alone(each) for each in files if each not in pictures)]

    def _looks_like(self, source: Brought, others: list[Brought]) -> bool:
        from printkit.finished.looks import looks_like

        images = []
        for each in (source, *others[:: len(others) // _SAMPLE + 1]):
            with reported(each.path, each.name):
                images.append(glance(each.path, 1, 100))
        return source in self._pictures and looks_like(images[0], images[1:])

    def without_odd_ones(self, entries: Sequence[NamedCard]) -> list[NamedCard]:
        sizes = {each: self._measured(self._pictures[each.front]) for each in entries if each.front in self._pictures}
        counts = Counter(tuple(round(side / 2) for side in sorted(each.size)) for each in sizes.values())
        most = max(counts.values(), default=0)
        odd = [
            entry
            for entry, (size, _, is_guessed) in sizes.items()
            if is_guessed and counts[tuple(round(side / 2) for side in sorted(size))] < _ODD * most
        ]
        self._left_out("finished.odd", [each.front for each in odd])
        return [each for each in entries if each not in odd]

    def _left_out(self, key: str, sources: Sequence[Brought]) -> None:
        if sources:
            listed = all_of(at_most(_MOST_TO_NAME, [each.name for each in sources]))
            self.notes.append(Message(key, count=len(sources), names=listed))

    def _measured(self, picture: CardPicture) -> Measured:
        return measured(picture.pixels, picture.ppi, self._told.bleed)

    def cards_of(self, entry: NamedCard) -> list[FinishedCard]:
        if picture := self._pictures.get(entry.front):
            size, bleed, is_guessed = self._measured(picture)
            if is_guessed:
                self.notes.append(Message("finished.guessed-size", size=Size(*sorted(size))))
            if bleed:
                self.notes.append(Message("finished.has-bleed", bleed=round(float(bleed), 1)))
            cards = [FinishedCard(entry.name, CardSide(entry.front, bleed=bleed), None, size)]
        else:
            cards = self._in_pdf(entry)
        if entry.back and (picture or entry.back in self._pictures):
            # A PDF's own backs give way only to one that is asked for.
            keeps, back = not isinstance(self._told.backs, Path), entry.back
            cards = [card if card.back and keeps else card._replace(back=self._back(back, card)) for card in cards]
        return [card._replace(copies=entry.copies) for card in cards]

    def _in_pdf(self, entry: NamedCard) -> list[FinishedCard]:
        """One without cards may be the rules that came with them."""
        from printkit.finished.pdf import cards_in

        told, of_backs = self._told, None if entry.back in self._pictures else entry.back
        try:
            asked = "auto" if isinstance(told.backs, Path) else told.backs
            cards, notes = cards_in(entry.front, entry.name, of_backs, asked, told)
        except Untold as untold:
            if untold.findings[0].code != "unclear-grid":
                raise
            self.untold = self.untold or untold
            self._left_out("finished.no-cards-in", [entry.front])
            return []
        overruled = "finished.backs." if isinstance(told.backs, Path) and not of_backs else "finished.backs.none"
        self.notes += (note for note in notes if not (entry.back and note.key.startswith(overruled)))
        return list(cards)

    def _first_card_in(self, pdf: Brought) -> FinishedCard:
        from printkit.finished.pdf import cards_in

        return cards_in(pdf, "", None, "none", Told(bleed=self._told.bleed)).cards[0]

    def _back(self, source: Brought, card: FinishedCard) -> CardSide:
        """It has its front's bleed if it has its pixels, and otherwise what its own size tells."""
        if (picture := self._pictures.get(source)) is None:
            first = self._first_card(source)
            return first.front._replace(turn=first.front.turn + quarter(first.size, card.size))
        front, own = self._pictures.get(card.front.source), measured(picture.pixels, picture.ppi, None)
        whole = sorted(at_resolution(picture.pixels, picture.ppi or 300))
        spare = [(side - cut) / 2 for side, cut in zip(whole, sorted(card.size), strict=True)]
        bleed = round(spare[0], 3) if 0.5 < spare[0] < 10 and abs(spare[0] - spare[1]) < 0.2 else own.bleed
        is_twin = front and sorted(front.pixels) == sorted(picture.pixels)
        return CardSide(source, None, quarter(picture.pixels, card.size), card.front.bleed if is_twin else bleed)


def _in_common_sizes(cards: Sequence[FinishedCard]) -> Iterator[FinishedCard]:
    """Sizes that hardly differ become the commonest of them, and all cards of one lie the same way."""
    counts = Counter(rounded(card.size) for card in cards)
    sizes: list[Size] = []
    for size, _ in counts.most_common():
        sizes += [] if any(are_alike(size, other, _ONE_SIZE) for other in sizes) else [size]
    for card in cards:
        size = next(each for each in sizes if are_alike(each, rounded(card.size), _ONE_SIZE))
        by, front, back = quarter(card.size, size), card.front, card.back
        back = back and back._replace(turn=(back.turn - by) % 360)
        yield card._replace(size=size, front=front._replace(turn=(front.turn + by) % 360), back=back)


def _counted(cards: Sequence[FinishedCard]) -> Iterator[Message]:
    for size in dict.fromkeys(card.size for card in cards):
        yield Message("finished.found", count=sum(card.copies for card in cards if card.size == size), size=size)


def _backs(cards: Sequence[FinishedCard]) -> Iterator[Message]:
    """Of those that are pictures, or have one for a back."""
    own = [card for card in cards if not (card.front.cut and (card.back is None or card.back.cut))]
    backs = Counter(card.back and card.back.source.name for card in own for _ in range(card.copies))
    if len(named := [name for name in backs if name]) > 3:
        yield Message("finished.backs.own", count=backs.total() - backs[None], kinds=len(named))
    else:
        yield from (Message("finished.backs.file", count=backs[name], name=name) for name in named)
    # Of a PDF with no backs at all, that has been said.
    if lacking := sum(card.copies for card in cards if not card.back) * bool(own or any(card.back for card in cards)):
        yield Message("finished.backs.lacking", count=lacking)
