"""What `new` and `add` report."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.cli.report import say, show_findings, show_table, worded
from printkit.messages import Message

if TYPE_CHECKING:
    from printkit.editing.intake import Added, Gathered, NewRow

_MOST_TO_NAME = 5


def show_cards(added: "Added", gathered: "Gathered") -> None:
    """The new rows, what was left out, and the pictures that should be looked at."""
    if rows := [{**row.cells, "picture": _picture(row)} for row in added.rows]:
        shown = [name for name in ("set", "picture", "title", "price", "numeral") if any(row.get(name) for row in rows)]
        head = [Message(f"table.heading.{name}") for name in shown]
        show_table([head, *([row[name] for name in shown] for row in rows)], "  ")
    if gathered.others:
        names, more = tuple(gathered.others[:_MOST_TO_NAME]), len(gathered.others) - _MOST_TO_NAME
        say(Message("new.report.more-others" if more > 0 else "new.report.others", names=names, count=more))
    if gathered.subfolders:
        say(Message("new.report.subfolders", names=tuple(gathered.subfolders)))
    if doubts := [(row, row.painting.doubt) for row in added.rows if row.painting and row.painting.doubt]:
        say(Message("new.report.doubtful"), colour="yellow")
        for row, doubt in doubts:
            say(f"  {row.cells.get('title', '')} ({_picture(row)}): {worded(doubt)}")
    show_findings(added.findings)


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
