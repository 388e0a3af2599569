"""Which sets of a series are printed: those that are full. And what is said of the others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.files.text import quoted
from printkit.findings import Finding, Place, error, nearest, rule_violation, warning
from printkit.games.ziffer.model import PictureSet, Ziffer
from printkit.messages import Message, sentences
from printkit.model.design import slug
from printkit.rules.ziffer import SET_SIZE


def with_sets(content: Ziffer, sets: Sequence[PictureSet]) -> Ziffer:
    """The game with these sets, of which those that are not full are left out unless no other is there."""
    full = tuple(pictures for pictures in sets if not pictures.waits)
    waiting = tuple(pictures for pictures in sets if pictures.waits)
    return content._replace(sets=full or waiting, waiting=waiting if full else ())


def with_ids(sets: Sequence[PictureSet]) -> tuple[PictureSet, ...]:
    """Of named sets that would have the same id, the later ones get a number."""
    seen: Counter[str] = Counter()
    result = []
    for pictures in sets:
        stem = pictures.name and (slug(pictures.name) or "set")
        seen[stem] += 1
        result.append(replace(pictures, id=f"{stem}.{seen[stem]}" if stem and seen[stem] > 1 else stem))
    return tuple(result)


def count_findings(content: Ziffer) -> Iterator[Finding]:
    """A set that is not full is a warning, and an error if no set is."""
    for pictures in content.all_sets:
        yield from _miscount(pictures, is_alone=len(content.all_sets) == 1)
    if all(pictures.waits for pictures in content.sets):
        yield _nothing_to_print(content)
    for pictures in content.waiting:
        message = sentences(_lack(pictures, content), Message("ziffer_design.waits"))
        yield warning("set-waits", message, _remedy(pictures, content), _place(pictures))


def _miscount(pictures: PictureSet, is_alone: bool) -> Iterator[Finding]:
    count = len(pictures.rows)
    surplus = count % SET_SIZE
    if pictures.name and count > SET_SIZE:
        message = Message("ziffer_design.too-full", name=quoted(_name(pictures)), pictures=count, size=SET_SIZE)
        hint = Message("ziffer_design.too-full-hint", count=count - SET_SIZE)
        yield rule_violation(
            "picture-count", message, hint, Place(pictures.table, pictures.rows[SET_SIZE].place.row, "set")
        )
    elif count > SET_SIZE and surplus and not is_alone:
        message = Message("ziffer_design.lack.no-set", count=count)
        yield rule_violation("picture-count", message, Message("ziffer_design.remedy.name"), _place(pictures))
    elif (surplus or not count) and (count > SET_SIZE or not pictures.waits):
        hint = Message("ziffer_design.remedy.add", count=SET_SIZE - surplus)
        if count > SET_SIZE:
            hint = Message("ziffer_design.remedy.add-or-take", more=SET_SIZE - surplus, fewer=surplus)
        message = Message("ziffer_design.lack.table", count=count, size=SET_SIZE)
        yield rule_violation("picture-count", message, hint, Place(pictures.table))


def _nothing_to_print(content: Ziffer) -> Finding:
    """One error, about the set that is nearest to being full. `--force` prints the cards that there are."""
    fullest = max(content.sets, key=lambda pictures: sum(not row.waits for row in pictures.rows))
    none_full = Message("ziffer_design.none-full") if len(content.sets) > 1 else None
    report = rule_violation if content.cards else error
    message = sentences(none_full, _lack(fullest, content))
    return report("picture-count", message, _remedy(fullest, content), _place(fullest))


def _lack(pictures: PictureSet, content: Ziffer) -> Message:
    count, name = len(pictures.rows), quoted(_name(pictures))
    if unpainted := sum(row.waits for row in pictures.rows):
        return Message("ziffer_design.lack.unpainted", count=unpainted, name=name)
    if pictures.name:
        return Message("ziffer_design.lack.set", count=count, name=name, size=SET_SIZE)
    if len(content.all_sets) > 1:
        return Message("ziffer_design.lack.no-set", count=count)
    return Message("ziffer_design.lack.table", count=count, size=SET_SIZE)


def _remedy(pictures: PictureSet, content: Ziffer) -> Message:
    lacking = SET_SIZE - len(pictures.rows)
    if not pictures.name and lacking > 0 and len(content.all_sets) > 1:
        return Message("ziffer_design.remedy.name")
    # A mistyped name makes a small set of its own, which just fits into the one that was meant.
    larger = [each.name for each in content.all_sets if len(pictures.rows) < len(each.rows) <= lacking]
    guess = nearest(pictures.name, larger)
    return sentences(
        Message("ziffer_design.remedy.rename", name=quoted(guess)) if guess else None,
        Message("ziffer_design.remedy.paint") if any(row.waits for row in pictures.rows) else None,
        Message("ziffer_design.remedy.add", count=lacking) if lacking > 0 else None,
    )


def _name(pictures: PictureSet) -> str:
    return pictures.title.default


def _place(pictures: PictureSet) -> Place:
    """Its first row that waits, or else its first."""
    if waiting := next((row for row in pictures.rows if row.waits), None):
        return Place(pictures.table, waiting.place.row, "picture")
    return Place(pictures.table, pictures.rows[0].place.row, "set") if pictures.rows else Place(pictures.table)
