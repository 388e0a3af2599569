"""The words that we print, from one catalogue for each language."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from printkit.findings import Refusal, error

_FOLDER = Path(__file__).parent


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


@cache
def _catalogue(language: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, key: str, **values: object) -> str:
        """The text at a dotted key, with its `{names}` filled in. A table with `one` and `other` goes by `count`."""
        return self.template(key, values).format(**values)

    def template(self, key: str, values: Mapping[str, object]) -> str:
        """The text for these values, before they are filled in."""
        entry = self.entry(key)
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        return str(entry)

    def entry(self, key: str) -> Any:
        """The catalogue's own value at a dotted key: a text, a list or a table."""
        entry: Any = _catalogue(self.language)
        for step in key.split("."):
            if step not in entry:
                message = f"The catalogue for “{self.language}” has no text {key}."
                raise Refusal(error("missing-text", message, f"Add it to {_FOLDER / self.language}.toml."))
            entry = entry[step]
        return entry

    def part(self, name: str) -> str:
        """What a part is called. A new kind's part goes by its own name until the catalogue has a better one."""
        return str(self.entry("common.parts").get(name, name.replace("-", " ").capitalize()))

    def number(self, value: float, places: int = 1) -> str:
        """With the language's decimal sign, and without trailing zeros."""
        return f"{round(value, places):.10g}".replace(".", self("common.decimal"))
