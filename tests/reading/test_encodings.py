"""Tables that are not in UTF-8."""

import pytest
from support import run_json

from .tabled import CARDS, CLEAN, HEAD, codes, read


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_a_guessed_encoding_is_right_and_is_said(tmp_path, encoding):
    cards, [finding] = read(tmp_path, CLEAN.encode(encoding))
    assert cards == CARDS
    assert (finding.level, finding.code) == ("warning", "guessed-encoding")
    assert "Grüner" in str(finding)


def test_german_quotes_in_windows_1252_are_no_dos_umlauts(tmp_path):
    cards, _ = read(tmp_path, CLEAN.replace("Grüner Apfel", "Der „Apfel“ – 5 €").encode("cp1252"))
    assert cards[0][1] == "Der „Apfel“ – 5 €"


def test_a_line_added_in_another_encoding_is_pointed_out(tmp_path):
    before, after = CLEAN.split("cherry")
    _, findings = read(tmp_path, before.encode() + f"cherry{after}".encode("cp1252"))
    assert codes(findings) == [("guessed-encoding", None), ("garbled-text", 2)]


@pytest.mark.parametrize(
    ("encoding", "titles"),
    [
        ("cp1250", ["Żółta łódź", "Książę", "Śnieżka"]),
        ("cp1250", ["Příroda", "Černý kůň"]),
        ("cp1250", ["Őszi erdő", "Fűzfa"]),
        ("cp1250", ["Łąka", "Grün"]),
        ("cp1252", ["Crème brûlée", "Forêt à l’aube"]),
        ("cp1252", ["„Apfel“"]),
        ("mac-roman", ["Été", "Forêt", "Möwe"]),
        ("cp1252", ["Málaga"]),
        ("cp1250", ["Hruška", "Łódź"]),
        ("mac-roman", ["Bär"]),
        ("mac-roman", ["Glück"]),
        ("cp850", ["Bär", "Möwe"]),
    ],
)
def test_the_code_page_is_told_by_its_words(tmp_path, encoding, titles):
    text = ",".join(HEAD) + "".join(f"\na.jpg,{title},1-0-0-0,1" for title in titles)
    assert [card[1] for card in read(tmp_path, text.encode(encoding))[0]] == titles


@pytest.mark.parametrize(
    ("encoding", "titles", "misread"),
    [
        ("cp1252", ["Grüße", "Mañana", "Søen"], "Mańana"),
        ("cp1252", ["Öl", "5 m² – 3 £", "Maß"], "m˛"),
        ("cp850", ["Möwe"], "M”we"),
    ],
)
def test_a_wrong_guess_shows_in_the_warning_and_the_key_mends_it(tmp_path, encoding, titles, misread):
    text = ",".join(HEAD) + "".join(f"\na.jpg,{title},1-0-0-0,1" for title in titles)
    (tmp_path / "pictures.csv").write_bytes(text.encode(encoding))
    [report] = run_json("check", tmp_path)["designs"]
    [warning] = (finding for finding in report["findings"] if finding["code"] == "guessed-encoding")
    assert misread in warning["message"]
    (tmp_path / "design.toml").write_text(f'encoding = "{encoding}"')
    [report] = run_json("check", tmp_path)["designs"]
    assert [picture["title"] for picture in report["pictures"]] == titles
    assert "guessed-encoding" not in [finding["code"] for finding in report["findings"]]
