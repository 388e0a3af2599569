"""A deck, held against its pattern, and checked for cards that players could not tell apart."""

from collections.abc import Iterator, Sequence

from printkit.findings import DESIGN_FILE, Finding, rule_violation, warning
from printkit.games.deck.model import Deck, Named, Pip, Suit, names_of
from printkit.model.design import Design, Phrase
from printkit.rules.decks import PATTERNS, differences
from printkit.words import languages

_HINTS = {
    "cards": "Mend the suits, ranks, courts or extras that differ",
    "suits": "Add or take away a [[suits]] table",
    "outside": "Add or take away an [[extras]] table",
    "missing": "Add it to `ranks` or as a [[courts]] table, and see that the court's `suits` name this suit",
    "surplus": "Take it out of `ranks` or [[courts]], or leave this suit out of the court's `suits`",
}


def check_deck(design: Design[Deck]) -> Iterator[Finding]:
    deck = design.content
    if deck.pattern:
        yield from _against_pattern(deck, deck.pattern)
    yield from _distinct_names(deck.suits, "Two suits are", "Give each suit a name of its own.")
    yield from _distinct_names(
        deck.extras, "Two cards outside the suits are", "Rename one, or keep one and write copies = 2 in its table."
    )
    yield from _distinct_signs(deck.suits)
    # Most faults of a rank are the same in every suit, and are worth one finding.
    yield from dict.fromkeys(finding for suit in deck.suits for finding in _distinct_ranks(suit))


def _against_pattern(deck: Deck, name: str) -> Iterator[Finding]:
    pattern = PATTERNS[name]
    suits = [
        (
            suit.key,
            tuple(str(r.number) if isinstance(r, Pip) else pattern.rank_called(names_of(r.name)) for r in suit.ranks),
        )
        for suit in deck.suits
    ]
    for about, message in differences(pattern, suits, sum(extra.copies for extra in deck.extras)):
        hint = f'{_HINTS[about]}. For a pack of your own making, delete the line pattern = "{name}".'
        yield rule_violation(f"pattern-{about}", f"{message}.", hint, DESIGN_FILE)


def _alike(phrases: Sequence[Phrase]) -> list[tuple[int, int, str]]:
    """The positions of phrases that read the same in some language, with their words."""
    twins: dict[tuple[int, int], str] = {}
    for language in ("", *languages()):
        first: dict[str, int] = {}
        for position, phrase in enumerate(phrases):
            if (twin := first.setdefault(phrase(language).casefold(), position)) != position:
                twins.setdefault((twin, position), phrase(language))
    return [(*pair, words) for pair, words in twins.items()]


def _distinct_names(things: Sequence[Named], subject: str, hint: str) -> Iterator[Finding]:
    for _, second, words in _alike([thing.name for thing in things]):
        yield rule_violation("duplicate-name", f"{subject} called “{words}”.", hint, things[second].name.place)


def _distinct_signs(suits: Sequence[Suit]) -> Iterator[Finding]:
    for position, suit in enumerate(suits):
        if twin := next((other for other in suits[:position] if other.sign == suit.sign), None):
            message = f"{twin.key} and {suit.key} have the same sign, so their cards look alike."
            report = rule_violation if twin.colour == suit.colour else warning
            yield report("duplicate-sign", message, "Give each suit a `sign` of its own.", suit.name.place)


def _distinct_ranks(suit: Suit) -> Iterator[Finding]:
    ranks = suit.ranks
    if not ranks:
        hint = "Give it `ranks`, or name it in the `suits` of a court."
        yield rule_violation("empty-suit", f"{suit.key} has no cards.", hint, suit.name.place)
    yield from _distinct_names(ranks, "Two ranks of one suit are", "Take one away, or rename it.")
    same_name = {(first, second) for first, second, _ in _alike([rank.name for rank in ranks])}
    for first, second, words in _alike([rank.index for rank in ranks]):
        if (first, second) not in same_name:
            message = f"{ranks[first].key} and {ranks[second].key} both have “{words}” in their corners."
            hint = 'Give the court an index of its own, such as index = "Kn".'
            yield rule_violation("duplicate-index", message, hint, ranks[second].index.place)
