"""Gives new paintings their rows in a design that exists."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from printkit.editing import Edit, Incoming
from printkit.editing.edit import portable
from printkit.editing.titles import title_from
from printkit.files.folder import folded
from printkit.findings import NOWHERE, BuildError, Finding, Place
from printkit.games.ziffer.edits.card_table import CardTable, TableCard
from printkit.games.ziffer.edits.keys import picture_keys, set_table
from printkit.games.ziffer.edits.repeats import without_repeats
from printkit.games.ziffer.model import WHOLE_GAME
from printkit.games.ziffer.rule_keys import read_rules
from printkit.games.ziffer.starter.cards import (
    Added,
    NewCard,
    filled_numerals,
    in_tens,
    new_sets,
    picture_cells,
    waiting_warning,
)
from printkit.games.ziffer.starter.colours import colour_for
from printkit.games.ziffer.starter.intake import FoundPainting, Progress, find_paintings, is_painted, refuse_too_many
from printkit.games.ziffer.starter.naming import distinct
from printkit.games.ziffer.starter.prices import PriceProposer
from printkit.model.picture import WHOLE_CORNERS
from printkit.rules.ziffer import SET_SIZE
from printkit.words import Words


class Adder:
    """It changes only rows whose picture is missing, and adds rows."""

    def __init__(self, edit: Edit, table: CardTable, format: int, words: Words, over_painted: bool) -> None:
        self._edit, self._table, self._format, self._words = edit, table, format, words
        self._replaceable = [self.waits, self._is_painted] if over_painted else [self.waits]
        self._placed: dict[TableCard, FoundPainting | None] = {}

    def waits(self, card: TableCard) -> bool:
        return "motif" in card.cells and self._lacks_its_file(card)

    def add_files(
        self, pictures: Sequence[Incoming], as_is: bool, into: str | None, progress: Progress | None
    ) -> Added:
        findings: list[Finding] = []
        self._table.editable  # noqa: B018  a table that is read-only is refused before the slow part
        # Someone who drops photos into the design's folder and adds that does not mean its emblem.
        keys = self._edit.keys
        of_keys = {self._path(str(keys.get(*steps))) for steps in picture_keys(keys)}
        pictures = [picture for picture in pictures if picture.path.resolve() not in of_keys]
        paintings = find_paintings(without_repeats(pictures, self._files_in_use(), findings), as_is, findings, progress)
        names = {source: self._edit.add_picture(source) for source in dict.fromkeys(p.source for p in paintings)}
        added = self.place([painting._replace(file=names[painting.source]) for painting in paintings], into)
        return Added(added.cards, [*findings, *added.findings])

    def place(self, paintings: Sequence[FoundPainting], into: str | None) -> Added:
        """Their files are in the design, or on their way."""
        table = self._table
        bare = [name for name, cards in table.sets().items() if all(map(self._lacks_its_file, cards))]
        painted = table.sets().keys() - set(bare)
        groups: dict[str | None, list[FoundPainting]] = {}
        for painting in paintings:
            if card := self._expecting(painting):
                self._show(card, painting, keep_cells=True)
            else:
                groups.setdefault(into if into is not None else painting.set or None, []).append(painting)
        fresh: dict[str, Sequence[FoundPainting]] = {}
        for name, group in sorted(groups.items(), key=lambda group: group[0] is None):
            for gives_way in self._replaceable:
                group = self._take_rows(name, group, gives_way)
            for ten in in_tens(self._fill_up(name, group)):
                fresh[self._free_name(name, [*table.sets(), *fresh])] = ten
        self._start_sets(fresh)
        refuse_too_many(len(table.cards))
        for name, cards in table.sets().items():
            if name not in painted:
                self._give_colour(name, list(filter(None, map(self._placed.get, cards))))
        return self._report()

    def swap(self, card: TableCard, painting: FoundPainting) -> None:
        missing = [other.file for other in self._table.cards if other is not card and self._lacks_its_file(other)]
        self._show(card, painting._replace(file=self._edit.add_picture(painting.source, missing)))

    def let_wait(self, card: TableCard) -> None:
        from printkit.games.ziffer.paint.plan import choose_motifs

        cards = self._table.cards
        motif = choose_motifs([other.cells.get("motif") for other in cards], self._seed, 0)[cards.index(card)]
        [file] = distinct([portable(f"{motif}.jpg")], self._file_names(), files=True)
        for column, value in {"picture": file, "motif": motif, "corners": None, "light": None, "page": None}.items():
            self._table.set_cell(card, column, value)

    @property
    def _seed(self) -> str:
        return f"{self._edit.folder.name} {len(self._table.cards)}"

    @property
    def _proposer(self) -> PriceProposer:
        keys = self._edit.keys.typed()
        return PriceProposer(self._seed, read_rules(keys, keys.choice("kind", [WHOLE_GAME]) is not None).rules)

    def _path(self, name: str) -> Path | None:
        try:
            return self._edit.files.existing(name, NOWHERE) if name else None
        except BuildError:  # the name means several files, or one elsewhere, and `check` says so
            return self._edit.folder

    def _lacks_its_file(self, card: TableCard) -> bool:
        return not self._placed.get(card) and bool(card.file) and self._path(card.file) is None

    def _is_painted(self, card: TableCard) -> bool:
        path = None if card in self._placed else self._path(card.file)
        return path is not None and is_painted(path)

    def _files_in_use(self) -> dict[Path, Place]:
        """Each with its first row."""
        files = {}
        for card in reversed(self._table.cards):
            if (path := self._path(card.file)) and path.is_file():
                files[path] = Place(self._table.name, card.row)
        return files

    def _expecting(self, painting: FoundPainting) -> TableCard | None:
        """The row that names this file already, and would have it as soon as it is in the folder."""
        names = folded(painting.file), folded(str(PurePosixPath(painting.file).with_suffix("")))
        return next((c for c in self._table.cards if folded(c.file) in names and self._lacks_its_file(c)), None)

    def _take_rows(
        self, name: str | None, paintings: list[FoundPainting], gives_way: Callable[[TableCard], bool]
    ) -> list[FoundPainting]:
        """The paintings that are left over. One whose file names a numeral takes the row with the nearest."""
        for cards in self._sets_to_fill(name):
            waiting = list(filter(gives_way, cards))
            taken, paintings = paintings[: len(waiting)], paintings[len(waiting) :]
            exact = {card.numeral for card in waiting} - {None}
            for painting in sorted(taken, key=lambda one: (one.numeral not in exact, one.numeral is None)):
                wish = painting.numeral
                card = min(waiting, key=lambda card: 0 if wish is None else abs((card.numeral or 0) - wish))
                waiting.remove(card)
                self._show(card, painting)
                self._give_title(card, painting)
                if wish is not None:
                    self._table.set_cell(card, "numeral", wish)
        return paintings

    def _fill_up(self, name: str | None, paintings: list[FoundPainting]) -> list[FoundPainting]:
        """New rows for sets that have too few. The paintings that are left over."""
        for cards in self._sets_to_fill(name):
            room = -len(cards) % SET_SIZE
            taken, paintings = paintings[:room], paintings[room:]
            if not taken:
                continue
            old = cards[room - SET_SIZE :]
            given = [*(card.numeral for card in old), *(painting.numeral for painting in taken)]
            numerals = filled_numerals(given + [None] * (SET_SIZE - len(given)))
            offers = list(zip(numerals, self._proposer.prices_for(numerals), strict=True))
            used, last = {card.price for card in old}, cards[-1]
            for at, painting in enumerate(taken, len(old)):
                free = (offer for offer in (offers[at], *offers) if offer[1] not in used)
                _, price = min(free, key=lambda offer: abs(offer[0] - numerals[at]))
                used.add(price)
                last = self._insert(NewCard(painting.file, "", price, numerals[at], last.set, painting), last)
                self._give_title(last, painting)
        return paintings

    def _sets_to_fill(self, name: str | None) -> list[list[TableCard]]:
        """All, or those that go by this name: “Autumn”, and then “Autumn 2”."""
        sets = self._table.sets()
        if name is None:
            return list(sets.values())
        names = [folded(f"{name} {number}" if number > 1 else name) for number in range(1, len(sets) + 2)]
        return [cards for own, cards in sets.items() if folded(own) in names]

    def _free_name(self, wish: str | None, taken: Sequence[str]) -> str:
        if wish:
            return distinct([wish], taken)[0]
        if not taken:
            return ""
        title = self._edit.keys.typed().phrase("title")
        stem = title.on_one_line(self._words.language) if title else title_from(self._edit.folder.name)
        names = (f"{stem} {number}".strip() for number in count(len(taken) + 1))
        return next(name for name in names if folded(name) not in map(folded, taken))

    def _start_sets(self, sets: dict[str, Sequence[FoundPainting]]) -> None:
        if any(sets) and self._format < 2:
            raise self._table.needs_upgrade()
        for card in new_sets(sets, self._proposer, self._words, self._file_names(), self._titles()):
            self._insert(card, None)

    def _insert(self, new: NewCard, after: TableCard | None) -> TableCard:
        table = self._table
        card = table.insert(after)
        table.set_cell(card, "picture", new.picture)
        table.set_text(card, "title", new.title, self._words.language)
        if new.price:
            table.set_price(card, new.price)
        for column, value in {"numeral": new.numeral, "set": new.set, "motif": new.motif}.items():
            table.set_cell(card, column, value)
        self._placed[card] = None
        if new.painting:
            self._show(card, new.painting)
        return card

    def _show(self, card: TableCard, painting: FoundPainting, keep_cells: bool = False) -> None:
        """`trim` and `whiten` were set for other pictures, so the row overrules them. Without, it may stay empty."""
        keys = self._edit.keys
        if keys.typed().flag("trim") and not painting.corners:
            painting = painting._replace(corners=WHOLE_CORNERS)
        if painting.light == "as-is" and self._format < 2 and not keys.typed().flag("whiten"):
            painting = painting._replace(light=None)
        for column, value in (picture_cells(painting, self._table.words) | {"motif": None}).items():
            if not (keep_cells and column in card.cells):
                self._table.set_cell(card, column, value)
        self._placed[card] = painting

    def _give_title(self, card: TableCard, painting: FoundPainting) -> None:
        for column in card.texts("title"):
            self._table.set_cell(card, column, None)
        [title] = distinct([painting.title or self._words("new.untitled")], self._titles())
        self._table.set_text(card, "title", title, self._words.language)

    def _give_colour(self, name: str, paintings: Sequence[FoundPainting]) -> None:
        """To a set that has got its first paintings, unless the designer has chosen one for it or for all sets."""
        keys = self._edit.keys
        steps = [*(set_table(keys, name) if name else ()), "colour"]
        for_all = keys.get("colour") and "" not in self._table.sets()
        if paintings and self._format >= 2 and not keys.get(*steps) and not for_all:
            own = (keys.typed(*set_table(keys, other)).colour("colour") for other in self._table.sets())
            chosen = [keys.typed().colour("colour"), *own]
            keys.set(steps, colour_for([painting.hues for painting in paintings], filter(None, chosen)))

    def _titles(self) -> list[str]:
        return [title for card in self._table.cards for title in card.texts("title").values()]

    def _file_names(self) -> list[str]:
        return [*(card.file for card in self._table.cards), *(path.name for path in self._edit.folder.iterdir())]

    def _report(self) -> Added:
        table, ids = self._table, self._table.ids()
        cards = []
        for card in table.cards:
            if painting := self._placed.get(card):
                titles = card.texts("title")
                title = titles.get(f"title_{self._words.language}") or next(iter(titles.values()), "")
                cards.append(NewCard(card.file, title, card.price, card.numeral, card.set, painting, id=ids[card]))
        waiting = list(filter(self.waits, table.cards)) if cards else []
        return Added(cards, [waiting_warning(len(waiting), Place(table.name, waiting[0].row))] if waiting else [])
