"""Holds decoded JPEG files from one use to the next. `trim` needs a scan before the layout, and printing after it."""

from __future__ import annotations

import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image


class KeptImages:
    """Each is taken once. What does not fit is not kept, which only means that it is decoded again."""

    def __init__(self, pixels: int) -> None:
        self._most = pixels
        self._images: dict[Hashable, Image.Image] = {}
        self._users = 0
        self._lock = threading.Lock()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Outside of this nobody would come for an image, so none is kept."""
        with self._lock:
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._images.clear()

    def keep(self, key: Hashable, image: Image.Image) -> None:
        with self._lock:
            pixels = sum(held.width * held.height for held in (image, *self._images.values()))
            if self._users and pixels <= self._most:
                self._images[key] = image.copy()

    def take(self, key: Hashable) -> Image.Image | None:
        with self._lock:
            return self._images.pop(key, None)


KEPT = KeptImages(64 * 2**20)
"""256 MiB, or about a hundred scans at the size of a card."""
