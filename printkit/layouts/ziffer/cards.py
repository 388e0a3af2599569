"""All the cards of a game or an expansion."""

from printkit.games.ziffer.model import Ziffer
from printkit.layouts.context import LayoutContext
from printkit.layouts.ziffer.backs import number_back, picture_back
from printkit.layouts.ziffer.marks import card_size
from printkit.layouts.ziffer.number_card import number_face
from printkit.layouts.ziffer.picture_card import picture_face
from printkit.pieces import Part, Piece


def cards(context: LayoutContext[Ziffer]) -> Part:
    size, content = card_size(context), context.design.content
    numbers = [
        Piece(
            f"number-{card.value}-{copy:02}",
            "number",
            card.value,
            size,
            number_face(context, card),
            number_back(context),
            counts_as=card.value,
        )
        for card, count in (content.numbers or {}).items()
        for copy in range(1, count + 1)
    ]
    pictures = [
        Piece(
            f"picture-{index:02}",
            "picture",
            card.title(context.language),
            size,
            picture_face(context, card),
            picture_back(context),
            counts_as="picture",
            place=card.title.place,
        )
        for index, card in enumerate(content.cards, 1)
    ]
    return Part("grid", (*numbers, *pictures))
