"""Folders of card pictures."""

import pikepdf
import pytest
from imposed import POKER, Seen, back, card_picture, front, imposed, refused, save
from PIL import ImageOps
from support import snapshot

FOX, OWL = card_picture(front(0)), card_picture(front(1))
RED, TAN = (card_picture(back(number), is_back=True) for number in (0, 1))


@pytest.mark.parametrize(
    ("pictures", "cards"),
    [
        ({"fox.png": FOX, "owl.png": OWL, "back.png": RED}, [(0, 0), (1, 0)]),
        ({"2.png": FOX, "10.png": OWL, "Rückseite.PNG": RED}, [(0, 0), (1, 0)]),
        ({"fronts/fox.png": FOX, "fronts/owl.png": OWL, "backs/fox.png": RED, "backs/owl.png": TAN}, [(0, 0), (1, 1)]),
        ({"fronts/fox.png": FOX, "fronts/owl.png": OWL, "backs/blue.png": TAN}, [(0, 1), (1, 1)]),
        ({"fox-front.png": FOX, "fox-back.png": RED, "owl_front.png": OWL, "back.png": TAN}, [(0, 0), (1, 1)]),
        ({"fox[face,3].png": FOX, "fox[back].png": RED, "owl[face].png": OWL}, [(0, 0)] * 3 + [(1, None)]),
        ({"a/fox.png": FOX, "a/back.png": RED, "b/owl.png": OWL, "b/card_back.png": TAN}, [(0, 0), (1, 1)]),
        ({"red-1.png": FOX, "red-back.png": RED, "tan-1.png": OWL, "back-tan.png": TAN}, [(0, 0), (1, 1)]),
        ({"Back Alley.png": FOX, "Strike Back.png": OWL, "back.png": RED}, [(0, 0), (1, 0)]),
        ({"a.png": FOX, "back_stab.png": OWL}, [(0, None), (1, None)]),
        ({"AceFront.png": FOX, "AceBack.png": RED, "Year [1914].png": OWL, "Back of card.png": TAN}, [(0, 0), (1, 1)]),
        ({"fire.png": FOX, "fire-back.png": RED, "fire_dragon.png": OWL, "back.png": TAN}, [(0, 0), (1, 1)]),
        ({"fox.png": FOX, "back.png": RED.rotate(90, expand=True)}, [(0, 0)]),
    ],
)
def test_names_tell_backs_and_copies(tmp_path, pictures, cards):
    before = snapshot(folder := save(tmp_path / "deck", pictures))
    got = imposed(tmp_path / "out", folder)
    assert len(got.fronts) == len(cards), got.said
    for (fore, aft), seen, behind in zip(cards, got.fronts, got.backs, strict=True):
        assert seen.shows(front(fore))
        assert behind is None if aft is None else behind.shows(back(aft)) and behind.is_true()
    assert snapshot(folder) == before


def test_backs_that_name_no_front_are_asked_for(tmp_path):
    folder = save(tmp_path / "deck", {"fox.png": FOX, "back-red.png": RED, "back-tan.png": TAN})
    assert "back-red.png and back-tan.png are backs" in refused(tmp_path / "out", folder)
    cards = imposed(tmp_path / "out", folder, "--backs", folder / "back-tan.png")
    assert [seen.shows(back(1)) for seen in cards.backs] == [True]


def test_pictures_with_and_without_bleed_have_the_same_cut(tmp_path):
    black = 0, 0, 0
    bordered = card_picture(front(2))
    for edge in ((0, 0, 750, 30), (0, 1020, 750, 1050), (0, 0, 30, 1050), (720, 0, 750, 1050)):
        bordered.paste(black, edge)
    pictures = {"a.png": FOX, "b.png": card_picture(front(1), bleed=3.175), "c.jpg": bordered, "back.png": RED}
    cards = imposed(tmp_path / "out", save(tmp_path / "deck", pictures))
    assert cards.size == POKER
    assert all(seen.is_true() for seen in cards.fronts + cards.backs)
    assert all(map(Seen.has_all_round, cards.fronts, (front(0), front(1), black)))
    assert "warning" not in cards.said


@pytest.mark.parametrize(("outside", "margin"), [((0,) * 4, 0), ((255,) * 4, 0), ((0,) * 4, 37), ((255,) * 4, 3)])
def test_rounded_corners_and_an_empty_margin_are_filled(tmp_path, outside, margin):
    picture = card_picture(front(0), radius=3.5, outside=outside)
    folder = save(tmp_path / "deck", {"a.png": ImageOps.expand(picture, margin, outside[: len(picture.mode)])})
    assert imposed(tmp_path / "out", folder).fronts[0].has_all_round(front(0))


@pytest.mark.parametrize(
    ("size", "ppi", "stated", "options", "printed", "is_guessed"),
    [
        ((52, 74), 400, 400, [], (52, 74), False),
        ((63, 88), 300, None, [], (63, 88), False),
        (POKER, 240, 72, [], POKER, True),
        ((70, 120), 250, None, [], (70, 120), True),
        (POKER, 300, None, ["--has-bleed", 3], (57.5, 82.9), False),
        ((69.09, 93.98), 800, None, [], (63, 87.9), True),
        ((60, 82), 300, 300, ["--has-bleed", 5], (50, 72), False),
    ],
)
def test_a_pictures_size(tmp_path, size, ppi, stated, options, printed, is_guessed):
    folder = save(tmp_path / "deck", {"a.png": card_picture(front(0), size, ppi=ppi)}, dpi=stated and (stated, stated))
    cards = imposed(tmp_path / "out", folder, *options)
    assert cards.size == pytest.approx(printed, abs=0.1)
    assert ("do not say how large" in cards.said) == is_guessed


def test_at_another_size_a_card_is_neither_stretched_nor_cropped(tmp_path):
    (seen,) = imposed(tmp_path / "out", save(tmp_path / "deck", {"a.png": FOX}), "--size", "tarot").fronts
    ys, xs = (seen.pixels.max(axis=2) < 30).nonzero()
    by = 70 / POKER[0]
    assert [xs.min() / 8 - 1, ys.min() / 8 - 1] == pytest.approx([6 * by, 5 * by + (120 - POKER[1] * by) / 2], abs=0.2)
    assert xs.max() - xs.min() == pytest.approx(ys.max() - ys.min(), abs=1)
    assert seen.has_all_round(front(0))


def test_a_picture_keeps_its_pixels_and_a_jpeg_its_bytes(tmp_path):
    fine = card_picture(front(0), bleed=3.175, ppi=600)
    folder = save(tmp_path / "deck", {"a.png": fine, "b.jpg": card_picture(front(1), bleed=3.175)})
    imposed(tmp_path / "out", folder)
    with pikepdf.open(tmp_path / "out/deck/cards.pdf") as pdf:
        png, jpeg = (each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each)
        assert png.read_bytes() == fine.tobytes()
        assert jpeg.read_raw_bytes() == (folder / "b.jpg").read_bytes()


def test_a_logo_among_the_cards_is_left_out_and_named(tmp_path):
    folder = save(tmp_path / "deck", {f"{n}.png": FOX for n in range(5)} | {"logo.png": FOX.resize((300, 120))})
    cards = imposed(tmp_path / "out", folder)
    assert len(cards.fronts) == 5
    assert "Left out: logo.png" in cards.said


def test_a_damaged_picture_stops_all(tmp_path):
    folder = save(tmp_path / "deck", {"fox.png": FOX, "owl.png": OWL})
    (folder / "owl.png").write_bytes((folder / "owl.png").read_bytes()[:2000])
    said = refused(tmp_path / "out", folder)
    assert said.count("owl.png") == 1
    assert "cards.csv" not in said


def test_each_page_of_a_tiff_is_a_card_and_artwork_has_its_stated_size(tmp_path):
    FOX.copy().save(tmp_path / "two.tif", save_all=True, append_images=[OWL.copy()], dpi=(300, 300))
    cards = imposed(tmp_path / "out", tmp_path / "two.tif")
    assert [seen.shows(front(number)) and seen.is_true() for number, seen in enumerate(cards.fronts)] == [True] * 2
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="44mm" height="68mm"><rect width="9" height="9"/></svg>'
    (tmp_path / "a.svg").write_text(svg)
    assert imposed(tmp_path / "drawn", tmp_path / "a.svg").size == (44, 68)


def test_an_earlier_output_in_the_folder_is_passed_over(tmp_path):
    folder = save(tmp_path / "deck", {"fox.png": FOX})
    imposed(folder / "output", folder)
    assert len(imposed(folder / "output", folder).fronts) == 1
