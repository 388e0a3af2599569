"""A progress bar, where someone is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from printkit.cli.report import worded
from printkit.messages import Message


@contextmanager
def progress_bar() -> Iterator[Callable[[Message, float], None]]:
    if not sys.stderr.isatty():
        yield lambda step, done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = (BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=1)
        yield lambda step, done: bar.update(task, description=worded(step), completed=done)
