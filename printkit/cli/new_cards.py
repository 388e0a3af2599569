"""What `new` and `add` report."""

import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.cli.language import user_words
from printkit.cli.report import say, show_findings, show_table, worded
from printkit.findings import BuildError, warning
from printkit.messages import Message

if TYPE_CHECKING:
    from printkit.editing.intake import Added, Gathered, NewRow

_MOST_TO_NAME = 5


def show_cards(added: "Added", gathered: "Gathered") -> None:
    """The new rows, what was left out, and the pictures that are in doubt."""
    if rows := [{**row.cells, "picture": _picture(row)} for row in added.rows]:
        shown = [name for name in ("set", "picture", "title", "price", "numeral") if any(row.get(name) for row in rows)]
        head = [Message(f"table.heading.{name}") for name in shown]
        show_table([head, *([row[name] for name in shown] for row in rows)], "  ")
    if gathered.others:
        names, more = tuple(gathered.others[:_MOST_TO_NAME]), len(gathered.others) - _MOST_TO_NAME
        say(Message("new.report.more-others" if more > 0 else "new.report.others", names=names, count=more))
    if gathered.subfolders:
        say(Message("new.report.subfolders", names=tuple(gathered.subfolders)))
    paintings = [
        (f"{row.cells.get('title', '')} ({_picture(row)})", row.painting) for row in added.rows if row.painting
    ]
    for card, painting in paintings:
        if painting.same_as:
            say(f"{card}: {worded(Message('new.intake.same-as', other=painting.same_as))}")
    if doubts := [(card, painting.doubt) for card, painting in paintings if painting.doubt]:
        say(Message("new.report.doubtful"), colour="yellow")
        for card, doubt in doubts:
            say(f"  {card}: {worded(Message(f'pictures.doubt.{doubt}'))}")
    show_findings(added.findings)


def show_doubts_sheet(folder: Path, out: Path, may_have_doubts: bool = True) -> None:
    """The design is written by now, so nothing that goes wrong here is an error."""
    from printkit.reading.design import design_name

    path = out / f"{design_name(folder.resolve())}-pictures.pdf"
    if not (may_have_doubts or os.path.lexists(path)):
        return
    from printkit.pipeline.doubts_sheet import renew_doubts_sheet

    try:
        if renew_doubts_sheet(folder, path, user_words()):
            say(Message("doubts.sheet.where", path=str(path)))
    except BuildError as failure:
        show_findings(
            warning(f.code, Message("doubts.sheet.not-written", why=f.message), f.hint) for f in failure.findings
        )


def show_next_steps(folder: Path, advice: Message, waiting: bool) -> None:
    name = str(folder)
    # Double quotes are the ones that every shell knows.
    argument = name if all(letter.isalnum() or letter in "-_./\\:" for letter in name) else f'"{name}"'
    argument = shlex.quote(name) if set(name) & set('"$`!') else argument
    say()
    say(advice)
    for step in ("studio", *["paint"] * waiting, "build"):
        say(f"  printkit {step} {argument}")


def _picture(row: "NewRow") -> str:
    file = row.cells["picture"]
    if row.painting is None:
        return worded(Message("new.report.waits", file=file))
    return worded(Message("new.report.page", file=file, page=row.painting.page)) if row.painting.page else file
