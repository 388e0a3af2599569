"""Files for shops and machines, from the studio."""

import io
import zipfile

import pikepdf
import pytest
from playwright.sync_api import expect
from served import asked, retype
from support import pdf_texts, press_profile, run

from .using import click, come_back, drop, picture


@pytest.fixture(autouse=True)
def _no_profiles(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


def at_shop(page, shop):
    page.get_by_label("At a shop").check()
    page.get_by_role("radio", name=shop).first.check()
    return page


def offered(page, question):
    labels = page.get_by_role("group", name=question).locator("label")
    expect(labels.first).to_be_visible()
    return [text.splitlines()[0] for text in labels.all_inner_texts()]


def test_only_what_can_work_is_offered(visit, folder):
    page = visit("print", design="bundled/puff")
    assert "Lines for scissors" not in offered(page, "If you like")
    at_shop(page, "A print shop")
    assert offered(page, "Who are the files for?") == ["A copy shop", "A print shop"]
    page.goto(page.address + "#/bundled/deck-master-pw/print")
    expect(page.get_by_role("radio", name="The Game Crafter")).to_be_visible()
    assert "MeinSpiel" not in offered(page, "Who are the files for?"), "it has no round cards"
    page.get_by_label("A3").check()
    page.get_by_role("radio", name="Cricut").check()
    expect(page.get_by_label("A3")).to_have_count(0)
    expect(page.get_by_label("A4")).to_be_checked()


@pytest.mark.thorough
def test_a_dropped_profile_is_used_for_one_set_and_lasts(visit, series):
    page, before = at_shop(visit("print"), "DriveThruCards"), sorted(series.iterdir())
    expect(page.locator("#colour-profile")).to_contain_text("SWOP")
    expect(page.get_by_role("button", name="Make the files")).to_have_count(0)
    page.get_by_role("radio", name="A print shop").check()
    expect(page.locator("#colour-profile")).to_contain_text("ISO Coated")
    theirs = press_profile().read_bytes().replace(b"ISO Coated", b"Own Coated")
    drop(page, "#colour-profile", {"about.txt": b"", "press.icc": theirs})
    expect(page.locator("#colour-profile")).to_contain_text("Own Coated")
    drop(page, "h1", {"photo.jpg": picture(1)})
    expect(page.locator(".note.error")).to_contain_text("photo.jpg is not a whole ICC profile")
    assert sorted(series.iterdir()) == before

    page = at_shop(visit("print"), "A print shop")
    expect(page.locator("#colour-profile")).to_contain_text("Own Coated")
    page.get_by_role("radio", name="Garden").check()
    click(page, "Make the files")
    archive = page.get_by_role("link", name="Save all files").get_attribute("href")
    files = zipfile.ZipFile(io.BytesIO(page.request.get(page.address + archive).body()))
    cards = files.read("Garden-pdfx/cards.pdf")
    assert len(pdf_texts(cards)) == 20 and "Picture 11" in pdf_texts(cards)[0]
    with pikepdf.open(io.BytesIO(cards)) as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == theirs
    click(page, "Remove it")
    expect(page.locator("#colour-profile")).to_contain_text("ISO Coated")
    expect(page.get_by_text("Your files are ready")).to_have_count(0)


@pytest.mark.parametrize("shop", ["A copy shop", "A cutting machine"])
@pytest.mark.thorough
def test_files_that_were_replaced_from_elsewhere_are_no_longer_ready(visit, folder, shelf, shop):
    page = at_shop(visit("print"), shop)
    page.get_by_label("Yes, I have it").check()
    click(page, "Make the files")
    expect(ready := page.get_by_text("Your files are ready")).to_be_visible()
    run("export", "silhouette", folder, "--out", shelf / "output")
    come_back(page)
    page.wait_for_timeout(500)
    expect(ready).to_be_visible()
    if shop == "A copy shop":
        asked(page.address, "designs/own/set/export", {"shop": "copy-shop", "paper": "letter"})
    else:
        run("export", "cutter", folder, "--paper", "letter", "--out", shelf / "output")
    come_back(page)
    expect(page.locator("#printed")).to_contain_text("have been replaced")
    expect(page.locator("#printed a")).to_have_count(0)
    click(page, "Make the files")
    expect(ready).to_be_visible()


def saved_as(page, button):
    """The name of the zip, and of the folders in it."""
    click(page, button)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save all files").click()
    folders = {name.partition("/")[0] for name in zipfile.ZipFile(download.value.path()).namelist()}
    return download.value.suggested_filename, *folders


@pytest.mark.thorough
def test_what_is_saved_goes_by_the_name_that_a_set_has_now(visit, series):
    retype(series / "design.toml", 'All year"\n', 'My year"\n[sets.Garden]\ntitle = "Äpfel/Birnen #2"\n')
    page = visit("print")
    page.get_by_label("Yes, I have it").check()
    assert saved_as(page, "Make the files") == ("My year.zip", "My year")
    at_shop(page, "A cutting machine").get_by_role("radio", name="Äpfel").check()
    assert saved_as(page, "Make the files") == ("Äpfel_Birnen #2-cutter.zip", "Äpfel_Birnen #2-cutter")
    page.get_by_label("Someone else prints it").check()
    assert saved_as(page, "Make the zip file") == ("Äpfel_Birnen #2.zip", "Äpfel_Birnen #2")
