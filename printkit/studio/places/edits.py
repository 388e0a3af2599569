"""Each edit that the page can ask for, as one step of `printkit.editing` that can be undone."""

from collections.abc import Callable
from functools import partial

from printkit.editing.edit import Edit
from printkit.editing.editor import Change, Conflict
from printkit.editing.incoming import Incoming
from printkit.editing.naming import distinct
from printkit.editing.picture_editor import PictureEditor
from printkit.editing.rows import EditedRow
from printkit.findings import BuildError
from printkit.kinds import kind_named
from printkit.messages import Message
from printkit.model.picture import MOST_OUTSIDE
from printkit.pipeline.edit import edit_design, editor_for, redo, undo
from printkit.studio.game import game_of
from printkit.studio.given import Given, Json, bad_request
from printkit.studio.notes import ABOUT_THE_COUNT, notes
from printkit.studio.opened import OpenDesign
from printkit.studio.places.doubts import settle
from printkit.studio.places.forms import wording
from printkit.studio.places.layout_edits import LAYOUT_EDITS, take_file
from printkit.studio.places.view import view


def edit(opened: OpenDesign, action: str, given: Given, brought: Incoming | None = None) -> Json:
    """The answer has the design's new view, also if the edit was refused."""
    opened.hurry()
    try:
        answer = _edited(opened, action, given, brought)
    except BuildError as refusal:
        answer = {"refused": notes(refusal.findings, opened.words)}
        if isinstance(refusal, Conflict):
            field, _, yours, card, set_name = refusal.change
            answer["conflict"] = {
                "card": card,
                "set": set_name,
                "field": field,
                "theirs": refusal.theirs,
                "yours": yours,
            }
        if any(finding.code == "needs-upgrade" for finding in refusal.findings):
            answer["columns"] = editor_for(Edit(opened.folder), opened.words.language).gained_columns()
    return answer | {"view": view(opened)}


def _edited(opened: OpenDesign, action: str, given: Given, brought: Incoming | None) -> Json:
    if action in ("undo", "redo"):
        said: list[Message] = []
        language = opened.context(design).language if (design := opened.reading().design) else opened.words.language
        (undo if action == "undo" else redo)(opened.folder, said, language)
        return {"said": " ".join(map(opened.words.say, said))}
    design, words = opened.sound_design(), opened.words
    game = game_of(design.kind)
    actions, uploads = (
        _ACTIONS | dict(game.actions),
        {"file": _file, "add": _add, "layout-file": take_file, **game.uploads},
    )
    actions |= {name: partial(act, opened) for name, act in {"settle": settle, **LAYOUT_EDITS}.items()}
    if action not in (uploads if brought else actions):
        raise bad_request("edit")
    with edit_design(opened.folder, _label(action, given, opened), opened.context(design).language) as editor:
        answer = uploads[action](opened, editor, given, brought) if brought else actions[action](editor, given)
    return (answer or {}) | ({"said": " ".join(map(words.say, editor.said))} if editor.said else {})


def _label(action: str, given: Given, opened: OpenDesign) -> str:
    """What "Undo" says that it takes back."""
    if action == "change-box":
        field = next(iter(given.each("changes")), given).text("field")
        texts = opened.words.entry("layout_edits.fields").get(field.partition(".")[0], {"label": field})
        return str(texts.get("step", texts["label"]))
    if action not in ("change", "file"):
        return str(opened.words.entry("studio_hints.steps").get(action, action))
    first = given if action == "file" else next(iter(given.each("changes")), given)
    form = kind_named(opened.sound_design().kind).form
    of = "row" if first.has("card") else "set" if first.has("set") else form.worded_as
    if of == "row" and not form.columns:
        return first.text("field")  # a designer's own heading
    texts = wording(first.text("field"), of, opened.words)
    return str(texts.get("step", texts["label"]))


def _set(given: Given) -> str | None:
    """An empty name is that of a set."""
    return given.text("set") if given.has("set") else None


def _row(editor: PictureEditor, given: Given, name: str = "card") -> EditedRow:
    return editor.row(given.text(name))


def _change(editor: PictureEditor, given: Given) -> None:
    changes = given.each("changes")
    editor.change(
        [Change(c.text("field"), c.text("from"), c.text("to"), c.optional_text("card"), _set(c)) for c in changes]
    )


def _file(opened: OpenDesign, editor: PictureEditor, given: Given, brought: Incoming) -> None:
    editor.set_file(editor.key_named(given.text("field")), brought, _set(given))


def _add(opened: OpenDesign, editor: PictureEditor, given: Given, brought: Incoming) -> Json:
    onto = _row(editor, given) if given.has("card") else None
    added = editor.add_pictures([brought], into=_set(given), onto=onto, over_stand_ins=True)
    # The page shows by itself which places still wait.
    found = [finding for finding in added.findings if finding.code not in ABOUT_THE_COUNT]
    if not added.rows and found:
        raise BuildError(*found)
    return {"added": len(added.rows), "cards": [row.id for row in added.rows], "notes": notes(found, opened.words)}


def _add_sheet(editor: PictureEditor, given: Given) -> Json:
    x1, y1, x2, y2, x3, y3, x4, y4 = numbers = given.numbers("corners", 8)
    if not all(-MOST_OUTSIDE <= number <= 100 + MOST_OUTSIDE for number in numbers):
        raise bad_request("corners")
    return {"card": editor.add_sheet(_row(editor, given), ((x1, y1), (x2, y2), (x3, y3), (x4, y4)))}


def _move_to_set(editor: PictureEditor, given: Given) -> None:
    sets = editor.sets()
    [new] = distinct([editor.words("studio_hints.new-set", number=len(sets) + 1)], sets)
    editor.move_to_set(_row(editor, given), new if (name := _set(given)) is None else name)


def _upgrade(editor: PictureEditor, given: Given) -> None:
    editor.said += [finding.message for finding in editor.upgrade()]


_ACTIONS: dict[str, Callable[[PictureEditor, Given], Json | None]] = {
    "change": _change,
    "add-sheet": _add_sheet,
    "add-row": lambda editor, given: {"card": editor.add_row(_set(given) or "").id},
    "remove-picture": lambda editor, given: editor.remove_picture(_row(editor, given)),
    "remove-row": lambda editor, given: editor.table_of(given.text("card")).rows.remove(_row(editor, given)),
    "remove-set": lambda editor, given: editor.remove_set(given.text("set")),
    "move": lambda editor, given: editor.move(
        _row(editor, given), _row(editor, given, "before") if given.has("before") else None
    ),
    "move-to-set": _move_to_set,
    "upgrade": _upgrade,
}
