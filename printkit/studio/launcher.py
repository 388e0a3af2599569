"""`printkit-studio`: the studio for a double click. It needs no console, and works in Documents/printkit."""

import os
import tempfile
import webbrowser
from html import escape
from pathlib import Path

from platformdirs import user_documents_path

from printkit.cores import tune
from printkit.files.publish import explained
from printkit.findings import BuildError
from printkit.interrupts import noting_interrupts
from printkit.pipeline.request import Request
from printkit.studio.server import serve
from printkit.studio.workspace import OUTPUT, Workspace
from printkit.words import Words
from printkit.words.system import system_language


def main() -> int:
    tune()
    folder, words = user_documents_path() / "printkit", Words(system_language())
    try:
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
        with noting_interrupts():
            serve(Workspace(folder, Request(out=folder / OUTPUT), words), 0, True, lambda address, running: None)
    except BuildError as failure:
        _show(failure, words)
        return 1
    return 0


def _show(failure: BuildError, words: Words) -> None:
    """In the browser, since there may be no console."""
    texts = (words.say(text) for finding in failure.findings for text in (finding.message, finding.hint))
    page = "".join(f"<p>{escape(text)}</p>" for text in texts)
    descriptor, name = tempfile.mkstemp(".html", "printkit-")
    with os.fdopen(descriptor, "w", encoding="utf-8", errors="replace") as file:
        file.write(f'<!doctype html><meta charset="utf-8"><title>printkit</title>{page}')
    webbrowser.open(Path(name).as_uri())
