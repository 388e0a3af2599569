"""A deck, held against its pattern, and checked for cards that players could not tell apart."""

from collections.abc import Iterator, Sequence

from printkit.files.text import quoted
from printkit.findings import DESIGN_FILE, Finding, rule_violation, warning
from printkit.games.deck.model import COURT_FITS, Court, Deck, Extra, Named, Pip, Suit
from printkit.messages import Message, sentences
from printkit.model.design import Design, Phrase
from printkit.rules.decks import PATTERNS, differences
from printkit.words import languages


def check_deck(design: Design[Deck]) -> Iterator[Finding]:
    deck = design.content
    if deck.pattern:
        yield from _against_pattern(deck, deck.pattern)
    yield from _distinct_names(deck.suits, "suits")
    yield from _distinct_names(deck.extras, "extras")
    yield from _distinct_signs(deck.suits)
    yield from _idle_court_fit(deck)
    # Most faults of a rank are the same in every suit, and are worth one finding.
    yield from dict.fromkeys(finding for suit in deck.suits for finding in _distinct_ranks(suit))


def _idle_court_fit(deck: Deck) -> Iterator[Finding]:
    courts = [rank for suit in deck.suits for rank in suit.ranks if not isinstance(rank, Pip)]
    pictured: list[Court | Extra] = [*courts, *deck.extras]
    if deck.court_fit != COURT_FITS[0] and all(isinstance(card.figure, str) for card in pictured):
        message, hint = Message("deck_design.idle-court-fit"), Message("deck_design.idle-court-fit-hint")
        yield warning("ignored-key", message, hint, DESIGN_FILE._replace(key="court_fit"))


def _against_pattern(deck: Deck, name: str) -> Iterator[Finding]:
    pattern = PATTERNS[name]
    suits = [
        (
            suit.key,
            tuple(str(r.number) if isinstance(r, Pip) else pattern.rank_called(r.name.texts) for r in suit.ranks),
        )
        for suit in deck.suits
    ]
    for difference in differences(pattern, suits, sum(extra.copies for extra in deck.extras)):
        about = difference.about
        message = Message(
            f"deck_design.pattern.{about}",
            count=difference.found,
            wanted=difference.wanted or Message("deck_design.pattern.none"),
            suit=difference.suit,
            rank=difference.rank,
        )
        hint = sentences(Message(f"deck_design.pattern-hint.{about}"), Message("deck_design.own-pack", pattern=name))
        yield rule_violation(f"pattern-{about}", message, hint, DESIGN_FILE._replace(key="pattern"))


def _alike(phrases: Sequence[Phrase]) -> list[tuple[int, int, str]]:
    """The positions of phrases that read the same in some language, with their words."""
    twins: dict[tuple[int, int], str] = {}
    for language in ("", *languages()):
        first: dict[str, int] = {}
        for position, phrase in enumerate(phrases):
            if (twin := first.setdefault(phrase(language).casefold(), position)) != position:
                twins.setdefault((twin, position), phrase(language))
    return [(*pair, words) for pair, words in twins.items()]


def _distinct_names(things: Sequence[Named], sort: str) -> Iterator[Finding]:
    for _, second, words in _alike([thing.name for thing in things]):
        message = Message(f"deck_design.same-name.{sort}", name=quoted(words))
        hint = Message(f"deck_design.same-name-hint.{sort}")
        yield rule_violation("duplicate-name", message, hint, things[second].name.place)


def _distinct_signs(suits: Sequence[Suit]) -> Iterator[Finding]:
    for position, suit in enumerate(suits):
        if twin := next((other for other in suits[:position] if other.sign == suit.sign), None):
            message = Message("deck_design.same-sign", first=twin.key, second=suit.key)
            report = rule_violation if twin.colour == suit.colour else warning
            yield report("duplicate-sign", message, Message("deck_design.same-sign-hint"), suit.name.place)


def _distinct_ranks(suit: Suit) -> Iterator[Finding]:
    ranks = suit.ranks
    if not ranks:
        hint = Message("deck_design.empty-suit-hint")
        yield rule_violation("empty-suit", Message("deck_design.empty-suit", suit=suit.key), hint, suit.name.place)
    yield from _distinct_names(ranks, "ranks")
    same_name = {(first, second) for first, second, _ in _alike([rank.name for rank in ranks])}
    for first, second, words in _alike([rank.index for rank in ranks]):
        if (first, second) not in same_name:
            message = Message(
                "deck_design.same-index", first=ranks[first].key, second=ranks[second].key, index=quoted(words)
            )
            hint = Message("deck_design.same-index-hint")
            yield rule_violation("duplicate-index", message, hint, ranks[second].index.place)
