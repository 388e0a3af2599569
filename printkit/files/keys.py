"""Typed access to a table of `design.toml`, which notes faults rather than raising."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from printkit.files.text import printable, shown
from printkit.findings import DESIGN_FILE, Finding, did_you_mean, error, nearest
from printkit.model.design import Phrase
from printkit.words import languages


class Keys:
    """Each getter gives None for a key that is absent or faulty. Asking for a key is what makes it a known one."""

    def __init__(self, table: Mapping[str, Any], findings: list[Finding], path: str = "") -> None:
        self._table = table
        self._findings = findings
        self._path = path
        self._asked: dict[str, list[Keys]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def __iter__(self) -> Iterator[str]:
        """The keys that are there, in the order of the file."""
        return iter(self._table)

    def name(self, key: str) -> str:
        """The key as a message names it, such as `suits[2].colour`. Lists count from 1."""
        return self._path + key

    def fault(self, key: str, problem: str, hint: str, code: str = "bad-value") -> None:
        """Note an error. `problem` goes on from the key's name: "is empty."."""
        self._findings.append(error(code, f"`{self.name(key)}` {problem}", hint, DESIGN_FILE))

    def require(self, key: str, hint: str) -> None:
        if key not in self:
            self.fault(key, "is missing.", hint, "missing-key")

    def raw(self, key: str) -> Any:
        """The value as TOML gives it. The keys inside it are the caller's to judge."""
        self._asked.setdefault(key, [])
        return self._table.get(key)

    def text(self, key: str) -> str | None:
        """An empty text counts as none. A whole number, such as a year, counts as its digits."""
        value = self._typed(key, (str, int), "a text", f'Put it in quotes: {key} = "…"')
        return None if value is None else self._printable(key, str(value)) or None

    def phrase(self, key: str) -> Phrase | None:
        """A text, a table such as `{ de = "…", en = "…" }`, or the keys `key_de` and `key_en`."""
        table = self.table(key) if isinstance(self.raw(key), dict) else None
        default = self.text(key) if table is None else None
        translations = []
        for language in languages():
            beside, within = self.text(f"{key}_{language}"), table and table.text(language)
            if beside and within:
                self.fault(f"{key}_{language}", f"says again what `{key}.{language}` says.", "Keep one of the two.")
            if text := beside or within:
                translations.append((language, text))
        return phrase_of(default, translations)

    def integer(self, key: str, least: int = 0, most: int = 1_000_000) -> int | None:
        value = self._ranged(key, "a whole number", least, most)
        if value is not None and value % 1:
            self._refuse(key, "a whole number", "Leave out the fraction.")
            return None
        return None if value is None else int(value)

    def number(self, key: str, least: float = 0, most: float = 1_000_000) -> float | None:
        return self._ranged(key, "a number", least, most)

    def flag(self, key: str) -> bool | None:
        value = self._typed(key, (bool,), "true or false", f"Write {key} = true or {key} = false, without quotes.")
        return None if value is None else bool(value)

    def choice(self, key: str, options: Collection[str]) -> str | None:
        """One of the options, typed in any case."""
        if (text := self.text(key)) is None:
            return None
        for option in options:
            if option.casefold() == text.casefold():
                return option
        hint = did_you_mean(text, options) + f"The choices are: {', '.join(options)}."
        self.fault(key, f"is {shown(text)}, which printkit does not know.", hint)
        return None

    def strings(self, key: str) -> tuple[str, ...] | None:
        """A list of texts. Whole numbers in it count as their digits."""
        hint = f'Write it like {key} = ["one", "two"].'
        if (values := self._typed(key, (list,), "a list of texts", hint)) is None:
            return None
        if any(type(value) not in (str, int) for value in values):
            self._refuse(key, "a list of texts", hint)
            return None
        texts = [self._printable(key, str(value)) for value in values]
        return None if None in texts else tuple(text or "" for text in texts)

    def table(self, key: str) -> "Keys | None":
        value = self._typed(key, (dict,), "a table", f"Write its keys under a line [{self.name(key)}].")
        if value is None:
            return None
        self._asked[key] = self._asked[key] or [Keys(value, self._findings, f"{self.name(key)}.")]
        return self._asked[key][0]

    def tables(self, key: str) -> "list[Keys]":
        """A list of tables, which is empty if the key is absent or faulty."""
        hint = f"Begin each entry with a line [[{self.name(key)}]]."
        values = self._typed(key, (list,), "a list of tables", hint) or []
        if not all(isinstance(value, dict) for value in values):
            self._refuse(key, "a list of tables", hint)
            return []
        self._asked[key] = self._asked[key] or [
            Keys(value, self._findings, f"{self.name(key)}[{index}].") for index, value in enumerate(values, 1)
        ]
        return list(self._asked[key])

    def report_unknown(self, top: "Keys | None" = None) -> None:
        """Note each key that nobody asked for, at any depth."""
        for key in self._table:
            if key not in self._asked:
                self.fault(key, "is not a key that printkit knows here.", self._hint_for(key, top), "unknown-key")
            for inner in self._asked.get(key, ()):
                inner.report_unknown(top or self)

    def _hint_for(self, key: str, top: "Keys | None") -> str:
        if top and key in top._asked:
            return "Move it to the top of the file, above the first line in [brackets]."
        if guess := nearest(key, self._asked):
            return f"Did you mean `{guess}`?"
        translated = {f"{known}_{language}" for known in self._asked for language in languages()}
        return f"The keys here are: {', '.join(known for known in self._asked if known not in translated)}."

    def _typed(self, key: str, types: tuple[type, ...], wanted: str, hint: str) -> Any:
        value = self.raw(key)
        if value is None or type(value) in types:
            return value
        self._refuse(key, wanted, hint)
        return None

    def _ranged(self, key: str, wanted: str, least: float, most: float) -> float | None:
        wanted += f" from {least:.10g} to {most:.10g}"
        value: float | None = self._typed(key, (int, float), wanted, "Write it in digits, without quotes or a unit.")
        if value is not None and not least <= value <= most:
            self._refuse(key, wanted, "Choose a number in that range.")
            return None
        return value

    def _refuse(self, key: str, wanted: str, hint: str) -> None:
        value = self._table[key]
        said = "a table" if isinstance(value, dict) else shown(str(value).lower() if type(value) is bool else value)
        self.fault(key, f"must be {wanted}, and is {'the text ' * isinstance(value, str)}{said}.", hint)

    def _printable(self, key: str, text: str) -> str | None:
        return printable(text, f"`{self.name(key)}`", DESIGN_FILE, self._findings)


def phrase_of(default: str | None, translations: list[tuple[str, str]]) -> Phrase | None:
    """A language with no text of its own gets the default, else the English, else the first."""
    default = default or dict(translations).get("en") or next((text for _, text in translations), None)
    return Phrase(default, tuple(translations)) if default else None
