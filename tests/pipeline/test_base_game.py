"""The bundled game, measured in what is printed."""

from collections import Counter

import numpy as np
import pikepdf
import pytest
from scipy import ndimage
from support import manifest, part, pdf_page, pdf_pixels, pdf_texts, run, run_json

PER_MM = 5
DPI = 25.4 * PER_MM


def _cards(out, *options):
    result = run("build", "goldige-ziffer", "--only", "cards", "--format", "pdf", "--out", out, *options)
    assert (result.exit_code, result.stderr) == (0, "")
    return out / "goldige-ziffer", result.stdout


def _inked_boxes(pixels):
    """Left, top, right and bottom of each large patch of colour, in mm."""
    patches, _ = ndimage.label(ndimage.minimum_filter(pixels.min(axis=2) < 251, 5))
    boxes = [(x.start - 2, y.start - 2, x.stop + 2, y.stop + 2) for y, x in ndimage.find_objects(patches)]
    return np.array([box for box in boxes if box[2] - box[0] > 50 * PER_MM]) / PER_MM


@pytest.mark.parametrize(("paper", "sheets", "size"), [("a4", 8, (210, 297)), ("letter", 9, (215.9, 279.4))])
def test_72_cards_at_true_size_with_clean_margins(tmp_path, paper, sheets, size):
    folder, said = _cards(tmp_path, "--paper", paper)
    assert f"Print {sheets} sheets" in said
    pages = part(folder, "cards")["pages"]
    fronts = [piece for page in pages[::2] for piece in page["pieces"]]
    labels = Counter(piece["label"] if piece["kind"] == "number" else piece["kind"] for piece in fronts)
    assert labels == {"10": 14, "6": 14, "4": 14, "2": 14, "joker": 6, "picture": 10}
    assert {tuple(sorted(piece["rect_mm"][2:])) for piece in fronts} == {(55, 89)}
    with pikepdf.open(folder / "cards.pdf") as pdf:
        assert (len(pdf.pages), pdf.pdf_version) == (2 * sheets, "1.7")
        assert [float(side) / 72 * 25.4 for side in list(pdf.pages[0].MediaBox)[2:]] == pytest.approx(size, abs=0.01)
        assert dict(pdf.Root.ViewerPreferences) == {"/PrintScaling": "/None", "/Duplex": "/DuplexFlipLongEdge"}
    margin = int(6.35 * PER_MM)
    for pixels in pdf_pixels(folder / "cards.pdf", DPI):
        outside = pixels.copy()
        outside[margin:-margin, margin:-margin] = 255
        assert outside.min() == 255


@pytest.mark.parametrize("flip", ["long", "short"])
def test_rendered_backs_lie_behind_their_fronts(tmp_path, flip):
    folder, _ = _cards(tmp_path, "--flip", flip)
    front, back = (pdf_page(folder / "cards.pdf", index, DPI) for index in (0, 1))
    turned = back[:, ::-1] if flip == "long" else back[::-1]
    rects = np.array([piece["rect_mm"] for piece in part(folder, "cards")["pages"][0]["pieces"]])
    grid = [*(rects[:, :2].min(axis=0) - 2), *((rects[:, :2] + rects[:, 2:]).max(axis=0) + 2)]
    assert grid[2] - grid[0] == pytest.approx(3 * 59) and grid[3] - grid[1] == pytest.approx(3 * 93)
    for side in (front, turned):
        assert _inked_boxes(side) == pytest.approx(np.array([grid]), abs=0.25)


def test_number_backs_are_all_alike_and_the_same_upside_down(tmp_path):
    folder, _ = _cards(tmp_path)
    backs = []
    for pixels, page in zip(pdf_pixels(folder / "cards.pdf", 254), part(folder, "cards")["pages"], strict=True):
        for piece in page["pieces"]:
            if (piece["kind"], piece["side"]) == ("number", "back"):
                x, y, width, height = (round(length * 10) for length in piece["rect_mm"])
                backs.append(pixels[y : y + height, x : x + width].astype(np.int16))
    assert len(backs) == 62 and backs[0].std() > 20
    for back in (*backs, backs[0][::-1, ::-1]):
        assert np.abs(back - backs[0]).mean() < 2


@pytest.mark.parametrize(("language", "heading"), [("de", "Wertetabelle"), ("en", "Value table")])
def test_value_tables_give_each_title_numeral_and_price(tmp_path, language, heading):
    options = ("goldige-ziffer", "--lang", language)
    run("build", *options, "--only", "value-tables", "--out", tmp_path)
    (entry,) = manifest(tmp_path / "goldige-ziffer")["parts"]
    assert sum(piece["kind"] == "value-table" for page in entry["pages"] for piece in page["pieces"]) == 2
    text = "".join(pdf_texts(tmp_path / "goldige-ziffer" / "value-tables.pdf")[0].split())
    pictures = run_json("check", *options)["designs"][0]["pictures"]
    assert heading.replace(" ", "") in text
    for picture in pictures:
        assert f"{picture['title']}{picture['numeral']}{picture['price'].replace('-', '')}".replace(" ", "") in text
    assert [picture["numeral"] for picture in pictures] == list(range(1, 11))
    assert {"2-4-0-0", "1-2-2-0"} <= {picture["price"] for picture in pictures}


def test_the_ink_saver_saves_ink(tmp_path):
    full, pale = (_cards(tmp_path / name, *options)[0] for name, options in (("a", []), ("b", ["--ink-saver"])))
    inks = [[255 - pdf_page(folder / "cards.pdf", index, 150).mean() for index in (0, 1)] for folder in (full, pale)]
    assert inks[1][0] < 0.7 * inks[0][0] and inks[1][1] < 0.3 * inks[0][1]
