"""Where both programs of the app begin. They share their code, and differ in name and in having a console."""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

_DETACHED = "--detached"


def main() -> int:
    multiprocessing.freeze_support()
    # A browser must not find our libraries before its own. So our workers must each set up their own search.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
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
