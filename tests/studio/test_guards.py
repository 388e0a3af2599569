"""Who may talk to the server, and what it will read and write."""

import json
import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, urlsplit

import pytest
from served import asked, fetched, studio_thread
from support import ROOT, make_expansion, run, snapshot

from printkit.studio import app

VIEW = "designs/own/set/view"
EDIT = "designs/own/set/edits/change"


@pytest.fixture
def address(folder, shelf):
    with studio_thread(shelf) as address:
        yield address


def retitling(address, view=VIEW, **more):
    card = asked(address, view)["sets"][0]["cards"][0]
    return {"changes": [{"card": card["id"], "field": "title", "from": card["title"], "to": "New", **more}]}


def test_a_request_needs_our_host_our_origin_and_the_secret(address, folder):
    server, edit, before = urlsplit(address), retitling(address), snapshot(folder)
    assert server.hostname == "127.0.0.1" and len(server.path.strip("/")) == 32
    strangers = [{"Host": f"example.org:{server.port}"}, {"Host": ""}, {"Host": "127.0.0.1:1"}]
    strangers += [{"Origin": origin} for origin in ("http://example.org", "null", f"http://localhost:{server.port}")]
    for headers in strangers:
        assert fetched(address, EDIT, edit, **headers).status == fetched(address, VIEW, **headers).status == 403
    for prefix in ("/", "/" + "0" * 32 + "/", server.path[:-2] + "/", "/%C3%A4/"):
        assert fetched(address, prefix + EDIT, edit).status == fetched(address, prefix + VIEW).status == 403
    assert fetched(address, "/favicon.ico").status == 204
    assert b"whole address" in fetched(address, "/").body
    assert fetched(address, EDIT).status == 405 and snapshot(folder) == before

    local = f"localhost:{server.port}"
    assert fetched(address, EDIT, edit, Host=local, Origin=f"http://{local}").status == 200
    assert snapshot(folder) != before
    assert "default-src 'self'" in fetched(address).getheader("Content-Security-Policy")


@pytest.fixture
def other_site(tmp_path_factory):
    """An empty page on another port of this machine."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path_factory.mktemp("site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_in_a_browser_another_site_gets_nowhere_even_with_the_secret(address, folder, page, other_site):
    post = "([url, body]) => fetch(url, {method: 'POST', mode: 'no-cors', body}).then(() => {}, () => {})"
    read = "url => fetch(url).then(answer => answer.ok, () => false)"
    show = "url => Object.assign(new Image(), {src: url}).decode().then(() => true, () => false)"
    edit, before = [address + EDIT, json.dumps(retitling(address))], snapshot(folder)

    def tried_from(site):
        page.goto(site)
        page.evaluate(post, edit)
        return [snapshot(folder) != before, page.evaluate(read, address + VIEW), page.evaluate(show, icon)]

    icon = address + "page/icon.svg"
    assert tried_from(other_site) == [False] * 3
    page.errors.clear()
    assert tried_from(address) == [True] * 3
    page.goto("about:blank")


def test_nothing_is_read_or_written_outside_the_folder(address, shelf, tmp_path):
    elsewhere = make_expansion(tmp_path / "elsewhere")
    (shelf / "link").symlink_to(elsewhere)
    (shelf / "output").mkdir()
    (shelf / "output" / "link").symlink_to(elsewhere)
    assert [design["key"] for design in asked(address, "home")["own"]] == ["own/set"]
    paths = ["designs/own/link/view", "designs/own/../view", "designs/own/..%2Felsewhere/view", "designs/own/%00/view"]
    paths += ["output/../set/pictures.csv", "output/link/p1.jpg", f"output/{elsewhere}/p1.jpg", "output/%00"]
    paths += ["archives/link.zip", "archives/...zip", "page/../app.py", "page/types.d.ts", "set/pictures.csv"]
    assert {path: fetched(address, path).status for path in paths} == dict.fromkeys(paths, 404)

    before = snapshot(elsewhere)
    values = quote(json.dumps({"name": "../../elsewhere/p1.jpg"}))
    red = (ROOT / "designs" / "seaside" / "04-whale.jpg").read_bytes()
    assert asked(address, f"designs/own/set/edits/add?values={values}", red)["added"] == 1
    key = asked(address, "designs", {"title": "../elsewhere/new", "kind": "expansion"})["key"]
    assert asked(address, f"designs/{key}/view")["title"] == "../elsewhere/new"
    assert snapshot(elsewhere) == before and sorted(path.name for path in tmp_path.iterdir()) == ["elsewhere", "shelf"]


def test_a_file_in_the_output_cannot_run_as_a_page(address, shelf):
    (shelf / "output").mkdir()
    (shelf / "output" / "page.html").write_text("<script></script>")
    response = fetched(address, "output/page.html")
    assert response.getheader("Content-Disposition").startswith("attachment")


def test_uploads_and_requests_have_limits(address, shelf, monkeypatch):
    monkeypatch.setattr(app, "LARGEST_UPLOAD", 1000)
    before, values = snapshot(shelf), quote(json.dumps({"name": "a.jpg"}))
    upload = f"designs/own/set/edits/add?values={values}"
    assert fetched(address, upload, b"x" * 1001).status == 413
    assert fetched(address, upload, iter([b"x" * 1001])).status == 413  # in chunks, with no length
    assert fetched(address, EDIT, b"", Content_Length=str(2**21)).status == 413
    assert "a.jpg" in asked(address, upload, b"no picture")["refused"][0]["message"]
    for body in (b"[]", b"{", {"card": 1}, retitling(address, to=1)):
        assert fetched(address, EDIT, body).status == 400
    assert snapshot(shelf) == before and sorted(path.name for path in shelf.iterdir()) == ["set"]


def test_a_bundled_design_and_an_unseen_change_are_not_written_over(address, folder):
    before = snapshot(ROOT / "designs" / "seaside")
    edit = retitling(address, "designs/bundled/seaside/view")
    assert asked(address, "designs/bundled/seaside/edits/change", edit)["refused"][0]["code"] == "read-only"
    assert snapshot(ROOT / "designs" / "seaside") == before

    edit, table = retitling(address), folder / "pictures.csv"
    table.write_text(saved := table.read_text().replace("Picture 1", "From Excel"))
    answer = asked(address, EDIT, edit)
    assert answer["refused"][0]["code"] == "conflict" and table.read_text() == saved
    assert answer["view"]["sets"][0]["cards"][0]["title"] == "From Excel"


def test_a_preview_shows_its_one_design_and_changes_nothing(folder):
    make_expansion(folder / "inner")
    before = snapshot(folder)
    with studio_thread(folder, read_only=True) as address:
        assert urlsplit(address).path == "/"
        edit = retitling(address, "designs/here/set/view")
        for path in ("designs/here/set/edits/change", "designs/here/set/build", "designs", "quit"):
            assert fetched(address, path, edit).status == 403
        for path in ("designs/own/inner/view", "designs/bundled/puff/view", "pictures.csv", "output/x"):
            assert fetched(address, path).status == 404
        assert fetched(address, Host="example.org").status == 403
        second = run("preview", folder, "--no-browser", "--port", urlsplit(address).port)
    assert second.exit_code == 1 and "another --port" in second.stderr and snapshot(folder) == before


def test_a_port_that_was_taken_meanwhile_brings_a_new_secret(shelf, monkeypatch):
    monkeypatch.setattr("socket.getfqdn", lambda name: pytest.fail("a name was looked up"))
    with studio_thread(shelf) as first:
        old = urlsplit(first)
    with socket.create_server(("127.0.0.1", old.port)), studio_thread(shelf) as second:
        assert urlsplit(second).port != old.port and urlsplit(second).path != old.path


def test_a_studio_in_a_design_takes_pictures_and_starts_others_inside_it(folder):
    with studio_thread(folder) as address:
        assert asked(address, "studio")["start"] == "here/set"
        values = quote(json.dumps({"name": "whale.jpg"}))
        whale = (ROOT / "designs" / "seaside" / "04-whale.jpg").read_bytes()
        stamp = asked(address, f"designs/here/set/edits/add?values={values}", whale)["view"]["files"]
        assert (folder / "whale.jpg").read_bytes() == whale
        assert asked(address, "designs/bundled/puff/copy", {})["key"] == "own/puff%20copy"
        assert asked(address, "designs/here/set/view")["files"] == stamp
