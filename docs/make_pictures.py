"""Make the manual's pictures anew from real builds: `make pictures`. The studio's need Chromium."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

DOCS = Path(__file__).parent
PRINTKIT = [sys.executable, "-m", "printkit"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PER_MM = 8
TABLE = "#d9d2c2"


def placed_pieces(folder: Path, part: str, side: str) -> list[tuple[int, dict]]:
    """The manifest's entries, each with its page."""
    entry = next(p for p in json.loads((folder / "manifest.json").read_bytes())["parts"] if p["part"] == part)
    return [(n, p) for n, page in enumerate(entry["pages"]) for p in page["pieces"] if p["side"] == side]


def piece(folder: Path, part: str, index: int, side: str = "front") -> Image.Image:
    """The part's nth piece, cut out of its PDF and turned upright."""
    number, placed = placed_pieces(folder, part, side)[index]
    x, y, width, height = (round(length * PER_MM) for length in placed["rect_mm"])
    image = page(folder, part, number).crop((x, y, x + width, y + height)).rotate(placed["rotation"], expand=True)
    mask = Image.new("L", image.size)
    radius = image.width / 2 if width == height else 3 * PER_MM
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius, 255)
    image.putalpha(mask)
    return image


def card(folder: Path, id: str, side: str = "front") -> Image.Image:
    """By its id, since the press spreads the cards over the sheets."""
    return piece(folder, "cards", [placed["id"] for _, placed in placed_pieces(folder, "cards", side)].index(id), side)


def page(folder: Path, part: str, number: int = 0) -> Image.Image:
    with pypdfium2.PdfDocument(folder / f"{part}.pdf") as pdf:
        return pdf[number].render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGBA")


def lay_out(name: str, width: int, *rows: list[Image.Image]) -> None:
    """Each row's pictures get one height, such that the row fills the width."""
    wide, gap = 2 * width, width // 36
    placed, y = [], gap
    for row in rows:
        height = round((wide - gap * (len(row) + 1)) / sum(image.width / image.height for image in row))
        x = gap
        for image in row:
            scaled = image.resize((round(image.width * height / image.height), height), Image.Resampling.LANCZOS)
            placed.append((scaled, x, y))
            x += scaled.width + gap
        y += height + gap
    table = Image.new("RGB", (wide, y), TABLE)
    for image, x, y in placed:
        table.paste("#8d8676", (x + 2, y + 5), image)
    table = table.filter(ImageFilter.GaussianBlur(6))
    for image, x, y in placed:
        table.paste(image, (x, y), image)
    save(table.reduce(2), name)


def save(image: Image.Image, name: str) -> None:
    image.convert("RGB").save(DOCS / "pictures" / name, quality=88, subsampling=0, optimize=True)


def studio(scratch: Path, language: str, name: str) -> None:
    design = shutil.copytree(DOCS.parent / "designs" / "seaside", scratch / language / "my-set")
    command = [*PRINTKIT, "studio", design, "--no-browser", "--lang", language]
    settings = os.environ | {"XDG_CONFIG_HOME": str(scratch / "settings")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
                tab = browser.new_page(viewport={"width": 1280, "height": 790})
                tab.goto(re.search(r"http://\S+", server.stdout.readline())[0] + "#/here/my-set/pictures")
                tab.wait_for_function("() => [...document.images].filter(image => image.naturalWidth).length > 10")
                tab.screenshot(path=scratch / "studio.png")
        finally:
            server.terminate()
    save(Image.open(scratch / "studio.png"), name)


def main(out: Path) -> None:
    subprocess.run(
        [*PRINTKIT, "build", "--format", "pdf", "--lang", "en", "--out", out], check=True, capture_output=True
    )
    game, sea = out / "goldige-ziffer", out / "seaside"
    cards = [card(game, id) for id in ("number-10-01", "number-6-01", "number-joker-01", "picture-02", "picture-08")]
    cards += [card(sea, "picture-04"), card(out / "twilight", "picture-01"), card(game, "number-10-01", "back")]
    others = [piece(game, "value-tables", 0), piece(out / "puff", "board-poster", 0)]
    others += [card(out / "deck-kings", "eichel-konig"), card(out / "deck-chinese", "old-thousand")]
    lay_out("overview.jpg", 1500, cards, others)
    lay_out("expansion.jpg", 900, [*(card(sea, f"picture-{n:02}") for n in (1, 4, 7)), card(sea, "picture-01", "back")])
    sets = [sea, out / "twilight", game]
    sets_cards = [card(folder, f"picture-{number:02}") for folder in sets for number in (4, 7)]
    lay_out("sets.jpg", 1200, sets_cards, [piece(folder, "value-tables", 0) for folder in sets])
    studio(out, "en", "studio.jpg")
    studio(out, "de", "atelier.jpg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
