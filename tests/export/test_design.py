"""`export design`: the zip builds the same cards, and holds nothing else."""

import io
import re
import shutil
import sys
import types
import zipfile

import numpy as np
import openpyxl
import pytest
from PIL import Image, ImageDraw
from PIL.ExifTags import IFD, Base
from support import PRICES, ROOT, export, make_expansion, manifest, pdf_pixels, pdf_texts, run, snapshot, thorough

from printkit.kinds import KINDS, KindEntry

MARKER, SECRET = (255, 0, 255), "Geheim"
LEFT, RIGHT = "6 12 44 10 45 90 5 88", "55 10 95 10 95 90 55 90"
RULES = f"""---
author: {SECRET}
---
# More rules
<!-- {SECRET} -->
Take the table <!-- {SECRET} --> away.

![The first]({SECRET}/table.jpg)

<img src="{SECRET}/my sign">
"""
TOML = f"""# {SECRET}
format = 2
back = "Artwork"
cover = {{ picture = "{SECRET}/table.jpg", corners = "60 20 90 20 90 80 60 80", light = "white" }}
emblem = "Right"
font = "{SECRET}/own.ttf"
"""


def photo(ground=MARKER):
    """Two paintings, each a little larger than its corners."""
    image = Image.new("RGB", (1200, 800), ground)
    draw = ImageDraw.Draw(image)
    for left, colour in ((40, "teal"), (640, "orange")):
        draw.rectangle((left, 60, left + 520, 740), (225, 220, 200))
        draw.ellipse((left + 100, 150, left + 400, 450), colour)
    return image


@pytest.fixture(scope="module")
def kitchen(tmp_path_factory):
    folder = make_expansion(tmp_path_factory.mktemp("home") / "kitchen", toml=TOML)
    (own := folder / SECRET).mkdir()
    exif = Image.Exif()
    exif.update({Base.Artist: SECRET, Base.Model: SECRET, Base.Orientation: 6, IFD.GPSInfo: {18: SECRET}})
    photo().rotate(90, expand=True).save(own / "table.jpg", quality=95, exif=exif)
    Image.new("RGB", (540, 420), "olive").save(own / "table.tif", artist=SECRET)
    Image.new("RGB", (540, 420), "navy").save(folder / "table.jpg", exif=exif, comment=SECRET)
    letter, painting = Image.new("RGB", (420, 540), MARKER), Image.new("RGB", (420, 540), "gold")
    for name in ("scans.pdf", "scans.tif"):
        letter.copy().save(folder / name, save_all=True, append_images=[painting.copy()])
    sign = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(sign).ellipse((50, 50, 350, 350), "green")
    sign.save(own / "my sign.png", exif=exif)
    (folder / "art.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="120" height="80"><text y="20">{SECRET}</text>'
        '<circle cx="90" cy="40" r="15" fill="red"/></svg>'
    )
    shutil.copy(ROOT / "tests" / "core" / "variable-thin.ttf", own / "own.ttf")
    (folder / "rules.md").write_text(RULES)
    (folder / "letter.txt").write_text(SECRET)
    (folder / "pictures.csv").unlink()
    rows = [
        (own / "table.jpg", "Left", LEFT, "even", None),
        (f"{SECRET}/TABLE.JPG", "Right", RIGHT, None, None),
        ("table.jpg", "Whole", None, None, None),
        ("scans.pdf", "Page", None, None, 2),
        ("scans.tif", "Other page", None, None, 2),
        (f"{SECRET}/table.tif", "Scan", None, None, None),
        ("art.svg", "Artwork", RIGHT, None, None),
        (f"{SECRET}/my sign.png", "Sign", "10 10 90 10 90 90 10 90", None, None),
        ("p9.jpg", "Beyond", "-10 5 90 0 95 95 5 100", "even", None),
        ("p10.jpg", "Plain; or, not", None, None, None),
    ]
    book = openpyxl.Workbook()
    book.active.append(["Bild", "Titel", "Ecken", "Licht", "Seite", "Preis", "Ziffer", "Notiz", None, SECRET])
    for number, (picture, *cells) in enumerate(rows, 1):
        book.active.append([str(picture), *cells, PRICES[number - 1], number, SECRET])
        book.active.cell(number + 1, 7).number_format = '0 "points"'
    book.create_sheet(SECRET).append([SECRET])
    book.save(folder / "pictures.xlsx")
    return folder


def passed_on(folder, tmp_path):
    (file,) = export(tmp_path / "sent", "design", folder).glob("*.zip")
    shutil.unpack_archive(file, tmp_path / "received")
    (received,) = (tmp_path / "received").iterdir()
    assert (file.stem, received.name) == (folder.name, folder.name)
    return received


@pytest.fixture(scope="module")
def sent(kitchen, tmp_path_factory):
    """The kitchen's files as they were, its zip, and that unpacked."""
    before = snapshot(kitchen)
    received = passed_on(kitchen, folder := tmp_path_factory.mktemp("post"))
    return types.SimpleNamespace(before=before, zip=next(folder.rglob("*.zip")), received=received)


def assert_prints_the_same(folder, received, tmp_path, *parts):
    outs = [tmp_path / side / folder.name for side in ("mine", "theirs")]
    for source, out in zip((folder, received), outs, strict=True):
        result = run("build", source, "--out", out.parent, "--format", "pdf", *(f"--only={part}" for part in parts))
        assert result.exit_code == 0, result.output
    mine, theirs = (re.sub(r"'[0-9a-f]{16,}'", "", repr(manifest(out)["parts"])) for out in outs)
    assert mine == theirs
    for part in parts:
        files = [out / f"{part}.pdf" for out in outs]
        assert pdf_texts(files[0]) == pdf_texts(files[1])
        for one, other in zip(*(pdf_pixels(file, 50) for file in files), strict=True):
            difference = np.abs(one.astype(int) - other).max(axis=2)
            assert (difference > 8).mean() < 0.001, part


@pytest.mark.thorough
def test_it_prints_the_same(kitchen, sent, tmp_path):
    assert_prints_the_same(kitchen, sent.received, tmp_path, "cards", "box", "leaflet")


def test_nothing_private_is_in_it(sent, tmp_path_factory):
    files, place = snapshot(sent.received), bytes(tmp_path_factory.getbasetemp())
    pictures = ["table.jpg", *(f"table-{number}.jpg" for number in (2, 3, 4)), "table.tif", "scans.jpg", "scans-2.jpg"]
    pictures += ["my sign.png", "p9.jpg", "p10.jpg"]
    assert set(files) == {"design.toml", "pictures.csv", "rules.md", "own.ttf", "art.svg", *pictures}
    assert [name for name, data in files.items() if SECRET.encode() in data or place in data] == []
    for name in pictures:
        image = Image.open(io.BytesIO(files[name]))
        assert getattr(image, "n_frames", 1) == 1
        assert np.abs(np.asarray(image.convert("RGB"), int) - MARKER).max(axis=2).min() > 60, name
    assert Image.open(io.BytesIO(files["table-2.jpg"])).size == (480, 640)
    assert Image.open(io.BytesIO(files["my sign.png"])).getpixel((0, 0))[3] == 0
    assert "table.jpg,Left,1-1-0-0,1,0 0 100 0 100 100 0 100,even" in re.sub('"', "", files["pictures.csv"].decode())


def test_it_is_the_same_twice_and_changes_nothing(kitchen, sent, tmp_path):
    again = export(tmp_path, "design", kitchen) / "kitchen.zip"
    assert again.read_bytes() == sent.zip.read_bytes() and snapshot(kitchen) == sent.before
    assert {entry.date_time[0] for entry in zipfile.ZipFile(again).infolist()} == {1980}


@pytest.mark.parametrize(
    "name", ["release_1/csv", "release_1/xlsx", "release_2/csv", "release_2/xlsx", *thorough("release_1/deck")]
)
def test_the_folders_of_each_release(name, tmp_path):
    folder = ROOT / "tests" / "compatibility" / name
    assert_prints_the_same(folder, passed_on(folder, tmp_path), tmp_path, "cards", "box")


@pytest.mark.parametrize(("name", "part"), [("goldige-ziffer", "value-tables"), ("puff", "stones")])
def test_bundled_games(name, part, tmp_path):
    folder = ROOT / "designs" / name
    assert_prints_the_same(folder, passed_on(folder, tmp_path), tmp_path, part)


def test_a_deck_whose_scans_are_trimmed(tmp_path):
    (folder := tmp_path / "deck" / SECRET).mkdir(parents=True)
    for name, colour in (("queen", "red"), ("back", "blue")):
        scan = Image.new("RGB", (600, 800))
        scan.paste((240, 235, 220), (30, 30, 570, 770))
        scan.paste(colour, (150, 200, 450, 600))
        scan.save(folder / f"{name}.png")
    text = f"""kind = "deck"\ntrim = true\nranks = [1]\nback = "{SECRET}/back"\nencoding = "cp1252"
        suits = [{{ name = "Grün", sign = "heart" }}]
        courts = [{{ name = "Queen", figure = {{ "Grün" = "{SECRET}/queen.png" }} }}]"""
    (folder.parent / "design.toml").write_text(text, encoding="cp1252")
    received = passed_on(folder.parent, tmp_path)
    assert Image.open(received / "queen.png").getpixel((0, 0)) == (240, 235, 220)
    assert_prints_the_same(folder.parent, received, tmp_path, "cards")


def test_a_painting_that_was_turned_is_still_known_as_printkits(tmp_path):
    folder = shutil.copytree(ROOT / "designs" / "seaside", tmp_path / "seaside")
    head, *rows = (folder / "pictures.csv").read_text(encoding="utf-8").splitlines()
    lines = [f"corners,{head}", *(f"100 100 0 100 0 0 100 0,{row}" for row in rows)]
    (folder / "pictures.csv").write_text("\n".join(lines), encoding="utf-8")
    comments = [Image.open(file).info["comment"] for file in passed_on(folder, tmp_path).glob("*.jpg")]
    assert len(comments) == 10 and all(comment.startswith(b"Painted by printkit") for comment in comments)


def test_a_new_kind_keeps_its_ids(tmp_path, monkeypatch):
    module = types.ModuleType("printkit.kinds.tokens")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(KINDS, "tokens", KindEntry("printkit.kinds.tokens:TOKENS"))
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], module.__dict__)
    (folder := tmp_path / "set").mkdir()
    (folder / "design.toml").write_text('kind = "tokens"')
    (folder / "tokens.csv").write_text("\nname;worth\nOne;1\n\n'=Two;2\n")
    assert_prints_the_same(folder, passed_on(folder, tmp_path), tmp_path, "tokens")


def test_each_design_has_its_zip_and_a_faulty_one_its_errors(tmp_path):
    faulty = make_expansion(tmp_path / "faulty", row3={"price": "9-9-9-9"})
    result = run("export", "design", "puff", "seaside", faulty, "--out", tmp_path / "out")
    assert result.exit_code == 1 and "9-9-9-9" in result.stderr
    assert sorted(file.name for file in (tmp_path / "out").rglob("*.zip")) == ["puff.zip", "seaside.zip"]


def test_a_picture_whose_name_has_markdowns_escapes_is_found_in_the_zip(tmp_path):
    folder = make_expansion(tmp_path / "set", toml="format = 2\n")
    (folder / "art").mkdir()
    photo().save(folder / "art" / "a_b.png")
    (folder / "rules.md").write_text("Look:\n\n![](art/a\\_b.png)\n")
    shutil.unpack_archive(export(tmp_path / "out", "design", folder) / "set.zip", tmp_path / "got")
    assert run("check", tmp_path / "got" / "set").exit_code == 0
