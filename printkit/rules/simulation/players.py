"""The players of a simulated game. They use only what a person at the table can see, and remember no card."""

from printkit.rules.simulation.hands import least_helpful, missing
from printkit.rules.ziffer import Card, EffectKind, Game, Move, Offer, Option, Picture, Player, score
from printkit.rules.ziffer.cards import Cards
from printkit.rules.ziffer.scoring import bonus, counted_numerals, hand_penalty

# Nobody expects a partner to hold, and to part with, more cards than this.
MOST_CARDS_ASKED = 2
# What a kept card is worth in points while pictures are still to come, found by playing off rival values.
CARD_WORTH = 1.5
JOKER_WORTH = 2.5


class SimplePlayer:
    """Buys whenever it can, draws all that it may, and discards what helps least towards the picture it is after."""

    # The options without which this way of playing makes no sense.
    plays_with: tuple[Option, ...] = ()

    def purchase(self, game: Game, possible: list[Move]) -> Move | None:
        """Which of the possible purchases to make, if any: the highest numeral, paid in the first way."""
        return max(possible, key=lambda move: game.stack[move.place].numeral)

    def wants_second_card(self, game: Game) -> bool:
        """Whether to draw again when that is allowed."""
        return True

    def discards(self, game: Game) -> Cards:
        """The cards to put under the pile."""
        return least_helpful(game.hand, _aim(game).price, game.rules)

    def offer(self, game: Game) -> Offer | None:
        """Offer its cheapest picture to the fullest other hand, for the cards that it lacks for a dearer one."""
        mover, aim = game.players[game.seat], _aim(game)
        others = [seat for seat in range(len(game.players)) if seat != game.seat]
        if not mover.pictures or not others:
            return None
        cheapest = min(mover.pictures, key=lambda picture: (picture.numeral, picture.price, picture.name))
        wanted = missing(mover.hand, aim.price, game.rules)
        room = min(MOST_CARDS_ASKED, game.rules.hand_limit - len(mover.hand))
        if not 0 < len(wanted) <= room or not self.worth_trading(cheapest, aim):
            return None
        partner = max(others, key=lambda seat: (len(game.players[seat].hand), (seat - game.seat) % len(game.players)))
        return Offer(partner, give=(cheapest,), take=wanted)

    def worth_trading(self, own: Picture, aim: Picture) -> bool:
        """Whether the picture that it is after is worth giving its own away."""
        return own.numeral < aim.numeral

    def accepts(self, game: Game, offer: Offer) -> bool:
        """Agree if it holds the cards, unless it could buy a picture itself."""
        hand = game.players[offer.partner].hand
        holds = all(hand.count(card) >= offer.take.count(card) for card in offer.take)
        return holds and all(missing(hand, picture.price, game.rules) for picture in game.on_sale)


class RankingPlayer(SimplePlayer):
    """Pays so as to earn the bonuses, leaves pictures that are not worth its cards, and minds its hand at the end."""

    plays_with = (Option.RANKING,)

    def purchase(self, game: Game, possible: list[Move]) -> Move | None:
        best = max(possible, key=lambda move: _gain(game, move))
        # A player who cannot draw gains nothing by waiting, and a table of waiting players would never finish.
        return best if _gain(game, best) > 0 or game.discard_count else None

    def wants_second_card(self, game: Game) -> bool:
        if len(game.stack) > 1:
            return True
        hand, price, card, rules = game.hand, game.stack[0].price, game.visible_card, game.rules
        lacking = len(missing(hand, price, rules))
        helps = card is None or len(missing((*hand, card), price, rules)) < lacking
        return (helps and lacking == 1) or hand_penalty(len(hand) + 1, rules) < hand_penalty(len(hand), rules)

    def worth_trading(self, own: Picture, aim: Picture) -> bool:
        # The points given away count twice, since a rival gets them, and the other picture may be gone by next turn.
        return 4 * own.numeral < aim.numeral


def _aim(game: Game) -> Picture:
    """The picture that the player to move is after: the one for which the fewest cards lack, then the highest."""
    return min(game.on_sale, key=lambda picture: (len(missing(game.hand, picture.price, game.rules)), -picture.numeral))


def _gain(game: Game, purchase: Move) -> float:
    """The points that this purchase adds, less what its cards could have earned later."""
    before, picture, way, rules = game.players[game.seat], game.stack[purchase.place], purchase.cards, game.rules
    drawn = _cards_won(game, picture, len(way))
    if len(game.stack) == 1:
        # Only the number of cards left counts for the score, not which they are.
        hand = (Card.TWO,) * (len(before.hand) - len(way) + drawn)
        after = Player(hand, (*before.pictures, picture), (*before.paid, len(way)))
        return score(after, game.options, rules).total - score(before, game.options, rules).total
    points = sum(counted_numerals((*before.pictures, picture))) - sum(counted_numerals(before.pictures))
    jokers = way.count(Card.JOKER)
    return points + bonus(len(way), rules) - jokers * JOKER_WORTH - (len(way) - jokers - drawn) * CARD_WORTH


def _cards_won(game: Game, picture: Picture, paid: int) -> int:
    """The cards that the picture's effect gives its buyer. Another turn is good for one, unless the game ends."""
    effect = picture.effect
    if effect and effect.kind is EffectKind.DRAW:
        return min(effect.amount, game.rules.hand_limit - len(game.hand) + paid, len(game.pile) + paid)
    return int(effect is not None and effect.kind is EffectKind.AGAIN and len(game.stack) > 1)


PLAYERS = {"simple": SimplePlayer(), "ranking": RankingPlayer()}
