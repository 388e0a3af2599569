"""The keys of a custom game that the studio offers."""

from printkit.files.keys import Keys
from printkit.games.custom.parts import MOST_COPIES
from printkit.model.layout import SHAPES
from printkit.reading.form import ARTIST, CREDIT, IMPRINT, RULES_TEXT, SETTINGS, TITLE, Form, Key
from printkit.settings import CARD_SIZES

_BUNDLED = ("classic", "full-art", "text", "token", "back")

FORM = Form(
    keys=(
        TITLE,
        *map(Key, ("players", "age", "minutes")),
        Key("colour", "colour", default="blue"),
        Key("blurb", "lines", translated=True),
        Key("cover", "picture"),
        RULES_TEXT,
        *(Key(key.name, translated=True, group="settings") for key in (ARTIST, CREDIT)),
        IMPRINT,
        *SETTINGS,
    ),
    worded_as="game",
)


def part_keys(name: str, keys: Keys, own_layouts: list[str]) -> list[Key]:
    """They stand in the group `parts.NAME`. A part with a table has its copies there."""
    at, layouts = f"parts.{name}", tuple(dict.fromkeys([*own_layouts, *_BUNDLED]))
    # Finished cards have their fronts in their rows, and one click would put a layout in the place of them all.
    sides = ("back",) if "has_bleed" in keys and "table" in keys else ("front", "back")
    return [
        Key(f"{at}.title", translated=True, group=at),
        *([] if "table" in keys else [Key(f"{at}.copies", "number", least=1, most=MOST_COPIES, default="1", group=at)]),
        Key(f"{at}.size", options=tuple(CARD_SIZES), group=at),
        Key(f"{at}.shape", "choice", options=SHAPES, default="rectangle", group=at),
        *(Key(f"{at}.{side}", "picture", options=layouts, group=at) for side in sides),
    ]
