"""Motifs and palettes, and how they are chosen."""

import re
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from support import ROOT

from printkit.art.watercolour.motifs import MOTIFS
from printkit.art.watercolour.palettes import PALETTES, palette
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.sheet import Sheet
from printkit.games.ziffer.paint.plan import choose_motifs, choose_palette

BUNDLED = sorted(ROOT.glob("designs/*/pictures.csv"))


def thumbnail(image):
    return np.asarray(image.resize((14, 18), Image.Resampling.BOX), float)


def least_difference(thumbnails):
    return min(np.abs(one - other).mean() for one, other in combinations(thumbnails, 2))


def test_a_motif_fills_the_sheet_and_leaves_its_edge_white():
    for motif, colours in zip(("bees", "planets"), PALETTES[4:], strict=True):
        sheet = Sheet(Rng(motif))
        MOTIFS[motif](sheet, palette(colours), Rng(motif))
        painted = np.asarray(sheet.dry()).min(axis=2) < 250
        assert painted.mean() > 0.7
        assert painted.sum() == painted[3:-3, 3:-3].sum()


class Recorder:
    """Stands in for the sheet, so that every motif can be composed many times over in a moment."""

    def __init__(self):
        self.outlines = []

    def __getattr__(self, brush):
        return lambda shape, *pigments, **manner: self.outlines.extend(shape)


@pytest.mark.parametrize("motif", MOTIFS)
def test_every_motif_is_sound_and_varies_with_the_seed(motif):
    compositions = set()
    for seed in range(2):
        sheet = Recorder()
        spot = MOTIFS[motif](sheet, palette(PALETTES[seed]), Rng(str(seed)))
        points = np.concatenate(sheet.outlines)
        assert np.isfinite(points).all()
        assert spot.height >= 440 and spot.width >= 370
        compositions.add(points.tobytes())
    assert len(compositions) == 2


@pytest.mark.parametrize("table", BUNDLED, ids=lambda table: table.parent.name)
def test_a_bundled_set_is_told_apart_at_thumbnail_size(table):
    thumbnails = [thumbnail(Image.open(path)) for path in table.parent.glob("[0-9]*.jpg")]
    assert len(thumbnails) == 10
    assert least_difference(thumbnails) > 20


def test_no_motif_comes_twice_within_any_ten_nor_again_before_all_have_come():
    motifs = choose_motifs([None] * 120, "many", 0)
    assert all(len(set(motifs[row : row + 10])) == 10 for row in range(111))
    assert set(motifs[: len(MOTIFS)]) == set(MOTIFS)


def test_named_motifs_are_kept_and_not_chosen_beside_themselves():
    for seed in range(20):
        motifs = choose_motifs([None] * 9 + ["moon"], "mine", seed)
        assert motifs.index("moon") == 9


def test_seed_and_name_change_the_choice():
    choices = [choose_motifs([None] * 10, name, seed) for name in ("mine", "yours") for seed in (0, 1)]
    assert all(len(set(one) & set(other)) < 6 for one, other in combinations(choices, 2))
    assert {choose_palette(0, "mine", seed) for seed in range(len(PALETTES))} == set(PALETTES)
    assert choose_palette(0, "mine", 0) == choose_palette(9, "mine", 0) != choose_palette(10, "mine", 0)


def test_the_manual_names_every_motif_and_palette():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/painter.md").read_text(encoding="utf-8")))
    assert named >= {*MOTIFS, *PALETTES}
