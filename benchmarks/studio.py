"""How soon the studio shows the first cards of a long series, an edit, and a dragged corner. It needs Chromium.

Each figure is given as the time that passed, and as the CPU time of the server, which a busy machine does not change.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).parent.parent
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PRICES = "0-1-1-0 0-2-0-1 0-2-1-0 1-0-1-2 1-1-2-0 1-2-0-2 2-0-2-1 2-0-2-2 2-2-2-1 2-3-2-0".split()  # noqa: SIM905
PHOTO = (3000, 4000)
FIRST_ROW = 5
SHOWN = "(image) => image.complete && image.naturalWidth && image.currentSrc.endsWith(image.dataset.source)"


def make_series(folder: Path, count: int, photos: bool) -> None:
    """Of the bundled paintings as they are, or of 12-megapixel photos of them that need straightening and light."""
    folder.mkdir()
    paintings = sorted((ROOT / "designs" / "seaside").glob("[0-9]*.jpg"))
    lines = ["picture,title,price,numeral,set,corners,light"]
    for number in range(count):
        path = folder / f"{number:03}.jpg"
        if number >= len(paintings):  # a byte after the picture's end makes it another file for the cache
            path.write_bytes((folder / f"{number % 10:03}.jpg").read_bytes() + bytes([number]))
        elif photos:
            photo = Image.merge(
                "RGB", [Image.effect_noise(PHOTO, 6).point(lambda v, k=k: v * k) for k in (1, 0.8, 0.6)]
            )
            photo.paste(Image.open(paintings[number]).resize((2400, 3200)), (300, 400))
            photo.save(path, quality=92)
        else:
            shutil.copy(paintings[number], path)
        framing = "11 11 89 10.5 89.5 89 10.5 89.5,even" if photos else ","
        lines.append(f"{path.name},Card {number},{PRICES[number % 10]},{number % 10 + 1},Set {number // 10},{framing}")
    (folder / "pictures.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / "design.toml").write_text('format = 2\ncolour = "teal"\n', encoding="utf-8")


@contextmanager
def studio(folder: Path) -> Iterator[tuple[str, Callable[[], float]]]:
    """Its address, and the CPU time that it has taken so far. It starts with an empty cache."""
    own = {"XDG_CONFIG_HOME": f"{folder}-settings", "PRINTKIT_CACHE": f"{folder}-cache"}
    command = [sys.executable, "-m", "printkit", "studio", folder, "--no-browser", "--lang", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | own) as server:

        def cpu() -> float:
            stat = Path(f"/proc/{server.pid}/stat")
            ticks = stat.read_text().rpartition(")")[2].split()[11:13] if stat.exists() else ["nan"]
            return sum(map(float, ticks)) / 100

        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0], cpu
        finally:
            server.terminate()


def measure(page: Page, folder: Path) -> Iterator[tuple[str, str]]:
    started = time.perf_counter()
    with studio(folder) as (address, cpu):
        yield "starting", f"{time.perf_counter() - started:.2f} s, server {cpu():.2f} s"

        def timed(action: Callable[[int], object], times: int = 1) -> str:
            seconds, before = [], cpu()
            for turn in range(times):
                start = time.perf_counter()
                action(turn)
                seconds.append(time.perf_counter() - start)
            return f"{statistics.median(seconds):.2f} s, server {(cpu() - before) / times:.2f} s"

        def until_redrawn(selector: str, change: Callable[[], object]) -> None:
            before = page.locator(selector).first.get_attribute("data-source")
            change()
            changed = f"(image) => image.dataset.source != {before!r} && ({SHOWN})(image)"
            page.wait_for_function(f"() => ({changed})(document.querySelector({selector!r}))")

        def open_page(turn: int) -> None:
            page.goto(address)
            page.wait_for_function(
                f"() => [...document.querySelectorAll('.tile img')].filter({SHOWN}).length >= {FIRST_ROW}"
            )

        def save_table(turn: int) -> None:
            table = folder / "pictures.csv"
            text = re.sub(r"(?m)^000.jpg,[^,]*", f"000.jpg,Saved {turn}", table.read_text(encoding="utf-8"))
            until_redrawn(".tile img", lambda: table.write_text(text, encoding="utf-8"))

        def change_price(turn: int) -> None:
            button = page.locator(".price button" if turn % 2 else ".price-offers button").first
            until_redrawn(".large-card img", lambda: button.dispatch_event("click"))

        def settle() -> None:
            while (before := cpu()) and (time.sleep(0.5) or cpu() - before > 0.05):
                pass

        yield "the first cards", timed(open_page)
        settle()
        yield "a save of the table", timed(save_table, 10)
        page.locator(".tile a").first.click()
        settle()
        yield "an edit on the page", timed(change_price, 10)
        page.get_by_role("link", name="Framing and light").click()
        page.wait_for_function("() => document.querySelector('.photo img')?.naturalWidth")
        settle()
        yield "a step of a dragged corner", f"{drag(page) * 1000:.1f} ms in the page"
        page.goto("about:blank")


def drag(page: Page, steps: int = 60) -> float:
    """The CPU time of the page's main thread for each move of the mouse. The server is not asked."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        return next(
            m["value"] for m in session.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration"
        )

    page.locator(".handle").first.hover()
    box = page.locator(".handle").first.bounding_box()
    page.mouse.down()
    before = busy()
    page.mouse.move(box["x"] + 90, box["y"] + 90, steps=steps)
    return (busy() - before) / steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=120)
    count = parser.parse_args().cards
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for name in ("scans", "photos"):
            make_series(folder := Path(scratch, name), count, name == "photos")
            for what, figure in measure(browser.new_page(viewport={"width": 1280, "height": 800}), folder):
                print(f"{count} {name:6}  {what:27} {figure}")


if __name__ == "__main__":
    main()
