"""Reading a file, decoding it however it was saved, and bringing text into the one form that the layouts expect."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from printkit.findings import Finding, Place, error, warning
from printkit.messages import Message, system_reason

MEGABYTE = 1_000_000

ENCODINGS = ("cp1252", "cp1250", "mac-roman", "cp850", "cp1251", "cp1253", "cp1254", "cp1257")
"""The usual ones besides Unicode. The first four are what Excel writes in Western and Central Europe."""

_GUESSED = ENCODINGS[:4]
"""Without this limit, chardet is wrong too often."""
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_BREAKS = r"\r\n|[\r\v\x85\u2028\u2029]"
# Soft hyphens, zero-width spaces and direction marks come along unseen when text is pasted.
_UNSEEN = "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
CONTROL = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
GARBLED = re.compile("Ã[\xa0-\xbfŸ„–œ]|â€|\ufffd")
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


def encoding_of(data: bytes, stated: str | None = None) -> str | None:
    """The name of a codec, or None if it is no text. `stated` is that of a design's files which are not Unicode."""
    # Loading chardet would add a fifth to a build, and it takes UTF-8 with a control character for no text.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode().rstrip("\0"):
            return "utf-8"
    import chardet

    known = (*_UNICODE, *([stated] if stated else _GUESSED))
    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=known, no_match_encoding=known[-1], compat_names=False
    )
    return found["encoding"]


def is_guess(encoding: str, stated: str | None) -> bool:
    return not stated and encoding not in _UNICODE


def decode(data: bytes, place: Place, findings: list[Finding], stated: str | None = None) -> str | None:
    """The text with plain line feeds. An encoding that had to be guessed is a warning."""
    encoding = encoding_of(data, stated)
    # Old programs end a file with Ctrl-Z.
    text = data.decode(encoding or "utf-8", "replace").lstrip("\ufeff").rstrip("\0\x1a")
    if encoding is None or "\0" in text:
        findings.append(error("not-text", Message("files.not-text"), Message("files.not-text-hint"), place))
        return None
    if is_guess(encoding, stated) and (words := re.findall(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)):
        # A word that reads otherwise in the most usual encoding is the one that gives a wrong guess away.
        usual = data.decode(_GUESSED[0], "replace")
        example = next((word for word in words[:1000] if word not in usual), words[0])
        message = Message("files.guessed", encoding=encoding, example=quoted(example))
        findings.append(warning("guessed-encoding", message, Message("files.guessed-hint"), place))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def plain(text: str) -> str:
    """Composed, with line feeds and spaces only, and without what cannot be seen."""
    if not text.isprintable():  # most cells of a table are spared this
        text = re.sub(_UNSEEN, "", re.sub(_BREAKS, "\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text).strip()


def printable(text: str, place: Place, findings: list[Finding]) -> str | None:
    """A designer's text as it will be printed, or None if it cannot be."""
    text = plain(text)
    if control := re.search(CONTROL, text):
        message = Message("files.control", text=_around(control), code=f"U+{ord(control[0]):04X}")
        findings.append(error("control-character", message, Message("files.control-hint"), place))
        return None
    if garbled := GARBLED.search(text):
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
