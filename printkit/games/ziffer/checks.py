"""A Goldige Ziffer game or expansion, held against its own rules."""

import re
from collections.abc import Iterator, Mapping, Sequence

from printkit.files.text import quoted
from printkit.findings import DESIGN_FILE, Finding, error, rule_violation, warning
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.games.ziffer.series import count_findings
from printkit.messages import Message
from printkit.model.design import Design
from printkit.model.picture import caption_for
from printkit.rules.ziffer import SET_SIZE, Card, EffectKind, Option, Rules, can_be_paid
from printkit.rules.ziffer.locks import lock_risk

# What cameras, scanners and messengers call a file. "Photo 2" or "1984" may well be a title.
_MACHINE_NAME = re.compile(
    r"""
      (img|mvimg|pxl|dsc[nf]?|dcim|cimg|imgp|gopr|dji|ccf|scan|scanned[ ]document|gescanntes[ ]dokument
       |adobe[ ]scan|camscanner|screen[ ]?shot|bildschirmfoto|whatsapp[ ](image|bild))[ ]?e?\d.*
    | (p|pic|pict|photo|foto|image|bild|doc|document|dokument|signal|sam)[ ]?(0\d\d|\d{5}|\d{4}[ ]\d\d[ ]\d\d)[\d ]*
    | \d{8}[\d ]* | [\da-f]{8}([ ][\da-f]{4}){3}[ ][\da-f]{12}.*
    """,
    re.VERBOSE | re.IGNORECASE,
)


def check_ziffer(design: Design[Ziffer]) -> Iterator[Finding]:
    content = design.content
    if content.numbers is not None:
        yield from _numbers(content.numbers, content.rules)
    yield from count_findings(content)
    for pictures in content.all_sets:
        for row in pictures.rows:
            yield from _price(row, pictures.rules)
            yield from _painting(row)
            yield from _machine_title(row)
        yield from _titles(pictures)
        yield from _deck(pictures, content.rules)
        yield from _numerals(pictures)
    yield from _pictures([row for pictures in content.all_sets for row in pictures.rows])
    yield from _collecting(content)


def _numbers(numbers: Mapping[Card, int], rules: Rules) -> Iterator[Finding]:
    for card, needed in rules.numbers.items():
        if (count := numbers.get(card, 0)) != needed:
            message = Message("ziffer_design.card-count", count=count, card=card.value, needed=needed)
            hint = Message("ziffer_design.card-count-hint", card=card.value, needed=needed)
            yield rule_violation("card-count", message, hint, DESIGN_FILE._replace(key=f"numbers.{card.value}"))


def _deck(pictures: PictureSet, printed: Rules) -> Iterator[Finding]:
    """A set may leave number cards out, but brings none."""
    for card, count in pictures.rules.numbers.items():
        if count > (there := printed.numbers[card]) and (key := f"numbers.{card.value}") in pictures.stated_rules:
            message = Message("ziffer_design.too-many-cards", card=card.value, count=count, there=there)
            hint = Message("ziffer_design.too-many-cards-hint", card=card.value, count=count)
            yield error("card-count", message, hint, DESIGN_FILE._replace(key=f"sets.{pictures.name}.rules.{key}"))


def _price(row: PictureRow, rules: Rules) -> Iterator[Finding]:
    price, place, limit = row.price, row.place._replace(key="price"), rules.hand_limit
    if price is None:
        return
    if not can_be_paid(price, rules):
        hint = Message("ziffer_design.unpayable.size-hint", limit=limit)
        if price.size == 0:
            message = Message("ziffer_design.unpayable.nothing", price=str(price))
        elif price.size > limit:
            message = Message("ziffer_design.unpayable.hand", price=str(price), size=price.size, limit=limit)
        else:
            message = Message("ziffer_design.unpayable.deck", price=str(price))
            hint = Message("ziffer_design.unpayable.deck-hint")
        yield rule_violation("unpayable-price", message, hint, place)
    elif players := lock_risk(price, rules):
        message = Message("ziffer_design.locks", price=str(price), players=players)
        yield warning("price-locks-table", message, Message("ziffer_design.locks-hint", players=players), place)


def _painting(row: PictureRow) -> Iterator[Finding]:
    if not (row.picture and row.picture.caption) or row.price is None or row.numeral is None:
        return
    painted = re.fullmatch(r"\D+(\d+)\D+([\d-]+)", row.picture.caption)
    if painted and row.picture.caption != caption_for(row.numeral, row.price):
        message = Message(
            "ziffer_design.stale",
            name=row.picture.name,
            painted_numeral=painted[1],
            painted_price=painted[2],
            numeral=row.numeral,
            price=str(row.price),
        )
        yield warning("stale-painting", message, Message("ziffer_design.stale-hint"), row.place._replace(key="picture"))


def _machine_title(row: PictureRow) -> Iterator[Finding]:
    for text in row.title.texts if row.title else ():
        if _MACHINE_NAME.fullmatch(re.sub(r"[\s_()-]+", " ", text).strip()):
            message = Message("ziffer_design.machine-title", title=quoted(text))
            hint = Message("ziffer_design.machine-title-hint")
            yield warning("file-name-title", message, hint, row.place._replace(key="title"))
            return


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
            message = Message("ziffer_design.title-twice", title=quoted(words), row=twin_row)
            yield rule_violation("duplicate-title", message, Message("ziffer_design.title-twice-hint"), title.place)


def _numerals(pictures: PictureSet) -> Iterator[Finding]:
    """Rows that name no set may be several tens, each of which has its own."""
    tens = -(-len(pictures.rows) // SET_SIZE) if not pictures.name else 1
    for numeral in dict.fromkeys(row.numeral for row in pictures.rows if row.numeral is not None):
        if len(rows := [row for row in pictures.rows if row.numeral == numeral]) > tens:
            message = Message("ziffer_design.numeral-twice", numeral=numeral, row=rows[0].place.row)
            hint = Message("ziffer_design.numeral-twice-hint")
            yield from (
                warning("repeated-numeral", message, hint, r.place._replace(key="numeral")) for r in rows[tens:]
            )


def _pictures(rows: Sequence[PictureRow]) -> Iterator[Finding]:
    """One file may hold several paintings, on its pages or side by side."""
    first: dict[object, PictureRow] = {}
    for row in rows:
        if row.picture and (twin := first.setdefault((row.picture.name, row.page or 1, row.corners), row)) is not row:
            message = Message("ziffer_design.picture-twice", name=row.picture.name, row=twin.place.row)
            hint = Message("ziffer_design.picture-twice-hint")
            yield warning("duplicate-picture", message, hint, row.place._replace(key="picture"))


def _collecting(content: Ziffer) -> Iterator[Finding]:
    """One warning, at the first picture that has the effect."""
    for pictures in content.all_sets:
        for row in pictures.rows if Option.RANKING not in pictures.rules.options else ():
            if (effect := pictures.effect_of(row)) and effect.kind is EffectKind.COLLECT:
                place = row.place._replace(key="effect") if row.effect else pictures.effect_place
                message, hint = Message("ziffer_design.collect"), Message("ziffer_design.collect-hint")
                yield warning("collect-without-ranking", message, hint, place)
                return
