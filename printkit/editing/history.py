"""The edits of a design that can be undone. They are kept with the user's settings, so a design is passed on clean."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from printkit.editing.commit import STAGE, FileChange, changed_meanwhile, commit, digest, roll_back, write_errors
from printkit.files.publish import locked
from printkit.files.user_settings import settings_folder
from printkit.findings import BuildError, error
from printkit.messages import Message

MOST_STEPS = 100
MOST_BYTES = 2_000_000_000
"""Older steps are forgotten beyond this. The latest one never is."""
_FORGOTTEN_AFTER = 365 * 24 * 3600

State = Mapping[str, str | None]
"""Each file's digest, or None where there is no such file. Its content is kept under that name in `home_of`."""
Merge = Callable[[Path, State, State], list[FileChange]]
"""What to change in a folder that was saved from outside, so as to go from the one state to the other."""


class _Step(NamedTuple):
    label: str
    before: State
    after: State


def home_of(folder: Path) -> Path:
    """Where all that is remembered of a design lies."""
    return settings_folder() / "history" / hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:20]


def keep_text(folder: Path, name: str, text: str) -> None:
    part = _private_home(folder) / f"{name}.{os.getpid()}.part"
    part.write_text(text, encoding="utf-8")
    part.replace(part.with_name(name))


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Keeps other printkit processes from changing the folder, and clears up after one that was killed."""
    with ExitStack() as stack:
        # Where settings cannot be written, an edit is still made, though without lock and undo.
        with suppress(BuildError):
            stack.enter_context(locked(home_of(folder)))
        with write_errors(folder):
            roll_back(folder)
        yield


def finish_interrupted(folder: Path) -> None:
    """Take back an edit that was cut off, so that no half of it is read."""
    if os.path.lexists(folder / STAGE):
        with exclusive(folder):
            pass


def commit_as_step(folder: Path, label: str, changes: Sequence[FileChange]) -> None:
    history = History(folder)
    step = _Step(label, {c.name: c.before for c in changes}, {c.name: digest(c.content) for c in changes})
    history.commit(changes, [*history.steps[: history.done], step], history.done + 1)
    with suppress(OSError):
        history.prune()


def retrace(folder: Path, back: bool, merge: Merge) -> str:
    """Undo the last edit, or make the one again that was undone last. Gives its label."""
    with exclusive(folder), write_errors(folder):
        history = History(folder)
        if (step := history.last() if back else history.next()) is None:
            what = "undo" if back else "redo"
            raise BuildError(error(f"nothing-to-{what}", Message(f"editing.no-{what}"), Message("editing.by-hand")))
        now, then = (step.after, step.before) if back else (step.before, step.after)
        changes = restoring(folder, now, then) if history.holds(now) else merge(folder, now, then)
        history.commit(changes, history.steps, history.done + (-1 if back else 1))
        return step.label


def restoring(folder: Path, now: State, then: State) -> list[FileChange]:
    return [FileChange(name, now[name], home_of(folder) / kept if kept else None) for name, kept in then.items()]


class History:
    """One folder's steps, and the contents that they replaced, each in a file named by its digest."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._home = folder, home_of(folder)
        try:
            saved = json.loads((self._home / "edits.json").read_bytes())
            self.steps, self.done = [_Step(*step) for step in saved["steps"]], int(saved["done"])
            # The count is saved before the files are changed, so it is one off after a kill in between.
            if saved["unless"] and self.holds(saved["unless"]):
                self.steps, self.done = self.steps[: saved["had"]], saved["did"]
        except (OSError, ValueError, TypeError, KeyError):
            self.steps, self.done = [], 0

    def last(self) -> _Step | None:
        """The edit that can be undone."""
        return step if self.done and self._has((step := self.steps[self.done - 1]).before) else None

    def next(self) -> _Step | None:
        """The edit that can be made again."""
        return step if self.done < len(self.steps) and self._has((step := self.steps[self.done]).after) else None

    def holds(self, state: State) -> bool:
        """Whether the folder's files are as in that state."""
        return all(digest(self._folder / name) == expected for name, expected in reversed([*state.items()]))

    def commit(self, changes: Sequence[FileChange], steps: list[_Step], done: int) -> None:
        """The steps are noted first. If the change is then cut off, the folder's files tell that it was not made."""
        had = len(steps) if steps is self.steps else self.done
        try:
            for change in changes:
                self._keep(change)
            self._save(steps, done, unless={c.name: c.before for c in changes}, had=had, did=self.done)
        except OSError as fault:
            if any(change.content is None for change in changes):
                hint = Message("editing.not-kept-hint", folder=str(settings_folder()))
                raise BuildError(error("cannot-write", Message("editing.not-kept"), hint)) from fault
        try:
            commit(self._folder, changes)
            self.steps, self.done = steps, done
        finally:
            with suppress(OSError):
                self._save(self.steps, self.done)

    def prune(self) -> None:
        """Forget the oldest steps, and the histories of designs that have not been opened for a year."""
        sizes = {path: path.stat().st_size for path in self._home.iterdir() if path.suffix in ("", ".ids")}
        steps = self.steps[-MOST_STEPS:]
        while len(steps) > 1 and sum(sizes.get(self._home / name, 0) for name in _contents(steps)) > MOST_BYTES:
            steps = steps[1:]
        self._save(steps, len(steps))
        needed = _contents(steps)
        for path in (path for path in sizes if path.name.partition(".")[0] not in needed):
            path.unlink()
        for other in self._home.parent.iterdir():
            if time.time() - other.stat().st_mtime > _FORGOTTEN_AFTER:
                shutil.rmtree(other, ignore_errors=True)

    def _has(self, state: State) -> bool:
        return all((self._home / content).exists() for content in state.values() if content)

    def _keep(self, change: FileChange) -> None:
        """What is replaced, and a text that is written too, since a later merge starts from it."""
        part = _private_home(self._folder) / "content.part"
        if change.before and not (self._home / change.before).exists():
            shutil.copyfile(self._folder / change.name, part)
            if digest(part) != change.before:
                raise changed_meanwhile(change.name)
            part.replace(self._home / change.before)
        if isinstance(change.content, bytes):
            part.write_bytes(change.content)
            part.replace(self._home / str(digest(change.content)))

    def _save(self, steps: list[_Step], done: int, unless: State | None = None, **before: int) -> None:
        keep_text(self._folder, "edits.json", json.dumps({"steps": steps, "done": done, "unless": unless} | before))


def _private_home(folder: Path) -> Path:
    """It holds the user's photos, so no other user may look in."""
    home = home_of(folder)
    home.mkdir(parents=True, exist_ok=True)
    home.parent.chmod(0o700)
    return home


def _contents(steps: Sequence[_Step]) -> set[str]:
    return {content for step in steps for content in (*step.before.values(), *step.after.values()) if content}
