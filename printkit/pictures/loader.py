"""Decodes each picture once, at the size that it is printed at, while the rest is laid out."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple, Self

from printkit.cores import cores
from printkit.findings import BuildError, Finding, warning
from printkit.geometry import MM_PER_INCH, Size
from printkit.model.picture import PictureFile
from printkit.pictures.budget import PixelBudget
from printkit.settings import PRINT_PPI

if TYPE_CHECKING:
    from printkit.pictures.prepare import PreparedPicture

LOWEST_PPI = 200
_PIXELS_AT_ONCE = 50_000_000
_MOST_WORKERS = 8


class BrokenPicture(BuildError):
    """An ordered picture could not be decoded. The picture loader's findings say so too."""


class PictureCache:
    """The last prepared picture of each file, for as long as the file and the order stay the same."""

    def __init__(self) -> None:
        self.prints: dict[object, tuple[object, PreparedPicture]] = {}


class _Order(NamedTuple):
    scale: float
    result: "Future[PreparedPicture]"


class PictureLoader:
    def __init__(self, cache: PictureCache | None = None) -> None:
        self._pool = ThreadPoolExecutor(min(cores(), _MOST_WORKERS), "picture loader")
        self._cache = cache or PictureCache()
        self._budget = PixelBudget(_PIXELS_AT_ONCE)
        self._orders: dict[PictureFile, _Order] = {}
        self._printed: dict[PictureFile, Size] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *fault: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def begin(self, picture: PictureFile, at_most: Size, ppi: float = PRINT_PPI) -> None:
        """Start on a picture before its size is known. It is decoded again only if it turns out larger than this."""
        scale = ppi / _ppi(picture, at_most)
        if picture not in self._orders or scale > self._orders[picture].scale:
            self._orders[picture] = _Order(scale, self._pool.submit(self._prepare, picture, scale))

    def order(self, picture: PictureFile, printed: Size, ppi: float = PRINT_PPI) -> None:
        """Start on a picture that is printed this large, in mm. A second order counts only if it needs more pixels."""
        self.begin(picture, printed, ppi)
        self._printed[picture] = max(printed, self._printed.get(picture, printed))

    def jpeg(self, picture: PictureFile) -> bytes:
        """An ordered picture as a baseline sRGB JPEG with no metadata. Raises `BrokenPicture`."""
        return self._orders[picture].result.result().jpeg

    def findings(self) -> list[Finding]:
        """Waits for all orders."""
        findings: list[Finding] = []
        edged = []
        for picture, (_, result) in self._orders.items():
            try:
                made = result.result()
            except BuildError as failure:
                findings += failure.findings
                continue
            if made.black_edge:
                edged.append(picture)
            if made.misdrawn:
                message = f"{picture.name} uses {' and '.join(made.misdrawn)}, which printkit does not draw rightly."
                findings.append(warning("misdrawn-artwork", message, "Export the artwork as PNG.", picture.place))
            printed = self._printed.get(picture)
            if printed and not picture.vector and round(_ppi(picture, printed), 1) < LOWEST_PPI:
                findings.append(_low_resolution(picture, printed))
        return [*findings, _black_edge(edged)] if edged else findings

    def _prepare(self, picture: PictureFile, scale: float) -> "PreparedPicture":
        from printkit.pictures.opening import BadPicture, Stamp, blaming_the_file
        from printkit.pictures.prepare import prepare_picture

        try:
            with blaming_the_file():
                order = (Stamp.of(picture.path), picture, scale)
            kept = self._cache.prints.get(picture.path)
            if kept is None or kept[0] != order:
                kept = self._cache.prints[picture.path] = order, prepare_picture(picture, scale, self._budget)
            return kept[1]
        except BadPicture as bad:
            raise BrokenPicture(*bad.failure(picture.name, picture.place).findings) from None


def _ppi(picture: PictureFile, printed: Size) -> float:
    return MM_PER_INCH / max(printed.width / picture.pixels.width, printed.height / picture.pixels.height, 1e-9)


def _low_resolution(picture: PictureFile, printed: Size) -> Finding:
    ppi = _ppi(picture, printed)
    has, least, best = (
        " × ".join(str(math.ceil(round(side * wanted / ppi, 3))) for side in picture.pixels)
        for wanted in (ppi, LOWEST_PPI, PRINT_PPI)
    )
    message = f"{picture.name} has {has} pixels. Printed at {printed} that is {int(ppi)} ppi, and it will look soft."
    hint = f"Scan it again with at least {least} pixels, and better {best}."
    return warning("low-resolution", message, hint, picture.place)


def _black_edge(pictures: list[PictureFile]) -> Finding:
    """One finding for all, since one key mends them all."""
    first, *others = sorted(pictures, key=lambda picture: (picture.place.row or 0, picture.name))
    who = f"{first.name} and {len(others)} more have" if others else f"{first.name} has"
    hint = "Write trim = true in design.toml to cut it off, or trim = false if it is meant to be there."
    return warning("black-edge", f"{who} a black edge, as a scanner leaves it.", hint, first.place)
