"""How soon the studio's place Layout follows a dragged box, in a long deck. It needs Chromium.

The times are taken in the page, from the pointer's event until the new picture has been decoded and painted.
"""

import argparse
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from deck import make_deck
from playwright.sync_api import Page, sync_playwright
from studio import QUIET, studio

DRAGS, STEPS = 10, 60
WATCH = """() => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const changed = async (selector) => {
    const before = document.querySelector(selector).currentSrc;
    while (document.querySelector(selector).currentSrc === before) await painted();
    await document.querySelector(selector).decode();
    await painted();
    return performance.now();
  };
  const released = new Promise((done) => addEventListener("pointerup", (e) => done(e.timeStamp), { once: true }));
  const times = [released, changed(".stage img"), changed(".strip img")];
  window.seconds = Promise.all(times).then(([start, ...ends]) => ends.map((end) => (end - start) / 1000));
}"""
JUMP = """(by) => {
  const { x, y, width, height } = document.querySelector(".box[aria-label=Text]").getBoundingClientRect();
  const at = (down) => ({ clientX: x + width / 2, clientY: y + height / 2 + down, isPrimary: true, bubbles: true });
  const events = [["pointerdown", 0], ["pointermove", by], ["pointerup", by]];
  for (const [name, down] of events)
    document.querySelector(".box[aria-label=Text]").dispatchEvent(new PointerEvent(name, at(down)));
}"""


def measure(page: Page, address: str) -> Iterator[tuple[str, str]]:
    page.goto(address)
    page.get_by_role("link", name="Layout", exact=True).click()
    page.wait_for_function("() => document.querySelector('.stage img')?.naturalWidth")
    for name, pause in (("after a pause", 4000), ("while the other cards are being checked", 300)):
        times = []
        for turn in range(DRAGS):
            page.wait_for_timeout(pause)
            page.evaluate(WATCH)
            # All at once, so that nothing has been drawn on the way.
            page.evaluate(JUMP, (40 + 3 * turn) * (1 if turn % 2 else -1))
            times.append(page.evaluate("window.seconds"))
        for what, seconds in zip(("its card", "the strip"), zip(*times, strict=True), strict=True):
            yield f"{what}, {name}", f"{statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s"
    yield "a step of a dragged box", f"{step(page) * 1000:.1f} ms in the page"


def step(page: Page) -> float:
    """The CPU time of the page's main thread for each move of the mouse, with the drawings that come meanwhile."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    (box := page.locator(".box[aria-label=Text]")).hover()
    start = box.bounding_box()
    page.mouse.down()
    before = busy()
    page.mouse.move(start["x"] + 90, start["y"] - 90, steps=STEPS)
    return (busy() - before) / STEPS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=500)
    count = parser.parse_args().cards
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        make_deck(folder := Path(scratch, "deck"), count)
        with studio(folder) as (address, _):
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            for what, figure in measure(page, address):
                print(f"{count} cards  {what:52} {figure}")
            page.goto("about:blank")


if __name__ == "__main__":
    main()
