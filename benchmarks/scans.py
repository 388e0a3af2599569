"""The workload: a Goldige Ziffer whose pictures are distinct, grainy 1800 × 2500 px scans.

Usage: python scans.py FOLDER COUNT
"""

import csv
import itertools
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image

SIZE = (1800, 2500)
PRICES = [counts for counts in itertools.product(range(3), repeat=4) if 3 <= sum(counts) <= 6]


def _noise(rng: np.random.Generator, cells: tuple[int, int], size: tuple[int, int]) -> np.ndarray:
    coarse = Image.fromarray(rng.standard_normal(cells[::-1], np.float32))
    return np.asarray(coarse.resize(size, Image.Resampling.BICUBIC))


def _scan(path: Path, seed: int) -> None:
    """Washes on cream paper, its tooth and the sensor's noise: about 1.2 MB as a JPEG, like a real scan."""
    rng = np.random.default_rng(seed)
    small = (SIZE[0] // 5, SIZE[1] // 5)
    washes = (np.clip(_noise(rng, (5, 7), small) * 5 - 2, 0, 1)[..., None] * rng.random(3) for _ in range(9))
    # The margin is bare, so that `whiten` has its work to do.
    painted = np.pad(np.ones((small[1] - 60, small[0] - 60, 1)), ((30, 30), (30, 30), (0, 0)))
    paper = Image.fromarray((np.exp(-0.35 * sum(washes) * painted) * (240, 235, 224)).astype(np.uint8))
    grain = 4 * _noise(rng, (SIZE[0] // 4, SIZE[1] // 4), SIZE) + 5.2 * rng.standard_normal(SIZE[::-1], np.float32)
    pixels = np.asarray(paper.resize(SIZE, Image.Resampling.BILINEAR)) + grain[..., None]
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(path, quality=90)


def make_design(folder: Path, count: int) -> Path:
    """Made once, and left as it is when it is there already."""
    table = folder / "pictures.csv"
    if not table.exists():
        folder.mkdir(parents=True, exist_ok=True)
        names = [f"scan-{index + 1:04}.jpg" for index in range(count)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(_scan, (folder / name for name in names), range(count)))
        (folder / "design.toml").write_text('kind = "goldige-ziffer"\n', encoding="utf-8")
        with table.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(("picture", "title", "price", "numeral"))
            for index, name in enumerate(names):
                price = "-".join(map(str, PRICES[index * 7 % len(PRICES)]))
                writer.writerow((name, f"Quiet Harbour {index + 1}", price, index % 10 + 1))
    return folder


if __name__ == "__main__":
    make_design(Path(sys.argv[1]), int(sys.argv[2]))
