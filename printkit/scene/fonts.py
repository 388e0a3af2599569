"""Fonts and shaping. HarfBuzz places each glyph once, and both writers draw what it found."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from printkit.geometry import Point, Rect
from printkit.scene.direction import MARKS, Stretch, left_to_right

# Children need lining figures. Without ligatures, a title can be searched for in any PDF viewer.
_FEATURES = {"lnum": True, "liga": False}
_NARROWEST_SPACE = 0.2
"""In em. Our typeface's own space is narrow, and kerning closes it up until "try 10" reads as one word."""
_BETWEEN_HYPHENS = 0.08
"""Or the two in front of an option look like one dash."""
_UNSEEN = frozenset([*MARKS.values(), *"\u200d\ufe0e\ufe0f"])
"""HarfBuzz gives these the glyph of a space, which a PDF would then take for them wherever it stands."""
PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_MODIFIER = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
EMOJI_SEQUENCE = f"[#*0-9]\ufe0f?\u20e3|[\U0001f1e6-\U0001f1ff]{{2}}|{PICTOGRAPH}(?:{_MODIFIER}|\u200d{PICTOGRAPH})+"
"""Characters that are one sign together: a keycap, a flag, or pictographs with their skin tones and joiners."""
SLANT = 0.2
EMBOLDENING = 0.04
"""In em: by how much a stem grows."""


class Font(NamedTuple):
    source: str | Path
    """The name of one of our weights, or a font file."""
    weight: int = 700
    """From 100 to 900. A variable font is set to it, since its own default is often a hairline."""
    slanted: bool = False
    emboldened: bool = False
    """These two stand in for the cuts that a designer's font lacks."""

    def replaced_by(self, file: Path) -> "Font":
        """A designer's font in the place of this one."""
        return Font(file, self.weight)


REGULAR = Font("Regular", 400)
ITALIC = Font("Italic", 400)
MEDIUM = Font("Medium", 500)
BOLD = Font("Bold", 700)
BOLD_ITALIC = Font("BoldItalic", 700)
HEAVY = Font("ExtraBold", 800)
SYMBOLS = Font(Path(__file__).parent / "symbols" / "NotoSansSymbols2-Subset.ttf")
"""Suits, stars, ticks, dice and the like, for any font that lacks them."""
SIGNS = Font(Path(__file__).parent / "symbols" / "NotoSigns-Subset.ttf")
"""Rarer ones: arrows, circled figures and mathematics."""
EMOJI = Font(Path(__file__).parent / "symbols" / "NotoEmoji-Medium.ttf")
_BY_WEIGHT = {font.weight: font for font in (REGULAR, MEDIUM, BOLD, HEAVY)}


class Glyph(NamedTuple):
    """Lengths are in em, and `y` runs upwards."""

    id: int
    x: float
    y: float
    characters: str
    """What it stands for when the text is searched or copied."""
    font: Font


class GlyphRun(NamedTuple):
    font: Font
    """The font that was asked for. Single glyphs may come from another."""
    text: str
    glyphs: tuple[Glyph, ...]
    """From left to right."""
    width: float

    @property
    def missing(self) -> str:
        """The characters that there is no glyph for."""
        return "".join(dict.fromkeys("".join(glyph.characters for glyph in self.glyphs if glyph.id == 0)))

    @property
    def has_rare_signs(self) -> bool:
        """Whether it has a character that is missing, or that only the last fallbacks have."""
        return any(glyph.id == 0 or glyph.font in (SIGNS, EMOJI) for glyph in self.glyphs)


@cache
def loaded(font: Font) -> Any:
    """The HarfBuzz font."""
    path = font.source
    if isinstance(path, str):
        package = find_spec("fontpkg_alegreya_sans")
        assert package and package.origin
        path = Path(package.origin).parent / "files" / f"AlegreyaSans-{path}.ttf"
    shaper = hb.Font(hb.Face(hb.Blob(path.read_bytes())))
    if shaper.face.has_var_data:
        shaper.set_variations(axes(font, shaper.face))
    shaper.synthetic_slant = SLANT * font.slanted
    shaper.synthetic_bold = EMBOLDENING * font.emboldened, EMBOLDENING * font.emboldened, True
    return shaper


def axes(font: Font, face: Any) -> dict[str, float]:
    """Where a variable font is set on each of its axes: to the font's weight and the normal width, if it has them."""
    wanted = {"wght": font.weight, "wdth": 100}
    return {
        axis.tag: min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
        for axis in face.axis_infos
    }


@cache
def cap_height(font: Font) -> float:
    """The height of capitals, in em."""
    shaper = loaded(font)
    return float(shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT) / shaper.face.upem)


@cache
def figure_height(font: Font) -> float:
    """The height of lining figures, in em. They are a little lower than capitals."""
    (one, *_) = shape("1", font).glyphs
    shaper = loaded(one.font)
    return float(shaper.get_glyph_extents(one.id).y_bearing / shaper.face.upem)


@lru_cache(maxsize=16384)
def shape(text: str, font: Font, tracking: float = 0, word_spacing: float = 0) -> GlyphRun:
    """`tracking` is added between glyphs and `word_spacing` after each space, both in em."""
    if not text:
        return GlyphRun(font, text, (), 0)
    stretches = left_to_right(text)
    if any(stretch.right_to_left for stretch in stretches):
        tracking = 0  # it would tear joined letters apart
    glyphs, pen = [], 0.0
    for stretch in stretches:
        for id, x, y, characters, its_font, start, advance in _with_fallback(text, stretch, font):
            if characters in _UNSEEN:
                continue
            glyphs.append(Glyph(id, pen + x, y, characters, its_font))
            if characters in (" ", "\u00a0"):
                # The figure 1 has next to no room on its left.
                narrowest = _NARROWEST_SPACE * (1.25 if text.startswith("1", start + 1) else 1)
                advance = max(advance, narrowest) + word_spacing * (characters == " ")
            elif text.startswith("--", start):
                advance += _BETWEEN_HYPHENS
            pen += advance + tracking
    return GlyphRun(font, text, tuple(glyphs), pen - tracking)


_Shaped = tuple[int, float, float, str, Font, int, float]
"""A `Glyph`'s fields with its offset from the pen, the index of its first character, and its advance."""


def _with_fallback(text: str, stretch: Stretch, font: Font) -> list[_Shaped]:
    shaped = _shaped(text, stretch, font)
    if all(entry[0] for entry in shaped):
        return shaped
    # A text that our typeface has all the letters for is better set in it alone, which is the caller's choice.
    ours = _BY_WEIGHT.get(font.weight, BOLD)
    others = [SYMBOLS, SIGNS, EMOJI]
    if isinstance(font.source, Path):
        others = [ours, *others] if shape(text, ours).has_rare_signs else [SYMBOLS]
    for other in others:
        shaped = _gaps_filled(shaped, text, stretch, other)
    return shaped


def _gaps_filled(shaped: list[_Shaped], text: str, stretch: Stretch, other: Font) -> list[_Shaped]:
    filled: list[_Shaped] = []
    starts = sorted({stretch.end, *(start for *_, start, _ in shaped)})
    lacking = {start for id, *_, start, _ in shaped if not id}
    if other == EMOJI:
        # An earlier font may have a part, such as a keycap's figure.
        sequences = (range(*found.span()) for found in re.finditer(EMOJI_SEQUENCE, text))
        lacking.update(*[sequence for sequence in sequences if not lacking.isdisjoint(sequence)])
    for lacks, neighbours in groupby(shaped, lambda entry: entry[-2] in lacking):
        entries = list(neighbours)
        if lacks:
            first, last = sorted((entries[0][-2], entries[-1][-2]))
            entries = _shaped(text, stretch._replace(start=first, end=starts[starts.index(last) + 1]), other)
        filled += entries
    return filled


def _shaped(text: str, stretch: Stretch, font: Font) -> list[_Shaped]:
    if isinstance(font.source, Path) and not loaded(Font(font.source)).face.has_var_data:
        font = font._replace(weight=BOLD.weight)  # it has one weight, so it is embedded once
    shaper = loaded(font)
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), stretch.start, stretch.end - stretch.start)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if stretch.right_to_left else "ltr"
    buffer.language = "en"  # or HarfBuzz takes the machine's locale, and one design gives different glyphs
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS  # so that an accent stands for itself
    if font == EMOJI:
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES  # or a selector in a sequence leaves a blank glyph
    hb.shape(shaper, buffer, _FEATURES)
    infos, em = buffer.glyph_infos, shaper.face.upem
    starts = sorted({info.cluster for info in infos})
    clusters = {start: text[start:end] for start, end in zip(starts, [*starts[1:], stretch.end], strict=True)}
    shaped = []
    for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
        id, start = info.codepoint, info.cluster
        characters = clusters.pop(start, "") if id else clusters.get(start, "\ufffd")
        x, y, advance = position.x_offset / em, position.y_offset / em, position.x_advance / em
        shaped.append((id, x, y, characters, font, start, advance + EMBOLDENING * (font.emboldened and advance > 0)))
    return shaped


def ink(run: GlyphRun) -> Rect | None:
    """Round all that it draws, in em and with y downwards."""
    boxes = ((x, y, _ink(font, id)) for id, x, y, _, font in run.glyphs)
    corners = [(x + across, down - y) for x, y, box in boxes for across, down in box]
    return Rect.around(corners) if corners else None


@cache
def _ink(font: Font, glyph: int) -> tuple[Point, ...]:
    shaper = loaded(font)
    left, top, width, height = (length / shaper.face.upem for length in shaper.get_glyph_extents(glyph) or (0,) * 4)
    return ((left, -top), (left + width, -top - height)) if width else ()


def overhang(run: GlyphRun) -> float:
    """How far the ink of the last glyph, such as the tail of a Q, reaches past the run's width, in em."""
    if not run.glyphs:
        return 0
    last = run.glyphs[-1]
    shaper = loaded(last.font)
    ink = shaper.get_glyph_extents(last.id)
    return max(0.0, float(last.x + (ink.x_bearing + ink.width) / shaper.face.upem - run.width))
