"""The picture cards as the page shows them. A card is laid out again only if something that it shows has changed."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import urlencode

from printkit.findings import NOWHERE, BuildError, Finding, warning
from printkit.games.ziffer.model import PictureRow, PictureSet, Ziffer
from printkit.geometry import Size
from printkit.layouts.context import LayoutContext
from printkit.layouts.miniature import front_of
from printkit.layouts.showcase import fanned, spaced
from printkit.layouts.ziffer.cards import cards, row_piece
from printkit.layouts.ziffer.picture_card import lies_turned
from printkit.messages import Message
from printkit.model.design import Design, Phrase
from printkit.model.picture import WHOLE_CORNERS, Corners, PictureFile
from printkit.pieces import Piece, distinct
from printkit.pipeline.needs import pictures_needed
from printkit.scene.nodes import Group
from printkit.studio.drawings import quick_digests
from printkit.studio.given import Json
from printkit.studio.notes import ABOUT_THE_COUNT, notes
from printkit.studio.opened import OpenDesign, Reading
from printkit.studio.places.signs import described_effect
from printkit.studio.stamps import file_stamp, short_digest

_DOUBT = "doubtful-sheet"


class _LaidOut(NamedTuple):
    piece: Piece
    front: str
    back: str
    """The digests of its faces."""
    findings: tuple[Finding, ...]


def card_sets(
    opened: OpenDesign, reading: Reading, context: LayoutContext[Ziffer], editable: bool
) -> tuple[list[Json], list[Finding]]:
    """With the findings that stand at no card."""
    content, digests = context.design.content, quick_digests()
    table = content.all_sets[0].table
    at_row: dict[int | None, list[Finding]] = {}
    for finding in reading.findings:
        if not (editable and is_about_waiting(finding, context.design)):
            of_a_card = finding.place.file == table and finding.code not in ABOUT_THE_COUNT
            at_row.setdefault(finding.place.row if of_a_card else None, []).append(finding)
    earlier: dict[Hashable, _LaidOut] = opened.memory.get("cards", {})
    laid_out = opened.memory["cards"] = {}
    sets, general = [], []
    for pictures in content.all_sets:
        shared, described = _shared_by_cards(context, pictures), []
        # Beside the user's own pictures, one that printkit has painted only keeps a place for another.
        has_own = any(row.picture and not row.picture.caption for row in pictures.rows)
        for position, row in enumerate(pictures.rows):
            key = shared, position, row, row.picture and file_stamp(row.picture.path)
            if key not in earlier:
                trial = context.trial()
                piece = row_piece(trial, pictures, row)
                faces = (digests.of_face(face) for face in (piece.front, piece.back or piece.front))
                found = (*trial.findings, *pictures_needed([piece]).findings())
                earlier[key] = _LaidOut(piece, next(faces), next(faces), found)
            laid_out[key] = card = earlier[key]
            # What is wrong with the set's own words would stand at each of its cards.
            general += [finding for finding in card.findings if finding.place.file not in (table, None)]
            own = [finding for finding in card.findings if finding.place.file in (table, None)]
            own += at_row.pop(row.place.row, [])
            shown = _card(opened, card_id(reading, row), row, card, own, context.language, editable)
            described.append(shown | {"standIn": has_own and bool(row.picture and row.picture.caption)})
        sets.append({"name": pictures.name, "title": pictures.title.on_one_line(context.language), "cards": described})
    return sets, general + [finding for findings in at_row.values() for finding in findings]


def card_id(reading: Reading, row: PictureRow) -> str:
    """A row goes by its number only in a table that cannot be edited."""
    return reading.ids.get(row.place.row or 0, f"row-{row.place.row}")


def row_named(reading: Reading, id: str) -> PictureRow:
    content = reading.design and reading.design.content
    for pictures in content.all_sets if isinstance(content, Ziffer) else ():
        for row in pictures.rows:
            if card_id(reading, row) == id:
                return row
    raise BuildError(warning("no-such-card", Message("studio_hints.no-card"), Message("studio_hints.no-card-hint")))


def is_about_waiting(finding: Finding, design: Design[Any]) -> bool:
    """The page shows a place that waits for its picture, and needs no finding to say so."""
    sets = design.content.all_sets if finding.code in ABOUT_THE_COUNT and isinstance(design.content, Ziffer) else ()
    return any(row.waits and row.place.row == finding.place.row for pictures in sets for row in pictures.rows)


def number_pieces(context: LayoutContext[Ziffer]) -> list[tuple[Piece, int]]:
    without_pictures = replace(context.design, content=replace(context.design.content, sets=(), waiting=()))
    return distinct(cards(replace(context, design=without_pictures)).pieces)


def cover_of(context: LayoutContext[Ziffer]) -> tuple[Group, Size]:
    """A few cards in a fan, also of a set that is not full yet."""
    rows = [(pictures, row) for pictures in context.design.content.all_sets for row in pictures.rows]
    shown = spaced([(pictures, row) for pictures, row in rows if row.picture] or rows)
    pieces = [piece for piece, _ in number_pieces(context)[:2]] + [row_piece(context, *each) for each in shown]
    return fanned([(front_of(piece), piece.size) for piece in spaced(pieces)])


def text_of(phrase: Phrase | None, language: str) -> str:
    return phrase(language) if phrase else ""


def _shared_by_cards(context: LayoutContext[Ziffer], pictures: PictureSet) -> str:
    """Stands for all that a card's look can depend on besides its own row."""
    content = context.design.content
    files = [getattr(pictures, field.name) for field in fields(pictures)]
    paths = [file.path for file in files if isinstance(file, PictureFile)] + [*filter(None, [pictures.credits.font])]
    game = replace(context.design, content=replace(content, sets=(), waiting=()))
    return short_digest(game, replace(pictures, rows=()), len(pictures.rows), list(map(file_stamp, paths)))


def _card(
    opened: OpenDesign, id: str, row: PictureRow, card: _LaidOut, findings: list[Finding], language: str, editable: bool
) -> Json:
    piece, picture, cells, drawings = card.piece, row.picture, dict(row.cells), opened.drawings
    seen = picture and (picture, file_stamp(picture.path))
    inspection = partial(_inspect, opened, picture, seen) if picture and seen not in opened.inspected else None
    findings = [*findings, *opened.inspected.get(seen, ())]
    doubts = [finding for finding in findings if finding.code == _DOUBT]
    front = drawings.of_face(piece, piece.front, card.front, lies_turned(piece.front), inspection)
    texts = {name: text_of(getattr(row, name), language) for name in ("title", "text", "artist", "year")}
    # What could not be read is shown as it was typed.
    price = cells.get("price", "") if row.price is None else str(row.price)
    numeral = cells.get("numeral", "") if row.numeral is None else str(row.numeral)
    return {
        "id": id,
        "fields": texts | {"price": price, "numeral": numeral},
        "price": row.price and row.price.cards,
        "effect": described_effect(row.effect, opened.words),
        "waiting": row.waits,
        "picture": _picture(opened, id, row),
        "front": front,
        "back": piece.back and drawings.of_face(piece, piece.back, card.back),
        "notes": notes((finding for finding in findings if finding not in doubts), opened.words, in_studio=editable),
        "doubts": notes(doubts, opened.words),
    }


def _picture(opened: OpenDesign, id: str, row: PictureRow) -> Json | None:
    """A row whose corners are at fault has no picture, but still has the photo on which to mend them."""
    picture = row.picture
    if picture is None and (row.waits or not {"corners", "light"} & dict(row.cells).keys()):
        return None
    stamp = file_stamp(picture.path) if picture else ""
    original = urlencode({"card": id, "look": short_digest(row.file, row.page, stamp)})
    framed = urlencode({"card": id, "look": short_digest(picture and replace(picture, place=NOWHERE), stamp)})
    return {
        "original": None if picture and picture.vector else f"designs/{opened.key}/original?{original}",
        "framed": picture and f"designs/{opened.key}/framed?{framed}",
        "corners": picture and (corners := corners_of(picture)) and [number for at in corners for number in at],
        "light": picture and (picture.light or "as-is"),
    }


def corners_of(picture: PictureFile) -> Corners:
    """Of what is printed, also where `trim` and not the row has chosen it."""
    return picture.corners or WHOLE_CORNERS


def _inspect(opened: OpenDesign, picture: PictureFile, seen: Hashable, findings: Sequence[Finding]) -> None:
    """Notes what only the pixels tell. The sheet stays doubtful for as long as it has the corners that were found."""
    from printkit.pictures.finding.sheets import find_sheets

    found = [finding for finding in findings if finding.place.row == picture.place.row]
    with suppress(BuildError):
        for sheet in find_sheets(picture.path, picture.page) if picture.light else ():
            if sheet.doubt and _are_alike(sheet.corners, picture.corners):
                place = picture.place._replace(key="corners")
                found.append(warning(_DOUBT, sheet.doubt, Message("studio_hints.doubt"), place))
    opened.inspected[seen] = tuple(found)
    opened.inspections += bool(found)


def _are_alike(found: Corners | None, given: Corners | None) -> bool:
    """Whichever way up, and as far as a table's cell keeps them."""
    pairs = zip(sorted(found or ()), sorted(given or ()), strict=False)
    return bool(found) == bool(given) and all(abs(a - b) < 0.01 for pair in pairs for a, b in zip(*pair, strict=True))
