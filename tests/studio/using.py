"""What a user does in the page, and what she then finds in her folder."""

import base64
import io
import tomllib
from contextlib import contextmanager

import numpy as np
from PIL import Image
from playwright.sync_api import expect
from support import pdf_page, run

_FILES = """(files) => {
  const data = new DataTransfer();
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
  for (const [name, text] of files) data.items.add(new File([bytes(text)], name));
  return data;
}"""


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def go(page, place):
    page.locator(".steps").get_by_role("link", name=place).click()
    expect(page.locator(".steps [aria-current]")).to_have_text(place)


def come_back(page):
    """From another tab or program."""
    page.evaluate("dispatchEvent(new Event('focus'))")


def open_card(page, index=0):
    page.locator(".tile a").nth(index).click()
    page.wait_for_selector(".pager")


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def saved(page):
    """Until the page has the answer to each edit."""
    expect(page.locator(".saved")).to_have_text("Saved")


def picture(number):
    """A small scan, which differs from that of any other number."""
    Image.new("RGB", (420, 540), (250 - 9 * number % 200, 40 + 23 * number % 200, 20)).save(
        data := io.BytesIO(), "JPEG"
    )
    return data.getvalue()


def drop(page, selector, files, **event):
    """`files` has the content for each name."""
    data = page.evaluate_handle(_FILES, [[name, base64.b64encode(each).decode()] for name, each in files.items()])
    page.locator(selector).first.dispatch_event("drop", {"dataTransfer": data, **event})


def keys_of(folder):
    return tomllib.loads((folder / "design.toml").read_text(encoding="utf-8"))


def printed(page, selector=".large-card img"):
    """The drawing's source, in which each line of text can be read."""
    return page.request.get(page.address + page.locator(selector).first.get_attribute("data-source")).text()


@contextmanager
def slow_server(page):
    """No edit arrives before the block ends, so all that is done in it is quicker than the server."""
    page.evaluate("""() => {
      const [send, held] = [window.fetch, new Promise((resolve) => { window.release = resolve; })];
      window.fetch = async (path, sent) => { if (sent) await held; return send(path, sent); };
    }""")
    yield
    page.evaluate("window.release()")


def ignore_knocks(page):
    """The browser itself logs each request that gets no answer."""
    page.errors[:] = [error for error in page.errors if "net::ERR_" not in error]


def red_box(folder, part="ships"):
    """Where the pure red lies on the PDF's one poker card of pure blue, in mm."""
    result = run("build", folder, "--only", part, "--out", out := folder.parent / "built")
    assert result.exit_code == 0, result.output
    pixels = pdf_page(out / folder.name / f"{part}.pdf", 0, 254).astype(int)
    red, blue = (np.argwhere(abs(pixels - colour).sum(axis=2) < 60) for colour in ((255, 0, 0), (0, 0, 255)))
    corner = (blue.min(axis=0) + blue.max(axis=0) + 1 - (889, 635)) / 2
    (top, left), (height, width) = red.min(axis=0) - corner, np.ptp(red, axis=0) + 1
    return [length / 10 for length in (left, top, width, height)]
