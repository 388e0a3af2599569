"""Ctrl-C and requests to terminate: they end a command soon, and never in the middle of replacing a file.

Python raises them as an exception at any moment. A library's callback can swallow it, and one that is raised inside
an import can leave a lock held. So each is also noted, and a command that has not ended soon after is ended by force.
"""

import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

_GRACE = 5
"""Seconds that an interrupted command has to end by itself."""
_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]

_received: list[int] = []
_replacing = threading.RLock()
_scratch: set[Path] = set()


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


@contextmanager
def noting_interrupts() -> Iterator[None]:
    """Around a whole command. A request to terminate unwinds as Ctrl-C does, so that no scratch files stay behind."""
    if not _on_main_thread():
        yield
        return
    ended = threading.Event()

    def watch() -> None:
        while not ended.wait(0.5):
            if _received and not ended.wait(_GRACE):
                end_by_force()

    def interrupt(number: int, frame: object) -> None:
        _received.append(number)
        raise KeyboardInterrupt

    threading.Thread(target=watch, name="interrupts", daemon=True).start()
    # One that is ignored, as under nohup, stays so.
    usual = (signal.SIG_DFL, signal.default_int_handler)
    handlers = {stop: signal.signal(stop, interrupt) for stop in _STOPS if signal.getsignal(stop) in usual}
    try:
        yield
    except Exception:
        raise_if_interrupted()  # a library may have made another error of it
        raise
    finally:
        ended.set()
        _received.clear()
        for stop, handler in handlers.items():
            signal.signal(stop, handler)


def raise_if_interrupted() -> None:
    """Before anything is published: what was made after a swallowed interrupt may be incomplete."""
    if _received:
        raise KeyboardInterrupt from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold interrupts back until a short step is done."""
    held: list[int] = []
    stops = _STOPS if _on_main_thread() else []
    handlers = {stop: signal.signal(stop, lambda number, frame: held.append(number)) for stop in stops}
    try:
        with _replacing:
            yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in held[:1]:
            signal.raise_signal(number)


@contextmanager
def removed_if_forced(folder: Path) -> Iterator[None]:
    _scratch.add(folder)
    try:
        yield
    finally:
        _scratch.discard(folder)


def end_by_force() -> NoReturn:
    with _replacing:
        for folder in list(_scratch):
            shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)
