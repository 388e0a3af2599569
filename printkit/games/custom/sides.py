"""A row's front and back: each a layout or a picture, which the row may choose."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from printkit.files.folder import PICTURE_SUFFIXES
from printkit.files.text import quoted
from printkit.findings import error, warning
from printkit.geometry import Size
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.layout import Box, Filled, FilledBox, Template, cropped
from printkit.model.table import Row
from printkit.pictures.swatch import swatch
from printkit.reading.filling import Filler
from printkit.reading.kit import Kit
from printkit.reading.layout_file import LayoutFiles

_MOST_CUT_OFF = 0.15


class Sides:
    def __init__(self, kit: Kit, layouts: LayoutFiles, size: Size, filler: Filler) -> None:
        self._kit, self._layouts, self._size, self._filler = kit, layouts, size, filler
        self._pictures: dict[tuple[str, ...], Filled] = {}

    def of(
        self, row: Row, roles: Mapping[str, Phrase], front: Template, back: Template | None
    ) -> tuple[Filled | None, Filled | None]:
        """A row whose cell for the back is empty has none."""
        names = [self._filler.text(side, row, roles) if side else None for side in (front, back)]
        if names[0] is None and self._filler.knows(front) and not row.faults:
            message = Message("custom.no-front", front=quoted(front.phrase.default))
            self._kit.source.findings.append(error("no-front", message, Message("custom.no-front-hint"), row.place))
        first, second = (self._side(name, row, roles) if name else None for name in names)
        return first, second

    def _side(self, name: Phrase, row: Row, roles: Mapping[str, Phrase]) -> Filled | None:
        known = next(filter(self._layouts.has, name.texts), None)
        is_picture = PurePosixPath(name.default).suffix.lower() in PICTURE_SUFFIXES
        # A card may be called Museum or Token, as a bundled layout is.
        is_layout = known and (not name.place.row or self._layouts.has(known, bundled=False))
        if is_picture or not (is_layout or self._kit.lacks(name.default)):
            if name.texts not in self._pictures:
                self._pictures[name.texts] = self._picture(name)
            return self._pictures[name.texts]
        layout = self._layouts.layout(known or name.default, self._size, name.place)
        return self._filler.filled(layout, row, roles) if layout else None

    def _picture(self, name: Phrase) -> Filled:
        """A layout of one box."""
        sharp = PurePosixPath(name.default).suffix.lower() not in (".jpg", ".jpeg")
        pictures = self._kit.pictures(name, sharp)
        for _, picture in pictures:
            if (lost := cropped(picture, self._size.rect)) > _MOST_CUT_OFF:
                message = Message("custom.cropped", name=picture.name, size=self._size, percent=round(100 * lost))
                hint = Message("custom.cropped-hint")
                self._kit.source.findings.append(warning("cropped-picture", message, hint, name.place))
        box = Box(name.place, self._size.rect, self._size, fit="fill")
        return Filled(self._size, (FilledBox(box, pictures=pictures),), name.place, swatch)
