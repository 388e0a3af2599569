"""The table `[rules]` of `design.toml`: what differs from the standard rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.files.keys import Keys, spellings
from printkit.files.text import quoted
from printkit.games.ziffer.model import WHOLE_GAME
from printkit.messages import Message
from printkit.rules.ziffer import HAND_LIMIT, STANDARD_RULES, Card, Effect, Option, RuleFault, Rules, rule_faults

EFFECT_HINT = Message("ziffer_table.effect-hint")
_COUNTS = ("hand_limit", "hand_size", "discard")
LARGEST_HAND = 30
"""A picture card has no room to show a longer price."""
MOST_OF_A_CARD = 1000


class OwnRules(NamedTuple):
    """All that `[rules]` says."""

    rules: Rules = STANDARD_RULES
    stated: tuple[str, ...] = ()
    effect: Effect | None = None
    optional_effects: Mapping[str, Effect] = {}


def read_rules(top: Keys, is_whole_game: bool) -> OwnRules:
    """Rules that cannot work get their finding, and give way to ones that the layouts can still play through."""
    if (keys := top.table("rules")) is None:
        return OwnRules()
    values = {key: value for key in _COUNTS if (value := keys.integer(key, 1, LARGEST_HAND))}
    if not is_whole_game:
        refuse_numbers(keys)
    elif numbers := keys.table("numbers"):
        values |= {f"numbers.{card.value}": count for card, count in read_counts(numbers).items()}
    rules = rules_from(values, frozenset(options_at(keys, "options")))
    faults = rule_faults(rules)
    for fault in {fault.key: fault for fault in reversed(faults)}.values():  # the first for each key
        hint = Message(f"ziffer_design.unworkable-hint.{fault.kind}", limit=fault.limit)
        keys.fault(fault.key, worded(fault), hint, "unworkable-rules")
    if faults:
        rules, values = Rules(hand_limit=max(rules.hand_limit, HAND_LIMIT), options=rules.options), {}
    return OwnRules(rules, tuple(values), effect_at(keys, "effect"), _optional_effects(keys))


def rules_from(values: Mapping[str, int], options: frozenset[Option]) -> Rules:
    """From numbers by their keys under `[rules]`, such as "hand_limit" and "numbers.joker"."""
    single: dict[str, Any] = {key: values[key] for key in _COUNTS if key in values}
    numbers = {card: values[key] for card in Card if (key := f"numbers.{card.value}") in values}
    return Rules(**single, numbers=numbers, options=options)


def value_of(rules: Rules, key: str) -> int:
    """The number that a key under `[rules]` stands for."""
    field, _, card = key.partition(".")
    return rules.numbers[Card(card)] if card else int(getattr(rules, field))


def worded(fault: RuleFault) -> Message:
    return Message(
        f"ziffer_design.unworkable.{fault.kind}", found=fault.found, limit=fault.limit, players=fault.players
    )


def read_counts(keys: Keys) -> dict[Card, int]:
    """Of the number cards that a table names."""
    counts = {card: keys.integer(card.value, 0, MOST_OF_A_CARD) for card in Card}
    return {card: count for card, count in counts.items() if count is not None}


def refuse_numbers(keys: Keys) -> None:
    """For an expansion, which has no number cards to count."""
    if "numbers" in keys and keys.raw("numbers") is not None:
        message = Message("ziffer_design.no-numbers", key=keys.name("numbers"))
        keys.fault("numbers", message, Message("ziffer_design.no-numbers-hint", kind=WHOLE_GAME), "unknown-key")


def options_at(keys: Keys, key: str) -> tuple[Option, ...]:
    """By their ids, or by the names that are printed in any language."""
    typed = keys.strings(key) or ()
    printed = spellings("simulation.option", Option) if typed else {}
    chosen = {printed.get(text.casefold()) or keys.chosen(key, text, tuple(map(str, Option))) for text in typed}
    return tuple(option for option in Option if option in chosen)


def effect_at(keys: Keys, key: str) -> Effect | None:
    if (text := keys.text(key)) is None:
        return None
    try:
        return Effect.parse(text)
    except ValueError:
        keys.fault(key, Message("ziffer_design.effect", key=keys.name(key), text=quoted(text)), EFFECT_HINT)
        return None


def _optional_effects(rules: Keys) -> dict[str, Effect]:
    effects = {}
    keys = rules.table("optional")
    for name in keys or ():
        assert keys is not None
        if name.casefold() in set(Option):
            message = Message("ziffer_design.option-taken", key=keys.name(name))
            keys.fault(name, message, Message("ziffer_design.option-taken-hint"))
        if effect := effect_at(keys, name):
            effects[name] = effect
    return effects
