"""Reads a Goldige Ziffer game or expansion from its folder."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.files.keys import Keys
from printkit.games.ziffer.model import WHOLE_GAME, PictureSet, Ziffer
from printkit.games.ziffer.rule_keys import read_counts, read_rules, refuse_numbers
from printkit.games.ziffer.series import with_sets
from printkit.games.ziffer.set_keys import read_sets, with_face
from printkit.reading.source import Source
from printkit.rules.ziffer import Card, Rules


def read_ziffer(source: Source) -> Ziffer | None:
    """Its sets hold every row of the table, also those that are faulty or wait."""
    keys, table = source.keys, source.table
    is_whole = source.kind == WHOLE_GAME
    own = read_rules(keys, is_whole)
    numbers = _numbers(keys, own.rules) if is_whole else None
    if not is_whole:
        refuse_numbers(keys)
    keys.text("palette")  # a known key, which only `printkit paint` uses
    plain = PictureSet(source.credits, "", (), effect=own.effect, optional_effects=own.optional_effects)
    plain = replace(plain, changes_rules=not is_whole and bool(own.rules.changed))
    # Also without a table, since a key that nobody has asked for counts as unknown.
    usual = with_face(plain, keys, source, table.rows if table else ())
    if table is None:
        keys.raw("sets")
        return None
    sets = read_sets(replace(usual, table=table.name), table.rows, source)
    edition = next((pictures for pictures in sets if not pictures.name), usual).edition
    return with_sets(Ziffer(numbers, (), rules=own.rules, stated_rules=own.stated, edition=edition), sets)


def _numbers(keys: Keys, rules: Rules) -> Mapping[Card, int]:
    table = keys.table("numbers")
    if table is None:
        return dict(rules.numbers)
    counts = read_counts(table)
    # A count that is faulty has its finding, and should not be reported once more as a wrong one.
    return {card: counts.get(card, rules.numbers[card] if card.value in table else 0) for card in Card}
