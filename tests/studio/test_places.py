"""Each place, used as a painter would, and held against the files that it leaves."""

import io
import re
import tomllib
import zipfile

import numpy as np
import pytest
from doubted import blank
from photos import photo, sheet, view
from PIL import Image
from playwright.sync_api import expect
from served import retype, table_rows
from support import PRICES, ROOT, manifest, pdf_texts, run

from printkit.calibration.profiles import load_profile

from .using import click, saved


def shape_of(locator):
    box = locator.bounding_box()
    return box["width"], box["height"]


def test_home_shows_each_game_and_starts_a_set_in_german(visit, folder, shelf, monkeypatch):
    monkeypatch.setattr(
        "printkit.studio.workspace.bundled", lambda: [ROOT / "designs" / name for name in ("twilight", "puff")]
    )
    page = visit(None, "de")
    expect(page.locator(".game", has_text="Abendlicht")).to_contain_text("brauchst du das Grundspiel")
    expect(page.locator(".game", has_text="Garden")).to_contain_text("1 bis 6 Personen")
    page.wait_for_function("() => document.querySelector('.cover img').naturalWidth")
    click(page, "Etwas Neues")
    page.keyboard.type("Rosen <b>& mehr")
    page.get_by_label("Ein ganzes Spiel").check()
    click(page, "Los geht")
    expect(page.locator(".design-title")).to_have_text("Rosen <b>& mehr")
    expect(page.locator(".tile.vacant")).to_have_count(10)
    expect(page.locator(".note")).to_have_count(0)
    keys = tomllib.loads((shelf / "Rosen _b_& mehr" / "design.toml").read_text(encoding="utf-8"))
    assert (keys["kind"], keys["title"]) == ("goldige-ziffer", "Rosen <b>& mehr")


def test_pictures_are_brought_in_framed_turned_and_lit(visit, shelf):
    run("new", folder := shelf / "set")
    page = visit("pictures")
    photos = {"a.jpg": photo([(sheet(), view(turn=4))]).jpeg, "b.jpg": blank()}
    files = [{"name": name, "mimeType": "image/jpeg", "buffer": jpeg} for name, jpeg in photos.items()]
    page.set_input_files("input[type=file]", [*files, {"name": "c.jpg", "mimeType": "image/jpeg", "buffer": b"text"}])
    expect(page.locator(".toast")).to_have_text("2 pictures have become cards.")
    click(page, "Decide later")
    expect(page.locator(".note")).to_contain_text("c.jpg")
    expect(page.locator(".tile.vacant")).to_have_count(8)
    page.locator(".tile a").nth(1).scroll_into_view_if_needed()
    expect(page.locator(".tile").nth(1)).to_contain_text("Have a look")

    def corners(index=0):
        saved(page)
        return np.array(table_rows(folder)[index]["corners"].split(), float).reshape(4, 2)

    found = corners()
    page.locator(".tile a").first.click()
    page.wait_for_function("() => document.querySelector('.photo img').naturalWidth")
    handle, (width, height) = page.get_by_role("button", name="Top left corner"), shape_of(page.locator(".photo"))
    handle.hover()
    box = handle.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + width / 20, box["y"] + box["height"] / 2 + height / 10, steps=3)
    expect(page.locator(".magnifier")).to_be_visible()
    page.mouse.up()
    assert corners() - found == pytest.approx(np.array([(5, 10), (0, 0), (0, 0), (0, 0)]), abs=0.4)
    dragged = corners()
    handle.press("Shift+ArrowLeft")
    assert corners()[0] == pytest.approx(dragged[0] - (2, 0))

    upright = corners()
    click(page, "Turn right")
    assert corners() == pytest.approx(np.roll(upright, 1, axis=0))
    width, height = shape_of(page.locator(".large-card .face"))
    assert width > height
    samples = (
        page.request.get(page.address + img.get_attribute("data-source")) for img in page.locator(".sample").all()
    )
    before, _, white = (np.asarray(Image.open(io.BytesIO(sample.body()))).mean() for sample in samples)
    assert white > before + 20
    page.get_by_label("As in the photo").check()
    saved(page)
    assert table_rows(folder)[0]["light"] == "as-is"

    click(page, "Another painting on this photo")
    click(page, "Make it a card")
    expect(page.locator(".position")).to_have_text("3 of 10")
    assert table_rows(folder)[2]["picture"] == "a.jpg" and corners(2)[0] == pytest.approx((30, 30))
    page.locator("label", has_text="Take another picture").locator("input").set_input_files(files[1])
    click(page, "Decide later")
    assert table_rows(folder)[2]["picture"] == "b.jpg"
    click(page, "Take the picture off")
    expect(page.locator("main")).to_contain_text("This card is waiting")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page.locator(".photo")).to_be_visible()
    expect(page.locator(".position")).to_have_text("3 of 10")
    assert all((folder / name).read_bytes() == jpeg for name, jpeg in photos.items())


def test_a_card_is_edited_by_keyboard_and_undone_after_a_restart(visit, folder):
    before = (folder / "pictures.csv").read_bytes()
    page = visit()
    page.locator(".tile a").nth(1).press("Enter")
    page.get_by_label("Title", exact=True).fill("Swan & <i>co")
    page.get_by_role("radio", name="5", exact=True).press("Space")
    expect(page.locator(".toast")).to_contain_text("“Picture 5” had the 5")
    rows = [(row["picture"], row["price"], row["numeral"]) for row in table_rows(folder)]
    assert rows == [(f"p{n}.jpg", PRICES[at], str(at + 1)) for at, n in enumerate((1, 5, 3, 4, 2, 6, 7, 8, 9, 10))]
    page.get_by_role("link", name="Next card").click()
    expect(page.locator("h1")).to_have_text("Picture 3")
    expect(page.locator(".toast")).to_have_count(0)
    page.go_back()
    page.get_by_role("radio", name="5", exact=True).press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".position")).to_have_text("6 of 10")
    for name in ("Add a 10 to the price", "Add a 10 to the price", "Take a 2 from the price"):
        page.get_by_role("button", name=name).press("Enter")
    page.get_by_role("radio", name="Gift").press("Space")
    page.get_by_role("button", name="How many: one more").press("Enter")
    page.get_by_label("Year").fill("1987")
    saved(page)
    edited = {"title": "Swan & <i>co", "price": "3-1-1-0", "numeral": "6", "effect": "gift 2", "year": "1987"}
    assert table_rows(folder)[5].items() >= edited.items()
    drawing = page.request.get(page.address + page.locator(".large-card img").get_attribute("src")).text()
    assert "Swan &amp; &lt;i&gt;co" in drawing and "3-1-1-0" in drawing

    page.get_by_text("Move or remove this card").click()
    click(page, "One place later")
    expect(page.locator(".position")).to_have_text("7 of 10")
    click(page, "A new set")
    saved(page)
    assert [row["title"] for row in table_rows(folder) if row["set"] == "Set 2"] == ["Swan & <i>co"]

    page = visit()  # another server, which knows only the files
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_be_enabled()
    page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    undo.hover()
    while undo.is_enabled():  # and the pointer does not move
        page.mouse.down()
        page.mouse.up()
        expect(page.locator(".saved")).to_have_text("Saved")
    assert (folder / "pictures.csv").read_bytes() == before


@pytest.mark.thorough
def test_a_painted_stand_in_is_marked_and_remembered_at_printing(visit, folder):
    page = visit("pictures")
    page.locator(".tile a").first.click()
    click(page, "Take the picture off")
    page.locator(".steps").get_by_role("link", name="Print").click()
    click(page, "Have it painted")
    expect(page.locator(".banner")).to_contain_text("One card still has a stand-in")
    page.get_by_role("link", name="Add my own pictures").click()
    expect(page.locator(".tile", has_text="Stand-in")).to_have_count(1)
    assert (folder / table_rows(folder)[0]["picture"]).is_file()


def test_cards_are_shown_upright_large_and_in_their_shape(visit, folder, shelf):
    wide = Image.new("RGB", (900, 500), "blue")
    wide.paste("red", (0, 0, 900, 250))
    wide.save(folder / "p1.jpg")
    page = visit()
    tile = shape_of(page.locator(".tile .face").first)
    page.locator(".tile a").first.click()
    click(page, "Large, with its back")
    front = page.get_by_role("dialog").locator(".face").first
    expect(page.get_by_role("dialog").locator(".face")).to_have_count(2)
    assert shape_of(front)[0] > 2.5 * tile[0] and shape_of(front)[0] > shape_of(front)[1]
    page.wait_for_function("() => document.querySelector('dialog img').naturalWidth")
    shot = Image.open(io.BytesIO(front.screenshot())).convert("RGB")
    top, bottom = (shot.getpixel((shot.width // 3, int(shot.height * down))) for down in (0.35, 0.6))
    assert top[0] > 200 > top[2] and bottom[2] > 200 > bottom[0]

    (shelf / "round").mkdir()
    (shelf / "round" / "design.toml").write_text(ROUND_DECK)
    page.goto(page.address + "#/own/round/cards")
    expect(page.locator(".banner")).to_contain_text("design.toml")
    expect(page.locator(".tile .face").first).to_have_css("border-radius", "50%")


ROUND_DECK = """kind = "deck"
shape = "round"
ranks = [1, 2]
[[suits]]
name = "Roses"
sign = "rose"
"""


def test_the_set_shows_its_face_at_once_and_takes_rules(visit, folder):
    page = visit("set")
    box = page.locator(".samples .box img")
    page.get_by_label("Name", exact=True).fill("Orchard")
    expect(page.locator(".design-title")).to_have_text("Orchard")
    before = box.get_attribute("data-source")
    page.get_by_label("Plum").check()
    page.get_by_role("radio", name="Picture 4").check()
    emblem = {"name": "leaf.jpg", "mimeType": "image/jpeg", "buffer": (folder / "p9.jpg").read_bytes() + b"\0"}
    page.get_by_role("group", name="Emblem").locator("input").set_input_files(emblem)
    page.get_by_text("Rules of your own").click()
    click(page, "Most cards in a hand: one more")
    page.get_by_label(re.compile("^Tactics")).check()
    page.get_by_role("radio", name="Draw").check()
    page.get_by_label("More rules").fill("Sing when you buy.")
    saved(page)
    keys = tomllib.loads((folder / "design.toml").read_text())
    rules = {"hand_limit": 11, "options": ["tactics"], "effect": "draw 1"}
    face = {"colour": "plum", "cover": "p4.jpg", "emblem": "leaf.jpg"}
    assert keys == {"format": 2, "title": "Orchard", "sets": {"": face | {"rules": rules, "leaflet": "leaflet.md"}}}
    assert (folder / "leaflet.md").read_text() == "Sing when you buy.\n"
    expect(box).not_to_have_attribute("data-source", before)
    expect(page.get_by_label(re.compile("^Tactics"))).to_be_checked()
    drawing = page.request.get(page.address + box.get_attribute("data-source")).text()
    assert "Orchard" in drawing and "#8e3566" in drawing


def test_balance_names_a_misfit_and_takes_the_proposed_price(visit, folder, monkeypatch):
    monkeypatch.setattr("printkit.studio.games.ziffer.balance._GAMES", 200)
    retype(folder / "pictures.csv", "2-4-0-0", "0-0-1-0")
    retype(folder / "pictures.csv", "1-0-1-1", "typo")
    page = visit("balance")
    misfit = page.locator(".misfits li", has_text="Picture 10")
    expect(misfit).to_contain_text("Too cheap for the numeral 10")
    expect(page.locator(".misfits li", has_text="could not be played").locator("h2")).to_contain_text("Picture")
    expect(page.locator(".plot img")).to_have_count(2)
    expect(page.locator(".waits li").last).to_contain_text("too cheap")
    proposed = [card.get_attribute("alt") for card in misfit.locator("dd").last.locator("img").all()]
    misfit.get_by_role("button", name="Take this price").click()
    expect(misfit).to_have_count(0)
    expect(page.locator(".verdict.good")).to_have_count(0)  # one price is still mistyped
    assert table_rows(folder)[9]["price"] == "-".join(str(proposed.count(value)) for value in ("10", "6", "4", "2"))


def test_a_game_is_played_by_clicks_and_goes_on_after_a_reload(visit, folder):
    (folder / "pictures.csv").write_text("picture,title,price,numeral\np1.jpg,One,1-1-0-0,1\np2.jpg,Two,3-2-2-1,2\n")
    page = visit("play")
    page.evaluate("() => { Math.random = () => 0.25; }")
    page.get_by_label("1", exact=True).check()
    click(page, "Deal the cards")
    expect(page.locator(".hand li")).to_have_count(6)
    expect(page.locator(".seat")).to_have_count(2)
    step = """() => {
      const turn = document.querySelector(".turn");
      window.said = [...(window.said ?? []), turn.closest(".game-table").innerText];
      if (turn.querySelector(".scores")) return true;
      const pick = document.querySelector(".hand [aria-pressed=false]");
      (turn.querySelector(".primary:enabled") ?? pick ?? turn.querySelector("button:enabled"))?.click();
    }"""
    page.wait_for_function(step, polling=20)
    said = " ".join(page.evaluate("window.said"))
    assert (
        "You can pay for this picture" in said
        and "Paid" in said
        and "You still lack" in said
        and re.search(r"Mia (draws|buys)", said)
    )
    bought = page.locator(".scores tbody tr:first-child td").all_inner_texts()
    assert sum(map(int, bought)) == page.locator(".owned").count() == 2
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    result = page.locator(".turn").inner_text()
    page.reload()
    expect(page.locator(".turn")).to_have_text(result, use_inner_text=True)
    retype(folder / "pictures.csv", "3-2-2-1", "2-2-1-0")
    expect(page.locator(".note", has_text="Deal again")).to_be_visible()


def test_print_gives_the_files_and_later_just_what_changed(visit, folder, shelf):
    page = visit("print")
    page.get_by_text("Do the backs miss").click()
    click(page, "Make the sheet")
    sheet_address = page.get_by_role("link", name="Open the sheet").get_attribute("href")
    assert len(pdf_texts(page.request.get(page.address + sheet_address).body())) == 2
    for letter, ring in zip("ABCDEFGH", (33, 25, 31.5, 26.5) * 2, strict=True):
        page.get_by_label(f"Ring at {letter}").fill(str(ring))
    page.get_by_label("short").check()
    click(page, "Save the printer")
    expect(page.get_by_role("radio", name="home", exact=True)).to_be_checked()

    page.get_by_label("US Letter").check()
    page.get_by_label("No, I turn the sheets").check()
    page.get_by_label("The box is made larger").check()
    click(page, "Make the files")
    click(page, "Yes, I have it")
    files = ["Start here", "Cards (fronts)", "Cards (backs)"]
    expect(page.locator(".stage").first.locator(".files b")).to_have_text(files)
    expect(page.locator(".stage").last).to_contain_text(re.compile("Value tables.*Box"))
    expect(page.locator(".shopping").first).to_contain_text("10 sleeves")
    settings = manifest(shelf / "output" / "set")["parts"][1]["settings"]
    assert (settings["paper"], settings["layout"], settings["sleeves"]) == ("letter", "manual", [59, 92])
    assert tuple(settings["back_offset"]) == load_profile("home").correction.back_offset != (0, 0)
    guide = " ".join(pdf_texts(shelf / "output" / "set" / "start-here.pdf"))
    assert "Lines for scissors" in " ".join(guide.split()) and not re.search("--[a-z]|printkit calibrate", guide)
    page.get_by_label("A4").check()
    expect(page.locator("#printed")).to_have_text(re.compile("^The last files were made with other answers"))
    page.get_by_label("US Letter").check()

    retype(folder / "pictures.csv", "Picture 7", "Swan")
    expect(page.locator("#printed")).to_have_text(re.compile("^You have changed something"))
    click(page, "Make the files anew")
    changed = page.locator("section", has_text="Printed already?")
    expect(changed).to_contain_text("One card has changed: Swan.")
    expect(changed.locator("li").first).to_contain_text(re.compile("reprint-fronts.pdf.*1 new sheet"))
    expect(changed.locator("li").nth(1)).to_contain_text("same sheet, second pass")
    saved_files = page.request.get(
        page.address + page.get_by_role("link", name="Save all").get_attribute("href")
    ).body()
    assert {name[-4:] for name in zipfile.ZipFile(io.BytesIO(saved_files)).namelist()} == {".pdf"}
    [text] = pdf_texts(page.request.get(page.address + changed.locator("a").first.get_attribute("href")).body())
    assert "Swan" in text and "Picture" not in text

    page.get_by_label("At a shop").check()
    page.get_by_label("The Game Crafter").check()
    click(page, "Make the files")
    expect(page.locator("#printed")).to_contain_text("Your files are ready")
    archive = page.get_by_role("link", name="Save all files").get_attribute("href")
    assert len(zipfile.ZipFile(io.BytesIO(page.request.get(page.address + archive).body())).namelist()) >= 11


@pytest.mark.thorough
def test_every_place_fits_a_narrow_window(visit, folder, short_simulation):
    retype(folder / "design.toml", "Garden", "Ein ganz besonders langer Name für eine Serie")
    page = visit("pictures", "de")
    page.set_viewport_size({"width": 360, "height": 640})

    def fits(selector):
        page.wait_for_selector(selector)
        page.evaluate("document.querySelectorAll('details').forEach((details) => { details.open = true; })")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, selector
        assert shape_of(page.locator("header"))[1] + shape_of(page.locator(".steps"))[1] < 640 / 5

    for place, selectors in {"Bilder": (".tiles", ".photo"), "Karten": (".tiles", ".price")}.items():
        page.locator(".steps a", has_text=place).click()
        fits(selectors[0])
        page.locator(".tile a").first.click()
        fits(selectors[1])
    for place, selector in {"Serie": ".samples", "Balance": ".plot", "Drucken": ".check", "Probespiel": ".how"}.items():
        page.locator(".steps a", has_text=place).click()
        fits(selector)
    click(page, "Karten austeilen")
    fits(".hand")
