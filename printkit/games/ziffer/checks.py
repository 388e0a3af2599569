"""A Goldige Ziffer game or expansion, held against the rules."""

from collections.abc import Iterator, Mapping

from printkit.findings import DESIGN_FILE, Finding, Place, rule_violation, warning
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.model.design import Design
from printkit.model.picture import caption_for
from printkit.rules.simulation.locks import lock_risk
from printkit.rules.ziffer import HAND_LIMIT, SET_SIZE, STANDARD_DECK, Card


def check_ziffer(design: Design[Ziffer]) -> Iterator[Finding]:
    if design.content.numbers is not None:
        yield from _numbers(design.content.numbers)
    for pictures in design.content.sets:
        yield from _count(pictures)
        for row in pictures.rows:
            yield from _price(row)
            yield from _painting(row)
        yield from _titles(pictures)
        yield from _pictures(pictures)


def _numbers(numbers: Mapping[Card, int]) -> Iterator[Finding]:
    for card, needed in STANDARD_DECK.items():
        if (count := numbers.get(card, 0)) != needed:
            message = f"The deck has {count} cards of “{card.value}”, and the rules ask for {needed}."
            yield rule_violation("card-count", message, f"Write {card.value} = {needed} under [numbers].", DESIGN_FILE)


def _count(pictures: PictureSet) -> Iterator[Finding]:
    count = len(pictures.rows)
    if count == 0 or count % SET_SIZE:
        hint = f"Add {SET_SIZE - count % SET_SIZE} more"
        hint += f", or take {count % SET_SIZE} away." if count > SET_SIZE else "."
        message = f"The table has {count} picture{'s' * (count != 1)}, and pictures come in sets of {SET_SIZE}."
        yield rule_violation("picture-count", message, hint, Place(pictures.table))


def _price(row: PictureRow) -> Iterator[Finding]:
    price = row.price
    if price is None:
        return
    if not price.payable:
        asked = f"{price.size} cards, and a hand never holds more than {HAND_LIMIT}" if price.size else "no cards"
        hint = f"Let the four counts add up to between 1 and {HAND_LIMIT}."
        yield rule_violation(
            "unpayable-price", f"The price {price} can never be paid: it asks for {asked}.", hint, row.place
        )
    elif players := lock_risk(price):
        message = (
            f"The price {price} can lock the table when {players} or more play: "
            "the game gets stuck, because the cards that it needs are spread over hands that will not let them go."
        )
        hint = f"Ask for fewer cards of one value. `printkit simulate --players {players}` shows how often it happens."
        yield warning("price-locks-table", message, hint, row.place)


def _painting(row: PictureRow) -> Iterator[Finding]:
    if not (row.picture and row.picture.caption) or row.price is None or row.numeral is None:
        return
    if row.picture.caption != caption_for(row.numeral, row.price):
        message = f"{row.picture.name} shows {row.picture.caption}, but this row has {row.numeral} and {row.price}."
        yield warning("stale-painting", message, "Delete the picture, and run `printkit paint` again.", row.place)


def _titles(pictures: PictureSet) -> Iterator[Finding]:
    titled = [(row, row.title) for row in pictures.rows if row.title]
    languages = sorted({language for _, title in titled for language, _ in title.translations})
    first: dict[tuple[str, str], PictureRow] = {}
    for row, title in titled:
        twins = {}
        for language in ("", *languages):
            words = title.on_one_line(language)
            twin = first.setdefault((language, words.casefold()), row)
            if twin is not row:
                twins[twin.place.row] = words
        for twin_row, words in twins.items():
            message = f"The title “{words}” is used in row {twin_row} already."
            yield rule_violation("duplicate-title", message, "Give each picture a title of its own.", row.place)


def _pictures(pictures: PictureSet) -> Iterator[Finding]:
    first: dict[str, PictureRow] = {}
    for row in pictures.rows:
        if row.picture and (twin := first.setdefault(row.picture.name, row)) is not row:
            message = f"The picture {row.picture.name} is used in row {twin.place.row} already."
            yield warning("duplicate-picture", message, "Check the file name, if the two should differ.", row.place)
