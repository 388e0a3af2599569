"""Random edits, undos, saves from outside and restarts, through the studio's server and against a plain model.

The files are read and saved here with csv, openpyxl and tomllib, and never with printkit.
"""

import copy
import csv
import io
import json
import os
import random
import tomllib
from dataclasses import dataclass

import openpyxl
import pytest
import tomlkit
from PIL import Image
from support import PRICES, snapshot, thorough

from printkit.editing.incoming import Incoming
from printkit.pipeline.request import Request
from printkit.studio.given import Given
from printkit.studio.places.edits import edit
from printkit.studio.places.view import view
from printkit.studio.workspace import Workspace
from printkit.words import Words

SEEDS = int(os.environ.get("SEEDS", 2))
STEPS = 60
TEXTS = ["Äpfel", "a, b; c", 'say "hi"', "=1+1", "two\nlines", "007", "1984", "Ж", "-", "x"]
OF_THE_PICTURE = ("picture", "text", "artist", "year", "light", "corners")
CRLF = "\r\n"
BESIDE = ["Cash", "12", "for Otto"]
KEYS = (
    'format = 2  # mine\ntitle = "All"\nartist = "Everyone"\n[sets.B]\ncolour = "red"\n[rules]\ndiscard = 2\n[sets.C]\n'
    'layout = "own"\n'
)


@dataclass
class Model:
    rows: dict
    """Each row's filled cells, by its id and in the table's order."""
    keys: dict
    """By their steps."""
    boxes: dict
    """The keys of each box of the layout, by its id and in the file's order."""


def flat(table, steps=()):
    inner = (flat(v, (*steps, k)) if isinstance(v, dict) else {(*steps, k): v} for k, v in table.items())
    return {at: value for each in inner for at, value in each.items()}


def merged(ours, now, then):
    """Cells or keys go from `now` to `then`, unless they were changed outside."""
    names = (name for name in now | then if ours.get(name) == now.get(name))
    return {
        name: value for name, value in (ours | {name: then.get(name) for name in names}).items() if value is not None
    }


class Work:
    def __init__(self, shelf, suffix, seed):
        self.rng, self.shelf, self.folder, self.count = random.Random(seed), shelf, shelf / "set", 0
        self.table = self.folder / f"pictures.{suffix}"
        self.folder.mkdir()
        (self.folder / "design.toml").write_text(KEYS)
        rows = [self.new_row(name, numeral) for name in ("", "B", "C") for numeral in (1, 2, 3, 4)]
        self.save_table(rows, ["picture", "title", "price", "numeral", "set", "note", "text"])
        self.layout, self.is_inline = self.folder / "layouts/own.toml", suffix == "xlsx"
        self.layout.parent.mkdir()
        self.save_layout([self.new_box() for _ in range(5)])
        self.restart()
        self.model = Model(dict(zip(self.ids_of(rows), rows, strict=True)), flat(tomllib.loads(KEYS)), self.boxes())
        self.done, self.undone, self.staying = [], [], list(self.model.rows)[-1]

    def picture(self, folder):
        self.count += 1
        Image.new("RGB", (40, 50), (self.count, 9, 9)).save(path := folder / f"p{self.count}.png")
        return path

    def new_row(self, name, numeral):
        row = {"picture": self.picture(self.folder).name, "title": f"Card {self.count}", "note": f"note {self.count}"}
        return row | {"price": self.rng.choice(PRICES), "numeral": str(numeral)} | ({"set": name} if name else {})

    def read_table(self):
        if self.table.suffix == ".csv":
            grid = list(csv.reader(io.StringIO(self.table.read_bytes().decode("utf-8-sig"), newline=""), delimiter=";"))
            grid = [[cell.removeprefix("'") for cell in line] for line in grid]
        else:
            values = openpyxl.load_workbook(self.table).active.values
            grid = [["" if cell is None else str(cell) for cell in line] for line in values]
        head = grid[0][: grid[0].index("")]
        assert [cell for line in grid for cell in line[len(head) :] if cell] == BESIDE
        assert [line[len(head) + 1] for line in grid[:3]] == BESIDE
        rows = ({name: cell for name, cell in zip(head, line, strict=False) if cell} for line in grid[1:])
        return list(filter(None, rows)), head

    def save_table(self, rows, head):
        grid = [head, *([row.get(name, "") for name in head] for row in rows)]
        grid = [[*line, "", *BESIDE[at : at + 1]] for at, line in enumerate(grid)]
        if self.table.suffix == ".csv":
            with self.table.open("w", encoding="utf-8-sig", newline="") as file:
                csv.writer(file, delimiter=";").writerows(
                    [["'" * (c[:1] in ("=", "-")) + c for c in ln] for ln in grid]
                )
            return
        book = openpyxl.Workbook()
        for row, line in enumerate(grid, 1):
            for column, text in filter(lambda cell: cell[1], enumerate(line, 1)):
                book.active.cell(row, column, text).data_type = "s"
        book.save(self.table)

    def new_box(self):
        self.count += 1
        name = {"name": f"box {self.count}"} if self.rng.random() < 0.5 else {}
        return name | {"at": [4, self.rng.randrange(70), "50%", 9], "text": f"Box {self.count}"}

    def save_layout(self, boxes):
        keys = [[f"{key} = {json.dumps(value)}" for key, value in box.items()] for box in boxes]
        tables = [f"# A box\r\n[[box]]\r\n{CRLF.join(lines)}\r\n" for lines in keys]
        array = "".join(f"  {{ {', '.join(lines)} }},\n" for lines in keys)
        self.layout.write_bytes((f"box = [\n{array}]\n" if self.is_inline else CRLF.join(["", *tables])).encode())

    def shown_boxes(self):
        return {box["id"]: box for side in view(self.opened)["sides"] for box in side["boxes"] or ()}

    def boxes(self):
        return dict(zip(self.shown_boxes(), tomllib.loads(self.layout.read_text("utf-8"))["box"], strict=True))

    def cards(self):
        return {card["id"]: card for own in view(self.opened)["sets"] for card in own["cards"]}

    def ids_of(self, rows):
        by_picture = {card["values"]["picture"]: id for id, card in self.cards().items()}
        return [by_picture[row["picture"]] for row in rows]

    def check(self, in_order=True):
        rows, _ = self.read_table()
        found = dict(zip(self.ids_of(rows), rows, strict=True))
        assert found == self.model.rows and (list(found) == list(self.model.rows) or not in_order)
        boxes = self.boxes()
        assert boxes == self.model.boxes and (list(boxes) == list(self.model.boxes) or not in_order)
        self.model.rows, self.model.boxes = found, boxes
        assert flat(tomllib.loads((self.folder / "design.toml").read_text(encoding="utf-8"))) == self.model.keys
        assert {row["picture"] for row in rows} <= snapshot(self.folder).keys()

    def ask(self, action, values, change, brought=None):
        """`change` does to the model what the edit should."""
        before, files = copy.deepcopy(self.model), snapshot(self.folder)
        answer = edit(self.opened, action, Given(values), brought)
        assert "refused" not in answer, answer["refused"]
        change(self.model)
        self.check()
        gone = {row["picture"] for row in before.rows.values()} - {row["picture"] for row in self.model.rows.values()}
        after = snapshot(self.folder)
        assert files.keys() - after.keys() == gone
        if (before, [*before.rows, *before.boxes]) == (self.model, [*self.model.rows, *self.model.boxes]):
            assert after == files
        else:
            self.done.append((before, files, copy.deepcopy(self.model), after))
            self.undone.clear()

    def any_row(self):
        return self.rng.choice(list(self.model.rows))

    def set_cell(self):
        id, field = self.any_row(), self.rng.choice(["title", "text", "artist", "year", "price"])
        text = self.rng.choice(PRICES if field == "price" else TEXTS + [""] * 3 * (field != "title"))
        change = {"card": id, "field": field, "from": self.model.rows[id].get(field, ""), "to": text}

        def done(model):
            model.rows[id] = {name: cell for name, cell in (model.rows[id] | {field: text}).items() if cell}

        self.ask("change", {"changes": [change]}, done)

    def set_key(self):
        sets = {own["name"]: own["values"] for own in view(self.opened)["sets"]}
        name, (field, text) = self.rng.choice(list(sets)), self.rng.choice([("artist", t) for t in (*TEXTS, "", "")])
        field, text = self.rng.choice([(field, text), ("colour", "teal"), ("colour", ""), ("blurb", text)])

        def done(model):
            model.keys.pop(("sets", name, field), None)
            if text or (field,) in model.keys:
                model.keys["sets", name, field] = text or False

        if len(sets) > 1 and text != sets[name][field]:
            self.ask(
                "change", {"changes": [{"set": name, "field": field, "from": sets[name][field], "to": text}]}, done
            )

    def move(self):
        id, other = self.rng.sample(list(self.model.rows), 2)

        def done(model):
            order = [each for each in model.rows if each != id]
            order.insert(order.index(other), id)
            model.rows = {each: model.rows[each] for each in order}

        self.ask("move", {"card": id, "before": other}, done)

    def remove_row(self):
        # One row of the set with the layout stays, or that could not be edited.
        if len(self.model.rows) > 6 and (id := self.any_row()) != self.staying:
            self.ask("remove-row", {"card": id}, lambda model: model.rows.pop(id))

    def drop_on_card(self):
        id, path = self.any_row(), self.picture(self.shelf)

        def done(model):
            kept = {name: cell for name, cell in model.rows[id].items() if name not in OF_THE_PICTURE}
            model.rows[id] = kept | {"picture": path.name, "light": self.cards()[id]["values"]["light"]}

        self.ask("add", {"card": id}, done, Incoming(path, path.name))

    def edit_box(self):
        """As a tab does that has not seen what comes between."""
        id, other = self.rng.sample(list(self.model.boxes), 2)
        seen, y, side = self.shown_boxes()[id]["values"], self.rng.randrange(70), {"side": "C/front", "box": id}
        self.rng.choice([self.sort_boxes_outside, self.insert_box_outside, self.restart])()
        boxes, text, action = (
            self.model.boxes,
            self.rng.choice(TEXTS),
            self.rng.choice(["at", "text", "order", "remove"]),
        )
        if action == "order":
            order = [each for each in boxes if each != id]
            order.insert(order.index(other) + 1, id)
            moved = {each: boxes[each] for each in order}
            self.ask("order-box", side | {"other": other, "above": True}, lambda model: setattr(model, "boxes", moved))
        elif action == "remove" and len(boxes) > 4:
            self.ask("remove-box", side, lambda model: model.boxes.pop(id))
        else:
            field, to, value = ("at", f"4 {y} 27.5 9", [4, y, "50%", 9]) if action == "at" else ("text", text, text)
            change = side | {"field": field, "from": seen[field], "to": to}
            self.ask("change-box", {"changes": [change]}, lambda model: model.boxes[id].update({field: value}))

    def conflict(self):
        id, seen = self.save_cell("title")
        files, change = snapshot(self.folder), {"card": id, "field": "title", "from": seen, "to": "mine"}
        conflict = edit(self.opened, "change", Given({"changes": [change]}))["conflict"]
        assert (conflict["theirs"], snapshot(self.folder)) == (self.model.rows[id]["title"], files)

    def undo(self, action="undo"):
        source, target = (self.done, self.undone) if action == "undo" else (self.undone, self.done)
        files, answer = snapshot(self.folder), edit(self.opened, action, Given({}))
        assert ("refused" in answer) == (not source), answer.get("refused")
        if not source:
            return
        target.append(step := source.pop())
        then, then_files, now, now_files = step if action == "undo" else (*step[2:], *step[:2])
        rows = self.model.rows
        for id in now.rows.keys() & rows.keys():
            if id in then.rows:
                ours, theirs = (
                    {name for name in OF_THE_PICTURE if other[id].get(name) != now.rows[id].get(name)}
                    for other in (then.rows, rows)
                )
                if not (ours and theirs and "picture" in ours | theirs):
                    rows[id] = merged(rows[id], now.rows[id], then.rows[id])
            elif rows[id] == now.rows[id]:
                del rows[id]
        rows |= {id: dict(row) for id, row in then.rows.items() if id not in now.rows and id not in rows}
        boxes = self.model.boxes
        for id in now.boxes.keys() & boxes.keys():
            if id in then.boxes:
                boxes[id] = merged(boxes[id], now.boxes[id], then.boxes[id])
            elif boxes[id] == now.boxes[id]:
                del boxes[id]
        boxes |= {id: dict(box) for id, box in then.boxes.items() if id not in now.boxes and id not in boxes}
        self.model.keys = merged(self.model.keys, now.keys, then.keys)
        self.check(in_order=False)
        if files == now_files:
            assert snapshot(self.folder) == then_files

    def redo(self):
        self.undo("redo")

    def save_outside(self):
        self.save_table(list(self.model.rows.values()), self.read_table()[1])

    def save_cell(self, field=None):
        id, field, self.count = self.any_row(), field or self.rng.choice(["title", "text", "note"]), self.count + 1
        seen, self.model.rows[id][field] = self.model.rows[id].get(field, ""), f"Outside {self.count}"
        self.save_outside()
        return id, seen

    def sort_outside(self):
        self.model.rows = dict(self.rng.sample(list(self.model.rows.items()), len(self.model.rows)))
        self.save_outside()

    def insert_outside(self):
        rows = list(self.model.rows.items())
        rows.insert(self.rng.randrange(len(rows)), ("new", row := self.new_row(self.rng.choice("BC"), 9)))
        self.model.rows = dict(rows)
        self.save_outside()
        [id] = self.ids_of([row])
        assert id not in self.model.rows
        self.model.rows = {id if old == "new" else old: cells for old, cells in rows}

    def save_box_outside(self):
        self.count += 1
        self.model.boxes[self.rng.choice(list(self.model.boxes))][self.rng.choice(["text", "fill"])] = (
            f"#{self.count:06}"
        )
        self.save_layout(self.model.boxes.values())

    def sort_boxes_outside(self):
        self.model.boxes = dict(self.rng.sample(list(self.model.boxes.items()), len(self.model.boxes)))
        self.save_layout(self.model.boxes.values())

    def insert_box_outside(self):
        boxes = list(self.model.boxes.items())
        boxes.insert(at := self.rng.randrange(len(boxes)), (None, self.new_box()))
        self.save_layout(box for _, box in boxes)
        self.model.boxes = {id or list(self.boxes())[at]: box for id, box in boxes}

    def save_keys(self):
        self.count += 1
        keys = tomlkit.parse((path := self.folder / "design.toml").read_text(encoding="utf-8"))
        keys["title"] = self.model.keys["title",] = f"Outside {self.count}"
        path.write_text(tomlkit.dumps(keys), encoding="utf-8")

    def restart(self):
        self.opened = Workspace(self.shelf, Request(out=self.shelf / "output"), Words("en")).design("own", "set")


@pytest.mark.parametrize(("seed", "steps"), [(0, STEPS // 4), *thorough(*((seed, STEPS) for seed in range(SEEDS)))])
@pytest.mark.parametrize("suffix", ["csv", *thorough("xlsx")])
def test_each_edit_changes_what_it_names_and_nothing_is_lost(tmp_path, suffix, seed, steps):
    work = Work(tmp_path, suffix, f"{suffix} {seed}")
    edits = [work.set_cell] * 4 + [work.set_key] * 2 + [work.move, work.remove_row, work.drop_on_card]
    outside = [work.save_cell, work.sort_outside, work.insert_outside, work.save_keys, work.conflict]
    edits, outside = [*edits, *[work.edit_box] * 4], [*outside, work.save_box_outside]
    for _ in range(steps):
        work.rng.choice([*edits, *outside, *[work.undo] * 4, work.redo, work.redo, work.restart])()
        work.check()
    while work.done:
        work.undo()
