"""Reads a Goldige Ziffer game or expansion from its folder."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.files.keys import Keys
from printkit.findings import Finding
from printkit.games.ziffer.model import WHOLE_GAME, PictureRow, PictureSet, Ziffer
from printkit.games.ziffer.rule_keys import read_counts, read_rules, refuse_numbers
from printkit.games.ziffer.series import with_sets
from printkit.games.ziffer.set_keys import read_sets, with_face
from printkit.games.ziffer.table import read_table
from printkit.messages import Message
from printkit.reading.source import Source
from printkit.rules.ziffer import Card, Rules


def read_ziffer(source: Source) -> Ziffer | None:
    """Its sets hold every row of the table, also those that are faulty or wait."""
    keys = source.keys.of_format_2(source.format)
    is_whole = source.kind == WHOLE_GAME
    own = read_rules(keys, is_whole)
    numbers = _numbers(source.keys, own.rules) if is_whole else None
    if not is_whole:
        refuse_numbers(source.keys)
    source.keys.text("palette")  # a known key, which only `printkit paint` uses
    table = read_table(source.files, source.findings, source.format)
    rows = _with_pictures(table.rows, source) if table else ()
    plain = PictureSet(
        source.credits, table.name if table else "", rows, effect=own.effect, optional_effects=own.optional_effects
    )
    plain = replace(plain, changes_rules=not is_whole and bool(own.rules.changed))
    # Also without a table, since a key that nobody has asked for counts as unknown.
    whole = with_face(plain, keys, source)
    if table is None:
        keys.raw("sets")
        return None
    content = Ziffer(numbers, (), rules=own.rules, stated_rules=own.stated, edition=whole.edition)
    return with_sets(content, read_sets(whole, keys, source))


def _with_pictures(rows: tuple[PictureRow, ...], source: Source) -> tuple[PictureRow, ...]:
    source.files.claim(row.file for row in rows)
    source.expect(row.file for row in rows if row.file and not row.corners)
    return tuple(_with_picture(row, source) if row.file else row for row in rows)


def _with_picture(row: PictureRow, source: Source) -> PictureRow:
    unpainted = bool(row.motif) and source.files.lacks(row.file)
    if unpainted and source.format >= 2:
        return replace(row, waits=True)

    def with_hint(finding: Finding) -> Finding:
        return replace(finding, hint=Message("ziffer_design.paint-hint")) if unpainted else finding

    place = row.place._replace(key="picture")
    picture = source.picture(row.file, place, corners=row.corners, light=row.light, page=row.page, reword=with_hint)
    return replace(row, picture=picture)


def _numbers(keys: Keys, rules: Rules) -> Mapping[Card, int]:
    table = keys.table("numbers")
    if table is None:
        return dict(rules.numbers)
    counts = read_counts(table)
    # A count that is faulty has its finding, and should not be reported once more as a wrong one.
    return {card: counts.get(card, rules.numbers[card] if card.value in table else 0) for card in Card}
