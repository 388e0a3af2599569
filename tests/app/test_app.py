"""The app in the folder that PRINTKIT_APP names, with nothing on the PATH and nothing at home."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
from itertools import product
from pathlib import Path

import numpy as np
import photos
import pytest
import xlsxwriter
from imposed import sheets_pdf
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image
from served import APP, asked, fetched
from support import ROOT, manifest, pdf_pixels, pdf_texts, run, snapshot

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40"><style>circle { fill: oklch(60% 0.2 25) }</style>
<circle cx="30" cy="15" r="12"/><text x="12" y="36" font-size="8">Füchslein</text></svg>"""


@pytest.fixture
def bare(tmp_path):
    """The environment."""
    (home := tmp_path / "Zoë's home").mkdir()
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    return needed | {"PATH": "", "HOME": str(home), "USERPROFILE": str(home)}


@pytest.fixture
def app(bare):
    def app(*arguments, cwd):
        done = subprocess.run([APP / "printkit", *arguments], cwd=cwd, env=bare, capture_output=True, timeout=600)
        assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr

    return app


def some_photos(folder):
    folder.mkdir()
    for turn, (name, suffix) in enumerate(product(("hills", "owl", "acorns"), ("jpg", "webp", "avif"))):
        photo = photos.photo([(photos.sheet(name), photos.view(turn=turn - 4, tilt=8))])
        Image.open(io.BytesIO(photo.jpeg)).save(folder / f"{name} {turn}.{suffix}")
    shutil.copy(ROOT / "tests" / "pictures" / "quartered.heic", folder)
    return [["new", "Füchse", "--from", folder.name], ["build", "Füchse"]]


def a_workbook_with_svg_artwork(folder):
    folder.mkdir()
    (folder / "fox.svg").write_text(SVG, encoding="utf-8")
    with xlsxwriter.Workbook(folder / "cards.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "Text", "Picture", "Count"])
        sheet.write_row(1, 0, ["Fox ✓ 🦊", "Take an extraordinarily uncomplicated mushroom. " * 3, "fox.svg", 2])
    return [["new", "game", "--kind", "custom", "--from", f"{folder.name}/cards.xlsx"], ["build", "game"]]


def a_table_in_an_old_encoding(folder):
    folder.mkdir()
    (folder / "cards.csv").write_text("Name;Text\nMöwe;Größer als die übrigen Vögel\n", encoding="cp1252")
    return [["new", "game", "--kind", "custom", "--from", f"{folder.name}/cards.csv"], ["export", "pdfx", "game"]]


def a_pdf_of_cards(folder):
    folder.mkdir()
    sheets_pdf(folder / "deck.pdf", [list(range(9))])
    return [["impose", f"{folder.name}/deck.pdf", "--format", "pdf", "--format", "png"]]


@pytest.mark.parametrize(
    "given", [some_photos, a_workbook_with_svg_artwork, a_table_in_an_old_encoding, a_pdf_of_cards]
)
def test_it_prints_what_a_checkout_prints(given, app, tmp_path, monkeypatch):
    for home in (frozen := tmp_path / "frozen", checkout := tmp_path / "checkout"):
        home.mkdir()
        commands = given(home / "given")
    monkeypatch.chdir(checkout)
    for command in commands:
        app(*command, "--lang", "de", cwd=frozen)
        assert run(*command, "--lang", "de").exit_code == 0
    assert set(snapshot(frozen / "output")) == set(snapshot(checkout / "output"))
    (theirs,), (ours,) = frozen.glob("output/*/cards.pdf"), checkout.glob("output/*/cards.pdf")
    assert pdf_texts(theirs) == pdf_texts(ours)
    for page, expected in zip(pdf_pixels(theirs), pdf_pixels(ours), strict=True):
        assert expected.std() > 10 and np.abs(page.astype(int) - expected).mean() < 0.5


def test_it_builds_each_bundled_design_in_processes_of_its_own(app, tmp_path):
    app("build", cwd=tmp_path)
    for design in ROOT.glob("designs/*/design.toml"):
        assert manifest(tmp_path / "output" / design.parent.name)["parts"]


def test_it_has_the_licence_of_each_library_and_none_of_their_gpl_parts():
    (licences,) = [folder for folder in (APP / "licences", APP.parent / "Resources/licences") if folder.is_dir()]
    texts = {canonicalize_name(path.parent.name) for path in licences.glob("*/*") if path.stat().st_size}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {Requirement(line).name for line in project["dependencies"]} | {
        "python",
        "pyinstaller",
        "lxml",
        "printkit",
    }
    assert set(map(canonicalize_name, needed)) <= texts
    names = {path.name for path in licences.parent.rglob("*")}
    assert {name for name in names if name.endswith(".dic")} == {"hyph_de_DE.dic", "hyph_en_GB.dic"}
    assert not [name for name in names if re.search("readline|darkgarden|x26[45]", name, re.IGNORECASE)]


def test_a_double_click_opens_the_studio_and_a_second_one_the_same(bare, tmp_path):
    """The browser is one that notes what it was given."""
    (script := tmp_path / "browser.py").write_text(
        "import json, os, pathlib, sys\n"
        "pathlib.Path(sys.argv[0] + '~').write_text(json.dumps([sys.argv[1], os.environ.get('LD_LIBRARY_PATH')]))\n"
        "os.replace(sys.argv[0] + '~', sys.argv[0] + '.json')\n"
    )
    bare["BROWSER"] = f'"{Path(sys.executable).as_posix()}" "{script.as_posix()}" %s'

    def opened():
        noted, deadline = Path(f"{script}.json"), time.monotonic() + 120
        while not noted.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        address, libraries = json.loads(noted.read_bytes())
        noted.unlink()
        assert libraries is None, "the browser must not get our libraries"
        return address

    with subprocess.Popen([APP / "printkit-studio"], env=bare) as studio:
        try:
            address = opened()
            assert Path(asked(address, "studio")["folder"]).parts[-2:] == ("Documents", "printkit")
            assert fetched(address, "page/main.js").status == 200
            assert subprocess.run([APP / "printkit-studio"], env=bare, timeout=120).returncode == 0
            assert opened() == address
            asked(address, "quit", {})
            assert studio.wait(60) == 0
        finally:
            studio.kill()
