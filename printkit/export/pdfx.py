"""PDF/X in CMYK: every part for any print shop, or the cards for one of the services in `shops.toml`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from printkit.export.die_lines import with_die_lines
from printkit.export.for_press import ForPress
from printkit.export.profiles import press_profile, unusual
from printkit.export.shops import PdfxRules, Shop
from printkit.export.target import ExportPlan, Order
from printkit.findings import BuildError, Finding, error, warning
from printkit.geometry import MM_PER_INCH, Rect, Size
from printkit.messages import Message, all_of, sentences
from printkit.pieces import Part, Piece
from printkit.pipeline.counting import check_placed
from printkit.pipeline.needs import pictures_needed
from printkit.pipeline.stages import Files
from printkit.press import impose
from printkit.render.cmyk import Separation
from printkit.render.notation import Pictures
from printkit.render.pdf_fonts import is_postscript
from printkit.render.pdfx import pdfx_bytes
from printkit.render.preflight import preflight
from printkit.render.standards import CREASE, CUT, STANDARDS
from printkit.scene.nodes import Text, place
from printkit.settings import PRINT_PPI, Settings
from printkit.sheets import Document, Page

_BLEED = 3.0
_PRESS_SHEET = Size(680, 980)
"""What can be printed of a B1 sheet. A shop's box is in one piece, whatever the paper at home."""
_TICKET = "order.txt"


def any_shop(order: Order) -> ExportPlan:
    rules, settings = PdfxRules(order.choices.standard), order.request.settings
    bleed = _BLEED if settings.bleed is None else settings.bleed
    order = replace(order, context=replace(order.context, room=_PRESS_SHEET, die_bleed=bleed))
    parts, inks = order.parts(order.request.only), press_profile(order.choices.icc, rules)
    documents = _imposed(order, parts, settings._replace(bleed=bleed))
    unimposed = [f"{name}.pdf" for name in parts if order.kind.parts[name].alternative_to in parts]
    notes = [
        Message("export.ticket.bleed", bleed=bleed),
        *_cuts(order, parts),
        *[Message("export.ticket.alternatives", files=all_of(unimposed))] * bool(unimposed),
        _made(rules, inks),
    ]
    ticket = _ticket(order, documents, notes)
    return ExportPlan(
        pieces=_pieces(order, parts),
        files=lambda pictures: chain(_files(order, documents, rules, inks, bleed, pictures), [(_TICKET, ticket)]),
        advice=sentences(Message("export.advice.pdfx", list=_TICKET), _made(rules, inks)),
    )


def preset(shop: Shop, rules: PdfxRules, order: Order) -> ExportPlan:
    (product, names, cards), *_ = shop.decks(order)
    inks = press_profile(order.choices.icc, rules)
    advice = Message("export.advice.preset", shop=shop.name, product=product.name, count=len(cards.pieces))
    order.context.findings.extend(unusual(inks, rules))
    parts = {names[0]: cards}
    documents = _imposed(order, parts, Settings(bleed=shop.bleed), names[1:])
    return ExportPlan(
        pieces=_pieces(order, parts),
        files=partial(_files, order, documents, rules, inks, shop.bleed),
        advice=sentences(advice, _made(rules, inks)),
        parts=names,
    )


def _is_one_a_page(part: Part) -> bool:
    """A shop lays cards, nets and pages out on its own sheets. What is folded and glued before it is cut needs ours."""
    return part.arrangement in ("grid", "nets", "pages") and not part.folded


def _cuts(order: Order, parts: dict[str, Part]) -> Iterator[Message]:
    """What a trim box, which is a rectangle, cannot tell the shop."""
    for name, part in parts.items():
        if _is_one_a_page(part) and part.pieces[0].round:
            yield Message("export.ticket.round", file=f"{name}.pdf", diameter=part.pieces[0].size.width)
        if _is_one_a_page(part) and part.pieces[0].hexagon:
            yield Message("export.ticket.hexagon", file=f"{name}.pdf", cut=CUT)
    if nets := [f"{name}.pdf" for name, part in parts.items() if part.arrangement == "nets"]:
        yield Message("export.ticket.die", files=all_of(nets), cut=CUT, crease=CREASE)
    if any(part.pieces[0].kind == "box" for part in parts.values()):
        yield Message("export.ticket.thickness", thickness=float(order.context.card_thickness))


def _ticket(order: Order, documents: Sequence[Document], notes: Sequence[Message]) -> bytes:
    """What the shop needs to know beside the files."""
    words = order.context.words
    lines = [order.context.title, ""]
    for document in documents:
        trimmed = (page.trim.size if page.trim else page.size for page in document.pages)
        sizes = dict.fromkeys(Size(*(round(side, 1) for side in size)) for size in trimmed)
        about = {"file": f"{document.name}.pdf", "part": words.part(document.part), "sizes": all_of(sizes)}
        listed = Message("export.ticket.file", count=len(document.pages), **about)
        lines.append(words.say(sentences(listed, Message("export.ticket.backs") if document.duplex else None)))
    return "\n".join([*lines, "", *map(words.say, notes), ""]).encode("utf-8-sig")


def _made(rules: PdfxRules, inks: Separation) -> Message:
    return Message("export.advice.made", standard=STANDARDS[rules.standard].name, profile=inks.name, ink=inks.ink_limit)


def _imposed(order: Order, parts: dict[str, Part], settings: Settings, joined: Sequence[str] = ()) -> list[Document]:
    context, documents = order.context, list[Document]()
    for name, part in parts.items():
        arranged = Part("singles", part.pieces) if _is_one_a_page(part) else part
        documents += (own := impose(name, arranged, settings, context.title, context.words))
        check_placed(name, part, own, context, joined)
    return documents


def _pieces(order: Order, parts: dict[str, Part]) -> list[Piece]:
    """Notes the pictures that are too coarse for a press."""
    pieces = [piece for part in parts.values() for piece in part.pieces]
    order.context.findings.extend(_coarse_pictures(pieces))
    return pieces


def _coarse_pictures(pieces: Sequence[Piece]) -> Iterator[Finding]:
    """One finding for all, since a shop's check names them all too."""
    ppi = {
        picture: round(MM_PER_INCH * min(picture.pixels.width / size.width, picture.pixels.height / size.height))
        for picture, size in pictures_needed(pieces).pictures.items()
        if not (picture.vector or picture.rim)
    }
    if coarse := sorted((picture for picture in ppi if ppi[picture] < PRINT_PPI), key=ppi.__getitem__):
        message = Message("export.coarse", count=len(coarse), file=coarse[0].name, ppi=ppi[coarse[0]], wanted=PRINT_PPI)
        yield warning("coarse-for-press", message, Message("export.coarse-hint"), coarse[0].place)


def _files(
    order: Order, documents: Sequence[Document], rules: PdfxRules, inks: Separation, bleed: float, pictures: Pictures
) -> Files:
    standard, words = STANDARDS[rules.standard], order.context.words

    def needs_outlines(text: Text) -> bool:
        opentype = any(map(is_postscript, {glyph.font for glyph in text.run.glyphs}))
        return rules.outlines or (opentype and not standard.takes_opentype)

    for_press = ForPress(needs_outlines)
    for document in documents:
        pages = [_boxed(with_die_lines(page._replace(scene=for_press(page.scene))), bleed) for page in document.pages]
        if rules.backs_first and document.duplex:
            pages[::2], pages[1::2] = pages[1::2], pages[::2]
        name, title = f"{document.name}.pdf", f"{order.context.title}: {words.part(document.part)}"
        ready = document._replace(pages=tuple(pages))
        pdf = pdfx_bytes(ready, pictures, standard, inks, title=title, language=words.language)
        if faults := preflight(pdf, standard, inks.ink_limit):
            message = sentences(Message("export.preflight", file=name, standard=standard.name), *faults[:5])
            raise BuildError(error("preflight", message, Message("build.our-fault")))
        yield name, pdf


def _boxed(page: Page, bleed: float) -> Page:
    """A sheet that is not cut to its edges gets white bleed all round, since PDF/X wants the boxes on every page."""
    if page.trim:
        return page
    trim = Rect(bleed, bleed, *page.size)
    whole = trim.inset(-bleed)
    return page._replace(size=whole.size, scene=place(page.scene, bleed, bleed), trim=trim, bleed=whole)
