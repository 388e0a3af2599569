"""What happens when a picture is bought."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import Self


class EffectKind(StrEnum):
    """The four effects, by their English words."""

    DRAW = "draw"
    GIFT = "gift"
    AGAIN = "again"
    COLLECT = "collect"


EFFECT_WORDS: Mapping[str, Mapping[EffectKind, str]] = MappingProxyType(
    {
        "en": MappingProxyType({kind: kind.value for kind in EffectKind}),
        "de": MappingProxyType(dict(zip(EffectKind, ("ziehen", "Geschenk", "nochmal", "sammeln"), strict=True))),
    }
)
EFFECT_AMOUNTS = range(1, 100)

_KINDS = {word.casefold(): kind for words in EFFECT_WORDS.values() for kind, word in words.items()}
_KINDS |= {"nocheinmal": EffectKind.AGAIN, "nochmals": EffectKind.AGAIN}
_WRITTEN = re.compile(r"([a-z]+)([0-9]{1,2})?|([0-9]{1,2})([a-z]+)")


@dataclass(frozen=True, order=True, slots=True)
class Effect:
    """One effect with its number of cards or points. `again` has no number, and its `amount` is 0.

    It happens once the payment is under the pile. `gift` goes round from the buyer's left, while the pile lasts.
    `again` gives a whole turn, which counts in `turns`, unless that was the last picture.
    """

    kind: EffectKind
    amount: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", EffectKind(self.kind))
        if self.kind is EffectKind.AGAIN:
            if self.amount != 0:
                raise ValueError("the effect again takes no number")
        elif type(self.amount) is not int or self.amount not in EFFECT_AMOUNTS:
            raise ValueError(f"the effect {self.kind} takes a number from {EFFECT_AMOUNTS[0]} to {EFFECT_AMOUNTS[-1]}")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `draw 2`, `ziehen 2` or `2 ziehen`, whatever the case and the spaces."""
        # A space between two digits is kept, so that "draw 1 2" is not read as twelve.
        written = _WRITTEN.fullmatch(re.sub(r"(?<![0-9\s])\s+|\s+(?![0-9\s])", "", text.strip().casefold()))
        kind = written and _KINDS.get(written[1] or written[4])
        if not written or not kind:
            raise ValueError(f"{text!r} is not an effect: write draw 1, gift 1, again or collect 1")
        number = written[2] or written[3]
        if number and not int(number):
            raise ValueError(f"{text!r} is not an effect: its number is 0")
        return cls(kind, int(number or 0))

    def written(self, language: str) -> str:
        """The effect as it stands in a table of this language, "en" or "de"."""
        word = EFFECT_WORDS.get(language, EFFECT_WORDS["en"])[self.kind]
        return f"{word} {self.amount}" if self.amount else word

    def __str__(self) -> str:
        return self.written("en")
