"""Finished cards on their way to a design: taking their files, the corrections, and the start."""

import shutil
from collections.abc import Callable
from pathlib import Path

from printkit.editing.naming import distinct, portable
from printkit.findings import BuildError
from printkit.finished.model import Brought
from printkit.finished.sizes import is_usual
from printkit.pictures.faults import reported
from printkit.pictures.pages import as_jpeg, page_count
from printkit.studio.dropped import IN_TURN, Drop
from printkit.studio.dropped_view import MOST_COPIES, card_id, view_of
from printkit.studio.game import games
from printkit.studio.given import Given, Json, bad_request
from printkit.studio.opened import design_key
from printkit.studio.workspace import Workspace


def _of_drop(answer: Callable[[Workspace, Drop, Given], Json]) -> Callable[[Workspace, Given], Json]:
    def answered(workspace: Workspace, given: Given) -> Json:
        with IN_TURN:
            drop = Drop.named(workspace, given)
            return answer(workspace, drop, given) if drop.files.is_dir() else {"gone": True}

    return answered


def take_file(workspace: Workspace, given: Given, data: bytes) -> Json:
    """The files of one `batch` join the drop with the `last` of them, so that it never holds only some."""
    drop, batch = Drop.named(workspace, given), workspace.batch_folder(portable(given.text("batch")))
    *folders, name = map(portable, given.text("name").split("/"))
    if is_back := given.has("back"):
        folders, name = [], f"back{Path(name).suffix}"
    (folder := batch.joinpath("back" if is_back else "files", *folders)).mkdir(parents=True, exist_ok=True)
    path = folder / distinct([name], (each.name for each in folder.iterdir()), files=True)[0]
    try:
        path.write_bytes(data)
        page_count(path)
    except (BuildError, OSError):
        shutil.rmtree(batch)
        raise
    if not given.has("last"):
        return {}
    with IN_TURN:
        if is_back:
            shutil.rmtree(drop.folder / "back", ignore_errors=True)
        shutil.copytree(batch, drop.folder, copy_function=shutil.move, dirs_exist_ok=True)
        shutil.rmtree(batch)
        drop.choose({"backs": "picture"} if is_back else {})
        if given.has("unsure") and _may_be_paintings(drop):
            drop.discard()
            return {"paintings": True}
    return {}


def _may_be_paintings(drop: Drop) -> bool:
    """Photos and scans in which nothing speaks for cards: no grid, no back, and no card's size."""
    found, faults, pages, _ = drop.searched()
    is_guessed = any(note.key == "finished.guessed-size" for note in found.notes)
    if any(card.back or (is_usual(card.size) and not is_guessed) for card in found.cards):
        return False
    is_grid = len({card.front.cut.rect for card in found.cards if card.front.cut}) > 1
    are_scans = all(_is_scan(path) for path, number in pages if number == 1)
    return are_scans and not is_grid and not any(fault.code == "unclear-backs" for fault in faults)


def _is_scan(path: Path) -> bool:
    from printkit.finished.page import read_page
    from printkit.pictures.pdf import opened_pdf

    with reported(path), opened_pdf(path) as document:
        return read_page(document, Brought(path, path.name), 1).is_scan


@_of_drop
def correct(workspace: Workspace, drop: Drop, given: Given) -> Json:
    if changes := given.table("changes"):
        drop.choose(changes)
    return view_of(drop, workspace.words)


@_of_drop
def start(workspace: Workspace, drop: Drop, given: Given) -> Json:
    """Only from what the page has shown, by its `stamp`. If another tab has changed it, that is shown first."""
    view, chosen = view_of(drop, workspace.words), Given(drop.choices())
    if given.text("stamp") != view["stamp"]:
        return view
    cards = [
        card._replace(copies=chosen.choice(name, range(MOST_COPIES + 1))) if chosen.has(name := card_id(card)) else card
        for card in drop.searched().found.cards
    ]
    if not (cards := [card for card in cards if card.copies]):
        raise bad_request("cards")
    write = next(game.start_from_cards for game in games() if game.start_from_cards)
    write(folder := workspace.free_folder(portable(view["title"])), cards, workspace.words, view["title"])
    drop.discard()
    return {"key": design_key("own", folder)}


@_of_drop
def discard(workspace: Workspace, drop: Drop, given: Given) -> Json:
    drop.discard()
    return {"gone": True}


def picture(workspace: Workspace, given: Given) -> bytes | None:
    with IN_TURN:
        if not (drop := Drop.named(workspace, given)).files.is_dir():
            return None
        pictures = drop.searched().pictures
        if not pictures:  # the page has outlived a restart
            view_of(drop, workspace.words)
        try:
            return as_jpeg(draw(), 88, "4:4:4") if (draw := pictures.get(given.text("name"))) else None
        except BuildError:  # the start says what is wrong with it
            return None
