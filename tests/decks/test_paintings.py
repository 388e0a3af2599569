"""A deck of paintings: the plain style, and pictures that fill the back, the courts and the box."""

import numpy as np
import pytest
from PIL import Image
from support import part, pdf_pixels, pdf_texts, run, run_json

HEAD, FEET, BACK, COVER, SIGN = (250, 0, 250), (0, 250, 250), (0, 0, 250), (0, 250, 0), (90, 90, 90)
PICTURES = """
[[suits]]
name = "Stones"
sign = "sign.png"
colour = "#333333"
[[courts]]
name = "Queen"
figure = "court.png"
[[extras]]
name = "Joker"
figure = "court.png"
"""
SHAPES = ['size = "poker"', 'size = "30x100"', 'shape = "round"']
PER_MM = 3


def deck(tmp_path, *keys):
    folder = tmp_path / "mine"
    folder.mkdir()
    for name, colour in (("sign", SIGN), ("back", BACK), ("cover", COVER)):
        Image.new("RGB", (40, 50), colour).save(folder / f"{name}.png")
    court = Image.new("RGB", (40, 100), HEAD)
    court.paste(FEET, (0, 75, 40, 100))
    court.save(folder / "court.png")
    head = ["format = 2", 'kind = "deck"', "ranks = [1, 3]", 'back = "back.png"', 'colour = "#333333"']
    (folder / "design.toml").write_text("\n".join([*head, *keys, PICTURES]))
    return folder


def built(tmp_path, only, *keys):
    result = run("build", deck(tmp_path, *keys), "--only", only, "--format", "pdf", "--out", tmp_path / "out")
    assert result.exit_code == 0, result.stderr
    return tmp_path / "out" / "mine"


def cards(tmp_path, *keys, bleed=0):
    """The pixels of each front by its id, and of a back."""
    folder, found = built(tmp_path, "cards", *keys), {}
    sheets = pdf_pixels(folder / "cards.pdf", 25.4 * PER_MM)
    for page, pixels in zip(part(folder, "cards")["pages"], sheets, strict=True):
        for piece in page["pieces"]:
            x, y, width, height = piece["rect_mm"]
            left, top, across, down = (
                round(mm * PER_MM) for mm in (x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed)
            )
            card = pixels[top : top + down, left : left + across].astype(int)
            found[piece["id"] if piece["side"] == "front" else "back"] = np.rot90(card) if width > height else card
    return found


def showing(pixels, colour):
    return np.abs(pixels.astype(int) - colour).max(axis=2) < 20


@pytest.mark.parametrize("shape", [*SHAPES, 'size = "30x100"\nnumerals = "chinese"'])
def test_a_plain_card_has_no_colour_but_the_designers(tmp_path, shape):
    found = cards(tmp_path, shape, 'style = "plain"')
    for name in ("stones-1", "stones-3"):
        assert np.ptp(found[name], axis=2).max() < 25 and showing(found[name], SIGN).mean() > 0.1


@pytest.mark.parametrize("shape", SHAPES)
def test_a_back_that_fills_the_card_runs_into_the_bleed(tmp_path, shape):
    back = showing(cards(tmp_path, shape, 'back_fit = "fill"', bleed=0.7)["back"], BACK)
    y, x = np.ogrid[-1 : 1 : back.shape[0] * 1j, -1 : 1 : back.shape[1] * 1j]
    assert back[np.hypot(x, y) <= 1].all() if "round" in shape else back.all()


@pytest.mark.parametrize("style", ["woodcut", "plain"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_court_fills_its_frame_and_leaves_the_indices_and_the_edge_free(tmp_path, shape, style):
    found = cards(tmp_path, shape, f'style = "{style}"', 'court_fit = "fill"')
    painted = showing(found["stones-queen"], HEAD) | showing(found["stones-queen"], FEET)
    assert painted.mean() > 0.38
    assert painted[3 * PER_MM : -3 * PER_MM, 3 * PER_MM : -3 * PER_MM].sum() == painted.sum()
    index_signs = showing(found["stones-1"], SIGN) & showing(found["stones-3"], SIGN)
    quarter = index_signs.shape[1] // 4
    index_signs[:, quarter:-quarter] = False
    assert (index_signs & showing(found["stones-queen"], SIGN)).sum() > 2 * 15 * PER_MM**2


@pytest.mark.parametrize("shape", SHAPES)
def test_a_double_headed_court_shows_its_head_twice_and_an_extra_once(tmp_path, shape):
    found = cards(tmp_path, shape, 'court_fit = "double"')
    head = showing(found["stones-queen"], HEAD)
    assert head.mean() > 0.3 and (head != head[::-1, ::-1]).mean() < 0.05
    assert not showing(found["stones-queen"], FEET).any()
    [front, *_] = pdf_texts(tmp_path / "out" / "mine" / "cards.pdf")
    assert front.count("Joker") == 1 and front.count("Queen") == 2


def test_the_box_takes_the_back_the_cover_and_the_blurb(tmp_path):
    folder = built(tmp_path, "box", 'back_fit = "fill"', 'cover = "cover.png"', 'blurb = "From my garden."')
    [pixels] = pdf_pixels(folder / "box.pdf", 25.4)
    assert showing(pixels, COVER).sum() > 0.7 * 55 * 89 and showing(pixels, BACK).sum() > 0.2 * 55 * 89
    assert "From my garden." in pdf_texts(folder / "box.pdf")[0]


def test_a_plain_box_has_no_lattice(tmp_path):
    [pixels] = pdf_pixels(built(tmp_path, "box", 'style = "plain"') / "box.pdf", 50)
    red, green, blue = np.moveaxis(pixels.astype(int), 2, 0)
    assert not (np.minimum(red, green) - blue > 40).any()


def findings(tmp_path, text):
    (tmp_path / "design.toml").write_text(text)
    return run_json("check", tmp_path)["designs"][0]["findings"]


def test_a_fit_for_courts_without_a_picture_is_remarked_on(tmp_path):
    text = 'format = 2\nkind = "deck"\nranks = [2]\ncourt_fit = "double"\n[[suits]]\nname = "A"\nsign = "heart"'
    assert [(each["level"], each["code"]) for each in findings(tmp_path, text)] == [("warning", "ignored-key")]


@pytest.mark.parametrize(
    ("kind", "keys"), [("deck", "emblem edition"), ("puff", "colour emblem back cover blurb edition")]
)
def test_keys_that_a_kind_has_no_use_for_are_refused(tmp_path, kind, keys):
    lines = "".join(f'{key} = "x"\n' for key in keys.split())
    suits = '[[suits]]\nname = "A"\nsign = "heart"' if kind == "deck" else ""
    found = findings(tmp_path, f'format = 2\nkind = "{kind}"\n{lines}{suits}')
    assert [each["message"].split("`")[1] for each in found if each["level"] == "error"] == keys.split()
    assert {each["hint"] for each in found} == {"Remove its line."}
