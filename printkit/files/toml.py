"""Parses TOML, and says in the user's language how to mend a line that is not valid."""

import re
import tomllib
from typing import Any

from printkit.files.keys import key_meant
from printkit.findings import Finding, Place, error
from printkit.messages import Message

_HINTS = (
    (r"^\{\\rtf", Message("keys.toml.rich-text")),
    (r"=\s*[„“”‚‘’«»]|=\s*\"[^\"]*[“”]\s*$|^\s*\[.*[„“”]", Message("keys.toml.curly")),
    (r'=\s*"[^"]*"[^"#=]*"', Message("keys.toml.inner-quotes")),
    ("\xa0", Message("keys.toml.no-break-space")),
    (r"\\", Message("keys.toml.backslash")),
    (r"(?i)=\s*(true|false|yes|no|ja|nein|wahr|falsch)\s*$", Message("keys.toml.flag")),
    (r"=\s*\d+,\d+\s*$|=\s*\[.*\d,0\d", Message("keys.toml.comma")),
)
_OF_NAMES = r"colou?rs|icons|fonts|expect|whe[nr]|unless"
"""Tables whose keys are the designer's own words."""
_QUOTED = r"\"[^\"]*\"|'[^']*'"
_BARE_KEY = r"(?:^|[\[{,.])\s*(\w[\w -]*?)\s*(?=[=.\]])"


def parse_toml(text: str, place: Place, findings: list[Finding]) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as fault:
        # Before Python 3.14, only the fault's text has the line.
        at = re.search(r"\(at line (\d+)", str(fault))
        row = int(at[1]) if at else len(text.rstrip().split("\n"))
        line = text.split("\n")[row - 1][:500]
        if not isinstance(fault, tomllib.TOMLDecodeError):
            message, hint = Message("keys.toml.too-deep"), Message("keys.toml.too-deep-hint")
        else:
            twice = "keys.toml.twice-table" if re.match(r" *\[\w+\]", line) else "keys.toml.twice"
            above = [each.partition("#")[0].strip() for each in text.split("\n")[: row - 1]]
            hint = Message(twice) if re.search("overwrite|twice|Duplicate", str(fault)) else _hint(line, above)
            if (entry := re.match(r"\s*\[(\[(\w+)\])\]", line)) and entry[1] in above:
                row, line = above.index(entry[1]) + 1, entry[1]
                hint = Message("keys.hint.tables", key=entry[2])
            message = Message("keys.toml.invalid", line=line.strip()[:80])
            place = place._replace(row=row)
        findings.append(error("bad-toml", message, hint, place))
        return None


def _hint(line: str, above: list[str]) -> Message:
    if key := _key_that_needs_quotes(line):
        heading = next((each for each in reversed(above) if each.startswith("[")), "")
        if line.lstrip().startswith(key) and not re.search(_OF_NAMES, heading) and (meant := key_meant(key)):
            return Message("keys.hint.guess", key=meant)
        return Message("keys.toml.quote-key", key=key)
    return next((hint for pattern, hint in _HINTS if re.search(pattern, line)), Message("keys.toml.general"))


def _key_that_needs_quotes(line: str) -> str | None:
    """Without quotes, a key may hold neither an umlaut nor a space."""
    keys, equals, value = re.sub(_QUOTED, '""', line).partition("=")
    if not equals and not keys.lstrip().startswith("["):
        return None
    searched = keys + equals + (value if value.lstrip().startswith("{") else "")
    return next((key for key in re.findall(_BARE_KEY, searched) if not key.isascii() or " " in key), None)
