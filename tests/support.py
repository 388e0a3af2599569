"""What the tests share: running the command, making designs, and turning outputs into pixels and text."""

import io
import json
import os
import re
import shutil
from contextlib import contextmanager
from functools import cache, partial, partialmethod
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner
from cssselect2 import ElementWrapper
from PIL import Image

from printkit.cli import main
from printkit.cores import PDFIUM
from printkit.files.folder import Files
from printkit.findings import BuildError
from printkit.games.ziffer.form import EXPANSION_FORM
from printkit.geometry import MM_PER_INCH
from printkit.pictures.pdf import drawn_page
from printkit.render.pdf import pdf_bytes
from printkit.render.png import pixels_for, rasterise
from printkit.sheets import Document, Page
from printkit.tables.grid import table_in
from printkit.tables.rows import read_table

ROOT = Path(__file__).parent.parent
PRICES = "1-1-0-0 0-1-1-1 1-0-1-1 1-1-1-0 0-2-1-1 1-1-1-1 1-2-2-0 2-1-1-1 2-2-1-1 2-4-0-0".split()  # noqa: SIM905


def thorough(*cases):
    """Cases for `parametrize` that the default run leaves out. A tuple holds one case's arguments."""
    return [pytest.param(*case if isinstance(case, tuple) else [case], marks=pytest.mark.thorough) for case in cases]


def run(*arguments, input=None):
    """The command in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], input=input, catch_exceptions=False)


def run_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def export(out, target, *arguments):
    """Gives the export's folder."""
    result = run("export", target, *arguments, "--out", out)
    assert result.exit_code == 0, result.output
    (folder,) = out.glob(f"*-{target}")
    return folder


def press_profile():
    return ROOT / "printkit" / "export" / "icc" / "ISOcoated_v2_300_bas.icc"


def missing(reason):
    """Skip for want of a system program, except in CI, which installs them all."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@contextmanager
def chromium():
    """The system's own, which asks nothing of the network by itself."""
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        missing("Chromium is not installed")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=program)
        # Each window would load two pages for its address bar, which takes longer than most tests.
        # Chromium heeds only the last list of features, so ours has to repeat Playwright's.
        with launch(args=quiet) as browser:
            command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        features = re.search(r"--disable-features=\S+", command)[0]
        with launch(args=[*quiet, f"{features},WebUIOmniboxPopup,WebUIOmniboxAimPopup"]) as browser:
            yield browser


def need_cairosvg():
    try:
        import cairosvg
    except OSError:
        missing("libcairo is not installed")
    return cairosvg


def make_expansion(folder, count=10, pixels=(420, 540), toml=None, **changes):
    """A folder of plain coloured pictures. `row3={"price": "3-3-3-2"}` changes the third card."""
    folder.mkdir(parents=True, exist_ok=True)
    lines = ["picture,title,price,numeral"]
    for index in range(count):
        name = f"p{index + 1}.jpg"
        Image.new("RGB", pixels, (90 + 15 * index % 160, 230 - 17 * index % 150, 150)).save(folder / name)
        row = {"picture": name, "title": f"Picture {index + 1}", "price": PRICES[index % 10], "numeral": index % 10 + 1}
        row |= changes.get(f"row{index + 1}", {})
        lines.append(",".join('"' + str(cell).replace('"', '""') + '"' for cell in row.values()))
    (folder / "pictures.csv").write_text("\n".join(lines) + "\n", encoding="utf-8")
    if toml is not None:
        (folder / "design.toml").write_text(toml, encoding="utf-8")
    return folder


def read_rows(folder, findings):
    """An expansion's rows, without a look at their pictures. None if there is no table to read."""
    try:
        path = table_in(Files(folder, findings), "pictures")
        rows = read_table(path.name, path.read_bytes(), EXPANSION_FORM.columns, findings).rows
    except BuildError as failure:
        findings += failure.findings
        return None
    return [
        SimpleNamespace(**row.values, file=row.values["picture"] or "", place=row.place, cells=row.cells)
        for row in rows
    ]


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text(encoding="utf-8"))


def part(folder, name):
    return next(entry for entry in manifest(folder)["parts"] if entry["part"] == name)


def snapshot(folder):
    """Every file below a folder, with its bytes."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _data(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def pdf_images(pdf, dpi=100):
    """The pages of a PDF (a path or bytes) as Pillow images."""
    with pypdfium2.PdfDocument(_data(pdf)) as document:
        points = [document.get_page_size(index) for index in range(len(document))]
    return rasterise(_data(pdf), [pixels_for([side / 72 * MM_PER_INCH for side in size], dpi) for size in points])


def array(image):
    """Rows × columns × RGB, stored channel by channel: `min(axis=2)` and its like are then many times as quick."""
    return np.stack(image.split()).transpose(1, 2, 0)


def pdf_pixels(pdf, dpi=100):
    """The pages as arrays of rows × columns × RGB."""
    return [array(image) for image in pdf_images(pdf, dpi)]


def pdf_texts(pdf):
    with pypdfium2.PdfDocument(_data(pdf)) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def pdf_page(pdf, index, dpi=100):
    """As `pdf_pixels(pdf, dpi)[index]`, without drawing the other pages."""
    with PDFIUM, pypdfium2.PdfDocument(_data(pdf)) as document:
        page = document[index % len(document)]
        return array(drawn_page(page, *pixels_for([side / 72 * MM_PER_INCH for side in page.get_size()], dpi)))


def svg_pixels(svg, width, height):
    """CairoSVG would wrap all elements anew for each letter, and compress each picture only to read it again."""
    cairosvg, subtree = need_cairosvg(), ElementWrapper.iter_subtree
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ElementWrapper, "from_xml_root", cache(ElementWrapper.from_xml_root))
        patch.setattr(ElementWrapper, "iter_subtree", cache(lambda root: list(subtree(root))))
        patch.setattr(Image.Image, "save", partialmethod(Image.Image.save, compress_level=0))
        png = cairosvg.svg2png(_data(svg), output_width=width, output_height=height, background_color="white")
    return array(Image.open(io.BytesIO(png)).convert("RGB"))


def original(picture):
    """Stands in for the picture loader where a picture is a plain JPEG already."""
    return picture.path.read_bytes()


def scene_image(scene, size, dpi=100, pictures=original):
    """A scene on white, through the real PDF writer."""
    document = Document("scene", "scene", "pages", (Page(size, scene),), 1)
    return next(pdf_images(pdf_bytes(document, pictures), dpi))
