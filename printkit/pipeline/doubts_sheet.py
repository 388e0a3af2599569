"""`OUT/<design>-pictures.pdf`, in which `new` and `add` show the pictures that are in doubt."""

from pathlib import Path

from printkit.files.publish import explained
from printkit.kinds import kind_named
from printkit.layouts.doubts_sheet import Doubted, doubt_pages
from printkit.pictures.handle import picture_file
from printkit.pictures.loader import PictureLoader
from printkit.pieces import Face, Piece
from printkit.pipeline.load import load
from printkit.pipeline.needs import pictures_needed
from printkit.pipeline.parts import context_for
from printkit.pipeline.request import Request
from printkit.pipeline.single_file import is_ours, write_pdf
from printkit.reading.doubts import doubt_warning, reason_for
from printkit.sheets import Document, Page
from printkit.words import Words

_PPI = 150


def renew_doubts_sheet(folder: Path, path: Path, words: Words) -> bool:
    """False if nothing is in doubt. An earlier sheet is then removed, if printkit wrote it. Raises a BuildError."""
    design = load([folder]).design
    if not (design and (pictures := [picture for picture in design.pictures if picture.doubt])):
        with explained(path):
            if is_ours(path):
                path.unlink()
        return False
    context, row_piece = context_for(design, Request()), kind_named(design.kind).row_piece
    rows = {row.place.row: row for row in design.table.rows} if design.table else {}
    doubted = [
        Doubted(
            picture,
            picture_file(picture.path, picture.name, picture.place, page=picture.page, font=picture.font),
            row_piece(context, rows[picture.place.row]) if row_piece and picture.place.row else None,
            words.say(reason_for(picture.doubt or "")),
            words.say(doubt_warning(picture).hint),
        )
        for picture in pictures
    ]
    title, paper = words("doubts.sheet.title", title=context.title), context.paper
    scenes = list(doubt_pages(doubted, title, paper, words))
    with PictureLoader() as loader:
        for picture, size in pictures_needed(Piece("", "", "", paper, Face(s)) for s in scenes).pictures.items():
            loader.order(picture, size, _PPI)
        document = Document("pictures", "pictures", "pages", tuple(Page(paper, scene) for scene in scenes), len(scenes))
        write_pdf(path, document, title, words.language, loader.data)
    return True
