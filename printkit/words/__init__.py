"""All words that printkit prints or says. A language is a folder of catalogues, and a key's first step is the file."""

# pathlib would be a fifth of what `--help` adds to the import of click.
# ruff: noqa: PTH113, PTH120, PTH123, PTH208

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from printkit.geometry import Size
from printkit.messages import Message, Series

_FOLDER = os.path.dirname(__file__)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(name for name in os.listdir(_FOLDER) if os.path.isfile(f"{_FOLDER}/{name}/common.toml")))


@cache
def _catalogue(language: str, area: str) -> dict[str, Any]:
    with open(f"{_FOLDER}/{language}/{area}.toml", "rb") as file:
        return tomllib.load(file)


@dataclass(frozen=True)
class Words:
    """The catalogues of one language."""

    language: str
    titles: tuple[tuple[str, str], ...] = ()
    """The parts that a design names itself, each with what it is called."""

    def __call__(self, key: str, /, **values: object) -> str:
        """The text at a dotted key, with its `{names}` filled in. A table with `one` and `other` goes by `count`."""
        return self.template(key, values).format(**values)

    def say(self, message: Message) -> str:
        arguments = dict(message.arguments)
        worded = {name: self._argument(value) for name, value in arguments.items()}
        return self.template(message.key, arguments).format(**worded)

    def template(self, key: str, values: Mapping[str, object]) -> str:
        """The text for these values, before they are filled in."""
        entry = self.entry(key)
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        return str(entry)

    def entry(self, key: str) -> Any:
        """The catalogue's own value at a dotted key: a text, a list or a table."""
        area, *steps = key.split(".")
        entry: Any = _catalogue(self.language, area)
        for step in steps:
            if step not in entry:
                raise LookupError(f"words/{self.language}/{area}.toml has no text {'.'.join(steps)}")
            entry = entry[step]
        return entry

    def part(self, name: str) -> str:
        """What a part is called. A new kind's part goes by its own name until the catalogue has a better one."""
        return str((self.entry("common.parts") | dict(self.titles)).get(name, name.replace("-", " ").capitalize()))

    def number(self, value: float, places: int = 1) -> str:
        """With the language's decimal sign, and without trailing zeros."""
        return f"{round(value, places):.10g}".replace(".", self("common.decimal"))

    def _argument(self, value: object) -> str:
        match value:
            case Message():
                return self.say(value)
            case float():
                return self.number(value, 3)
            case Size():
                # A side that the margins have used up is 0, and not less.
                return " × ".join(self.number(max(0, side)) for side in value) + " mm"
            case Series(items, "sentences"):
                return " ".join(map(self._argument, items))
            case Series(items, joint) if len(items) > 1:
                return self(f"common.{joint}", first=self._argument(items[:-1]), last=self._argument(items[-1]))
            case Series(items):
                return self._argument(items)
            case tuple() if type(value) is tuple:
                return ", ".join(map(self._argument, value))
        return str(value)
