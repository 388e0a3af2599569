"""Guesses the code page of a text that is not Unicode, by how much its words look like those of one language.

Detection libraries go by statistics, for which a table with three accented letters is too short.
"""

import re
from collections import Counter
from typing import NamedTuple


class CodePage(NamedTuple):
    name: str
    alphabets: tuple[str, ...]
    """For each language that is written in it, the small letters beyond ASCII."""


_GERMAN = "äöüßé"
_WESTERN = (_GERMAN, "àâçèéêëîïôùûüœ", "áéíñóúü", "àèéìòù", "áàâãçéêíóôõú", "æøåé", "åäöé")
_CENTRAL = (_GERMAN, "ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")

# What Excel writes as “CSV” in Western and in Central Europe, as “CSV (Macintosh)” and as “CSV (MS-DOS)”.
# The first wins a tie.
CODE_PAGES = {
    "cp1252": CodePage("Windows-1252", _WESTERN),
    "cp1250": CodePage("Windows-1250", _CENTRAL),
    "mac-roman": CodePage("Mac Roman", _WESTERN),
    "cp850": CodePage("DOS 850", _WESTERN),
}

_LETTER = r"[^\W\d_¹²³¼½¾ªºµ]"
# Quotes, dashes and units where they belong: beside a word, and not inside it.
_PUNCTUATION = re.compile(r"(?<!\w)[„“‚‘«»¿¡](?=\w)|(?<=[\w.!?])[“”‘’«»…](?!\w)|(?<=\w)’(?=\w)|(?<= )[–—€]|(?<=\d)[€°]")
_SIGN_IN_WORD = re.compile(rf"\ufffd|(?<={_LETTER})(?!{_LETTER}|[’–—\xa0])[^\x00-\x7f](?={_LETTER})")
# The same byte is ü on a Mac and ź in Poland, and most tables are German.
_AS_IN_GERMAN = re.compile("(?<![aeiouAEIOU])[äöü](?=[a-zß])|(?<=[aeiouäöü])ß")
_BEYOND_ASCII = re.compile(rf"(?=[^\x00-\x7f]){_LETTER}")


def likeliest_code_page(data: bytes) -> str:
    """The name of its codec."""
    return max(CODE_PAGES, key=lambda codec: _likeness(data.decode(codec, "replace"), CODE_PAGES[codec]))


def _likeness(text: str, page: CodePage) -> float:
    """Letters of one language and sound punctuation count for it. Signs and capitals inside words count against."""
    letters: Counter[str] = Counter()
    strays = len(_SIGN_IN_WORD.findall(text))
    for match in _BEYOND_ASCII.finditer(text):
        before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
        if match[0].isupper() and (before.islower() or (before.isalpha() and after.islower())):
            strays += 1
        elif before.isalpha() or after.isalpha():
            letters[match[0].lower()] += 1
    in_one_language = max(sum(letters[letter] for letter in alphabet) for alphabet in page.alphabets)
    return in_one_language + len(_AS_IN_GERMAN.findall(text)) / 2 + len(_PUNCTUATION.findall(text)) - strays
