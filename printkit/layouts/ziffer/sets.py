"""Who painted a set, as cards, value tables and boxes say it."""

from printkit.games.ziffer.model import DraftCard, PictureCard, PictureSet, Ziffer
from printkit.layouts.context import LayoutContext
from printkit.model.design import Phrase
from printkit.rules.ziffer import SET_SIZE

_MOST_ARTISTS = 3


def origin(card: PictureCard | DraftCard) -> list[Phrase]:
    """The set, the card's place in it and the painter, so that mixed sets can be sorted again."""
    count, artist = max(len(card.set.rows), SET_SIZE * card.set.waits), card.set.artist_of(card.artist, card.picture)
    return list(filter(None, [card.set.title, Phrase(f"{card.position}/{count}"), artist, card.year]))


def makers(context: LayoutContext[Ziffer], pictures: PictureSet) -> list[Phrase]:
    """Just those who painted a picture of the set, and then its credit. Many artists are counted, not named."""
    credits = pictures.credits
    of_rows = [pictures.artist_of(row.artist, row.picture) for row in pictures.rows]
    artists = list({artist(context.language): artist for artist in of_rows if artist}.values())
    if len(artists) > _MOST_ARTISTS:
        artists = [Phrase(context.words("ziffer.artists", count=len(artists)))]
    elif artists and None in of_rows:
        names = ", ".join(artist.on_one_line(context.language) for artist in artists)
        artists = [Phrase(context.words("ziffer.and-others", artists=names), place=artists[0].place)]
    return [*artists, *filter(None, [credits.credit])]
