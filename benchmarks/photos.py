"""The workload of photos: 12 megapixels each, of a bundled painting on a sheet that lies askew on a table.

Usage: python photos.py FOLDER COUNT
"""

import io
import sys
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

SIZE = (3000, 4000)
PAINTINGS = sorted((Path(__file__).parent.parent / "designs" / "seaside").glob("*.jpg"))


def _photo(seed: int) -> bytes:
    """With lamplight, wood and the sensor's noise: about 3 MB, and on its side, as a phone stores it."""
    rng = np.random.default_rng(seed)
    small = (SIZE[0] // 2, SIZE[1] // 2)
    wood = cv2.resize(rng.normal(1, 0.08, (5, 120)).astype(np.float32), small, interpolation=cv2.INTER_CUBIC)
    scene = wood[..., None] * np.float32((165, 112, 66))
    sheet = np.asarray(ImageOps.expand(Image.open(PAINTINGS[seed]), 70, "white"), np.float32)
    square = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
    quad = (np.float32([(0.2, 0.17), (0.82, 0.19), (0.86, 0.83), (0.12, 0.8)]) + rng.normal(0, 0.01, (4, 2))) * small
    matrix = cv2.getPerspectiveTransform(np.float32(square * sheet.shape[1::-1]), np.float32(quad))
    cv2.warpPerspective(sheet, matrix, small, scene, borderMode=cv2.BORDER_TRANSPARENT)
    scene *= np.linspace(1, 0.82, small[1], dtype=np.float32)[:, None, None] * np.float32((0.84, 0.77, 0.66))
    pixels = cv2.resize(scene, SIZE) + 4 * rng.standard_normal((*SIZE[::-1], 1), np.float32)
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(pixels.clip(0, 255).astype(np.uint8))).save(file, "JPEG", quality=90, exif=exif)
    return file.getvalue()


def make_photos(folder: Path, count: int) -> None:
    """Ten are different to look at. The others differ in their bytes, so that no cache takes one for another."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(len(PAINTINGS)):
        jpeg = _photo(seed)
        for index in range(seed, count, len(PAINTINGS)):
            # The last step of the quantisation table. A byte at the file's end would be left out of a design's copy.
            changed = bytearray(jpeg)
            changed[jpeg.index(b"\xff\xdb") + 68] += index // len(PAINTINGS)
            (folder / f"harbour-view-{index + 1:03}.jpg").write_bytes(changed)


if __name__ == "__main__":
    make_photos(Path(sys.argv[1]), int(sys.argv[2]))
