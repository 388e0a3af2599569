"""The form of a kind's folder: the columns of its table, and those of its keys that the studio offers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from printkit.files.keys import Keys
from printkit.files.text import ENCODINGS
from printkit.model.field import Field
from printkit.tables.columns import Column
from printkit.words import languages


@dataclass(frozen=True, kw_only=True)
class Key(Field):
    """Its name has a dot for each table that it stands in. A last step `*` stands for each key that is there."""

    default: str = ""
    """What a form shows while the key is absent."""
    of_set: bool = False
    """Each set has its own, under `[sets.NAME]`. At the top of the file it is a default for all sets."""
    of_series: bool = False
    """A series' form offers it for all its sets together as well."""
    start: int = 0
    """For a number that means something else while it is absent: what it is when it is switched on."""
    read: Callable[[Keys, str], Any] | None = None

    def value_in(self, keys: Keys) -> Any:
        """From the table that it stands in. None if it is absent, or faulty and has its finding."""
        name = self.name.rpartition(".")[2]
        if self.read:
            return self.read(keys, name)
        match self.control:
            case "number":
                return keys.integer(name, self.least, self.most)
            case "choice":
                return keys.choice(name, self.options)
            case "several":
                return keys.strings(name)
            case "flag":
                return keys.flag(name)
            case "colour":
                return keys.colour(name)
        return keys.phrase(name) if self.translated else keys.text(name)


TITLE = Key("title", translated=True, of_series=True)
ARTIST = Key("artist", translated=True)
CREDIT = Key("credit", translated=True)
IMPRINT = Key("imprint", translated=True, group="settings")
RULES_TEXT = Key("rules.md", "lines", group="rules")
"""No key, but the file of that name or a set's `leaflet`, which a form shows like one."""
LANGUAGE = Key("language", "choice", options=languages(), group="settings")
ENCODING = Key("encoding", "choice", options=ENCODINGS, group="settings", read=Keys.encoding)
SETTINGS = (LANGUAGE, Key("font", "file", group="settings"), ENCODING)
PICTURE_KEYS = (Key("trim", "flag", group="settings"), Key("whiten", "flag", group="settings"))


class Form(NamedTuple):
    """A kind that has neither columns nor keys is edited in its file."""

    columns: tuple[Column, ...] = ()
    keys: tuple[Key, ...] = ()
    table: str = "pictures"
    """The name of the table's file, without its ending."""
    worded_as: str = "design"
    """Where the catalogue has its own words for the design's keys and their groups."""

    def column(self, name: str) -> Column | None:
        return next((column for column in self.columns if column.name == name), None)

    @property
    def naming(self) -> Column:
        """The column that a row is called by: the first one of text."""
        return next((column for column in self.columns if column.control == "text"), self.columns[0])


NO_FORM = Form()
