"""The colour profile of each shop that takes PDF/X: one that was dropped on the page, or else the one that fits."""

from contextlib import suppress
from pathlib import Path

from printkit.export.shops import PDFX_RULES
from printkit.files.publish import explained, write_whole
from printkit.files.user_settings import settings_folder
from printkit.findings import BuildError
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign
from printkit.studio.workspace import Workspace


def dropped_for(shop: str) -> Path | None:
    return path if (path := _path(shop)).is_file() else None


def profile(opened: OpenDesign, given: Given) -> Json:
    """The one that an export would take now."""
    from printkit.export.profiles import press_profile, unusual

    shop, words = given.choice("shop", PDFX_RULES), opened.words
    rules, dropped = PDFX_RULES[shop], dropped_for(shop)
    answer: Json = {"shop": shop, "name": None, "dropped": bool(dropped), "where": words.say(rules.where), "notes": []}
    with suppress(BuildError):
        inks = press_profile(dropped, rules)
        answer |= {"name": inks.name, "notes": notes(unusual(inks, rules), words)}
    return answer


def take(given: Given, data: bytes) -> Json:
    """A file that will not do is refused, and the one before it stays."""
    from printkit.export.profiles import profile_from

    shop = given.choice("shop", PDFX_RULES)
    profile_from(data, given.text("name"), PDFX_RULES[shop])
    with explained(path := _path(shop)):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
    return {}


def forget(workspace: Workspace, given: Given) -> Json:
    with explained(path := _path(given.choice("shop", PDFX_RULES))):
        path.unlink(missing_ok=True)
    return {}


def _path(shop: str) -> Path:
    return settings_folder() / "colour-profiles" / f"{shop}.icc"
