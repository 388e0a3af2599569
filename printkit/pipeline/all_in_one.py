"""`all-in-one`: the whole game in one PDF, ordered by paper, and right when all of it is printed two-sided."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from printkit.model.print_job import STOCKS, PrintJob
from printkit.pieces import Part
from printkit.pipeline.entries import print_jobs
from printkit.pipeline.pressing import Edition, pressed
from printkit.pipeline.request import ALL_IN_ONE, START_HERE
from printkit.scene.nodes import group
from printkit.sheets import Document, Page


class _Section(NamedTuple):
    job: PrintJob
    pages: list[Page]


def joint_part(edition: Edition, optional: Collection[str]) -> Part:
    """The pieces of the whole game, and of the named optional parts."""
    return Part("pages", tuple(piece for part in _parts(edition, optional).values() for piece in part.pieces))


def all_in_one(edition: Edition) -> Document:
    """Its first sheet is `start-here`, with page numbers in place of file names."""
    context, request = edition.context, edition.request
    sections = []
    for name, part in _parts(edition, request.only).items():
        # Folding and sleeves are choices about the cards. All else that has two sides gets them from the printer.
        keeps_layout = part.arrangement == "grid" and request.settings.layout != "manual"
        settings = request.settings if keeps_layout else request.settings._replace(layout="duplex")
        (document,) = pressed(name, part, context, settings)
        (job,) = print_jobs(edition.entries(part, [document]))
        sections.append(_Section(job, _marked(_both_sides(document), context.words.part(name))))
    sections.sort(key=lambda section: STOCKS.index(section.job.paper))
    for room in count(2, 2):
        (guide,) = pressed(START_HERE, edition.guide(list(_numbered(sections, room + 1))), context, request.settings)
        if len(guide.pages) <= room:
            break
    front = [*guide.pages, *[_blank(guide.pages[0])] * (room - len(guide.pages))]
    pages = (*_marked(front, context.words.part(START_HERE)), *(page for section in sections for page in section.pages))
    return Document(ALL_IN_ONE, ALL_IN_ONE, "pages", pages, len(pages) // 2, request.settings.flip)


def _parts(edition: Edition, optional: Collection[str]) -> dict[str, Part]:
    parts = edition.whole_game(optional)
    return {name: part for name, part in parts.items() if not edition.kind.parts[name].alternative_to}


def _both_sides(document: Document) -> list[Page]:
    if document.duplex:
        return list(document.pages)
    return [side for page in document.pages for side in (page, _blank(page))]


def _blank(front: Page) -> Page:
    return Page(front.size, group([]))


def _marked(pages: Sequence[Page], bookmark: str) -> list[Page]:
    return [page._replace(bookmarks=() if index else (bookmark,)) for index, page in enumerate(pages)]


def _numbered(sections: Sequence[_Section], first: int) -> Iterator[PrintJob]:
    for job, pages in sections:
        yield job._replace(within=range(first, first + len(pages)))
        first += len(pages)
