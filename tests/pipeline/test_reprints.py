"""A changed card stays in the reprint until it has been marked as printed, whatever is built in between."""

import json
import random
import re
import shlex
from pathlib import Path
from unittest.mock import Mock

import pytest
from served import asked, retype, studio_thread
from support import make_expansion, manifest, pdf_texts, run, thorough

from printkit.pipeline.manifest import files_of, read_manifest

SETS = {"Spring": range(10), "Summer": range(10, 20)}
ANSWERS = {"paper": "a4", "layout": "duplex"}


class Desk:
    """A series in which each card's title is its number and its version, beside what its owner has on paper."""

    def __init__(self, tmp_path):
        self.shelf, self.out, self.folder = tmp_path, tmp_path / "output", tmp_path / "output/set"
        self.design = make_expansion(tmp_path / "set", 20, (70, 90), toml='format = 2\nlanguage = "en"')
        head, *self.rows = (self.design / "pictures.csv").read_text().splitlines()
        self.head, self.versions = f"{head},set", [0] * 20
        self.save()
        self.build()
        self.on_paper = dict(enumerate(self.titles()))

    def titles(self):
        return [f"Card{card}v{version}" for card, version in enumerate(self.versions)]

    def save(self):
        rows = (re.sub(r"Picture \d+", title, row) for row, title in zip(self.rows, self.titles(), strict=True))
        lines = (f"{row},{'Spring' if card < 10 else 'Summer'}" for card, row in enumerate(rows))
        (self.design / "pictures.csv").write_text("\n".join([self.head, *lines]))

    def edit(self, card, version=1):
        self.versions[card] = version
        self.save()

    def build(self, *options, status=0):
        result = run("build", self.design, "--out", self.out, "--format", "pdf", *options)
        assert result.exit_code == status, result.output
        return result.stdout

    def mark(self):
        result = run("printed", self.design, "--out", self.out)
        assert result.exit_code == 0, result.output
        return result.stdout

    def reprint(self):
        """As read from its PDFs."""
        text = " ".join(page for pdf in self.folder.glob("reprint*.pdf") for page in pdf_texts(pdf))
        return set(re.findall(r"Card\d+v\d", text))

    def due(self, cards=range(20)):
        return {title for card, title in enumerate(self.titles()) if card in cards and self.on_paper[card] != title}

    def take(self, titles):
        self.on_paper |= {int(re.search(r"\d+", title)[0]): title for title in titles}


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.mark.parametrize("seed", [0, *thorough(1)])
def test_no_sequence_of_work_drops_a_changed_card_or_keeps_a_printed_one(desk, seed):
    chance, in_reprint = random.Random(seed), set()
    steps = ["changed", "set", "studio", "printed"] * 2 + ["ink", "only", "piece", "plain", "fail", "printed"]
    for step in [*chance.sample(steps, len(steps)), "changed"]:
        for _ in range(chance.randrange(3)):
            desk.edit(chance.choice((0, 1, 2, 10, 11, 12)), chance.randrange(3))
        name = chance.choice(list(SETS))
        if step == "changed":
            desk.build("--changed", *chance.choice([(), ("--paper", "letter"), ("--layout", "manual")]))
            assert desk.reprint() == (in_reprint := desk.due())
        elif step == "set":
            desk.build("--changed", "--set", name)
            assert desk.reprint() == (in_reprint := desk.due(SETS[name]))
        elif step == "studio":  # each time a new one
            with studio_thread(desk.shelf) as address:
                asked(address, "designs/own/set/build", ANSWERS)
            assert desk.reprint() == (in_reprint := desk.due())
        elif step == "ink":  # all cards look different, and none is printed so
            desk.build("--changed", "--ink-saver")
            assert desk.reprint() == set(desk.titles())
            desk.build("--changed", "--set", name)
            assert desk.reprint() == (in_reprint := desk.due(SETS[name]))
        elif step == "only":
            desk.build("--only", "box", *chance.choice([(), ("--set", name)]))
        elif step == "piece":
            desk.build("--piece", desk.titles()[0])
            in_reprint = {desk.titles()[0]}
        elif step == "plain":  # a fresh start for this set, and for no other
            desk.build("--only", "cards", "--set", name)
            desk.take(desk.titles()[card] for card in SETS[name])
            in_reprint = set()
        elif step == "fail":
            picture = (path := desk.design / "p1.jpg").read_bytes()
            path.write_bytes(picture[:700])
            desk.build("--changed", status=1)
            path.write_bytes(picture)
        else:
            desk.mark()
            desk.take(in_reprint)
            in_reprint = set()


def test_marking_names_what_it_takes_and_leaves_what_was_in_no_reprint(desk):
    for card in (1, 11):
        desk.edit(card)
    command = re.search(r"printkit (printed .*)", desk.build("--changed"))[1]
    desk.build("--piece", "Card1v1")
    desk.edit(2)
    said = run(*shlex.split(command)).stdout
    assert "marked as printed: Card1v1, value-tables" in said and "still waiting: Card11v1." in said
    assert "nothing in its files was waiting" in desk.mark()
    desk.build("--changed")
    assert desk.reprint() == {"Card2v1", "Card11v1"}


def test_other_parts_wait_as_the_cards_do(desk):
    desk.edit(1)
    (desk.design / "rules.md").write_text("Sing when you buy.")
    for _ in range(2):
        said = desk.build("--changed")
        assert "printed again: value-tables" in said and re.search("printed too: .*leaflet", said)
    desk.mark()
    assert "Nothing differs" in desk.build("--changed", "--set", "Summer")
    (desk.design / "rules.md").write_text("Hum when you buy.")
    assert re.search("printed again: .*leaflet", desk.build("--changed"))


def test_a_waiting_card_outlasts_its_files_and_an_upgrade(desk):
    desk.edit(1)
    desk.build("--changed")
    old = {key: value for key, value in manifest(desk.folder).items() if "printed" not in key and key != "again"}
    (desk.folder / "manifest.json").write_text(json.dumps(old))
    for pdf in desk.folder.glob("*.pdf"):
        pdf.unlink()
    desk.build("--only", "box")
    desk.build("--changed")
    assert desk.reprint() == {"Card1v1"}


def test_printed_marks_none_if_one_has_no_build_and_needs_no_sound_design(desk):
    desk.edit(1)
    desk.build("--changed")
    result = run("printed", desk.design, "puff", "--out", desk.out)
    assert result.exit_code == 2 and "Beside it are: set." in result.stderr
    retype(desk.design / "design.toml", "format = 2", "format =")
    assert "Card1v1" in desk.mark()


def test_a_marked_reprint_leaves_the_folder_and_the_index(desk):
    assert run("build", "puff", "--only", "dice", "--out", desk.out).exit_code == 0
    desk.edit(1)
    desk.build("--changed", "--format", "svg")
    assert "set/reprint.pdf" in (desk.out / "index.html").read_text()
    desk.mark()
    left = {path.relative_to(desk.folder).as_posix() for path in desk.folder.rglob("*.*")}
    assert left == {"manifest.json", *files_of(read_manifest(desk.folder).parts)} and "reprint" not in str(left)
    assert "set/reprint" not in (index := (desk.out / "index.html").read_text()) and "set/cards.pdf" in index


def test_a_reprint_that_a_viewer_holds_is_marked_all_the_same(desk, monkeypatch):
    desk.edit(1)
    desk.build("--changed")
    with monkeypatch.context() as held:
        held.setattr(Path, "unlink", Mock(side_effect=PermissionError))
        assert "Card1v1" in desk.mark()
    desk.build("--changed")
    assert desk.reprint() == set()


def test_a_set_that_waits_for_a_picture_keeps_what_was_printed_of_it(desk):
    for card in (1, 11):
        desk.edit(card)
    retype(desk.design / "pictures.csv", f"{desk.rows[5].replace('Picture 6', 'Card5v0')},Spring\n", "")
    desk.build("--changed")
    assert desk.reprint() == {"Card11v1"}
    desk.mark()
    desk.save()
    desk.build("--changed")
    assert desk.reprint() == {"Card1v1"}
