"""The real command, in a real browser."""

import http.client
import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from support import make_expansion, missing, run

from printkit.pipeline.request import Request
from printkit.preview.server import serving
from printkit.preview.session import Session

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
expect.set_options(timeout=20_000)


@pytest.fixture
def folder(tmp_path):
    return make_expansion(tmp_path / "set", row2={"title": "<img src=x>"}, row3={"price": "0-0-0-8"})


@pytest.fixture
def address(folder):
    command = [sys.executable, "-m", "printkit", "preview", folder, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        yield re.search(r"http://\S+", process.stdout.readline())[0]
        process.terminate()


@pytest.fixture
def page(address):
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        missing("Chromium is not installed")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=QUIET) as browser:
        page = browser.new_page()
        page.goto(address)
        yield page


def _middle_colour(page, screenshot):
    image = page.locator("#piece-picture-01 img").first
    expect(image).to_have_attribute("src", re.compile("drawing"))
    image.evaluate("image => image.decode()")
    image.screenshot(path=screenshot)
    with Image.open(screenshot) as shot:
        return shot.convert("RGB").getpixel((shot.width // 2, shot.height // 3))


def test_the_page_follows_the_files(page, folder, tmp_path):
    expect(page.locator("#cards img")).to_have_count(20)
    expect(page.locator("#sheets h3")).to_contain_text(["cards", "value-tables", "box"])
    expect(page.locator("#piece-picture-02 figcaption")).to_contain_text("<img src=x>")
    expect(page.locator("#piece-picture-03 .finding")).to_contain_text("can lock the table")
    for lines in ("cut", "safe"):
        expect(page.locator(f"#cards .{lines}").first).to_be_hidden()
        page.check(f"#{lines}")
        expect(page.locator(f"#cards .{lines}").first).to_be_visible()

    before = page.locator("#cards img").first.get_attribute("src")
    Image.new("RGB", (420, 540), "red").save(tmp_path / "red.jpg")
    (tmp_path / "red.jpg").replace(folder / "p1.jpg")
    expect(page.locator("#cards img").first).not_to_have_attribute("src", before)
    assert _middle_colour(page, tmp_path / "shot.png") == pytest.approx((255, 0, 0), abs=4)

    table = folder / "pictures.csv"
    good = table.read_text(encoding="utf-8")
    table.write_text(good.replace("1-1-0-0", "1-1"), encoding="utf-8")
    expect(page.locator("#piece-picture-01 .finding.error")).to_contain_text("1-1")
    expect(page.locator("#status")).to_contain_text("last good cards")
    expect(page.locator("#cards img")).to_have_count(20)

    table.write_text(good.replace("Picture 4", "Swan"), encoding="utf-8")
    expect(page.locator("#piece-picture-04 figcaption")).to_contain_text("Swan")
    expect(page.locator(".finding.error")).to_have_count(0)


def test_nothing_else_is_served_and_to_no_other_name(address, folder):
    server = urlsplit(address)

    def status(path, host=server.netloc):
        connection = http.client.HTTPConnection(server.hostname, server.port, timeout=20)
        connection.request("GET", path, headers={"Host": host})
        return connection.getresponse().status

    assert server.hostname == "127.0.0.1"
    assert status("/") == status("/state", f"localhost:{server.port}") == 200
    assert status("/state", f"example.org:{server.port}") == status("/", "") == 403
    for path in ("/pictures.csv", "/p1.jpg", "/../server.py", "/server.py", "/drawing/1/1.svg"):
        assert status(path) == 404
    second = run("preview", folder, "--no-browser", "--port", server.port)
    assert second.exit_code == 1 and "another --port" in second.stderr


def test_the_server_starts_without_asking_a_name_server(folder, monkeypatch):
    monkeypatch.setattr("socket.getfqdn", lambda name: pytest.fail("a name was looked up"))
    with serving(Session(folder, Request()), 0) as address:
        assert urlsplit(address).port > 0
