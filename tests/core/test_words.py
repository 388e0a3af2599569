"""Every message exists in every language, with the same blanks, and the code fills in just those."""

import ast
import re
import tomllib

import pytest
from support import ROOT

from printkit.geometry import Size
from printkit.messages import Message, all_of, one_of, sentences
from printkit.words import Words, languages


def _blanks(entry, key):
    """Each text's key, with the names that are filled into it."""
    if isinstance(entry, list):
        entry = dict(enumerate(entry))
    if not isinstance(entry, dict):
        return {key: set(re.findall(r"(?<!{){(\w+)", str(entry)))}
    return {path: names for step, inner in entry.items() for path, names in _blanks(inner, f"{key}.{step}").items()}


def _catalogue(language):
    texts = {}
    for path in (ROOT / "printkit" / "words" / language).glob("*.toml"):
        texts |= _blanks(tomllib.loads(path.read_text(encoding="utf-8")), path.stem)
    return texts


def _messages():
    """Where each `Message(...)` stands in the source, a pattern for its key, and its arguments if they can be told."""
    for path in sorted((ROOT / "printkit").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message":
                names = {keyword.arg for keyword in node.keywords}
                for pattern in _key_patterns(node.args[0]):
                    yield f"{path.relative_to(ROOT)}:{node.lineno}", pattern, None if None in names else names


def _key_patterns(node):
    if isinstance(node, ast.IfExp):
        return [*_key_patterns(node.body), *_key_patterns(node.orelse)]
    pieces = node.values if isinstance(node, ast.JoinedStr) else [node]
    pattern = "".join(re.escape(piece.value) if isinstance(piece, ast.Constant) else "[^.]+" for piece in pieces)
    return [pattern] if isinstance(pieces[0], ast.Constant) else []


@pytest.mark.parametrize("language", [language for language in languages() if language != "en"])
def test_each_language_has_all_texts_with_the_same_blanks(language):
    assert _catalogue(language) == _catalogue("en")


def test_each_message_in_the_source_has_a_text_and_fills_all_its_blanks():
    catalogue, faults = _catalogue("en"), []
    for where, pattern, given in _messages():
        fits = re.compile(rf"{pattern}(\.one|\.other)?").fullmatch
        texts = {key: blanks for key, blanks in catalogue.items() if fits(key)}
        if not texts:
            faults.append(f"{where}: no text for {pattern}")
        elif given is not None:
            needs = [blanks | ({"count"} if key.endswith(".other") else set()) for key, blanks in texts.items()]
            # A key that is put together at run time may also match texts that are not meant.
            if not (any if "[^.]" in pattern else all)(needed <= given for needed in needs):
                faults.append(f"{where}: {pattern} needs {needs}")
    assert faults == []


def test_plurals_and_decimal_signs():
    assert [Words("en")("index.sheets", count=count) for count in (1, 2)] == ["1 sheet", "2 sheets"]
    assert (Words("de").number(0.618, 3), Words("en").number(20.0)) == ("0,618", "20")


@pytest.mark.parametrize(
    ("argument", "worded"),
    [
        (1.5, "1,5"),
        (Size(63.5, 89), "63,5 × 89 mm"),
        (("a", "b"), "a, b"),
        (all_of("abc"), "a, b und c"),
        (one_of("ab"), "a oder b"),
        (all_of("a"), "a"),
        ("{braces}", "{braces}"),
        (sentences(Message("common.hint"), None, Message("common.hint")), "Tipp Tipp"),
    ],
)
def test_arguments_are_worded_in_the_language_too(argument, worded):
    assert Words("de").say(Message("common.did-you-mean", guess=argument)) == f"Meinst du „{worded}“?"
