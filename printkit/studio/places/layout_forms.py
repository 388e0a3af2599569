"""What the place Layout offers for a side: the fields of a box, and the things that can become one."""

from typing import NamedTuple

from printkit.editing.box_values import FIELDS, GROUND
from printkit.editing.editor import Editor
from printkit.editing.layout_text import BoxKeys
from printkit.editing.new_toml import spelt
from printkit.files.folder import PICTURE_SUFFIXES
from printkit.model.design import NAMED_COLOURS
from printkit.model.layout import as_typed
from printkit.studio.given import Json
from printkit.studio.sides import ShownSide
from printkit.words import Words

_MOST_VALUES, _LONGEST_VALUE = 12, 24
"""Of a column whose cells are offered as conditions."""
_SHORT, _LINE = 4, 28
_BY_CARD = f"conic-gradient({', '.join(NAMED_COLOURS[name] for name in ('red', 'ochre', 'green', 'blue', 'red'))})"
"""The swatch of the colour that each card has of its own."""


class NewBox(NamedTuple):
    label: str
    sign: str
    keys: BoxKeys
    size: tuple[float, float]
    """In mm, on a card that is large enough."""
    file: str = ""
    """Of an icon."""


def offers(editor: Editor, shown: ShownSide, words: Words) -> dict[str, NewBox]:
    """By an id that says what it is, and so stays when columns or icons come and go."""
    centred, found = {"align": "centre", "valign": "middle"}, {}
    for label, key, value, cells, *_ in shown.columns:
        label = words("layout_edits.of-each", column=label) if key == "picture" and not shown.side.shows else label
        longest = max(map(len, cells), default=_LINE)
        size = (12, 9) if longest <= _SHORT else (40, 9) if longest <= _LINE else (44, 26)
        keys = {key: value} | ({"size": 12, **centred} if key == "text" and longest <= _LINE else {})
        found[f"{key} {value}"] = NewBox(
            label, "pictures" if key == "picture" else "table", keys, (34, 34) if key == "picture" else size
        )
    found["words"] = NewBox(
        words("layout_edits.words"), "type", {"text": editor.words("layout_edits.words"), **centred}, (36, 9)
    )
    found["fill"] = NewBox(words("layout_edits.fill"), "box", {"fill": "{colour}"}, (24, 15))
    listed = editor.edit.keys.typed("icons")
    icons = {path.stem: editor.edit.files.name_of(path) for path in editor.edit.files.listed("icons", PICTURE_SUFFIXES)}
    for name, file in (icons | {sign: file for sign in listed if (file := listed.text(sign))}).items():
        found[f"icon {name}"] = NewBox(name, "", {"picture": as_typed(file), "fit": "whole"}, (10, 10), file)
    return found


def box_fields(editor: Editor, shown: ShownSide, words: Words) -> list[Json]:
    """With that of the layout's ground."""
    texts, keys = words.entry("layout_edits.fields"), editor.edit.keys
    columns = [column for column in shown.columns if column.key == "text" and column.varies]
    conditions = {column.value: words("layout_edits.filled", column=column.label) for column in columns}
    for label, _, value, cells, *_ in columns:
        if (
            len(cells) <= _MOST_VALUES
            and len(cells) < len(shown.cards)
            and all(len(cell) <= _LONGEST_VALUE for cell in cells)
        ):
            conditions |= {
                spelt({value[1:-1]: cell}): words("layout_edits.is", column=label, cell=cell) for cell in cells
            }
    colours = {name: words(f"fields.colours.{name}") for name in NAMED_COLOURS}
    own = {
        "font": texts["font"]["options"]
        | {name: name for name in keys.typed("fonts") if name not in texts["font"]["options"]},
        "repeat": {
            column.value: column.label for column in columns if column.cells and all(map(str.isdigit, column.cells))
        },
        **dict.fromkeys(("when", "unless"), conditions),
    }
    swatches = NAMED_COLOURS | {"white": "#fff", "black": "#000", "#fcf7ea": "#fcf7ea", "{colour}": _BY_CARD}
    fields = []
    for field in (GROUND, *FIELDS):
        labels = own.get(field.name, texts[field.name].get("options", {}))
        labels = words.entry("layout_edits.colours") | colours if field.control == "colour" else labels
        options = [{"value": value, "label": label, "colour": swatches.get(value)} for value, label in labels.items()]
        plain = {
            name: getattr(field, name) for name in ("name", "control", "group", "least", "most", "default", "start")
        }
        fields.append(
            plain
            | {name: texts[field.name].get(name, "") for name in ("label", "hint", "unset")}
            | {"options": options}
        )
    return fields
