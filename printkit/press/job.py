"""One part to be put on paper, and the error for a piece that does not fit."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from printkit.findings import UsageError, error
from printkit.messages import Message, one_of
from printkit.pieces import Arrangement, Piece
from printkit.settings import CARD_SIZES, DEFAULT_MARGIN, PAPERS, Settings
from printkit.words import Words

_NARROWEST_MARGIN = 3
"""Hardly any printer reaches further, so a narrower margin is never suggested."""


class PressJob(NamedTuple):
    """A part's name and arrangement, with the settings and the words for its sheets."""

    name: str
    arrangement: Arrangement
    settings: Settings
    title: str
    words: Words

    def too_large(self, piece: Piece, works: Callable[[Settings], bool]) -> UsageError:
        """The error for a piece that does not fit. It suggests only what `works` has tried."""
        settings = self.settings
        message = Message(
            "press.too-large.folded" if settings.layout == "fold" and piece.back else "press.too-large.alone",
            piece=piece.id,
            part=self.name,
            size=piece.size,
            paper=settings.paper_name,
            sheet=settings.paper,
            margin=float(settings.margin),
        )
        firsts = (next((option for option, changed in tries if works(changed)), None) for tries in _changes(settings))
        options = list(filter(None, firsts))
        if not options:
            hint = Message("press.too-large.larger-paper")
        elif settings.card and settings.card not in CARD_SIZES.values():
            hint = Message("press.too-large.options-or-size", options=tuple(options))
        else:
            hint = Message("press.too-large.options", options=one_of(options))
        return UsageError(error("does-not-fit", message, hint))


def _changes(settings: Settings) -> Iterator[list[tuple[str, Settings]]]:
    """For each option, the values to try, with the mildest change first."""
    yield [(f"--paper {name}", settings._replace(paper=paper)) for name, paper in PAPERS.items()]
    narrower = range(min(math.ceil(settings.margin) - 1, int(DEFAULT_MARGIN)), _NARROWEST_MARGIN - 1, -1)
    yield [(f"--margin {margin:g}", settings._replace(margin=margin)) for margin in (DEFAULT_MARGIN, *narrower)]
    yield [(f"--bleed {bleed}", settings._replace(bleed=bleed)) for bleed in (2, 1, 0)]
    yield [("--layout manual", settings._replace(layout="manual"))]
