"""Whether anybody is still there. A studio that has no terminal would otherwise run for ever, unseen."""

import time

from starlette.datastructures import QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send

CLOSED = 3 * 60
"""Seconds without a page: enough to load one anew, or for a slow browser to start."""
HIDDEN = 8 * 60 * 60
"""Seconds for which a hidden page is waited for. Its browser may have been closed since."""


class Visits:
    """Around the app. A page that is hidden names itself as `away`, and as `not-away` once it is shown or closed."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._away: set[str] = set()
        self._running = 0
        """Requests under way. A page that is in sight always has one, for its events."""
        self._last = time.monotonic()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        query = QueryParams(scope["query_string"])
        self._away = (self._away | set(query.getlist("away"))) - set(query.getlist("not-away"))
        self._running += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._last = time.monotonic()
            self._running -= 1

    def are_over(self) -> bool:
        return not self._running and time.monotonic() - self._last > (HIDDEN if self._away else CLOSED)
