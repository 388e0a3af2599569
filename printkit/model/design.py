"""What all kinds of design have in common."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from printkit.findings import DESIGN_FILE, Place
from printkit.model.picture import PictureFile
from printkit.model.table import Table
from printkit.words import languages

Content = TypeVar("Content")

NAMED_COLOURS = {
    "red": "#bd3522",
    "green": "#3d7238",
    "blue": "#2f5f94",
    "brown": "#7a4a22",
    "ochre": "#a56a00",
    "plum": "#8e3566",
    "teal": "#1d7276",
    "black": "#2a1d17",
}
COLOURS = tuple(NAMED_COLOURS)
"""The colours that a design may ask for by name."""
FOLDER_NAME = Place(key="title")
"""The place of a title that is the folder's name, and stands in no file."""


def slug(name: str) -> str:
    """A name as part of an id that is easy to type: small letters without their accents. It may be empty."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(sign))
    return "-".join(re.findall(r"[^\W_]+", bare))[:40]


@dataclass(frozen=True)
class Phrase:
    """A designer's text, perhaps in several languages, and where it was typed."""

    default: str
    translations: tuple[tuple[str, str], ...] = ()
    """Pairs of a language code and the text."""
    place: Place = DESIGN_FILE

    def __call__(self, language: str) -> str:
        return dict(self.translations).get(language, self.default)

    @property
    def texts(self) -> tuple[str, ...]:
        """Each of its wordings once, with the default first."""
        return tuple(dict.fromkeys([self.default, *(text for _, text in self.translations)]))

    def on_one_line(self, language: str) -> str:
        """Without the designer's line breaks, for a legend, a bookmark or a list."""
        return " ".join(self(language).split())


def file_in(language: str, name: str) -> str:
    """The name of a Markdown file's translation: `rules.de.md`."""
    return re.sub(rf"(?i)(\.({'|'.join(languages())}))?\.md$", f".{language}.md", name, count=1)


def rules_place(rules: Phrase, language: str) -> Place:
    """The file that holds a designer's Markdown text in this language."""
    file = rules.place.file or ""
    return rules.place._replace(file=file_in(language, file) if language in dict(rules.translations) else file)


class Credits(NamedTuple):
    """Whose design it is, and what it is called."""

    title: Phrase
    artist: Phrase | None = None
    credit: Phrase | None = None
    font: Path | None = None
    """The designer's own font, for the designer's own texts."""
    rules: Phrase | None = None
    """The Markdown text of `rules.md`, or of the file that stands in its place."""
    rules_pictures: tuple[tuple[str, PictureFile], ...] = ()
    """The pictures that it shows, by their names as they were typed."""
    imprint: Phrase | None = None
    """Who publishes it."""
    rules_icons: tuple[tuple[str, PictureFile], ...] = ()
    """The icons in its rules, each by what is typed for it."""


Named = dict[str, PictureFile | Path | Table | Mapping[str, Any]]
"""What was used of the files that layouts find by name: artwork, fonts, and layouts as TOML gives them. A table of the
designer's own columns stands under the key that names it, with only the rows and columns that were used."""


@dataclass(frozen=True)
class Design(Generic[Content]):
    """A design folder, as it was read."""

    name: str
    kind: str
    credits: Credits
    language: str | None
    content: Content
    """What only its kind knows: pictures and prices, suits and ranks, stones."""
    table: Table | None = None
    keys: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """`design.toml`, as TOML gives it."""
    pictures: tuple[PictureFile, ...] = ()
    """All that it names, each with its place."""
    texts: Mapping[str, Credits] = field(default_factory=dict, compare=False)
    """Its Markdown texts, by the key that names the file. That of `rules.md` is empty."""
    named: Named = field(default_factory=dict, compare=False)
