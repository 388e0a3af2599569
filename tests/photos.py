"""Seeded photos and scans of paintings, with the truth about each, and how near a printed picture comes to it."""

import io
import math
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw
from support import ROOT

SIZE = (750, 1000)
SHEET = (420, 560)


def _noise(rng, cells, size):
    return cv2.resize(rng.standard_normal(cells[::-1], np.float32), size, interpolation=cv2.INTER_CUBIC)


@cache
def bundled(name):
    """A bundled painting without its white rim."""
    image = Image.open(next((ROOT / "designs").glob(f"*/*-{name}.jpg")))
    return image.crop((image.width // 16, image.height // 16, image.width * 15 // 16, image.height * 15 // 16))


def sheet(painting="hills", margin=36, size=SHEET):
    """White paper with a bundled painting, a `wash` of pale blue, a `sky`, or a signed `fruit` with pale flesh."""
    paper = Image.new("RGB", size, "white")
    draw = ImageDraw.Draw(paper)
    width, height = size
    if painting == "fruit":
        draw.ellipse((130, 130, 290, 290), (190, 40, 35))
        draw.ellipse((140, 300, 280, 420), (250, 243, 218), (150, 110, 50), 2)
        draw.line([(300 + 6 * step, 470 + 9 * (step % 2)) for step in range(10)], (150, 150, 150), 1)
    elif painting == "sky":
        fade = np.linspace((170, 200, 238), (226, 234, 246), height - 2 * margin)[:, None]
        paper.paste(Image.fromarray(fade.repeat(width - 2 * margin, axis=1).astype(np.uint8)), (margin, margin))
        draw.ellipse((90, 110, 260, 170), "white")
        draw.rectangle((margin, height * 0.8, width - margin, height - margin), (110, 160, 80))
    elif painting == "wash":
        draw.rectangle((margin, margin, width - margin, height - margin), (228, 238, 250))
        draw.ellipse((150, 200, 260, 310), (240, 190, 60))
    else:
        paper.paste(bundled(painting).resize((width - 2 * margin, height - 2 * margin)), (margin, margin))
    return paper


def full_page(motif):
    """A painting that fills its file, with something in it that could pass for a sheet."""
    page = Image.new("RGB", (600, 800), {"mondrian": "ivory", "window": (120, 60, 50)}.get(motif, (120, 160, 215)))
    draw = ImageDraw.Draw(page)
    if motif == "house":
        draw.rectangle((0, 520, 600, 800), (90, 150, 70))
        draw.rectangle((150, 300, 450, 600), (245, 242, 232))
        draw.polygon([(120, 300), (300, 160), (480, 300)], (170, 60, 40))
        for box in ((190, 350, 260, 420), (340, 350, 410, 420), (270, 480, 330, 600)):
            draw.rectangle(box, (60, 70, 110))
    elif motif == "mondrian":
        for box, colour in (((40, 40, 330, 360), "red"), ((370, 40, 560, 360), "gold"), ((40, 420, 560, 760), "navy")):
            draw.rectangle(box, colour, "black", 8)
    elif motif == "window":
        page.paste(bundled("hills").resize((360, 480)), (120, 150))
    elif motif == "kite":
        draw.polygon([(300, 120), (460, 300), (300, 560), (140, 300)], (220, 60, 50), "black", 3)
        draw.line([(300, 120), (300, 560), (220, 760)], "black", 3)
    elif motif == "dusk":
        draw.ellipse((400, 90, 500, 190), (250, 235, 160))
        draw.polygon([(0, 800), (0, 735), (170, 750), (380, 730), (600, 748), (600, 800)], (18, 26, 22))
    elif motif == "horizon":
        draw.rectangle((0, 690, 600, 800), (12, 12, 14))
    grain = np.random.default_rng(2).normal(0, 2, (800, 600, 1))
    return Image.fromarray((np.asarray(page) + grain).clip(0, 255).astype(np.uint8))


def ground(kind, rng, size=SIZE):
    y, x = np.mgrid[: size[1], : size[0]].astype(np.float32)
    if kind == "wood":
        return (1 + 0.09 * _noise(rng, (70, 4), size))[..., None] * np.float32((165, 112, 66))
    if kind == "checks":
        stripes = sum(((x * c + y * s) // 34 % 2) for c, s in ((0.97, 0.24), (-0.24, 0.97)))
        return np.float32([(244, 242, 238), (222, 140, 138), (190, 45, 50)])[stripes.astype(int)]
    if kind == "stripes":
        return np.float32([(235, 235, 230), (60, 90, 160)])[((x + 0.2 * y) // 20 % 2).astype(int)]
    if kind == "flowers":
        cloth = np.full((size[1], size[0], 3), (52, 78, 130), np.float32)
        for _ in range(260):
            colour = [(235, 230, 220), (220, 170, 60), (190, 70, 90), (80, 140, 90)][rng.integers(4)]
            cv2.circle(cloth, rng.integers(size).tolist(), int(rng.integers(6, 18)), colour, -1)
        return cloth
    plain = {"dark": (38, 36, 36), "lid": (240, 241, 244), "white": (232, 231, 228), "green": (50, 110, 80)}
    colour = (plain | {"grey": (120, 120, 122)})[kind]
    return np.zeros((size[1], size[0], 3), np.float32) + np.float32(colour)


def view(turn=0.0, tilt=0.0, fill=0.62, at=(0.5, 0.5), paper=SHEET, size=SIZE, focal=28):
    """The corners of a sheet as a camera sees them. `fill` is its share of the photo's height."""
    focal *= math.hypot(*size) / 43.27
    flat = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * (paper[0] / paper[1], 1, 0) * fill * size[1] / 2
    turned, tilted = (cv2.Rodrigues(np.radians(axis))[0] for axis in ([0.0, 0, turn], [-tilt, tilt / 3, 0]))
    space = flat @ turned.T @ tilted.T + (*(np.subtract(at, 0.5) * size), focal)
    return (space[:, :2] / space[:, 2:] * focal + np.divide(size, 2)).astype(np.float32)


class Photo(NamedTuple):
    jpeg: bytes
    sheets: list
    """Each as the picture on white paper, and its corners in the photo."""


def photo(sheets, on="wood", *, light=(0.82, 0.74, 0.6), uneven=0.12, deckle=0, hand=False, spiral=False, seed=1):
    rng = np.random.default_rng(seed)
    scene = ground(on, rng)
    for paper, quad in sheets:
        width, height = paper.size
        pixels = np.asarray(paper, np.float32) * np.float32((0.98, 0.975, 0.955))
        y, x = np.mgrid[:height, :width]
        inside = np.minimum(np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y))
        there = (inside >= deckle * (0.5 + 0.25 * _noise(rng, (40, 50), paper.size))).astype(np.float32)
        for middle in range(18, width - 10, 22) if spiral else ():
            cv2.circle(there, (middle, 20), 5, 0, -1)
            cv2.line(pixels, (middle, 20), (middle + 3, 0), (60, 60, 65), 3)
        matrix = cv2.getPerspectiveTransform(
            np.float32([(0, 0), (width, 0), paper.size, (0, height)]) - 0.5, quad - 0.5
        )
        cover = cv2.warpPerspective(there, matrix, SIZE)[..., None]
        scene *= 1 - 0.22 * cv2.GaussianBlur(np.roll(cover, (2, 1), (0, 1)), (0, 0), 1.5)[..., None]
        scene += cover * (cv2.warpPerspective(pixels, matrix, SIZE, borderMode=cv2.BORDER_REPLICATE) - scene)
    y, x = np.mgrid[-1 : 1 : SIZE[1] * 1j, -1 : 1 : SIZE[0] * 1j].astype(np.float32)
    shade = 1 - uneven * (0.5 * x + 0.4 * y + 0.5 * (x * x + y * y) + 0.4)
    if hand:
        shadow = cv2.ellipse(np.zeros((100, 75), np.float32), (56, 84), (13, 30), -25, 0, 360, 1, -1)
        shade *= 1 - 0.38 * cv2.resize(cv2.GaussianBlur(shadow, (0, 0), 1.8), SIZE, interpolation=cv2.INTER_CUBIC)
    scene = scene * shade[..., None] * np.float32(light) + 1.5 * rng.standard_normal((*shade.shape, 1), np.float32)
    file = io.BytesIO()
    Image.fromarray(scene.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=90)
    return Photo(file.getvalue(), sheets)


def figures(paper, quad, corners, printed):
    """In percent: the table that shows, the paint that is lost and the stretch. The tilt in degrees, and ΔE."""
    (width, height), printed = paper.size, np.asarray(printed)
    onto_paper = cv2.getPerspectiveTransform(quad, np.float32([(0, 0), (width, 0), paper.size, (0, height)]))
    frame = cv2.perspectiveTransform(np.float32([np.multiply(corners, SIZE) / 100]), onto_paper)[0]
    down, across = printed.shape[:2]
    onto = cv2.getPerspectiveTransform(np.float32([(0, 0), (across, 0), (across, down), (0, down)]) - 0.5, frame - 0.5)
    shown = cv2.warpPerspective(np.ones((down, across), np.uint8), onto, paper.size, flags=cv2.INTER_NEAREST) > 0
    in_photo = cv2.warpPerspective(np.ones(SIZE[::-1], np.uint8), onto_paper, paper.size) > 0
    seen = cv2.warpPerspective(printed, onto, paper.size, borderMode=cv2.BORDER_REPLICATE)
    true, got = (
        cv2.cvtColor(cv2.blur(np.float32(pixels) / 255, (7, 7)), cv2.COLOR_RGB2Lab) for pixels in (paper, seen)
    )
    paint = (np.asarray(paper).min(axis=2) < 240) & in_photo
    edges = np.roll(frame, -1, 0) - frame
    lengths = np.hypot(*edges.T)
    on_paper = cv2.intersectConvexConvex(frame, np.float32([(0, 0), (width, 0), paper.size, (0, height)]))[0]
    difference = np.linalg.norm(true - got, axis=2)
    return {
        "table": 100 - 100 * on_paper / cv2.contourArea(frame),
        "lost": 100 * (paint & ~shown).sum() / paint.sum(),
        "tilt": np.abs((np.degrees(np.arctan2(edges[:, 1], edges[:, 0])) + 45) % 90 - 45).max(),
        "stretch": 100 * abs(across / down * lengths[1::2].sum() / lengths[::2].sum() - 1),
        "colour": difference[paint & shown].mean(),
        "paper": difference[~paint & shown & in_photo].mean() if (~paint & shown & in_photo).sum() > 3000 else 0,
    }
