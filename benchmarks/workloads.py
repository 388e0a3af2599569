"""What is timed, and the targets. Inputs are made on first use, and kept in the work folder."""

import csv
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
PYTHON = sys.executable
PRINTKIT = Path(PYTHON).with_name("printkit")
DECODE = "import sys; from PIL import Image\nfor name in sys.argv[1:]: Image.open(name).load()"
DESIGNS_OF_1_1 = sorted({path.parent.name for path in HERE.parent.glob("designs/*/design.toml")} - {"winter-guests"})

Command = list[object]


class Job(NamedTuple):
    command: Callable[[Path], Command]
    """For a fresh output folder, in which it is run. It makes what the command needs, which is not timed."""
    most_runs: int = 99
    is_printkit: bool = True


class Target(NamedTuple):
    job: str
    against: str
    ratio: float
    mebibytes: float | None = None


TARGETS = (
    Target("W1", "W1 floor", 1, 100),
    Target("W10", "W10 floor", 0.75, 150),
    Target("W10 whiten trim", "W10 floor", 1.1),
    Target("W10 again", "W10 floor", 0.3),
    Target("W100", "W10", 10, 600),
    Target("P10 new", "P10 decode", 2, 200),
    Target("P10 build", "P10 decode", 1.3, 200),
    Target("P120 new", "P10 new", 12),
    Target("P120 build", "P10 build", 12),
    Target("W1 as PNG", "W1 as PNG protograf", 0.2),
    Target("C500", "C500 protograf", 0.25, 200),
    Target("C5000", "C500", 11),
    Target("F108", "F108 floor", 1),
    Target("F108 JPEG", "F108 JPEG floor", 1),
    Target("S100", "S10", 11, 300),
    Target("all bundled designs", "W1 floor", 12),
    Target("help", "import click", 1.5),
)


def environment(out: Path) -> dict[str, str]:
    """Each run has a cache of its own, which is empty unless its job fills it first."""
    return os.environ | {"PRINTKIT_CACHE": str(out / "cache")}


def _untimed(command: Command, out: Path) -> None:
    """In another process: a child's peak memory starts from its parent's, so this one must stay small."""
    subprocess.run(list(map(str, command)), check=True, capture_output=True, env=environment(out), cwd=out)


def _once(folder: Path, make: Callable[[Path], object]) -> Path:
    if not folder.exists():
        draft = folder.parent / "unfinished" / folder.name
        shutil.rmtree(draft, ignore_errors=True)
        draft.parent.mkdir(parents=True, exist_ok=True)
        make(draft)
        draft.rename(folder)
    return folder


def jobs(work: Path, peer: str | None, large: bool, checkout: Path) -> dict[str, Job]:
    """With the printkit of that checkout."""
    printkit = ["env", f"PYTHONPATH={checkout}", PRINTKIT]

    def cards(design: Path, out: Path) -> Command:
        return [*printkit, "build", design, "--only", "cards", "--format", "pdf", "--out", out]

    def made(kind: str, count: int) -> Path:
        return _once(work / f"{kind}-{count}", lambda at: _untimed([PYTHON, HERE / f"{kind}.py", at, count], work))

    def variant(name: str, keys: str) -> Path:
        """W10 with the same scans, and with other keys or a table that may be changed."""

        def make(folder: Path) -> None:
            shutil.copytree(made("scans", 100), folder)
            with (folder / "design.toml").open("a", encoding="utf-8") as file:
                file.write(keys)

        return _once(work / name, make)

    def again(out: Path) -> Command:
        design = variant("scans-again", "")
        table = (made("scans", 100) / "pictures.csv").read_text(encoding="utf-8")
        (design / "pictures.csv").write_text(table, encoding="utf-8")
        _untimed(cards(design, out), out)
        (design / "pictures.csv").write_text(table.replace("Quiet Harbour 7,", "Busy Harbour,"), encoding="utf-8")
        return cards(design, out)

    def new(count: int, folder: Path) -> Command:
        return [*printkit, "new", folder, "--from", made("photos", count)]

    def from_photos(count: int) -> Path:
        """Each checkout makes its own, since it may not read what a later one writes."""
        own = work / f"by-{checkout.name}"
        return _once(own / f"from-photos-{count}", lambda at: _untimed(new(count, at), work))

    def series(folder: Path) -> None:
        """Ten sets with the prices of the bundled ones, in turn, and with nothing painted yet."""
        lines = ["picture,title,price,numeral,motif,set"]
        for number, name in zip(range(10), cycle(("goldige-ziffer", "seaside", "twilight"))):
            table = (HERE.parent / "designs" / name / "pictures.csv").read_text(encoding="utf-8")
            for row in csv.DictReader(table.splitlines()):
                cells = ",".join(row[key] for key in ("picture", "title_en", "price", "numeral", "motif"))
                lines.append(f"{number}-{cells},Set {number}")
        folder.mkdir()
        (folder / "pictures.csv").write_text("\n".join(lines), encoding="utf-8")
        (folder / "design.toml").write_text("format = 2\n", encoding="utf-8")

    def floor(count: int) -> Job:
        return Job(lambda out: [PYTHON, HERE / "floor.py", made("scans", count), out / "cards.pdf"], is_printkit=False)

    def finished(kind: str, count: int) -> Path:
        make = [PYTHON, HERE / "finished.py"]
        return _once(work / f"finished-{kind}-{count}", lambda at: _untimed([*make, at, kind, count], work))

    def impose(kind: str, count: int) -> Job:
        return Job(lambda out: [*printkit, "impose", finished(kind, count), "--only", "cards", "--out", out], 5)

    def placed(kind: str) -> Job:
        return Job(lambda out: [PYTHON, HERE / "floor_finished.py", finished(kind, 108), out / "cards.pdf"], 5, False)

    def protograf(count: int, wanted: str) -> Job:
        return Job(lambda out: [peer, HERE / "peer.py", made("scans", count), out, wanted], 3, False)

    every = {
        "W1": Job(lambda out: cards(made("scans", 10), out)),
        "W1 floor": floor(10),
        "W10": Job(lambda out: cards(made("scans", 100), out)),
        "W10 floor": floor(100),
        "W10 whiten trim": Job(lambda out: cards(variant("scans-whiten", "whiten = true\ntrim = true\n"), out)),
        "W10 again": Job(again),
        "P10 decode": Job(lambda _: [PYTHON, "-c", DECODE, *sorted(made("photos", 10).iterdir())], is_printkit=False),
        "P10 new": Job(lambda out: new(10, out / "design")),
        "P10 build": Job(lambda out: cards(from_photos(10), out)),
        "P120 new": Job(lambda out: new(120, out / "design"), 9),
        "P120 build": Job(lambda out: cards(from_photos(120), out), 5),
        "W1 as PNG": Job(lambda out: [*printkit, "export", "gamecrafter", made("scans", 10), "--out", out]),
        "C500": Job(lambda out: cards(made("deck", 500), out), 5),
        "C500 default": Job(lambda out: [*printkit, "build", made("deck", 500), "--out", out], 3),
        "C5000": Job(lambda out: cards(made("deck", 5000), out), 3),
        "F108": impose("png", 108),
        "F108 floor": placed("png"),
        "F108 JPEG": impose("jpg", 108),
        "F108 JPEG floor": placed("jpg"),
        "S10": impose("pdf", 10),
        "S100": impose("pdf", 100),
        "simulate 100": Job(lambda out: [*printkit, "simulate", _once(work / "series", series), "--out", out], 3),
        "all bundled designs": Job(lambda out: [*printkit, "build", "--out", out]),
        "13 bundled designs": Job(lambda out: [*printkit, "build", *DESIGNS_OF_1_1, "--out", out]),
        "help": Job(lambda _: [*printkit, "--help"]),
        "import click": Job(lambda _: [PYTHON, "-c", "import click"], is_printkit=False),
    }
    if large:
        every["W100"] = Job(lambda out: cards(made("scans", 1000), out), 3)
    if peer:
        every["W1 protograf"], every["W10 protograf"] = protograf(10, "pdf"), protograf(100, "pdf")
        every["W1 as PNG protograf"] = protograf(10, "png")
        every["C500 protograf"] = Job(lambda out: [peer, HERE / "peer_deck.py", made("deck", 500), out], 3, False)
    return every
