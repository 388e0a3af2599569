"""The language of the user's system."""

import os
import sys

from printkit.words import languages

_FALLBACK = "en"


def system_language() -> str:
    """The first that printkit speaks of those that the user prefers, and else English."""
    preferred = (name[:2].lower() for name in _preferences())
    return next((code for code in preferred if code in languages()), _FALLBACK)


def _preferences() -> list[str]:
    listed = os.environ.get("LANGUAGE", "").split(":")
    locale_name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [*listed, locale_name] if locale_name else [*listed, *_display_languages()]


def _display_languages() -> list[str]:
    """For Windows, and for a Mac program that no terminal started: neither has the variables."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib
        from pathlib import Path

        try:
            preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(map(str, plistlib.loads(preferences)["AppleLanguages"]))
        except (OSError, ValueError, LookupError):
            return []
    return []
