"""Starts a custom game from a designer's table. It is tried out in a scratch folder, until every row fits."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice, product, tee
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from printkit.editing.incoming import Copies
from printkit.editing.naming import distinct, portable, title_from
from printkit.editing.new_folder import refuse_if_taken, write_new
from printkit.editing.new_table import csv_bytes
from printkit.files.folder import PICTURE_SUFFIXES, TABLE_SUFFIXES
from printkit.files.keys import Keys
from printkit.files.text import quoted, read_bytes
from printkit.findings import BuildError, Finding, Place, error, in_reading_order
from printkit.games.custom.reader import is_free, read_game
from printkit.games.custom.starter.draft import Draft
from printkit.games.custom.starter.files import back_toml, design_toml, layout_toml
from printkit.games.custom.starter.layout import Box, boxes_for
from printkit.games.custom.starter.pictures import Pictures
from printkit.geometry import PT, Size
from printkit.layouts.boxes.face import Setting, face_of
from printkit.messages import Message
from printkit.model.design import slug
from printkit.model.layout import Filled
from printkit.reading.design import read_design
from printkit.reading.form import NO_FORM
from printkit.scene.nodes import Text, leaves
from printkit.settings import CARD_SIZES
from printkit.tables.grid import LARGEST_TABLE
from printkit.tables.own_columns import read_own_table, sheet_names
from printkit.words import Words, languages

_CARDS = (CARD_SIZES["poker"], CARD_SIZES["tarot"], Size(89, 127), Size(105, 148), Size(148, 210))
_SHARES = (0.764, 0.618, 0.5, 0.382, 0.236)
_COMFORTABLE = 9
"""In pt. The picture gives way until the text has this size."""
_SAMPLE, _MOST_FLAWS = 60, 10
_MISFITS = ("text-too-long", "text-overlap", "text-near-cut")


class Started(NamedTuple):
    notes: list[Message]
    """What was made of the table, and what was left out."""
    findings: list[Finding]
    """What the designer has to mend. The folder was made all the same."""
    files: list[str]
    """Those that are there to be edited."""
    pictures: list[Path]
    """Those that were copied in."""
    lacks_pictures: bool


def start_custom(
    folder: Path,
    table: Path | None,
    language: str,
    title: str | None = None,
    sheets: Sequence[str] = (),
    awaits: bool = False,
) -> Started:
    """Makes the folder whole, or raises a BuildError. Pictures are looked for beside the table, and below it.

    The cards do without those that are not there, unless it `awaits` them.
    """
    refuse_if_taken(folder)
    words = Words(language)
    title = title or title_from(folder.resolve().name) or words("new.untitled")
    with TemporaryDirectory(prefix="printkit-") as scratch, closing(Copies(folder)) as copies:
        if table is None:
            table = Path(scratch, words("new_custom.file"))
            table.write_bytes(csv_bytes(words.entry("new_custom.table")))
        pictures = Pictures(table.parent, copies, awaits)
        drafts, others = _drafts(table, sheets, pictures)
        files: dict[str, bytes | Path] = {drafts[0].table.name: table, **pictures.files}
        for each in drafts if len(drafts) > 1 else ():
            files[f"layouts/{each.name}-back.toml"] = back_toml(each.table.sheet or "", words)
        trial = _Trial(Path(scratch, "design"), title, words)
        trial.write(files)
        files |= {draft.layout: trial.fitted(draft) for draft in drafts}
        write_new(folder, files | {"design.toml": design_toml(title, drafts, words)})
    notes = [note for draft in drafts for note in draft.notes()]
    notes += [Message("new_custom.other-sheets", names=tuple(map(quoted, others)))] if others else []
    findings = in_reading_order([*trial.findings, *(finding for draft in drafts for finding in draft.findings())])
    lacks = any(draft.missing or "pictures" in draft.survey.left_out.values() for draft in drafts)
    texts = [drafts[0].table.name, "design.toml", *(draft.layout for draft in drafts)]
    return Started(notes, list(findings), texts, pictures.taken, lacks)


def _drafts(table: Path, sheets: Sequence[str], pictures: Pictures) -> tuple[list[Draft], list[str]]:
    """And the sheets that were not taken."""
    name, findings = portable(table.name), list[Finding]()
    if table.suffix.lower() in PICTURE_SUFFIXES:
        hint = Message("new_custom.no-table-hint", suffixes=TABLE_SUFFIXES)
        raise BuildError(error("no-table", Message("new_custom.no-table"), hint, Place(name)))
    if (data := read_bytes(table, LARGEST_TABLE, Place(name), findings)) is None:
        raise BuildError(*findings)
    wanted: Sequence[str | None] = sheets or [None]
    tables = {each.sheet: each for each in (read_own_table(name, data, findings, sheet=sheet) for sheet in wanted)}
    if not all(each.rows for each in tables.values()):
        hint = Message("new_custom.no-rows-hint")
        raise BuildError(error("no-table", Message("new_custom.no-rows"), hint, Place(name)))
    names = [slug(sheet or "")[:30] if len(tables) > 1 else "cards" for sheet in tables]
    names = [each if is_free(each, Keys({}, [])) and each != "back" else slug(f"{each} cards") for each in names]
    names = [each if is_free(each, Keys({}, [])) else "cards" for each in names]
    drafts = [Draft(slug(part), each, pictures) for part, each in zip(distinct(names), tables.values(), strict=True)]
    return drafts, [sheet for sheet in sheet_names(name, data) if sheet not in tables]


class _Attempt(NamedTuple):
    card: Size
    boxes: list[Box]
    fronts: list[Filled]
    misfits: int
    findings: Iterator[Finding]
    """The cards are drawn only as these are asked for."""


class _Trial:
    """Reads and draws a part as `build` will."""

    def __init__(self, folder: Path, title: str, words: Words) -> None:
        self._folder, self._title, self._words = folder, title, words
        self.findings: list[Finding] = []

    def write(self, files: Mapping[str, bytes | Path]) -> None:
        for name, content in files.items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(content if isinstance(content, bytes) else content.read_bytes())

    def fitted(self, draft: Draft) -> bytes:
        """The layout on the smallest card, with the largest picture. If none will do, that with the fewest flaws."""
        survey, attempts = draft.survey, []
        shares = _SHARES if survey.says_little else _SHARES[1:] if "picture" in survey.roles else _SHARES[-1:]
        for card, has_tiles, share in product(_CARDS, (True, False) if survey.values else (True,), shares):
            draft.card = card
            attempt = self._attempt(draft, list(boxes_for(draft, has_tiles, share)))
            may_give_way = not (attempt.misfits or share == shares[-1] or survey.says_little)
            if may_give_way and _usual_size("text", attempt.fronts) < _COMFORTABLE:
                continue
            attempts.append(attempt)
            if not attempt.misfits:
                break
        best = min(attempts, key=lambda attempt: attempt.misfits)
        draft.card = best.card
        self.findings += best.findings
        for box in (box for box in best.boxes if "text" in box):
            box["size"] = min(box["size"], _usual_size(box["name"], best.fronts))
        return layout_toml(best.boxes, draft, self._words)

    def _attempt(self, draft: Draft, boxes: list[Box]) -> _Attempt:
        """The fullest cards are drawn first, so that a layout that will not do is soon given up."""
        faults = list[Finding]()
        self.write({draft.layout: layout_toml(boxes, draft, self._words)})
        self.write({"design.toml": design_toml(self._title, [draft], self._words)})
        design = read_design(self._folder, faults, ["custom"], lambda _: (NO_FORM, read_game), "custom")
        if design is None:
            raise BuildError(*faults)
        draft.count = design.content.cards.count
        fronts = list(dict.fromkeys(each.front for each in design.content.cards.cards if each.front))
        fronts.sort(key=lambda front: -sum(len(cell.default) for cell in front.values.values()))
        sides = product(fronts, [design.language] if design.language else languages())
        flaws = (flaw for front, code in sides for flaw in face_of(front, Setting(front.size, language=code))[1])
        findings, ahead = tee(chain(faults, flaws))
        misfits = (each for each in ahead if each.code in _MISFITS or each.place.file == draft.layout)
        return _Attempt(draft.card, boxes, fronts, len(list(islice(misfits, _MOST_FLAWS))), findings)


def _usual_size(name: str, fronts: Sequence[Filled]) -> float:
    """In pt, that at which most cards have room for a box's text, so that only a few must shrink it."""
    sample = fronts[:: len(fronts) // _SAMPLE + 1]
    alone = (replace(front, boxes=(each,)) for front in sample for each in front.boxes if each.box.name == name)
    faces = (leaves(face_of(each, Setting(each.size))[0].scene) for each in alone)
    sizes = sorted(filter(None, (next((node.size for node, _ in face if isinstance(node, Text)), 0) for face in faces)))
    return round(sizes[len(sizes) // 6] / PT, 1) if sizes else inf
