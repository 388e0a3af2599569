"""Each place once more in a second engine. Playwright needs a Firefox of its own, so this speaks WebDriver BiDi."""

import json
import re
import shutil
import subprocess
import time
from itertools import count

import pytest
from served import studio_thread, table_rows
from support import missing
from websockets.sync.client import connect

from .harbour import make_plain_card
from .sheets_of_cards import BACK, FRONTS, sheets
from .using import keys_of, red_box

PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "fission.autostart": False}
# Without a screen no window has the focus, and a field would never be left.
PREFERENCES |= {"dom.ipc.processPrelaunch.enabled": False, "focusmanager.testmode": True}


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers, self.errors = socket, count(), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.context = self.call("browsingContext.getTree")["contexts"][0]["context"]

    def call(self, method, **parameters):
        self.socket.send(json.dumps({"id": (number := next(self.numbers)), "method": method, "params": parameters}))
        while (answer := json.loads(self.socket.recv(60))).get("id") != number:
            if answer["params"].get("level") == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def until(self, expression):
        for _ in range(600):
            found = self.call(
                "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True
            )
            if (value := found.get("result", {})).get("value"):
                return value
            time.sleep(0.1)
        pytest.fail(f"never true: {expression}")

    def element(self, selector, text=""):
        matching = f"[...document.querySelectorAll({selector!r})].find((each) => each.textContent.includes({text!r}))"
        return {"sharedId": self.until(f"{matching}?.scrollIntoView({{block: 'center'}}) ?? {matching}")["sharedId"]}

    def click(self, selector, text="", drag=None):
        to = {
            "type": "pointerMove",
            "x": 0,
            "y": 0,
            "origin": {"type": "element", "element": self.element(selector, text)},
        }
        moves = [{"type": "pointerMove", "x": drag[0], "y": drag[1], "origin": "pointer"}] if drag else []
        self._perform("pointer", [to, {"type": "pointerDown", "button": 0}, *moves, {"type": "pointerUp", "button": 0}])

    def type(self, text):
        self._perform("key", [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        self.call(
            "input.performActions", context=self.context, actions=[{"type": device, "id": device, "actions": actions}]
        )


@pytest.fixture
def firefox(tmp_path):
    if not (program := next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)):
        missing("Firefox is not installed")
    (profile := tmp_path / "profile").mkdir()
    (profile / "user.js").write_text(
        "".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    )
    command = [
        program,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port",
        "0",
        "about:blank",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))[0]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


@pytest.mark.thorough
def test_each_place_works_in_firefox(firefox, folder, shelf, monkeypatch, short_simulation):
    monkeypatch.setattr("printkit.studio.workspace.bundled", list)
    with studio_thread(shelf) as address:
        firefox.call("browsingContext.navigate", context=firefox.context, url=address, wait="complete")
        firefox.click(".game a", "Garden")
        firefox.click(".tile a")
        firefox.until("document.querySelector('.large-card img')?.naturalWidth")
        firefox.click(".field input")
        firefox.until("document.activeElement.value == 'Picture 1'")
        firefox.type(" Swan")
        firefox.element("h1", "Picture 1 Swan")
        firefox.click(".price-offers button")
        firefox.until("document.querySelector('.price output').textContent == '2-1-0-0'")

        firefox.click("a", "Framing and light")
        firefox.until("document.querySelector('.photo img')?.naturalWidth")
        firefox.click(".handle", drag=(20, 30))
        firefox.element(".undo", "Framing")
        first = table_rows(folder)[0]
        assert (first["title"], first["price"]) == ("Picture 1 Swan", "2-1-0-0")
        assert re.fullmatch(r"[1-9][\d.]* [1-9][\d.]* 100 0 100 100 0 100", first["corners"])

        firefox.click(".steps a", "The set")
        emblem = firefox.element(".file-field:last-child input[type=file]")
        firefox.call("input.setFiles", context=firefox.context, element=emblem, files=[str(folder / "p2.jpg")])
        firefox.element(".undo", "Emblem")
        firefox.click(".steps a", "Balance")
        firefox.until("document.querySelector('.plot img')?.naturalWidth")
        firefox.click(".steps a", "Try it")
        firefox.click("button", "Deal the cards")
        firefox.click(".turn button.primary")
        firefox.element(".log", "You ")
        firefox.click(".steps a", "Print")
        firefox.click("button", "Make the files")
        firefox.click("dialog button", "Yes, I have it")
        firefox.element(".files", "Value tables")
        assert (shelf / "output" / "set" / "cards.pdf").is_file() and firefox.errors == []


@pytest.mark.thorough
def test_a_box_is_printed_where_it_was_dragged_in_firefox(firefox, shelf):
    folder = make_plain_card(shelf / "set")
    with studio_thread(shelf) as address:
        firefox.call("browsingContext.navigate", context=firefox.context, url=f"{address}#/own/set/layout")
        mm = firefox.until("document.querySelector('.stage')?.clientWidth")["value"] / 63.5
        firefox.click(".box", drag=(round(6 * mm), round(10 * mm)))
        firefox.element(".undo", "Position")
        firefox.until("document.activeElement.matches('.box')")
        assert red_box(folder) == pytest.approx([16, 22, 20, 9], abs=0.3) and firefox.errors == []


@pytest.mark.thorough
def test_finished_cards_are_corrected_and_printed_in_firefox(firefox, shelf, tmp_path, monkeypatch):
    monkeypatch.setattr("printkit.studio.workspace.bundled", list)
    (pdf := tmp_path / "fox.pdf").write_bytes(sheets(FRONTS, [BACK] * 6))
    with studio_thread(shelf) as address:
        firefox.call("browsingContext.navigate", context=firefox.context, url=address, wait="complete")
        chooser = firefox.element(".game.new:nth-child(3) input")
        firefox.call("input.setFiles", context=firefox.context, element=chooser, files=[str(pdf)])
        firefox.click("button", "Correct the grid")
        firefox.until("document.querySelector('.photo img')?.naturalWidth")
        firefox.click(".handle", drag=(6, 6))
        firefox.click("button", "Use for all pages")
        firefox.element("button", "On to printing")
        firefox.click(".found-cards .counter button")
        firefox.element(".go", "5 cards")
        firefox.click("button", "On to printing")
        firefox.click("button", "Make the files")
        firefox.element(".files")
    assert re.fullmatch(r"6[012][\d.]*x8[567][\d.]*", keys_of(shelf / "Fox")["parts"]["cards"]["size"])
    assert (shelf / "output/Fox/cards.pdf").is_file() and firefox.errors == []
