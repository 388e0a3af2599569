"""A text file as it was saved, so that it can be saved that way again."""

import codecs
import re

from printkit.files.text import CONTROL, decode, encoding_of, plain
from printkit.findings import BuildError, Finding, Place, error
from printkit.messages import Message

_BYTE_ORDERS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_UNDECODED = re.compile("[\udc80-\udcff]")


class TextFile:
    """`text` has the file's own line ends, and a lone surrogate for each byte that its encoding does not know."""

    def __init__(self, data: bytes, place: Place) -> None:
        findings: list[Finding] = []
        if decode(data, place, findings) is None:
            raise BuildError(*findings)
        self._place = place
        marked = next((codec for mark, codec in _BYTE_ORDERS.items() if data.startswith(mark)), None)
        self._codec = marked or encoding_of(data)
        self._mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        whole = data.removeprefix(self._mark).decode(self._codec, "surrogateescape")
        # Old programs end a file with Ctrl-Z.
        self.text = whole.lstrip("\ufeff").rstrip("\0\x1a")
        self._head = whole[: len(whole) - len(whole.lstrip("\ufeff"))]
        self._tail = whole[len(self._head) + len(self.text) :]
        self.line_end = found[0] if (found := re.search("\r\n|\r|\n", self.text)) else "\n"

    def encoded(self, text: str) -> bytes:
        """In the file's encoding. If that cannot hold the text, or would be read as another, in UTF-8 with a mark."""
        meant = readable(text)
        try:
            data = self._mark + (self._head + text + self._tail).encode(self._codec, "surrogateescape")
            if decode(data, self._place, []) == re.sub("\r\n?", "\n", meant):
                return data
        except UnicodeEncodeError:
            pass
        return meant.encode("utf-8-sig")


def readable(text: str) -> str:
    """With stray bytes taken for Windows-1252, as the reader takes them."""
    return _UNDECODED.sub(lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), text)


def typed_text(text: str, place: Place) -> str:
    """A user's text as it is stored. One that no file could hold is refused."""
    text = plain(text)
    if control := re.search(CONTROL, text):
        message = Message("editing.control-character", code=f"U+{ord(control[0]):04X}")
        raise BuildError(error("control-character", message, Message("editing.type-afresh"), place))
    return text
