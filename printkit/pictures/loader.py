"""Decodes each picture once, at the size that it is printed at, while the rest is laid out."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, Self

from printkit.cores import cores
from printkit.findings import BuildError, Finding, warning
from printkit.geometry import MM_PER_INCH, Size
from printkit.messages import Message, sentences
from printkit.model.picture import WHOLE_CORNERS, PictureFile
from printkit.pictures.faults import reported
from printkit.pictures.jpeg import DECODER_IS_LOADED
from printkit.settings import PRINT_PPI

if TYPE_CHECKING:
    from printkit.pictures.prepare import PreparedPicture

LOWEST_PPI = 200
_MOST_WORKERS = 8
_HEAD_START = 0.15
"""In seconds, at the most."""
_MOST_FINE_PIXELS = 16e6
"""Icons and drawings have sharp edges, and get twice a painting's resolution as long as this is enough."""


class BrokenPicture(BuildError):
    """An ordered picture could not be decoded. The picture loader's findings say so too."""


class _Order(NamedTuple):
    scale: float
    result: "Future[PreparedPicture] | None"
    """None for a PDF's page. It is drawn only for a file that needs its pixels, and is too large to be kept."""


class PictureLoader:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(min(cores(), _MOST_WORKERS), "picture loader")
        self._orders: dict[PictureFile, _Order] = {}
        self._printed: dict[PictureFile, Size] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *fault: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def begin(self, picture: PictureFile, at_most: Size, ppi: float = PRINT_PPI) -> None:
        """Start on a picture before its size is known. It is decoded again only if it turns out larger than this."""
        scale = ppi / _ppi(picture, at_most)
        if picture.lossless and ppi == PRINT_PPI:
            scale = max(scale, min(2 * scale, math.sqrt(_MOST_FINE_PIXELS / math.prod(picture.pixels))))
        if picture not in self._orders or scale > self._orders[picture].scale:
            result = None if picture.is_pdf_page else self._pool.submit(self._prepare, picture, scale)
            self._orders[picture] = _Order(scale, result)

    def give_head_start(self) -> None:
        """Waits for the first picture's decoder, since a thread that imports it beside a busy one hardly gets on."""
        if first := next((result for _, result in self._orders.values() if result), None):
            first.add_done_callback(lambda _: DECODER_IS_LOADED.set())  # it may be in the cache, or be no JPEG
            DECODER_IS_LOADED.wait(_HEAD_START)

    def order(self, picture: PictureFile, printed: Size, ppi: float = PRINT_PPI) -> None:
        """Start on a picture that is printed this large, in mm. A second order counts only if it needs more pixels."""
        self.begin(picture, printed, ppi)
        self._printed[picture] = max(printed, self._printed.get(picture, printed))

    def data(self, picture: PictureFile) -> bytes:
        """An ordered picture as a JPEG or PNG file. Raises `BrokenPicture`."""
        scale, result = self._orders[picture]
        if result is None:
            return self._prepare(picture, scale).data
        return result.result().data

    def findings(self) -> list[Finding]:
        """Waits for all orders."""
        findings: list[Finding] = []
        edged = []
        coarse: dict[object, list[PictureFile]] = {}  # a deck's finished cards are all alike, and get one finding
        for picture, (_, result) in self._orders.items():
            if result is None:
                continue
            try:
                made = result.result()
            except BuildError as failure:
                findings += failure.findings
                continue
            # A doubt has said already that the framing may be wrong.
            flaw = None if picture.doubt else made.flaw
            if flaw == "black-edge":
                edged.append(picture)
            elif flaw:
                findings.append(_badly_framed(picture, flaw))
            printed = self._printed.get(picture)
            if printed and not (picture.vector or picture.rim) and round(_ppi(picture, printed), 1) < LOWEST_PPI:
                coarse.setdefault(picture.pixels if picture.finished else picture, []).append(picture)
        for first, *others in coarse.values():
            finding = _low_resolution(first, self._printed[first])
            more = Message("pictures.coarse-too", count=len(others)) if others else None
            findings.append(replace(finding, message=sentences(finding.message, more)))
        return [*findings, _black_edge(edged)] if edged else findings

    def _prepare(self, picture: PictureFile, scale: float) -> "PreparedPicture":
        from printkit.pictures.prepare import prepare_picture

        try:
            with reported(picture.path, picture.name, picture.place):
                return prepare_picture(picture, scale)
        except BuildError as failure:
            if picture.is_pdf_page:  # no order holds its fault, to tell it later
                raise
            raise BrokenPicture(*failure.findings) from None


def _ppi(picture: PictureFile, printed: Size) -> float:
    return MM_PER_INCH / max(printed.width / picture.pixels.width, printed.height / picture.pixels.height, 1e-9)


def _low_resolution(picture: PictureFile, printed: Size) -> Finding:
    ppi = _ppi(picture, printed)
    has, least, best = (
        " × ".join(str(math.ceil(round(side * wanted / ppi, 3))) for side in picture.pixels)
        for wanted in (ppi, LOWEST_PPI, PRINT_PPI)
    )
    is_artwork = picture.corners == WHOLE_CORNERS
    key = "pictures.coarse-painting" if picture.corners and not is_artwork else "pictures.coarse"
    message = Message(key, name=picture.name, pixels=has, printed=printed, ppi=int(ppi))
    hint = Message("pictures.save-larger" if is_artwork else "pictures.scan-finer", least=least, best=best)
    return warning("low-resolution", message, hint, picture.place)


def _badly_framed(picture: PictureFile, flaw: str) -> Finding:
    message = Message(f"pictures.flaw.{flaw}", name=picture.name)
    return warning(flaw, message, Message("pictures.frame-it"), picture.place._replace(key="corners"))


def _black_edge(pictures: list[PictureFile]) -> Finding:
    """One finding for all, since one key mends them all."""
    first, *others = sorted(pictures, key=lambda picture: (picture.place.row or 0, picture.name))
    message = Message("pictures.black-edges" if others else "pictures.black-edge", name=first.name, count=len(others))
    return warning("black-edge", message, Message("pictures.trim-it"), first.place)
