"""Cards that tell which they are and how they lie, and what `impose` makes of them."""

import colorsys
import io
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageStat
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from support import array, manifest, run

MM = 72 / 25.4
POKER = 63.5, 88.9
SPOT = 6, 5, 4
"""Each face has a black square: so far from its left and top edges, and so large."""
_PER_MM = 8


def front(number):
    return tuple(round(255 * level) for level in colorsys.hsv_to_rgb(number * 0.083 % 1, 0.5, 1 - number // 12 * 0.15))


def back(number):
    return tuple(round(255 * level) for level in colorsys.hsv_to_rgb(number * 0.083 % 1, 1, 0.8 - number // 12 * 0.15))


class Seen(NamedTuple):
    colour: tuple
    spot: tuple
    """The square's left and top edges."""
    pixels: np.ndarray
    """Upright, with a millimetre of bleed."""

    def shows(self, colour, within=8):
        return np.abs(np.subtract(self.colour, colour)).max() <= within

    def is_true(self, within=0.2):
        return np.abs(np.subtract(self.spot, SPOT[:2])).max() <= within

    def has_all_round(self, colour):
        """At the cut and beyond it, corners and all."""
        ring = np.ones(self.pixels.shape[:2], bool)
        ring[2 * _PER_MM : -2 * _PER_MM, 2 * _PER_MM : -2 * _PER_MM] = False
        return np.abs(self.pixels[ring] - colour).max() < 25


class Imposed(NamedTuple):
    said: str
    size: tuple
    fronts: list
    backs: list
    """None for a card without one."""
    labels: list


def imposed(out, *arguments, part="cards", command="impose"):
    result = run(command, *arguments, "--out", out, "--only", part, "--bleed", 2, "--lang", "en", "--format", "pdf")
    assert result.exit_code == 0, result.output
    (folder,) = (path for path in out.iterdir() if path.is_dir())
    entry = next(each for each in manifest(folder)["parts"] if each["part"] == part)
    sides, labels = {"front": {}, "back": {}}, []
    with pypdfium2.PdfDocument((folder / entry["pdf"]).read_bytes()) as document:
        for sheet, page in zip(entry["pages"], document, strict=True):
            image = page.render(scale=_PER_MM / MM).to_pil().convert("RGB")
            for piece in sheet["pieces"]:
                sides[piece["side"]][piece["id"]] = _seen(image, page.get_width() / MM, page.get_height() / MM, piece)
                labels += [piece["label"]] * (piece["side"] == "front")
                size = tuple(piece["rect_mm"][2:])[:: -1 if piece["rotation"] % 180 else 1]
    fronts = sides["front"]
    return Imposed(result.output, size, list(fronts.values()), list(map(sides["back"].get, fronts)), labels)


def _seen(image, page_width, page_height, piece):
    x, y, width, height = piece["rect_mm"]
    across, down = image.width / page_width, image.height / page_height
    box = (x - 1) * across, (y - 1) * down, (x + width + 1) * across, (y + height + 1) * down
    part = image.resize((round((width + 2) * _PER_MM), round((height + 2) * _PER_MM)), Image.Resampling.BILINEAR, box)
    pixels = np.rot90(array(part), piece["rotation"] // 90).astype(np.int16)
    ys, xs = np.nonzero(pixels[4 * _PER_MM : 13 * _PER_MM, 4 * _PER_MM : 13 * _PER_MM].max(axis=2) < 60)
    spot = tuple((each.mean() + 0.5) / _PER_MM + 3 - SPOT[2] / 2 if len(each) else -1 for each in (xs, ys))
    return Seen(tuple(ImageStat.Stat(part).median), spot, pixels)


def refused(out, *arguments):
    result = run("impose", *arguments, "--out", out, "--lang", "en")
    assert result.exit_code, result.output
    assert not list(out.rglob("*.pdf"))
    return result.output


def card_picture(colour, size=POKER, bleed=0.0, ppi=300, radius=0, outside=(0, 0, 0, 0), is_back=False):
    """A back has a ring where a front has bars, so that they are of two layouts."""
    by, (left, top, side) = ppi / 25.4, SPOT
    image = Image.new("RGBA", [round((length + 2 * bleed) * by) for length in size], outside)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius * by, colour)

    def box(x, y, width, height):
        return [round((at + bleed) * by) - last for at, last in ((x, 0), (y, 0), (x + width, 1), (y + height, 1))]

    draw.rectangle(box(left, top, side, side), "black")
    if is_back:
        draw.ellipse(box(size[0] / 2 - 12, size[1] / 2 - 12, 24, 24), None, "white", round(3 * by))
    for bar in () if is_back else (0.62, 0.74, 0.86):
        draw.rectangle(box(6, size[1] * bar, size[0] - 12, 2), "#444444")
    return image if radius and outside[3] == 0 else image.convert("RGB")


def save(folder, pictures, **options):
    for name, image in pictures.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        image.save(path, **options)
    return folder


def sheets_pdf(path, pages, style="marks", size=POKER, columns=3, rows=3, gap=0.0, corner=(9, 12), paper=(210, 297)):
    """A page is a text of rules, or its places: a front's number, ("back", number) or None. `style` shows the grid."""
    canvas = Canvas(str(path), (paper[0] * MM, paper[1] * MM), invariant=True)
    xs = [corner[0] + column * (size[0] + gap) for column in range(columns)]
    ys = [paper[1] - corner[1] - size[1] - row * (size[1] + gap) for row in range(rows)]
    for places in pages:
        canvas.scale(MM, MM)
        canvas.setFont("Helvetica", 4)
        for line in range(40) if isinstance(places, str) else ():
            canvas.drawString(15, 270 - 6 * line, places * 3)
        for at, face in enumerate([] if isinstance(places, str) else places):
            if face is not None:
                bleed = gap / 2 if style == "marks" else 0
                _card(canvas, face, xs[at % columns], ys[at // columns], size, style, bleed)
        if style in ("marks", "lines") and not isinstance(places, str):
            _guides(canvas, [*xs, *(x + size[0] for x in xs)], [*ys, *(y + size[1] for y in ys)], style)
        canvas.showPage()
    canvas.save()
    return path


def _card(canvas, face, x, y, size, style, bleed):
    is_back = isinstance(face, tuple)
    colour, (width, height), (left, top, side) = back(face[1]) if is_back else front(face), size, SPOT
    if style == "pictures":
        card_picture(colour, size, is_back=is_back).save(file := io.BytesIO(), "PNG")
        canvas.drawImage(ImageReader(file), x, y, width, height)
        return
    canvas.setFillColorRGB(*(level / 255 for level in colour))
    canvas.roundRect(x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed, 4 * (style == "rounded"), 0, 1)
    canvas.setFillGray(0)
    canvas.rect(x + left, y + height - top - side, side, side, 0, 1)
    canvas.setFillGray(1 if is_back else 0.3)
    if is_back:
        canvas.circle(x + width / 2, y + height / 2, 12, 0, 1)
        return
    canvas.drawString(x + 14, y + height - 9, f"Card {face}")
    for bar in (0.14, 0.26, 0.38):
        canvas.rect(x + 6, y + height * bar, width - 12, 2, 0, 1)


def _guides(canvas, xs, ys, style):
    canvas.setLineWidth(0.15)
    left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
    spans = (lambda a, b: [(a, b)]) if style == "lines" else (lambda a, b: [(a - 7, a - 3), (b + 3, b + 7)])
    canvas.lines([(x, start, x, end) for x in xs for start, end in spans(bottom, top)])
    canvas.lines([(start, y, end, y) for y in ys for start, end in spans(left, right)])


def scanned(pdf, path, degrees=0.0):
    """Each page as a JPEG, askew and on grey paper."""
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        pages = [page.render(scale=300 / 72).to_pil().convert("RGB") for page in document]
    pages = [page.rotate(degrees, Image.Resampling.BICUBIC, fillcolor="white") for page in pages]
    pages = [page.point(lambda level: level * 0.98) for page in pages]
    pages[0].save(path, save_all=True, append_images=pages[1:], resolution=300, quality=85)
    return path
