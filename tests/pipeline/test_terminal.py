import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pikepdf
import pytest
from click.testing import CliRunner
from support import make_expansion, missing, pdf_texts, run

from printkit import __version__
from printkit.cli import main

PRINTKIT = [sys.executable, "-m", "printkit"]


@pytest.mark.parametrize("command", main.list_commands(None))
def test_each_command_has_an_example(command):
    assert f"printkit {command}" in run(command, "--help").stdout.partition("Example")[2]
    assert f"\n  {command} " in run("--help").stdout


def test_version():
    assert run("--version").stdout == f"printkit, version {__version__}\n"


def test_help_imports_nothing_but_click_and_the_words():
    script = "import sys; from printkit.cli import main\ntry: main(['--help'])\nfinally: print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1].split()
    ours = {name.removeprefix("printkit.") for name in loaded if name.startswith(("printkit.", "PIL"))}
    assert ours == {"cli", "cli.command", "cli.language", "geometry", "messages", "words", "words.system"}


def test_a_build_reaches_its_pictures_without_importing_what_draws():
    script = "import sys, printkit.cli.build, printkit.kinds.ziffer; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "printkit.pipeline.stages" in loaded
    assert not {"printkit.scene", "printkit.press", "printkit.rules.simulation", "numpy"} & set(loaded)


@pytest.mark.parametrize(
    ("words", "offered"), [("bu", "build"), ("build gol", "goldige-ziffer"), ("build --size ta", "tarot")]
)
def test_the_shell_completes(words, offered):
    asked = {
        "_PRINTKIT_COMPLETE": "bash_complete",
        "COMP_WORDS": f"printkit {words}",
        "COMP_CWORD": str(len(words.split())),
    }
    assert CliRunner().invoke(main, prog_name="printkit", env=asked).stdout == f"plain,{offered}\n"


def _on_a_terminal(*arguments, **environment):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    seen = b""
    with (
        subprocess.Popen([*PRINTKIT, *arguments], stdout=theirs, stderr=theirs, env=environment),
        os.fdopen(ours, "rb", 0) as screen,
    ):
        os.close(theirs)
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while chunk := screen.read(4096):
                seen += chunk
    return seen.decode()


def test_a_terminal_gets_progress_and_colour_unless_it_declines(tmp_path):
    folder = make_expansion(tmp_path / "set", row1={"price": "0-0-0-8"})
    seen = _on_a_terminal("build", folder, "--only", "cards", "--out", tmp_path / "out")
    assert "%" in seen and "writing cards" in seen and "\x1b[33m" in seen
    assert "\x1b" not in _on_a_terminal("check", folder, NO_COLOR="1")


def test_findings_survive_a_console_that_is_not_utf8(tmp_path):
    folder = make_expansion(tmp_path / "set", row1={"title": "Ж"}, row2={"title": "Ж"})
    result = subprocess.run(
        [*PRINTKIT, "check", folder], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp437"}
    )
    assert result.returncode == 1 and b"is used in row 2 already" in result.stderr


def test_a_designers_font_brings_the_characters_that_ours_lacks(tmp_path):
    font = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
    if not font.exists():
        missing("the DejaVu font is not installed")
    folder = make_expansion(tmp_path / "set", toml='font = "own.ttf"\ntitle = "Հայկ"', row1={"title": "Snow ☃"})
    (folder / "own.ttf").write_bytes(font.read_bytes())
    result = run("build", folder, "--out", tmp_path / "out")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Snow ☃" in pdf_texts(tmp_path / "out/set/cards.pdf")[0]
    with pikepdf.open(tmp_path / "out/set/cards.pdf") as pdf:
        assert any("DejaVuSans" in str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values())
