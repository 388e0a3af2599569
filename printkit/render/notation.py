"""How numbers are written into a file. All rounding happens here."""

from collections.abc import Callable, Mapping

from printkit.geometry import Matrix
from printkit.model.picture import PictureFile
from printkit.scene.nodes import Outline

Pictures = Callable[[PictureFile], bytes]
"""Gives a picture as a finished JPEG."""


def templates(move: str, line: str, curve: str, close: str) -> Mapping[str, str]:
    """A file format's way to write each kind of segment, with `@` for a point."""
    spelt = {"M": move, "L": line, "C": curve, "Z": close}
    return {verb: template.replace("@", "%.3f %.3f") for verb, template in spelt.items()}


def outline_text(outline: Outline, spelling: Mapping[str, str]) -> str:
    return "".join([spelling[verb] % numbers for verb, numbers in outline])


def number(value: float, places: int = 3) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def matrix_text(matrix: Matrix) -> str:
    a, b, c, d, e, f = matrix
    if (a, b, c, d) == (1, 0, 0, 1):
        return f"1 0 0 1 {number(e)} {number(f)}"
    return f"{number(a, 6)} {number(b, 6)} {number(c, 6)} {number(d, 6)} {number(e)} {number(f)}"
