"""Keeps other sites and other users out, and tells the browser to run nothing but our own files."""

from html import escape
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from printkit.studio.address import LOOPBACK, Address
from printkit.words import Words

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # The address holds the secret. With "no-referrer", Firefox would send "null" as our own page's Origin.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guards:
    """Every request passes here before it reaches the app."""

    def __init__(self, app: ASGIApp, address: Address, words: Words) -> None:
        self._app, self._address, self._words = app, address, words
        names = (LOOPBACK, "localhost")
        self._hosts = {f"{name}:{address.port}" for name in names} | set(names * (address.port == 80))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                # A browser's PDF viewer needs styles and plug-ins of its own.
                if headers.get("content-type") != "application/pdf":
                    headers["Content-Security-Policy"] = _POLICY
            await send(message)

        # A browser asks for this by itself when it shows a PDF, and would log a refusal as an error.
        refusal = Response(status_code=204) if scope["path"] == "/favicon.ico" else self._refusal()
        await (self._app if self._admits(scope) else refusal)(scope, receive, with_headers)

    def _admits(self, scope: Scope) -> bool:
        headers, secret = Headers(scope=scope), self._address.secret
        # Another site's name can be pointed at this address, and its scripts would then count as our own.
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return False
        if not secret:
            return scope["method"] in ("GET", "HEAD")
        given = scope["path"].removeprefix("/").partition("/")[0]
        return compare_digest(given.encode(errors="replace"), secret.encode())

    def _refusal(self) -> HTMLResponse:
        text = escape(self._words("studio_command.wrong-address"))
        head = f'<!doctype html><html lang="{self._words.language}"><meta charset="utf-8"><title>printkit</title>'
        return HTMLResponse(f"{head}<p>{text}</p></html>", 403)
