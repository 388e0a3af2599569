"""A design's folder, as a kind's reader sees it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from printkit.files.folder import Files, file_and_page
from printkit.files.keys import Keys
from printkit.findings import NOWHERE, BuildError, Finding, Place
from printkit.model.design import Credits, Named
from printkit.model.picture import Corners, Light, PictureFile
from printkit.model.table import Row, Table
from printkit.pictures.handle import look_for_edges, picture_file
from printkit.reading.doubts import doubt_warning
from printkit.reading.loose import framed_as_a_card


@dataclass(frozen=True)
class Source:
    files: Files
    kind: str
    credits: Credits
    keys: Keys
    """All of `design.toml`. The keys that the reader does not ask for are reported afterwards."""
    findings: list[Finding]
    trim: bool | None = None
    """None if `design.toml` does not say."""
    whiten: bool = False
    encoding: str | None = None
    table: Table | None = None
    """With its rows' pictures. None if the kind has no columns, or if the table could not be read."""
    pictures: list[PictureFile] = field(default_factory=list)
    """Those that were asked for."""
    texts: dict[str, Credits] = field(default_factory=dict)
    """The Markdown texts that were asked for, by their keys."""
    named: Named = field(default_factory=dict)

    def expect(self, names: Iterable[str]) -> None:
        """Look for the black edges of these pictures on all cores, so that `picture` need not do so one by one."""
        if self.trim:
            paths = []
            for name in names:
                with suppress(BuildError):
                    paths.append(self.files.existing(name, NOWHERE))
            look_for_edges(filter(None, paths))

    def picture(
        self,
        name: str,
        place: Place,
        *,
        corners: Corners | None = None,
        light: Light | None = None,
        page: int | None = None,
        doubt: str | None = None,
        loose: bool = False,
        artwork: bool = False,
        reword: Callable[[Finding], Finding] = lambda finding: finding,
    ) -> PictureFile | None:
        """The picture that a name means, or else a finding. Only `trim` and `loose` look beyond its header."""
        try:
            path = self.files.require(name, place)
            picture = picture_file(
                path,
                self.files.name_of(path),
                place,
                trim=self.trim,
                whiten=self.whiten,
                corners=corners,
                light=light,
                page=file_and_page(name)[1] if page is None else page,
                font=self.credits.font,
                artwork=artwork,
            )
        except BuildError as failure:
            self.findings.extend(map(reword, failure.findings))
            return None
        picture = replace(picture, doubt=doubt, loose=loose)
        if loose and not (corners or light):
            picture = framed_as_a_card(picture, self.trim)
        if loose and picture.look == (None, "as-is"):
            # Whether it was found so or is said to be, it keeps the digest of a picture that nothing is done to.
            picture = replace(picture, light=None)
        if picture.doubt:
            self.findings.append(reword(doubt_warning(picture)))
        self.pictures.append(picture)
        return picture

    def picture_of(self, row: Row, place: Place) -> PictureFile | None:
        """A row's picture, for another place that names it."""
        if row.picture:
            self.pictures.append(replace(row.picture, place=place, doubt=None))
        return row.picture
