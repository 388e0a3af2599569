"""Findings as the page shows them."""

import re
from collections.abc import Iterable, Mapping

from printkit.findings import Finding, Place, in_reading_order
from printkit.reading.form import RULES_TEXT
from printkit.studio.given import Json
from printkit.words import Words, languages

ABOUT_THE_COUNT = ("picture-count", "set-waits")
"""That a set is not full is no fault of the row at which it is reported."""


def notes(
    findings: Iterable[Finding],
    words: Words,
    *,
    in_studio: bool = True,
    placed: bool = False,
    titles: Mapping[Place, str] | None = None,
) -> list[Json]:
    """What speaks of rows, keys and commands gives way to the studio's own words, where the fault can be mended there.

    A note that does not stand at its field says where it belongs: `placed` by file and row, or by the card's title.
    """
    own = words.entry("studio_hints.findings") if in_studio else {}
    return [
        {
            "level": finding.level,
            "code": finding.code,
            "message": own.get(finding.code, {}).get("message") or words.say(finding.message),
            "hint": own.get(finding.code, {}).get("hint") or words.say(finding.hint),
            "where": _where(finding, words) if placed else _title(finding, titles or {}),
        }
        | field_at(finding.place)
        for finding in in_reading_order(findings)
    ]


def field_at(place: Place) -> Json:
    """`sets.Autumn.colour` is mended at that set's colour, and `title_de` at the title."""
    key = re.sub(rf"[._]({'|'.join(languages())})$", "", place.key or "")
    of_set = re.fullmatch(r"sets\.(.*?)\.((?:rules\.(?:\w+\.)?)?[^.]*)", key)
    key = of_set[2] if of_set else key
    if key == "leaflet" or (not key and (place.file or "").lower().endswith(".md")):
        key = RULES_TEXT.name
    return {"key": key or None, "set": of_set and of_set[1]}


def _where(finding: Finding, words: Words) -> str | None:
    return None if finding.code in ABOUT_THE_COUNT else finding.place.as_text(words)


def _title(finding: Finding, titles: Mapping[Place, str]) -> str | None:
    return None if finding.code in ABOUT_THE_COUNT else titles.get(finding.place._replace(key=None))
