"""The `design.toml` and the layouts of a new custom game, with comments in the designer's language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

from printkit.editing.new_toml import any_key, comment, line, toml_bytes
from printkit.files.folder import folded
from printkit.games.custom.roles import ALWAYS_READ, ROLES, column_for
from printkit.games.custom.starter.columns import is_colour, literal
from printkit.games.custom.starter.draft import Draft
from printkit.games.custom.starter.layout import Box
from printkit.games.custom.starter.pictures import FOLDER
from printkit.geometry import Size
from printkit.model.layout import in_braces
from printkit.reading.older import FORMAT
from printkit.settings import CARD_SIZES
from printkit.words import Words, languages

_PALETTE = "blue red green ochre plum teal brown #5b4b9e #b8500f #6b7b1e #56626e #c2527f"


def design_toml(title: str, drafts: Sequence[Draft], words: Words) -> bytes:
    file, language = drafts[0].table.name, _language(drafts)
    say = {key: comment(words(f"new_custom.design.{key}", table=file)) for key in words.entry("new_custom.design")}
    paragraphs = [
        [say["head"], line("format", FORMAT), line("kind", "custom"), line("title", title), line("# players", "2-4")],
        [say["language"], line("language" if language else "# language", language or words.language)],
    ]
    for draft in drafts:
        sides = line("front", draft.name), line("back", f"{draft.name}-back" if drafts[1:] else "back")
        expect = say["expect"], line("# expect", {"total": draft.count})
        paragraphs.append([say["part"], f"[parts.{any_key(draft.name)}]", *_part(draft, say), *sides, *expect])
    surveys = (draft.survey for draft in drafts)
    types = {folded(cell): cell for each in surveys for cell in each.cells.get(each.roles.get("type", ""), ())}
    colours = dict(zip((cell for cell in types.values() if not is_colour(cell)), cycle(_PALETTE.split())))
    icons = {cell: file for draft in drafts for cell, file in draft.icons.items()}
    for name, table in (("colours", colours), ("icons", icons)):
        if table:
            paragraphs.append([say[name], f"[{name}]", *(line(any_key(key), each) for key, each in table.items())])
    return toml_bytes(paragraphs)


def layout_toml(boxes: Iterable[Box], draft: Draft, words: Words) -> bytes:
    """A comment goes by the end of a box's name, and stands only above the first such box."""
    say = {key: comment(words(f"new_custom.layout.{key}")) for key in words.entry("new_custom.layout")}
    paragraphs = [[say.pop("file"), line("size", _size(draft.card))]]
    # Where a column is headed "colour", the braces mean that column.
    is_hidden = "colour" not in draft.survey.roles and "colour" in map(str.casefold, draft.survey.cells)
    colour = in_braces(kind) if (kind := draft.survey.roles.get("type")) else "blue"
    for box in boxes:
        keys = box | {key: colour for key in ("fill", "border") if is_hidden and box.get(key) == "{colour}"}
        keys["at"] = [round(length, 1) for length in box["at"]]
        above = say.pop(box["name"].rpartition("-")[2], None)
        paragraphs.append([*filter(None, [above]), "[[box]]", *(line(*pair) for pair in keys.items() if pair[1])])
    return toml_bytes(paragraphs)


def back_toml(sheet: str, words: Words) -> bytes:
    head = [comment(words("new_custom.back")), line("like", "back")]
    return toml_bytes([head, ["[[box]]", line("name", "title"), line("text", f"{{game}}\n*{literal(sheet)}*")]])


def _part(draft: Draft, say: dict[str, str]) -> Iterator[str]:
    yield line("table", draft.table.name)
    yield from [line("sheet", draft.table.sheet)] if draft.table.sheet else []
    yield from (say["where"], line("where", "".join(map(in_braces, draft.where)))) if draft.where else ()
    yield from (say["line-break"], line("line_break", draft.breaks)) if draft.breaks else ()
    yield line("size", _size(draft.card))
    for role in ROLES:
        headed, is_needed = column_for(role, draft.survey.cells), role in ALWAYS_READ
        # The others are for the bundled layouts, which the studio offers in place of the part's own.
        if (column := draft.survey.roles.get(role)) and (is_needed or column != headed or role == "picture"):
            yield line(role, f"{FOLDER}/" * (role == "picture") + in_braces(column))
        elif headed and (is_needed or draft.survey.left_out.get(headed) == "faulty"):
            # Its heading promises what its cells do not keep.
            yield line(role, "")


def _size(card: Size) -> str:
    return next((name for name, size in CARD_SIZES.items() if size == card), f"{card.width:g}x{card.height:g}")


def _language(drafts: Sequence[Draft]) -> str | None:
    """That of the cells, if it is plain. A table in two languages has none."""
    cells = [cell for draft in drafts for row in draft.table.rows for cell in row.values.values()]
    words = re.findall(r"[^\W\d]+", " ".join(cell.default for cell in cells).casefold())
    counts = {code: sum(map(words.count, Words(code)("new_custom.common-words").split())) for code in languages()}
    best = max(counts, key=counts.__getitem__)
    is_plain = counts[best] > max(2, 0.8 * sum(counts.values()), len(words) / 100)
    return best if is_plain and not any(cell.translations for cell in cells) else None
