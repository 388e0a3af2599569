"""A deck's case, for its box and for the sheet about it, folded."""

from functools import partial

from printkit.games.deck.model import Deck
from printkit.geometry import Size
from printkit.layouts.box_net import BoxSize
from printkit.layouts.case import PAPER, case, case_size, folded, packed_cards
from printkit.layouts.context import LayoutContext
from printkit.layouts.deck.box import box_ground, box_panel
from printkit.layouts.deck.frame import frame_for
from printkit.pieces import Part


def deck_case(context: LayoutContext[Deck]) -> Part:
    deck, card, paper = context.design.content, frame_for(context).size, context.paper
    sheet = folded(BoxSize(*paper, PAPER), Size(paper.width / 2, paper.height / 4))
    size = case_size([sheet], packed_cards(context, card, deck.count))
    return case(context, size, partial(box_panel, context), box_ground(context))
