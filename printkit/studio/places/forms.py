"""The fields of a design's forms, as its kind declares them, and the values of its keys."""

import re
from dataclasses import replace

from printkit.editing.editor import Editor
from printkit.layouts.colours import colour_of
from printkit.model.design import COLOURS
from printkit.model.field import Field
from printkit.studio.given import Json
from printkit.words import Words


def forms(editor: Editor, words: Words) -> Json:
    keys, is_series = editor.keys.declared(), len(editor.sets()) > 1
    fields: dict[str, list[Field]] = {
        "row": [column for column in editor.form.columns if column.control],
        "set": [key for key in keys if key.of_set],
        "design": [key for key in keys if not key.of_set or (is_series and key.of_series)],
    }
    worded_as = {"design": "series" if is_series else editor.form.worded_as}
    shown = {of: [described(f, worded_as.get(of, of), words) for f in its] for of, its in fields.items()}
    groups = {field.group: field.group for field in keys} | words.entry("fields.groups")
    return {"forms": shown, "groups": groups, "values": values(editor)}


def values(editor: Editor, set_name: str | None = None) -> dict[str, str]:
    return {key.name: editor.key(key, set_name) for key in editor.keys.declared() if key.of_set or set_name is None}


def wording(name: str, of: str, words: Words) -> Json:
    """`of` is the form. A new kind's field goes by its own name until the catalogue has a better one."""
    texts, (table, _, last) = words.entry("fields.names"), name.rpartition(".")
    label = texts.get(f"{table}.*", {}).get("label", "{name}").format(name=last.replace("_", " ").capitalize())
    name = name if name in texts else re.sub(r"\.[^.]+\.", ".*.", name)  # as in parts.ships.size
    return {"label": label, "hint": "", **texts.get(name, {}), **texts.get(f"{of}.{name}", {})}


def described(field: Field, of: str, words: Words) -> Json:
    texts, is_colour = wording(field.name, of, words), field.control == "colour"
    options = [
        {"value": option, "label": texts.get("options", {}).get(option, option)}
        | {"hint": texts.get("hints", {}).get(option, ""), "colour": colour_of(option) if is_colour else None}
        for option in (COLOURS if is_colour else field.options)
    ]
    if is_colour:
        options = [option | {"label": words(f"fields.colours.{option['value']}")} for option in options]
    if (own := f"{of}-{field.group}") in words.entry("fields.groups"):
        field = replace(field, group=own)
    plain = {
        name: getattr(field, name, "") for name in ("name", "control", "group", "least", "most", "default", "start")
    }
    return plain | {name: texts.get(name, "") for name in ("label", "hint", "switch", "unset")} | {"options": options}
