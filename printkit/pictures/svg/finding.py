"""The warning for artwork that may be misdrawn."""

from collections.abc import Iterable

from printkit.files.text import quoted
from printkit.findings import Finding, warning
from printkit.messages import Message, all_of
from printkit.model.picture import PictureFile

_TEXT = Message("artwork.feature.text")
_CALLED = {
    **dict.fromkeys(("text", "flowRoot"), _TEXT),
    **dict.fromkeys(("clip-path", "clipPathUnits"), Message("artwork.feature.clip")),
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), Message("artwork.feature.marker")),
    "mask": Message("artwork.feature.mask"),
    "filter": Message("artwork.feature.filter"),
    "mix-blend-mode": Message("artwork.feature.blend"),
    "pattern": Message("artwork.feature.pattern"),
    "paint-order": Message("artwork.feature.paint-order"),
    "gradient": Message("artwork.feature.gradient"),
    "image": Message("artwork.feature.picture"),
    "colour": Message("artwork.feature.colour"),
    "style-sheet": Message("artwork.feature.style-sheet"),
}


def misdrawn_finding(picture: PictureFile, features: Iterable[str]) -> Finding:
    """A feature that has no everyday name goes by the one in the file."""
    uses = list(dict.fromkeys(_CALLED.get(name) or quoted(name) for name in features))
    message = Message("artwork.misdrawn", name=picture.name, features=all_of(uses))
    hint = Message("artwork.text-to-paths") if uses == [_TEXT] else Message("artwork.export")
    return warning("misdrawn-artwork", message, hint, picture.place)
