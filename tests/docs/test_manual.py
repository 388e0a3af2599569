"""The manual is held to what it shows."""

import re
import shlex
import shutil

import pytest
from PIL import Image
from support import ROOT, manifest, run, thorough

from printkit.cli import main

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def _text(page):
    return PAGES[page].read_text(encoding="utf-8")


def _commands(page):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", _text(page), re.DOTALL | re.MULTILINE)
    lines = [line for language, block in blocks if language in ("", "sh") for line in block.splitlines()]
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("printkit ")]


# Keeps the runs short, and changes nothing that could make one fail.
QUICKER = {"build": ["--format", "pdf"], "simulate": ["--games", "50"]}
READINGS = "28\n" * 8 + "long\n\n\n"


@pytest.mark.parametrize("page", ["README.md", *thorough(*filter(_commands, sorted(PAGES.keys() - {"README.md"})))])
def test_the_commands_that_a_page_shows_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "configuration"))
    (tmp_path / "scans").mkdir()
    for index, name in enumerate(["7-Swan", *(f"Harbour {letter}" for letter in "ABCDEFGHI")]):
        Image.new("RGB", (630, 810), (120 + 10 * index, 160, 200)).save(tmp_path / "scans" / f"{name}.jpg")
    for folder in ("photos", "Fotos"):
        shutil.copytree(tmp_path / "scans", tmp_path / folder)
    for folder in ("more-photos", "Neue-Fotos"):
        (tmp_path / folder).mkdir()
        Image.new("RGB", (630, 810), "salmon").save(tmp_path / folder / "Fox.jpg")
    for command, *arguments in _commands(page):
        if command == "studio":  # it runs until it is stopped, and has tests in a browser
            continue
        if command == "preview":  # it runs until it is stopped, and has a test in a browser
            assert main.get_command(None, command).make_context(command, arguments).params["design"]
            continue
        result = run(command, *arguments, *QUICKER.get(command, []), input=READINGS)
        assert result.exit_code == 0, (command, arguments, result.output)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", _text(page)):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_reference_has_every_option_of_build():
    options = [param.opts[0] for param in main.get_command(None, "build").params if param.opts[0].startswith("--")]
    assert [option for option in options if f"| `{option}" not in _text("reference.md")] == []


def test_the_example_of_a_new_kind_builds(tmp_path, tokens_kind):
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "design.toml").write_text('kind = "tokens"')
    (tmp_path / "set" / "tokens.csv").write_text("name;worth\n" + "".join(f"No. {n};{n}\n" for n in range(21, 41)))
    assert run("build", tmp_path / "set", "--out", tmp_path / "out").exit_code == 0
    _, tokens = manifest(tmp_path / "out" / "set")["parts"]
    assert [len(page["pieces"]) for page in tokens["pages"]] == [20, 20]
    assert run("export", "tts", tmp_path / "set", "--out", tmp_path / "out").exit_code == 0
    Image.new("RGB", (42, 54), "teal").save(tmp_path / "Frost.png")
    assert "no table of pictures" in run("add", tmp_path / "set", tmp_path / "Frost.png").stderr
    tokens_kind.TOKENS = tokens_kind.TOKENS._replace(must_place=lambda content: {"misspelt": {}})
    with pytest.raises(LookupError, match="misspelt"):
        run("check", tmp_path / "set")
