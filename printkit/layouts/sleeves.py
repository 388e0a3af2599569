"""The sleeves that a box is made for."""

from typing import Any

from printkit.findings import UsageError, error
from printkit.geometry import Size
from printkit.layouts.context import LayoutContext
from printkit.messages import Message
from printkit.settings import SLEEVE_SIZES

SLEEVE_THICKNESS = 0.3
"""What a sleeve adds to its card: two stout films, and the air between them."""
_LEAST_RIM = 1.0
_USUAL_RIM = 3.0
_WIDEST_RIM = 8.0


def usual_sleeves(card: Size) -> Size:
    """The smallest common ones that suit the card, or else ones made to measure."""
    least, most = (Size(card.width + rim, card.height + rim) for rim in (_LEAST_RIM, _WIDEST_RIM))
    suitable = (sleeves for sleeves in SLEEVE_SIZES.values() if least.fits(sleeves) and sleeves.fits(most))
    return next(suitable, Size(card.width + _USUAL_RIM, card.height + _USUAL_RIM))


def sleeves_for(context: LayoutContext[Any], card: Size) -> Size | None:
    """Those that were asked for, turned as the card is. Cards without backs get the usual ones."""
    if context.sleeves is None:
        return usual_sleeves(card) if context.backless else None
    sleeves = Size(*sorted(context.sleeves, reverse=card.width > card.height))
    if not card.fits(sleeves):
        message = Message("nets.sleeves.too-small", sleeves=sleeves, size=card)
        usual = "x".join(f"{side:g}" for side in usual_sleeves(card))
        raise UsageError(error("sleeves-too-small", message, Message("nets.sleeves.too-small-hint", usual=usual)))
    return sleeves
