"""A studio that was started by a double click ends when it is left, and says why if it cannot start."""

import sys
import threading
from queue import Queue
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from served import asked

from printkit.studio import launcher, visits

pytestmark = pytest.mark.xdist_group("studio")
LOOKS = 0.7
"""Seconds in which the server looks at the clock more than once."""


@pytest.fixture
def told(tmp_path, monkeypatch):
    """The texts of the windows that open."""
    texts = Queue()
    window = SimpleNamespace(withdraw=list, destroy=list)
    box = SimpleNamespace(showerror=lambda title, text: texts.put(text))
    monkeypatch.setitem(sys.modules, "tkinter", SimpleNamespace(Tk=lambda className: window, messagebox=box))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr("printkit.cores.tune", list)
    return texts


@pytest.fixture
def studio(told, monkeypatch):
    """`ends_within` moves its clock on."""
    clock, addresses = SimpleNamespace(now=0), Queue()
    monkeypatch.setattr(visits, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr("printkit.studio.workspace.bundled", list)
    monkeypatch.setattr("webbrowser.open", lambda address: addresses.put(address) or True)
    (thread := threading.Thread(target=launcher.main, daemon=True)).start()

    def ends_within(seconds, patience=LOOKS):
        """The clock moves twice, since a request that was still under way starts the count anew."""
        for wait in (LOOKS, patience):
            clock.now += seconds
            thread.join(wait)
        return not thread.is_alive()

    yield SimpleNamespace(address=(address := addresses.get(timeout=60)), ends_within=ends_within)
    if thread.is_alive():
        asked(address, "quit", {})
        thread.join()


def shown(page, address):
    page.goto(address)
    expect(page.get_by_role("button", name="Quit")).to_be_visible()
    page.wait_for_function("async () => (await import('./page/state.js')).state.home")
    return page


def hide(page, hidden=True):
    with page.expect_response("**/visit?*"):
        page.evaluate("(value) => Object.defineProperty(document, 'hidden', { value, configurable: true })", hidden)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_it_lasts_while_a_page_is_open_and_ends_after_the_last(studio, page, browser):
    shown(page, studio.address)
    assert not studio.ends_within(10 * visits.HIDDEN)
    hide(page)
    with browser.new_page() as second:
        hide(shown(second, studio.address))
        hide(second, False)
    assert not studio.ends_within(10 * visits.CLOSED)
    page.goto("about:blank")
    assert not studio.ends_within(visits.CLOSED / 3)
    assert studio.ends_within(visits.CLOSED + 1, patience=30)


@pytest.mark.thorough
def test_it_does_not_wait_for_ever_for_a_page_that_is_silent(studio, page):
    hide(shown(page, studio.address))
    assert studio.ends_within(visits.HIDDEN + 1, patience=30)


@pytest.mark.thorough
def test_a_second_double_click_gives_the_browser_its_time_anew(studio):
    for _ in range(2):
        assert not studio.ends_within(visits.CLOSED / 3)
        assert launcher.main() == 0


def test_a_folder_that_cannot_be_made_is_named_in_a_window(told, tmp_path):
    (tmp_path / "printkit").write_text("mine")
    assert launcher.main() == 1
    text = told.get_nowait()
    assert str(tmp_path / "printkit") in text and "--" not in text and (tmp_path / "printkit").read_text() == "mine"


def test_a_library_that_does_not_load_is_named_in_german(told, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.delitem(sys.modules, "printkit.studio.server")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert launcher.main() == 1
    text = told.get_nowait()
    assert "nicht starten" in text and "uvicorn" in text


def test_without_a_browser_the_window_has_the_address(told, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: False)
    (thread := threading.Thread(target=launcher.main, daemon=True)).start()
    text = told.get(timeout=60)
    assert "no browser" in text
    asked(text.split()[-1], "quit", {})
    thread.join()
