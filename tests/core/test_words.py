import re
import tomllib

import pytest
from support import ROOT

from printkit.words import Words, languages


def _names(entry, key=""):
    """Each text's key, with the names that are filled into it."""
    if isinstance(entry, list):
        entry = dict(enumerate(entry))
    if not isinstance(entry, dict):
        return {key: set(re.findall(r"{(\w+)", str(entry)))}
    return {path: names for step, inner in entry.items() for path, names in _names(inner, f"{key}.{step}").items()}


def _catalogue(language):
    return _names(tomllib.loads((ROOT / "printkit" / "words" / f"{language}.toml").read_text(encoding="utf-8")))


@pytest.mark.parametrize("language", [language for language in languages() if language != "en"])
def test_each_language_has_all_texts_with_the_same_blanks(language):
    assert _catalogue(language) == _catalogue("en")


def test_plurals_and_decimal_signs():
    assert [Words("en")("index.sheets", count=count) for count in (1, 2)] == ["1 sheet", "2 sheets"]
    assert (Words("de").number(0.618, 3), Words("en").number(20.0)) == ("0,618", "20")
