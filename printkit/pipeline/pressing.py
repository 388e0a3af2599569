"""The parts of a design on their sheets: laid out, imposed, counted, and entered for the manifest."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from printkit.kinds import kind_of
from printkit.layouts.context import LayoutContext
from printkit.layouts.sleeves import sleeves_for
from printkit.layouts.start_words import Instructions
from printkit.model.print_job import PrintJob
from printkit.pieces import Part, Piece, is_card_sized
from printkit.pipeline.counting import check_placed
from printkit.pipeline.digests import Digests
from printkit.pipeline.entries import part_entry, print_jobs, settings_entry
from printkit.pipeline.manifest import PartEntry, in_order
from printkit.pipeline.parts import cards_of, layouts_for, main_grids
from printkit.pipeline.request import SINGLE_CARDS, Request
from printkit.press import impose
from printkit.settings import Settings
from printkit.sheets import Document
from printkit.words import Words


def pressed(name: str, part: Part, context: LayoutContext[Any], settings: Settings) -> tuple[Document, ...]:
    """One part on its sheets, which are counted, so that the press cannot lose a piece."""
    documents = impose(name, part, settings, context.title, context.words)
    check_placed(name, part, documents, context)
    return documents


class Edition:
    """A design with one request's settings. Each part is laid out when it is first asked for."""

    def __init__(self, context: LayoutContext[Any], request: Request) -> None:
        self.context, self.request = context, request
        self.kind = kind_of(context.design)
        self.layouts = layouts_for(context)
        self.digests = Digests()
        self.optional = [name for name, spec in self.kind.parts.items() if spec.optional]

    @cached_property
    def lead(self) -> Part:
        """The kind's first part, which stands for the design in pictures of it."""
        return self.layouts(self.kind.lead) or Part("grid", ())

    @property
    def cards(self) -> Part | None:
        return cards_of(self.context.design, self.layouts)

    @cached_property
    def main_pieces(self) -> tuple[Piece, ...]:
        return tuple(piece for part in main_grids(self.context.design, self.layouts).values() for piece in part.pieces)

    def part(self, name: str) -> Part | None:
        """One of the kind's parts, or the single cards. None if the design has nothing for it."""
        part = Part("singles", self.main_pieces) if name == SINGLE_CARDS else self.layouts(name)
        return part if part and part.pieces else None

    def whole_game(self, optional: Collection[str]) -> dict[str, Part]:
        """What a full build writes, and those of the kind's optional parts that are named."""
        names = [name for name, spec in self.kind.parts.items() if not spec.optional or name in optional]
        return {name: part for name in names if (part := self.part(name))}

    def start_here(self, others: Sequence[PartEntry]) -> Part:
        """It tells of the files beside it, or of those of a full build if it stands alone."""
        own = [part for part in others if part.of in self.kind.parts]
        jobs = print_jobs(in_order(own, self.kind))
        if not jobs:
            jobs = self.jobs(self.whole_game(self.request.only))
        return self.guide(jobs)

    def guide(self, jobs: Sequence[PrintJob]) -> Part:
        """`start-here` for these files."""
        from printkit.layouts.start_here import start_here  # its prose would slow a build of the cards alone

        return start_here(self.context, self.instructions(jobs, self.context.words), self.lead)

    def instructions(self, jobs: Sequence[PrintJob], words: Words) -> Instructions:
        context, kind = self.context, self.kind
        cards = (piece.size for piece in self.main_pieces if is_card_sized(piece.size) or not context.words.titles)
        return Instructions(
            replace(words, titles=context.words.titles),
            context.paper,
            jobs,
            to_play=(kind.lead, *kind.to_play(context.design.content)),
            needs=kind.needs(context.design.content),
            base=kind.base,
            on_request=self.optional,
            sleeves=next((sleeves_for(context, card) for card in cards), None),
            in_studio=self.request.in_studio,
        )

    def jobs(self, parts: Mapping[str, Part]) -> list[PrintJob]:
        """The files that these parts would make."""
        context, settings = self.context.trial(), self.request.settings
        entries = (self.entries(part, pressed(name, part, context, settings)) for name, part in parts.items())
        return [job for each in entries for job in print_jobs(each)]

    def entries(self, part: Part, documents: Sequence[Document]) -> list[PartEntry]:
        card = self.main_pieces[0].size if self.main_pieces else None
        settings = settings_entry(self.request, self.context.language, card)
        entries = []
        for document in documents:
            entry = part_entry(document, self.request.formats, settings, self.digests)
            if spec := self.kind.parts.get(document.part):
                title = spec.title(self.context.words) if spec.title else None
                entry = entry._replace(stock=spec.stock, alternative_to=spec.alternative_to, title=title)
            pages = [] if entry.pieces else [self.digests.of_piece(page) for page in part.pieces]
            entries.append(entry._replace(digest=self.digests.of_part(part), page_digests=pages))
        return entries
