"""The language that the command line speaks: that of `--lang`, else the system's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from printkit.words import Words, languages
from printkit.words.system import system_language

_ASKED: ContextVar[str | None] = ContextVar("language", default=None)


def user_words() -> Words:
    return Words(_ASKED.get() or system_language())


@contextmanager
def language_of(arguments: Sequence[str]) -> Iterator[None]:
    """`--lang` is looked for before click parses, so that help and a faulty command line follow it too."""
    options = list(arguments[: arguments.index("--")] if "--" in arguments else arguments)
    named = [
        following if option == "--lang" else option.removeprefix("--lang=")
        for option, following in zip(options, [*options[1:], ""], strict=False)
        if option.partition("=")[0] == "--lang"
    ]
    token = _ASKED.set(next((name.lower() for name in reversed(named) if name.lower() in languages()), None))
    try:
        yield
    finally:
        _ASKED.reset(token)
