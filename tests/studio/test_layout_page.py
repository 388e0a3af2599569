"""The place Layout in the browser."""

import tomllib

import pytest
from playwright.sync_api import expect
from served import retype

from .harbour import make_plain_card
from .using import click, drop, field, picture, printed, red_box, saved, slow_server


@pytest.fixture
def plain(shelf):
    return make_plain_card(shelf / "set")


def boxes(folder, name="plain"):
    return tomllib.loads((folder / f"layouts/{name}.toml").read_text())["box"]


def pull(page, selector, across, down, release=True):
    """By so many mm of a poker card."""
    page.locator(selector).first.hover()
    mm, own = page.locator(".stage").bounding_box()["width"] / 63.5, page.locator(selector).first.bounding_box()
    page.mouse.down()
    page.mouse.move(own["x"] + own["width"] / 2 + across * mm, own["y"] + own["height"] / 2 + down * mm, steps=4)
    if release:
        page.mouse.up()


def test_a_box_is_printed_where_it_was_dragged(plain, visit):
    page = visit("layout")
    pull(page, ".box", 6, 10)
    pull(page, ".grip.se", 12, 7)
    saved(page)
    assert red_box(plain) == pytest.approx([16, 22, 32, 16], abs=0.3)
    pull(page, ".box", -12.5, 0)  # to the safe margin
    pull(page, ".grip.s", 0, 16.4)  # to the golden section
    saved(page)
    x, y, _, height = boxes(plain)[0]["at"]
    assert (x, y + height) == pytest.approx((3, 54.94), abs=0.011)
    pull(page, ".turner", 25, 23)
    saved(page)
    assert boxes(plain)[0]["turn"] == 90
    left, top, width, tall = red_box(plain)
    pull(page, ".grip.e", 0, 8)  # which is now at the bottom
    saved(page)
    assert red_box(plain) == pytest.approx([left, top, width, tall + 8], abs=0.4)


@pytest.mark.thorough
def test_a_card_follows_before_anything_is_saved_and_escape_gives_up(plain, visit):
    page = visit("layout")
    before = page.locator(".stage img").get_attribute("data-source")
    pull(page, ".box", 6, 10, release=False)
    expect(page.locator(".stage img")).not_to_have_attribute("data-source", before)
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator(".stage img")).to_have_attribute("data-source", before)
    expect(page.locator(".undo")).to_be_disabled()


@pytest.mark.thorough
def test_all_works_by_keyboard(plain, visit):
    page = visit("layout")
    page.locator(".box").click()
    expect(page.locator(".box")).to_be_focused()
    for key in ("Shift+ArrowRight", "ArrowDown", "Tab", "Shift+ArrowDown", "Tab", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    saved(page)
    assert boxes(plain) == [{"at": [15, 12.5, 20, 14], "fill": "#ff0000", "turn": -15}]
    click(page, "Copy")
    expect(page.locator(".box")).to_have_count(2)  # until then, the last box is the original
    expect(page.locator(".box").last).to_have_attribute("aria-pressed", "true")
    click(page, "Back")
    expect(page.locator(".box").first).to_have_attribute("aria-pressed", "true")
    page.locator(".box").first.press("Delete")
    expect(page.locator(".box")).to_have_count(1)
    saved(page)  # the page shows a removal before the file has it
    assert boxes(plain)[0]["at"] == [15, 12.5, 20, 14]


def test_a_finger_chooses_a_box_and_then_drags_it(plain, visit):
    page = visit("layout")
    touch = page.context.new_cdp_session(page)
    touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    own = page.locator(".box").bounding_box()
    x, y = own["x"] + own["width"] / 2, own["y"] + own["height"] / 2
    for way in ([0], [0, 0.4, 0.8, 1.2]):
        for step, share in enumerate(way):
            points = [{"x": x, "y": y + share * own["height"]}]
            touch.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".grips")).to_be_visible()
    expect(page.locator(".undo")).to_contain_text("Position")
    assert boxes(plain)[0]["at"] == pytest.approx([10, 22.8, 20, 9], abs=0.3)


@pytest.mark.thorough
def test_columns_and_pictures_are_dropped_and_the_strip_marks_what_no_longer_fits(game, visit):
    retype(game / "cards.csv", ";Go;", f";{'Go on and on. ' * 9};")
    page = visit("layout")
    page.get_by_role("button", name="Name", exact=True).drag_to(page.locator(".stage"))
    expect(page.locator(".box-title h2")).to_have_text("Name")
    assert "Sloop" in printed(page, ".stage img") and len(boxes(game, "ship")) == 3
    page.locator(".box[aria-label=Text]").click()
    pull(page, ".grip.s", 0, -15)
    expect(page.locator(".strip .error")).to_have_attribute("title", "Ketch")
    click(page, "Longest text")
    expect(page.locator(".faults")).to_contain_text("too long")
    drop(page, ".stage", {"flag.jpg": picture(2)})
    expect(page.locator(".box-title h2")).to_contain_text("flag")


@pytest.mark.thorough
def test_what_is_typed_reaches_its_box_whatever_is_saved_meanwhile(game, visit):
    page, file = visit("layout"), game / "layouts/ship.toml"
    page.locator(".box[aria-label=Text]").click()
    art, words = file.read_text().split("\n\n")
    with slow_server(page):
        field(page, "Text").fill("Ahoy")
        file.write_text(f"{words}\n{art}\n")
    saved(page)
    assert [box.get("text") for box in boxes(game, "ship")] == ["Ahoy", None]
    with slow_server(page):
        field(page, "Text").fill("Ahoy there")
        file.write_text(art)
    click(page, "Not saved")
    expect(page.locator("dialog")).to_contain_text("Ahoy there")
    assert file.read_text() == art
    click(page, "Discard")


def texts(folder):
    return [box.get("text") for box in boxes(folder, "ship")]


@pytest.mark.thorough
def test_a_copy_takes_keys_and_words_before_it_is_saved(game, visit):
    page = visit("layout")
    page.locator(".box[aria-label=Text]").click()
    with slow_server(page):
        field(page, "Text").fill("{Text}!")
        click(page, "Copy")
        page.keyboard.press("ArrowRight")
        field(page, "Text").press_sequentially("A")
    expect(page.locator(".undo")).to_contain_text("Text")
    saved(page)
    for key in ("Backspace", "B"):
        page.keyboard.press(key)
    saved(page)
    assert texts(game) == [None, "{Text}!", "{Text}!B"] and boxes(game, "ship")[2]["at"] == [8.5, 47, 50, 20]


@pytest.mark.thorough
def test_a_late_answer_leaves_the_cursor_where_it_is(game, visit):
    page = visit("layout")
    with slow_server(page):
        click(page, "Panel")
        page.locator(".box[aria-label=Text]").click()
        field(page, "Text").fill("A")
    saved(page)
    page.keyboard.type("hoy")
    saved(page)
    assert texts(game) == [None, "Ahoy", None]
    with slow_server(page):
        click(page, "Remove")
        expect(field(page, "Text")).to_have_count(0)
    saved(page)


@pytest.mark.parametrize("name", ["layouts/ship.toml", "design.toml"])
@pytest.mark.thorough
def test_typing_goes_on_while_a_file_cannot_be_read(game, visit, name):
    page = visit("layout")
    page.locator(".box[aria-label=Text]").click()
    field(page, "Text").fill("A")
    saved(page)
    with page.expect_response(lambda response: "/view" in response.url and "toml" in response.text()):
        sound = (game / name).read_text()
        (game / name).write_text(sound + '"')
    page.keyboard.type("hoy", delay=50)
    expect(page.locator(".unsaved")).to_be_visible()
    (game / name).write_text(sound)
    saved(page)
    assert texts(game) == [None, "Ahoy"]


@pytest.mark.thorough
def test_quick_steps_back_and_forth_all_count_and_a_nudge_starts_from_their_end(plain, visit):
    page = visit("layout")
    for _ in range(3):
        page.locator(".box").press("Shift+ArrowDown")
        saved(page)
    with slow_server(page):
        for key in [*["Control+z"] * 3, *["Control+y"] * 2, "ArrowRight"]:
            page.keyboard.press(key)
    saved(page)
    assert boxes(plain)[0]["at"] == [10.5, 22, 20, 9]


@pytest.mark.thorough
def test_a_saved_text_is_never_called_unsaved(game, visit):
    page = visit("layout")
    page.locator(".box[aria-label=Text]").click()
    field(page, "Text").fill("Ahoy")
    saved(page)
    retype(game / "layouts/ship.toml", "Ahoy", "Ahoy there")
    expect(field(page, "Text")).to_have_value("Ahoy there")
    expect(page.locator(".unsaved")).to_have_count(0)
    retype(game / "layouts/ship.toml", "Ahoy there", "Avast")
    expect(page.locator(".conflict")).to_contain_text("Here before")


@pytest.mark.thorough
def test_words_are_grabbed_before_a_line_behind_them_and_stay_in_sight_when_too_long(game, visit):
    file = game / "layouts/ship.toml"
    file.write_text(f'[[box]]\nat = [5, 59.8, 50, 0.4]\nfill = "red"\n{file.read_text()}')
    page = visit("layout")
    pull(page, ".box[aria-label=Text]", 0, 8)
    pull(page, ".grip.s", 0, -19)
    saved(page)
    assert boxes(game, "ship")[0]["at"] == [5, 59.8, 50, 0.4]
    field(page, "Text").fill("Ahoy {Text} " * 9)
    saved(page)
    expect(page.locator(".beside")).to_contain_text("too long")
    assert "Ahoy" in printed(page, ".stage img")


@pytest.mark.thorough
def test_a_picture_that_is_dropped_on_its_place_is_that_cards_alone(game, visit):
    page = visit("layout")
    click(page, "Next")
    place = page.locator(".box[data-lacks]").bounding_box()
    drop(page, ".stage", {"flag.jpg": picture(2)}, clientX=place["x"] + 30, clientY=place["y"] + 30)
    expect(page.locator(".box[data-lacks]")).to_have_count(0)
    assert "Go;flag.jpg" in (game / "cards.csv").read_text() and len(boxes(game, "ship")) == 2


@pytest.mark.thorough
def test_ones_own_words_can_be_typed_as_soon_as_their_box_is_there(plain, visit):
    page = visit("layout")
    click(page, "Your own words")
    expect(page.locator("textarea").first).to_be_focused()
    page.keyboard.type("Ahoy")
    page.keyboard.press("Tab")
    saved(page)
    assert boxes(plain)[-1]["text"] == "Ahoy"


@pytest.mark.thorough
def test_a_save_in_one_tab_takes_no_typing_from_another(plain, visit):
    page = visit("layout")
    click(page, "Your own words")
    expect(page.locator("textarea").first).to_be_focused()
    saved(page)
    with page.expect_popup() as opened:
        page.evaluate("void open(location.href)")
    with opened.value as other:
        other.locator(".box").last.click()
        other.locator("textarea").first.focus()
        # Each has a draft of the one field before either is saved.
        for tab, text in ((page, "One"), (other, "Two")):
            tab.locator("textarea").first.fill(text)
        other.wait_for_timeout(1500)
        assert [tab.locator("textarea").first.input_value() for tab in (page, other)] == ["One", "Two"]
        expect(other.locator(".saved.not")).to_be_visible()
