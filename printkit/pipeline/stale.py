"""Which of the parts that a build keeps no longer fit the design, or the parts that it wrote."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from printkit.findings import BuildError, Finding, warning
from printkit.messages import Message
from printkit.model.design import Design
from printkit.pieces import CUT_OUT
from printkit.pipeline.all_in_one import joint_part
from printkit.pipeline.entries import request_of
from printkit.pipeline.manifest import PartEntry, SettingsEntry
from printkit.pipeline.parts import context_for
from printkit.pipeline.pressing import Edition
from printkit.pipeline.request import ALL_IN_ONE, EXTRAS, REPRINT, START_HERE

_OF_THE_WHOLE_GAME = ("paper", "lang")
"""Settings in which all parts should agree, even one that would look the same."""
_OF_A_PIECE = ("asked_size", "layout", "card_thickness", "sleeves")
"""Settings that matter only to the parts whose pieces they change, as the kinds' own options do."""


def stale_parts(
    edition: Edition, whole: Design[Any], kept: Sequence[PartEntry], written: Sequence[PartEntry]
) -> Iterator[Finding]:
    """Each kept part is laid out again, as it was asked for then and as it would be now, and the digests compared."""
    again = _KeptParts(edition, whole, [*kept, *written])
    outdated = [part for part in kept if not (part.digest and again.is_current(part, part.settings))]
    new = written[0]
    differing: dict[str, list[PartEntry]] = {}
    for part in kept:
        for setting in _disagreements(part, new, again):
            differing.setdefault(setting, []).append(part)
    for setting, parts in differing.items():
        message = Message("build.stale.settings", setting=Message(f"build.setting.{setting}"), parts=_names(parts))
        yield warning("stale-parts", message, Message("build.stale.settings-hint", options=_only(_names(parts))))
    outdated = [part for part in outdated if not any(part in parts for parts in differing.values())]
    if names := _names([part for part in outdated if part.digest]):
        yield warning("stale-parts", Message("build.stale.content", parts=names), _remedy(names))
    # The first release stored no digests.
    if names := _names([part for part in outdated if not part.digest]):
        yield warning("stale-parts", Message("build.stale.unknown", parts=names), _remedy(names))


def _only(names: Sequence[str]) -> str:
    return " ".join(f"--only {name}" for name in names if name != REPRINT)


def _remedy(names: Sequence[str]) -> Message:
    options = _only(names)
    return Message("build.stale.content-hint", options=options) if options else Message("build.stale.reprint-hint")


def _names(parts: Sequence[PartEntry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part.of for part in parts))


class _KeptParts:
    """Lays kept parts out again."""

    def __init__(self, edition: Edition, whole: Design[Any], entries: Sequence[PartEntry]) -> None:
        self._now, self._whole, self._entries = edition, whole, entries
        self._editions: dict[str, Edition] = {}

    def is_current(self, part: PartEntry, settings: SettingsEntry) -> bool:
        try:
            edition = self._edition(settings)
            optional = edition.optional
            if part.of == START_HERE:
                # It tells how to ask for an optional part, and stays true when that has been done.
                usual = [entry for entry in self._entries if entry.of not in optional]
                guides = map(edition.start_here, (self._entries, usual))
                return any(part.digest == edition.digests.of_part(guide) for guide in guides)
            if part.of == REPRINT:
                return self._pieces_exist(part, edition)
            if part.of == ALL_IN_ONE:
                # The manifest does not say which optional parts were asked for with it.
                choices = (names for size in range(len(optional) + 1) for names in combinations(optional, size))
                return any(part.digest == edition.digests.of_part(joint_part(edition, names)) for names in choices)
            laid_out = edition.part(part.of)
        except BuildError:  # it can no longer be made as it was
            return False
        return laid_out is not None and part.digest == edition.digests.of_part(laid_out)

    def lacks_pieces(self, part: PartEntry, sets: tuple[str, ...]) -> bool:
        """Whether it would have more pieces if it had been built for these sets."""
        try:
            laid_out = self._edition(part.settings._replace(sets=sets)).part(part.of)
        except BuildError:
            return False
        return laid_out is not None and not {piece.id for piece in laid_out.pieces} <= {p.id for p in part.pieces}

    def _pieces_exist(self, part: PartEntry, edition: Edition) -> bool:
        missing = {piece.digest for piece in part.pieces}
        for name in edition.kind.parts:
            if missing and (source := edition.part(name)):
                missing -= set(map(edition.digests.of_piece, source.pieces))
        return not missing

    def _edition(self, settings: SettingsEntry) -> Edition:
        request = request_of(settings)
        if repr(request) not in self._editions:
            design, select = self._whole, self._now.kind.select
            if request.sets and select:
                design = select(design, (), request.sets)[0]
            self._editions[repr(request)] = Edition(context_for(design, request), request)
        return self._editions[repr(request)]


def _disagreements(kept: PartEntry, new: PartEntry, again: _KeptParts) -> Iterator[str]:
    then, now = kept.settings, new.settings
    if kept.of in EXTRAS or new.of == ALL_IN_ONE or (new.of in EXTRAS and kept.arrangement not in CUT_OUT):
        return
    # A reprinted piece must not stand out from the others, whatever sheet it came on.
    always, if_it_shows = (
        (("lang", "ink_saver"), ("asked_size",)) if new.of in EXTRAS else (_OF_THE_WHOLE_GAME, _OF_A_PIECE)
    )
    yield from (name for name in always if getattr(then, name) != getattr(now, name))
    trials = {name: then._replace(**{name: getattr(now, name)}) for name in if_it_shows}
    trials |= {name: then._replace(options={**then.options, name: value}) for name, value in now.options.items()}
    for name, trial in trials.items():
        if trial != then and again.is_current(kept, then) and not again.is_current(kept, trial):
            yield name
    if then.sets not in ((), now.sets) and new.of not in EXTRAS and again.lacks_pieces(kept, now.sets):
        yield "sets"
