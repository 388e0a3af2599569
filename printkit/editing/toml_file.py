"""Sets and removes keys of a TOML file, and keeps its comments and its order."""

import re
from collections.abc import MutableMapping, Sequence
from typing import Any, cast

from printkit.editing.text_file import TextFile, readable, typed_text
from printkit.files.keys import Keys
from printkit.findings import BuildError, Place, error
from printkit.messages import Message

TomlValue = str | int | float | bool | Sequence[str | int]


class TomlFile:
    """A key is given by its steps: `("sets", "Autumn", "colour")`."""

    def __init__(self, data: bytes, place: Place) -> None:
        import tomlkit
        from tomlkit.exceptions import TOMLKitError

        self._file, self._place = TextFile(data, place), place
        self.changed = False
        try:
            self._document = tomlkit.parse(re.sub("\r\n?", "\n", readable(self._file.text)))
        except (TOMLKitError, ValueError, RecursionError) as fault:
            place = place._replace(row=getattr(fault, "line", None))
            raise BuildError(error("bad-toml", Message("editing.bad-toml"), Message("editing.check"), place)) from fault

    def get(self, *steps: str) -> Any:
        """The plain value, or None."""
        value: Any = self._document.unwrap()
        for step in steps:
            value = value.get(step) if isinstance(value, dict) else None
        return value

    def typed(self, *steps: str) -> Keys:
        """A table's keys as the reader understands them. Faulty ones count as absent."""
        table = self.get(*steps)
        return Keys(table if isinstance(table, dict) else {}, [])

    def set(self, steps: Sequence[str], value: TomlValue | None) -> None:
        """None removes the key, and the tables that this leaves empty."""
        if isinstance(value, str):
            value = typed_text(value, self._place._replace(key=".".join(steps)))
        elif isinstance(value, Sequence):
            value = list(value)
        old = self.get(*steps)
        if old == value and type(old) is type(value):
            return
        self.changed = True
        table = self._table(steps[:-1])
        if value is not None:
            table[steps[-1]] = value
            return
        del table[steps[-1]]
        if steps[:-1] and not table and "#" not in getattr(table, "as_string", str)():
            self.set(steps[:-1], None)

    def rename(self, steps: Sequence[str], name: str) -> None:
        """Give the key's last step another name."""
        table = self._table(steps[:-1])
        value = table[steps[-1]]
        del table[steps[-1]]
        table[name] = value
        self.changed = True

    def to_bytes(self) -> bytes:
        return self._file.encoded(self._document.as_string().replace("\n", self._file.line_end))

    def _table(self, steps: Sequence[str]) -> MutableMapping[str, Any]:
        table: Any = self._document
        for depth, step in enumerate(steps, 1):
            if step not in table:
                table[step] = {}
            table = table[step]
            if not isinstance(table, MutableMapping):
                key = ".".join(steps[:depth])
                message = Message("editing.not-a-table", key=key)
                raise BuildError(error("bad-toml", message, Message("editing.check"), self._place._replace(key=key)))
        return cast(MutableMapping[str, Any], table)
