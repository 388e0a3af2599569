"""The language that the command line speaks."""

from printkit.words import Words


def user_words() -> Words:
    return Words("en")
