"""Where both programs of the app begin. They share their code, and differ in name and in having a console."""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

_DETACHED = "--detached"


def keep_libraries_to_ourselves() -> None:
    """A browser that we start would find them before its own, and on Windows lock them against an upgrade."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that each of our workers sets up its own search
    if sys.platform == "win32":
        import ctypes

        os.add_dll_directory(sys.prefix)  # which no other program inherits
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")


def main() -> int:
    multiprocessing.freeze_support()
    keep_libraries_to_ourselves()
    if Path(sys.executable).stem.lower() != "printkit-studio":
        from printkit.cli import main as command

        return int(command(prog_name="printkit"))
    # The Finder does not start an app that is running, so a second double click would open no page.
    if sys.platform == "darwin" and _DETACHED not in sys.argv:
        subprocess.Popen([sys.executable, _DETACHED], start_new_session=True)
        return 0
    from printkit.studio.launcher import main as studio

    return studio()


if __name__ == "__main__":
    sys.exit(main())
