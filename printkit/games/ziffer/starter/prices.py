"""Prices for new rows."""

import zlib
from collections.abc import Sequence

from printkit.rules.simulation import propose_prices
from printkit.rules.ziffer import STANDARD_RULES, Price, Rules


class PriceProposer:
    """The same seed gives the same prices, and another seed others."""

    def __init__(self, seed: str, rules: Rules = STANDARD_RULES) -> None:
        self.seed, self._rules = seed, rules

    def prices_for(self, numerals: Sequence[int]) -> list[Price]:
        """Ten numerals for each set."""
        return propose_prices(numerals, zlib.crc32(self.seed.encode(errors="replace")), self._rules) if numerals else []
