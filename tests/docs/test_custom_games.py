"""The page on custom games, followed step by step."""

import re
import shlex
import shutil

from support import ROOT, manifest, pdf_texts, run, run_json

EXAMPLE = ROOT / "designs" / "winter-guests"


def test_each_step_gives_a_game_without_findings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLE / "art", tmp_path / "paintings")
    page = (ROOT / "docs" / "custom-games.md").read_text(encoding="utf-8")
    first, *steps = [re.findall(r"^```\w+\n(.*?)^```", step, re.S | re.M) for step in re.split(r"\n## \d", page)[1:]]
    table, commands = first
    (tmp_path / "cards.csv").write_text(table, encoding="utf-8")
    for line in commands.splitlines():
        assert run(*shlex.split(line)[1:]).exit_code == 0
    assert "Take a mushroom as well." in " ".join(pdf_texts("output/winter/cards.pdf")[0].split())
    for folder in ("art", "icons"):
        shutil.copytree(EXAMPLE / folder, tmp_path / "winter" / folder, dirs_exist_ok=True)
    for files in steps:
        for text in files:
            (tmp_path / "winter" / text.split()[1]).write_text(text, encoding="utf-8")
        assert run_json("check", "winter")["designs"][0]["findings"] == []
    assert run("build", "winter", "--format", "pdf").exit_code == 0
    assert {"cards", "snow", "board", "box"} <= {part["part"] for part in manifest(tmp_path / "output/winter")["parts"]}
