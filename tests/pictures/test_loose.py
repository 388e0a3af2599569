"""A back, a cover, an emblem and a leaflet's picture are found and lit as a card's is."""

import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from doubted import doubts_in, on_a_desk, washed
from PIL import Image, ImageOps
from support import export, make_expansion, part, pdf_pixels, run, run_json

from printkit.pictures.finding.sheets import find_sheets
from printkit.pipeline.load import load

DECK = 'format = 2\nkind = "deck"\nranks = [1]\n{}\n[[suits]]\nname = "Cups"\nsign = "photo.jpg"\n'


def design(tmp_path, photo, keys="", rules=None):
    folder = make_expansion(tmp_path / "set", toml=f"format = 2\n{keys}\n")
    (folder / "photo.jpg").write_bytes(photo)
    if rules:
        (folder / "rules.md").write_text(rules, encoding="utf-8")
    return folder


def built(folder, out, name):
    assert run("build", folder, "--out", out, "--only", name, "--format", "pdf").exit_code == 0
    return out / folder.name


def looks(folder):
    pictures = load([folder]).design.pictures
    return {picture.place.key or picture.place.file: picture.look for picture in pictures if not picture.place.row}


@pytest.mark.parametrize(
    ("name", "keys", "rules"),
    [
        ("cards", 'back = "photo.jpg"', None),
        ("cards", 'emblem = { picture = "photo.jpg" }', None),
        ("box", 'cover = "photo.jpg"', None),
        ("leaflet", "", "Rules\n\n![](photo.jpg)\n"),
    ],
)
def test_the_desk_is_not_printed_here_nor_by_whoever_gets_the_design(tmp_path, name, keys, rules):
    folder = design(tmp_path, on_a_desk(), keys, rules)
    [sheet] = find_sheets(folder / "photo.jpg")
    [(corners, light)] = looks(folder).values()
    assert np.array(corners) == pytest.approx(np.array(sheet.corners), abs=0.01) and light == sheet.light
    assert doubts_in(folder) == []
    shutil.unpack_archive(export(tmp_path / "sent", "design", folder) / "set.zip", tmp_path / "got")
    assert list(looks(tmp_path / "got" / "set").values()) == [(((0, 0), (100, 0), (100, 100), (0, 100)), light)]
    mine, theirs = (
        np.array(pdf_pixels(built(each, tmp_path / side, name) / f"{name}.pdf", 50), int)
        for each, side in ((folder, "mine"), (tmp_path / "got" / "set", "theirs"))
    )
    assert np.abs(mine - theirs).mean() < 0.5


@pytest.mark.parametrize(
    ("name", "keys", "rules", "file", "typed"),
    [
        ("cards", 'back = "photo.jpg"', None, "design.toml", r"back = (?:\{.*\}|\S+)"),
        ("leaflet", "", "Rules\n\n![](photo.jpg)\n", "rules.md", r"photo\.jpg[^\s)]*"),
    ],
)
def test_doing_as_the_hint_says_settles_the_doubt_and_changes_nothing(tmp_path, name, keys, rules, file, typed):
    folder = design(tmp_path, washed(), keys, rules)
    [doubt] = doubts_in(folder)
    assert doubt["file"] == file and "tinted" in doubt["message"] and ("Line 3" in doubt["message"]) == bool(rules)
    before = part(built(folder, tmp_path / "out", name), name)["digest"]
    (folder / file).write_text(re.sub(typed, re.search(typed, doubt["hint"])[0], (folder / file).read_text()))
    assert doubts_in(folder) == []
    assert part(built(folder, tmp_path / "out", name), name)["digest"] == before


def test_the_rules_may_say_how_a_picture_is_framed(tmp_path):
    folder = design(tmp_path, on_a_desk(), rules="![](my photo.jpg#as-is)")
    (folder / "photo.jpg").rename(folder / "my photo.jpg")
    assert looks(folder) == {"rules.md": (None, "as-is")}
    (folder / "rules.md").write_text('<img src="p1.jpg#10,5,90,5,90,95,10,95,weiß">', encoding="utf-8")
    assert looks(folder) == {"rules.md": (((10, 5), (90, 5), (90, 95), (10, 95)), "white")}
    (folder / "rules.md").write_text("![](p1.jpg#whit)")
    [fault] = run_json("check", folder)["designs"][0]["findings"]
    assert fault["code"] == "bad-light" and fault["message"].startswith("Line 1")


def test_a_picture_that_is_meant_whole_is_passed_on_so(tmp_path):
    folder = design(tmp_path, on_a_desk(), 'back = { picture = "photo.jpg", light = "as-is" }', "![](photo.jpg#as-is)")
    shutil.unpack_archive(export(tmp_path / "sent", "design", folder) / "set.zip", tmp_path / "got")
    assert looks(tmp_path / "got" / "set") == {"back": (None, "as-is"), "rules.md": (None, "as-is")}


def test_trim_and_whiten_keep_their_meaning(tmp_path):
    folder = design(tmp_path, on_a_desk(), 'whiten = true\ntrim = false\nback = "photo.jpg"\ncover = "scan.png"')
    ImageOps.expand(Image.new("RGB", (800, 1000), "wheat"), 30, "black").save(folder / "scan.png")
    found = looks(folder)
    assert found["cover"] == (None, "white") and found["back"].corners and found["back"].light == "white"


def test_a_decks_back_and_cover_are_found_and_its_signs_are_not(tmp_path):
    (folder := tmp_path / "deck").mkdir()
    (folder / "photo.jpg").write_bytes(on_a_desk())
    (folder / "design.toml").write_text(DECK.format('back = "photo.jpg"\ncover = "photo.jpg"'))
    assert [key for key, look in looks(folder).items() if look.corners] == ["back", "cover"]
    (folder / "design.toml").write_text(DECK.format('back = { picture = "photo.jpg", light = "even" }'))
    assert looks(folder) == {"suits[1].sign": (None, "as-is"), "back": (None, "even")}


def test_the_bundled_designs_need_no_search(monkeypatch):
    monkeypatch.setenv("PRINTKIT_CACHE", "off")
    program = """import sys
from printkit.pipeline.load import load
from printkit.reading.locate import bundled
assert all(load([folder]).design for folder in bundled())
print("cv2" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\n"
