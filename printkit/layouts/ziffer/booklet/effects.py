"""The effects that a design's pictures have, each explained with its sign and an example that the engine played."""

from collections.abc import Iterator, Sequence

from printkit.geometry import Size
from printkit.layouts.prose.blocks import Beside, Figure, Paragraph, Together
from printkit.layouts.prose.strips import Block
from printkit.layouts.ziffer.booklet.examples import ready, some_cards
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.layouts.ziffer.effects import effect_sentence, effect_sign
from printkit.rules.ziffer import Card, Effect, EffectKind, Game, Option, Picture, Player, Rules, payments
from printkit.rules.ziffer.scoring import counted_numerals
from printkit.scene.nodes import place
from printkit.scene.spans import Span

_SIGN = 9.0
_COLLECTED = 3
"""The other pictures in the example of `collect`."""


def effects_intro(kit: BookletKit, effects: Sequence[Effect]) -> Paragraph:
    """What holds for all of these effects, and whose they are."""
    kinds = {effect.kind for effect in effects}
    return kit.say.paragraph(
        "effects.intro",
        "effects.on_buying" if kinds - {EffectKind.COLLECT} else None,
        "effects.but_collect" if EffectKind.COLLECT in kinds and len(kinds) > 1 else None,
        "effects.last" if kinds & {EffectKind.DRAW, EffectKind.GIFT} else None,
        None if kit.by_author else "effects.ours",
    )


def effect_sections(kit: BookletKit, effects: Sequence[Effect]) -> list[Block]:
    """One for each kind of effect, with a sign for each of its amounts."""
    by_kind = {kind: sorted({effect for effect in effects if effect.kind is kind}) for kind in EffectKind}
    return [Together(list(_section(kit, alike))) for alike in by_kind.values() if alike]


def _section(kit: BookletKit, alike: Sequence[Effect]) -> Iterator[Block]:
    say, kind = kit.say, alike[0].kind
    yield say.heading(f"effects.{kind}.title", 2)
    for effect in alike:
        sign = Figure(place(effect_sign(effect, _SIGN), _SIGN / 2, _SIGN / 2), Size(_SIGN, _SIGN))
        yield Beside(sign, [Paragraph((Span(kit.context.words.say(effect_sentence(effect)), bold=True),))])
    worth = "effects.collect.ranking" if Option.RANKING in kit.rules.options else "effects.collect.optional_ranking"
    yield say.paragraph(f"effects.{kind}.text", worth if kind is EffectKind.COLLECT else None)
    if values := _example(kit, alike[-1]):
        yield say.note("effects.example", f"effects.{kind}.example", size=kit.typography.em * 0.95, **values)


def _example(kit: BookletKit, effect: Effect) -> dict[str, object] | None:
    """The values for the example's text. None if the deck is too small for it."""
    rules, held = kit.rules, kit.held
    picture = kit.with_effect(effect)
    if effect.kind is EffectKind.COLLECT:
        counted = counted_numerals([picture, *[Picture(0, picture.price, set=picture.set)] * _COLLECTED])[0]
        return {"numeral": picture.numeral, "others": _COLLECTED, "amount": effect.amount, "counted": counted}
    if (games := _purchase(picture, rules)) is None:
        return None
    before, after = ([len(player.hand) for player in game.players] for game in games)
    if effect.kind is EffectKind.DRAW:
        (paid,) = games[1].players[0].paid
        counts = {"before": before[0], "paid": paid, "drawn": after[0] - before[0] + paid, "after": after[0]}
    elif effect.kind is EffectKind.GIFT:
        counts = {"gift": effect.amount, "second": before[1], "second_drawn": after[1] - before[1]}
        counts |= {"third": before[2], "third_drawn": after[2] - before[2]}
    else:
        game = ready(games[1]).draw()
        return {"next_player": kit.players[(game.stop() if game.may_draw_again else game).seat]}
    return {f"{name}_cards": held(count) for name, count in counts.items()}


def _purchase(picture: Picture, rules: Rules) -> tuple[Game, Game] | None:
    """Before and after the first of three players buys it. The second has no room for all of a gift."""
    assert picture.effect
    limit, amount = rules.hand_limit, picture.effect.amount
    hand = (*picture.price.cards, *some_cards(min(3, limit - picture.price.size), rules))
    sizes = (limit - min(amount - 1, 1) if amount else 0, max(0, min(4, limit - amount)))
    rest = rules.deck_size - len(hand) - sum(sizes)
    if rest < 0:
        return None
    players = (Player(hand), *(Player(some_cards(size, rules)) for size in sizes))
    game = ready(Game(players, (Card.TEN,) * rest, (picture, picture), rules=rules))
    return game, game.buy(payments(picture.price.cards, picture.price, rules)[0])
