"""Writes a new `design.toml`, with comments that explain it."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence

TomlValue = str | int | float | bool | Sequence[str | int] | Mapping[str, str | int | Sequence[str]]


def line(key: str, value: TomlValue) -> str:
    """The key may begin with `# `, for a line that does nothing yet."""
    return f"{key} = {spelt(value)}"


def any_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else spelt(name)


def spelt(value: TomlValue) -> str:
    """JSON spells texts, numbers and lists of them as TOML does."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(line(any_key(key), each) for key, each in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)


def comment(text: str) -> str:
    """Each line of the text is wrapped by itself."""
    wrapper = textwrap.TextWrapper(120, "# ", "# ", break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.splitlines()))


def toml_bytes(paragraphs: Iterable[Iterable[str]]) -> bytes:
    return ("\n\n".join(map("\n".join, paragraphs)) + "\n").encode()
