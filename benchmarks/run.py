"""Time whole processes, interleaved, and print medians and ratios as Markdown. For Linux."""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
PYTHON = sys.executable
PRINTKIT = Path(PYTHON).with_name("printkit")
OUT = "{out}"

Command = list[object]


class Measure(NamedTuple):
    seconds: float
    mebibytes: float
    megabytes: float


def measure(command: Command) -> Measure:
    with tempfile.TemporaryDirectory() as out:
        words = [str(word).replace(OUT, out) for word in command]
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"failed: {' '.join(words)}")
        written = sum(path.stat().st_size for path in Path(out).rglob("*") if path.suffix in (".pdf", ".svg", ".png"))
        return Measure(seconds, usage.ru_maxrss / 1024, written / 1e6)


def design(work: Path, count: int) -> Path:
    """Made in another process: a child's peak memory starts from its parent's, so this one must stay small."""
    folder = work / f"scans-{count}"
    script = f"import pathlib, scans; scans.make_design(pathlib.Path({str(folder.resolve())!r}), {count})"
    subprocess.run([PYTHON, "-c", script], cwd=HERE, check=True)
    return folder


def commands(work: Path, peer: str | None, large: bool) -> dict[str, Command]:
    sizes = {"W1": 10, "W10": 100} | ({"W100": 1000} if large else {})
    jobs: dict[str, Command] = {}
    for name, count in sizes.items():
        folder = design(work, count)
        jobs[f"{name} printkit"] = [PRINTKIT, "build", folder, "--only", "cards", "--format", "pdf", "--out", OUT]
        if count <= 100:
            jobs[f"{name} floor"] = [PYTHON, HERE / "floor.py", folder, f"{OUT}/cards.pdf"]
            if peer:
                jobs[f"{name} protograf"] = [peer, HERE / "peer.py", folder, OUT, "pdf"]
    jobs["W1 as PNG printkit"] = [PRINTKIT, "export", "gamecrafter", design(work, 10), "--out", OUT]
    if peer:
        jobs["W1 as PNG protograf"] = [peer, HERE / "peer.py", design(work, 10), OUT, "png"]
    jobs["all bundled designs"] = [PRINTKIT, "build", "--out", OUT]
    jobs["printkit --help"] = [PRINTKIT, "--help"]
    jobs["import click"] = [PYTHON, "-c", "import click"]
    return jobs


# What is timed, what it is held against, and the largest ratio that meets the target.
TARGETS = (
    ("W1 printkit", "W1 floor", 1.25),
    ("W10 printkit", "W10 floor", 0.8),
    ("W100 printkit", "W10 printkit", 10),
    ("W1 as PNG printkit", "W1 as PNG protograf", 0.2),
    ("all bundled designs", "W1 floor", 12),
    ("printkit --help", "import click", 1.5),
)


def report(medians: dict[str, Measure]) -> None:
    print("| run | seconds | peak MiB | MB written |\n|---|--:|--:|--:|")
    for name, (seconds, memory, written) in medians.items():
        print(f"| {name} | {seconds:.3g} | {memory:.0f} | {written:.1f} |")
    print("\n| time of | against | ratio | target |\n|---|---|--:|--:|")
    for ours, theirs, most in TARGETS:
        if ours in medians and theirs in medians:
            ratio = medians[ours].seconds / medians[theirs].seconds
            print(f"| {ours} | {theirs} | {ratio:.2f} | {most:g}{'' if ratio <= most else ', missed'} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--peer", metavar="PYTHON", help="a Python that has protograf 0.5.2")
    parser.add_argument("--large", action="store_true", help="also 1,000 scans, which take 1.3 GB of disk")
    parser.add_argument("--only", default="", metavar="TEXT", help="just the runs whose name holds this")
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir(), "printkit-benchmark"))
    given = parser.parse_args()
    compileall.compile_dir(HERE.parent / "printkit", quiet=1)
    jobs = {name: job for name, job in commands(given.work, given.peer, given.large).items() if given.only in name}
    # The first round fills the system's file cache, and is not counted.
    rounds = [{name: measure(job) for name, job in jobs.items()} for _ in range(given.runs + 1)][1:]
    report({name: Measure(*map(statistics.median, zip(*(r[name] for r in rounds), strict=True))) for name in jobs})


if __name__ == "__main__":
    main()
