"""A row's front and back: each a layout or a picture, which the row may choose."""

from dataclasses import replace
from typing import NamedTuple

from printkit.files.folder import is_jpeg, names_a_picture
from printkit.files.text import quoted
from printkit.findings import error, warning
from printkit.geometry import Size
from printkit.messages import Message
from printkit.model.design import Phrase
from printkit.model.layout import Box, Filled, FilledBox, Template, Values, bleed_of, cropped
from printkit.model.picture import PictureFile
from printkit.model.table import Row
from printkit.pictures.swatch import swatch
from printkit.reading.filling import Filler
from printkit.reading.kit import Kit
from printkit.reading.layout_library import LayoutLibrary

_MOST_CUT_OFF = 0.15


class Side(NamedTuple):
    """What a part says of its fronts, or of its backs."""

    name: Template | None
    bleed: float | None
    """With one, its pictures are finished cards."""


class Sides:
    def __init__(self, kit: Kit, layouts: LayoutLibrary, filler: Filler, size: Size, front: Side, back: Side) -> None:
        self._kit, self._layouts, self._filler = kit, layouts, filler
        self.size, self._sides = size, (front, back)
        self._pictures: dict[tuple[tuple[str, ...], float | None], Filled] = {}

    def of(self, row: Row, roles: Values) -> tuple[Filled | None, Filled | None]:
        """A row whose cell for the back is empty has none."""
        names = [self._filler.text(name, row, roles) if name else None for name, _ in self._sides]
        if names[0] is None and (typed := self._sides[0].name) and self._filler.knows(typed) and not row.faults:
            message = Message("custom.no-front", front=quoted(typed.phrase.default))
            self._kit.source.findings.append(error("no-front", message, Message("custom.no-front-hint"), row.place))
        named = zip(names, self._sides, strict=True)
        front, back = (self._side(name, side.bleed, row, roles) if name else None for name, side in named)
        return front, back

    def _side(self, name: Phrase, bleed: float | None, row: Row, roles: Values) -> Filled | None:
        known = next(filter(self._layouts.has, name.texts), None)
        # A card may be called Museum or Token, as a bundled layout is.
        is_layout = known and (not name.place.row or self._layouts.has(known, bundled=False))
        if names_a_picture(name.default) or not (is_layout or self._kit.lacks(name.default)):
            if (name.texts, bleed) not in self._pictures:
                self._pictures[name.texts, bleed] = self._picture(name, bleed)
            return self._pictures[name.texts, bleed]
        layout = self._layouts.layout(known or name.default, self.size, name.place)
        return self._filler.filled(layout, row, roles) if layout else None

    def _picture(self, name: Phrase, bleed: float | None) -> Filled:
        """A layout of one box."""
        found = self._kit.pictures(name, not is_jpeg(name.default))
        pictures = tuple((code, _finished(each, bleed)) for code, each in found)
        for _, picture in pictures:
            lost = cropped(picture, self.size.rect) if bleed_of(picture, self.size.rect) is None else 0
            if lost > (_MOST_CUT_OFF if bleed is None else 0):
                message = Message("custom.cropped", name=picture.name, size=self.size, percent=round(100 * lost))
                hint = Message("custom.cropped-hint")
                self._kit.source.findings.append(warning("cropped-picture", message, hint, name.place))
        box = Box(name.place, self.size.rect, self.size, fit="fill")
        return Filled(self.size, (FilledBox(box, pictures=pictures),), name.place, swatch)


def _finished(picture: PictureFile, bleed: float | None) -> PictureFile:
    if bleed is None or picture.vector:
        return replace(picture, bleed=bleed)
    return replace(picture, bleed=bleed, finished=True, lossless=True, transparent=False)
