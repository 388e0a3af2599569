"""Sets and removes keys of `design.toml` or a layout, and keeps its comments and its order."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from printkit.editing.new_toml import TomlValue, spelt
from printkit.editing.text_file import TextFile, reads_differently
from printkit.files.keys import Keys
from printkit.files.toml import parse_toml
from printkit.findings import DESIGN_FILE, BuildError, Finding, Place, error
from printkit.messages import Message
from printkit.reading.design import stated_encoding

Steps = tuple[str, ...]
"""The way to a key: `("sets", "Autumn", "colour")`."""


class TomlFile:
    def __init__(self, data: bytes, place: Place = DESIGN_FILE, encoding: str | None = None) -> None:
        self._place, self._file = place, TextFile(data, place, encoding or stated_encoding(data))
        self._text = re.sub("\r\n?", "\n", self._file.text)
        findings: list[Finding] = []
        if (values := parse_toml(self._text, place, findings)) is None:
            raise BuildError(*findings)
        self.values = values
        self.changed: set[Steps] = set()

    def get(self, *steps: str) -> Any:
        """The plain value, or None."""
        value: Any = self.values
        for step in steps:
            value = value.get(step) if isinstance(value, dict) else None
        return value

    def typed(self, *steps: str) -> Keys:
        """A table's keys as the reader understands them. Faulty ones count as absent."""
        table = self.get(*steps)
        return Keys(table if isinstance(table, dict) else {}, [])

    def set(self, steps: Steps, value: TomlValue | None) -> None:
        """None removes the key, and the tables that this leaves empty."""
        if repr(self.get(*steps)) == repr(value):
            return
        for depth in range(1, len(steps)):
            if not isinstance(self.get(*steps[:depth]), dict | None):
                key = ".".join(steps[:depth])
                message, place = Message("editing.not-a-table", key=key), self._place._replace(key=key)
                raise BuildError(error("bad-toml", message, Message("editing.check"), place))
        meant = {at: old for at, old in flat(self.values).items() if at[: len(steps)] != steps} | flat(value, steps)
        for text in self._spellings(steps, value):
            with suppress(tomllib.TOMLDecodeError):
                if flat(values := tomllib.loads(text)) == meant:
                    self._text, self.values = text, values
                    self.changed.add(steps)
                    return
        raise reads_differently(self._place._replace(key=".".join(steps)))

    def to_bytes(self) -> bytes:
        return self._file.encoded(self._text.replace("\n", self._file.line_end))

    def _spellings(self, steps: Steps, value: TomlValue | None) -> Iterator[str]:
        """tomlkit misplaces a new table among dotted keys, or among tables that lie apart, so that is added as text."""
        import tomlkit

        *tables, key = (tomlkit.key(step).as_string() for step in steps)
        if tables and value is not None:
            yield f"{self._text.rstrip()}\n\n[{'.'.join(tables)}]\n{key} = {spelt(value)}\n".lstrip()
        with suppress(tomlkit.exceptions.TOMLKitError):
            document = tomlkit.parse(self._text)
            _put(document, steps, None if value is None else tomlkit.value(spelt(value)))
            yield document.as_string()
        if value is not None:
            yield f"{'.'.join([*tables, key])} = {spelt(value)}\n{self._text}"


def flat(value: object, steps: Steps = ()) -> dict[Steps, Any]:
    """Each value that is no table, by its steps."""
    if isinstance(value, Mapping):
        return {at: inner for key in value for at, inner in flat(value[key], (*steps, key)).items()}
    return {} if value is None else {steps: value}


def _put(table: Any, steps: Steps, value: object) -> None:
    key, rest = steps[0], steps[1:]
    if rest and key in table:
        _put(table[key], rest, value)
        if key in table and not table[key] and "#" not in getattr(table[key], "as_string", str)():
            del table[key]
    elif rest:
        from tomlkit import inline_table

        _put(inner := inline_table(), rest, value)
        table[key] = inner
    elif value is None:
        del table[key]
    else:
        table[key] = value
