"""Nothing that was typed, dragged or dropped is lost, whatever happens meanwhile."""

import pytest
from playwright.sync_api import expect
from served import retype, studio_thread, table_rows
from support import PRICES, run, thorough

from .using import click, drop, field, go, ignore_knocks, keys_of, open_card, picture, saved, slow_server

TEN = {f"Rose {letter}.jpg": picture(number) for number, letter in enumerate("abcdefghij")}


def pictures_in(folder):
    return [row["picture"] for row in table_rows(folder) if (folder / row["picture"]).is_file()]


@pytest.mark.thorough
def test_table_open_in_libreoffice_is_said_beforehand_and_both_edits_stay(visit, folder):
    table, lock = folder / "pictures.csv", folder / ".~lock.pictures.csv#"
    page, in_calc = visit(), table.read_text()
    open_card(page)
    lock.write_text(",ann,laptop,30.12.2026 10:00,file:///home/ann/.config/libreoffice/4;")
    expect(page.locator(".held")).to_contain_text("pictures.csv")
    field(page, "Title").fill("Swan")
    click(page, "Add a 2 to the price")
    expect(page.locator(".unsaved")).to_have_count(2)
    expect(page.locator(".saved")).to_have_text("Not saved")
    table.write_text(in_calc.replace("Picture 2", "From Calc"))
    lock.unlink()
    saved(page)
    assert [(row["title"], row["price"]) for row in table_rows(folder)[:2]] == [
        ("Swan", "1-1-0-1"),
        ("From Calc", PRICES[1]),
    ]
    expect(page.locator(".held, .unsaved")).to_have_count(0)
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()


@pytest.mark.thorough
def test_typing_while_another_cell_is_saved_from_outside_keeps_the_text(visit, folder):
    page = visit()
    open_card(page)
    with slow_server(page):
        field(page, "Title").fill("Swan ")
        retype(folder / "pictures.csv", PRICES[0], "2-0-0-0")
    expect(page.locator(".price output")).to_have_text("2-0-0-0")
    saved(page)
    page.keyboard.type("lake")
    saved(page)
    expect(field(page, "Title")).to_have_value("Swan lake")
    assert table_rows(folder)[0].items() >= {"title": "Swan lake", "price": "2-0-0-0"}.items()


@pytest.mark.thorough
def test_typing_under_excels_lock_keeps_the_text_over_a_reload_and_at_home(visit, folder):
    (lock := folder / "~$pictures.csv").write_bytes(b"\3Ann")
    page = visit()
    page.on("dialog", lambda dialog: dialog.accept())
    open_card(page)
    field(page, "Title").fill("Swan")
    expect(page.locator(".field .unsaved")).to_contain_text("not saved")
    page.reload()
    expect(page.locator(".field .unsaved")).to_contain_text("not saved")
    expect(field(page, "Title")).to_have_value("Swan")
    page.get_by_role("link", name="Home").click()
    click(page, "Not saved")
    expect(page.get_by_role("dialog")).to_contain_text("Swan")
    lock.unlink()
    expect(page.get_by_role("dialog")).to_contain_text("All your work is saved")
    assert table_rows(folder)[0]["title"] == "Swan"


@pytest.mark.thorough
def test_typing_while_printkit_is_stopped_keeps_the_text_and_the_dropped_file(page, folder, shelf):
    with studio_thread(shelf) as address:
        page.goto(f"{address}#/own/set/cards")
        open_card(page)
        field(page, "Title").wait_for()
    field(page, "Title").fill("Swan")
    drop(page, ".workbench", {"new.jpg": picture(1)})
    expect(page.locator(".unsaved")).to_contain_text(["new.jpg", "not saved"])
    expect(field(page, "Title")).to_have_value("Swan")
    with studio_thread(shelf):
        saved(page)
        page.goto("about:blank")
    assert table_rows(folder)[0].items() >= {"title": "Swan", "picture": "new.jpg"}.items()
    ignore_knocks(page)


@pytest.mark.thorough
def test_an_edit_whose_answer_was_lost_is_no_conflict_with_the_next(visit, folder):
    page = visit()
    open_card(page)
    page.route("**/edits/change", lambda route: (route.fetch(), route.abort()))
    field(page, "Title").fill("Swan")
    expect(page.locator(".unsaved")).to_be_visible()
    page.keyboard.type(" lake")
    page.unroute_all(behavior="wait")
    saved(page)
    assert table_rows(folder)[0]["title"] == "Swan lake"
    ignore_knocks(page)


@pytest.mark.parametrize(("answer", "kept"), [("Keep mine", "Swan lake"), *thorough(("Take that", "Goose"))])
def test_cursor_in_a_cell_that_is_saved_from_outside_shows_the_conflict(visit, folder, answer, kept):
    page = visit()
    open_card(page)
    field(page, "Title").fill("Swan")
    saved(page)
    retype(folder / "pictures.csv", "Swan", "Goose")
    expect(page.locator(".conflict")).to_contain_text("Goose")
    page.keyboard.type(" lake")
    expect(page.locator(".saved")).to_have_text("Not saved")
    expect(page.locator(".conflict .typed")).to_contain_text(["Goose", "Swan lake"])
    assert table_rows(folder)[0]["title"] == "Goose"
    click(page, answer)
    saved(page)
    expect(field(page, "Title")).to_have_value(kept)
    expect(page.locator(".conflict")).to_have_count(0)
    assert table_rows(folder)[0]["title"] == kept


@pytest.mark.thorough
def test_ten_dropped_files_all_arrive_after_home_and_reload_and_quit_ask(visit, shelf):
    run("new", folder := shelf / "set")
    page = visit("pictures")
    page.locator("h1").click()  # a browser asks only in a page that was used
    page.on("dialog", lambda dialog: dialog.dismiss())
    with slow_server(page):
        drop(page, ".drop-zone", TEN | {"Notes.jpg": b"no picture"})
        expect(page.locator(".progress")).to_contain_text("11 more files")
        page.get_by_role("link", name="Home").click()
        with page.expect_event("dialog") as asked:
            page.evaluate("location.reload()")
        assert asked.value.type == "beforeunload"
        click(page, "Quit")
        expect(page.get_by_role("dialog")).to_contain_text("Not everything is saved yet")
    expect(page.get_by_role("dialog")).to_contain_text("All your work is saved")
    click(page, "Cancel")
    expect(page.locator(".brought .note")).to_contain_text(["Notes.jpg"])
    expect(page.locator(".brought .note")).to_have_count(1)
    assert pictures_in(folder) == list(TEN)


@pytest.mark.thorough
def test_renaming_a_set_with_a_pause_past_the_name_of_another(visit, series):
    page = visit("set/Garden")
    field(page, "Name").fill("Woods")
    saved(page)
    expect(page.locator("nav.actions a")).to_have_text(["Woods (set 1)", "Woods (set 2)"])
    page.keyboard.type(" 2")
    saved(page)
    expect(page.locator("nav.actions a")).to_have_text(["Woods", "Woods 2"])
    expect(field(page, "Name")).to_be_focused()
    go(page, "Cards")
    expect(page.locator(".set h2")).to_have_text(["Woods", "Woods 2"])


@pytest.mark.thorough
def test_one_corner_dragged_right_after_another_and_arrow_keys_with_a_pause(visit, folder):
    page = visit("pictures")
    open_card(page)
    page.wait_for_function("() => document.querySelector('.photo img').naturalWidth")
    handles, photo = page.locator(".handle"), page.locator(".photo").bounding_box()

    def drag_to(index, x, y):
        handles.nth(index).hover()
        page.mouse.down()
        page.mouse.move(photo["x"] + photo["width"] * x / 100, photo["y"] + photo["height"] * y / 100, steps=2)

    def corners():
        saved(page)
        return [float(number) for number in table_rows(folder)[0]["corners"].split()]

    with slow_server(page):
        drag_to(0, 10, 20)
        page.mouse.up()
        drag_to(1, 80, 10)
    saved(page)  # the first drag's answer comes in the midst of the second
    page.mouse.up()
    assert (dragged := corners()) == pytest.approx([10, 20, 80, 10, 100, 100, 0, 100], abs=0.5)
    for steps in (1, 2):
        page.keyboard.press("Shift+ArrowDown")
        assert corners()[3] == pytest.approx(dragged[3] + 2 * steps, abs=0.06)
        expect(handles.nth(1)).to_be_focused()


@pytest.mark.thorough
def test_arrow_keys_on_the_numeral_make_one_swap(visit, folder):
    page = visit()
    open_card(page)
    for numeral in "1234":
        page.get_by_role("radio", name=numeral, exact=True).press("ArrowRight")
    expect(page.get_by_role("group", name="Numeral")).to_contain_text("Press Enter to take the 5")
    page.keyboard.press("Enter")
    saved(page)
    numerals = {row["picture"]: int(row["numeral"]) for row in table_rows(folder)}
    assert numerals == {f"p{n}.jpg": n for n in range(1, 11)} | {"p1.jpg": 5, "p5.jpg": 1}
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Tab")
    expect(page.locator(".position")).to_have_text("6 of 10")


@pytest.mark.thorough
def test_quick_clicks_on_a_counter_and_on_the_price_all_count(visit, folder):
    page = visit()
    open_card(page)
    with slow_server(page):
        page.get_by_role("button", name="Add a 2 to the price").click(click_count=3)
        page.get_by_role("radio", name="Draw").check()
        page.get_by_role("button", name="How many: one more").click(click_count=2)
        go(page, "The set")
        page.get_by_text("Rules of your own").click()
        page.get_by_role("button", name="Most cards in a hand: one more").click(click_count=3)
    saved(page)
    assert table_rows(folder)[0].items() >= {"price": "1-1-0-3", "effect": "draw 3"}.items()
    assert keys_of(folder)["sets"][""]["rules"] == {"hand_limit": 13}


@pytest.mark.thorough
def test_a_double_click_makes_one_card_one_copy_and_one_design(visit, folder, shelf, monkeypatch):
    page = visit("pictures")
    open_card(page)
    click(page, "Another painting on this photo")
    page.get_by_role("button", name="Make it a card").dblclick()
    expect(page.locator(".position")).to_contain_text("11 of")
    saved(page)
    assert pictures_in(folder).count("p1.jpg") == 2

    page.goto(page.address + "#/bundled/puff/cards")
    page.get_by_role("button", name="Go on in a copy").dblclick()
    page.wait_for_url("**/own/**")
    monkeypatch.setattr("printkit.studio.workspace.bundled", list)
    page.get_by_role("link", name="Home").click()
    click(page, "Start something new")
    page.keyboard.type("Roses")
    page.get_by_role("button", name="Let's go").dblclick()
    expect(page.locator(".design-title")).to_have_text("Roses")
    assert sorted(path.name for path in shelf.iterdir() if path.name[0] != ".") == ["Roses", "puff copy", "set"]


@pytest.mark.thorough
def test_an_old_design_asks_at_the_field_and_does_not_break_into_the_typing(visit, folder):
    (folder / "design.toml").unlink()
    page = visit()
    open_card(page)
    field(page, "Year").fill("19")
    expect(page.locator(".unsaved")).to_contain_text("earlier printkit")
    page.keyboard.type("99")
    click(page, "Bring it up to date")
    page.get_by_role("dialog").get_by_role("button", name="Bring it up to date").click()
    saved(page)
    assert (table_rows(folder)[0]["year"], keys_of(folder)["format"]) == ("1999", 2)
