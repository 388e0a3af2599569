"""`new` keeps finished cards as a design."""

import zipfile

import pytest
from imposed import POKER, back, card_picture, front, imposed, save, sheets_pdf
from support import export, press_profile, run


@pytest.fixture
def design(tmp_path):
    pdf = sheets_pdf(tmp_path / "a.pdf", [[0, 1, 2], [("back", 0)] * 3], rows=1)
    pictures = save(tmp_path / "more", {"=big.png": card_picture(front(3), (70, 120))})
    result = run("new", tmp_path / "game", "--kind", "custom", "--from", pdf, "--from", pictures, "--lang", "en")
    assert result.exit_code == 0, result.output
    pdf.unlink()
    return tmp_path / "game"


def test_it_has_a_row_for_each_card_and_a_part_for_each_size(design, tmp_path):
    table = design / "cards.csv"
    table.write_text(table.read_text("utf-8").replace("A 1.1,1", "A 1.1,2").replace("A 1.2,1", "A 1.2,0"), "utf-8")
    cards = imposed(tmp_path / "out", design, command="build")
    assert cards.size == POKER
    assert all(seen.shows(front(n)) and seen.is_true() for n, seen in zip((0, 0, 2), cards.fronts, strict=True))
    assert all(seen.shows(back(0)) for seen in cards.backs)
    assert imposed(tmp_path / "out", design, command="build", part="cards-2").size == (70, 120)


def test_it_can_be_passed_on(design, tmp_path):
    with zipfile.ZipFile(export(tmp_path / "zip", "design", design) / "game.zip") as archive:
        archive.extractall(tmp_path / "got")
    cards = imposed(tmp_path / "out", tmp_path / "got/game", command="build")
    assert [seen.shows(front(n)) and seen.is_true() for n, seen in enumerate(cards.fronts)] == [True] * 3


@pytest.mark.thorough
def test_a_press_gets_its_pages_as_pixels(design, tmp_path):
    options = "--only", "cards", "--standard", "x1a", "--icc", press_profile()
    written = export(tmp_path / "shop", "pdfx", design, *options)
    cards = imposed(tmp_path / "out", written / "cards.pdf")
    assert [seen.shows(front(n), 70) and seen.is_true() for n, seen in enumerate(cards.fronts)] == [True] * 3


def test_a_page_that_is_not_there_is_named_with_its_row(design):
    table = design / "cards.csv"
    table.write_text(table.read_text("utf-8").replace("cards.pdf#2", "cards.pdf#70"), "utf-8")
    result = run("check", design, "--lang", "en")
    assert result.exit_code == 1
    assert "cards.csv, row 3" in result.output
