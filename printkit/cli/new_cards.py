"""What `new` and `add` report."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.cli.report import say, show_findings, show_table, worded
from printkit.messages import Message

if TYPE_CHECKING:
    from printkit.games.ziffer.starter.cards import Added, NewCard
    from printkit.games.ziffer.starter.intake import Gathered

_MOST_TO_NAME = 5


def show_cards(added: "Added", gathered: "Gathered") -> None:
    """The new rows, what was left out, and the pictures that should be looked at."""
    if added.cards:
        head = [Message(f"ziffer_table.heading.{column}") for column in ("set", "picture", "title", "price", "numeral")]
        rows = [[card.set, _picture(card), card.title, card.price or "", card.numeral] for card in added.cards]
        first = 0 if any(card.set for card in added.cards) else 1
        show_table([head[first:], *(["" if cell is None else cell for cell in row[first:]] for row in rows)], "  ")
    if gathered.others:
        names, more = tuple(gathered.others[:_MOST_TO_NAME]), len(gathered.others) - _MOST_TO_NAME
        say(Message("new.report.more-others" if more > 0 else "new.report.others", names=names, count=more))
    if gathered.subfolders:
        say(Message("new.report.subfolders", names=tuple(gathered.subfolders)))
    if doubts := [(card, card.doubt) for card in added.cards if card.doubt]:
        say(Message("new.report.doubtful"), colour="yellow")
        for card, doubt in doubts:
            say(f"  {card.title} ({_picture(card)}): {worded(doubt)}")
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


def _picture(card: "NewCard") -> str:
    if card.painting is None:
        return worded(Message("new.report.waits", file=card.picture))
    page = card.painting.page
    return worded(Message("new.report.page", file=card.picture, page=page)) if page else card.picture
