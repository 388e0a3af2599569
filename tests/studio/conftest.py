from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from served import APP, studio_app, studio_thread
from support import chromium, make_expansion

from .harbour import make_harbour

expect.set_options(timeout=10_000)


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "shelf").mkdir()
    return tmp_path / "shelf"


@pytest.fixture
def folder(shelf):
    return make_expansion(shelf / "set", toml='format = 2\ntitle = "Garden"\n')


@pytest.fixture
def game(shelf):
    """In place of `folder`: a custom game."""
    return make_harbour(shelf / "set")


@pytest.fixture
def series(shelf):
    """In place of `folder`: the sets Woods and Garden."""
    folder = make_expansion(shelf / "set", count=20, toml='format = 2\ntitle = "All year"\n')
    head, *rows = (folder / "pictures.csv").read_text().splitlines()
    rows = [f"{row},{'Woods' if index < 10 else 'Garden'}" for index, row in enumerate(rows)]
    (folder / "pictures.csv").write_text("\n".join([f"{head},set", *rows]) + "\n")
    return folder


@pytest.fixture
def page(browser):
    """A test fails if it leaves an error in the console, but for those that it takes out of `page.errors`."""
    page = browser.new_page(reduced_motion="reduce", viewport={"width": 1100, "height": 700})
    page.errors = []
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    yield page
    page.close()
    assert page.errors == []


@pytest.fixture
def visit(page, shelf):
    """Starts a studio on the shelf, and opens a place of the design called set."""
    with ExitStack() as running:

        def visit(place="cards", language="en", design="own/set"):
            page.address = running.enter_context((studio_app if APP else studio_thread)(shelf, language))
            page.goto(page.address + (f"#/{design}/{place}" if place else ""))
            return page

        yield visit
        page.goto("about:blank")


@pytest.fixture
def short_simulation(monkeypatch):
    """For a test that only needs the balance to be there."""
    monkeypatch.setattr("printkit.studio.games.ziffer.balance._GAMES", 20)
    monkeypatch.setattr("printkit.games.ziffer.simulation.judging.better_prices", lambda *given: {})
