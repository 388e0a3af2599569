"""Takes the words and pictures off a page that lie on none of its cards, since a window would only hide them."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

import pikepdf
import pypdfium2
from pypdfium2 import raw

from printkit.finished.page import bounds_of, to_mm_of
from printkit.geometry import Rect

_SHOWS = ("Tj", "TJ", "'", '"')
_MOVES = ("BT", "Td", "TD", "Tm", "T*", "'", '"')
_NEAR = 5
"""In mm. It allows for bleed, and for letters that a substitute font draws wider."""


class Needless(NamedTuple):
    """For each of a page's texts, and each of its pictures and forms, in the order in which they are drawn."""

    texts: list[bool]
    objects: list[bool]


def needless_on(document: pypdfium2.PdfDocument, number: int, cards: Sequence[Rect]) -> Needless:
    found = Needless([], [])
    of_type = {raw.FPDF_PAGEOBJ_TEXT: found.texts} | dict.fromkeys(
        (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM), found.objects
    )
    with closing(document[number - 1]) as content:
        to_mm = to_mm_of(content)
        for thing in content.get_objects(list(of_type), max_depth=1):
            bounds = bounds_of(thing, to_mm)
            of_type[thing.type].append(all(bounds.overlap(card) < -_NEAR for card in cards))
    return found


def prune(pdf: pikepdf.Pdf, page: pikepdf.Page, needless: Needless) -> None:
    """Each operator draws one of pdfium's things. Where their counts differ that is not sure, and all stays."""
    if not (any(needless.texts) or any(needless.objects)):
        return
    steps = pikepdf.parse_content_stream(page)
    names, gone = [str(step.operator) for step in steps], set[int]()
    shows, objects = ([at for at, name in enumerate(names) if name in each] for each in (_SHOWS, ("Do",)))
    if len(objects) == len(needless.objects):
        gone |= {at for at, is_needless in zip(objects, needless.objects, strict=True) if is_needless}
    clips = any(name == "Tr" and int(step.operands[0]) > 3 for name, step in zip(names, steps, strict=True))
    if len(shows) == len(needless.texts) and not clips:
        is_needless, is_followed = dict(zip(shows, needless.texts, strict=True)), False
        # A text that stays may begin where the one before it ends.
        for at, name in reversed(list(enumerate(names))):
            if name in ("Tj", "TJ") and is_needless[at] and not is_followed:
                gone.add(at)
            is_followed = name not in _MOVES and (is_followed or (name in _SHOWS and at not in gone))
    if gone:
        kept = [step for at, step in enumerate(steps) if at not in gone]
        page.obj.Contents = pdf.make_stream(pikepdf.unparse_content_stream(kept))
