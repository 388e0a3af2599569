"""A design with only the sets that `--set` asks for. Nothing of the others is left in it, since it may be passed on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from printkit.files.folder import folded
from printkit.files.text import plain, quoted
from printkit.findings import Finding, Place, UsageError, error, suggestion
from printkit.games.ziffer.model import EXPANSION, PictureSet, Ziffer
from printkit.games.ziffer.one_game import with_joint_rules
from printkit.games.ziffer.series import count_findings, with_sets
from printkit.messages import Message, all_of, sentences
from printkit.model.design import Credits, Design, rules_place
from printkit.words import languages

_COUNT_CODES = ("picture-count", "set-waits")


def select_sets(
    design: Design[Ziffer], findings: Sequence[Finding], names: Sequence[str]
) -> tuple[Design[Ziffer], tuple[Finding, ...]]:
    """The design with only these sets, and the findings without those of the other sets' rows, keys and texts.

    Raises a UsageError for a name that no set has. The number cards of a whole game go with its first set.
    """
    whole = design.content
    asked = [pictures for name in names for pictures in _named(name, whole.all_sets)]
    chosen = [pictures for pictures in whole.all_sets if any(pictures is each for each in asked)]
    others = [pictures for pictures in whole.all_sets if not any(pictures is each for each in asked)]
    is_expansion = whole.numbers is None or any(pictures is whole.main_box.sets[0] for pictures in others)

    def is_wanted(place: Place) -> bool:
        is_foreign = any(_is_in(place, each) for each in others) or (is_expansion and _is_of(place, whole.booklet))
        return not is_foreign or any(_is_in(place, each) for each in chosen)

    content, keys = with_sets(whole, chosen), dict(design.keys)
    if isinstance(tables := keys.get("sets"), dict):
        keys["sets"] = {name: tables[name] for name in tables if is_wanted(Place(key=f"sets.{plain(name)}.title"))}
    if is_expansion:
        content, keys = content._replace(numbers=None, booklet=None), _without_game(keys) | {"kind": EXPANSION}
        title = chosen[0].title if len(chosen) == 1 else design.credits.title
        design = replace(design, kind=EXPANSION, credits=design.credits._replace(title=title))
    foreign = {name for each in others for name in each.layout_files}.difference(*(own.layout_files for own in chosen))
    selected = replace(
        design,
        content=with_joint_rules(content),
        table=design.table and design.table._replace(rows=tuple(r for r in design.table.rows if is_wanted(r.place))),
        keys=keys,
        named={name: each for name, each in design.named.items() if name not in foreign},
        pictures=tuple(each for each in design.pictures if is_wanted(each.place) and each.name not in foreign),
        texts={key: text for key, text in design.texts.items() if not text.rules or is_wanted(text.rules.place)},
    )
    kept = [finding for finding in findings if finding.code not in _COUNT_CODES and is_wanted(finding.place)]
    return selected, (*kept, *count_findings(selected.content))


def _without_game(keys: Mapping[str, Any], within: str = "") -> dict[str, Any]:
    """Without the keys that only a whole game takes. A set's table may have any name."""
    kept = {key: value for key, value in keys.items() if key not in ("numbers", "booklet") or within == "sets"}
    return {key: _without_game(value, key) if isinstance(value, dict) else value for key, value in kept.items()}


def _named(name: str, sets: Sequence[PictureSet]) -> list[PictureSet]:
    """By the name in the `set` column, or else by the title in any language."""
    typed = folded(plain(name))
    found = [pictures for pictures in sets if typed and folded(pictures.name) == typed]
    found = found or [each for each in sets if typed and typed in (each.id, *map(folded, each.title.texts))]
    if not found:
        known = [pictures.name or pictures.title.default for pictures in sets]
        listed = Message("ziffer_design.no-such-set-hint", count=len(known), names=all_of(map(quoted, known)))
        message = Message("ziffer_design.no-such-set", name=quoted(name))
        raise UsageError(error("no-such-set", message, sentences(suggestion(name, known), listed)))
    return found


def _is_in(place: Place, pictures: PictureSet) -> bool:
    if folded(place.file or "") == folded(pictures.table):
        return any(row.place.row == place.row for row in pictures.rows)
    return _is_of(place, pictures.own_words) or folded(place.key or "").startswith(f"sets.{folded(pictures.name)}.")


def _is_of(place: Place, text: Credits | None) -> bool:
    rules = text and text.rules
    return bool(rules and place.file in {rules_place(rules, language).file for language in ("", *languages())})
