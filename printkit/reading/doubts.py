"""What is said of a picture whose framing or light is a guess, and what settles it."""

from collections.abc import Mapping
from urllib.parse import quote

from printkit.files.text import quoted
from printkit.findings import DESIGN_FILE, Finding, warning
from printkit.messages import Message
from printkit.model.picture import DOUBTS, Look, PictureFile, corners_cell


def reason_for(doubt: str) -> Message:
    return Message(f"pictures.doubt.{doubt}") if doubt in DOUBTS else Message("doubts.noted", text=quoted(doubt))


def doubt_warning(picture: PictureFile) -> Finding:
    message = Message("doubts.about", name=picture.name, why=reason_for(picture.doubt or ""))
    place, cells = picture.place, cells_of(picture, picture.look)
    if place.row:
        hint, place = Message("doubts.settle.row"), place._replace(key="doubt")
    elif place.file == DESIGN_FILE.file:
        table = ", ".join(f'{name} = "{text}"' for name, text in cells.items())
        hint = Message("doubts.settle.key", typed=f"{str(place.key).rpartition('.')[2]} = {{ {table} }}")
    else:
        hint = Message("doubts.settle.rules", typed=name_in_rules(cells))
    return warning("doubtful-picture", message, hint, place)


def cells_of(picture: PictureFile, look: Look) -> dict[str, str]:
    """Those that give a key's picture this look, and leave nothing to be found."""
    cells = {"picture": picture.name, "corners": look.corners and corners_cell(look.corners), "light": look.light}
    cells["page"] = str(picture.page) if picture.page > 1 else None
    return {name: text for name, text in cells.items() if text}


def name_in_rules(cells: Mapping[str, str]) -> str:
    """The same for `rules.md`, such as `swan.jpg#10,5,90,5,90,95,10,95,even`."""
    return f"{quote(cells['picture'])}#{','.join([*cells.get('corners', '').split(), cells['light']])}"
