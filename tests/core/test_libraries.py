"""What the libraries do for us, briefly. `.ci/try-lowest` runs this with the lowest versions that we allow."""

import csv
import pkgutil
from importlib import import_module

import pytest
import xlsxwriter
from PIL import Image
from support import make_expansion, part, pdf_texts, run, run_json

import printkit

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 5"><path d="M0 0H4V5H0Z" fill="#20a040"/></svg>'


def _cards(folder, out, *options):
    result = run("build", folder, "--only", "cards", "--out", out, *options)
    assert result.exit_code == 0, result.output
    return part(out / folder.name, "cards")


def test_every_module_finds_what_it_imports():
    names = [module.name for module in pkgutil.walk_packages(printkit.__path__, "printkit.")]
    assert all(import_module(name) for name in names if not name.endswith("__main__"))


@pytest.mark.parametrize("file", ["green.avif", "green.svg"])
def test_a_picture_reaches_the_png_sheet(tmp_path, file):
    folder = make_expansion(tmp_path / "set", row1={"picture": file})
    if file.endswith(".svg"):
        (folder / file).write_text(SVG)
    else:
        Image.new("RGB", (420, 540), "#20a040").save(folder / file)
    cards = _cards(folder, tmp_path / "out", "--format", "png", "--dpi", 40)
    colours = Image.open(tmp_path / "out" / "set" / cards["pages"][0]["png"]).getcolors(10**6)
    green = sum(count for count, (r, g, b) in colours if max(abs(r - 0x20), abs(g - 0xA0), abs(b - 0x40)) < 6)
    assert green > 2000


def test_a_line_break_in_a_workbook_is_no_text(tmp_path):
    folder = make_expansion(tmp_path / "set")
    rows = list(csv.reader((folder / "pictures.csv").read_text().splitlines()))
    (folder / "pictures.csv").unlink()
    rows[1][1] = "two\r\nlines"
    with xlsxwriter.Workbook(folder / "pictures.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    cards = _cards(folder, tmp_path / "out", "--format", "pdf")
    text = pdf_texts(tmp_path / "out" / "set" / cards["pdf"])[0]
    assert "lines" in text and "x000D" not in text


def test_the_commands_run(tmp_path):
    assert run("build", "puff", "--lang", "de", "--out", tmp_path).exit_code == 0
    assert any(pdf_texts(tmp_path / "puff" / "rules.pdf"))
    assert "seaside" in run("list").output and run_json("list")
    assert "--paper" in run("build", "--help").output
    assert run("build", "--paper").exit_code == 2
