"""The `design.toml` of a custom game: what it says of the game, and its parts."""

import re

from printkit.files.keys import Keys
from printkit.files.text import quoted
from printkit.findings import DESIGN_FILE, error
from printkit.games.custom.model import Game
from printkit.games.custom.parts import PartReader
from printkit.messages import Message
from printkit.model.design import NAMED_COLOURS
from printkit.reading.key_pictures import key_picture
from printkit.reading.kit import Kit
from printkit.reading.source import Source

MOST_PARTS = 50
_OUR_PARTS = "box case rules rules-booklet leaflet start-here cards-single all-in-one reprint manifest index"
_ENDINGS = "fronts|backs|poster"
_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"
"""Windows can have no file of such a name."""


def read_game(source: Source) -> Game | None:
    keys, kit = source.keys, Kit(source)
    typed = keys.phrase("colour")
    colour = (typed and kit.colour(typed)) or NAMED_COLOURS["blue"]
    facts = keys.text("players"), keys.integer("age", 1, 99), keys.text("minutes")
    blurb, cover = keys.phrase("blurb"), key_picture(keys, "cover", source)
    listed = keys.table("parts") or Keys({}, [])
    if not 0 < len(names := list(listed)) <= MOST_PARTS:
        message = Message("custom.parts", limit=MOST_PARTS)
        source.findings.append(
            error("bad-parts", message, Message("custom.parts-hint"), DESIGN_FILE._replace(key="parts"))
        )
        return None
    reader = PartReader(kit, colour)
    parts = {name: reader.part(name, own) for name in names if (own := listed.table(name)) and _is_free(name, listed)}
    whole = {name: part for name, part in parts.items() if part}
    return Game(whole, colour, *facts, blurb, cover) if whole and names[0] in whole else None


def _is_free(name: str, parts: Keys) -> bool:
    """A part's name becomes that of its files."""
    folded = name.casefold()
    is_twin = sum(other.casefold() == folded for other in parts) > 1
    if not re.fullmatch(r"[^\W_][\w-]{0,39}", name):
        parts.fault(name, Message("custom.part-name", name=quoted(name)), Message("custom.part-name-hint"), "bad-part")
    elif is_twin or folded in _OUR_PARTS.split() or re.fullmatch(rf"{_DEVICES}|.*-({_ENDINGS})", folded):
        parts.fault(
            name, Message("custom.part-taken", name=quoted(name)), Message("custom.part-taken-hint"), "bad-part"
        )
    else:
        return True
    parts.accept(name)
    return False
