"""What is wrong with a design or a request, as values that print as text or JSON."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import chain
from typing import Literal, NamedTuple

from printkit.messages import Message, at_most, sentences
from printkit.words import Words


class Place(NamedTuple):
    """A file in the design's folder, and in it the row that a spreadsheet program shows."""

    file: str | None = None
    row: int | None = None
    key: str | None = None
    """The table's column by its English name, or the key in `design.toml`, such as `sets.Autumn.colour`."""
    sheet: str | None = None
    """In a workbook of which several sheets may be read."""

    def as_text(self, words: Words) -> str | None:
        file = words("common.sheet", file=self.file, sheet=self.sheet) if self.sheet else self.file
        return file if self.row is None else words("common.row", file=file, row=self.row)


NOWHERE = Place()
DESIGN_FILE = Place("design.toml")


@dataclass(frozen=True)
class Finding:
    """The message states the fault, and the hint says how to mend it."""

    level: Literal["error", "warning"]
    code: str
    message: Message
    hint: Message
    place: Place = NOWHERE
    by_rules: bool = False
    """The rules engine objects to something that could be printed, so `--force` may overrule it."""
    gathers: tuple["Finding", ...] = field(default=(), compare=False, repr=False)
    """Those of single rows, if it stands for several."""

    def as_text(self, words: Words) -> str:
        """Two lines: the fault with its place, and the hint."""
        where = self.place.as_text(words)
        fault = ": ".join(filter(None, (words(f"common.level.{self.level}"), where, words.say(self.message))))
        return f"{fault}\n  {words('common.hint')}: {words.say(self.hint)}"

    def as_json(self, words: Words) -> dict[str, object]:
        what = {"level": self.level, "code": self.code}
        place = {name: value for name, value in self.place._asdict().items() if value or name != "sheet"}
        return {**what, **place, "message": words.say(self.message), "hint": words.say(self.hint)}

    def __str__(self) -> str:
        return self.as_text(Words("en"))


def error(code: str, message: Message, hint: Message, place: Place = NOWHERE) -> Finding:
    return Finding("error", code, message, hint, place)


def warning(code: str, message: Message, hint: Message, place: Place = NOWHERE) -> Finding:
    return Finding("warning", code, message, hint, place)


def rule_violation(code: str, message: Message, hint: Message, place: Place = NOWHERE) -> Finding:
    """An error against the rules of the game."""
    return Finding("error", code, message, hint, place, by_rules=True)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.level == "error" for finding in findings)


def in_reading_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Each finding once: errors first, and then by file and row."""
    each = dict.fromkeys(findings)
    # The same fault may be met again where its key is no longer known.
    repeats = {replace(finding, place=finding.place._replace(key=None)) for finding in each if finding.place.key}
    kept = (finding for finding in each if finding not in repeats)
    return tuple(sorted(kept, key=lambda f: (f.level, f.place.file or "", f.place.sheet or "", f.place.row or 0)))


def gathered(findings: Iterable[Finding]) -> Iterator[Finding]:
    """One finding for a mistake that many rows show: those that say the same, or over ten of a kind in one column."""
    kinds: dict[object, dict[Message, list[Finding]]] = {}
    for each in findings:
        kinds.setdefault((each.code, each.place._replace(row=None)), {}).setdefault(each.message, []).append(each)
    for by_message in kinds.values():
        groups = list(by_message.values())
        if len(groups) > 10 and groups[0][0].place.row:
            groups = [list(chain(*groups))]
        yield from map(_as_one, groups)


def _as_one(findings: list[Finding]) -> Finding:
    first = findings[0]
    if not (rows := sorted({each.place.row or 0 for each in findings} - {first.place.row or 0})):
        return first
    more = Message("common.more-rows", count=len(rows), rows=at_most(20, rows))
    return replace(first, message=sentences(first.message, more), gathers=tuple(findings))


class BuildError(Exception):
    """A fault after which a stage cannot go on. The command line prints its findings and exits with 1."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


class UsageError(BuildError):
    """The design is sound, but the options cannot work. The command line exits with 2."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.5)
    return by_folded[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """The first sentence of a hint, if a known word is near."""
    guess = nearest(word, known)
    return Message("common.did-you-mean", guess=guess) if guess else None
