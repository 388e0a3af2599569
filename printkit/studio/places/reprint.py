"""The reprint in the studio: what waits to be printed, and the cards that can be ticked to print again."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from printkit.messages import Message, all_of
from printkit.pipeline.changes import waiting_in
from printkit.pipeline.manifest import Ledger, Manifest, PartEntry
from printkit.pipeline.pressing import Edition
from printkit.studio.game import game_of
from printkit.studio.given import Json
from printkit.studio.opened import OpenDesign
from printkit.words import Words

_MOST_TITLES = 5


def what_waits(manifest: Manifest, words: Words) -> Iterator[str]:
    waiting = waiting_in(manifest)
    changed = waiting_in(manifest._replace(ledger=replace(manifest.ledger, again=()))).cards
    for why, cards in (("changed", changed), ("ticked", [card for card in waiting.cards if card not in changed])):
        if labels := dict.fromkeys(label for _, label in cards):
            key = f"studio_print.{why}-cards" if len(labels) <= _MOST_TITLES else f"studio_print.many-{why}"
            yield words.say(Message(key, count=len(cards), titles=all_of(labels)))
    if parts := (*waiting.parts, *waiting.new_parts):
        yield words.say(Message("studio_print.changed-parts", parts=all_of(map(words.part, parts))))
    for file, numbers in waiting.pages:
        yield words.say(Message("build.changed-pages", count=len(numbers), file=file, pages=all_of(numbers)))


def how_to_reprint(part: PartEntry, words: Words) -> str:
    """A file of backs takes no sheets of its own."""
    if not part.sheets:
        return words("start.print.backs", count=len(part.pages))
    sides = words(f"start.print.{part.duplex or ('one' if part.part == part.of else 'fronts')}")
    return words("studio_print.reprint", count=part.sheets, sides=sides)


def cards_to_tick(opened: OpenDesign, edition: Edition, ledger: Ledger) -> list[Json]:
    """Equal cards stand as one."""
    cards, turned = edition.main_pieces, game_of(edition.context.design.kind).lies_turned
    looks = [edition.digests.of_piece(card) for card in cards]
    copies = Counter(looks)
    return [
        {
            "look": look,
            "label": card.label,
            "copies": copies[look],
            "ticked": ledger.again.count(look),
            "front": opened.drawings.of_face(card, card.front, look, turned(card.front)),
        }
        for look, card in dict(zip(looks, cards, strict=True)).items()
    ]
