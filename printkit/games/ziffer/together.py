"""Several designs as one game, for `--together`."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.files.text import quoted
from printkit.findings import Finding, Place, UsageError, error
from printkit.games.ziffer.model import Ziffer
from printkit.games.ziffer.rule_keys import rules_from, value_of, worded
from printkit.games.ziffer.series import with_ids, with_sets
from printkit.messages import Message, Series, all_of, sentences
from printkit.model.design import Design, Phrase
from printkit.rules.ziffer import Rules, can_be_paid, rule_faults

_LONGEST_NAME = 80
_MOST_TITLES = 3
_APART = Message("ziffer_design.together.apart")


def combine(designs: Sequence[Design[Ziffer]]) -> Design[Ziffer]:
    """One game with one deck of number cards, under the title of the design that brings them.

    Raises a UsageError if the designs' rules do not go together.
    """
    ordered = sorted(designs, key=lambda design: design.content.numbers is None)
    lead = ordered[0]
    rules, stated = _joint_rules(ordered)
    numbers = lead.content.numbers if rules.numbers == lead.content.rules.numbers else dict(rules.numbers)
    # Findings name the folder too, and `--set` tells by the table whose they are.
    sets = with_ids([replace(s, table=f"{each.name}/{s.table}") for each in ordered for s in each.content.all_sets])
    content = with_sets(replace(lead.content, numbers=numbers, rules=rules, stated_rules=stated), sets)
    # A design with no full set has its own error, and is printed all the same if that is overruled.
    forced = {id(each.rows) for design in ordered for each in design.content.sets if each.waits}
    if forced:
        printed = tuple(each for each in sets if not each.waits or id(each.rows) in forced)
        content = replace(content, sets=printed, waiting=tuple(each for each in sets if each not in printed))
    language = next((design.language for design in ordered if design.language), None)
    credits = replace(lead.credits, title=_joint_title(ordered)) if numbers is None else lead.credits
    return Design(_joint_name(ordered), lead.kind, credits, language, content)


def _joint_name(designs: Sequence[Design[Ziffer]]) -> str:
    """Where all names are too long for a folder, a digest of them keeps different games apart."""
    name = "+".join(design.name for design in designs)
    if len(name.encode()) <= _LONGEST_NAME:
        return name
    first = designs[0].name.encode()[:_LONGEST_NAME].decode(errors="ignore")
    return f"{first}+{len(designs) - 1}-sets-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _joint_title(expansions: Sequence[Design[Ziffer]]) -> Phrase:
    """Where the titles are too many to name, or may need their own fonts, the first stands for them all."""
    titles = [design.credits.title for design in expansions]
    if len(titles) > _MOST_TITLES or any(design.credits.font for design in expansions[1:]):
        titles[1:] = [Phrase(str(len(titles) - 1))]
    languages = sorted({language for title in titles for language, _ in title.translations})
    default, *translated = (" + ".join(title(language) for title in titles) for language in ("", *languages))
    return Phrase(default, tuple(zip(languages, translated, strict=True)), titles[0].place)


def _joint_rules(designs: Sequence[Design[Ziffer]]) -> tuple[Rules, tuple[str, ...]]:
    """Each rule as the designs that name it give it, with all their options. And the keys that are named."""
    values: dict[str, int] = {}
    sources: dict[str, str] = {}
    faults = []
    for design in designs:
        for key in design.content.stated_rules:
            value = value_of(design.content.rules, key)
            source = sources.setdefault(key, design.name)
            if values.setdefault(key, value) != value:
                message = Message(
                    "ziffer_design.together.conflict",
                    key=f"rules.{key}",
                    first=quoted(source),
                    first_value=values[key],
                    second=quoted(design.name),
                    second_value=value,
                )
                faults.append(error("conflicting-rules", message, Message("ziffer_design.together.conflict-hint")))
    rules = rules_from(values, frozenset(option for design in designs for option in design.content.rules.options))
    names = all_of(map(quoted, dict.fromkeys(sources.values())))
    joint = Message("ziffer_design.together.unworkable", names=names)
    faults = faults or [error("unworkable-rules", sentences(joint, worded(f)), _APART) for f in rule_faults(rules)]
    if faults := faults or [fault for design in designs for fault in _unpayable(design, rules, names)]:
        raise UsageError(*faults)
    return rules, tuple(values)


def _unpayable(design: Design[Ziffer], rules: Rules, names: Series) -> Iterator[Finding]:
    """The prices that only another design's rules put out of reach."""
    for row in (row for pictures in design.content.sets for row in pictures.rows):
        if row.price is not None and can_be_paid(row.price, design.content.rules) and not can_be_paid(row.price, rules):
            message = Message("ziffer_design.together.unpayable", price=str(row.price), names=names)
            place = Place(f"{design.name}/{row.place.file}", row.place.row, "price")
            yield error("unpayable-price", message, _APART, place)
