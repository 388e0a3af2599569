"""Signals, killed processes and builds that run at once. `SIGNALS=200 make test` sends more."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from support import make_expansion, manifest, run, snapshot

from printkit.files.publish import holding, locked

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has other signals")
PRINTKIT = [sys.executable, "-m", "printkit"]


def _start(*arguments, program=PRINTKIT):
    command = [*program, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def _until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def test_a_signal_at_any_moment_leaves_the_old_output_or_the_whole_new_one(tmp_path):
    design, folder = make_expansion(tmp_path / "set"), tmp_path / "out/set"
    build = ["build", design, "--out", tmp_path / "out"]
    run(*build)
    old = snapshot(shutil.copytree(folder, tmp_path / "old"))
    began = time.monotonic()
    _start(*build, "--paper", "letter").communicate()
    duration, new = time.monotonic() - began, snapshot(folder)
    assert old != new
    rng = random.Random(1)
    for number in range(int(os.environ.get("SIGNALS", 6))):
        shutil.rmtree(tmp_path / "out")
        shutil.copytree(tmp_path / "old", folder)
        process = _start(*build, "--paper", "letter")
        time.sleep(rng.uniform(0, duration))
        process.send_signal([signal.SIGINT, signal.SIGTERM][number % 2])
        process.communicate(timeout=60)
        assert snapshot(folder) in ([new] if process.returncode == 0 else [old, new])
        assert [path.name for path in folder.parent.iterdir()] == ["set"]


def _with_writer(body):
    """The command, with a PDF writer that first does this."""
    script = f"""
import signal, time
from printkit import interrupts
from printkit.cli import main
from printkit.render import pdf
interrupts._GRACE, real = 0.2, pdf.pdf_bytes
def writer(*arguments, **named):
    try:
        signal.raise_signal(signal.SIGTERM)
    except KeyboardInterrupt:
        {body}
    return real(*arguments, **named)
pdf.pdf_bytes = writer
main()"""
    return [sys.executable, "-c", script]


@pytest.mark.parametrize("afterwards", ["interrupts._GRACE = 60", "time.sleep(600)"])
def test_an_interrupt_that_is_swallowed_or_hangs_publishes_nothing(tmp_path, afterwards):
    design = make_expansion(tmp_path / "set")
    (tmp_path / "out").mkdir()
    process = _start("build", design, "--only", "cards", "--out", tmp_path / "out", program=_with_writer(afterwards))
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 1
    assert [path for path in (tmp_path / "out").iterdir() if path.is_dir()] == []


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_workers_end_with_a_parent_that_is_killed():
    script = "import time, printkit.cores as c; c.cores = lambda: 2; list(c.parallel_map(time.sleep, [600] * 4))"
    process = _start(program=[sys.executable, "-c", script])

    def family():
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        return children if len(children) == 3 else None  # two workers, and the tracker of their resources

    def running(child):
        with suppress(OSError):
            return Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[0] != "Z"

    children = _until(family)
    process.kill()
    process.wait()
    assert _until(lambda: not any(map(running, children)))
    process.stderr.close()


def test_builds_at_once_into_one_folder_take_turns(tmp_path):
    build = ["build", make_expansion(tmp_path / "set"), "--out", tmp_path / "out", "--format", "pdf", "--only"]
    processes = [_start(*build, name) for name in ("cards", "box", "value-tables")]
    assert [(process.communicate()[1], process.returncode) for process in processes] == [("", 0)] * 3
    listed = {part["pdf"] for part in manifest(tmp_path / "out/set")["parts"]}
    assert listed == {"cards.pdf", "box.pdf", "value-tables.pdf"}
    assert set(snapshot(tmp_path / "out")) == {f"set/{name}" for name in (*listed, "manifest.json")}


def _holder(folder):
    """A process that says when it holds the folder, and keeps it."""
    script = f"""
import pathlib, sys, time
from printkit.files.publish import locked
with locked(pathlib.Path({str(folder)!r})):
    print("held", file=sys.stderr, flush=True)
    time.sleep(600)"""
    process = _start(program=[sys.executable, "-c", script])
    assert process.stderr.readline() == "held\n"
    return process


def test_a_killed_writer_frees_its_folder_and_leaves_no_lock_there(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    process = _holder(tmp_path / "out/set")
    [lock] = (tmp_path / "settings/printkit/locks").iterdir()
    with holding(lock, wait=False) as free_before:
        process.kill()
        process.communicate()
    with holding(lock, wait=False) as free_after:
        assert (free_before, free_after) == (False, True)
    assert not (tmp_path / "out").exists()


def test_ctrl_c_ends_a_build_that_waits_for_its_turn(tmp_path):
    script = """
import sys, time
time.sleep = lambda seconds, sleep=time.sleep: print("waiting", file=sys.stderr, flush=True) or sleep(600)
from printkit.cli import main
main()"""
    build = ["build", make_expansion(tmp_path / "set"), "--out", tmp_path / "out"]
    with locked(tmp_path / "out/set"):
        process = _start(*build, program=[sys.executable, "-c", script])
        assert process.stderr.readline() == "waiting\n"
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[1].strip(), process.returncode) == ("Aborted!", 1)
    assert not (tmp_path / "out").exists()


def test_settings_that_cannot_be_written_stop_no_build(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "a file"))
    assert run("build", make_expansion(tmp_path / "set"), "--only", "box", "--out", tmp_path / "out").exit_code == 0
