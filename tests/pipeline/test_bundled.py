"""All bundled designs, from one bare `printkit build` in a process of its own."""

import os
import re
import subprocess
import sys
import tomllib
from urllib.parse import unquote

import numpy as np
import pikepdf
import pytest
from PIL import Image
from support import ROOT, manifest, pdf_page, run, run_json, snapshot, svg_pixels, thorough

from printkit.reading.design import FORMAT

DESIGNS = sorted(path.name for path in (ROOT / "designs").iterdir())
# cairosvg takes seconds for a page, so unless this is set, the last of each part to print stands for the rest.
EVERY_SHEET = bool(os.environ.get("EVERY_SHEET"))


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """Built on a console that knows only ASCII."""
    folder = tmp_path_factory.mktemp("bundled")
    environment = os.environ | {
        "PYTHONPATH": str(ROOT),
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    result = subprocess.run(
        [sys.executable, "-m", "printkit", "build"], cwd=folder, env=environment, capture_output=True
    )
    assert (result.returncode, result.stderr) == (0, b"")
    return folder / "output"


def _coarse(pixels):
    return np.asarray(Image.fromarray(pixels).reduce(8)).astype(int)


def test_list_names_them_all_with_the_two_games_first():
    names = [design["name"] for design in run_json("list")["designs"]]
    assert names[:2] == ["goldige-ziffer", "puff"] and sorted(names) == DESIGNS


@pytest.mark.parametrize("design", DESIGNS)
def test_each_is_in_the_current_format(design):
    keys = tomllib.loads((ROOT / "designs" / design / "design.toml").read_text(encoding="utf-8"))
    assert keys["format"] == FORMAT and not keys.keys() & {"whiten", "trim"}


def test_the_index_shows_each_design_and_links_its_files(out):
    page = (out / "index.html").read_text(encoding="utf-8")
    links = [unquote(link) for link in re.findall(r'href="([^"]+)"', page)]
    assert sorted(links) == sorted(path.relative_to(out).as_posix() for path in out.glob("*/*.pdf"))
    assert re.findall("<h2>(.*?)</h2>", page)[:2] == ["Goldige Ziffer", "Puff"] and page.count("<img") == len(DESIGNS)


@pytest.mark.parametrize(
    ("design", "parts"),
    [
        ("goldige-ziffer", "start-here cards value-tables inserts box dice rules rules-booklet"),
        ("puff", "start-here board board-poster stones dice cup rules rules-booklet"),
        ("seaside", "start-here cards value-tables inserts box leaflet"),
        ("deck-chinese", "start-here cards box about"),
        ("winter-guests", "start-here cards tokens snow board board-poster box leaflet"),
    ],
)
def test_a_set_is_complete_and_a_second_build_gives_the_same_bytes(out, tmp_path, design, parts):
    assert [part["part"] for part in manifest(out / design)["parts"]] == parts.split()
    run("build", design, "--out", tmp_path)
    assert snapshot(tmp_path / design) == snapshot(out / design)


@pytest.mark.parametrize(
    "design",
    DESIGNS if EVERY_SHEET else ["woodland", *thorough("goldige-ziffer", "puff", "deck-chinese", "winter-guests")],
)
def test_svg_sheets_match_their_pdf_pages(out, design):
    for part in manifest(out / design)["parts"]:
        with pikepdf.open(out / design / part["pdf"]) as pdf:
            assert pdf.check_pdf_syntax() == [] and len(pdf.pages) == len(part["pages"])
        if part["part"] == "board-poster" and not EVERY_SHEET:  # it is the board's tiles over again
            continue
        pages = list(enumerate(part["pages"]))
        for index, page in pages if EVERY_SHEET else pages[-2:] if part["part"] == "cards" else pages[-1:]:
            expected = pdf_page(out / design / part["pdf"], index, 200)
            found = svg_pixels(out / design / page["svg"], *expected.shape[1::-1])
            # By the square millimetre, since pdfium draws no line thinner than a pixel.
            difference = _coarse(expected) - _coarse(found)
            assert (np.abs(difference) > 64).mean() < 0.001, page["svg"]
            assert np.abs(difference).mean() < 6, page["svg"]


@pytest.mark.parametrize(("paper", "language"), [("letter", "de"), *thorough(("a4", "de"), ("letter", "en"))])
def test_both_games_build_on_both_papers_in_both_languages(tmp_path, paper, language):
    result = run(
        "build", "goldige-ziffer", "puff", "--paper", paper, "--lang", language, "--format", "pdf", "--out", tmp_path
    )
    assert (result.exit_code, result.stderr) == (0, "")
    assert len(list(tmp_path.glob("*/*.pdf"))) == 16
    assert [len(manifest(tmp_path / game)["parts"][0]["pages"]) for game in ("goldige-ziffer", "puff")] == [2, 2]
