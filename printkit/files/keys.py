"""Typed access to a table of `design.toml` or a layout, which notes faults rather than raising."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from printkit.files.text import ENCODINGS, printable, quoted
from printkit.findings import DESIGN_FILE, Finding, Place, error, nearest, suggestion
from printkit.messages import Message, one_of, sentences
from printkit.model.design import COLOURS, Phrase
from printkit.words import Words, languages

Meaning = TypeVar("Meaning", bound=str)
Value = TypeVar("Value")

_LARGEST = 1_000_000


def spellings(key: str, meanings: Iterable[Meaning]) -> dict[str, Meaning]:
    """The words that a designer may type for each meaning, in any language. The catalogues list them under `key`."""
    lists = ((meaning, Words(language)(f"{key}.{meaning}")) for meaning in meanings for language in languages())
    return {word.casefold(): meaning for meaning, words in lists for word in words.split(", ")}


def key_meant(word: str, among: Collection[str] = ()) -> str | None:
    """The key for which this is another word, in any language."""
    keys = (key for key in Words("en").entry("keys.meant") if key in among or not among)
    return spellings("keys.meant", keys).get(word.casefold())


class Keys:
    """Each getter gives None for a key that is absent or faulty. Asking for a key is what makes it a known one."""

    def __init__(
        self,
        table: Mapping[str, Any],
        findings: list[Finding],
        path: str = "",
        file: Place = DESIGN_FILE,
        lines: Mapping[str, int] | None = None,
    ) -> None:
        self._table, self._lines = table, lines or {}
        self._findings = findings
        self._path = path
        self._file = file
        self._asked: dict[str, list[Keys]] = {}
        self._of_other_kinds: Collection[str] = ()
        self._elsewhere: dict[str, Message] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def __iter__(self) -> Iterator[str]:
        """The keys that are there, in the order of the file."""
        return iter(self._table)

    def name(self, key: str) -> str:
        """The key as a message names it, such as `suits[2].colour`. Lists count from 1."""
        return self._path + key

    def place(self, key: str) -> Place:
        return self._file._replace(key=self.name(key), row=self._lines.get(key, self._file.row))

    def fault(self, key: str, message: Message, hint: Message, code: str = "bad-value") -> None:
        self._findings.append(error(code, message, hint, self.place(key)))

    def require(self, key: str, hint: Message) -> None:
        if key not in self:
            self.fault(key, Message("keys.missing", key=self.name(key)), hint, "missing-key")

    def not_for_this_kind(self, *keys: str) -> None:
        """Keys that other kinds of design have. They are refused as such, and not taken for mistyped ones."""
        self._of_other_kinds = keys

    def belong_elsewhere(self, keys: Iterable[str], hint: Message) -> None:
        """Keys that are easily written into this table. The hint says where they go."""
        self._elsewhere |= dict.fromkeys(keys, hint)

    def raw(self, key: str) -> Any:
        """The value as TOML gives it. The keys inside it are the caller's to judge."""
        self._asked.setdefault(key, [])
        return self._table.get(key)

    def accept(self, key: str) -> None:
        """For a table that cannot be read to its end: none of its keys is then called unknown."""
        self._asked[key] = []

    def own(self, key: str, read: "Callable[[Keys, str], Value | None]", usual: Value | None) -> Value | None:
        """For a key that has its `usual` value from elsewhere. With `false`, this table does without that."""
        if self.raw(key) is False:
            return None
        return usual if (value := read(self, key)) is None else value

    def text(self, key: str) -> str | None:
        """An empty text counts as none. A whole number, such as a year, counts as its digits."""
        if (value := self.raw(key)) is None:
            return None
        if type(value) not in (str, int):
            self._refuse(key, "text", Message("keys.hint.text", key=key))
            return None
        return printable(str(value), self.place(key), self._findings) or None

    def phrase(self, key: str) -> Phrase | None:
        """A text, a table such as `{ de = "…", en = "…" }`, or the keys `key_de` and `key_en`."""
        table = self.table(key) if isinstance(self.raw(key), dict) else None
        default = self.text(key) if table is None else None
        translations = []
        for language in languages():
            twin = f"{key}_{language}"
            beside, within = self.text(twin), table and table.text(language)
            if beside and within:
                message = Message("keys.twice", key=self.name(twin), other=f"{self.name(key)}.{language}")
                self.fault(twin, message, Message("keys.hint.keep-one"))
            if text := beside or within:
                translations.append((language, text))
        return phrase_of(default, translations, self.place(key))

    def integer(self, key: str, least: int = 0, most: int = _LARGEST) -> int | None:
        value = self._ranged(key, "integer", least, most)
        if value is not None and value % 1:
            self._refuse(key, "integer", Message("keys.hint.fraction"), least=least, most=most)
            return None
        return None if value is None else int(value)

    def number(self, key: str, least: float = 0, most: float = _LARGEST, unit: str = "") -> float | None:
        """With a `unit`, it may also be a text such as "10 pt"."""
        typed = unit and re.fullmatch(rf"(-?\d+(?:[.,]\d+)?) *(?:{unit})?", str(self.raw(key)))
        if typed and least <= (value := float(typed[1].replace(",", "."))) <= most:
            return value
        return self._ranged(key, "number", least, most)

    def flag(self, key: str) -> bool | None:
        """`true` or `false`, or a text that says yes or no in any language."""
        value = self.raw(key)
        if value is None or isinstance(value, bool):
            return value
        if answer := spellings("keys.typed", ("yes", "no")).get(str(value).strip().casefold()):
            return answer == "yes"
        self._refuse(key, "flag", Message("keys.hint.flag", key=key))
        return None

    def choice(self, key: str, options: Collection[str]) -> str | None:
        """One of the options, typed in any case."""
        if (text := self.text(key)) is None:
            return None
        return self.chosen(key, text, options)

    def chosen(self, key: str, text: str, options: Collection[str]) -> str | None:
        """The option that a text under this key means."""
        for option in options:
            if option.casefold() == text.casefold():
                return option
        hint = sentences(suggestion(text, options), Message("keys.hint.choices", choices=tuple(options)))
        self.fault(key, Message("keys.unknown-value", key=self.name(key), text=quoted(text)), hint)
        return None

    def colour(self, key: str) -> str | None:
        """One of `COLOURS`, which may be typed in any language, or "#rrggbb"."""
        if (text := self.text(key)) is None:
            return None
        known = spellings("keys.typed", COLOURS)
        if re.fullmatch("#[0-9a-fA-F]{6}", text):
            return text.lower()
        if text.casefold() in known:
            return known[text.casefold()]
        names = one_of(Message(f"keys.colour.{name}") for name in COLOURS)
        hint = sentences(suggestion(text, known), Message("keys.hint.colour", key=key, names=names))
        self.fault(key, Message("keys.no-colour", key=self.name(key), text=quoted(text)), hint)
        return None

    def encoding(self, key: str) -> str | None:
        """The name of a codec, in any of its spellings."""
        if (text := self.text(key)) is None:
            return None
        from chardet.registry import lookup_encoding

        return lookup_encoding(text) or self.chosen(key, text, ENCODINGS)

    def strings(self, key: str) -> tuple[str, ...] | None:
        """A list of texts. Whole numbers in it count as their digits."""
        if (values := self.raw(key)) is None:
            return None
        if not isinstance(values, list) or any(type(value) not in (str, int) for value in values):
            self._refuse(key, "texts", Message("keys.hint.texts", key=key))
            return None
        texts = [printable(str(value), self.place(key), self._findings) for value in values]
        return None if None in texts else tuple(text or "" for text in texts)

    def table(self, key: str) -> "Keys | None":
        if (value := self.raw(key)) is None:
            return None
        if not isinstance(value, dict):
            self._refuse(key, "table", Message("keys.hint.table", key=self.name(key)))
            return None
        self._asked[key] = self._asked[key] or [Keys(value, self._findings, f"{self.name(key)}.", self.place(key))]
        return self._asked[key][0]

    def tables(self, key: str) -> "list[Keys]":
        """A list of tables, which is empty if the key is absent or faulty."""
        if (values := self.raw(key)) is None:
            return []
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            self._refuse(key, "tables", Message("keys.hint.tables", key=self.name(key)))
            return []
        self._asked[key] = self._asked[key] or [
            Keys(value, self._findings, f"{self.name(key)}[{index}].", self._file)
            for index, value in enumerate(values, 1)
        ]
        return list(self._asked[key])

    @property
    def has_unknown(self) -> bool:
        return any(key not in self._asked for key in self._table)

    def spelt(self, key: str) -> str:
        """The key as this table has it, which may be with the American "color"."""
        other = key.replace("colour", "color")
        return other if other in self and key not in self else key

    def is_emptied(self, key: str) -> bool:
        """Whether it is `""`, in either spelling."""
        return self._table.get(self.spelt(key)) == ""

    def report_unknown(self, *outer: "Keys") -> None:
        """Note each key that nobody asked for, at any depth. `outer` are the tables around it, the nearest first."""
        for key in self._table:
            if key in self._of_other_kinds:
                self.fault(key, Message("keys.other-kind", key=key), Message("keys.hint.other-kind"), "unknown-key")
            elif key not in self._asked:
                self.fault(key, Message("keys.unknown", key=self.name(key)), self._hint_for(key, outer), "unknown-key")
            for inner in self._asked.get(key, ()):
                inner.report_unknown(self, *outer)

    def _hint_for(self, key: str, outer: "Iterable[Keys]") -> Message:
        if key in self._elsewhere:
            return self._elsewhere[key]
        for table in (keys._path.removesuffix(".") for keys in outer if key in keys._asked):
            return Message("keys.hint.move-under", table=table) if table else Message("keys.hint.move-up")
        if guess := key_meant(key, self._asked) or nearest(key, self._asked):
            return Message("keys.hint.guess", key=guess)
        translated = {f"{known}_{language}" for known in self._asked for language in languages()}
        return Message("keys.hint.keys", keys=tuple(known for known in self._asked if known not in translated))

    def _ranged(self, key: str, wanted: str, least: float, most: float) -> float | None:
        value: float | None = self.raw(key)
        if value is None or (type(value) in (int, float) and least <= value <= most):
            return value
        hint = Message("keys.hint.range") if type(value) in (int, float) else Message("keys.hint.digits")
        self._refuse(key, wanted, hint, least=least, most=most)
        return None

    def _refuse(self, key: str, wanted: str, hint: Message, **limits: float) -> None:
        rule = Message(f"keys.must-be.{wanted}", key=self.name(key), **limits)
        self.fault(key, sentences(rule, found_instead(self._table[key])), hint)


def found_instead(value: object) -> Message:
    """A sentence that says what a key holds."""
    if isinstance(value, dict):
        return Message("keys.found.table")
    if isinstance(value, str):
        return Message("keys.found.text", text=quoted(value))
    written = json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, (bool, list)) else value
    return Message("keys.found.value", text=quoted(written))


def phrase_of(default: str | None, translations: list[tuple[str, str]], place: Place) -> Phrase | None:
    """A language with no text of its own gets the default, else the English, else the first."""
    default = default or dict(translations).get("en") or next((text for _, text in translations), None)
    return Phrase(default, tuple(translations), place) if default else None
