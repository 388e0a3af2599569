"""A design's folder, as a kind's reader sees it."""

from dataclasses import dataclass

from printkit.files.folder import Files
from printkit.files.keys import Keys
from printkit.findings import BuildError, Finding, Place
from printkit.model.design import Credits
from printkit.model.picture import PictureFile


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

    def picture(self, name: str, place: Place) -> PictureFile | None:
        """The picture that a name means, or else a finding. Only `trim` looks further than its header."""
        from printkit.pictures.opening import picture_file

        if (path := self.files.find(name, place)) is None:
            return None
        try:
            return picture_file(path, self.files.name_of(path), place, trim=self.trim, whiten=self.whiten)
        except BuildError as failure:
            self.findings.extend(failure.findings)
            return None
