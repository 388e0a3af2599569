"""What a column is for, by its heading. The bundled layouts ask for these roles, and any other may too."""

import re
from collections.abc import Iterable

_HEADINGS = {
    "name": "name title cardname cardtitle titel kartenname bezeichnung card karte",
    "type": "type cardtype typ kartentyp kind category kategorie",
    "text": "text maintext cardtext rulestext rules description effect ability kartentext beschreibung effekt regeln",
    "flavour": "flavour flavor flavourtext flavortext quote zitat",
    "cost": "cost price value kosten preis wert",
    "picture": "picture image art artwork img illustration bild grafik",
    "copies": "copies qty quantity count anzahl",
    "colour": "colour color farbe",
}
"""The clearest first."""
ROLES = tuple(_HEADINGS)


def column_for(role: str, columns: Iterable[str]) -> str | None:
    keys = {re.sub(r"[\W_]", "", column.casefold()): column for column in reversed(list(columns))}
    return next((keys[heading] for heading in _HEADINGS[role].split() if heading in keys), None)
