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
_SEGMENTS = {"M": "M%.3f %.3f_m_", "L": "L%.3f %.3f_l_", "C": "C%.3f %.3f %.3f %.3f %.3f %.3f_c_", "Z": "Zh_"}
"""With SVG's verb before the numbers, and PDF's after them. Each format drops the other's."""
AS_SVG, AS_PDF = str.maketrans("", "", "mlch_"), str.maketrans("_", " ", "MLCZ")


def is_png(picture: bytes) -> bool:
    return picture.startswith(b"\x89PNG")


def no_pictures(file: PictureFile) -> bytes:
    """The `Pictures` of a document that shows none."""
    raise LookupError(f"this document shows no pictures, yet {file.name} is asked for")


def outline_text(outline: Outline, spelling: Mapping[int, int | None]) -> str:
    return _formatted(outline, id(outline)).translate(spelling)


@lru_cache(maxsize=REMEMBERED)
def _formatted(outline: Outline, _identity: int) -> str:
    """Once for all formats and colours. An outline that is merely equal may have a -0.0, which is written apart."""
    return "".join([_SEGMENTS[verb] % numbers for verb, numbers in outline])


def number(value: float, places: int = 3) -> str:
    # Adding zero turns -0.0 into 0.0, which a cache takes for the same.
    return f"{value + 0.0:.{places}f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=REMEMBERED)
def matrix_text(matrix: Matrix) -> str:
    a, b, c, d, e, f = matrix
    if (a, b, c, d) == (1, 0, 0, 1):
        return f"1 0 0 1 {number(e)} {number(f)}"
    return f"{number(a, 6)} {number(b, 6)} {number(c, 6)} {number(d, 6)} {number(e)} {number(f)}"
