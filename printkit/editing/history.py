"""The edits of a design that can be undone. They are kept with the user's settings, so a design is passed on clean."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from printkit.editing.commit import STAGE, FileChange, changed_meanwhile, commit, digest, roll_back, write_errors
from printkit.files.publish import locked
from printkit.files.user_settings import settings_folder
from printkit.findings import BuildError, error
from printkit.messages import Message

MOST_STEPS = 100
MOST_BYTES = 200_000_000
"""Older steps are forgotten beyond this. The latest one never is."""
_FORGOTTEN_AFTER = 90 * 24 * 3600


class _Step(NamedTuple):
    label: str
    before: dict[str, str | None]
    """Each file's digest, or None where there was no such file."""
    after: dict[str, str | None]


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Keeps other printkit processes from changing the folder, and clears up after one that was killed."""
    with ExitStack() as stack:
        # Where settings cannot be written, an edit is still made, though without lock and undo.
        with suppress(BuildError):
            stack.enter_context(locked(_home(folder)))
        with write_errors(folder):
            roll_back(folder)
        yield


def finish_interrupted(folder: Path) -> None:
    """Take back an edit that was cut off, so that no half of it is read."""
    if os.path.lexists(folder / STAGE):
        with exclusive(folder):
            pass


def commit_as_step(folder: Path, label: str, changes: Sequence[FileChange]) -> None:
    """The step is noted first. If the change is then cut off, the folder's files tell that it was not made."""
    history = _History(folder)
    steps, done = history.steps, history.done
    before, after = {c.name: c.before for c in changes}, {c.name: digest(c.content) for c in changes}
    with suppress(OSError):
        history.keep(before)
        history.save([*steps[:done], _Step(label, before, after)], done + 1)
    try:
        commit(folder, changes)
    except BaseException:
        with suppress(OSError):
            history.save(steps, done)
        raise
    with suppress(OSError):
        history.prune()


def undoable(folder: Path) -> str | None:
    """The label of the edit that `undo` would take back."""
    history = _History(folder)
    step = history.last()
    return step.label if step and history.holds(step.after) and history.has(step.before) else None


def redoable(folder: Path) -> str | None:
    """The label of the edit that `redo` would make again."""
    history = _History(folder)
    step = history.next()
    return step.label if step and history.holds(step.before) and history.has(step.after) else None


def undo(folder: Path) -> str:
    """Take back the last edit, and give its label. It is refused if one of its files was changed elsewhere since."""
    with exclusive(folder):
        history = _History(folder)
        if not (step := history.last()) or not history.has(step.before):
            raise BuildError(error("nothing-to-undo", Message("editing.no-undo"), Message("editing.by-hand")))
        history.go(step.after, step.before, history.done - 1)
        return step.label


def redo(folder: Path) -> str:
    """Make the edit again that was undone last, and give its label."""
    with exclusive(folder):
        history = _History(folder)
        if not (step := history.next()) or not history.has(step.after):
            raise BuildError(error("nothing-to-redo", Message("editing.no-redo"), Message("editing.by-hand")))
        history.go(step.before, step.after, history.done + 1)
        return step.label


class _History:
    """One folder's steps, and the contents that they replaced, each in a file named by its digest."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._home = folder, _home(folder)
        try:
            saved = json.loads((self._home / "steps.json").read_bytes())
            self.steps, self.done = [_Step(*step) for step in saved["steps"]], int(saved["done"])
        except (OSError, ValueError, TypeError, KeyError):
            self.steps, self.done = [], 0
        # The count is saved before the files are changed, so it is one off after a kill in between.
        if (step := self.last()) and not self.holds(step.after):
            self.done -= self.holds(step.before)
        if (step := self.next()) and not self.holds(step.before):
            self.done += self.holds(step.after)

    def last(self) -> _Step | None:
        return self.steps[self.done - 1] if 0 < self.done <= len(self.steps) else None

    def next(self) -> _Step | None:
        return self.steps[self.done] if 0 <= self.done < len(self.steps) else None

    def holds(self, state: dict[str, str | None]) -> bool:
        """Whether the folder's files are as in that state."""
        return all(digest(self._folder / name) == expected for name, expected in reversed(state.items()))

    def has(self, state: dict[str, str | None]) -> bool:
        """Whether the contents are kept that would restore that state."""
        return all((self._home / content).exists() for content in state.values() if content)

    def keep(self, state: dict[str, str | None]) -> None:
        self._home.mkdir(parents=True, exist_ok=True)
        for name, content in state.items():
            if content and not (self._home / content).exists():
                shutil.copyfile(self._folder / name, self._home / "part")
                if digest(self._home / "part") != content:
                    raise changed_meanwhile(name)
                (self._home / "part").replace(self._home / content)

    def go(self, now: dict[str, str | None], then: dict[str, str | None], done: int) -> None:
        if not self.holds(now):
            raise changed_meanwhile()
        changes = [FileChange(name, now[name], self._home / kept if kept else None) for name, kept in then.items()]
        with write_errors(self._home):
            self.keep(now)
            self.save(self.steps, done)
        commit(self._folder, changes)

    def save(self, steps: list[_Step], done: int) -> None:
        (self._home / "part").write_text(json.dumps({"steps": steps, "done": done}), encoding="utf-8")
        (self._home / "part").replace(self._home / "steps.json")
        self.steps, self.done = steps, done

    def prune(self) -> None:
        """Forget the oldest steps, and the histories of designs that have not been edited for months."""
        sizes = {path.name: path.stat().st_size for path in self._home.iterdir() if len(path.name) == 64}
        steps = self.steps[-MOST_STEPS:]
        while len(steps) > 1 and sum(sizes.get(content, 0) for content in _contents(steps)) > MOST_BYTES:
            steps = steps[1:]
        self.save(steps, len(steps))
        for content in sizes.keys() - _contents(steps):
            (self._home / content).unlink()
        for other in self._home.parent.iterdir():
            if time.time() - other.stat().st_mtime > _FORGOTTEN_AFTER:
                shutil.rmtree(other, ignore_errors=True)


def _contents(steps: Sequence[_Step]) -> set[str]:
    return {content for step in steps for content in step.before.values() if content}


def _home(folder: Path) -> Path:
    return settings_folder() / "history" / hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:20]
