"""The fronts of each set's picture cards, for the place Layout."""

from collections.abc import Iterator

from printkit.editing.editor import Editor
from printkit.editing.layout_edit import EditedSide
from printkit.games.ziffer.fronts import SHOWS
from printkit.games.ziffer.model import Ziffer
from printkit.golden import CARD
from printkit.layouts.context import LayoutContext
from printkit.model.layout import in_braces
from printkit.studio.opened import OpenDesign
from printkit.studio.sides import Printable, ShownSide

_TEXTS = ("title", "text", "artist", "year", "set")


def set_sides(opened: OpenDesign, editor: Editor, context: LayoutContext[Ziffer]) -> Iterator[ShownSide]:
    labels = opened.words.entry("layout_edits.of-a-picture")
    columns = [
        Printable(labels["picture"], "picture", "{picture}"),
        *(Printable(labels[name], "text", in_braces(name)) for name in _TEXTS),
        *(Printable(labels[name], "show", name) for name in SHOWS),
        *(
            Printable(name, "text", in_braces(name))
            for name in {name: 0 for row in editor.rows for name in row.remarks}
        ),
    ]
    for pictures in (pictures for pictures in context.design.content.all_sets if pictures.rows):
        layout = pictures.layout.default if pictures.layout else ""
        side = EditedSide(CARD, pictures.name or "cards", "layout", pictures.name, layout, shows=SHOWS)
        cards = dict(enumerate(row.front for row in pictures.rows))
        yield ShownSide(side, pictures.name, "front", pictures.title.on_one_line(context.language), cards, columns)
