"""What an address in the artwork may lead to: data within it, and no other file."""

import base64
from urllib.parse import unquote_to_bytes

from printkit.files.text import quoted
from printkit.messages import Message
from printkit.pictures.faults import BadPicture

LOADING = ("image", "use", "feImage", "tref")
"""The elements that load what their address names."""


def data_at(address: str) -> tuple[str, bytes]:
    """The `data:` address up to its type, and its content."""
    kind, _, text = address.partition(",")
    data = unquote_to_bytes(text)
    return kind.partition(";")[0], base64.b64decode(data + b"==") if "base64" in kind else data


def refuse_if_outside(address: str, name: str) -> None:
    if not address.startswith(("#", "data:")):
        problem = Message("artwork.outside", name=name, target=quoted(address))
        raise BadPicture("outside-artwork", problem, Message("artwork.embed"))
