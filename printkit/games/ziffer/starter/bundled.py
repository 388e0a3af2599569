"""What the bundled sets say of their own pictures, which is no longer true in a copy that has got others."""

from functools import cache

from printkit.editing.toml_file import TomlFile, flat
from printkit.games.ziffer.form import EXPANSION_FORM
from printkit.reading.locate import bundled
from printkit.tables.rows import read_table


@cache
def bundled_texts() -> frozenset[str]:
    """Their cells and the values of their keys."""
    texts: set[str] = set()
    for table in (table for folder in bundled() if (table := folder / "pictures.csv").exists()):
        rows = read_table(table.name, table.read_bytes(), EXPANSION_FORM.columns, []).rows
        texts.update(text for row in rows for text in row.cells.values())
        texts.update(map(str, flat(TomlFile(table.with_name("design.toml").read_bytes()).values).values()))
    return frozenset(texts)
