"""Print, for a parent in haste and for a painter who goes on changing her cards."""

import json
import re
from urllib.parse import quote

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.ndimage import binary_erosion, center_of_mass
from served import asked, fetched, retype, studio_thread
from support import manifest, part, pdf_pixels, pdf_texts, run

from printkit.calibration.profiles import Profile, load_profile, save_profile
from printkit.settings import Correction

from .using import click, come_back, go, slow_server

ANSWERS = {"paper": "a4", "layout": "duplex"}


@pytest.fixture(autouse=True)
def no_printers(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


def built(address, **answers):
    return asked(address, f"designs/own/set/printing?answers={quote(json.dumps(ANSWERS | answers))}")["built"]


def reprinted(shelf):
    return set(re.findall(r"Swan|Heron|Picture \d+", " ".join(pdf_texts(shelf / "output/set/reprint.pdf"))))


@pytest.mark.thorough
def test_changed_and_ticked_cards_wait_over_a_restart_until_they_are_marked(visit, folder, shelf):
    run("build", folder, "--out", shelf / "output", "--lang", "en", "--format", "pdf")
    retype(folder / "pictures.csv", "Picture 7", "Swan")
    page = visit("print")
    page.get_by_label("Yes, I have it").check()
    click(page, "Make the files anew")
    click(page, "Print single cards again")
    page.get_by_label("Picture 2").check()
    click(page, "Make the reprint")
    waiting = page.locator("section", has_text="I have printed these")
    expect(waiting).to_contain_text("One card has changed: Swan.You have ticked one card: Picture 2.")

    retype(folder / "pictures.csv", "Picture 3", "Heron")
    page = visit("print")
    page.get_by_label("Yes, I have it").check()
    expect(waiting).to_contain_text("Swan")
    expect(page.locator(".files")).to_have_count(0)
    click(page, "Make the files anew")
    expect(waiting).to_contain_text("Heron and Swan")
    assert reprinted(shelf) == {"Swan", "Heron", "Picture 2"}

    retype(folder / "pictures.csv", "Picture 4", "Picture 40")
    expect(waiting).to_contain_text("from the last files")
    click(page, "I have printed these")
    expect(waiting).to_have_count(0)
    click(page, "Make the files anew")
    expect(waiting).to_contain_text("One card has changed: Picture 40.")
    assert reprinted(shelf) == {"Picture 40"}


def test_a_page_cannot_mark_files_that_it_has_not_shown(folder, shelf):
    with studio_thread(shelf) as address:
        for old, new in (("Picture 1", "Picture 1"), ("Picture 7", "Swan")):
            retype(folder / "pictures.csv", old, new)
            asked(address, "designs/own/set/build", ANSWERS)
        shown = built(address)["stamp"]
        retype(folder / "pictures.csv", "Picture 3", "Heron")
        asked(address, "designs/own/set/build", ANSWERS)
        [refusal] = asked(address, "designs/own/set/printed", ANSWERS | {"stamp": shown})["refused"]
        assert refusal["code"] == "built-since" and "Heron and Swan" in built(address)["changes"][0]
        in_two_tabs = ANSWERS | {"stamp": built(address)["stamp"]}
        assert [asked(address, "designs/own/set/printed", in_two_tabs) for _ in range(2)] == [{"notes": []}] * 2


@pytest.mark.thorough
def test_a_page_that_one_comes_back_to_offers_no_files_that_have_been_replaced(visit, folder, shelf):
    run("build", folder, "--out", shelf / "output", "--lang", "en", "--format", "pdf")
    page = visit("print")
    page.get_by_label("Yes, I have it").check()
    expect(page.locator(".stage")).to_have_count(2)
    asked(page.address, "designs/own/set/build", ANSWERS | {"paper": "letter"})
    come_back(page)
    expect(page.locator("#printed .banner")).to_be_visible()
    expect(page.locator(".files")).to_have_count(0)


def test_a_changed_card_still_waits_for_someone_who_by_now_has_the_base_game(folder, shelf):
    with studio_thread(shelf) as address:
        asked(address, "designs/own/set/build", ANSWERS | {"withBase": True})
        retype(folder / "pictures.csv", "Picture 7", "Swan")
        asked(address, "designs/own/set/build", ANSWERS)
        assert built(address)["changes"][0] == "One card has changed: Swan." and reprinted(shelf) == {"Swan"}


def test_files_are_ready_only_for_what_they_were_made_with(folder, shelf):
    out, case = shelf / "output", {"extras": ["case"], "printer": "home"}
    save_profile("home", Profile(Correction((0.12345, 1))))
    with studio_thread(shelf) as address:
        asked(address, "designs/own/set/build", ANSWERS | case)
        assert "case.pdf" in [file["name"] for file in built(address, **case)["ready"]["later"]["files"]]
        assert built(address, printer="home")["stale"] == "other-answers"
        save_profile("home", Profile(Correction((0.12345, 1), back_scale=(1, 1.004))))
        assert built(address, **case)["stale"] == "other-answers"
        asked(address, "designs/own/set/build", ANSWERS)
        assert "ready" in built(address) and not (out / "set/case.pdf").exists()
        assert "case" not in [entry["part"] for entry in manifest(out / "set")["parts"]]
        run("build", folder, "--out", out, "--lang", "en", "--only", "box", "--margin", "10")
        assert built(address)["stale"] == "other-answers"
        retype(folder / "pictures.csv", "Picture 7", "Swan")
        asked(address, "designs/own/set/build", ANSWERS)
        run("build", folder, "--out", out, "--lang", "en", "--piece", "picture-01")
        assert built(address)["stale"] == "outdated"
        run("build", folder, "--out", out, "--lang", "en", "--piece", "Swan", "--paper", "letter")
        assert built(address)["stale"] == "other-answers"


def test_a_changed_case_that_was_switched_off_is_not_marked_as_printed(folder, shelf):
    with studio_thread(shelf) as address:
        asked(address, "designs/own/set/build", ANSWERS | (case := {"extras": ["case"]}))
        retype(folder / "design.toml", "Garden", "Orchard")
        for answers in (ANSWERS | case, ANSWERS):
            asked(address, "designs/own/set/build", answers)
        asked(address, "designs/own/set/printed", ANSWERS | {"stamp": built(address)["stamp"]})
        asked(address, "designs/own/set/build", ANSWERS | case)
        assert built(address, **case)["changes"] == ["Print these again too: Case."]


def test_someone_who_does_not_know_their_printer_tries_one_sheet(visit, folder, shelf):
    page = visit("print")
    page.get_by_label("Yes, I have it").check()
    expect(page.locator(".effort")).to_have_text(re.compile(r"^To play tonight, 1 sheet of A4 .* \d+\sminutes"))
    page.get_by_label("I am not sure").check()
    expect(page.get_by_role("button", name="Make the files")).to_have_count(0)
    sheet = fetched(page.address, page.get_by_role("link", name="Open the trial sheet").get_attribute("href")).body
    front, back = (pixels.max(axis=2) < 100 for pixels in pdf_pixels(sheet, dpi=254))
    # In tenths of a millimetre, with the back as it shines through.
    spot = center_of_mass(binary_erosion(back[:, ::-1], iterations=30))
    assert 60 < np.hypot(*(np.argwhere(front) - spot).T).min() < 75
    page.get_by_label("Two sheets came out").click()
    expect(page.get_by_label("No, I turn the sheets")).to_be_checked()
    click(page, "Make the files")
    expect(page.locator(".stage h2")).to_have_text(["Play tonight", "The rest, when you have time"])
    assert part(shelf / "output/set", "cards-fronts")["sheets"] == 1


@pytest.mark.thorough
def test_the_copy_shops_file_follows_the_answer_about_the_base_game(visit, folder):
    page = visit("print")
    page.get_by_label("At a shop").check()

    def text():
        link = page.locator("#printed .files a").get_attribute("href")
        return " ".join(pdf_texts(fetched(page.address, link).body))

    click(page, "Make the files")
    click(page, "No, print it too")
    assert "Rule booklet" in (whole := text()) and "Picture 7" in whole and "need the base game" not in whole
    page.get_by_label("Yes, I have it").check()
    click(page, "Make the files")
    assert "Rule booklet" not in (alone := text()) and "need the base game" in alone
    with slow_server(page):
        click(page, "Make the files")
        page.get_by_label("US Letter").check()
    expect(page.get_by_role("button", name="Make the files")).to_be_visible()
    expect(page.locator("#printed")).to_be_empty()


def test_a_copy_shop_gets_one_set_of_a_series_in_a_folder_of_its_own(series, shelf):
    with studio_thread(shelf) as address:
        order = ANSWERS | {"shop": "copy-shop", "sets": ["Garden"]}
        [file] = asked(address, "designs/own/set/export", order)["exported"]["files"]
        text = " ".join(pdf_texts(fetched(address, file["href"]).body))
    assert "copy-shop-garden/" in file["href"] and "Picture 17" in text and "Picture 7" not in text


@pytest.mark.parametrize("second", ["hand_limit = 7", "market = 3"])
def test_sets_that_are_printed_with_the_base_game_keep_their_rules_and_boxes(series, shelf, second):
    retype(
        series / "design.toml", 'year"\n', f'year"\n[sets.""]\nrules.hand_limit = 12\n[sets.Garden.rules]\n{second}\n'
    )
    table = series / "pictures.csv"
    table.write_text(table.read_text().replace(",Woods", ","))
    with studio_thread(shelf) as address:
        asked(address, "designs/own/set/build", ANSWERS | {"withBase": True})
        assert "exported" in asked(address, "designs/own/set/export", ANSWERS | {"shop": "copy-shop", "withBase": True})
    out = shelf / "output/goldige-ziffer+set"
    first, garden, *booklet = (" ".join(t.split()) for f in ("leaflet", "rules") for t in pdf_texts(out / f"{f}.pdf"))
    assert "up to 12 cards" in first and "arket" not in first and "put aside" not in first
    assert "12 cards" not in garden + "".join(booklet)
    assert ("costs more than 7 cards" in garden) == ("hand_limit" in second)
    assert len({piece["id"] for page in part(out, "box")["pages"] for piece in page["pieces"]}) == 3


@pytest.mark.thorough
def test_a_measuring_sheet_follows_the_paper_and_a_printer_is_replaced_only_on_request(visit, folder):
    save_profile("home", old := Profile(Correction((1.0, 2.0))))
    page = visit("print")
    page.get_by_text("Do the backs miss").click()
    click(page, "Make the sheet")
    for letter, ring in zip("ABCDEFGH", (33, 25, 31.5, 26.5) * 2, strict=True):
        page.get_by_label(f"Ring at {letter}").fill(str(ring))
    page.get_by_label("US Letter").check()
    expect(page.get_by_role("link", name="Open the sheet")).to_have_count(0)
    click(page, "Save the printer")
    click(page, "Cancel")
    assert load_profile("home") == old
    click(page, "Save the printer")
    click(page, "Replace it")
    expect(page.get_by_role("radio", name="home", exact=True)).to_be_checked()
    assert load_profile("home") != old


@pytest.mark.thorough
def test_a_game_without_cards_is_not_asked_about_cards(visit, folder, shelf):
    page = visit("print")
    page.get_by_label("I fold and glue").check()
    page.goto(page.address + "#/bundled/puff/print")
    expect(page.get_by_label("No, I turn the sheets")).to_be_checked()
    assert not re.search("cards|fold and glue", page.locator("main").inner_text())
    click(page, "Make the files")
    expect(page.locator(".stage")).to_have_count(2)
    assert part(shelf / "output/puff", "rules-booklet-fronts")["settings"]["layout"] == "manual"
    page.get_by_label("Someone else prints it").check()
    click(page, "Make the zip file")
    expect(page.get_by_text("Your files are ready")).to_be_visible()
    assert not re.search(r"\bcards?\b", page.locator("main").inner_text())
    page.get_by_label("At home").check()
    page.goto(page.address + "#/own/set/print")
    expect(page.get_by_label("I fold and glue")).to_be_checked()


@pytest.mark.thorough
def test_files_that_were_replaced_while_another_place_was_open_are_not_offered(visit, folder, shelf):
    run("build", folder, "--out", shelf / "output", "--lang", "en", "--format", "pdf")
    page = visit("print")
    page.get_by_label("Yes, I have it").check()
    expect(page.locator(".stage")).to_have_count(2)
    go(page, "Cards")
    asked(page.address, "designs/own/set/build", ANSWERS | {"paper": "letter"})
    come_back(page)
    go(page, "Print")
    expect(page.locator("#printed .banner")).to_be_visible()


@pytest.mark.thorough
def test_a_measuring_sheet_that_another_tab_has_replaced_is_not_offered(visit, folder):
    page = visit("print")
    page.get_by_text("Do the backs miss").click()
    click(page, "Make the sheet")
    expect(sheet := page.get_by_role("link", name="Open the sheet")).to_be_visible()
    asked(page.address, "calibration/sheet", ANSWERS | {"paper": "letter"})
    come_back(page)
    expect(sheet).to_have_count(0)
    expect(page.get_by_label("Ring at A")).to_be_visible()
    click(page, "Make the sheet")
    expect(sheet).to_be_visible()
