"""Broken designs, and what is said about each."""

import shutil

import pytest
from support import ROOT, make_expansion, manifest, pdf_texts, run, run_json, snapshot

from printkit.pipeline import pressing

GAME = 'kind = "goldige-ziffer"\n'
THIRTEEN_TENS = GAME + "[numbers]\n10 = 13\n6 = 14\n4 = 14\n2 = 14\njoker = 6\n"
FAULTS = {
    "13 tens": ({"toml": THIRTEEN_TENS}, "design.toml: The deck has 13 cards of “10”, and the rules ask for 14."),
    "nine pictures": ({"count": 9}, "row 2: The table has 9 pictures, and pictures come in sets of 10."),
    "too dear": ({"row3": {"price": "3-3-3-2"}}, "row 4: The price 3-3-3-2 can never be paid: it asks for 11 cards"),
    "free": ({"row1": {"price": "0-0-0-0"}}, "row 2: The price 0-0-0-0 can never be paid: it asks for no cards"),
    "missing file": ({"row2": {"picture": "swan.jpg"}}, "swan.jpg"),
    "title twice": ({"row5": {"title": "picture 1"}}, "row 6: The title “picture 1” is used in row 2 already."),
    "long title": ({"row5": {"title": "Very long " * 20}}, "is too long for its place, even at 7 pt."),
    "no glyph": ({"row5": {"title": "Swan 鳥"}}, "row 6: The font has no “鳥” (U+9CE5)."),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_and_the_earlier_output_stays(tmp_path, fault):
    changes, message = FAULTS[fault]
    build = ("build", make_expansion(tmp_path / "set"), "--out", tmp_path / "out", "--only", "cards")
    assert run(*build).exit_code == 0
    before = snapshot(tmp_path / "out")
    make_expansion(tmp_path / "set", **changes)
    for result in (run(*build), run("check", tmp_path / "set")):
        assert result.exit_code == 1
        assert message in result.stderr and result.stderr.count("error:") == 1 and "hint:" in result.stderr
    assert snapshot(tmp_path / "out") == before


def test_all_findings_come_at_once_as_json(tmp_path):
    changes = {"row1": {"price": "3-3-3-2"}, "row2": {"picture": "x.jpg"}, "row3": {"title": "W" * 60}}
    folder = make_expansion(tmp_path / "set", toml=THIRTEEN_TENS, row4={"price": "0-0-0-8"}, **changes)
    (folder / "p6.jpg").write_bytes((folder / "p6.jpg").read_bytes()[:2000])
    result = run("check", folder, "--json")
    assert (result.exit_code, result.stderr) == (1, "")
    (report,) = run_json("check", folder)["designs"]
    assert (report["name"], report["kind"], report["ok"]) == ("set", "goldige-ziffer", False)
    assert report["composition"] == {"10": 13, "6": 14, "4": 14, "2": 14, "joker": 6, "picture": 10}
    assert report["pictures"][0] == {"picture": "p1.jpg", "title": "Picture 1", "price": "3-3-3-2", "numeral": 1}
    found = [(finding["level"], finding["row"]) for finding in report["findings"]]
    assert found == [("error", None), ("error", 2), ("error", 3), ("error", 4), ("error", 7), ("warning", 5)]
    assert "0-0-0-8 can lock the table" in report["findings"][-1]["message"]


def test_force_builds_a_proof_beside_the_real_output(tmp_path):
    folder = make_expansion(tmp_path / "set", count=9, toml=THIRTEEN_TENS, row1={"price": "9-9-9-9"})
    result = run("build", folder, "--force", "--format", "pdf", "--out", tmp_path / "out")
    assert result.exit_code == 0 and result.stderr.count("warning:") == 3
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["set-proof"]
    cards = next(part for part in manifest(tmp_path / "out" / "set-proof")["parts"] if part["part"] == "cards")
    assert sum(len(page["pieces"]) for page in cards["pages"]) == 2 * 70


def test_force_does_not_print_what_cannot_be_read(tmp_path):
    folder = make_expansion(tmp_path / "set", row2={"picture": "swan.jpg"})
    assert run("build", folder, "--force", "--out", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()


def test_a_card_that_the_press_loses_is_noticed(tmp_path, monkeypatch):
    impose = pressing.impose
    monkeypatch.setattr(
        pressing, "impose", lambda name, part, *rest: impose(name, part._replace(pieces=part.pieces[1:]), *rest)
    )
    result = run("build", make_expansion(tmp_path / "set"), "--only", "cards", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "The front of picture-01 is on the sheets of “cards” 0 times" in result.stderr
    assert "hold 9 of “picture”, and need 10" in result.stderr


def _squeezed(text):
    return "".join(text.split())


def test_titles_artist_and_credit_are_printed_as_typed(tmp_path):
    titles = ["5 € „Łř“ – Ω Ж", '<b>bold</b> & "so"', "=1+1", "zwei\nZeilen", "{count} *a* ß"]
    rows = {f"row{row}": {"title": title} for row, title in enumerate(titles, 1)}
    folder = make_expansion(tmp_path / "set", toml='kind = "expansion"\nartist = "A. <i>"\ncredit = "© {x}"', **rows)
    assert run("build", folder, "--format", "pdf", "--bleed", 2, "--out", tmp_path / "out").exit_code == 0
    cards, tables = (_squeezed(pdf_texts(tmp_path / "out/set" / name)[0]) for name in ("cards.pdf", "value-tables.pdf"))
    for title in titles:
        assert _squeezed(title) in cards and _squeezed(title) in tables
    assert "set·3/10·A.<i>" in cards and "A.<i>·©{x}" in tables


def test_a_price_that_changed_after_painting_is_noticed(tmp_path):
    table = shutil.copytree(ROOT / "designs/goldige-ziffer", tmp_path / "set") / "pictures.csv"
    table.write_bytes(table.read_bytes().replace(b"1-2-2-0", b"1-2-1-1"))
    (finding,) = run_json("check", table.parent)["designs"][0]["findings"]
    assert (finding["level"], finding["code"], finding["row"]) == ("warning", "stale-painting", 8)
    assert "the numeral 7 in strokes for the price 1-2-2-0, but this row has 7 and 1-2-1-1" in finding["message"]


def test_rules_in_plain_text_are_printed_as_they_were_meant(tmp_path):
    folder = make_expansion(tmp_path / "set")
    wrapped = "This sentence was broken by an editor, which had no room left\nfor its end."
    rules = f"Harvest\nCherry: 2*3 points, grape 2*4\n• one\n• two\n\n{wrapped}"
    (folder / "rules.md.txt").write_text(rules, encoding="utf-8")
    assert [finding["code"] for finding in run_json("check", folder)["designs"][0]["findings"]] == ["misnamed-file"]
    (folder / "rules.md.txt").rename(folder / "rules.md")
    run("build", folder, "--only", "leaflet", "--out", tmp_path / "out")
    lines = [line.strip("• ") for line in pdf_texts(tmp_path / "out/set/leaflet.pdf")[0].splitlines()]
    assert {"Harvest", "Cherry: 2*3 points, grape 2*4", "one", "two"} <= set(lines)
    assert any("left for" in line for line in lines)


def test_the_guess_for_a_missing_file_is_one_that_is_on_no_card(tmp_path):
    folder = make_expansion(tmp_path / "set")
    (folder / "p1.jpg").rename(folder / "Apfel.jpg")
    assert "Did you mean Apfel.jpg?" in run("check", folder).stderr


def test_rows_that_wait_for_the_painter_say_so(tmp_path):
    run("new", tmp_path / "set")
    for format in (2, 1):
        (tmp_path / "set" / "design.toml").write_text(f"format = {format}", encoding="utf-8")
        findings = run_json("check", tmp_path / "set")["designs"][0]["findings"]
        assert ["printkit paint" in finding["hint"] for finding in findings if finding["level"] == "error"] == [True]


def test_a_common_box_names_each_sets_painter(tmp_path):
    folder = make_expansion(tmp_path / "set", toml='artist = "J. Müller"')
    run("build", "goldige-ziffer", folder, "--together", "--only", "box", "--out", tmp_path / "out")
    text = _squeezed("".join(pdf_texts(tmp_path / "out/goldige-ziffer+set/box.pdf")))
    assert "GoldigeZiffer(Paintedbyprintkit)·set(J.Müller)" in text
