"""A custom game in the browser, from a dropped spreadsheet to its print."""

import pytest
from playwright.sync_api import expect
from served import retype

from .using import click, drop, field, go, keys_of, open_card, picture, printed, saved


@pytest.mark.thorough
def test_an_open_card_outlasts_its_part_and_tells_of_a_faulty_layout(game, visit):
    page = visit()
    open_card(page, 3)
    page.get_by_role("link", name="Next card").click()
    expect(page.locator(".pager h1")).to_have_text("Ketch")
    field(page, "Deck").fill("Har")
    saved(page)
    page.keyboard.type("bour")
    saved(page)
    assert "Ketch;Harbour;" in (game / "cards.csv").read_text()
    retype(game / "layouts/ship.toml", "{Text}", "{Txet}")
    expect(page.locator(".shown .note.error")).to_contain_text("Txet")


@pytest.mark.thorough
def test_a_picture_that_was_done_without_appears_once_it_is_dropped(visit, shelf):
    page = visit(None)
    table = b"Name,Text,Image\nSloop,Sail,sloop.jpg\nInn,Rest,inn.jpg\n"
    drop(page, "main .games", {"harbour.csv": table, "sloop.jpg": picture(1)})
    click(page, "Do without them")
    expect(page.locator("dialog")).to_contain_text(str(shelf / "Harbour"))
    page.locator("dialog .primary").click()
    drop(page, "main h1", {"inn.jpg": picture(2)})
    expect(page.locator("body")).to_contain_text("inn.jpg")
    expect(page.locator(".tile.error")).to_have_count(0)
    open_card(page, 1)
    assert "<image" in printed(page)


def test_a_dropped_spreadsheet_is_edited_and_printed(visit, shelf):
    page = visit(None)
    table = b"Name,Text,Image,Copies\nSloop,Sail twice,sloop.jpg,2\nInn,Rest,inn.jpg,1\n"
    drop(page, "main .games", {"harbour.csv": table, "sloop.jpg": picture(1)})
    click(page, "bring them later")
    expect(page.locator("dialog")).to_contain_text("Picture: “Image”")
    page.locator("dialog .primary").click()
    expect(page.locator(".tile.error .caption")).to_have_text("Inn")
    drop(page, "main h1", {"inn.jpg": picture(2)})
    expect(page.locator(".tile.error")).to_have_count(0)
    expect(page.locator(".steps a")).to_have_text(["Cards", "The game", "Layout", "Print"])
    open_card(page, 1)
    field(page, "Text").fill("Sleep")
    saved(page)
    assert "Sleep" in printed(page) and "<image" in printed(page)
    go(page, "The game")
    field(page, "Players").fill("2-4")
    page.locator("main nav").get_by_role("link", name="Cards").click()
    page.get_by_label("Tarot").check()
    page.get_by_label("Large picture").first.check()
    saved(page)
    keys = keys_of(shelf / "Harbour")
    assert (keys["players"], *map(keys["parts"]["cards"].get, ("size", "front"))) == ("2-4", "tarot", "full-art")
    assert (shelf / "Harbour/harbour.csv").read_bytes() == table.replace(b"Rest", b"Sleep")
    go(page, "Print")
    click(page, "Make the files")
    expect(page.locator(".files").first).to_be_visible()
    assert (shelf / "output/Harbour/cards.pdf").is_file()


def test_the_sheets_of_a_workbook_are_chosen(game, visit, shelf):
    page = visit(None)
    page.get_by_label("A game from your spreadsheet").set_input_files(game / "data/more.xlsx")
    page.get_by_label("Crew").uncheck()
    page.get_by_label("Events").check()
    page.locator("dialog .primary").click()
    expect(page.locator(".tile .caption")).to_have_text(["Cook", "Storm"])
    expect(page.locator("dialog")).to_contain_text("Crew")
    assert "--" not in page.locator("dialog").inner_text()
