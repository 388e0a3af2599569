"""What the page shows: always the newest findings, and the last cards that were good."""

import json
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from printkit.pipeline.request import Request
from printkit.preview.snapshot import Snapshot, View, take
from printkit.words import Words

_KEPT_VIEWS = 2
"""A browser may still be fetching the drawings of the view before."""


class Session:
    def __init__(self, folder: Path, request: Request) -> None:
        self._folder, self._request = folder, request
        self._changed = threading.Condition()
        # Not from 0, so that a tab which outlives a restart cannot take the new state for its own.
        self._version = time.time_ns() // 10**6
        self._views: dict[int, View] = {}
        self._was_good = False
        self._state = b""

    def refresh(self) -> Snapshot:
        snapshot = take(self._folder, self._request)
        with self._changed:
            self._version += 1
            stale = snapshot.broken and self._was_good
            self._was_good |= not snapshot.broken
            if snapshot.view and not stale:
                self._views = dict([*self._views.items(), (self._version, snapshot.view)][-_KEPT_VIEWS:])
            shown = max(self._views, default=None)
            content = self._views[shown].content if shown else {"title": self._folder.name, "cards": [], "parts": []}
            findings = [finding.as_json(Words("en")) for finding in snapshot.findings]
            state = {"version": self._version, "view": shown, "stale": stale, "findings": findings, **content}
            self._state = json.dumps(state).encode()
            self._changed.notify_all()
        return snapshot

    def state(self, seen: str, patience: float) -> bytes:
        """The state as JSON, as soon as it is another than the one that the page has seen."""
        with self._changed:
            self._changed.wait_for(lambda: str(self._version) != seen, patience)
            return self._state

    def drawing(self, view: int, index: int) -> bytes | None:
        found = self._views.get(view)
        return found.drawings[index]() if found and index < len(found.drawings) else None

    def follow(self, stop: threading.Event) -> Iterator[Snapshot]:
        """Refresh now, and again whenever a file in the folder is saved."""
        from watchfiles import watch

        # The first, empty round comes once the watch is in place, so that no save slips in before it.
        rounds = watch(
            self._folder,
            watch_filter=None,
            debounce=200,
            step=40,
            stop_event=stop,
            rust_timeout=100,
            yield_on_timeout=True,
        )
        for count, changes in enumerate(rounds):
            if changes or count == 0:
                yield self.refresh()
