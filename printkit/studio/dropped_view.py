"""What was found in dropped files, as the page shows it: the pages, and each card's front and back."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from PIL import Image

from printkit.finished.model import MOST_IN_A_ROW, CardSide, Cut, FinishedCard, Found
from printkit.geometry import Rect, Size
from printkit.pictures.faults import reported
from printkit.pictures.pages import glance
from printkit.studio.dropped import Drop, SourcePage
from printkit.studio.given import Json
from printkit.studio.notes import notes
from printkit.studio.stamps import file_stamp, short_digest
from printkit.words import Words

MOST_COPIES = 99
_SMALL, _MIDDLE, _LARGE = 520, 1600, 2600
"""Pixels along the longer side: of a card or a page among others, of one that cards are cut from, and to draw on."""
_SEEN_ANYWAY = ("finished.read", "finished.no-cards", "finished.empty")
"""The pages with their grids show it."""


def card_id(card: FinishedCard) -> str:
    return f"card {short_digest(card.front.source.name, card.name)}"


def view_of(drop: Drop, words: Words) -> Json:
    found, faults, pages, pictures = drop.searched()
    skews = {page: cut.skew for page, cut in _cuts(found).items()}

    def address(draw: Callable[..., Image.Image], path: Path, *more: object) -> str:
        name = short_digest(path, stamp := file_stamp(path), *more)
        pictures[name] = partial(draw, path, stamp, *more)
        return f"dropped/picture?drop={drop.folder.name}&name={name}"

    def of_side(side: CardSide, size: Size) -> Json:
        page = side.cut and SourcePage(side.source.path, side.cut.page)
        src = address(_side, side.source.path, side, size, page and pages.get(page))
        return {"src": src, "page": page and drop.page_id(page), "rect": side.cut and side.cut.rect}

    def of_card(card: FinishedCard) -> Json:
        sides = {"front": of_side(card.front, card.size), "back": card.back and of_side(card.back, card.size)}
        return {"id": card_id(card), "name": card.name, "copies": card.copies} | card.size._asdict() | sides

    def of_page(page: SourcePage) -> Json:
        src, large = (
            address(_page, page.path, page.number, *how) for how in ((_SMALL, skews.get(page, 0)), (_LARGE, 0))
        )
        return {"id": drop.page_id(page), "src": src, "large": large} | pages[page]._asdict()

    return {
        "stamp": drop.stamp(),
        "title": drop.title(words),
        "choices": drop.choices(),
        "limits": {"copies": MOST_COPIES, "inARow": MOST_IN_A_ROW},
        "hasBack": (drop.folder / "back").is_dir(),
        "backsFound": _backs_in(found),
        "keptWithGrid": _kept_with_grid(drop),
        "faults": notes(faults, words),
        "said": [words.say(note) for note in found.notes if note.key not in _SEEN_ANYWAY],
        "pages": [of_page(page) for page in pages if page.path.parent != drop.folder / "back"],
        "cards": list(map(of_card, found.cards)),
    }


def _kept_with_grid(drop: Drop) -> Json:
    """What was found, as corrections. A drawn grid would take rules for cards, and hide the marks that tell backs."""
    found, _, pages, _ = drop.searched()
    if not found.cards or "grid" in drop.choices():
        return {}
    used = _cuts(found)
    kept: Json = {drop.page_id(page): False for page in pages if page not in used}
    if backs := _backs_in(found):
        # A blank page may be a sheet's other side.
        return (kept if all(card.back for card in found.cards) else {}) | {"backs": backs}
    return kept


def _backs_in(found: Found) -> str | None:
    """As the choice that would give the same, if there is one."""
    ways = {note.key.removeprefix("finished.backs.") for note in found.notes if note.key.startswith("finished.backs.")}
    ways = {"tumble"} if "tumbled" in ways else ways - {"sideways", "lacking"}
    return ways.pop() if ways in ({"duplex"}, {"tumble"}, {"fold"}) else None


def _cuts(found: Found) -> dict[SourcePage, Cut]:
    """One for each page that has any."""
    sides = (side for card in found.cards for side in (card.front, card.back) if side)
    return {SourcePage(side.source.path, side.cut.page): side.cut for side in sides if side.cut}


@lru_cache(maxsize=3)
def _page(path: Path, stamp: str, number: int, pixels: int, skew: float) -> Image.Image:
    """The last ones are kept for their other cards, and `stamp` tells whether the file is still the same."""
    with reported(path):
        image = glance(path, number, pixels)
    image.thumbnail((pixels, pixels))
    return image.rotate(-skew, Image.Resampling.BICUBIC, fillcolor="white")


def _side(path: Path, stamp: str, side: CardSide, size: Size, page: Size | None) -> Image.Image:
    if side.cut and page:
        image, whole, cut = _page(path, stamp, side.cut.page, _MIDDLE, side.cut.skew), page.rect, side.cut.rect
    else:
        cut = (size.turned if side.turn % 180 else size).rect
        image, whole = _page(path, stamp, 1, _SMALL, 0), cut.inset(-side.bleed)
    across, down = image.width / whole.width, image.height / whole.height
    part = Rect((cut.x - whole.x) * across, (cut.y - whole.y) * down, cut.width * across, cut.height * down)
    return image.crop((part.x, part.y, part.right, part.bottom)).rotate(-side.turn, expand=True)
