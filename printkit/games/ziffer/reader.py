"""Reads a Goldige Ziffer game or expansion from its folder."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from printkit.files.keys import Keys
from printkit.findings import has_errors
from printkit.games.ziffer.model import WHOLE_GAME, PictureSet, Ziffer
from printkit.games.ziffer.one_game import conflicts
from printkit.games.ziffer.rule_keys import read_counts, refuse_in_expansion, with_rules
from printkit.games.ziffer.series import with_sets
from printkit.games.ziffer.set_keys import read_sets, with_face
from printkit.messages import Message
from printkit.reading.source import Source
from printkit.reading.texts import key_text
from printkit.rules.ziffer import Card, Rules

_OF_LAYOUTS = ("colours", "icons", "fonts")


def read_ziffer(source: Source) -> Ziffer | None:
    """Its sets hold every row of the table, also those that are faulty or wait."""
    keys, table = source.keys, source.table
    is_whole = source.kind == WHOLE_GAME
    plain = with_rules(PictureSet(source.credits, "", ()), keys, is_whole)
    numbers = booklet = None
    if is_whole:
        plain, numbers = replace(plain, booklet_rules=plain.rules), _numbers(keys, plain.rules)
        booklet = keys.own("booklet", partial(key_text, source=source), None)
        if booklet and not booklet.rules and not has_errors(source.findings):
            keys.fault("booklet", Message("ziffer_design.empty-booklet"), Message("ziffer_design.empty-booklet-hint"))
    else:
        refuse_in_expansion(keys, "numbers")
        refuse_in_expansion(keys, "booklet")
    keys.belong_elsewhere(["leaflet"], Message("ziffer_design.leaflet-hint"))
    keys.text("palette")  # a known key, which only `printkit paint` uses
    # Also without a table, since a key that nobody has asked for counts as unknown.
    usual = with_face(plain, keys, source, table.rows if table else ())
    if table is None:
        for key in ("sets", *_OF_LAYOUTS):
            keys.raw(key)
        return None
    sets = read_sets(replace(usual, table=table.name), table.rows, source)
    if any(each.layout for each in sets) or any(map(keys.raw, _OF_LAYOUTS)):
        from printkit.games.ziffer.fronts import with_fronts

        sets = tuple(with_fronts(sets, table, source))
    content = with_sets(Ziffer(numbers, (), rules=usual.rules, booklet=booklet), sets)
    return content._replace(edition=content.main_box.edition, has_conflicts=bool(conflicts(sets)))


def _numbers(keys: Keys, rules: Rules) -> Mapping[Card, int]:
    table = keys.table("numbers")
    if table is None:
        return dict(rules.numbers)
    counts = read_counts(table)
    # A count that is faulty has its finding, and should not be reported once more as a wrong one.
    return {card: counts.get(card, rules.numbers[card] if card.value in table else 0) for card in Card}
