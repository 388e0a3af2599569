"""A tour of every command on a German system, with faults: not one English sentence may show."""

import re
import shlex
from pathlib import Path

import pytest
from support import make_expansion, run

from printkit.cli import main
from printkit.words.system import system_language

ENGLISH = """the is are and not of to with this that for has have be or from your it no cannot could were
error warning hint usage try wrote row file files sheets pictures cards"""
SECOND = "format = 2\n"
FAULTS = {
    "nine pictures": {"count": 9},
    "too dear": {"row1": {"price": "3-3-3-2"}},
    "three counts": {"row1": {"price": "1-2-2"}},
    "a date": {"row1": {"price": "01.02.2002"}},
    "locks": {"row1": {"price": "0-0-0-8"}},
    "numeral": {"row1": {"numeral": "sieben"}},
    "twin titles": {"row1": {"title": "Mond"}, "row2": {"title": "Mond"}},
    "long title": {"row1": {"title": "Mondschein " * 40}},
    "glyph": {"row1": {"title": "月"}},
    "no file": {"row1": {"picture": "p77.jpg"}},
    "outside": {"row1": {"picture": "../p1.jpg"}},
    "no picture": {"row1": {"picture": "pictures.csv"}},
    "few pixels": {"pixels": (40, 50)},
    "toml": {"toml": "title = „Mond“"},
    "key": {"toml": 'titel = "Mond"'},
    "newer": {"toml": "format = 9"},
    "font": {"toml": 'font = "p1.jpg"'},
    "colour": {"toml": SECOND + 'colour = "kariert"'},
    "rules": {"toml": SECOND + "[rules]\nhand_size = 20"},
    "effect": {"toml": SECOND + '[rules]\neffect = "zaubern"'},
    "numbers": {"toml": 'kind = "goldige-ziffer"\n[numbers]\n10 = 13'},
    "deck": {"toml": 'kind = "deck"\npattern = "kings"'},
    "puff": {"toml": 'kind = "puff"\ndice = 3'},
}
COMMANDS = [
    *("", "--help", "bauen", "list", "list zuviel"),
    *(f"{command} --help" for command in main.list_commands(None)),
    *("build mond --format pdf", "build mond --dpi viel", "build mond --papier a4", "build mond --paper 50x50"),
    *("build mond --only karten", "build mond --piece Sonne", "build mond --set Herbst", "build mond --changed"),
    *("build mond --printer daheim", "build mond puff --together", "build mond --out mond/p1.jpg", "build nirgends"),
    *("check mond", "simulate mond --games 30", "simulate puff", "simulate mond --players 9", "simulate"),
    *("new neu", "new blatt --kind deck", "new neu --from mond", "new mond", "new neu --from nirgends"),
    *("add mond mond/p1.jpg", "add mond mond/p1.jpg --upgrade", "add puff mond/p1.jpg"),
    *("paint mond", "paint mond --palette bunt", "paint puff", "preview nirgends", "studio --port viel"),
    *("calibrate", "calibrate --list", "calibrate --name daheim", "calibrate --name con", "calibrate --width 3"),
    *("export", "export cutter mond", "export tts mond --base-url hier", "export gamecrafter puff"),
    *("export pdfx mond --icc mond/p1.jpg", "export cricut mond --size 300x400"),
]


@pytest.fixture(autouse=True)
def _german_machine(monkeypatch, tmp_path):
    monkeypatch.delenv("LC_ALL")
    monkeypatch.delenv("LC_MESSAGES", raising=False)
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    monkeypatch.setenv("XDG_CONFIG_HOME", "einstellungen")
    monkeypatch.chdir(tmp_path)


def english_in(text):
    """Words that are only English, but for those in names: of options, files, keys and parts."""
    prose = re.sub(
        r"The Game Crafter|`[^`]*`|\S*[-_/=|]\S*|\S+\.\w+|\b(cards|pictures)\b(?=[,.)“]|\s+(oder|und|--)|$)",
        " ",
        text,
        flags=re.M,
    )
    return sorted(set(re.findall(r"[\w']+", prose.lower())) & set(ENGLISH.split()))


def test_the_tour_would_notice_english():
    assert english_in(run("check", make_expansion_with_fault("nine pictures"), "--lang", "en").output)


def make_expansion_with_fault(fault):
    return make_expansion(Path("mond"), **FAULTS.get(fault, {}))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_a_design_is_told_in_german(fault):
    result = run("check", make_expansion_with_fault(fault))
    assert "Tipp: " in result.stderr
    assert english_in(result.output) == [], result.output


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_answers_in_german(command):
    make_expansion_with_fault(None)
    said = run(*shlex.split(command), input="viel\n" + "28\n" * 8 + "quer\nlong\n\n\n").output
    assert said and english_in(said) == [], said


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "de"),
        ({"LANGUAGE": "fr:en"}, "en"),
        ({"LANGUAGE": "fr"}, "de"),
        ({"LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_ALL": "de_AT", "LC_MESSAGES": "en_GB"}, "de"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_system_language(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language
