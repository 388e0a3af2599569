"""The content of a Goldige Ziffer game or expansion."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

from printkit.findings import DESIGN_FILE, Place
from printkit.model.design import Credits, Phrase
from printkit.model.picture import Corners, Light, PictureFile
from printkit.rules.ziffer import STANDARD_RULES, Card, Effect, Price, Rules

if TYPE_CHECKING:
    from printkit.model.layout import Filled

WHOLE_GAME = "goldige-ziffer"
EXPANSION = "expansion"

Edition = Literal["author"] | None
"""With "author", the game's author prints it himself, so nothing calls it unofficial."""
NO_EFFECT: Final = "none"
"""In a row, it keeps the set's effect off that card."""
PAINTING = "painting"
"""What a box of a layout shows if its picture is the row's own."""


class PictureRow(NamedTuple):
    """One row of the picture table. What could not be read is None, and has its finding."""

    place: Place
    file: str
    """The picture's name as it was typed."""
    picture: PictureFile | None
    title: Phrase | None
    price: Price | None
    numeral: int | None
    motif: str | None = None
    """What `printkit paint` should paint around the numeral."""
    artist: Phrase | None = None
    year: Phrase | None = None
    text: Phrase | None = None
    effect: Effect | Literal["none"] | None = None
    """Its own. `PictureSet.effect_of` gives the one that is played."""
    corners: Corners | None = None
    light: Light | None = None
    page: int | None = None
    doubt: str | None = None
    waits: bool = False
    """It has a motif, and its file is still to be painted."""
    front: "Filled | None" = None
    """Its set's layout, filled in. None for the default card."""


@dataclass(frozen=True)
class PictureSet:
    """The pictures of one expansion, how it looks, and how it is played."""

    credits: Credits
    """With the set's own title, and the text of its leaflet."""
    table: str
    """The picture table's file name."""
    rows: tuple[PictureRow, ...]
    name: str = ""
    """As in the `set` column. Empty for the rows that name no set."""
    id: str = ""
    """The name in small letters, for ids and file names. No other named set of the game has it."""
    colour: str | None = None
    """One of `COLOURS`, or "#rrggbb"."""
    emblem: PictureFile | None = None
    back: PictureFile | None = None
    cover: PictureFile | None = None
    blurb: Phrase | None = None
    layout: Phrase | None = None
    layout_files: frozenset[str] = frozenset()
    """With the pictures and icons that they name."""
    edition: Edition = None
    effect: Effect | None = None
    """For each picture that has none of its own."""
    effect_place: Place = DESIGN_FILE
    waits: bool = False
    """It is not full yet."""
    optional_effects: Mapping[str, Effect] = field(default_factory=dict, hash=False)
    """Rules that players may agree on, by name. Each gives its effect to the pictures that have none."""
    rules: Rules = STANDARD_RULES
    """The design's `[rules]`, with the set's own over them."""
    stated_rules: Mapping[str, int] = field(default_factory=dict, hash=False)
    """The numbers that either gives, by keys such as "hand_limit" and "numbers.joker"."""
    booklet_rules: Rules = STANDARD_RULES
    """Those that the booklet of its base game teaches. Its leaflet says what differs."""
    value_tables: int | None = None
    """How many are printed, if not as many as a sheet holds."""
    text_is_told: bool = False
    """Its text is a whole game's `rules.md`, which is printed once, and with an earlier set."""

    @property
    def title(self) -> Phrase:
        return self.credits.title

    @property
    def own_words(self) -> Credits:
        """Its credits, with the text that its own leaflet and inserts print."""
        return self.credits._replace(rules=None) if self.text_is_told else self.credits

    def artist_of(self, named: Phrase | None, picture: PictureFile | None) -> Phrase | None:
        """The row's, or else the set's. Neither is credited with what `printkit paint` made to keep a place."""
        usual, is_painted = self.credits.artist, picture and picture.caption
        if is_painted and named and any(row.picture and not row.picture.caption for row in self.rows):
            return Phrase("printkit")
        return named or (Phrase("printkit") if usual and is_painted else usual)

    def effect_of(self, row: PictureRow) -> Effect | None:
        return None if row.effect == NO_EFFECT else row.effect or self.effect


class PictureCard(NamedTuple):
    """A row that was read whole, with its place in its set."""

    picture: PictureFile
    title: Phrase
    price: Price
    numeral: int
    position: int
    set: PictureSet
    id: str = ""
    """Its piece's id: `picture-03`, or in a named set `picture-autumn-03`."""
    artist: Phrase | None = None
    """Only if its row names one. The set's artist is in the set's credits."""
    year: Phrase | None = None
    text: Phrase | None = None
    effect: Effect | None = None
    """Its own, or else its set's."""


class DraftCard(NamedTuple):
    """A `PictureCard` of which anything may still be missing."""

    picture: PictureFile | None
    title: Phrase | None
    price: Price | None
    numeral: int | None
    position: int
    set: PictureSet
    artist: Phrase | None
    year: Phrase | None
    text: Phrase | None
    effect: Effect | None


class Ziffer(NamedTuple):
    """The number cards, the sets of pictures and the rules of one game."""

    numbers: Mapping[Card, int] | None
    """None in an expansion, which brings no number cards."""
    sets: tuple[PictureSet, ...]
    """Those that are printed. Where no set is full, all are here, so that `--force` can print what there is."""
    waiting: tuple[PictureSet, ...] = ()
    """The sets that are left out until they are full."""
    rules: Rules = STANDARD_RULES
    """What the booklet teaches: `[rules]`, or those of all sets if they are `together`."""
    edition: Edition = None
    """Of the number cards, the main box and the booklet. Each set has its own."""
    booklet: Credits | None = None
    """The design's credits, with the designer's own booklet as their `rules`."""
    together: bool = False
    """Its sets are of several designs, and each is played by the rules of all."""
    has_conflicts: bool = False
    """Not all sets of its folder can be one game, whichever of them are printed."""

    def rules_of(self, pictures: PictureSet) -> Rules:
        return self.rules if self.together else pictures.rules

    def with_only(self, *sets: PictureSet) -> "Ziffer":
        """The game with just these sets, under the rules and in the edition of the first."""
        return self._replace(sets=sets, waiting=(), rules=self.rules_of(sets[0]), edition=sets[0].edition)

    @property
    def boxes(self) -> list[tuple[PictureSet, ...]]:
        """What each holds. A named set is alone. The others, of designs that are built together, share the first."""
        unnamed = tuple(pictures for pictures in self.sets if not pictures.id)
        named: list[tuple[PictureSet, ...]] = [(pictures,) for pictures in self.sets if pictures.id]
        return [unnamed, *named] if unnamed or not named else named

    @property
    def main_box(self) -> "Ziffer":
        """The game in the first box, with the number cards. Its box and the booklet both tell of this one."""
        return self.with_only(*self.boxes[0]) if self.sets else self

    @property
    def number_count(self) -> int:
        return sum((self.numbers or {}).values())

    @property
    def all_sets(self) -> tuple[PictureSet, ...]:
        """Printed or waiting, in the order of the table. Their rows are all rows of the table."""
        if not self.waiting:
            return self.sets
        return tuple(sorted((*self.sets, *self.waiting), key=lambda each: [row.place.row for row in each.rows[:1]]))

    @property
    def cards(self) -> tuple[PictureCard, ...]:
        """Of the sets that are printed."""
        return self.cards_of(self.sets)

    @staticmethod
    def cards_of(sets: tuple[PictureSet, ...]) -> tuple[PictureCard, ...]:
        """Sets without a name are numbered through, so that no id comes twice."""
        cards: list[PictureCard] = []
        unnamed = 0
        for pictures in sets:
            for position, row in enumerate(pictures.rows, 1):
                if row.picture and row.title and row.price is not None and row.numeral is not None:
                    unnamed += not pictures.id
                    id = f"picture-{pictures.id}-{position:02}" if pictures.id else f"picture-{unnamed:02}"
                    more = (id, row.artist, row.year, row.text, pictures.effect_of(row))
                    cards.append(PictureCard(row.picture, row.title, row.price, row.numeral, position, pictures, *more))
        return tuple(cards)
