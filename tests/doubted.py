"""Pictures that printkit is unsure about, whatever else it may learn to find."""

import io

import photos
from PIL import Image, ImageDraw
from support import run_json


def blank():
    Image.new("RGB", (840, 1080), "white").save(data := io.BytesIO(), "JPEG")
    return data.getvalue()


def washed(turn=3):
    """A cream sheet on a grey table, which may as well be a white one under a lamp."""
    ImageDraw.Draw(paper := Image.new("RGB", photos.SHEET, (246, 232, 196))).ellipse((120, 150, 300, 330), "teal")
    return photos.photo([(paper, photos.view(turn=turn))], "grey", light=(1, 1, 1), uneven=0).jpeg


def on_a_desk():
    """There is no doubt about this one."""
    return photos.photo([(photos.sheet(), photos.view(turn=4))]).jpeg


def with_doubts(folder, **cells):
    """`row3="blank"` gives the third card that doubt."""
    head, *rows = (folder / "pictures.csv").read_text().splitlines()
    rows = [f"{row},{cells.get(f'row{number}', '')}" for number, row in enumerate(rows, 1)]
    (folder / "pictures.csv").write_text("\n".join([f"{head},doubt", *rows]) + "\n", encoding="utf-8")
    return folder


def doubts_in(folder, *options):
    [report] = run_json("check", folder, *options)["designs"]
    assert report["ok"], report["findings"]
    return [finding for finding in report["findings"] if finding["code"] == "doubtful-picture"]
