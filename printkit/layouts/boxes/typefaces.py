"""Which font each part of a box's text is set in."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby

from printkit.model.layout import Typeface
from printkit.scene.fonts import Font, axes, loaded, shape
from printkit.scene.spans import Span, plain

_OUR_CUTS = {400: "", 700: "Bold", 800: "ExtraBold", 900: "Black"}


def in_fonts(spans: tuple[Span, ...], typeface: Typeface) -> Iterator[Span]:
    """Ours lends a sign that the designer's font lacks. For a letter, it sets all the text if it can."""
    ours = Typeface(weight=typeface.weight)
    letters = filter(str.isalnum, plain(spans))
    if any(lacks(cut_of(typeface), letter) for letter in letters):
        typeface = typeface if any(lacks(cut_of(ours), sign) for sign in plain(spans)) else ours
    for span in spans:
        own, other = (cut_of(each, span.bold, span.italic) for each in (typeface, ours))
        if own == other:
            yield span._replace(font=own)
            continue
        for is_lent, signs in groupby(span.text, partial(lacks, own)):
            yield span._replace(text="".join(signs), font=other if is_lent else own)


@cache
def cut_of(typeface: Typeface, bold: bool = False, italic: bool = False) -> Font:
    """The designer's file for it, or else the nearest: at a heavier weight, emboldened or slanted."""
    weight = typeface.weight if not bold else 700 if typeface.weight < 700 else 900
    if typeface.regular is None:
        return Font(_OUR_CUTS[weight] + "Italic" * italic or "Regular", weight)
    files = {(True, True): typeface.bold_italic, (False, True): typeface.italic, (True, False): typeface.bold}
    for (is_bold, is_italic), file in files.items():
        if file and is_bold <= bold and is_italic <= italic:
            break
    else:
        is_bold, is_italic, file = False, False, typeface.regular
    font = Font(file, weight, slanted=italic and not is_italic)
    plain_weight, its_weight = (axes(Font(file, at), loaded(font).face).get("wght") for at in (typeface.weight, weight))
    return font._replace(emboldened=bold and not is_bold and its_weight == plain_weight)


@cache
def lacks(font: Font, sign: str) -> bool:
    return sign not in "\n\t" and bool(shape(sign, font).missing)
