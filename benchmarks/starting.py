"""How soon a double click shows the studio, from the app in dist/ and from this checkout. It needs Chromium."""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from studio import QUIET, ROOT

PROGRAMS = {
    "checkout": Path(sys.executable).with_name("printkit-studio"),
    "app": ROOT / "dist/printkit/printkit-studio",
}
RUNS = 7


def seconds(program: Path, browser: Browser) -> float:
    """Until the first page shows a game's picture, with an empty home. The browser is running already."""
    with tempfile.TemporaryDirectory() as home, browser.new_page() as page:
        environment = {"HOME": home, "PATH": os.defpath, "BROWSER": "echo"}
        start = time.perf_counter()
        with subprocess.Popen([program], env=environment, stdout=subprocess.PIPE, text=True) as studio:
            try:
                page.goto(studio.stdout.readline().strip())
                page.wait_for_function("() => document.querySelector('main img')?.naturalWidth")
                return time.perf_counter() - start
            finally:
                studio.terminate()


def main() -> None:
    compileall.compile_dir(ROOT / "printkit", quiet=1)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        runs = [[seconds(program, browser) for program in PROGRAMS.values()] for _ in range(RUNS)]
    checkout, app = map(statistics.median, zip(*runs, strict=True))
    print(f"checkout {checkout:.2f} s, app {app:.2f} s, ratio {app / checkout:.2f}")


if __name__ == "__main__":
    main()
