"""The style sheet that `index.html` and the studio share, in the colours and the typeface of the cards."""

from collections.abc import Callable
from pathlib import Path

import uharfbuzz as hb

from printkit.layouts.theme import STANDARD
from printkit.scene.fonts import BOLD, REGULAR, loaded

FONTS = {"400": REGULAR, "700": BOLD}
"""By their weight in CSS."""


def style_sheet(font_address: Callable[[str], str]) -> str:
    """`font_address` is asked for each weight."""
    faces = "".join(
        f'@font-face {{ font-family: "Alegreya Sans"; font-weight: {weight}; src: url("{font_address(weight)}") }}\n'
        for weight in FONTS
    )
    colours = (
        f"--{name.replace('_', '-')}: {value}" for name, value in STANDARD._asdict().items() if type(value) is str
    )
    own = Path(__file__).with_name("look.css").read_text(encoding="utf-8")
    return f"{faces}html {{ {'; '.join(colours)} }}\n{own}"


def font_file(weight: str, text: str | None = None) -> bytes:
    """With a text, it has only the letters for that."""
    face = loaded(FONTS[weight]).face
    if text is not None:
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(set(map(ord, text)))
        wanted.layout_feature_tag_set.add(int.from_bytes(b"lnum"))
        face = wanted.subset(face)
    return bytes(face.blob.data)
