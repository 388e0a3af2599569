"""What a built PDF shows, read from its drawing operators and pixels. It shares no code with the layouts or the writer.

Lengths are in mm, with y downwards.
"""

import colorsys
import json
import math
import re
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import pikepdf
import pypdfium2

MM = 25.4 / 72
_READ = "m l c f S B n q Q cm g rg sc scn G RG SC SCN d Tf Tm TJ Do"
SAME = (1, 0, 0, 1, 0, 0)


def times(outer, inner):
    a, b, c, d, _, _ = outer
    g, h, i, j, *origin = inner
    return (a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, *moved(outer, *origin))


def moved(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points):
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point):
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Mark(NamedTuple):
    """A path, a text, an image or a form. `content` is its loops of points, its string, or its PDF object."""

    kind: str
    content: object
    matrix: tuple
    fill: tuple | None = None
    stroke: tuple | None = None
    dashed: bool = False
    advance: float = 0

    @property
    def loops(self):
        return [[moved(self.matrix, *point) for point in loop] for loop in self.content]

    @property
    def box(self):
        if self.kind == "path":
            return Box.around(point for loop in self.loops for point in loop)
        corners = ((0, 0), (self.advance, 0.65)) if self.kind == "text" else ((0, 0), (1, 1))
        return Box.around(moved(self.matrix, *corner) for corner in corners)

    @property
    def at(self):
        return self.matrix[4:] if self.kind == "form" else self.box.middle

    @property
    def size(self):
        """Of a text, its type size."""
        return math.hypot(*self.matrix[2:4])

    @property
    def angle(self):
        return round(math.degrees(math.atan2(self.matrix[1], self.matrix[0]))) % 360

    @property
    def dots(self):
        """The boxes of a path's loops, if all of them are circles."""
        if self.kind != "path" or any(len(loop) != 5 for loop in self.content):
            return []
        boxes = [Box.around(loop) for loop in self.loops]
        radii = (
            math.dist(point, box.middle) / max(box.width, 1e-6)
            for loop, box in zip(self.loops, boxes, strict=True)
            for point in loop
        )
        return boxes if all(abs(radius - 0.5) < 0.02 for radius in radii) else []


class Pdf:
    def __init__(self, path):
        self.path, self._pdf, self._parsed, self._fonts = path, pikepdf.open(path), {}, {}

    def __len__(self):
        return len(self._pdf.pages)

    def page(self, index):
        _, _, width, height = (float(side) * MM for side in self._pdf.pages[index].mediabox)
        return View(self, index, SAME, Box(0, 0, width, height))

    def page_with(self, words):
        return next(page for page in map(self.page, range(len(self))) if words in page.words)

    def page_marks(self, index):
        page = self._pdf.pages[index]
        return self.walk(page.obj, (MM, 0, 0, -MM, 0, float(page.mediabox[3]) * MM))

    def walk(self, holder, matrix):
        """All marks in the order of painting, each form before what it holds."""
        if holder.objgen not in self._parsed:
            self._parsed[holder.objgen] = list(self._parse(holder))
        for mark in self._parsed[holder.objgen]:
            placed = mark._replace(matrix=times(matrix, mark.matrix))
            yield placed
            if mark.kind == "form":
                yield from self.walk(mark.content, placed.matrix)

    def _parse(self, holder):
        state = {"matrix": tuple(map(float, holder.get("/Matrix", SAME))), "fill": (0, 0, 0), "stroke": (0, 0, 0)}
        saved, loops, line = [], [], SAME
        for operands, operator in pikepdf.parse_content_stream(holder, _READ):
            match name := str(operator):
                case "m":
                    loops.append([tuple(map(float, operands))])
                case "l" | "c":
                    loops[-1].append((float(operands[-2]), float(operands[-1])))
                case "f" | "S" | "B" | "n":
                    fill, stroke = state["fill"] if name in "fB" else None, state["stroke"] if name in "SB" else None
                    if name != "n":
                        yield Mark("path", loops, state["matrix"], fill, stroke, state.get("dashed", False))
                    loops = []
                case "q":
                    saved.append(dict(state))
                case "Q":
                    state = saved.pop()
                case "cm":
                    state["matrix"] = times(state["matrix"], tuple(map(float, operands)))
                case "g" | "rg" | "sc" | "scn" | "G" | "RG" | "SC" | "SCN":
                    state["fill" if name.islower() else "stroke"] = (tuple(map(float, operands)) * 3)[:3]
                case "d":
                    state["dashed"] = len(operands[0]) > 0
                case "Tf":
                    state["font"] = self._font(holder.Resources.Font[operands[0]])
                case "Tm":
                    line = tuple(map(float, operands))
                case "TJ":
                    text, advance = _shown(operands[0], *state["font"])
                    yield Mark("text", text, times(state["matrix"], line), state["fill"], advance=advance)
                case "Do":
                    thing = holder.Resources.XObject[operands[0]]
                    yield Mark("form" if thing.Subtype == "/Form" else "image", thing, state["matrix"])

    def _font(self, font):
        if font.objgen not in self._fonts:
            table = font.ToUnicode.read_bytes().decode().partition("endcodespacerange")[2]
            pairs = re.findall(r"<(\w{4})> <(\w+)>", table)
            widths = list(font.DescendantFonts[0].W)
            self._fonts[font.objgen] = (
                {int(glyph, 16): bytes.fromhex(text).decode("utf-16-be") for glyph, text in pairs},
                {int(glyph): float(width[0]) for glyph, width in zip(widths[::2], widths[1::2], strict=True)},
            )
        return self._fonts[font.objgen]


def _shown(items, characters, widths):
    text, advance = "", 0
    for item in items:
        if isinstance(item, pikepdf.String):
            glyphs = np.frombuffer(bytes(item), ">u2").tolist()
            text += "".join(characters.get(glyph, "") for glyph in glyphs)
            advance += sum(widths[glyph] for glyph in glyphs)
        else:
            advance -= float(item)
    return text, advance / 1000


class View:
    """A page, or one piece on it, upright and with the origin at its top left corner."""

    def __init__(self, pdf, index, matrix, box, entry=None, page=None):
        self.pdf, self.index, self.matrix, self.box, self.entry, self._page = pdf, index, matrix, box, entry, page

    def piece(self, entry):
        x, y, width, height = entry["rect_mm"]
        turns = entry["rotation"] // 90
        cos, sin = (1, 0, -1, 0)[turns], (0, -1, 0, 1)[turns]
        size = (height, width) if turns % 2 else (width, height)
        about_middle = times(
            (cos, sin, -sin, cos, size[0] / 2, size[1] / 2), (1, 0, 0, 1, -x - width / 2, -y - height / 2)
        )
        return View(self.pdf, self.index, about_middle, Box(0, 0, *size), entry, self)

    @cached_property
    def _located(self):
        """Each mark of the page with a point of it, which is quicker to find than its middle."""
        return [
            (moved(mark.matrix, *mark.content[0][0]) if mark.kind == "path" else mark.at, mark)
            for mark in self.pdf.page_marks(self.index)
        ]

    @cached_property
    def marks(self):
        if not self._page:
            return [mark for _, mark in self._located]
        x, y, width, height = self.entry["rect_mm"]
        cut = Box(x, y, x + width, y + height).grown(0.01)
        inside = (mark for point, mark in self._page._located if cut.holds(point))
        return [mark._replace(matrix=times(self.matrix, mark.matrix)) for mark in inside]

    def all(self, kind, within=None):
        return [mark for mark in self.marks if mark.kind == kind and (not within or within.holds(mark.at))]

    @property
    def words(self):
        return " ".join(" ".join(mark.content for mark in self.all("text")).split())

    def inside(self, form):
        return list(self.pdf.walk(form.content, form.matrix))

    def pixels(self, box=None, per_mm=4):
        """Rows × columns × RGB of a part of this view."""
        a, b, c, d, e, f = self.matrix
        left, top, right, bottom = box or self.box
        corners = ((left - e, top - f), (right - e, bottom - f))
        on_page = Box.around((a * x + b * y, c * x + d * y) for x, y in corners)
        with pypdfium2.PdfDocument(self.pdf.path) as document:
            page = document[self.index]
            width, height = page.get_size()
            crop = (on_page.left / MM, height - on_page.bottom / MM, width - on_page.right / MM, on_page.top / MM)
            image = np.asarray(page.render(per_mm * MM, crop=crop).to_pil().convert("RGB"))
        return np.rot90(image, self.entry["rotation"] // 90 if self.entry else 0).astype(int)


@lru_cache(maxsize=8)
def _opened(path, content):
    """Parsing is slow, and several tests read one file. With other `content`, it is opened anew."""
    return Pdf(path)


def pieces(folder, name, side="front"):
    """A view of each piece on one side of a part's sheets."""
    parts = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["parts"]
    part = next(entry for entry in parts if entry["part"] == name)
    pdf = _opened(folder / part["pdf"], (folder / part["pdf"]).read_bytes())
    pages = ((pdf.page(index), page["pieces"]) for index, page in enumerate(part["pages"]))
    return [page.piece(entry) for page, entries in pages for entry in entries if entry["side"] == side]


def hue(colour):
    """The name of a colour, however light it is. None for black, white and greys."""
    if not colour or max(colour) - min(colour) < 0.02 * max(1, *colour):
        return None
    degrees = 360 * colorsys.rgb_to_hsv(*colour)[0]
    limits = ((20, "red"), (70, "yellow"), (180, "green"), (270, "blue"), (361, "red"))
    return next(name for limit, name in limits if degrees < limit)


def in_reading_order(marks, line_height=2.0):
    lines = []
    for mark in sorted(marks, key=lambda mark: mark.at[1]):
        if not lines or mark.at[1] - lines[-1][0].at[1] > line_height:
            lines.append([])
        lines[-1].append(mark)
    return [mark for line in lines for mark in sorted(line, key=lambda mark: mark.at[0])]


def folds(net):
    """The two ends of each of a net's dashed lines. The sample in its legend is shorter than any."""
    lines = (loop for path in net.all("path") if path.dashed for loop in path.loops)
    return [(start, end) for start, end in lines if math.dist(start, end) > 4.5]
