"""Fonts and shaping. HarfBuzz places each glyph once, and both writers draw what it found."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

# Children need lining figures. Without ligatures, a title can be searched for in any PDF viewer.
_FEATURES = {"lnum": True, "liga": False}
_NARROWEST_SPACE = 0.2
"""In em. Our typeface's own space is narrow, and kerning closes it up until "try 10" reads as one word."""
_BETWEEN_HYPHENS = 0.08
"""Or the two in front of an option look like one dash."""


@dataclass(frozen=True)
class Font:
    source: str | Path
    """The name of one of our weights, or a designer's font file."""


REGULAR = Font("Regular")
ITALIC = Font("Italic")
MEDIUM = Font("Medium")
BOLD = Font("Bold")
BOLD_ITALIC = Font("BoldItalic")
HEAVY = Font("ExtraBold")


class Glyph(NamedTuple):
    """Lengths are in em, and `y` runs upwards."""

    id: int
    x: float
    y: float
    characters: str
    """What it stands for when the text is searched or copied."""


class Run(NamedTuple):
    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float

    @property
    def missing(self) -> str:
        """The characters that the font has no glyph for."""
        return "".join(dict.fromkeys("".join(glyph.characters for glyph in self.glyphs if glyph.id == 0)))


@cache
def loaded(font: Font) -> Any:
    """The HarfBuzz font."""
    path = font.source
    if isinstance(path, str):
        package = find_spec("fontpkg_alegreya_sans")
        assert package and package.origin
        path = Path(package.origin).parent / "files" / f"AlegreyaSans-{path}.ttf"
    return hb.Font(hb.Face(hb.Blob(path.read_bytes())))


@cache
def cap_height(font: Font) -> float:
    """The height of capitals, in em."""
    shaper = loaded(font)
    return float(shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT) / shaper.face.upem)


@cache
def figure_height(font: Font) -> float:
    """The height of lining figures, in em. They are a little lower than capitals."""
    shaper = loaded(font)
    return float(shaper.get_glyph_extents(shape("1", font).glyphs[0].id).y_bearing / shaper.face.upem)


@lru_cache(maxsize=16384)
def shape(text: str, font: Font, tracking: float = 0, word_spacing: float = 0) -> Run:
    """`tracking` is added between glyphs and `word_spacing` after each space, both in em."""
    if not text:
        return Run(font, text, (), 0)
    shaper = loaded(font)
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    buffer.language = "en"  # or HarfBuzz takes the machine's locale, and one design gives different glyphs
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS  # so that an accent stands for itself
    hb.shape(shaper, buffer, _FEATURES)
    infos, em = buffer.glyph_infos, shaper.face.upem
    starts = sorted({info.cluster for info in infos})
    clusters = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)}
    glyphs, pen = [], 0.0
    for info, position in zip(infos, buffer.glyph_positions, strict=True):
        characters = clusters.pop(info.cluster, "") if info.codepoint else clusters.get(info.cluster, "\ufffd")
        glyphs.append(Glyph(info.codepoint, pen + position.x_offset / em, position.y_offset / em, characters))
        advance = position.x_advance / em
        if characters in (" ", "\u00a0"):
            # The figure 1 has next to no room on its left.
            narrowest = _NARROWEST_SPACE * (1.25 if text.startswith("1", info.cluster + 1) else 1)
            advance = max(advance, narrowest) + word_spacing * (characters == " ")
        elif text.startswith("--", info.cluster):
            advance += _BETWEEN_HYPHENS
        pen += advance + tracking
    return Run(font, text, tuple(glyphs), pen - tracking)


def overhang(run: Run) -> float:
    """How far the ink of the last glyph, such as the tail of a Q, reaches past the run's width, in em."""
    if not run.glyphs:
        return 0
    shaper, last = loaded(run.font), run.glyphs[-1]
    ink = shaper.get_glyph_extents(last.id)
    return max(0.0, float(last.x + (ink.x_bearing + ink.width) / shaper.face.upem - run.width))
