"""Reading a file, decoding it however it was saved, and bringing text into the one form that the layouts expect."""

import codecs
import re
import unicodedata
from pathlib import Path

from printkit.files.code_pages import CODE_PAGES, likeliest_code_page
from printkit.findings import Finding, Place, error, warning
from printkit.messages import Message, system_reason

MEGABYTE = 1_000_000

# UTF-32 first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BREAKS = r"\r\n|[\r\v\x85\u2028\u2029]"
# Soft hyphens, zero-width spaces and direction marks come along unseen when text is pasted.
_UNSEEN = "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
CONTROL = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_LONGEST_QUOTE = 60


def read_bytes(path: Path, most: int, place: Place, findings: list[Finding]) -> bytes | None:
    """A file's content, unless it is longer than `most` bytes."""
    try:
        if (size := path.stat().st_size) <= most:
            return path.read_bytes()
        message = Message("files.too-large", size=-(-size * 10 // MEGABYTE) / 10, limit=most // MEGABYTE)
        findings.append(error("too-large", message, Message("files.too-large-hint"), place))
    except OSError as fault:
        message = Message("files.unreadable", reason=system_reason(fault))
        findings.append(error("unreadable-file", message, Message("files.unreadable-hint"), place))
    return None


def encoding_of(data: bytes) -> str:
    """The codec that `decode` uses. UTF-8 with a few lines in another encoding counts as UTF-8."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode("utf-8", "surrogateescape")
    if not re.search("[\udc80-\udcff]", text) or re.search("[äöüßÄÖÜéè€„“–]", text):
        return "utf-8"
    return likeliest_code_page(data[:MEGABYTE])


def decode(data: bytes, place: Place, findings: list[Finding]) -> str | None:
    """The text with plain line feeds. An encoding that had to be guessed is a warning."""
    encoding = encoding_of(data)
    text: str | None
    try:
        text = data.decode("utf-8" if encoding in CODE_PAGES else encoding)
    except UnicodeDecodeError:
        is_guessable = encoding in ("utf-8", *CODE_PAGES) and b"\0" not in data
        text = _guessed(data.removeprefix(codecs.BOM_UTF8), encoding, place, findings) if is_guessable else None
    if text is None or "\0" in text.rstrip("\0"):
        findings.append(error("not-text", Message("files.not-text"), Message("files.not-text-hint"), place))
        return None
    # Old programs end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _guessed(data: bytes, encoding: str, place: Place, findings: list[Finding]) -> str:
    if encoding in CODE_PAGES:
        text = data.decode(encoding, "replace")
    else:
        mixed = data.decode("utf-8", "surrogateescape")
        text = re.sub("[\udc80-\udcff]", lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), mixed)
    word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
    example = quoted(word[0] if word else "")
    if encoding in CODE_PAGES:
        message = Message("files.guessed", encoding=CODE_PAGES[encoding].name, example=example)
    else:
        message = Message("files.guessed-mixed", example=example)
    findings.append(warning("guessed-encoding", message, Message("files.guessed-hint"), place))
    return text


def plain(text: str) -> str:
    """Composed, with line feeds and spaces only, and without what cannot be seen."""
    if text.isascii() and text.isprintable():  # as most cells of a table are
        return text.strip()
    text = re.sub(_UNSEEN, "", re.sub(_BREAKS, "\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text).strip()


def printable(text: str, place: Place, findings: list[Finding]) -> str | None:
    """A designer's text as it will be printed, or None if it cannot be."""
    text = plain(text)
    if control := re.search(CONTROL, text):
        message = Message("files.control", text=_around(control), code=f"U+{ord(control[0]):04X}")
        findings.append(error("control-character", message, Message("files.control-hint"), place))
        return None
    if garbled := re.search("Ã[\xa0-\xbfŸ„–œ]|â€|\ufffd", text):
        message = Message("files.garbled", text=_around(garbled), signs=quoted(garbled[0]))
        findings.append(warning("garbled-text", message, Message("files.garbled-hint"), place))
    return text


def _around(match: re.Match[str]) -> Message:
    start = max(0, match.start() - _LONGEST_QUOTE // 2)
    return quoted("…" * bool(start) + match.string[start : start + 2 * _LONGEST_QUOTE])


def quoted(value: object) -> Message:
    """A designer's value in the language's quotes, short enough for a message."""
    text = re.sub(CONTROL, "\ufffd", " ".join(str(value).split()))
    return Message("files.quoted", text=f"{text[:_LONGEST_QUOTE]}…" if len(text) > _LONGEST_QUOTE + 1 else text)
