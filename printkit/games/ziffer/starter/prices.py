"""Prices for new rows. Proposing them takes as long as decoding ten photos, so it can be begun ahead."""

import signal
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from printkit.cores import cores, tune
from printkit.rules.ziffer import STANDARD_RULES, Price, Rules

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class PriceProposer:
    """The same seed gives the same prices, and another seed others."""

    def __init__(self, seed: str, rules: Rules = STANDARD_RULES) -> None:
        self.seed, self._rules = seed, rules
        self._begun: dict[tuple[int, ...], Connection] = {}

    def prices_for(self, numerals: Sequence[int]) -> list[Price]:
        """Ten numerals for each set."""
        from printkit.rules.simulation import propose_prices

        if pipe := self._begun.pop(tuple(numerals), None):
            with suppress(EOFError, OSError):
                return list(pipe.recv())
        return propose_prices(numerals, zlib.crc32(self.seed.encode(errors="replace")), self._rules) if numerals else []

    @contextmanager
    def ahead(self, numerals: Sequence[int]) -> Iterator[None]:
        """Meanwhile another core works out the prices for the numerals that are likely to be asked for."""
        if cores() < 2:
            yield
            return
        from multiprocessing import get_context

        # In a thread, the games would hold the interpreter's lock, which decoding needs between its steps.
        spawning = get_context("spawn")
        receiver, sender = spawning.Pipe(duplex=False)
        process = spawning.Process(target=_send_prices, args=(sender, numerals, self.seed, self._rules), daemon=True)
        with receiver:
            with sender:
                process.start()
            self._begun[tuple(numerals)] = receiver
            try:
                yield
            finally:
                self._begun.clear()
                process.kill()
                process.join()


def _send_prices(pipe: "Connection", numerals: Sequence[int], seed: str, rules: Rules) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune()
    with suppress(BrokenPipeError):
        pipe.send(PriceProposer(seed, rules).prices_for(numerals))
