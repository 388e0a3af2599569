"""Any cutting machine: the outlines of each sheet, beside the very PDF that they fit."""

from collections.abc import Callable, Mapping, Sequence

from printkit.export.cuts import SheetCuts, cuts_of
from printkit.export.target import ExportPlan, Order
from printkit.messages import Message, sentences
from printkit.pieces import Part
from printkit.pipeline.stages import Files
from printkit.press import room
from printkit.render.notation import Pictures
from printkit.settings import PAPERS
from printkit.sheets import Document

Formats = Mapping[str, Callable[[SheetCuts], bytes]]


def cutter(order: Order) -> ExportPlan:
    from printkit.pipeline.pressing import pressed

    settings = order.request.settings
    parts = order.parts_to_cut({name: room(settings._replace(paper=paper)) for name, paper in PAPERS.items()})
    documents = [one for name, part in parts.items() for one in pressed(name, part, order.context, settings)]
    return print_and_cut(order, parts, documents, {"svg": SheetCuts.svg}, Message("export.advice.cutter"))


def print_and_cut(
    order: Order, parts: dict[str, Part], documents: Sequence[Document], formats: Formats, advice: Message
) -> ExportPlan:
    """A PDF for each document, and the cuts of each of its sheets in each format."""
    return ExportPlan(
        pieces=[piece for part in parts.values() for piece in part.pieces],
        files=lambda pictures: _files(order, documents, formats, pictures),
        parts=parts,
        advice=sentences(
            advice,
            Message("export.advice.frame") if order.choices.frame else None,
            Message("export.advice.score") if order.choices.score else None,
        ),
    )


def _files(order: Order, documents: Sequence[Document], formats: Formats, pictures: Pictures) -> Files:
    from printkit.render.pdf import pdf_bytes

    context = order.context
    for document in documents:
        yield f"{document.name}.pdf", pdf_bytes(document, pictures, title=context.title, language=context.language)
        for sheet in cuts_of(document, order.choices, order.request.settings.correction):
            yield from ((f"{sheet.name}.{ending}", written(sheet)) for ending, written in formats.items())
