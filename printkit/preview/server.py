"""The web server: for this machine alone, and with nothing to give but the page and what was rendered."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer

from printkit.findings import BuildError, error
from printkit.preview.session import Session

_LOOPBACK = "127.0.0.1"
_PATIENCE = 20
_PAGE = {
    "/": ("page.html", "text/html; charset=utf-8"),
    "/page.css": ("page.css", "text/css; charset=utf-8"),
    "/page.js": ("page.js", "text/javascript; charset=utf-8"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # there it would let us take a port that is in use

    def __init__(self, port: int, session: Session) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.session = session

    def server_bind(self) -> None:
        """Without the look-up of this machine's name, which nothing needs and a slow resolver makes us wait for."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # a tab was closed while it waited
            # Another site's name can be pointed at this address, and its scripts would then read the pictures.
            names, port = (_LOOPBACK, "localhost"), self.server.server_port
            hosts = [f"{name}:{port}" for name in names] + list(names) * (port == 80)
            if self.headers.get("Host", "").lower() not in hosts:
                self.send_error(HTTPStatus.FORBIDDEN)
            elif found := self._resource():
                self._send(*found)
            else:
                self.send_error(HTTPStatus.NOT_FOUND)

    def _resource(self) -> tuple[bytes, str] | None:
        path, _, query = self.path.partition("?")
        if path in _PAGE:
            name, kind = _PAGE[path]
            return Path(__file__).with_name(name).read_bytes(), kind
        if path == "/state":
            return self.server.session.state(query, _PATIENCE), "application/json"
        match = re.fullmatch(r"/drawing/([0-9]{1,16})/([0-9]{1,8})\.svg", path)
        drawing = match and self.server.session.drawing(int(match[1]), int(match[2]))
        return (drawing, "image/svg+xml") if drawing else None

    def _send(self, body: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in {**_HEADERS, "Content-Type": kind, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for findings."""


@contextmanager
def serving(session: Session, port: int) -> Iterator[str]:
    """Serve in the background, and give the page's address. Port 0 is any free one."""
    try:
        server = _Server(port, session)
    except OSError as fault:
        message = f"Port {port} cannot be used: {fault.strerror}."
        raise BuildError(error("port-in-use", message, "Choose another --port, or leave it out.")) from fault
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()
