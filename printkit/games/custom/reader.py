"""The `design.toml` of a custom game: what it says of the game, and its parts."""

import re
from collections.abc import Iterator

from printkit.files.folder import DEVICE_ON_WINDOWS
from printkit.files.keys import Keys
from printkit.files.text import quoted
from printkit.games.custom.model import CustomGame
from printkit.games.custom.parts import PartReader
from printkit.messages import Message
from printkit.model.design import NAMED_COLOURS, Phrase, rules_place
from printkit.model.picture import PictureFile
from printkit.reading.key_pictures import key_picture
from printkit.reading.kit import Kit
from printkit.reading.source import Source

MOST_PARTS = 50
_OUR_PARTS = "box case rules rules-booklet leaflet start-here cards-single all-in-one reprint manifest index"
_ENDINGS = "fronts|backs|poster"
_SCRIPTS = re.compile("[\0-\u052f\u1e00-\u1fff]")
"""Latin, Greek and Cyrillic, in which `start-here` can name a file."""
_FACTS = {"players": "2-4", "age": "8", "minutes": "20-30"}
"""With an example of each."""
_SPAN = re.compile(r"(?P<least>[1-9]\d{0,2}) *(([-–—]|to|bis) *(?P<most>\d{1,3})|(?P<more>\+))?")


def read_game(source: Source) -> CustomGame | None:
    keys = source.keys
    with Kit.opened(source) as kit:
        typed = keys.phrase("colour")
        colour = (typed and kit.colour(typed)) or NAMED_COLOURS["blue"]
        facts = tuple(filter(None, (_fact(keys, key) for key in _FACTS)))
        blurb, cover = keys.phrase("blurb"), key_picture(keys, "cover", source)
        listed = keys.table("parts") or Keys({}, [])
        if not 0 < len(names := list(listed)) <= MOST_PARTS:
            keys.fault("parts", Message("custom.parts", limit=MOST_PARTS), Message("custom.parts-hint"), "bad-parts")
            return None
        read = PartReader(kit, colour).part
        parts = {name: read(name, own) for name in names if (own := listed.table(name)) and is_free(name, listed)}
    font, icons = kit.fonts["heading"].regular, tuple(dict(_icons(source.credits.rules, kit)).items())
    return CustomGame(parts, colour, facts, blurb, cover, font, icons) if names[0] in parts else None


def _fact(keys: Keys, key: str) -> Message | None:
    """From `2`, `2-4` or `2+`."""
    if (typed := keys.text(key)) is None:
        return None
    if not (span := _SPAN.fullmatch(typed.strip())) or int(span["least"]) > int(span["most"] or span["least"]):
        message = Message("custom.no-span", key=key, text=quoted(typed))
        keys.fault(key, message, Message("custom.no-span-hint", example=f'{key} = "{_FACTS[key]}"'))
        return None
    least, most = int(span["least"]), int(span["most"] or span["least"])
    if key == "age":
        return Message("facts.age", age=least)
    form = "-or-more" if span["more"] else "-exactly" if least == most else ""
    return Message(f"facts.{key}{form}", least=least, most=most, count=least)


def _icons(rules: Phrase | None, kit: Kit) -> Iterator[tuple[str, PictureFile]]:
    if rules:
        for language in (*dict(rules.translations), ""):
            yield from kit.icons_in(rules(language), rules_place(rules, language))


def is_free(name: str, parts: Keys) -> bool:
    """A part's name becomes that of its files."""
    folded = name.casefold()
    is_twin = sum(other.casefold() == folded for other in parts) > 1
    is_ours = folded in _OUR_PARTS.split() or re.fullmatch(rf".*-({_ENDINGS})", folded)
    if not re.fullmatch(r"[^\W_][\w-]{0,39}", name) or not all(map(_SCRIPTS.match, name)):
        parts.fault(name, Message("custom.part-name", name=quoted(name)), Message("custom.part-name-hint"), "bad-part")
    elif is_twin or is_ours or DEVICE_ON_WINDOWS.fullmatch(name):
        message = Message("custom.part-taken", name=quoted(name))
        parts.fault(name, message, Message("custom.part-taken-hint"), "bad-part")
    else:
        return True
    parts.accept(name)
    return False
