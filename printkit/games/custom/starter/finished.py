"""The files of a design that holds finished cards: a row for each, and their pictures."""

import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path, PurePosixPath

from printkit.editing.incoming import Copies, Incoming
from printkit.editing.naming import distinct, portable, title_from
from printkit.editing.new_folder import write_new
from printkit.editing.new_table import csv_bytes
from printkit.editing.new_toml import comment, line, toml_bytes
from printkit.files.folder import names_a_picture
from printkit.finished.model import CardSide, FinishedCard
from printkit.geometry import Size
from printkit.model.layout import in_braces
from printkit.pictures.faults import MOST_PAGES, reported
from printkit.pictures.pages import load_page
from printkit.reading.older import FORMAT
from printkit.words import Words

Files = dict[str, bytes | Path]


def start_finished(folder: Path, cards: Sequence[FinishedCard], words: Words, title: str | None = None) -> list[str]:
    """Makes the folder whole, or raises a BuildError. Gives the files that are there to be edited."""
    title = title or title_from(folder.resolve().name) or words("new.untitled")
    with closing(Copies(folder)) as copies:
        write_new(folder, files := finished_files(cards, title, words, copies.of))
    return [name for name in files if not names_a_picture(name)]


def finished_files(
    cards: Sequence[FinishedCard], title: str, words: Words, copy: Callable[[Incoming], Path], art: str = "art/"
) -> Files:
    """A path stands for a copy of that file. Cards of another size are another part, with a table of its own."""
    files: Files = {}
    sides = {side: card.size for card in cards for side in (card.front, card.back) if side}
    cells = {**_pictures([*sides], files, copy, art), **_pages(sides, files, art)}
    headings = [words(f"finished.column.{name}") for name in ("name", "copies", "front", "back")]
    paragraphs = [
        [comment(words("finished.design")), line("format", FORMAT), line("kind", "custom"), line("title", title)]
    ]
    for number, own in enumerate(_parts(cards), 1):
        part, size = "cards" + f"-{number}" * (number > 1), own[0].size
        rows = ((card.name, card.copies, cells[card.front], cells[card.back] if card.back else "") for card in own)
        files[f"{part}.csv"] = csv_bytes([headings, *rows])
        front, back = _bleeds(own)
        keys = {"table": f"{part}.csv", "size": f"{size.width:g}x{size.height:g}"}
        keys |= {"front": in_braces(headings[2]), "back": in_braces(headings[3])}
        bleeds = line("has_bleed", front), *[line("back_has_bleed", back)] * (back != front)
        paragraphs.append([f"[parts.{part}]", *(line(*each) for each in keys.items()), *bleeds])
    return files | {"design.toml": toml_bytes(paragraphs)}


def _parts(cards: Sequence[FinishedCard]) -> Iterator[list[FinishedCard]]:
    """The most cards first. A square's proportion does not tell its bleed, so that must be the part's."""
    parts: dict[object, list[FinishedCard]] = {}
    for card in cards:
        is_square = max(card.size) < 1.1 * min(card.size)
        parts.setdefault((card.size, is_square and card.front.bleed), []).append(card)
    yield from sorted(parts.values(), key=len, reverse=True)


def _bleeds(cards: Sequence[FinishedCard]) -> tuple[float, float]:
    front = max(card.front.bleed for card in cards)
    return front, max((card.back.bleed for card in cards if card.back), default=front)


def _pictures(
    sides: Sequence[CardSide], files: Files, copy: Callable[[Incoming], Path], art: str
) -> dict[CardSide, str]:
    wanted = dict.fromkeys((side.source, side.turn) for side in sides if not side.cut)
    paths = (
        PurePosixPath(
            *map(portable, source.name.split("/")[:-1]), Incoming(source.path, source.name.split("/")[-1]).picture_name
        )
        for source, _ in wanted
    )
    turned = (path.with_suffix(".png") if turn else path for path, (_, turn) in zip(paths, wanted, strict=True))
    names = dict(zip(wanted, distinct((f"{art}{path}" for path in turned), files=True), strict=True))
    for (source, turn), name in names.items():
        if turn:
            with reported(source.path, source.name):
                load_page(source.path, 1, 1).rotate(-turn, expand=True).save(
                    png := io.BytesIO(), "PNG", icc_profile=None
                )
        files[name] = png.getvalue() if turn else copy(Incoming(source.path, source.name))
    return {side: names[side.source, side.turn] for side in sides if not side.cut}


def _pages(sides: Mapping[CardSide, Size], files: Files, art: str) -> dict[CardSide, str]:
    """In the order of the sheets, so that each is drawn once."""
    on_pages = sorted((side for side in sides if side.cut), key=lambda side: (side.source, side.cut and side.cut.page))
    cells: dict[CardSide, str] = {}
    for start in range(0, len(on_pages), MOST_PAGES):
        from printkit.finished.cutting import cut_out

        some, (name,) = on_pages[start : start + MOST_PAGES], distinct([f"{art}cards.pdf"], files, files=True)
        files[name] = cut_out({side: sides[side] for side in some})
        cells |= {side: f"{name}#{number}" for number, side in enumerate(some, 1)}
    return cells
