"""The pages of a booklet that its designer wrote."""

from printkit.geometry import Size
from printkit.layouts.prose.binding import HEIGHT, PAGES_A_SHEET, WIDTH
from printkit.layouts.prose.blocks import Figure
from printkit.layouts.prose.flow import flow
from printkit.layouts.prose.markdown import markdown_blocks
from printkit.layouts.prose.strips import Galley, column
from printkit.layouts.ziffer.backs import FLOWER_RADIUS, seed_wheel
from printkit.layouts.ziffer.booklet.kit import BookletKit
from printkit.layouts.ziffer.booklet.score_sheet import credit
from printkit.model.design import Credits
from printkit.scene.nodes import Path, place
from printkit.scene.shapes import joined, polyline

_ROOM = Size(WIDTH, HEIGHT)
_NOTE_LINES = range(9, 165, 9)


def own_pages(kit: BookletKit, booklet: Credits) -> list[Galley]:
    """With the cover they fill whole sheets. The credit is on the back, under the text if that saves a sheet."""
    text, about = markdown_blocks(kit.context, booklet, kit.typography, _ROOM), credit(kit)
    pages = flow([*text, about], _ROOM, kit.typography)
    if not (1 + len(pages)) % PAGES_A_SHEET:
        return pages
    pages = flow(text, _ROOM, kit.typography)
    spare = -(len(pages) + 2) % PAGES_A_SHEET
    free = max(1, HEIGHT - column([about], WIDTH, kit.typography).height - kit.typography.em)
    wheel = place(seed_wheel(kit.theme), WIDTH / 2, free / 2, by=min(WIDTH, free) / 4 / FLOWER_RADIUS)
    return [*pages, *[_notes(kit)] * spare, column([Figure(wheel, Size(WIDTH, free)), about], WIDTH, kit.typography)]


def _notes(kit: BookletKit) -> Galley:
    lines = Path(joined(polyline([(0, y), (WIDTH, y)]) for y in _NOTE_LINES), stroke=kit.theme.hairline)
    return column([kit.say.heading("notes.title"), Figure(lines, Size(WIDTH, _NOTE_LINES[-1]))], WIDTH, kit.typography)
