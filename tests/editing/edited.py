"""A small design, and the edits that the studio makes to it."""

import tomllib

from PIL import Image, ImageDraw
from support import make_expansion, read_rows

from printkit.editing.edit import Edit
from printkit.editing.editor import Change
from printkit.editing.incoming import Incoming
from printkit.pipeline.edit import edit_design, editor_for
from printkit.pipeline.load import load

CORNERS = ((10, 10), (90.25, 10), (90, 90), (10, 90))
GPS, OWNER, MAKE = 0x8825, 0x013B, 0x010F


def rows_of(folder):
    findings = []
    rows = read_rows(folder, findings)
    assert [finding for finding in findings if finding.level == "error"] == []
    return rows


def design(tmp_path, table, toml="format = 2\n"):
    folder = make_expansion(tmp_path / "set", 4, (42, 54), toml)
    (folder / "pictures.csv").write_text(table, encoding="utf-8")
    return folder


def table_of(folder):
    return (folder / "pictures.csv").read_text(encoding="utf-8")


def keys_of(folder):
    return tomllib.loads((folder / "design.toml").read_text(encoding="utf-8"))


def ids_of(folder):
    return [row.id for row in editor_for(Edit(folder), "en").rows]


def sets_of(folder):
    return load([folder]).design.content.all_sets


def photo(tmp_path, name):
    exif = Image.Exif()
    exif[OWNER], exif[MAKE], exif[GPS] = "Erika Muster", "Phone", {1: "N", 2: (52.0, 31.0, 0.0)}
    ImageDraw.Draw(image := Image.new("RGB", (420, 540), "teal")).text((99, 99), name)
    image.save(tmp_path / name, exif=exif)
    return Incoming(tmp_path / name, name)


def put(folder, field, value, row=None, set=None, language="en"):
    """As a page does that shows the present value."""
    with edit_design(folder, field, language) as editor:
        if row is None:
            seen = editor.key(editor.key_named(field), set)
        else:
            seen, row = editor.cell(editor.rows[row], editor.column_named(field)), editor.rows[row].id
        editor.change([Change(field, seen, value, row, set)])


def drop(folder, *pictures, onto=None):
    with edit_design(folder, "drop", "en") as editor:
        row = None if onto is None else editor.rows[onto]
        return editor.add_pictures(pictures, as_is=True, onto=row, over_stand_ins=True)
