"""How numbers are written into a file. All rounding happens here."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from printkit.geometry import Matrix
from printkit.model.picture import PictureFile
from printkit.scene.nodes import Outline

Pictures = Callable[[PictureFile], bytes]
"""Gives a picture as a finished JPEG or PNG file. Only a PNG can be transparent."""

REMEMBERED = 8192
"""How many nodes a writer keeps in their written form. One design's parts show the same things again and again."""


def is_png(picture: bytes) -> bool:
    return picture.startswith(b"\x89PNG")


def no_pictures(file: PictureFile) -> bytes:
    """The `Pictures` of a document that shows none."""
    raise LookupError(f"this document shows no pictures, yet {file.name} is asked for")


def templates(move: str, line: str, curve: str, close: str) -> Mapping[str, str]:
    """A file format's way to write each kind of segment, with `@` for a point."""
    spelt = {"M": move, "L": line, "C": curve, "Z": close}
    return {verb: template.replace("@", "%.3f %.3f") for verb, template in spelt.items()}


def outline_text(outline: Outline, spelling: Mapping[str, str]) -> str:
    return "".join([spelling[verb] % numbers for verb, numbers in outline])


def number(value: float, places: int = 3) -> str:
    # Adding zero turns -0.0 into 0.0, which a cache takes for the same.
    return f"{value + 0.0:.{places}f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=REMEMBERED)
def matrix_text(matrix: Matrix) -> str:
    a, b, c, d, e, f = matrix
    if (a, b, c, d) == (1, 0, 0, 1):
        return f"1 0 0 1 {number(e)} {number(f)}"
    return f"{number(a, 6)} {number(b, 6)} {number(c, 6)} {number(d, 6)} {number(e)} {number(f)}"
