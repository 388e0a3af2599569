"""A picture, a word or a key goes where it was meant to go, and nowhere else."""

import pytest
from playwright.sync_api import expect
from served import table_rows
from support import make_expansion, run, snapshot, thorough

from .using import click, drop, field, go, keys_of, open_card, picture, printed, saved


def bring(page, files, on="main"):
    page.wait_for_selector(".drop-zone")
    drop(page, on, files)
    page.wait_for_selector(".toast")
    saved(page)


def choose_file(page, group, name, number):
    file = {"name": name, "mimeType": "image/jpeg", "buffer": picture(number)}
    page.get_by_role("group", name=group).locator("input[type=file]").first.set_input_files(file)


@pytest.mark.parametrize("then", ["drop", *thorough("paint")])
def test_a_removed_picture_takes_its_artist_year_and_text_along(visit, folder, then):
    page = visit()
    open_card(page)
    typed = {"Painted by": "Ann Other", "Year": "1987", "A sentence on the card": "At dawn"}
    for label, text in typed.items():
        field(page, label).fill(text)
    saved(page)
    assert all(text in printed(page) for text in typed.values())
    page.get_by_role("link", name="Framing and light").click()
    click(page, "Take the picture off")
    go(page, "Pictures")
    if then == "paint":
        click(page, "Have it painted")
    else:
        drop(page, ".tile.vacant", {"Heron.jpg": picture(1)})
    expect(page.locator(".tile.vacant")).to_have_count(0)
    assert not any(text in printed(page, ".tile img") for text in typed.values())


@pytest.mark.thorough
def test_a_copy_of_woodland_with_ten_own_pictures_has_her_credit_alone(visit, shelf):
    page = visit("pictures", design="bundled/woodland")
    click(page, "Go on in a copy")
    page.wait_for_selector(".drop-zone")
    drop(page, ".tile:nth-child(5) img", {"Rose k.jpg": picture(10)})
    expect(page.locator(".tile .caption").nth(4)).to_have_text("Rose k")
    bring(page, {f"Rose {letter}.jpg": picture(number) for number, letter in enumerate("abcdefghi")})
    go(page, "The set")
    field(page, "Painted by").fill("Ann Other")
    saved(page)
    expect(field(page, "Small print")).to_have_value("")
    rows = table_rows(shelf / "woodland copy")
    assert [row["picture"][:4] for row in rows] == ["Rose"] * 10
    assert not any(text for row in rows for name, text in row.items() if name.startswith("text"))
    go(page, "Cards")
    card = printed(page, ".tile img")
    assert "Ann Other" in card and "printkit" not in card


@pytest.mark.thorough
def test_23_pictures_and_the_first_sets_back_cover_blurb_and_artist_stay_its_own(visit, shelf):
    run("new", shelf / "set")
    page = visit("pictures")
    bring(page, {f"Rose {chr(97 + number)}.jpg": picture(number) for number in range(23)})
    go(page, "The set")
    tabs = page.locator("nav.actions a")

    def second_set():
        tabs.nth(1).click()
        expect(tabs.nth(1)).to_have_attribute("aria-current", "true")
        return [printed(page, f".samples .{name} img") for name in ("front", "back", "box")]

    before = second_set()
    tabs.first.click()
    expect(tabs.first).to_have_attribute("aria-current", "true")
    field(page, "Painted by").first.fill("Ann Other")
    field(page, "A few words for the box").first.fill("Ten roses")
    choose_file(page, "Back of the cards", "back.jpg", 30)
    page.get_by_role("radio", name="Rose c").check()
    saved(page)
    expect(page.locator(".chosen-file")).to_have_text("back.jpg")
    assert second_set() == before
    expect(field(page, "Painted by").first).to_have_value("")
    expect(field(page, "A few words for the box").first).to_have_value("")
    expect(page.locator(".chosen-file")).to_have_count(0)


@pytest.mark.thorough
def test_renaming_the_series_or_the_first_set_renames_only_that(visit, folder):
    page = visit("pictures")
    bring(page, {"Heron.jpg": picture(1)})
    go(page, "The set")
    first, series = page.locator("nav.actions a").first, page.locator(".all-sets").get_by_role("textbox").first
    series.fill("All year")
    saved(page)
    expect(page.locator(".design-title")).to_have_text("All year")
    expect(first).to_have_text("Garden")
    field(page, "Name").first.fill("Spring")
    saved(page)
    expect(first).to_have_text("Spring")
    expect(page.locator(".design-title")).to_have_text("All year")


@pytest.mark.thorough
def test_the_cover_stays_on_one_of_three_paintings_of_a_photo(visit, folder):
    head, *rows = (folder / "pictures.csv").read_text().splitlines()
    thirds = [f"{x} 0 {x + 30} 0 {x + 30} 100 {x} 100" for x in (0, 33, 66)]
    rows[:3] = [f'"p1.jpg",{row.partition(",")[2]},{corners}' for row, corners in zip(rows, thirds, strict=False)]
    (folder / "pictures.csv").write_text("\n".join([f"{head},corners", *rows]) + "\n")
    page = visit("set")
    page.get_by_role("radio", name="Picture 2").check()
    go(page, "Cards")
    open_card(page, 1)
    field(page, "Title").fill("Swan")
    page.get_by_role("radio", name="1", exact=True).check()
    saved(page)
    go(page, "The set")
    expect(page.get_by_role("radio", name="Swan")).to_be_checked()


@pytest.mark.thorough
def test_moved_cards_and_numbered_files_get_numerals_from_1_to_10_or_a_mark(visit, series):
    page = visit()
    open_card(page)
    page.get_by_text("Move or remove this card").click()
    click(page, "Garden")
    saved(page)
    go(page, "Pictures")
    bring(page, {name: picture(n) for n, name in enumerate(["24 Kirschen.jpg", "3.jpg", "3 Äpfel.jpg"])})
    go(page, "Cards")
    rows = table_rows(series)
    assert {"24 Kirschen.jpg", "3.jpg", "3 Äpfel.jpg"} < {row["picture"] for row in rows}
    places = [(row["set"], int(row["numeral"])) for row in rows]
    assert all(1 <= numeral <= 10 for _, numeral in places)
    assert [place for place in set(places) if places.count(place) > 1] == [("Garden", 1)]
    expect(page.locator(".tile", has_text="Picture 1").locator(".mark")).to_have_count(1)


@pytest.mark.thorough
def test_a_file_dropped_on_a_stand_in_a_waiting_place_or_an_open_card_goes_there(visit, shelf):
    run("new", folder := shelf / "set")
    page = visit("pictures")
    bring(page, {"Heron.jpg": picture(1)}, on=".tile:nth-child(4)")
    expect(page.locator(".tile .caption").nth(3)).to_have_text("Heron")
    click(page, "Have them painted")
    expect(page.locator(".tile", has_text="Stand-in")).to_have_count(9, timeout=120_000)
    drop(page, ".tile:nth-child(7) img", {"Swan.jpg": picture(2)})
    expect(page.locator(".tile .caption").nth(6)).to_have_text("Swan")
    go(page, "Cards")
    open_card(page, 8)
    drop(page, ".large-card", {"Goose.jpg": picture(3)})
    expect(field(page, "Title")).to_have_value("Goose")

    stand_ins = {row["title"] for row in table_rows(folder)}
    page.get_by_role("link", name="Framing and light").click()
    click(page, "Another painting on this photo")
    click(page, "Make it a card")
    expect(page.locator(".position")).to_have_text("1 of 10")
    first = table_rows(folder)[0]
    assert first["picture"] == "Goose.jpg" and first["title"] not in stand_ins


@pytest.mark.parametrize(
    "keys",
    [
        '[sets.Woods]\ncolour = "red"\n[rules]\nhand_limit = 11\n[sets.Garden]\ncolour = "teal"\n',
        'sets.Woods.colour = "red"\nsets.Garden.colour = "teal"\nrules.hand_limit = 11\nartist = "Ann"\n',
    ],
    ids=["sets-around-rules", "dotted"],
)
@pytest.mark.thorough
def test_a_new_set_is_coloured_whatever_the_order_of_the_keys(visit, series, keys):
    (series / "design.toml").write_text(f"format = 2\n{keys}")
    page, before = visit(), keys_of(series)
    open_card(page)
    page.get_by_text("Move or remove this card").click()
    click(page, "A new set")
    go(page, "The set")
    page.locator("nav.actions a", has_text="Set 3").click()
    expect(page.locator("nav.actions [aria-current]")).to_have_text("Set 3")
    page.get_by_label("Plum").first.check()
    saved(page)
    after = keys_of(series)
    assert after["sets"].pop("Set 3")["colour"] == "plum" and after == before


@pytest.mark.thorough
def test_every_key_has_a_field_and_its_fault_stands_there(visit, folder):
    (folder / "design.toml").write_text('format = 2\nlanguage = "xx"\n[rules]\nhand_limit = "many"\n')
    page = visit()
    page.get_by_role("link", name="Go to “Most cards in a hand”").click()
    expect(page.locator(".field", has_text="Most cards in a hand").locator(".note.error")).to_be_visible()
    expect(page.get_by_role("group", name="Language").locator(".note.error")).to_be_visible()
    field(page, "Most cards in a hand").fill("12")
    page.get_by_role("group", name="Language").get_by_role("radio", name="German").check()
    page.get_by_role("group", name="Edition").get_by_role("radio").last.check()
    field(page, "Small print").fill("Photos by Tom")
    saved(page)
    expect(page.locator(".note.error")).to_have_count(0)
    wanted = {"edition": "author", "credit": "Photos by Tom", "rules": {"hand_limit": 12}}
    assert keys_of(folder) == {"format": 2, "language": "de", "sets": {"": wanted}}


def test_a_set_is_removed_and_comes_back(visit, series):
    page, before = visit("set/Garden"), snapshot(series)
    click(page, "Remove this set")
    expect(page.locator(".toast")).to_contain_text("“Garden” is removed")
    assert {row["set"] for row in table_rows(series)} == {"Woods"}
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page.locator("nav.actions a")).to_have_text(["Woods", "Garden"])
    assert snapshot(series) == before


def test_one_of_two_designs_of_one_name_is_removed_and_comes_back(visit, folder, shelf, monkeypatch):
    monkeypatch.setattr("printkit.studio.workspace.bundled", list)
    twin = make_expansion(shelf / "twin", toml='format = 2\ntitle = "Garden"\n')
    page, before = visit(None), snapshot(twin)
    expect(page.locator(".twin")).to_have_text(["In the folder set", "In the folder twin"])
    click(page, "Remove “Garden (twin)”")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    click(page, "Remove “Garden (twin)”")
    expect(page.locator(".game a[href*='/own/']")).to_have_count(1)
    assert folder.exists() and not twin.exists()

    page = visit(None)  # another server, which knows only the files
    page.get_by_text("Removed designs").click()
    click(page, "Bring it back")
    expect(page.locator(".game a[href*='/own/']")).to_have_count(2)
    assert snapshot(twin) == before
