"""Small custom games for tests, and their pieces as the PDF has them."""

import ctypes

import numpy as np
import pypdfium2
from PIL import Image
from support import array, manifest, run, run_json

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
TABLE = "Name,Type,Cost,Text\nSloop,Ship,2,Sail twice.\nCook,Crew,,Feed the crew.\n"
PART = '[parts.cards]\ntable = "cards.csv"\nfront = "card"\n'
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="{}"/></svg>'
_PER_MM = 4


def box(keys, at="5, 5, 50, 20"):
    return f"[[box]]\nat = [{at}]\n" + keys.replace("; ", "\n") + "\n"


def picture(*colours, size=(720, 720), mode="RGB"):
    """Upright stripes of equal width."""
    stripes = Image.new("RGB", (len(colours), 1))
    stripes.putdata(colours)
    return stripes.resize(size, Image.Resampling.NEAREST).convert(mode)


def game(tmp_path, layout="", design=PART, table=TABLE, files=None):
    folder = tmp_path / "game"
    own = {"design.toml": 'format = 2\nkind = "custom"\n' + design, "cards.csv": table, "layouts/card.toml": layout}
    for name, content in (own | (files or {})).items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        content.save(path) if isinstance(content, Image.Image) else path.write_text(content, encoding="utf-8")
    return folder


def findings(folder, *options):
    (result,) = run_json("check", folder, *options)["designs"]
    return result["findings"]


def codes(folder, *options):
    return [finding["code"] for finding in findings(folder, *options)]


def printed(folder, *options, part="cards"):
    """Each side that was placed, by the piece's id, with " back" after it for a back."""
    out = folder.parent / "out"
    result = run("build", folder, "--out", out, "--format", "pdf", "--only", part, "--bleed", 2, *options)
    assert result.exit_code == 0, result.output
    entry = next(each for each in manifest(out / "game")["parts"] if each["part"] == part)
    sides = {}
    with pypdfium2.PdfDocument((out / "game" / entry["pdf"]).read_bytes()) as document:
        for sheet, page in zip(entry["pages"], document, strict=True):
            pixels = array(page.render(scale=_PER_MM * 25.4 / 72).to_pil().convert("RGB"))
            letters = list(_letters(page))
            for piece in sheet["pieces"]:
                sides[piece["id"] + " back" * (piece["side"] == "back")] = Side(piece, pixels, letters)
    return sides


def _letters(page):
    text, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
    for index in range(text.count_chars()):
        left, bottom, right, top = text.get_charbox(index)
        pypdfium2.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
        points = pypdfium2.raw.FPDFText_GetFontSize(text, index) * np.hypot(matrix.a, matrix.b)
        x, y = (left + right) / 2, page.get_height() - (top + bottom) / 2
        yield chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)), x * 25.4 / 72, y * 25.4 / 72, points


class Side:
    """Upright, in mm from the corner of the cut. Its pixels reach 2 mm past that."""

    def __init__(self, piece, pixels, letters):
        x, y, width, height = piece["rect_mm"]
        left, top, right, bottom = (round(at * _PER_MM) for at in (x - 2, y - 2, x + width + 2, y + height + 2))
        self.pixels = np.rot90(pixels[top:bottom, left:right], piece["rotation"] // 90).astype(int)
        own = [letter for letter in letters if 0 < letter[1] - x < width and 0 < letter[2] - y < height]
        self.label, self.text = piece["label"], "".join("".join(letter[0] for letter in own).split())
        self.points = {round(letter[3], 1) for letter in own if letter[0].strip()}

    def has(self, colour, x, y):
        return np.abs(self.pixels[round((y + 2) * _PER_MM), round((x + 2) * _PER_MM)] - colour).max() < 12

    def extent(self, colour):
        """The left, top, right and bottom of all that has the colour, well within the cut."""
        edge = 4 * _PER_MM
        ys, xs = np.nonzero(np.abs(self.pixels[edge:-edge, edge:-edge] - colour).max(axis=2) < 70)
        return [at / _PER_MM + 2 for at in (xs.min(), ys.min(), xs.max() + 1, ys.max() + 1)] if len(xs) else None
