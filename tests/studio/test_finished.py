"""Finished cards in the studio, from the dropped files to their print."""

import io
import re

import pikepdf
import pytest
from imposed import sheets_pdf
from PIL import Image
from playwright.sync_api import expect
from served import asked, fetched, studio_thread

from .sheets_of_cards import BACK, FRONTS, areas, card, rows_of, sheets
from .using import click, drop, go, keys_of, open_card, picture, saved

DROP = "0123abcd"


@pytest.fixture(autouse=True)
def no_bundled_games(monkeypatch):
    monkeypatch.setattr("printkit.studio.workspace.bundled", list)


def bring(address, files, batch="first"):
    for number, (name, data) in enumerate(files.items(), 1):
        last = "&last=1" * (number == len(files))
        answer = asked(address, f"dropped/file?drop={DROP}&batch={batch}&name={name}{last}", data)
    return answer


def correct(address, **changes):
    return asked(address, "dropped", {"drop": DROP, "changes": changes})


def start(address):
    return asked(address, "dropped/start", {"drop": DROP, "stamp": correct(address)["stamp"]})


def colour_of(address, side):
    image = Image.open(io.BytesIO(fetched(address, side["src"]).body))
    return pytest.approx(image.getpixel((image.width // 4, image.height // 4)), abs=6)


def test_a_pdf_is_dropped_corrected_and_printed(visit, shelf):
    page = visit(None)
    drop(page, "main h1", {"fox-hunt.pdf": sheets(None, FRONTS, [BACK] * 6)})
    expect(page.locator(".source-pages small")).to_have_text(["No cards", "Cards", "Backs"])
    expect(page.locator(".both img")).to_have_count(12)
    click(page, "Fox Hunt 2.1: one fewer")
    page.get_by_role("button", name="Fox Hunt 2.2: one more").press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".go b")).to_have_text("7 cards")
    click(page, "On to printing")
    click(page, "Make the files")
    expect(page.locator(".files").first).to_be_visible()
    assert areas(shelf / "output/Fox Hunt/cards.pdf", [*FRONTS, BACK]) == pytest.approx([0, 3, 1, 1, 1, 1, 7], 0.2, 0.1)
    assert sorted(path.name for path in shelf.iterdir()) == ["Fox Hunt", "output"]


@pytest.mark.thorough
def test_a_grid_is_drawn_on_a_narrow_page_and_outlasts_a_reload(visit, shelf):
    page = visit(None, "de")
    page.set_viewport_size({"width": 360, "height": 700})
    drop(page, "main h1", {"punkte.pdf": sheets(None, FRONTS, left=15, marked=False)})
    expect(page.locator(".note")).to_contain_text("wo die Karten liegen")
    assert "--" not in page.locator("main").inner_text()
    page.get_by_label("Seite 1").uncheck()
    click(page, "Raster zeichnen")
    page.wait_for_function("() => document.querySelector('.photo img').naturalWidth")
    photo = page.locator(".photo").bounding_box()
    page.locator(".handle").first.hover()
    page.mouse.down()
    page.mouse.move(photo["x"] + photo["width"] * 15 / 210, photo["y"] + photo["height"] * 20 / 297)
    page.mouse.up()
    assert float(page.get_by_label("Rand links").input_value().replace(",", ".")) == pytest.approx(15, abs=1)
    click(page, "Untereinander: eins weniger")
    for label, text in (("Kartenbreite", "62,5"), ("Kartenhöhe", "300")):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Für alle Seiten")).to_be_disabled()
    page.get_by_label("Kartenhöhe").fill("88")
    page.wait_for_function("async () => !(await import('./page/state.js')).state.saving")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.reload()
    click(page, "Für alle Seiten")
    page.get_by_label("Es gibt keine").check()
    expect(page.locator(".go b")).to_have_text("6 Karten")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    click(page, "Weiter zum Drucken")
    page.wait_for_selector("#print")
    assert keys_of(shelf / "Punkte")["parts"]["cards"]["size"] == "62.5x88"
    expect(page.locator(".steps a")).to_have_text(["Karten", "Das Spiel", "Drucken"])


@pytest.mark.thorough
def test_a_sheet_is_left_out_with_both_sides_and_another_tab_follows(visit, browser):
    page = visit(None)
    drop(page, "main h1", {"fox.pdf": sheets(FRONTS, [BACK] * 6, FRONTS[::-1], [BACK] * 6)})
    expect(page.locator(".go b")).to_have_text("12 cards")
    click(page, "Correct the grid")
    page.locator(".grid-editor .primary").click()
    with browser.new_page() as other:
        other.goto(page.address)
        other.get_by_role("link", name="Fox").click()
        other.get_by_label("Page 1").uncheck()
        expect(page.locator(".source-pages small")).to_have_text(["Left out", "Left out", "Cards", "Backs"])
        page.get_by_label("Page 2").check()
        expect(other.locator(".source-pages small")).to_have_text(["Cards", "Backs", "Cards", "Backs"])
        other.get_by_role("link", name="Home").click()
        click(other, "Remove “Fox”")
        other.locator("dialog .primary").click()
        expect(page.locator("main")).to_contain_text("were removed")


@pytest.mark.thorough
def test_hasty_changes_of_mind_part_no_sheet_and_outlast_a_reload(visit):
    page = visit(None)
    drop(page, "main h1", {"fox.pdf": sheets(FRONTS, [BACK] * 6, FRONTS[::-1], [BACK] * 6)})
    expect(page.locator(".go b")).to_have_text("12 cards")
    page.locator(".source-pages input").evaluate_all("""async (boxes) => {
        boxes[0].click();
        await new Promise((done) => setTimeout(done, 100));
        boxes[1].click();
    }""")
    expect(page.get_by_label("Page 2")).not_to_be_checked()
    expect(page.locator(".go b")).to_have_text("6 cards")
    page.route("**/dropped", lambda route: None, times=1)  # the answer never comes
    page.get_by_label("Page 1").check()
    page.get_by_label("Page 2").uncheck()
    expect(page.get_by_label("Page 1")).not_to_be_checked()
    page.get_by_role("button", name="Fox 3.1: one more").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator(".go b")).to_have_text("7 cards")
    expect(page.locator(".source-pages small")).to_have_text(["Left out", "Left out", "Cards", "Backs"])


def test_paintings_lead_to_a_set(visit, shelf):
    page = visit(None)
    drop(page, "main h1", {"swan.jpg": picture(1), "pond.jpg": picture(2)})
    page.get_by_label("What shall it be called?").fill("Garden")
    assert list(shelf.iterdir()) == []
    page.locator("dialog .primary").click()
    expect(page.locator(".tile:not(.vacant) .caption")).to_contain_text(["Pond", "Swan"])


@pytest.mark.thorough
def test_pictures_get_a_back_and_one_that_is_dropped_on_a_card_becomes_its_front(visit, shelf):
    page = visit(None)
    drop(page, "main h1", {"fox.png": card(FRONTS[0], (360, 540)), "owl.png": card(FRONTS[1], (360, 540))})
    click(page, "these are finished cards")
    back = {"name": "wood.png", "mimeType": "image/png", "buffer": card(BACK, (360, 540))}
    page.get_by_label("Choose a picture").set_input_files(back)
    expect(page.locator(".both img")).to_have_count(4)
    click(page, "On to printing")
    page.wait_for_selector("#print")
    go(page, "Cards")
    drop(page, ".tile", {"hare.png": card(FRONTS[2], (540, 360))})
    expect(page.locator(".undo")).to_be_enabled()
    open_card(page, 1)
    drop(page, ".large-card", {"lynx.png": card(FRONTS[3], (360, 540))})
    expect(page.get_by_role("textbox", name="Front")).to_have_value("lynx.png")
    saved(page)
    assert [row[2:] for row in rows_of(shelf / "My cards")] == [[f"{n}.png", "art/back.png"] for n in ("hare", "lynx")]
    assert Image.open(shelf / "My cards/hare.png").size == (360, 540)


@pytest.mark.parametrize(("pixels", "stored"), [(827, 903), (902, 902)])
def test_a_square_picture_loses_nothing_among_cards_with_bleed(shelf, pixels, stored):
    with studio_thread(shelf) as address:
        bring(address, {"fox.png": card(FRONTS[0], (902, 902))})
        design = f"designs/{start(address)['key']}"
        row = asked(address, f"{design}/view")["sets"][0]["cards"][0]["row"]
        values = f'{{"card":"{row}","name":"owl.png"}}'
        assert "refused" not in asked(address, f"{design}/edits/add?values={values}", card(BACK, (pixels,) * 2, "red"))
    image = Image.open(shelf / "Fox/owl.png")
    assert image.size == (stored, stored) and image.getpixel(((stored - pixels) // 2 + 20, 400)) == (255, 0, 0)


def test_corrections_outlast_a_restart_and_none_is_started_unseen(shelf):
    with studio_thread(shelf) as address:
        bring(address, {"fox.pdf": sheets(FRONTS, [BACK] * 6)})
        before = correct(address)
        correct(address, **{before["cards"][0]["id"]: 4})
    with studio_thread(shelf) as address:
        assert [colour_of(address, each["front"]) for each in before["cards"]] == FRONTS
        assert colour_of(address, before["cards"][0]["back"]) == BACK
        assert "key" not in asked(address, "dropped/start", {"drop": DROP, "stamp": before["stamp"]})
        assert start(address) == {"key": "own/Fox"} and correct(address) == {"gone": True}
    assert [row[1] for row in rows_of(shelf / "Fox")] == list("411111")


def test_a_drawn_grid_keeps_what_was_found_and_is_mirrored_for_the_backs(shelf):
    with studio_thread(shelf) as address:
        bring(address, {"fox.pdf": sheets(None, FRONTS, [BACK] * 6, left=15)})
        cards = correct(address, **correct(address)["keptWithGrid"], grid=[3, 2, 63, 88, 15, 20, 0, 0])["cards"]
        assert [(each["front"]["rect"][0], round(each["back"]["rect"][0])) for each in cards] == [
            (15, 132),
            (78, 69),
            (141, 6),
        ] * 2


def test_a_drawn_grid_keeps_backs_that_differ(shelf, tmp_path):
    own = [("back", number) for number in (2, 1, 0)]
    pdf = sheets_pdf(tmp_path / "fox.pdf", [[0, 1, 2], own, [0, 1, 2], own], rows=1)
    with studio_thread(shelf) as address:
        bring(address, {"fox.pdf": pdf.read_bytes()})
        assert correct(address)["keptWithGrid"] == {"backs": "duplex"}


def test_a_page_is_left_out_of_its_own_file_only(shelf):
    with studio_thread(shelf) as address:
        bring(address, {"a.pdf": sheets(FRONTS), "../../b.pdf": sheets(FRONTS[::-1])})
        view = correct(address, **{correct(address)["pages"][0]["id"]: False})
        assert len(view["pages"]) == 2 and len(view["cards"]) == 6
        assert [path.name for path in shelf.parent.iterdir()] == ["shelf"]


def test_a_grid_does_not_cut_up_a_card_that_came_with_the_pdf(shelf):
    with studio_thread(shelf) as address:
        bring(address, {"fox.pdf": sheets(FRONTS), "owl.png": card(BACK)})
        assert len(correct(address, backs="none", grid=[3, 2, 63, 88, 10.5, 20, 0, 0])["cards"]) == 7
        fields = asked(address, f"designs/{start(address)['key']}/view")["forms"]["design"]
    assert [each["name"] for each in fields if each["name"].endswith(("front", "back"))] == [
        f"parts.{name}.back" for name in ("cards", "cards-2")
    ]


def test_a_file_that_cannot_be_read_is_refused_with_all_that_came_with_it(shelf):
    pikepdf.open(io.BytesIO(sheets(FRONTS))).save(locked := io.BytesIO(), encryption=pikepdf.Encryption(user="x"))
    with studio_thread(shelf) as address:
        [refusal] = bring(address, {"fox.png": card(BACK), "locked.pdf": locked.getvalue()})["refused"]
        assert re.search("locked.pdf.*password", refusal["message"]) and list(shelf.iterdir()) == []
        bring(address, {"fox.pdf": sheets(FRONTS)})
        for changes in ({"grid": [0, 3, 63, 88, 0, 0, 0, 0]}, {"backs": "picture"}):
            assert fetched(address, "dropped", {"drop": DROP, "changes": changes}).status == 400
        assert fetched(address, "dropped/discard", {"drop": ".."}).status == 400
        assert len(correct(address)["cards"]) == 6
