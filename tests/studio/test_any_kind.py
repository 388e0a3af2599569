"""A kind that the studio has never heard of."""

from playwright.sync_api import expect
from support import snapshot

from .using import click, field, go, keys_of, open_card, printed, saved


def test_the_tokens_of_the_architecture_page_are_edited_and_printed(visit, shelf, tokens_kind):
    (folder := shelf / "set").mkdir()
    (folder / "design.toml").write_text('kind = "tokens"\n')
    (folder / "tokens.csv").write_text("name;worth;note\nCopper;1;keep\nSilver;5;\n")
    page, before = visit(), snapshot(folder)
    expect(page.locator(".steps a")).to_have_text(["Cards", "The design", "Print"])
    open_card(page, 1)
    field(page, "Name").fill("Gold")
    field(page, "Worth").fill("0")
    expect(page.locator(".field", has_text="Worth").locator(".note.error")).to_be_visible()
    field(page, "Worth").fill("42")
    saved(page)
    assert "42" in printed(page)
    go(page, "Cards")
    click(page, "Add one")
    expect(field(page, "Name")).to_have_value("Untitled")
    go(page, "The design")
    page.get_by_label("Plum").check()
    saved(page)
    assert (folder / "tokens.csv").read_text() == "name;worth;note\nCopper;1;keep\nGold;42;\nUntitled;1;\n"
    assert keys_of(folder) == {"kind": "tokens", "colour": "plum"}
    go(page, "Print")
    click(page, "Make the files")
    expect(page.locator(".files")).to_be_visible()
    assert (shelf / "output" / "set" / "tokens.pdf").is_file()
    for _ in range(5):
        click(page, "Undo")
        saved(page)
    assert snapshot(folder) == before
