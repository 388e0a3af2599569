"""An edit is whole or absent, never covers a change that it has not seen, and can be undone."""

import os
import shutil
import signal

import pytest
from support import ROOT, snapshot

from printkit.editing import history
from printkit.editing.commit import FileChange, commit, digest
from printkit.editing.edit import edit_folder
from printkit.editing.history import History, finish_interrupted, home_of
from printkit.findings import BuildError
from printkit.pipeline.edit import redo, undo


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "design").mkdir()
    (tmp_path / "design" / "design.toml").write_text('title = "A"\n')
    (tmp_path / "design" / "pictures.csv").write_text("old")
    (tmp_path / "design" / "swan.jpg").write_text("a swan")
    (tmp_path / "upload").write_text("another swan")
    return tmp_path / "design"


def undoable(folder):
    return (step := History(folder).last()) and step.label


def redoable(folder):
    return (step := History(folder).next()) and step.label


def change_all(folder, label="all", meanwhile=lambda: None):
    with edit_folder(folder, label) as edit:
        edit.write("pictures.csv", edit.add_file(folder.parent / "upload", "Swan.jpg").encode())
        edit.keys.set(("title",), label)
        edit.write("rules.md", b"# Rules\n")
        meanwhile()


def code_of(action, *arguments, **named):
    with pytest.raises(BuildError) as refusal:
        action(*arguments, **named)
    return refusal.value.findings[0].code


def test_edits_are_undone_and_redone_and_leave_nothing_in_the_folder(folder):
    states = [snapshot(folder)]
    for label in ("one", "two"):
        change_all(folder, label)
        states.append(snapshot(folder))
    assert states[2] == states[0] | {
        "design.toml": b'title = "two"\n',
        "pictures.csv": b"Swan-2.jpg",
        "Swan-2.jpg": b"another swan",
        "rules.md": b"# Rules\n",
    }
    assert [(undo(folder), snapshot(folder)) for _ in range(2)] == [("two", states[1]), ("one", states[0])]
    assert (undoable(folder), redoable(folder), code_of(undo, folder)) == (None, "one", "nothing-to-undo")
    (folder.parent / "upload").unlink()
    assert [(redo(folder), snapshot(folder)) for _ in range(2)] == [("one", states[1]), ("two", states[2])]


def test_the_history_is_bounded(folder, monkeypatch):
    monkeypatch.setattr(history, "MOST_STEPS", 3)
    for label in "abcde":
        change_all(folder, label)
    assert [undo(folder) for _ in range(3)] == ["e", "d", "c"] and undoable(folder) is None


def test_a_change_from_elsewhere_is_never_written_over(folder):
    def save_in_excel():
        (folder / "pictures.csv").write_text("from Excel")

    expected = snapshot(folder) | {"pictures.csv": b"from Excel"}
    assert code_of(change_all, folder, meanwhile=save_in_excel) == "changed-meanwhile"
    assert snapshot(folder) == expected


@pytest.mark.parametrize("lock", ["~$pictures.csv", ".~lock.pictures.csv#"])
def test_a_table_that_is_open_elsewhere_is_not_changed(folder, lock):
    (folder / lock).touch()
    before = snapshot(folder)
    assert code_of(change_all, folder) == "open-elsewhere" and snapshot(folder) == before


def test_a_new_edit_forgets_the_undone_ones(folder):
    start = snapshot(folder)
    change_all(folder, "one")
    undo(folder)
    change_all(folder, "two")
    assert (redoable(folder), undo(folder), undoable(folder), snapshot(folder)) == (None, "two", None, start)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_no_other_user_can_look_into_the_history(folder):
    change_all(folder)
    assert home_of(folder).parent.stat().st_mode & 0o077 == 0


def test_a_write_protected_file_does_not_block_later_edits_as_on_windows(folder, monkeypatch):
    unlink = os.unlink

    def as_on_windows(path, *, dir_fd=None):
        if not os.stat(path, dir_fd=dir_fd).st_mode & 0o200:
            raise PermissionError(13, "Access is denied")
        unlink(path, dir_fd=dir_fd)

    monkeypatch.setattr(os, "unlink", as_on_windows)
    monkeypatch.setattr(os, "access", lambda path, mode: bool(path.stat().st_mode & 0o200))
    (folder / "pictures.csv").chmod(0o444)
    assert code_of(change_all, folder) == "cannot-write"
    with edit_folder(folder, "later") as edit:
        edit.keys.set(("title",), "B")
    assert sorted(snapshot(folder)) == ["design.toml", "pictures.csv", "swan.jpg"] and undoable(folder) == "later"


def test_no_file_is_removed_that_undo_could_not_bring_back(folder, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "upload" / "no-folder"))
    with pytest.raises(BuildError, match="cannot keep a copy"), edit_folder(folder, "remove") as edit:
        edit.removed.append(folder / "swan.jpg")
    change_all(folder)
    assert (folder / "swan.jpg").exists() and (folder / "Swan-2.jpg").exists()


def test_a_save_at_the_last_moment_is_noticed_too(folder):
    before = snapshot(folder)
    changes = [FileChange("new.jpg", None, b"new"), FileChange("pictures.csv", digest(b"older"), b"mine")]
    assert code_of(commit, folder, changes) == "changed-meanwhile" and snapshot(folder) == before


def test_a_bundled_design_is_never_changed():
    with pytest.raises(BuildError, match="never changed"), edit_folder(ROOT / "designs" / "seaside", "nothing"):
        pass


def test_a_file_that_cannot_be_replaced_takes_the_others_back(folder, monkeypatch):
    before, replace = snapshot(folder), os.replace

    def held_by_another_program(source, target):
        if os.path.basename(source).startswith("new") and str(target).endswith("design.toml"):  # noqa: PTH119
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_by_another_program)
    assert code_of(change_all, folder) == "cannot-write"
    assert (snapshot(folder), undoable(folder), redoable(folder)) == (before, None, None)


def killed_at(step, action):
    """Whether a child that runs the action was killed, just before that change to the file system."""
    if not (child := os.fork()):
        steps = iter(range(1000))

        def deadly(function):
            return lambda *a, **k: os.kill(os.getpid(), signal.SIGKILL) if next(steps) == step else function(*a, **k)

        try:
            for name in ("replace", "link", "unlink", "rmdir"):
                setattr(os, name, deadly(getattr(os, name)))
            action()
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_an_edit_is_whole_or_absent_wherever_it_is_killed(folder):
    outcomes = []
    for step in range(100):
        copy = shutil.copytree(folder, folder.parent / f"copy-{step}")
        with edit_folder(copy, "earlier") as edit:
            edit.keys.set(("artist",), "B")
        before = snapshot(copy)
        killed = killed_at(step, lambda copy=copy: change_all(copy))
        finish_interrupted(copy)
        outcomes.append(snapshot(copy))
        if outcomes[-1] != before:
            assert (undo(copy), snapshot(copy)) == ("all", before)
        assert (undo(copy), snapshot(copy)) == ("earlier", snapshot(folder))
        if not killed:
            break
    assert outcomes.count(before) > 5 and outcomes.count(before) + outcomes.count(outcomes[-1]) == len(outcomes)
