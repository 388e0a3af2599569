"""Cutting machines: the outlines of each sheet, beside the very PDF that they fit."""

from collections.abc import Sequence

from printkit.export.target import Files, Order, Plan
from printkit.findings import UsageError, error
from printkit.geometry import shift, turn
from printkit.kinds import kind_named
from printkit.pieces import CUT_OUT
from printkit.pipeline.parts import layouts_for
from printkit.pipeline.pressing import pressed
from printkit.render.notation import Pictures
from printkit.scene.colour import BLACK
from printkit.scene.nodes import Path, group
from printkit.scene.shapes import transformed
from printkit.sheets import Document, Placement


def cutter(order: Order) -> Plan:
    context = order.context
    layouts = layouts_for(context)
    parts = {} if order.request.only else {kind_named(context.design.kind).lead: order.cards()}
    for name in order.request.only:
        part = layouts(name)
        if part is None or part.arrangement not in CUT_OUT:
            message = f"{context.design.name} has no part “{name}” that is cut out of its sheets."
            raise UsageError(error("no-such-part", message, "Name a part such as cards, stones, box or dice."))
        parts[name] = part
    title = context.title
    sheets = [pressed(name, part, context, order.request) for name, part in parts.items()]
    documents = [document for part in sheets for document in part.documents]
    return Plan(
        [piece for part in parts.values() for piece in part.pieces],
        lambda pictures: _files(documents, title, context.language, pictures),
        "Print the PDF in this folder, which the outlines fit, and load each SVG at its true size.",
        [finding for part in sheets for finding in part.findings],
    )


def _files(documents: Sequence[Document], title: str, language: str, pictures: Pictures) -> Files:
    from printkit.render.pdf import pdf_bytes
    from printkit.render.svg import svg_bytes

    for document in documents:
        yield f"{document.name}.pdf", pdf_bytes(document, pictures, title=title, language=language)
        fronts = [(page, [p for p in page.placements if p.side == "front"]) for page in document.pages]
        for sheet, (page, placements) in enumerate((front for front in fronts if front[1]), 1):
            outlines = group(map(_outline, placements))
            yield f"{document.part}-sheet-{sheet:02}.svg", svg_bytes(outlines, page.size, pictures)


def _outline(placement: Placement) -> Path:
    """In the page's own coordinates, since some cutting programs ignore transforms."""
    x, y = placement.piece.size.rect.centre
    # Not the press's own matrix: a printer's correction scales the spot in the file, and the cut keeps its true size.
    onto_page = shift(*placement.rect.centre) @ turn(placement.rotation) @ shift(-x, -y)
    return Path(transformed(placement.piece.cut, onto_page), stroke=BLACK, width=0.1)
