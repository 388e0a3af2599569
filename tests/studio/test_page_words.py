"""The page asks for no word that is missing, and has no markup in which a user's text could land."""

import re

from support import ROOT

from printkit.words import Words

SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "printkit/studio/page").rglob("*.js"))


def _keys(table, start=""):
    for name, entry in table.items():
        is_text = isinstance(entry, str) or entry.keys() == {"one", "other"}
        yield from [start + name] if is_text else _keys(entry, f"{start}{name}.")


def test_the_page_and_its_catalogue_have_the_same_keys():
    asked = {
        re.sub(r"\\\$\\\{.*?\\\}", "[^.]+", re.escape(key)) for key in re.findall(r"say\(\s*[\"`](.*?)[\"`]", SOURCE)
    }
    known = set(_keys(Words("en").entry("studio")))
    assert {pattern for pattern in asked if not any(re.fullmatch(pattern, key) for key in known)} == set()
    assert {key for key in known if not any(re.fullmatch(pattern, key) for pattern in asked)} == set()


def test_no_text_is_ever_parsed_as_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|srcdoc", SOURCE)
