"""`printkit paint`, as a designer meets it."""

import errno
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import ROOT, run, snapshot, thorough

from printkit.games.ziffer.paint import formats
from printkit.games.ziffer.paint.jobs import missing_pictures, paint_all
from printkit.kinds import KINDS


def design(folder, *rows, toml=None):
    folder.mkdir(exist_ok=True)
    (folder / "pictures.csv").write_text("\n".join(("picture,title,price,numeral,motif", *rows)), encoding="utf-8")
    if toml:
        (folder / "design.toml").write_text(toml, encoding="utf-8")
    return folder


@pytest.fixture
def quick(monkeypatch):
    """For tests of files, not of paintings."""
    monkeypatch.setattr(formats, "paint", lambda subject: Image.new("RGB", (8, 8), "gold"))


def test_paints_what_is_missing_and_the_same_again(tmp_path):
    folder = design(tmp_path / "mine", *(f"{n}.jpg,Title {n},1-1-0-{n},{n}," for n in range(5)))
    (folder / "0.JPG").write_bytes(b"my own picture")
    result = run("paint", folder)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Painted 4 pictures" in result.stdout
    first = snapshot(folder)
    assert sorted(first) == ["0.JPG", "1.jpg", "2.jpg", "3.jpg", "4.jpg", "pictures.csv"]
    assert first["0.JPG"] == b"my own picture"
    assert Image.open(folder / "1.jpg").size == (780, 1000)
    assert "No picture is missing" in run("paint", folder, "--seed", 1).stdout
    (folder / "3.jpg").unlink()
    run("paint", folder)
    assert snapshot(folder) == first


@pytest.mark.parametrize("name", ["goldige-ziffer", *thorough("seaside", "twilight", "woodland")])
def test_a_bundled_picture_is_what_the_painter_paints(tmp_path, name):
    folder = shutil.copytree(ROOT / "designs" / name, tmp_path / "copy")
    picture = max(folder.glob("[0-9]*.jpg"))
    committed = np.asarray(Image.open(picture), float)
    picture.unlink()
    assert run("paint", folder).exit_code == 0
    # Another processor or JPEG library may round differently.
    assert np.abs(np.asarray(Image.open(picture)) - committed).mean() < 1


@pytest.mark.parametrize(
    ("name", "file", "kind"),
    [
        ("a.PNG", "a.PNG", "PNG"),
        ("a.tif", "a.tif", "TIFF"),
        ("a.webp", "a.webp", "WEBP"),
        ("art\\a", "art/a.jpg", "JPEG"),
    ],
)
def test_the_name_says_where_and_in_which_format(tmp_path, quick, name, file, kind):
    folder = design(tmp_path, f"{name},Title,1-0-0-0,1,")
    run("paint", folder)
    assert Image.open(folder / file).format == kind
    assert "No picture is missing" in run("paint", folder).stdout


def test_two_designs_with_the_same_row_get_different_pictures(tmp_path):
    folders = [design(tmp_path / name, "a.jpg,A,1-0-0-0,1,moon", toml='palette = "dusk"') for name in ("mine", "yours")]
    mine, yours = (missing_pictures(folder, KINDS, 0, None, [])[0].subject for folder in folders)
    assert mine.seed != yours.seed


def test_the_option_goes_before_the_design_s_palette(tmp_path):
    folder = design(tmp_path, "a.jpg,Title,1-0-0-0,1,Moon", toml='palette = "Frost"')
    subjects = [missing_pictures(folder, KINDS, 0, option, [])[0].subject for option in (None, "dusk")]
    assert [(subject.motif, subject.palette) for subject in subjects] == [("moon", "frost"), ("moon", "dusk")]


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("b.jpg,B,1-0-0-0,2,baloons", "Did you mean “balloons”?"),
        ("b.jpg,B,3-3-3-2,2,", "11 cards"),
        ("b.jpg,B,0-0-0-0,2,", "0 cards"),
        ("b.jpg,B,dear,2,", "price"),
        ("b.jpg,B,1-0-0-0,100,", "100"),
        ("b.svg,B,1-0-0-0,2,", ".jpg or .png"),
        ("A.jpg,B,1-0-0-0,2,", "earlier row"),
        ("../b.jpg,B,1-0-0-0,2,", "out of the design's folder"),
        ("taken.jpg,B,1-0-0-0,2,", "is a folder"),
    ],
)
def test_a_faulty_row_is_named_and_nothing_is_painted(tmp_path, row, says):
    folder = design(tmp_path / "mine", "a.jpg,A,1-0-0-0,1,", row)
    (folder / "taken.jpg").mkdir()
    before = snapshot(tmp_path)
    result = run("paint", folder)
    assert result.exit_code == 1
    assert "pictures.csv, row 3" in result.stderr and says in result.stderr
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("toml", "options", "status", "says"),
    [
        ('palette = "autum"', (), 1, "Did you mean “autumn”?"),
        (None, ("--palette", "lagon"), 2, "Did you mean “lagoon”?"),
        ('kind = "puff"', (), 1, "of the kind “puff”"),
    ],
)
def test_a_wrong_palette_or_kind_is_refused(tmp_path, toml, options, status, says):
    result = run("paint", design(tmp_path, "a.jpg,A,1-0-0-0,1,", toml=toml), *options)
    assert (result.exit_code, says in result.stderr) == (status, True)


def test_a_file_that_turns_up_meanwhile_is_kept(tmp_path, quick):
    jobs = missing_pictures(design(tmp_path, "a.jpg,A,1-0-0-0,1,"), KINDS, 0, None, [])
    (tmp_path / "a.jpg").write_bytes(b"just scanned")
    before = snapshot(tmp_path)
    with pytest.raises(FileExistsError):
        list(paint_all(jobs))
    assert snapshot(tmp_path) == before


def test_a_full_disk_leaves_no_half_picture(tmp_path, quick, monkeypatch):
    def fill_up(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    before = snapshot(design(tmp_path, "a.jpg,A,1-0-0-0,1,"))
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = run("paint", tmp_path)
    assert result.exit_code == 1
    assert "a.jpg" in result.stderr and "No space" in result.stderr
    assert snapshot(tmp_path) == before


def test_a_disk_without_hard_links_will_do(tmp_path, quick, monkeypatch):
    def usage_error(path, target):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "hardlink_to", usage_error)
    run("paint", design(tmp_path, "a.jpg,A,1-0-0-0,1,"))
    assert sorted(snapshot(tmp_path)) == ["a.jpg", "pictures.csv"]
