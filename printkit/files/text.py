"""Bytes into text, however they were saved, and text into the one form that the layouts expect."""

import codecs
import re
import unicodedata
from pathlib import Path

from printkit.findings import Finding, Place, error, warning

MEGABYTE = 1_000_000

# UTF-32 first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel writes as “CSV”, “CSV (Macintosh)” and “CSV (MS-DOS)”. The first wins a tie.
_LEGACY = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "DOS 850"}
_BREAKS = r"\r\n|[\r\v\x85\u2028\u2029]"
# Soft hyphens, zero-width spaces and direction marks come along unseen when text is pasted.
_UNSEEN = "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
CONTROL = r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_SAVE_AS_UTF8 = "Save it as UTF-8 (Excel calls it “CSV UTF-8”, and Notepad has it under Encoding)."


def read_bytes(path: Path, most: int, place: Place, findings: list[Finding]) -> bytes | None:
    """A file's content, unless it is longer than `most` bytes."""
    try:
        if (size := path.stat().st_size) <= most:
            return path.read_bytes()
        message = f"The file has {size / MEGABYTE:.1f} MB, and the limit is {most // MEGABYTE} MB."
        findings.append(error("too-large", message, "Take out what the design does not need.", place))
    except OSError as fault:
        hint = "Check its permissions, and close the program that holds it."
        findings.append(error("unreadable-file", f"The file cannot be read: {fault.strerror}.", hint, place))
    return None


def decode(data: bytes, place: Place, findings: list[Finding]) -> str | None:
    """The text with plain line feeds. An encoding that had to be guessed is a warning."""
    encoding = _unicode_encoding(data)
    text: str | None
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = None if encoding or b"\0" in data else _guessed(data, place, findings)
    if text is None or "\0" in text.rstrip("\0"):
        findings.append(
            error("not-text", "The file is not plain text: it is damaged, or holds NUL bytes.", _SAVE_AS_UTF8, place)
        )
        return None
    # Old programs end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _guessed(data: bytes, place: Place, findings: list[Finding]) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    mixed = data.decode("utf-8", "surrogateescape")
    if re.search("[äöüßÄÖÜéè€„“–]", mixed):
        name = "UTF-8 mixed with Windows-1252"
        text = re.sub("[\udc80-\udcff]", lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "replace"), mixed)
    else:
        encoding = max(_LEGACY, key=lambda encoding: _plausibility(data[:MEGABYTE].decode(encoding, "replace")))
        name, text = _LEGACY[encoding], data.decode(encoding, "replace")
    example = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
    message = f"The file is not in UTF-8. It was read as {name}, which gives “{example and example[0]}”."
    findings.append(warning("guessed-encoding", message, f"If that is wrong: {_SAVE_AS_UTF8}", place))
    return text


def _plausibility(text: str) -> int:
    """Umlauts inside words speak for an encoding, and signs or capitals inside words against it."""
    umlauts = re.findall("[äöüß](?=[a-z])|(?<=[A-Za-z])[äöüß]", text)
    strays = re.findall("(?<=[A-Za-z])[„”§ŸŠš](?=[a-z])|\ufffd", text)
    return len(umlauts) - len(strays)


def plain(text: str) -> str:
    """Composed, with line feeds and spaces only, and without what cannot be seen."""
    text = re.sub(_UNSEEN, "", re.sub(_BREAKS, "\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text).strip()


def printable(text: str, what: str, place: Place, findings: list[Finding]) -> str | None:
    """A designer's text as it will be printed. `what` names it at the start of a sentence."""
    text = plain(text)
    if control := re.search(CONTROL, text):
        message = f"{what} holds the control character U+{ord(control[0]):04X}, which cannot be printed."
        findings.append(error("control-character", message, "Type the text afresh.", place))
        return None
    if garbled := re.search("Ã[\xa0-\xbfŸ„–œ]|â€|\ufffd", text):
        message = f"{what} holds “{garbled[0]}”, which is what a letter becomes when a file is opened wrongly."
        findings.append(warning("garbled-text", message, "Type the letter afresh.", place))
    return text


def shown(value: object) -> str:
    """A designer's value in quotes, short enough for a message."""
    text = " ".join(str(value).split())
    return f"“{text[:60]}…”" if len(text) > 61 else f"“{text}”"
