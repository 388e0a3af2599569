"""What the first release wrote still opens with its meaning.

It wrote all of `release_1/`: the three folders with `new`, the reports with `check --json`, the profile with
`calibrate --name home`, and the manifest with `build csv --printer home --format pdf --lang de`. Never write them anew.
"""

import json
import runpy
import shutil
from pathlib import Path

import pytest
from support import manifest, part, pdf_texts, run, run_json, snapshot

HERE = Path(__file__).parent
RELEASE = HERE / "release_1"


def stored(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def as_far_as(old, new):
    """Today's document without the keys that were added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.fixture
def printer(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "configuration"))
    shutil.copytree(RELEASE / "printers", tmp_path / "configuration" / "printkit" / "printers")
    return "--printer", "home", "--format", "pdf", "--lang", "de"


@pytest.mark.parametrize("name", ["csv", "xlsx", "deck"])
def test_a_folder_is_read_as_it_was(name):
    [old], [new] = stored(f"{name}.check.json")["designs"], run_json("check", RELEASE / name, "--lang", "en")["designs"]
    # A finding's words may change, and there may be new warnings.
    faults = [[(f["level"], f["code"], f["file"], f["row"]) for f in report.pop("findings")] for report in (old, new)]
    assert as_far_as(old, new) == old
    assert set(faults[0]) <= set(faults[1])


def test_a_profile_and_a_folder_give_the_same_sheets(printer, tmp_path):
    before = snapshot(RELEASE / "csv")
    assert run("build", RELEASE / "csv", *printer, "--out", tmp_path).exit_code == 0
    old = {entry["part"]: entry for entry in stored("manifest.json")["parts"]}
    assert old.keys() <= {entry["part"] for entry in manifest(tmp_path / "csv")["parts"]}
    assert as_far_as(old["cards"], part(tmp_path / "csv", "cards")) == old["cards"]
    assert "Schwan" in pdf_texts(tmp_path / "csv" / "cards.pdf")[0]
    assert snapshot(RELEASE / "csv") == before


def test_a_build_goes_on_from_an_old_manifest(printer, tmp_path):
    out = tmp_path / "csv"
    out.mkdir()
    shutil.copy(RELEASE / "manifest.json", out)
    names = [entry["pdf"] for entry in stored("manifest.json")["parts"]]
    for name in (*names, "mine.txt"):
        (out / name).write_bytes(b"old")
    assert run("build", RELEASE / "csv", *printer, "--only", "cards", "--out", tmp_path).exit_code == 0
    assert (out / "cards.pdf").read_bytes().startswith(b"%PDF")
    assert (out / part(out, "box")["pdf"]).read_bytes() == b"old"
    assert run("build", RELEASE / "csv", *printer, "--out", tmp_path).exit_code == 0
    assert [name for name, data in snapshot(out).items() if data == b"old"] == ["mine.txt"]


def test_a_script_prints_what_it_printed(capsys):
    runpy.run_path(str(HERE / "rules_script.py"))
    printed = (RELEASE / "rules_script.txt").read_text(encoding="utf-8")
    assert capsys.readouterr().out.splitlines() == printed.splitlines()
