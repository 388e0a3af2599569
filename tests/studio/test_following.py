"""The page while its folder is changed from outside."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect
from served import retype
from support import make_expansion, missing, read_rows

from .using import saved

WATCH = """() => {
  window.touched = new Set();
  const note = (changes) => changes.forEach(({ target }) => {
    const tile = (target.closest ? target : target.parentElement).closest(".tile");
    window.touched.add(tile ? [...tile.parentElement.children].indexOf(tile) : "elsewhere");
  });
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(note).observe(document.querySelector("main"), all);
}"""


def test_a_fault_stays_with_its_card_and_every_card_keeps_its_place(visit, folder):
    table = folder / "pictures.csv"
    retype(table, "0-2-1-1", "0-2")
    retype(table, '"p8.jpg"', '"gone.jpg"')
    page = visit()
    expect(page.locator(".tile .caption")).to_have_text([f"Picture {number}" for number in range(1, 11)])
    expect(page.locator(".tile.error .caption")).to_have_text(["Picture 5", "Picture 8"])
    drawing = page.request.get(page.address + page.locator(".tile img").nth(9).get_attribute("data-source"))
    assert "10/10" in drawing.text()

    page.locator(".tile a").nth(4).click()
    table.write_text("".join(line for line in table.read_text().splitlines(True) if "Picture 2" not in line))
    expect(page.locator(".position")).to_have_text("4 of 9")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Picture 5")
    expect(page.get_by_role("group", name="Price").locator(".note.error")).to_contain_text("0-2")
    page.get_by_role("link", name="All cards").click()
    expect(page.locator(".tile.error .caption")).to_have_text(["Picture 5", "Picture 8"])


@pytest.mark.thorough
def test_a_save_redraws_one_card_and_a_replaced_folder_is_followed(visit, folder, shelf):
    backup = shutil.copytree(folder, shelf.parent / "backup")
    page = visit()
    page.wait_for_function("() => [...document.images].filter((image) => image.naturalWidth).length > 8")
    page.evaluate(WATCH)
    retype(folder / "pictures.csv", "Picture 3", "<img src=x>")
    expect(page.locator(".tile .caption").nth(2)).to_have_text("<img src=x>")
    assert page.evaluate("[...window.touched]") == [2]

    (folder / "design.toml").write_text("title = ")
    expect(page.locator(".banner")).to_contain_text("last good cards")
    expect(page.locator(".general .note.error")).to_contain_text("design.toml")
    expect(page.locator(".tile")).to_have_count(10)

    folder.rename(shelf.parent / "old")
    expect(page.locator(".general .note.error")).to_contain_text("is not there")
    shutil.copytree(backup, folder)
    expect(page.locator(".tile .caption").nth(2)).to_have_text("Picture 3")
    retype(folder / "pictures.csv", "Picture 3", "Swan")
    expect(page.locator(".tile .caption").nth(2)).to_have_text("Swan")
    expect(page.locator(".note, .banner")).to_have_count(0)


@pytest.mark.thorough
def test_libreoffice_and_the_page_edit_one_workbook_in_turn(visit, folder, tmp_path):
    if not (office := shutil.which("soffice")):
        missing("LibreOffice is not installed")
    table = (folder / "pictures.csv").rename(tmp_path / "pictures.csv")
    openpyxl = pytest.importorskip("openpyxl")
    book = openpyxl.Workbook()
    for line in table.read_text().splitlines():
        book.active.append(line.replace('"', "").split(","))
    book.save(folder / "pictures.xlsx")
    page = visit()
    page.locator(".tile a").first.click()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Picture 1")

    retype(table, 'Picture 1"', 'From Calc"')
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "xlsx", "--outdir", folder, table]
    subprocess.run(command, check=True, capture_output=True)
    expect(page.get_by_label("Title", exact=True)).to_have_value("From Calc")

    page.get_by_role("button", name="Add a 2 to the price").click()
    expect(page.locator(".price output")).to_have_text("1-1-0-1")
    saved(page)
    first = read_rows(folder, [])[0]
    assert (first.title("en"), str(first.price)) == ("From Calc", "1-1-0-1")


@pytest.mark.thorough
def test_a_workbook_with_a_formula_goes_on_in_a_copy(visit, shelf):
    openpyxl = pytest.importorskip("openpyxl")
    folder, book = make_expansion(shelf / "set"), openpyxl.Workbook()
    for line in (folder / "pictures.csv").read_text().splitlines():
        book.active.append(line.replace('"', "").split(","))
    book.create_sheet("Sums")["A1"] = "=1+1"
    book.save(folder / "pictures.xlsx")
    (folder / "pictures.csv").unlink()
    before = (folder / "pictures.xlsx").read_bytes()
    page = visit()
    page.locator(".tile a").first.click()
    expect(page.get_by_label("Title", exact=True)).to_be_disabled()

    page.get_by_role("button", name="Go on in a copy").click()
    expect(page.locator(".banner")).to_have_count(0)
    page.locator(".tile a").first.click()
    page.get_by_label("Year").fill("1999")
    page.get_by_role("button", name="Bring it up to date").click()
    page.get_by_role("dialog").get_by_role("button", name="Bring it up to date").click()
    expect(page.get_by_role("button", name="Undo")).to_contain_text("Year")
    assert "format = 2" in (shelf / "set copy" / "design.toml").read_text()
    assert (folder / "pictures.xlsx").read_bytes() == before


def test_cards_follow_their_own_layout_and_another_can_be_chosen(visit, folder):
    def drawing():
        return page.request.get(page.address + page.locator(".tile img").first.get_attribute("data-source")).text()

    (folder / "layouts").mkdir()
    (folder / "layouts/mine.toml").write_text('like = "museum"\n[[box]]\nname = "title"\ntext = "Old"')
    (folder / "design.toml").write_text('format = 2\nlayout = "mine"')
    page = visit()
    expect(page.locator(".tile")).to_have_count(10)
    assert "Old" in drawing()
    source = page.locator(".tile img").first.get_attribute("data-source")
    retype(folder / "layouts/mine.toml", "Old", "New")
    expect(page.locator(".tile img").first).not_to_have_attribute("data-source", source)
    assert "New" in drawing()

    page.get_by_role("link", name="The set", exact=True).click()
    layouts = page.get_by_role("group", name="Layout of the cards")
    expect(layouts.get_by_role("radio", name="mine")).to_be_checked()
    layouts.get_by_role("radio", name="Gallery").click()
    saved(page)
    assert 'layout = "gallery"' in (folder / "design.toml").read_text()
