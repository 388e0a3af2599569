"""Several sets as one game: the rules that they have together, or why they have none."""

from collections.abc import Iterator, Sequence

from printkit.files.text import quoted
from printkit.findings import Finding, Place, error
from printkit.games.ziffer.model import PictureSet, Ziffer
from printkit.games.ziffer.rule_keys import rules_from, worded
from printkit.messages import Message, all_of, sentences
from printkit.rules.ziffer import Price, Rules, can_be_paid, rule_faults

_APART = Message("ziffer_design.together.apart")


def with_joint_rules(content: Ziffer) -> Ziffer:
    """If its printed sets are `together`, with the rules and the deck of them all, which may have `conflicts`."""
    if not content.together:
        return content
    rules = joint_rules(content.sets)
    numbers = content.numbers and (content.numbers if rules.numbers == content.rules.numbers else dict(rules.numbers))
    return content._replace(numbers=numbers, rules=rules)


def conflicts(sets: Sequence[PictureSet]) -> list[Finding]:
    """Why they cannot be one game. Empty if they can."""
    rules = joint_rules(sets)
    names = all_of(dict.fromkeys(_name(pictures) for pictures in sets if pictures.stated_rules))
    joint = Message("ziffer_design.together.unworkable", names=names)
    return (
        list(_disagreements(sets))
        or [error("unworkable-rules", sentences(joint, worded(fault)), _APART) for fault in rule_faults(rules)]
        or [
            error(
                "unpayable-price",
                Message("ziffer_design.together.unpayable", price=str(price), names=names),
                _APART,
                place,
            )
            for price, place in _out_of_reach(sets, rules)
        ]
    )


def joint_rules(sets: Sequence[PictureSet]) -> Rules:
    """Each rule as the sets that name it give it, with all their options."""
    values = {key: value for pictures in sets for key, value in pictures.stated_rules.items()}
    return rules_from(values, frozenset(option for pictures in sets for option in pictures.rules.options))


def _disagreements(sets: Sequence[PictureSet]) -> Iterator[Finding]:
    first: dict[str, tuple[PictureSet, int]] = {}
    for pictures in sets:
        for key, value in pictures.stated_rules.items():
            source, earlier = first.setdefault(key, (pictures, value))
            if earlier != value:
                message = Message(
                    "ziffer_design.together.conflict",
                    key=f"rules.{key}",
                    first=_name(source),
                    first_value=earlier,
                    second=_name(pictures),
                    second_value=value,
                )
                yield error("conflicting-rules", message, Message("ziffer_design.together.conflict-hint"))


def _out_of_reach(sets: Sequence[PictureSet], rules: Rules) -> Iterator[tuple[Price, Place]]:
    """The prices that only another set's rules put out of reach."""
    for pictures in sets:
        for row in pictures.rows if pictures.rules != rules else ():
            if row.price is not None and can_be_paid(row.price, pictures.rules) and not can_be_paid(row.price, rules):
                yield row.price, Place(pictures.table, row.place.row, "price")


def _name(pictures: PictureSet) -> Message:
    """A set without one goes by its folder, where there are several."""
    return quoted(pictures.name or pictures.table.rpartition("/")[0] or pictures.title.default)
