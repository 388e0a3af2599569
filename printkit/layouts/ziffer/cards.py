"""All the cards of a game, an expansion or a series."""

from printkit.games.ziffer.model import DraftCard, PictureCard, Ziffer
from printkit.layouts.context import LayoutContext
from printkit.layouts.ziffer.backs import number_back, picture_back
from printkit.layouts.ziffer.marks import card_size
from printkit.layouts.ziffer.number_card import number_face
from printkit.layouts.ziffer.picture_card import picture_face
from printkit.model.table import Row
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
            traits=(card.value,),
        )
        for card, count in (content.numbers or {}).items()
        for copy in range(1, count + 1)
    ]
    return Part("grid", (*numbers, *(picture_piece(context, card) for card in content.cards)))


def picture_piece(context: LayoutContext[Ziffer], card: PictureCard) -> Piece:
    front, back = picture_face(context, card), picture_back(context, card.set)
    label, size = card.title(context.language), card_size(context)
    others = tuple(text for text in card.title.texts if text != label)
    return Piece(
        card.id, "picture", label, size, front, back, counts_as="picture", other_labels=others, place=card.title.place
    )


def row_piece(context: LayoutContext[Ziffer], of: Row) -> Piece:
    """One row's card as far as it can be drawn, to look at while it is made. Its set need not be full."""
    places = ((each, *at) for each in context.design.content.all_sets for at in enumerate(each.rows, 1))
    pictures, position, row = next(found for found in places if found[2].place == of.place)
    more = (row.artist, row.year, row.text, pictures.effect_of(row))
    front = picture_face(context, DraftCard(row.picture, row.title, row.price, row.numeral, position, pictures, *more))
    label, back = row.title(context.language) if row.title else row.file, picture_back(context, pictures)
    return Piece(f"row-{row.place.row}", "picture", label, card_size(context), front, back, place=row.place)
