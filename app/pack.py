"""Packs what printkit.spec has frozen into dist/ as the file to download."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from printkit import __version__

HERE = Path(__file__).resolve().parent
WORK, DIST = HERE.parent / "build" / "printkit", HERE.parent / "dist"
FOLDER = DIST / "printkit"
MOST_BYTES = 100_000_000


def installer() -> Path:
    download = DIST / f"printkit-{__version__}-windows-setup.exe"
    values = {"VERSION": __version__, "FOLDER": FOLDER, "ICON": WORK / "icon.ico", "OUT": download}
    options = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", "-INPUTCHARSET", "UTF8", *options, HERE / "installer.nsi"], check=True)
    return download


def disk_image() -> Path:
    download = DIST / f"printkit-{__version__}-macos-{platform.machine()}.dmg"
    shutil.rmtree(disk := WORK / "disk", ignore_errors=True)
    subprocess.run(["ditto", DIST / "printkit.app", disk / "printkit.app"], check=True)
    (disk / "Applications").symlink_to("/Applications")
    options = ["-ov", "-volname", "printkit", "-fs", "HFS+", "-format", "ULMO", "-srcfolder", str(disk)]
    subprocess.run(["hdiutil", "create", *options, download], check=True)
    return download


def archive() -> Path:
    download = DIST / f"printkit-{__version__}-linux-{platform.machine()}.tar.xz"
    shutil.copytree(HERE / "linux", FOLDER, dirs_exist_ok=True)
    shutil.copy(HERE.parent / "printkit" / "studio" / "page" / "icon.svg", FOLDER / "printkit.svg")
    # Only Python's own. Stripping a library that a wheel has renamed can break it.
    pythons = [*FOLDER.glob("_internal/libpython*"), *FOLDER.glob("_internal/python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *pythons], check=True)
    xz = "xz --threads=0 --x86 --lzma2=preset=6,dict=32MiB"
    options = [f"--use-compress-program={xz}", "--owner=0", "--group=0", "--sort=name", f"--directory={DIST}"]
    subprocess.run(["tar", "--create", f"--file={download}", *options, FOLDER.name], check=True)
    return download


def main() -> None:
    # PyInstaller puts nothing beside the programs, where people look for them.
    shutil.copytree(WORK / "licences", FOLDER / "licences", dirs_exist_ok=True)
    # By what is there, so that Linux can pack what Wine has frozen.
    pack = installer if (FOLDER / "printkit.exe").exists() else disk_image if sys.platform == "darwin" else archive
    download = pack()
    print(f"{download.name}: {(size := download.stat().st_size) / 1e6:.1f} MB")
    if size > MOST_BYTES:
        sys.exit(f"The download may have at most {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
