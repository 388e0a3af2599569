"""The signs of the cards that the page uses as buttons: little cards, numerals and effects."""

from functools import cache

from printkit.geometry import Size
from printkit.layouts.theme import STANDARD
from printkit.layouts.ziffer.effects import effect_sentence, effect_sign
from printkit.layouts.ziffer.marks import little_card, numeral_seal
from printkit.rules.ziffer import SET_SIZE, VALUES, Card, Effect, EffectKind
from printkit.scene.nodes import Group, place
from printkit.studio.drawings import Drawings
from printkit.studio.given import Json
from printkit.words import Words

_LITTLE = Size(7, 10)
_AMOUNTS = range(1, 10)
_SQUARE = Size(10, 10)


def signs(drawings: Drawings) -> Json:
    drawn = {
        group: {name: drawings.of_scene(*sign) for name, sign in members.items()}
        for group, members in _scenes().items()
    }
    return {"values": VALUES, **drawn}


def effects(words: Words) -> list[Json]:
    """All that can be chosen."""
    every = dict.fromkeys(_effect(kind, amount) for kind in EffectKind for amount in _AMOUNTS)
    return [
        {
            "value": str(effect),
            "kind": effect.kind,
            "amount": effect.amount,
            "sentence": words.say(effect_sentence(effect)),
        }
        for effect in every
    ]


def _effect(kind: EffectKind, amount: int) -> Effect:
    return Effect(kind, 0 if kind is EffectKind.AGAIN else amount)


@cache
def _scenes() -> dict[str, dict[str, tuple[Group, Size]]]:
    def centred(scene: Group) -> tuple[Group, Size]:
        return place(scene, *_SQUARE.rect.centre), _SQUARE

    return {
        "little": {card.value: (little_card(card, *_LITTLE), _LITTLE) for card in Card},
        "numerals": {str(n): centred(numeral_seal(n, _SQUARE.width, STANDARD)) for n in range(1, SET_SIZE + 1)},
        "effects": {kind.value: centred(effect_sign(_effect(kind, 1), _SQUARE.width)) for kind in EffectKind},
    }
