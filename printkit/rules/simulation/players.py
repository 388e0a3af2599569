"""The players of a simulated game. They use only what a person at the table can see."""

from printkit.rules.simulation.hands import least_helpful, missing
from printkit.rules.ziffer import HAND_LIMIT, Card, Game, Offer, Option, Picture, Player, score
from printkit.rules.ziffer.cards import Cards, ordered_payments
from printkit.rules.ziffer.scoring import bonus, hand_penalty

# Nobody expects a partner to hold, and to part with, more cards than this.
MOST_CARDS_ASKED = 2
# What a kept card is worth in points while pictures are still to come, found by playing off rival values.
CARD_WORTH = 1.5
JOKER_WORTH = 2.5


class SimplePlayer:
    """Buys whenever it can, draws all that it may, and discards what helps least towards the top picture."""

    # The options without which this way of playing makes no sense.
    plays_with: tuple[Option, ...] = ()

    def payment(self, game: Game) -> Cards | None:
        """The cards to buy the top picture with, or None to leave it."""
        ways = ordered_payments(game.hand, game.stack[0].price)
        return ways[0] if ways else None

    def wants_second_card(self, game: Game) -> bool:
        return True

    def discards(self, game: Game) -> Cards:
        return least_helpful(game.hand, game.stack[0].price)

    def offer(self, game: Game) -> Offer | None:
        """Offer its cheapest picture to the fullest other hand, for the cards that it lacks for a dearer one."""
        mover, top = game.players[game.seat], game.stack[0]
        others = [seat for seat in range(len(game.players)) if seat != game.seat]
        if not mover.pictures or not others:
            return None
        cheapest = min(mover.pictures)
        wanted = missing(mover.hand, top.price)
        room = min(MOST_CARDS_ASKED, HAND_LIMIT - len(mover.hand))
        if not 0 < len(wanted) <= room or not self.worth_trading(game, cheapest):
            return None
        partner = max(others, key=lambda seat: (len(game.players[seat].hand), (seat - game.seat) % len(game.players)))
        return Offer(partner, give=(cheapest,), take=wanted)

    def worth_trading(self, game: Game, own: Picture) -> bool:
        return own.numeral < game.stack[0].numeral

    def accepts(self, game: Game, offer: Offer) -> bool:
        """Agree if it holds the cards, unless it could buy the top picture itself."""
        hand = game.players[offer.partner].hand
        holds = all(hand.count(card) >= offer.take.count(card) for card in offer.take)
        return holds and bool(missing(hand, game.stack[0].price))


class RankingPlayer(SimplePlayer):
    """Pays so as to earn the bonuses, leaves pictures that are not worth its cards, and minds its hand at the end."""

    plays_with = (Option.RANKING,)

    def payment(self, game: Game) -> Cards | None:
        ways = ordered_payments(game.hand, game.stack[0].price)
        if not ways:
            return None
        best = max(ways, key=lambda way: _gain(game, way))
        # A full hand gains nothing by waiting, and a table of waiting players would never finish.
        return best if _gain(game, best) > 0 or len(game.hand) == HAND_LIMIT else None

    def wants_second_card(self, game: Game) -> bool:
        if len(game.stack) > 1:
            return True
        hand, price, card = game.hand, game.stack[0].price, game.visible_card
        lacking = len(missing(hand, price))
        helps = card is None or len(missing((*hand, card), price)) < lacking
        return (helps and lacking == 1) or hand_penalty(len(hand) + 1) < hand_penalty(len(hand))

    def worth_trading(self, game: Game, own: Picture) -> bool:
        # The points given away count twice, since a rival gets them, and the top picture may be gone by next turn.
        return 4 * own.numeral < game.stack[0].numeral


def _gain(game: Game, way: Cards) -> float:
    """The points that this purchase adds, less what its cards could have earned later."""
    before, top = game.players[game.seat], game.stack[0]
    if len(game.stack) == 1:
        # Only the number of cards left counts for the score, not which they are.
        after = Player(before.hand[len(way) :], (*before.pictures, top), (*before.paid, len(way)))
        return score(after, game.options).total - score(before, game.options).total
    jokers = way.count(Card.JOKER)
    return top.numeral + bonus(len(way)) - jokers * JOKER_WORTH - (len(way) - jokers) * CARD_WORTH


PLAYERS = {"simple": SimplePlayer(), "ranking": RankingPlayer()}
