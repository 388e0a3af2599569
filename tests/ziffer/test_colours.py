"""Colours that must be told apart or read, whoever looks and whatever prints."""

from itertools import combinations, product

import numpy as np
import pytest
from PIL import Image
from support import scene_image

from printkit.geometry import Size
from printkit.layouts.colours import deepened, ground_and_text
from printkit.layouts.theme import INK_SAVER, STANDARD
from printkit.layouts.ziffer.marks import HUES, little_card
from printkit.rules.ziffer import VALUES, Card
from printkit.scene.colour import WHITE, channels

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "normal": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(rgb):
    levels = np.asarray(rgb) / 255
    return np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)


def lab(rgb, eye="normal"):
    x, y, z = np.cbrt(TO_XYZ @ np.clip(EYES[eye] @ linear(rgb), 0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def printed(card):
    return scene_image(little_card(card, 7, 10), Size(7, 10), 50).getpixel((7, 2))


def worst_contrast(*colours):
    greys = [Image.new("RGB", (1, 1), colour).convert("L").convert("RGB").getpixel((0, 0)) for colour in colours]
    pairs = (sorted(TO_XYZ[1] @ linear(rgb) for rgb in pair) for pair in (map(channels, colours), greys))
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


@pytest.mark.parametrize("eye", EYES)
def test_the_six_is_darker_than_the_two_and_no_two_values_look_alike(eye):
    seen = {card: lab(printed(card), eye) for card in VALUES}
    assert seen[Card.TWO][0] - seen[Card.SIX][0] > 24
    assert min(np.linalg.norm(first - second) for first, second in combinations(seen.values(), 2)) > 25
    six, two = (lab(channels(HUES[card].text), eye)[0] for card in (Card.SIX, Card.TWO))
    assert two - six > 12


@pytest.mark.parametrize(("card", "released"), [(Card.SIX, "#c42d4c"), (Card.TWO, "#1b8563")])
def test_a_value_keeps_the_hue_of_cards_already_printed(card, released):
    now, then = (complex(*lab(rgb)[1:]) for rgb in (printed(card), channels(released)))
    assert abs(np.angle(now / then, deg=True)) < 6


def test_any_colour_can_be_read_and_read_upon_also_in_grey():
    for rgb in product((0, 70, 128, 190, 255), repeat=3):
        colour = "#" + bytes(rgb).hex()
        pairs = [(deepened(colour), WHITE), *(ground_and_text(colour, theme) for theme in (STANDARD, INK_SAVER))]
        assert min(worst_contrast(*pair) for pair in pairs) > 4.4, colour
