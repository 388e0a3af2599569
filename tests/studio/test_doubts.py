"""The studio asks "this, or this?" where printkit is unsure, until it has an answer."""

import re

import pytest
from doubted import doubts_in, washed, with_doubts
from playwright.sync_api import expect
from support import read_rows

from .using import click, drop, go, keys_of, open_card, saved


def row(folder, index):
    return read_rows(folder, [])[index].cells


def looks(page):
    expect(page.locator(".look").first).to_be_visible()
    page.wait_for_function("() => [...document.querySelectorAll('.look img')].every((img) => img.naturalWidth > 99)")
    return page.locator(".look")


def test_it_asks_as_soon_as_the_photos_are_in_and_undo_asks_again(visit, folder):
    page = visit("pictures")
    drop(page, ".drop-zone", {"a.jpg": washed(), "b.jpg": washed(turn=-5)})
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(re.compile("tinted all over.*This, or this.*1 of 2"))
    first, second = row(folder, 10), row(folder, 11)
    looks(page).first.click()
    expect(dialog).to_contain_text("2 of 2")
    assert {**row(folder, 10), "doubt": "tinted all over"} == first != row(folder, 10)
    looks(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(dialog).to_be_hidden()
    assert "doubt" not in row(folder, 11) and {**row(folder, 11), "doubt": "tinted all over"} != second
    click(page, "Undo")
    expect(page.locator(".banner").first).to_contain_text("unsure about one picture")
    assert row(folder, 11) == second


@pytest.mark.thorough
def test_a_double_click_answers_one_question(visit, folder):
    page = visit("pictures")
    drop(page, ".drop-zone", {"a.jpg": washed(), "b.jpg": washed(turn=-5)})
    expect(looks(page).locator("small")).to_have_text(
        [re.compile(text) for text in ("out.*photo", "out.*White", "closer")]
    )
    looks(page).first.click()
    expect(page.get_by_role("dialog")).to_contain_text("2 of 2")
    first_moment = """() => {
        const looks = document.querySelector(".looks");
        looks.style.animationName = "none";
        looks.offsetWidth;
        looks.style.animationName = "";
        return getComputedStyle(looks.querySelector(".look")).pointerEvents;
    }"""
    looks(page)
    assert page.evaluate(first_moment) == "none" and row(folder, 11)["doubt"]


@pytest.mark.thorough
def test_it_can_be_put_off_and_asks_again_before_printing(visit, folder, shelf):
    with_doubts(folder, row1="ask Oma", row2="Schatten")
    page = visit("pictures")
    expect(page.locator(".tile").nth(1)).to_contain_text("A shadow falls")
    click(page, "Choose now")
    expect(page.get_by_role("dialog")).to_contain_text("“ask Oma”")
    click(page, "Decide later")
    looks(page).first.click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    go(page, "Print")
    click(page, "Make the files")
    click(page, "Yes, I have it")
    expect(page.get_by_role("dialog")).to_contain_text("“ask Oma”")
    assert not (shelf / "output").exists()
    click(page, "Go on without deciding")
    expect(page.locator("#printed")).to_contain_text("“ask Oma”", timeout=30_000)
    assert (shelf / "output" / "set" / "cards.pdf").is_file()


@pytest.mark.thorough
def test_the_corners_can_be_dragged_instead(visit, folder):
    with_doubts(folder, row1="unclear edge")
    page = visit("pictures")
    open_card(page)
    click(page, "Turn right")
    saved(page)
    click(page, "Choose now")
    click(page, "Drag the corners myself")
    page.get_by_role("dialog").get_by_role("button", name="Top left corner").press("Shift+ArrowRight")
    click(page, "On to the light")
    looks(page).filter(has_text="White paper").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    cells = row(folder, 0)
    assert (cells["corners"], cells["light"], cells.get("doubt")) == ("2 100 0 0 100 0 100 100", "white", None)


@pytest.mark.thorough
def test_another_painting_leads_to_a_card_for_it(visit, folder):
    with_doubts(folder, row1="another painting?")
    page = visit("pictures")
    click(page, "Choose now")
    click(page, "Another painting on this photo")
    click(page, "Make it a card")
    expect(page.locator(".pager .position")).to_contain_text("11 of")
    assert row(folder, 10)["picture"] == "p1.jpg" and doubts_in(folder) == []


@pytest.mark.thorough
def test_a_single_look_is_confirmed(visit, folder, monkeypatch):
    monkeypatch.setattr("printkit.pictures.finding.sheets.looks_of", lambda picture: [picture.look])
    with_doubts(folder, row1="blank")
    page = visit("pictures", "de")
    click(page, "Jetzt auswählen")
    expect(page.get_by_role("dialog")).to_contain_text("Stimmt es so?")
    click(page, "Ja, das passt")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert row(folder, 0).keys() == {"picture", "title", "price", "numeral"}


@pytest.mark.thorough
def test_it_asks_about_a_back_too(visit, folder):
    page = visit("set")
    page.locator(".file-field").nth(1).wait_for()
    drop(page, ".file-field >> nth=1", {"desk.jpg": washed()})
    expect(page.get_by_role("dialog")).to_contain_text("tinted all over")
    assert len(doubts_in(folder)) == 1
    looks(page).nth(1).click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert keys_of(folder)["sets"][""]["back"].keys() == {"picture", "corners", "light"} and doubts_in(folder) == []


@pytest.mark.parametrize("shown", ["![](my desk.jpg)", '<img src="my desk.jpg">'])
@pytest.mark.thorough
def test_it_asks_about_a_picture_in_the_rules(visit, folder, shown):
    (folder / "my desk.jpg").write_bytes(washed())
    (folder / "rules.md").write_text(f"<!-- mine -->\nSee\n\n{shown}\n")
    page = visit("set")
    click(page, "Choose now")
    looks(page).first.click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert doubts_in(folder) == [] and (folder / "rules.md").read_text().startswith("<!-- mine -->\nSee\n")


@pytest.mark.thorough
def test_an_answer_is_not_taken_for_a_picture_that_was_replaced_meanwhile(visit, folder):
    with_doubts(folder, row1="shadow")
    page = visit("pictures")
    click(page, "Choose now")
    looks(page)
    (folder / "p1.jpg").write_bytes(washed())
    expect(page.get_by_role("dialog").locator(".note")).to_be_visible()
    expect(page.locator(".look")).to_have_count(0)
    assert row(folder, 0)["doubt"] == "shadow"
