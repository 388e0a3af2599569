"""A text file as it was saved, so that it can be saved that way again."""

import codecs
import re
from contextlib import suppress

from printkit.files.text import CONTROL, decode, encoding_of, is_guess, plain
from printkit.findings import BuildError, Finding, Place, error
from printkit.messages import Message

_BYTE_ORDERS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class TextFile:
    """`text` has the file's own line ends, and a lone surrogate for each byte that its encoding does not know."""

    def __init__(self, data: bytes, place: Place, stated: str | None = None) -> None:
        findings: list[Finding] = []
        if decode(data, place, findings, stated) is None:
            raise BuildError(*findings)
        self._place, self._stated = place, stated
        marked = next((codec for mark, codec in _BYTE_ORDERS.items() if data.startswith(mark)), None)
        self._codec = marked or encoding_of(data, stated) or "utf-8"
        self._is_guess = not marked and is_guess(self._codec, stated)
        whole = data.decode(self._codec, "surrogateescape")
        # Old programs end a file with Ctrl-Z.
        self.text = whole.lstrip("\ufeff").rstrip("\0\x1a")
        self._head = whole[: len(whole) - len(whole.lstrip("\ufeff"))]
        self._tail = whole[len(self._head) + len(self.text) :]
        self.line_end = found[0] if (found := re.search("\r\n|\r|\n", self.text)) else "\n"

    def encoded(self, text: str) -> bytes:
        """In the file's encoding. If that cannot hold the text, or would be read as another, in UTF-8 with a mark."""
        meant = re.sub("[\udc80-\udcff]", "\ufffd", text)
        with suppress(UnicodeEncodeError):
            data = (self._head + text + self._tail).encode(self._codec, "surrogateescape")
            if decode(data, self._place, [], self._stated) == re.sub("\r\n?", "\n", meant):
                return data
        # Converting would make a wrong guess last for ever.
        if self._is_guess or meant != text:
            message, hint = Message("editing.unsure-encoding"), Message("editing.name-encoding")
            raise BuildError(error("guessed-encoding", message, hint, self._place))
        return text.encode("utf-8-sig")


def typed_text(text: str, place: Place) -> str:
    """A user's text as it is stored. One that no file could hold is refused."""
    text = plain(text)
    if control := re.search(CONTROL, text):
        message = Message("editing.control-character", code=f"U+{ord(control[0]):04X}")
        raise BuildError(error("control-character", message, Message("editing.type-afresh"), place))
    return text


def reads_differently(place: Place) -> BuildError:
    """For a file that was edited in memory, read back, and found to hold something else than was meant."""
    message, hint = Message("editing.reads-differently"), Message("editing.by-its-program")
    return BuildError(error("reads-differently", message, hint, place))
