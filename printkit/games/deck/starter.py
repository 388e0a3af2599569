"""The folder that `printkit new --kind deck` starts: a small deck that builds as it is."""

from pathlib import Path

from printkit.editing.naming import title_from
from printkit.editing.new_folder import refuse_if_taken, write_new
from printkit.editing.new_toml import comment, line, toml_bytes
from printkit.games.deck.model import BACKS, COURT_FIGURES, HIGHEST_RANK, LONE_FIGURES, SIGNS
from printkit.messages import Message
from printkit.model.design import COLOURS
from printkit.reading.older import FORMAT
from printkit.settings import CARD_SIZES
from printkit.words import Words

_SUITS = ("heart", "leaf", "bell", "parrot")
_ENGLISH = Words("en")


def start_deck(folder: Path, language: str) -> None:
    refuse_if_taken(folder)
    write_new(folder, {"design.toml": _design(title_from(folder.resolve().name), Words(language))})


def _design(title: str, words: Words) -> bytes:
    def say(message: Message) -> str:
        return comment(words.say(message))

    def named(key: str, name: str) -> str:
        """In English too, since a card's id is made from `name`, and must not change with the language."""
        texts = {key: _ENGLISH(f"new.deck.names.{name}")}
        if words != _ENGLISH:
            texts[f"{key}_{words.language}"] = words(f"new.deck.names.{name}")
        return "\n".join(line(*pair) for pair in texts.items())

    heart, leaf = (words(f"new.deck.names.{suit}") for suit in _SUITS[:2])
    paragraphs = [
        [
            say(Message("new.deck.head")),
            line("format", FORMAT),
            line("kind", "deck"),
            line("title", title or words("new.untitled")),
        ],
        [line("# artist", words("new.your-name"))],
        [say(Message("new.deck.ranks", highest=HIGHEST_RANK)), line("ranks", list(range(1, 11))), named("ace", "ace")],
        [line("# ten", "X"), line("# copies", 2), line("# shape", "round")],
        [say(Message("new.deck.size", names=tuple(CARD_SIZES))), line("# size", "poker")],
        [say(Message("new.deck.back", names=BACKS)), line("# back", "rosette")],
        [say(Message("new.deck.colour", names=COLOURS)), line("colour", "blue")],
        [say(Message("new.deck.style")), line("# style", "plain")],
        [say(Message("new.deck.back-fit")), line("# back_fit", "fill")],
        [say(Message("new.deck.court-fit")), line("court_fit", "whole")],
        [say(Message("new.deck.blurb")), line("# blurb", words("new.deck.blurb-example"))],
        [say(Message("new.deck.about")), line("# about", words("new.deck.about-example"))],
        [say(Message("new.deck.suits", names=SIGNS))],
        *(["[[suits]]", named("name", sign), line("sign", sign)] for sign in _SUITS),
        [line("# colour", "teal")],
        [say(Message("new.deck.courts", names=COURT_FIGURES, first=heart, second=leaf))],
        ["[[courts]]", named("name", "jack"), line("figure", "unter")],
        ["[[courts]]", named("name", "queen"), line("figure", "queen")],
        [say(Message("new.deck.some-suits")), line("# suits", [heart, leaf])],
        ["[[courts]]", named("name", "king"), line("figure", "king")],
        [say(Message("new.deck.index")), line("# index", "R")],
        [say(Message("new.deck.extras", names=LONE_FIGURES))],
        ["[[extras]]", named("name", "title"), line("figure", "title"), line("# copies", 2)],
    ]
    return toml_bytes(paragraphs)
