"""Where a studio listens. Port and secret are kept with the user's settings, so that an open page comes back."""

import hashlib
import json
import os
import re
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.files.user_settings import settings_folder
from printkit.findings import BuildError, error
from printkit.messages import Message, system_reason

LOOPBACK = "127.0.0.1"


class Address(NamedTuple):
    port: int
    secret: str
    """Empty where nothing can be changed."""

    @property
    def prefix(self) -> str:
        return f"/{self.secret}" if self.secret else ""

    def __str__(self) -> str:
        return f"http://{LOOPBACK}:{self.port}{self.prefix}/"


def record_for(folder: Path, read_only: bool) -> Path:
    name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:20]
    return settings_folder() / "studio" / f"{name}{'-preview' * read_only}.json"


def remembered(record: Path) -> Address | None:
    with suppress(OSError, ValueError, TypeError):
        port, secret = address = Address(**json.loads(record.read_bytes()))
        if type(port) is int and 0 < port < 2**16 and re.fullmatch(r"[0-9a-f]{32}|", secret):
            return address
    return None


def listen(record: Path, port: int, read_only: bool) -> tuple[socket.socket, Address]:
    """Port 0 is the one of last time if that is free, and else any."""
    last = remembered(record) or Address(0, "")
    try:
        listener = _bound(port or last.port)
    except OSError as fault:
        if port:
            message = Message("studio_command.port-in-use", port=port, reason=system_reason(fault))
            raise BuildError(error("port-in-use", message, Message("studio_command.another-port"))) from fault
        # An open page has given the secret to whoever has the old port now.
        listener, last = _bound(0), Address(0, "")
    address = Address(listener.getsockname()[1], "" if read_only else last.secret or secrets.token_hex(16))
    # Without a record the studio still runs, and only has another address next time.
    with suppress(OSError):
        record.parent.mkdir(parents=True, exist_ok=True)
        with open(record, "w", encoding="ascii", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            json.dump(address._asdict(), file)
    return listener, address


def _bound(port: int) -> socket.socket:
    listener = socket.create_server((LOOPBACK, port))
    # Its connections inherit this. Without it, each answer's body waits 40 ms for the head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
