"""The headings of the picture table, and what is wrong with a row of them."""

import re
from collections.abc import Iterator
from functools import cache

from printkit.files.table import Header
from printkit.files.text import quoted
from printkit.findings import Finding, Place, error, warning
from printkit.messages import Message, all_of, one_of, sentences
from printkit.rules.ziffer import VALUES
from printkit.words import languages

COUNTS = tuple(card.value for card in VALUES)
"""The four columns that may stand in place of `price`."""
_FORMAT_1 = {
    "picture": ("picture", "bild", "file", "image", "datei", "filename", "dateiname", "bilddatei"),
    "title": ("title", "titel", "name"),
    "price": ("price", "preis", "wert"),
    "numeral": ("numeral", "ziffer", "points", "punkte", "goldigeziffer", "goldennumeral"),
    "motif": ("motif", "motiv"),
}
_FORMAT_2 = {
    "set": ("set", "serie"),
    "artist": ("artist", "künstler", "künstlerin", "kuenstler", "kuenstlerin"),
    "year": ("year", "jahr"),
    "text": ("text",),
    "effect": ("effect", "wirkung", "effekt"),
    "corners": ("corners", "ecken"),
    "light": ("light", "licht"),
    "page": ("page", "seite"),
}
_HEADINGS = _FORMAT_1 | _FORMAT_2
_TRANSLATED = ("title", "text")
_VAGUE = {"name", "wert", "points", "punkte"}
"""Headings that may mean something else where the table has a clearer one."""
_NEEDED = ("picture", "title", "price", "numeral")


def is_of_format_2(field: str) -> bool:
    return field.partition("_")[0] in _FORMAT_2


def header_of(row: int, headings: tuple[str, ...], format: int) -> Header:
    keys = {column: _key(heading) for column, heading in enumerate(headings) if heading}
    found: dict[str, list[int]] = {}
    ignored: dict[str, int] = {}
    for column in sorted(keys, key=lambda column: keys[column] in _VAGUE):
        if field := _fields().get(keys[column]):
            if format < 2 and is_of_format_2(field):
                ignored.setdefault(field, column)
            else:
                found.setdefault(field, []).append(column)
    there = {field.partition("_")[0] for field in found}
    if there.issuperset(COUNTS):
        there.add("price")
    return Header(row, headings, found, tuple(field for field in _NEEDED if field not in there), ignored)


def header_findings(header: Header, table: str, format: int) -> Iterator[Finding]:
    for field in header.missing:
        yield _lacking(header, field, Place(table, header.row, field))
    for field, columns in header.found.items():
        if len(columns) > 1:
            yield _doubled(header, field, Place(table, header.row, field))
    if header.ignored:
        names = all_of(quoted(header.headings[column]) for column in header.ignored.values())
        message = Message("ziffer_table.ignored", count=len(header.ignored), columns=names)
        hint = Message("ziffer_table.ignored-hint", count=len(header.ignored))
        yield warning("ignored-column", message, hint, Place(table, header.row, next(iter(header.ignored))))
    if not header.missing:
        yield from _mistyped(header, table, format)


def _lacking(header: Header, field: str, place: Place) -> Finding:
    counts = [count for count in COUNTS if count not in header.found]
    if field == "price" and len(counts) < len(COUNTS):
        message = Message("ziffer_table.no-count", counts=one_of(counts))
        return error("missing-column", message, Message("ziffer_table.no-count-hint", counts=all_of(COUNTS)), place)
    heading = _heading(field)
    if guess := _resembling(header, _HEADINGS[field], 0.6):
        hint = Message("ziffer_table.no-column-guess", guess=quoted(guess), heading=heading)
    else:
        hint = Message("ziffer_table.no-column-hint", heading=heading)
    return error("missing-column", Message("ziffer_table.no-column", heading=heading), hint, place)


def _doubled(header: Header, field: str, place: Place) -> Finding:
    first, second = (header.headings[column] for column in header.found[field][:2])
    message = Message("ziffer_table.doubled", first=quoted(first), second=quoted(second), heading=_heading(field))
    if _key(second) in _VAGUE and _key(first) not in _VAGUE:
        message = sentences(message, Message("ziffer_table.doubled-first"))
        return warning("unused-column", message, Message("ziffer_table.doubled-rename"), place)
    in_languages = Message("ziffer_table.doubled-languages", heading=_heading(field)) if field in _TRANSLATED else None
    return error("ambiguous-column", message, sentences(Message("ziffer_table.doubled-hint"), in_languages), place)


def _mistyped(header: Header, table: str, format: int) -> Iterator[Finding]:
    """An optional column under a wrong heading would be left out without a word."""
    optional = {"motif": _HEADINGS["motif"], **(_FORMAT_2 if format >= 2 else {})}
    for field in _TRANSLATED:
        if format >= 2 or not is_of_format_2(field):
            optional |= {f"{field}_{language}": (field + language,) for language in languages()}
    named = set()
    for field, keys in optional.items():
        if field not in header.found and (guess := _resembling(header, keys, 0.8)) and guess not in named:
            named.add(guess)
            message = Message("ziffer_table.unread", column=quoted(guess))
            hint = Message("ziffer_table.unread-hint", heading=_heading(field))
            yield warning("unused-column", message, hint, Place(table, header.row, field))


def _resembling(header: Header, keys: tuple[str, ...], cutoff: float) -> str | None:
    spare = {_key(heading): heading for heading in header.headings if heading and _key(heading) not in _fields()}
    if not spare:
        return None
    from difflib import get_close_matches

    return next((spare[match] for key in keys for match in get_close_matches(key, spare, 1, cutoff)), None)


def _heading(field: str) -> Message | str:
    """As a user of the message's language would head the column."""
    return Message(f"ziffer_table.heading.{field}") if field in _HEADINGS else field


def _key(heading: str) -> str:
    """`Title (DE)` and `title_de` are one heading."""
    return re.sub(r"[\W_]", "", re.sub(r"[.,]0+$", "", heading[:80].casefold()))


@cache
def _fields() -> dict[str, str]:
    fields = {heading: field for field, headings in _HEADINGS.items() for heading in headings}
    for field in _TRANSLATED:
        fields |= {heading + code: f"{field}_{code}" for heading in _HEADINGS[field] for code in languages()}
    fields |= {heading + "".join(COUNTS): "price" for heading in _HEADINGS["price"]}
    return fields | {count + ending: count for count in COUNTS for ending in ("", "s", "er")}
