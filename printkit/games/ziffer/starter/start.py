"""`printkit new` for Goldige Ziffer, from the pictures that are brought to the written folder."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

from printkit.editing.incoming import Copies, Incoming
from printkit.editing.intake import Added, FoundPainting, NewRow, Progress, find_paintings
from printkit.editing.naming import distinct, portable, title_from
from printkit.editing.new_folder import refuse_if_taken, write_new
from printkit.editing.new_table import csv_bytes, xlsx_bytes
from printkit.editing.new_toml import comment, line, spelt, toml_bytes
from printkit.editing.table import CellValue, cell_value
from printkit.editing.text_file import typed_text
from printkit.files.digest import file_digest
from printkit.findings import DESIGN_FILE, BuildError, Finding, Place, warning
from printkit.games.ziffer.form import EXPANSION_FORM
from printkit.games.ziffer.model import EXPANSION
from printkit.games.ziffer.starter.cards import in_tens, new_sets, waiting_warning
from printkit.games.ziffer.starter.colours import colour_for
from printkit.messages import Message
from printkit.reading.older import FORMAT
from printkit.rules.ziffer import SET_SIZE
from printkit.words import Words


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

    def price_ahead(likely: Sequence[FoundPainting]) -> None:
        with suppress(BuildError):  # only what is really found can be too much
            new_sets(_sets(likely, name), name, words)

    with closing(Copies(folder)) as copies:
        found = find_paintings(pictures, copies, as_is, findings, progress, price_ahead)
        paintings = [painting._replace(file=names[painting.source]) for painting in found]
        sets = _sets(list(_with_repeats_noted(paintings)), " ".join(title.split()))
        cards = new_sets(sets, name, words, [path.name for path in folder.glob("*")])
        table_name, rows = f"pictures.{table}", _rows(cards, words)
        files: dict[str, bytes | Path] = {painting.file: copies.of(painting.source) for painting in paintings}
        files[table_name] = xlsx_bytes(rows) if table == "xlsx" else csv_bytes(rows)
        files["design.toml"] = _design(kind, title, table_name, _colours(sets), words)
        write_new(folder, files)
    waiting = [row for row, card in enumerate(cards, 2) if not card.painting]
    if paintings and waiting:
        findings.append(waiting_warning(len(waiting), Place(table_name, waiting[0])))
    if (highest := max(int(card.cells["numeral"]) for card in cards)) > SET_SIZE:
        message, place = Message("new.intake.counted", highest=highest), Place(table_name, key="numeral")
        findings.append(warning("numbered-files", message, Message("new.intake.only-counted"), place))
    return Added(cards, findings)


def _name_in_design(picture: Incoming) -> str:
    return f"{portable(picture.subfolder)}/{picture.picture_name}" if picture.subfolder else picture.picture_name


def _with_repeats_noted(paintings: Sequence[FoundPainting]) -> Iterator[FoundPainting]:
    """They are kept, since the folder is taken as the user has laid it out."""
    first: dict[str, str] = {}
    for painting in paintings:
        original = first.setdefault(file_digest(painting.source.path), painting.file)
        yield painting if original == painting.file else painting._replace(same_as=original)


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
            colours[name] = colour_for((painting.thumbnail for painting in paintings), colours.values())
    return colours


def _rows(cards: Sequence[NewRow], words: Words) -> list[list[CellValue]]:
    """With the headings, and without the columns that would be empty."""
    rows = [{**card.cells, **(card.painting.cells(words) if card.painting else {})} for card in cards]
    names = [column.name for column in EXPANSION_FORM.columns if any(row.get(column.name) for row in rows)]
    typed = ([row[name] if name == "title" else cell_value(row.get(name, "")) for name in names] for row in rows)
    return [[words(f"table.heading.{name}") for name in names], *typed]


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
