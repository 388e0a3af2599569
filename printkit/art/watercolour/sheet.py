"""A sheet of watercolour paper, and what a brush can do to it."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from printkit.art.watercolour.palettes import Pigment
from printkit.art.watercolour.paper import Field, PaperTexture, blurred, ramp
from printkit.art.watercolour.rng import Rng
from printkit.art.watercolour.shapes import HEIGHT, WIDTH, Line, Shape, distances

Window = tuple[slice, slice]


@dataclass(frozen=True)
class Fade:
    """Grades a wash through its pigments from one point to another, in a straight line or in rings."""

    start: complex
    end: complex
    rings: bool = False

    def over(self, window: Window) -> Field:
        y = np.arange(window[0].start, window[0].stop, dtype=np.float32)[:, None] - self.start.imag
        x = np.arange(window[1].start, window[1].stop, dtype=np.float32) - self.start.real
        way = complex(self.end - self.start)
        share = np.hypot(x, y) / abs(way) if self.rings else (x * way.real + y * way.imag) / abs(way) ** 2
        return np.asarray(share, np.float32)


def down(top: float, bottom: float) -> Fade:
    return Fade(top * 1j, bottom * 1j)


def around(centre: complex, radius: float) -> Fade:
    return Fade(centre, centre + radius, rings=True)


@dataclass(frozen=True)
class Patch:
    """A shape as pixels, with the part of the sheet that it lies in."""

    mask: Image.Image
    window: Window


class Sheet:
    """Washes absorb light, so they add up here and multiply in the finished picture.

    A wash takes one pigment or several. They mingle as they please, or are graded by a `fade`.
    """

    def __init__(self, rng: Rng) -> None:
        self.paper = PaperTexture(rng)
        self._absorbed = np.zeros((3, HEIGHT, WIDTH), np.float32)

    def paint(
        self, shape: Shape, *pigments: Pigment, fade: Fade | None = None, within: Shape | None = None, wet: float = 0
    ) -> None:
        """A wash on bare paper, as if all before had been painted around it: with slivers of white and overlaps."""
        if patch := self._patch(shape, 8 + wet * 3, within):
            cover, rim = self._edges(patch, wet)
            halo = blurred(patch.mask, 2.8)
            spared = ramp(halo + 0.17 * self.paper.cutting(self.paper.fray, halo) * ramp(halo, 0, 0.1), 0.3, 0.48)
            self.clear(patch.window, cover if wet else np.maximum(spared, 0.8 * cover))
            self.soak(patch.window, cover + rim, pigments, fade)

    def glaze(
        self, shape: Shape, *pigments: Pigment, fade: Fade | None = None, within: Shape | None = None, wet: float = 0
    ) -> None:
        """A transparent wash over dry paint. With `wet`, its hard edge runs out by so many pixels in places."""
        if patch := self._patch(shape, 8 + wet * 3, within):
            cover, rim = self._edges(patch, wet)
            self.soak(patch.window, cover + rim, pigments, fade)

    def bleed(self, shape: Shape, *pigments: Pigment, spread: float, within: Shape | None = None) -> None:
        """Pigment dropped into wet paint, where it spreads and feathers."""
        if patch := self._patch(shape, 4 + spread * 3):
            cover = self._feathered(patch, spread) * self._framed(patch.window)
            if within:
                cover *= blurred(self._mask(within, patch.window), 0.8)
            self.soak(patch.window, cover, pigments)

    def sparkle(self, shape: Shape, load: float = 0.3) -> None:
        """The specks of white that a quick wash leaves, as on water."""
        if patch := self._patch(shape, 16):
            soft = blurred(patch.mask, 4)
            skipped = ramp(self.paper.bristles[patch.window] + 3 * load * soft, 1.3, 1.7) * ramp(soft, 0.05, 0.4)
            self.clear(patch.window, 0.92 * skipped)

    def lift(self, shape: Shape, amount: float = 1, spread: float = 0) -> None:
        """Gives back the white of the paper: with a hard edge as masking fluid does, or softly as a tissue does."""
        if patch := self._patch(shape, 4 + spread * 3):
            cover = self._feathered(patch, spread) if spread else self._crisp(blurred(patch.mask, 0.9), patch.window)
            self.clear(patch.window, amount * cover)

    def clear(self, window: Window, share: Field) -> None:
        self._absorbed[:, window[0], window[1]] *= 1 - share

    def soak(self, window: Window, load: Field, pigments: Sequence[Pigment], fade: Fade | Field | None = None) -> None:
        """Lets pigment settle where `load` says, as unevenly as water does."""
        density = load * self.paper.cutting(self.paper.flow, load)
        swell = self.paper.cutting(self.paper.swell, load)
        if fade is None:
            share = 0.5 + 0.42 * swell
        else:
            share = (fade.over(window) if isinstance(fade, Fade) else fade) + 0.075 * swell
        shade = (np.clip(share, 0, 1) * 255).astype(np.intp)
        for channel, amounts in zip(self._absorbed, zip(*map(astuple, pigments), strict=True), strict=True):
            table = np.interp(np.linspace(0, 1, 256), np.linspace(0, 1, len(amounts)), amounts).astype(np.float32)
            channel[window] += density * table[shade]

    def _crisp(self, soft: Field, window: Window) -> Field:
        """A hard edge, roughened by the tooth of the paper."""
        return ramp(soft + 0.075 * self.paper.tooth[window], 0.27, 0.67)

    def mirror(self) -> None:
        self._absorbed = self._absorbed[:, :, ::-1].copy()

    def dry(self) -> Image.Image:
        """The finished picture. Pigment granulates as it dries, in some places more than in others."""
        whole = np.s_[:HEIGHT, :WIDTH]
        coarseness = 0.055 + 0.06 * ramp(self.paper.swell[whole], -0.5, 1.2)
        depth = self._absorbed.mean(axis=0)
        grain = 1 + coarseness * self.paper.tooth[whole] * (1.35 / (1 + 1.1 * depth))
        light = np.exp(-np.maximum(self._absorbed * grain, 0)) * 255 + 0.5
        return Image.merge("RGB", [Image.fromarray(channel.astype(np.uint8)) for channel in light])

    def _edges(self, patch: Patch, wet: float) -> tuple[Field, Field]:
        """Where a wash lies, and the dark rim that it dries to."""
        cover = self._crisp(blurred(patch.mask, 0.9), patch.window)
        frame = self._framed(patch.window)
        inner = blurred(Image.fromarray((cover * frame * 255).astype(np.uint8)), 3)
        swell = self.paper.cutting(self.paper.swell, cover)
        rim = cover * (1 - inner) * np.clip(1.7 + 0.9 * swell, 0.3, 3)
        if wet:
            runs = ramp(swell, 0.1, -0.8)
            cover += runs * (self._feathered(patch, wet) - cover)
            rim *= 1 - runs
        return cover * frame, rim * frame

    def _feathered(self, patch: Patch, spread: float) -> Field:
        soft = blurred(patch.mask, spread)
        return np.asarray(np.clip(soft + 0.5 * soft * (1 - soft) * self.paper.cutting(self.paper.fray, soft), 0, 1))

    def _framed(self, window: Window) -> Field:
        """The loose edge of the painting: every wash stops at a slightly different place."""
        inland = self.paper.inland[window]
        if inland.min() > 16:
            return np.ones_like(inland)
        stray = 2.6 * self.paper.cutting(self.paper.swell, inland) + 2.4 * self.paper.swell[window]
        return ramp(
            inland + np.clip(stray, -13, 13) + 0.9 * (self.paper.fray[window] + self.paper.tooth[window]), -1, 1
        )

    def _patch(self, shape: Shape, room: float, within: Shape | None = None) -> Patch | None:
        if not shape:
            return None
        points, room = np.concatenate(within or shape), room + 4
        left, right = max(int(points.real.min() - room), 0), min(int(points.real.max() + room), WIDTH)
        top, bottom = max(int(points.imag.min() - room), 0), min(int(points.imag.max() + room), HEIGHT)
        if right - left < 4 or bottom - top < 4:
            return None
        window = slice(top, bottom), slice(left, right)
        mask = self._mask(shape, window)
        return Patch(ImageChops.darker(mask, self._mask(within, window)) if within else mask, window)

    def _mask(self, shape: Shape, window: Window) -> Image.Image:
        rows, columns = window
        double = Image.new("L", (2 * (columns.stop - columns.start), 2 * (rows.stop - rows.start)))
        pen = ImageDraw.Draw(double)
        for outline in shape:
            points = 2 * (self._by_hand(outline) - complex(columns.start, rows.start))
            pen.polygon(points.view(np.float64).tolist(), fill=255)
        return double.reduce(2)

    def _by_hand(self, outline: Line) -> Line:
        """The hand trembles alike at one place, so that what is painted there later still fits."""
        ring = np.append(outline, outline[0])
        along = distances(ring)
        points = np.interp(np.union1d(along, np.arange(0, along[-1], 7)), along, ring)
        row = self.paper.tooth.shape[1]
        place = np.clip(points.imag, 0, HEIGHT).astype(int) * row + np.clip(points.real, 0, WIDTH).astype(int)
        return np.asarray(points + self.paper.tremble[place] + 1j * self.paper.tremble[place + 200 * row], complex)
