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

from workloads import HERE, TARGETS, Job, environment, jobs


class Measure(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float
    megabytes: float


def measure(job: Job) -> Measure:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as said:
        out = Path(folder)
        words = list(map(str, job.command(out)))
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=said, env=environment(out), cwd=out)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            said.seek(0)
            raise subprocess.CalledProcessError(process.returncode, words, stderr=said.read())
        written = sum(path.stat().st_size for path in out.rglob("*") if path.suffix in (".pdf", ".svg", ".png"))
        return Measure(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, written / 1e6)


def medians_of(measures: dict[str, list[Measure]]) -> dict[str, Measure]:
    """The first run may have to fill the system's file cache, which a median passes over."""
    return {name: Measure(*map(statistics.median, zip(*runs, strict=True))) for name, runs in measures.items()}


def times_as_long(ours: list[Measure], theirs: list[Measure]) -> float:
    """Each run against the one next to it, since a shared machine changes its pace from minute to minute."""
    return statistics.median(one.seconds / other.seconds for one, other in zip(ours, theirs, strict=False))


def report(measures: dict[str, list[Measure]], beside: dict[str, list[Measure]]) -> None:
    medians, medians_beside = medians_of(measures), medians_of(beside)
    columns = ["seconds", "CPU seconds", "peak MiB", "MB written", *["seconds beside", "ratio"] * bool(beside)]
    print(f"| run | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name, (seconds, cpu_seconds, memory, written) in medians.items():
        line = f"| {name} | {seconds:.3g} | {cpu_seconds:.3g} | {memory:.0f} | {written:.1f} |"
        if other := medians_beside.get(name):
            line += f" {other.seconds:.3g} | {times_as_long(measures[name], beside[name]):.2f} |"
        elif beside:
            line += " | |"
        print(line)
    print("\n| time of | against | ratio | target | target MiB |\n|---|---|--:|--:|--:|")
    for ours, theirs, most, memory in TARGETS:
        if ours in medians and theirs in medians:
            ratio = medians[ours].seconds / medians[theirs].seconds
            fits = f"{memory:g}{', missed' * (medians[ours].mebibytes > memory)}" if memory else ""
            print(f"| {ours} | {theirs} | {ratio:.2f} | {most:g}{', missed' * (ratio > most)} | {fits} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="RUN", help="just these, each with what it is held against")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--peer", metavar="PYTHON", type=os.path.abspath, help="a Python that has protograf 0.5.2")
    parser.add_argument("--beside", metavar="CHECKOUT", type=Path, help="also time that printkit, in this Python")
    parser.add_argument("--large", action="store_true", help="also W100, whose 1,000 scans take 1.3 GB of disk")
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir(), "printkit-benchmark"))
    given = parser.parse_args()
    if given.beside and not (given.beside / "printkit" / "__init__.py").is_file():
        parser.error(f"{given.beside} is no checkout of printkit")
    given.work.mkdir(parents=True, exist_ok=True)

    def jobs_of(checkout: Path) -> dict[str, Job]:
        compileall.compile_dir(checkout / "printkit", quiet=1)
        return jobs(given.work.resolve(), given.peer, given.large or "W100" in given.rows, checkout.resolve())

    every, others = jobs_of(HERE.parent), jobs_of(given.beside) if given.beside else {}
    if unknown := set(given.rows) - set(every):
        parser.error(f"no run {unknown.pop()!r}. There are: {', '.join(every)}")
    wanted = {*given.rows, *(target.against for target in TARGETS if target.job in given.rows)} or set(every)
    chosen = {name: job for name, job in every.items() if name in wanted}
    measures: dict[str, list[Measure]] = {}
    beside: dict[str, list[Measure]] = {}
    for turn in range(given.runs):
        for name, job in chosen.items():
            if turn >= job.most_runs:
                continue
            try:
                measures.setdefault(name, []).append(measure(job))
            except subprocess.CalledProcessError as failure:
                sys.exit(f"{failure}\n{failure.stderr.decode()}")
            if name in others and job.is_printkit:
                try:
                    beside[name] = [*beside.get(name, []), measure(others[name])]
                except subprocess.CalledProcessError:
                    print(f"{given.beside} cannot run {name}", file=sys.stderr)
                    del others[name]
    report(measures, beside)


if __name__ == "__main__":
    main()
