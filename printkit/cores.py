"""Spreading work over the machine's cores."""

import os
import signal
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(task: Callable[[Item], Result], items: Sequence[Item]) -> Generator[Result, None, None]:
    """Each item's result, in order. A process takes about as long to start as a task to run, so it must get two."""
    workers = min(len(items) // 2, cores())
    if workers < 2:
        yield from map(task, items)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawned, as on Windows and macOS. Ctrl-C is left to this process, which lets the running tasks end whole.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(task, items)
    finally:
        pool.shutdown(cancel_futures=True)
