"""Spreading work over the machine's cores."""

import atexit
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, TypeVar

from printkit.interrupts import end_by_force

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Result = TypeVar("Result")

PDFIUM = threading.Lock()
"""Held for every call into pdfium, which is not thread-safe, not even across documents."""
_SPARE_BYTES = 32 * 2**20
_MOST_PROCESSES = 61
"""Windows refuses a larger pool."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tune() -> None:
    """Set the interpreter up for a build. It is for whole processes, so a library does not call it."""
    # Scenes are millions of small tuples with no cycles, which the collector would walk again and again.
    gc.set_threshold(200_000, 10, 100)
    atexit.register(gc.freeze)  # nor need it look at everything once more on the way out
    # A decoding thread needs the lock for a moment between two steps, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.0005)
    # glibc hands freed memory back to the system, to fetch it page by page for the next picture. Once a block has been
    # freed, it keeps twice as much: see M_MMAP_THRESHOLD in mallopt(3). This one is never touched, so it costs nothing.
    bytes(_SPARE_BYTES // 2)
    # numpy would start threads of its own, which spin on the cores that the pictures need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _start_worker() -> None:
    """Ctrl-C is left to the parent, which lets the running tasks end whole. A killed parent takes them along."""
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            end_by_force()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    tune()


def parallel_map(task: Callable[[Item], Result], items: Sequence[Item]) -> Generator[Result, None, None]:
    """Each item's result, in order."""
    with in_background(task, items) as results:
        yield from results


@contextmanager
def in_background(task: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Iterator[Result]]:
    """As `parallel_map`, but other processes begin at once, while this one does something else."""
    # A process takes about as long to start as a task to run, so it must get two.
    workers = min(len(items) // 2, cores(), _MOST_PROCESSES)
    if workers < 2:
        yield map(task, items)
        return
    with process_pool(workers) as pool:
        yield pool.map(task, items)


@contextmanager
def process_pool(workers: int, first: Callable[[], object] = int) -> Iterator["Executor"]:
    """The processes start at once, with a call of `first` for each."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)  # as Windows and macOS must
    try:
        with ExitStack() as afterwards:
            if sys.platform != "win32":  # they inherit this, or Ctrl-C would show a traceback while they start
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                afterwards.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            for _ in range(workers):
                pool.submit(first)
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
