"""The market: several pictures on sale at once."""

from printkit.layouts.prose.blocks import Items
from printkit.layouts.prose.strips import Block
from printkit.layouts.ziffer.booklet.kit import BookletKit

_VARIANT = 3
"""In simulated games with the ranking, a fourth picture adds little more to decide."""


def market_rule(kit: BookletKit, market: int) -> list[Block]:
    """The whole rule under its heading, for a reader who knows the standard game."""
    say = kit.say
    steps = ("buy", "refill", *(["signs"] if kit.effects else []), "stay", "end")
    return [
        say.heading("market.title", 2),
        say.paragraph("market.lay", market=market),
        Items([say.text(f"market.{step}") for step in steps]),
    ]


def variant(kit: BookletKit) -> list[Block]:
    """For a booklet that teaches the game without a market. It is our idea, so the author's edition has none."""
    return [] if kit.has_market or kit.by_author else kit.say.section("market.variant", market=_VARIANT)
