"""What a cutting machine is given, read as the machine would: marks and cards from pixels, cuts from their files."""

import csv
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage
from support import export, make_expansion, pdf_page, pdf_pixels, run

from printkit.export.target import Order
from printkit.pieces import Face
from printkit.scene.nodes import Path, group
from printkit.scene.shapes import rectangle

PER_MM = 10


def _boxes(mask):
    """Left, top, right and bottom of each patch, in pixels."""
    return [np.array([x.start, y.start, x.stop, y.stop]) for y, x in ndimage.find_objects(ndimage.label(mask)[0])]


def _polylines(dxf):
    """Each one's layer, whether it is closed, and its points."""
    words, found = [line.strip() for line in dxf.read_text(encoding="ascii").splitlines()], []
    for entity in re.split(r"^0=", "\n".join(map("=".join, zip(words[::2], words[1::2], strict=True))), flags=re.M):
        kind, *pairs = entity.split() or [""]
        values = dict(pair.split("=") for pair in pairs)
        if kind == "POLYLINE":
            found.append((values["8"], values["70"] == "1", []))
        elif kind == "VERTEX":
            found[-1][2].append((float(values["10"]), float(values["20"])))
    return [(layer, closed, np.array(points)) for layer, closed, points in found]


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_from_the_marks_the_dxf_lies_on_the_cards(tmp_path, monkeypatch, paper, width, height):
    _paint_fronts_to_the_cut(monkeypatch)
    design = make_expansion(tmp_path / "set", pixels=(60, 80))
    folder = export(tmp_path / "out", "silhouette", design, "--paper", paper, "--layout", "fronts")
    pages, cards = pdf_pixels(folder / "cards.pdf", 25.4 * PER_MM), 0
    for page, dxf in zip(pages, sorted(folder.glob("*.dxf")), strict=True):
        dark = (page[..., 0] < 128) & (page[..., 1] < 128) & (page[..., 2] < 128)
        (square,), arms = (
            [box for box in _boxes(dark) if np.allclose(box[2:] - box[:2], side, atol=4)] for side in (50, 202)
        )
        assert square / PER_MM == pytest.approx([10, 10, 15, 15], abs=0.11) and dark[101:149, 101:149].all()
        top_right, bottom_left = arms
        assert [dark[y0:y1, x0:x1].sum() / PER_MM**2 for x0, y0, x1, y1 in arms] == pytest.approx([20, 20], abs=4.1)
        assert dark[top_right[1] + 2, top_right[0] + 5] and dark[top_right[3] - 5, top_right[2] - 3]
        assert dark[bottom_left[1] + 5, bottom_left[0] + 2] and dark[bottom_left[3] - 3, bottom_left[2] - 5]
        for x, y in ((10, 10), (width - 30, 10), (10, height - 30)):
            around = page[round(y * 10) : round(y * 10) + 200, round(x * 10) : round(x * 10) + 200]
            assert (around.min(axis=2) < 250).sum() <= 51**2, "nothing but the mark"
        # The machine knows where the marks belong on the page, and maps the drawing to where it finds them.
        meant = [(10, height - 10, 1), (width - 10, height - 10, 1), (10, 10, 1)]
        seen = [square[:2], (top_right[2] - 2.5, top_right[1] + 2.5), (bottom_left[0] + 2.5, bottom_left[3] - 2.5)]
        onto_page = np.linalg.solve(meant, np.array(seen, float))
        printed = _boxes((page[..., 1] < 128) & (page[..., 0] > 200))
        for (layer, closed, points), card in zip(_polylines(dxf), printed, strict=True):
            cut = np.column_stack([points, np.ones(len(points))]) @ onto_page
            assert (layer, closed) == ("cut", True) and len(points) > 30
            assert np.abs([*cut.min(axis=0), *cut.max(axis=0)] - card).max() <= 0.2 * PER_MM
            cards += 1
    assert cards == 10


def _paint_fronts_to_the_cut(monkeypatch):
    """A card's ground runs on into the bleed, so its edge cannot be seen. These fronts are red just up to the cut."""

    def painted(order, laid_out=Order.cards):
        cards = laid_out(order)["cards"]
        red = Face(group([Path(rectangle(cards.pieces[0].size.rect), "#ff0000")]))
        return {"cards": cards._replace(pieces=tuple(replace(card, front=red) for card in cards.pieces))}

    monkeypatch.setattr(Order, "cards", painted)


@pytest.mark.parametrize(("flip", "axis"), [("long", 1), ("short", 0)])
def test_a_silhouettes_backs_lie_behind_the_fronts_of_a_half_empty_sheet(tmp_path, monkeypatch, flip, axis):
    _paint_fronts_to_the_cut(monkeypatch)
    design = make_expansion(tmp_path / "set", pixels=(60, 80))
    folder = export(tmp_path / "out", "silhouette", design, "--flip", flip, "--size", "mini-euro", "--bleed", 1)
    front, back = pdf_pixels(folder / "cards.pdf", 50.8)[-2:]
    cards = (front[..., 1] < 128) & (front[..., 0] > 200)
    backs = np.flip(back.min(axis=2) < 250, axis)
    assert backs[cards].mean() > 0.99 and cards[70:-70][backs[70:-70]].mean() > 0.85


@pytest.mark.parametrize(("paper", "largest"), [("a4", (165.7, 235.2)), ("letter", (171.7, 235.2))])
def test_a_cricut_gets_each_card_as_an_island_within_its_area(tmp_path, paper, largest):
    design = make_expansion(tmp_path / "set", pixels=(60, 80))
    folder = export(tmp_path / "out", "cricut", design, "--paper", paper, "--layout", "fronts")
    with (folder / "sizes.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["file"] for row in rows] == sorted(path.name for path in folder.glob("*.png"))
    assert len(rows) == 2, "six to a sheet"
    cards = []
    for row in rows:
        with Image.open(folder / row["file"]) as image:
            size, opaque = np.array(image.size) / 300 * 25.4, np.asarray(image.getchannel("A")) > 127
            assert image.getchannel("A").getbbox() == (0, 0, *image.size) and not opaque[2, 2]
        assert (size <= largest).all() and size[0] == pytest.approx(float(row["width_cm"]) * 10, abs=0.15)
        cards += [sorted((box[2:] - box[:2]) / 300 * 25.4) for box in _boxes(opaque)]
    assert np.array(cards) == pytest.approx(np.array([(55, 89)] * 10), abs=0.15)


def test_frame_and_scores_are_added_only_when_asked_for(tmp_path):
    def lines(*options):
        folder = export(tmp_path / str(len(options)), "cutter", "goldige-ziffer", "--only", "dice", *options)
        paths = ElementTree.parse(folder / "dice-sheet-01.svg").findall(".//{*}path")
        return {path.get("stroke"): np.array(re.findall(r"[\d.]+", path.get("d")), float) for path in paths}

    plain, full = lines(), lines("--frame", "--score")
    assert list(plain) == ["#000000"] and list(full) == ["#00ff00", "#0000ff", "#000000"]
    assert (plain["#000000"] == full["#000000"]).all() and set(full["#00ff00"]) == {0, 210, 297}
    folds, corners = full["#0000ff"].reshape(-1, 2, 2), {*map(tuple, full["#000000"].reshape(-1, 2))}
    assert np.hypot(*(folds[:, 0] - folds[:, 1]).T) == pytest.approx([20] * 12, abs=0.01)  # a cube's edges
    assert {*map(tuple, folds.reshape(-1, 2))} <= corners


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("cricut", "seaside", "--paper", "a3"), "--paper a4"),
        (("cricut", "seaside", "--size", "200x300"), "cuts at most"),
        (("silhouette", "seaside", "--layout", "fold"), "flat sheets"),
        (("silhouette", "seaside", "--paper", "100x150"), "no room"),
        (("silhouette", "puff", "--only", "board"), "“board” of puff is larger"),
        (("cricut", "puff", "--only", "case"), "printkit build --only case"),
        (("cutter", "puff", "--only", "stone"), "Did you mean “stones”"),
    ],
)
def test_what_a_machine_cannot_do_is_refused(tmp_path, arguments, said):
    result = run("export", *arguments, "--out", tmp_path)
    assert result.exit_code == 2 and said in " ".join(result.stderr.split())


def test_cuts_lie_on_the_cards_that_a_printer_with_a_wrong_scale_puts_out(tmp_path, monkeypatch):
    _paint_fronts_to_the_cut(monkeypatch)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (printers := tmp_path / "printkit" / "printers").mkdir(parents=True)
    (printers / "home.toml").write_text("format = 1\nfront_scale = [1.03, 0.96]", encoding="utf-8")
    design = make_expansion(tmp_path / "set", pixels=(60, 80))
    folder = export(tmp_path / "out", "cutter", design, "--printer", "home", "--layout", "fronts", "--bleed", 2)
    page = pdf_page(folder / "cards.pdf", 0, 25.4 * PER_MM)
    middle, printer = np.array([105, 148.5]), 1 / np.array([1.03, 0.96])
    in_the_file = np.reshape(_boxes((page[..., 1] < 128) & (page[..., 0] > 200)), (-1, 2, 2)) / PER_MM
    on_paper = middle + (in_the_file - middle) * printer
    paths = ElementTree.parse(folder / "cards-sheet-01.svg").findall(".//{*}path")
    outlines = [np.array(re.findall(r"[\d.]+", path.get("d")), float).reshape(-1, 2) for path in paths]
    cuts = np.array([(points.min(axis=0), points.max(axis=0)) for points in outlines])
    assert len(cuts) > 3 and cuts == pytest.approx(on_paper, abs=0.2)


@pytest.mark.parametrize(
    ("arguments", "papers"),
    [
        (("cricut", "puff", "--only", "case"), []),
        (("cricut", "seaside", "--only", "box", "--size", "160x230"), []),
        (("cutter", "puff", "--only", "case", "--stone", "40"), []),
        (("silhouette", "puff", "--only", "case"), ["a3"]),
        (("cutter", "seaside", "--only", "box", "--size", "180x260"), ["a3"]),
    ],
)
def test_a_part_that_is_too_large_is_pointed_only_to_paper_that_helps(tmp_path, arguments, papers):
    said = " ".join(run("export", *arguments, "--out", tmp_path).stderr.split())
    assert "larger than what the machine can cut" in said and "warning" not in said
    assert re.findall(r"--paper (\w+)", said) == papers
    assert all(export(tmp_path, *arguments, "--paper", paper) for paper in papers)
