"""The real commands: starting, ending, coming back, and being killed."""

import os
import signal
from http.client import RemoteDisconnected

import pytest
from playwright.sync_api import expect
from served import asked, retype, studio_process, studio_thread, table_rows
from support import run, snapshot

pytestmark = pytest.mark.xdist_group("studio")


@pytest.mark.thorough
def test_the_preview_speaks_german_and_comes_back_after_ctrl_c(page, folder):
    arguments = ("preview", folder, "--no-browser", "--lang", "de")
    with studio_process(*arguments) as (process, address):
        page.goto(address)
        expect(page.locator(".tile")).to_have_count(10)
        retype(folder / "pictures.csv", "0-1-1-1", "0-1")
        expect(page.locator(".tile.error")).to_contain_text(["Bitte korrigieren"])
        expect(page.locator(".tile.error .remark")).to_contain_text("Preis")
        expect(page.locator(".steps a")).to_have_text(["Karten", "Drucken"])
        assert "Fehler" in process.stderr.readline()
        page.locator(".tile a").first.click()
        expect(page.get_by_label("Titel", exact=True)).to_be_disabled()

        page.get_by_role("link", name="Drucken").click()
        expect(page.locator(".sheets")).to_contain_text("Schachtel, Seite 1")
        expect(page.locator(".guides")).to_have_count(0)
        page.get_by_label("Schnittlinie").check()
        expect(page.locator(".guides .safe").first).to_be_attached()
        page.get_by_role("link", name="Karten").click()

        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
    expect(page.get_by_role("alert")).to_contain_text("läuft gerade nicht")
    retype(folder / "pictures.csv", "Picture 4", "Schwan")
    with studio_process(*arguments) as (_, again):
        assert again == address
        expect(page.locator(".tile").nth(3)).to_contain_text("Schwan")
        expect(page.get_by_role("alert")).to_have_count(0)
        page.goto("about:blank")
    # The browser itself logs each knock at a closed port.
    page.errors[:] = [error for error in page.errors if "ERR_CONNECTION_" not in error]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_killed_in_a_save_it_leaves_the_edit_whole_or_absent(series, shelf):
    """Removing a set changes the table and design.toml. The studio dies when just one of them is in place."""
    folder, table = series, series / "pictures.csv"
    (folder / "design.toml").write_text('format = 2\n[sets.Garden]\ncolour = "plum"\n')
    deadly = """if True:
        import os, signal
        from printkit.cli import main
        replace = os.replace
        def replace_and_die(source, target):
            replace(source, target)
            if os.path.basename(target) in ("pictures.csv", "design.toml"):
                os.kill(os.getpid(), signal.SIGKILL)
        os.replace = replace_and_die
        main()
    """
    before, removal = snapshot(folder), ("designs/own/set/edits/remove-set", {"set": "Garden"})
    with studio_process("studio", shelf, "--no-browser", program=("-c", deadly)) as (process, address):
        with pytest.raises((RemoteDisconnected, ConnectionError)):
            asked(address, *removal)
        assert process.wait() == -signal.SIGKILL
    assert ("Garden" in table.read_text()) != ("Garden" in (folder / "design.toml").read_text())

    (shelf / ".printkit-upload-cut-off").mkdir()
    with studio_thread(shelf) as again:
        assert [path.name for path in shelf.iterdir()] == ["set"]
        view = asked(again, "designs/own/set/view")
        assert (again, view["notes"], view["sets"][1]["title"], snapshot(folder)) == (address, [], "Garden", before)
        asked(again, *removal)
        assert {row["set"] for row in table_rows(folder)} == {"Woods"}
        assert "Garden" not in (folder / "design.toml").read_text()
        assert address in run("studio", shelf, "--no-browser").stdout


def test_the_launcher_needs_no_console_and_is_ended_from_the_page(page, tmp_path):
    """As under pythonw, there are no streams. The browser that it opens is one that tells us the address."""
    windowless = """if True:
        import sys, webbrowser
        console, sys.stdout, sys.stderr = sys.stdout, None, None
        webbrowser.open = lambda address: print(address, file=console, flush=True)
        from printkit.studio.launcher import main
        sys.exit(main())
    """
    home = os.environ | {"HOME": str(tmp_path), "XDG_DOCUMENTS_DIR": "", "LANGUAGE": "de"}
    with studio_process(program=("-c", windowless), env=home) as (process, address):
        page.goto(f"{address}#/bundled/seaside/play")
        page.get_by_role("button", name="Karten austeilen").wait_for()
        assert asked(address, "studio")["folder"] == str(tmp_path / "Documents" / "printkit")
        page.get_by_role("button", name="Beenden").click()
        page.get_by_role("dialog").get_by_role("button", name="Beenden").click()
        expect(page.locator("h1")).to_have_text("Bis bald!")
        assert process.wait(60) == 0
