"""`printkit-studio`: the studio for a double click. It needs no console, and works in Documents/printkit."""

import logging
import threading
import webbrowser
from contextlib import suppress

from printkit.findings import BuildError
from printkit.messages import Message
from printkit.words import Words
from printkit.words.system import system_language

_OPENING = 6
"""Seconds after which a browser counts as open. Some commands return only when it is closed."""


def main() -> int:
    words = Words(system_language())
    try:
        _run(words)
    except BuildError as failure:
        # Its own hints name options, which a double click has not.
        _tell(words, *(finding.message for finding in failure.findings), Message("studio_command.no-folder-hint"))
    except Exception as fault:
        reason = f"{type(fault).__name__}: {fault}"
        _tell(words, Message("studio_command.no-start", reason=reason), Message("studio_command.no-start-hint"))
    else:
        return 0
    return 1


def _run(words: Words) -> None:
    # Imported here, so that a library which does not load is told of like any other fault.
    from platformdirs import user_documents_path

    from printkit.cores import tune
    from printkit.files.publish import explained
    from printkit.interrupts import noting_interrupts
    from printkit.pipeline.request import Request
    from printkit.studio.server import serve
    from printkit.studio.workspace import OUTPUT, Workspace

    tune()
    with explained(folder := user_documents_path() / "printkit"):
        folder.mkdir(parents=True, exist_ok=True)
    workspace = Workspace(folder, Request(out=folder / OUTPUT), words)
    with noting_interrupts():
        serve(workspace, 0, False, lambda address, running: _open(str(address), words), until_left=True)


def _open(address: str, words: Words) -> None:
    opened: list[bool] = []
    opening = threading.Thread(target=lambda: opened.append(webbrowser.open(address)), daemon=True)
    opening.start()
    opening.join(_OPENING)
    if opened == [False]:
        _tell(words, Message("studio_command.no-browser", address=address))


def _tell(words: Words, *messages: Message) -> None:
    """In a window, and in the console if there is one."""
    text = "\n\n".join(map(words.say, messages))
    logging.getLogger(__name__).error("%s", text)
    # A Python without Tk, or a machine without a screen, was reached through a terminal.
    with suppress(Exception):
        from tkinter import Tk, messagebox

        window = Tk(className="printkit")
        window.withdraw()
        messagebox.showerror("printkit", text)
        window.destroy()
