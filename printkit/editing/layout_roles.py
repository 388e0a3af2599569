"""A bundled layout's boxes as a designer's own file must spell them: with her headings in place of the roles."""

import re
from collections.abc import Mapping

from printkit.editing.layout_text import BoxKeys
from printkit.model.layout import BRACES, names_in

NEVER = "{}"
"""Stands for a condition that lets no row of the table show the box."""


def with_headings(box: BoxKeys, roles: Mapping[str, str]) -> BoxKeys:
    """`roles` has what stands for each, which is empty for one that the table lacks."""

    def spelt(text: str) -> str:
        return BRACES.sub(lambda braces: roles.get(braces[2], braces[0]), text)

    def columns(names: list[str]) -> list[str]:
        return [column for name in names for column in names_in(spelt(f"{{{name}}}"))]

    keys = dict(box)
    for key in keys.keys() & {"text", "picture"}:
        lines = (line for line in box[key].split("\n") if columns(names_in(line)) or not names_in(line))
        keys[key] = re.sub(r"\A\n+|\n+\Z", "", spelt("\n".join(lines)))
    for key in keys.keys() & {"when", "unless"}:
        # With no column left, "is empty" always holds, and "is not empty" never.
        if isinstance(box[key], dict):
            keys[key] = dict.fromkeys(columns(list(box[key])), "") or (NEVER if key == "unless" else "")
        else:
            named = "".join(f"{{{column}}}" for column in columns(names_in(box[key])))
            keys[key] = named or (NEVER if key == "when" else "")
    return {key: value for key, value in keys.items() if value != ""}
