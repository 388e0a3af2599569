"""Opens a picture file by its content, and reads what its header says."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import IO, NamedTuple, cast

from PIL import Image, ImageFile

from printkit.findings import BuildError, Place, error
from printkit.geometry import Rect, Size
from printkit.model.picture import PAINTED, PictureFile

MOST_PIXELS = 300_000_000
WHOLE = Rect(0, 0, 1, 1)
_ORIENTATION = 0x0112
# Each with the place and the bytes of its signature. Other plugins are neither trusted nor worth their import.
_PLUGINS = (
    ("Jpeg", 0, b"\xff\xd8\xff"),
    ("Png", 0, b"\x89PNG"),
    ("Tiff", 0, (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")),
    ("WebP", 8, b"WEBP"),
    ("Avif", 4, (b"ftypavif", b"ftypavis")),
    ("Gif", 0, b"GIF8"),
    ("Bmp", 0, b"BM"),
)
_SAVE_AGAIN = "Copy it again from where it came from, or save it afresh as JPEG or PNG."

# Pillow's own limit is below a real A3 scan, and its remarks on odd metadata are nothing that a designer can act on.
if Image.MAX_IMAGE_PIXELS:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MOST_PIXELS)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg|Png)ImagePlugin")


class BadPicture(Exception):
    def __init__(self, code: str, problem: str, hint: str = _SAVE_AGAIN) -> None:
        """`problem` goes on from the file's name: "is empty."."""
        super().__init__(problem)
        self.code, self.problem, self.hint = code, problem, hint

    def failure(self, name: str, place: Place) -> BuildError:
        return BuildError(error(self.code, f"{name} {self.problem}", self.hint, place))


class Stamp(NamedTuple):
    """A file as it is now, for remembering what was made from it."""

    path: Path
    changed: int
    length: int

    @classmethod
    def of(cls, path: Path) -> "Stamp":
        status = path.stat()
        return cls(path, status.st_mtime_ns, status.st_size)


class Opened(NamedTuple):
    """A picture whose pixels are not decoded yet."""

    image: ImageFile.ImageFile
    orientation: int

    @property
    def sideways(self) -> bool:
        return self.orientation > 4

    @property
    def upright(self) -> Size:
        stored = Size(*self.image.size)
        return stored.turned if self.sideways else stored


def picture_file(path: Path, name: str, place: Place, *, trim: bool | None = None, whiten: bool = False) -> PictureFile:
    """Raises a Refusal. With `trim` set either way the picture has a crop, and so no black edge is remarked on."""
    try:
        with blaming_the_file():
            if is_vector(path):
                from printkit.pictures.artwork import artwork_size

                return PictureFile(path, name, artwork_size(path), vector=True, place=place)
            with opened(path) as picture:
                size, caption = picture.upright, _caption(picture.image)
            crop = _paper(Stamp.of(path)) if trim else None if trim is None else WHOLE
    except BadPicture as bad:
        raise bad.failure(name, place) from bad
    if crop:
        size = Size(max(1, round(size.width * crop.width)), max(1, round(size.height * crop.height)))
    return PictureFile(path, name, size, crop, whiten, caption=caption, place=place)


def _caption(image: Image.Image) -> str | None:
    comment = image.info.get("comment", "")
    text = comment.decode("latin-1") if isinstance(comment, bytes) else str(comment)
    return text.removeprefix(PAINTED)[:80] if text.startswith(PAINTED) else None


@contextmanager
def blaming_the_file() -> Iterator[None]:
    """Decoders fail on a damaged file in more ways than can be listed."""
    try:
        yield
    except BadPicture:
        raise
    except MemoryError as fault:
        raise BadPicture("too-large", "does not fit into memory.", "Save it smaller, or as a plain JPEG.") from fault
    except Exception as fault:
        problem = f"cannot be read: {fault.strerror}." if isinstance(fault, OSError) and fault.strerror else None
        raise BadPicture("unreadable-picture", problem or "is damaged or cut short.") from fault


def is_vector(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(256)
    return head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


@contextmanager
def opened(path: Path) -> Iterator[Opened]:
    with path.open("rb") as file:
        image = _by_content(file)
        if image.width * image.height > MOST_PIXELS:
            problem = f"has {image.width} × {image.height} pixels, and the limit is {MOST_PIXELS // 10**6} megapixels."
            raise BadPicture("too-large", problem, "Scan or save it smaller. 300 ppi is plenty.")
        yield Opened(image, _orientation(image, file))


def _by_content(file: IO[bytes]) -> ImageFile.ImageFile:
    head = file.read(16)
    file.seek(0)
    for name, offset, signature in _PLUGINS:
        if head.startswith(signature, offset):
            plugin = getattr(import_module(f"PIL.{name}ImagePlugin"), f"{name}ImageFile")
            return cast(ImageFile.ImageFile, plugin(file))
    if head.startswith(b"ftyp", 4):
        try:
            from pi_heif import HeifImageFile
        except ImportError as fault:
            problem = "is a HEIC picture, which takes the package pi-heif, and that is not installed."
            raise BadPicture("no-heic", problem, "Save it as JPEG, or install printkit with Python 3.14.") from fault
        return cast(ImageFile.ImageFile, HeifImageFile(file))
    if not head:
        raise BadPicture(
            "unreadable-picture", "is empty.", "If it is kept in a cloud, download it. Else copy it again."
        )
    what = "a PDF, not a picture" if head.startswith(b"%PDF") else "not a picture that printkit can read"
    raise BadPicture("unreadable-picture", f"is {what}.", "Save it as JPEG, PNG, TIFF, WebP, HEIC or SVG.")


def _orientation(image: ImageFile.ImageFile, file: IO[bytes]) -> int:
    # These two decoders turn the picture themselves.
    if image.format in ("TIFF", "HEIF"):
        return 1
    try:
        if image.format == "PNG" and (late := _png_exif(file)):
            image.info["exif"] = late
        # Not the PNG plugin's own method, which decodes the whole picture first.
        value = Image.Image.getexif(image).get(_ORIENTATION)
    except (SyntaxError, ValueError, TypeError, OSError, struct.error):
        return 1
    return value if isinstance(value, int) and 1 <= value <= 8 else 1


def _png_exif(file: IO[bytes]) -> bytes | None:
    """Some programs write it after the pixels."""
    file.seek(8)
    while len(head := file.read(8)) == 8:
        length, name = struct.unpack(">I4s", head)
        if name == b"eXIf":
            return file.read(min(length, 1 << 20))
        if not name.isalpha():
            break
        file.seek(length + 4, 1)
    return None


@lru_cache(maxsize=4096)
def _paper(stamp: Stamp) -> Rect:
    from printkit.pictures.decode import glance
    from printkit.pictures.edges import SIDE, inside_black_edge

    return inside_black_edge(glance(stamp.path, SIDE)) or WHOLE
