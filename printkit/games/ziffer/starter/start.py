"""`printkit new` for Goldige Ziffer, from the pictures that are brought to the written folder."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from printkit.editing import Incoming
from printkit.editing.edit import portable
from printkit.editing.new_folder import refuse_if_taken, write_new
from printkit.editing.new_table import csv_bytes, xlsx_bytes
from printkit.editing.new_toml import comment, line, spelt, toml_bytes
from printkit.editing.table import CellValue
from printkit.editing.text_file import typed_text
from printkit.editing.titles import title_from
from printkit.files.digest import file_digest
from printkit.findings import DESIGN_FILE, Finding, Place, warning
from printkit.games.ziffer.model import EXPANSION
from printkit.games.ziffer.starter.cards import (
    Added,
    NewCard,
    in_tens,
    new_sets,
    picture_cells,
    waiting_warning,
)
from printkit.games.ziffer.starter.colours import colour_for
from printkit.games.ziffer.starter.intake import FoundPainting, Progress, find_paintings
from printkit.games.ziffer.starter.naming import distinct
from printkit.games.ziffer.starter.prices import PriceProposer
from printkit.messages import Message
from printkit.reading.design import FORMAT
from printkit.rules.ziffer import SET_SIZE
from printkit.words import Words

_COLUMNS = ("picture", "title", "price", "numeral", "set", "motif", "corners", "light", "page")


def start_design(
    folder: Path,
    pictures: Sequence[Incoming],
    language: str,
    *,
    kind: str = EXPANSION,
    title: str | None = None,
    table: str = "csv",
    as_is: bool = False,
    progress: Progress | None = None,
) -> Added:
    """A row for each painting in the pictures. Without any, ten rows wait."""
    refuse_if_taken(folder)
    words, name = Words(language), portable(folder.resolve().name)
    title = typed_text(title or "", DESIGN_FILE) or title_from(name) or words("new.untitled")
    findings: list[Finding] = []
    names = dict(zip(pictures, distinct(map(_name_in_design, pictures), files=True), strict=True))
    proposer, series = PriceProposer(name), " ".join(title.split())
    paintings = [p._replace(file=names[p.source]) for p in find_paintings(pictures, as_is, findings, progress)]
    sets = _sets(list(_with_repeats_noted(paintings)), series)
    cards = new_sets(sets, proposer, words, [path.name for path in folder.glob("*")])
    table_name, rows = f"pictures.{table}", _rows(cards, words)
    files: dict[str, bytes | Path] = {painting.file: painting.source.path for painting in paintings}
    files[table_name] = xlsx_bytes(rows) if table == "xlsx" else csv_bytes(rows)
    files["design.toml"] = _design(kind, title, table_name, _colours(sets), words)
    write_new(folder, files)
    waiting = [row for row, card in enumerate(cards, 2) if not card.painting]
    if paintings and waiting:
        findings.append(waiting_warning(len(waiting), Place(table_name, waiting[0])))
    if _are_counted(paintings):
        message = Message("new.intake.counted", highest=max(card.numeral or 0 for card in cards))
        place = Place(table_name, key="numeral")
        findings.append(warning("numbered-files", message, Message("new.intake.only-counted"), place))
    return Added(cards, findings)


def _name_in_design(picture: Incoming) -> str:
    return f"{portable(picture.subfolder)}/{picture.file_name}" if picture.subfolder else picture.file_name


def _are_counted(paintings: Sequence[FoundPainting]) -> bool:
    """Whether the files' numbers run from 1 to past a set's size, and so may well be no numerals."""
    numbers = sorted(painting.numeral for painting in paintings if painting.numeral is not None)
    return len(numbers) > SET_SIZE and numbers == list(range(1, len(numbers) + 1))


def _with_repeats_noted(paintings: Sequence[FoundPainting]) -> Iterator[FoundPainting]:
    """They are kept, since the folder is taken as the user has laid it out."""
    first: dict[str, str] = {}
    for painting in paintings:
        original = first.setdefault(file_digest(painting.source.path), painting.file)
        is_repeat = original != painting.file
        yield painting._replace(doubt=Message("new.intake.same-as", other=original)) if is_repeat else painting


def _sets(paintings: Sequence[FoundPainting], title: str) -> dict[str, Sequence[FoundPainting]]:
    """By subfolder, and in tens. Ten or fewer that lie in no subfolder are no series, so their set has no name."""
    groups: dict[str, list[FoundPainting]] = {}
    for painting in paintings:
        groups.setdefault(painting.set, []).append(painting)
    if groups.keys() <= {""} and len(in_tens(paintings)) <= 1:
        return {"": paintings}
    tens = [(name, number, ten) for name, group in groups.items() for number, ten in enumerate(in_tens(group), 1)]
    names = distinct(name or f"{title} {number}" for name, number, _ in tens)
    return dict(zip(names, (ten for _, _, ten in tens), strict=True))


def _colours(sets: Mapping[str, Sequence[FoundPainting]]) -> dict[str, str]:
    colours: dict[str, str] = {}
    for name, paintings in sets.items():
        if paintings:
            colours[name] = colour_for([painting.hues for painting in paintings], colours.values())
    return colours


def _rows(cards: Sequence[NewCard], words: Words) -> list[list[CellValue]]:
    """With the headings, and without the columns that would be empty."""
    rows: list[dict[str, CellValue]] = [
        {"picture": card.picture, "title": card.title, "price": str(card.price), "numeral": card.numeral}
        | {"set": card.set or None, "motif": card.motif or None}
        | (picture_cells(card.painting, words) if card.painting else {})
        for card in cards
    ]
    columns = [column for column in _COLUMNS if any(row.get(column) is not None for row in rows)]
    return [
        [words(f"ziffer_table.heading.{column}") for column in columns],
        *([row.get(c) for c in columns] for row in rows),
    ]


def _design(kind: str, title: str, table: str, colours: Mapping[str, str], words: Words) -> bytes:
    def say(message: Message) -> str:
        return comment(words.say(message))

    paragraphs = [
        [say(Message(f"new.design.{kind}")), say(Message("new.design.table", table=table))],
        [line("format", FORMAT), line("kind", kind), line("title", title)],
        [say(Message("new.design.credits")), line("artist", ""), line("credit", "")],
        [say(Message("new.design.colour")), line("colour" if "" in colours else "# colour", colours.get("", "teal"))],
        [say(Message("new.design.face")), *(line(f"# {key}", f"{key}.jpg") for key in ("emblem", "back", "cover"))],
        [say(Message("new.design.blurb")), line("# blurb", words("new.design.blurb-example"))],
        [say(Message("new.design.language")), line("# language", words.language)],
        [say(Message("new.design.font")), line("# font", "font.ttf")],
        [say(Message("new.design.palette")), line("# palette", "lagoon")],
    ]
    sets = [[f"[sets.{spelt(name)}]", line("colour", colour)] for name, colour in colours.items() if name]
    return toml_bytes([*paragraphs, *([[say(Message("new.design.sets"))]] if sets else []), *sets])
