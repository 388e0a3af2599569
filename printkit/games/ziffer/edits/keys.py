"""Where a set's keys stand in `design.toml`."""

from collections.abc import Iterator

from printkit.editing.toml_file import TomlFile
from printkit.files.folder import folded


def set_table(keys: TomlFile, name: str) -> tuple[str, str]:
    """The steps to a set's own keys, spelt as the file has them."""
    return "sets", next((key for key in keys.typed("sets") if folded(key) == folded(name)), name)


def picture_keys(keys: TomlFile) -> Iterator[tuple[str, ...]]:
    """The steps to each key that names a picture, of the design and of its sets."""
    for table in ((), *(("sets", name) for name in keys.typed("sets"))):
        yield from ((*table, key) for key in ("emblem", "back", "cover") if keys.get(*table, key))
