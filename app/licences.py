"""Gathers the licence of every file that the app bundles. A file without one, or one under the GPL, stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

_HERE = Path(__file__).resolve().parent
_LICENCE = re.compile(r"licen[cs]e|copying|notice|sbom", re.IGNORECASE)
_GPL_FILE = re.compile(r"lib(x26[45]|postproc|rubberband|vidstab)|readline|gdbm|darkgarden", re.IGNORECASE)
"""What wheels and Pythons are known to bring along, under a licence that their own does not name."""
_GPL_TERMS = re.compile(r"(?<![A-Z])A?GPL|(?<!Lesser )(?<!Library )General Public")
_NOT_ONLY = re.compile(r"\bOR\b|exception", re.IGNORECASE)
_OUR_CHOICE = {
    "pyinstaller": "its bootloader under the GPL's bootloader exception, and its run-time hooks under Apache-2.0",
    "pyinstaller-hooks-contrib": "its run-time hooks under Apache-2.0",
}
"""Packages that are GPL, but for the parts that go into an app."""
_INTRODUCTION = """\
printkit is made with the works below. Each has a folder here with its licence.
Where a work offers several licences, we take one that is not the GPL. Some libraries are under the LGPL, whose texts
are in the folder more. You may replace them by your own builds. Each work's source is at its home page, or with the
Debian or conda-forge package of this name and version.

printkit enthält die folgenden Werke. Die Lizenz eines jeden liegt hier in seinem Ordner.
"""


class Work(NamedTuple):
    name: str
    version: str
    terms: str
    texts: tuple[Path, ...]
    home: str = ""


def write_licences(files: Iterable[Path], folder: Path) -> None:
    """`files` are where the bundled ones come from."""
    owners = dict(_conda_packages()) | dict(_wheels())
    works = set()
    for file in {file.resolve() for file in files if file.is_file()}:
        if _GPL_FILE.search(file.name):
            sys.exit(f"{file} is under the GPL. Leave it out in printkit.spec.")
        # The recipe's own files are printkit's, and what PyInstaller has made comes from the others.
        if not (file.is_relative_to(_HERE) or file.is_relative_to(folder.parent)):
            works.add(owners.get(file) or _python(file) or _debian_package(file))
    shutil.rmtree(folder, ignore_errors=True)
    # What wheels bundle without its text: the LGPL, which builds on the GPL, and two libraries in OpenCV for Macs.
    shutil.copytree(_HERE / "more-licences", folder / "more")
    lines = [_INTRODUCTION]
    for work in sorted(works, key=lambda work: work.name.casefold()):
        if not work.texts or (_GPL_TERMS.search(work.terms) and not _NOT_ONLY.search(work.terms)):
            sys.exit(f"{work.name} has no licence text, or is under the GPL: {work.terms}")
        (folder / work.name).mkdir(exist_ok=True)
        for number, text in enumerate(work.texts, 1):
            shutil.copyfile(text, folder / work.name / f"{number:02}-{text.name}")
        lines.append(f"{work.name} {work.version}: {work.terms or 'see its folder'}  {work.home}".rstrip())
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _wheels() -> Iterator[tuple[Path, Work]]:
    for wheel in distributions():
        about, files = wheel.metadata, wheel.files or []
        classes = [line.rpartition(" :: ")[2] for line in about.get_all("Classifier", []) if line.startswith("License")]
        stated = about.get_all("License-Expression") or classes or about.get_all("License", [""])[0].splitlines()[:1]
        terms = _OUR_CHOICE.get(about["Name"].lower(), " AND ".join(stated))
        inside = [file for file in files if file.parts[0].endswith(".dist-info")]
        texts = tuple(Path(file.locate()) for file in inside if _LICENCE.search("/".join(file.parts[1:])))
        pages = [*about.get_all("Home-page", []), *about.get_all("Project-URL", []), ""]
        work = Work(about["Name"], wheel.version, terms, texts, pages[0].rpartition(" ")[2])
        yield from ((Path(file.locate()).resolve(), work) for file in files)


def _conda_packages() -> Iterator[tuple[Path, Work]]:
    """If that is where this Python comes from."""
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        about = json.loads(record.read_bytes())
        texts = sorted(filter(Path.is_file, Path(about["extracted_package_dir"], "info", "licenses").rglob("*")))
        work = Work(about["name"], about["version"], about["license"], tuple(texts))
        yield from ((Path(sys.base_prefix, file).resolve(), work) for file in about["files"])


def _python(file: Path) -> Work | None:
    """Unless it is the system's own, whose folder holds everything else too."""
    home = Path(sys.base_prefix).resolve()
    if not file.is_relative_to(home) or home == Path("/usr") or "site-packages" in file.parts:
        return None
    texts = [*home.glob("LICENSE*"), *Path(sysconfig.get_path("stdlib")).glob("LICENSE*")]
    return Work("Python", sysconfig.get_python_version(), "PSF-2.0", tuple(texts), "https://www.python.org")


def _debian_package(file: Path) -> Work:
    if shutil.which("dpkg-query"):
        # dpkg may know /usr/lib as /lib.
        owner = _dpkg("--search", f"*{str(file).removeprefix('/usr')}").partition(":")[0]
        if owner:
            version = _dpkg("--show", "--showformat=${Version}\n", owner).split()[0]
            return Work(owner, version, "", (Path("/usr/share/doc", owner, "copyright"),))
    sys.exit(f"No package owns {file}, so its licence is unknown.")


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True, check=False).stdout
