"""What the printed texts once got wrong: statements that the sources do not support, and wording."""

import re
import tomllib

import pytest
from support import ROOT

from printkit.words import Words

GERMAN_PACKS = ["kings", "queens", "mixed", "five-suits", "six-suits", "sixty"]


def texts_of(entry):
    if isinstance(entry, dict | list):
        return " ".join(map(texts_of, entry.values() if isinstance(entry, dict) else entry))
    return " ".join(str(entry).split())


def read(path):
    text = path.read_text(encoding="utf-8")
    return texts_of(tomllib.loads(text) if path.suffix == ".toml" else text)


@pytest.mark.parametrize(
    ("file", "true", "untrue"),
    [
        *(
            (f"designs/deck-{pack}/design.toml", ["about 1450", "etwa 1450"], ["Stil der Zeit", "of the period"])
            for pack in GERMAN_PACKS
        ),
        (
            "designs/deck-master-pw/design.toml",
            ["the suit signs, the title", "about that of the original"],
            ["our choice"],
        ),
        ("designs/deck-queens/design.toml", ["D für Dame"], ["gehört dem König"]),
        ("designs/deck-six-suits/design.toml", ["both Swiss suits", "Schweizer Farben"], ["own choice", "eigene Wahl"]),
        ("designs/deck-sixty/design.toml", ["dated 1377, and its oldest copy 1429", "Abschrift auf 1429"], []),
        ("designs/seaside/rules.md", ["our own idea"], []),
        ("designs/seaside/rules.de.md", ["stammt von uns"], []),
        ("README.md", ["2-4-0-0 and 1-2-2-0"], []),
        ("NOTICE", ["2-4-0-0 and 1-2-2-0"], []),
        ("printkit/words/en/puff_rules.toml", ["**may** play", "**may throw again**", "own judgement", "thud"], []),
        (
            "printkit/words/de/puff_rules.toml",
            ["**darfst** du die Zahl", "**verzichten**", "Ermessen", "Notizbuch"],
            ["Heft"],
        ),
        (
            "printkit/words/en/ziffer_rules.toml",
            ["in any order.◆", "at the end wins.**◆", "series of watercolours"],
            ["pair"],
        ),
        (
            "printkit/words/de/ziffer_rules.toml",
            ["unter den Abnahmestapel.◆", "Aquarellserie", "Er heißt so"],
            ["Paar"],
        ),
    ],
)
def test_a_corrected_statement_stays(file, true, untrue):
    text = read(ROOT / file)
    assert [said for said in true if said not in text] == []
    assert [said for said in untrue if said in text] == []


def test_the_authors_terms_and_plain_wording_are_used_everywhere():
    avoided = re.compile(
        "Zahlenkarte|Werttabelle|Nachziehstapel|Königsspiel|Über dieses Blatt|goldenes Rechteck|[Rr]itz(e|en)\\b"
        "|egal wie sortiert|Nichts tun|zu dreien|golden cut|Most pictures win"
        "|with so many cards|light signs|on its other edge"
    )
    patterns = ("printkit/words/*/*.toml", "designs/*/design.toml", "designs/*/*.md", "docs/*.md", "README.md")
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert len(files) > 100
    assert {(path.name, found[0]) for path in files if (found := avoided.search(read(path)))} == set()
    assert Words("de")("ziffer_rules.options.trading.title") == "Handel"
