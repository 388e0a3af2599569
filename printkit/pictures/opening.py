"""Opens a file of pixels by its content, and reads what its header says."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from PIL import Image

from printkit.geometry import Size
from printkit.messages import Message
from printkit.pictures.faults import MOST_PIXELS, BadPicture, check_page, check_pixels, unsupported

_ORIENTATION, _CAMERA, _FOCAL_LENGTH = 0x0112, 0x8769, 0xA405
_TIFF = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
# Each with the place and the bytes of its signature. Other plugins are neither trusted nor worth their import.
_PLUGINS = (
    ("Jpeg", 0, b"\xff\xd8\xff"),
    ("Png", 0, b"\x89PNG"),
    ("WebP", 8, b"WEBP"),
    ("Gif", 0, b"GIF8"),
    ("Bmp", 0, b"BM"),
)
_MOST_NOTES = 64 * 2**20
"""Pillow refuses a PNG with more than a megabyte of notes, and Photoshop writes more than that."""
_MOST_OBLONG = 8
"""A scanner's two resolutions differ by no more than this factor. Beyond it, the header is nonsense."""

# Pillow's own limit is below a real A3 scan, and its remarks on odd metadata are nothing that a designer can act on.
if Image.MAX_IMAGE_PIXELS:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MOST_PIXELS)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg|Png)ImagePlugin")


class Opened(NamedTuple):
    """A picture whose pixels are not decoded yet."""

    image: Image.Image
    file: IO[bytes]
    exif: Image.Exif
    true_size: tuple[int, int]
    """As it is stored, but in square pixels: a scan of 600 × 300 dpi counts as one of 300 dpi."""

    @property
    def orientation(self) -> int:
        # These two decoders turn the picture themselves.
        value = 1 if self.image.format in ("TIFF", "HEIF") else self.exif.get(_ORIENTATION)
        return value if isinstance(value, int) and 1 <= value <= 8 else 1

    @property
    def upright(self) -> Size:
        stored = Size(*self.true_size)
        return stored.turned if self.orientation > 4 else stored

    @property
    def focal_length(self) -> int | None:
        """In mm, as on 35 mm film."""
        try:
            value = self.exif.get_ifd(_CAMERA).get(_FOCAL_LENGTH)
        except _BAD_METADATA:
            return None
        return value if isinstance(value, int) and 10 <= value <= 1000 else None


_BAD_METADATA = (SyntaxError, ValueError, TypeError, OSError, struct.error)


@contextmanager
def opened(path: Path, page: int = 1) -> Iterator[Opened]:
    with path.open("rb") as file:
        yield open_page(path, file, page)


def open_page(path: Path, file: IO[bytes], page: int = 1) -> Opened:
    """`path` only names the file in messages."""
    image = _by_content(path, file, page)
    check_pixels(path, *image.size)
    exif = _exif(image, file)
    return Opened(image, file, exif, _in_square_pixels(image, exif))


def is_tiff(head: bytes) -> bool:
    return head.startswith(_TIFF)


def _by_content(path: Path, file: IO[bytes], page: int) -> Image.Image:
    head = file.read(64)
    file.seek(0)
    if is_tiff(head):
        from printkit.pictures.tiff import tiff_page

        return tiff_page(path, file, page)
    check_page(path, page, 1)
    for name, offset, signature in _PLUGINS:
        if head.startswith(signature, offset):
            return _with_plugin(name, path, file)
    # Films and cameras' raw files begin in the same way, and only their brands tell them apart.
    brands = head[8 : int.from_bytes(head[:4])] if head.startswith(b"ftyp", 4) else b""
    if b"avif" in brands or b"avis" in brands:
        return _with_plugin("Avif", path, file)
    if any(brand in brands for brand in (b"hei", b"hev", b"mif1", b"msf1")):
        return _heic(path, file)
    if not head:
        raise BadPicture("unreadable-picture", Message("pictures.empty", name=path.name), Message("pictures.download"))
    raise BadPicture("unreadable-picture", Message("pictures.no-picture", name=path.name), Message("pictures.formats"))


def _with_plugin(name: str, path: Path, file: IO[bytes]) -> Image.Image:
    plugin: Any = import_module(f"PIL.{name}ImagePlugin")
    if name == "Png":
        plugin.MAX_TEXT_CHUNK = max(plugin.MAX_TEXT_CHUNK, _MOST_NOTES)
    try:
        return cast(Image.Image, getattr(plugin, f"{name}ImageFile")(file))
    except (SyntaxError, OSError) as fault:
        # As for a JPEG of 12 bits. Should Pillow's words change, the file is still refused, only as damaged.
        if str(fault).lower().startswith(("cannot handle", "unsupported")):
            raise unsupported(path, name.upper()) from fault
        raise


def _heic(path: Path, file: IO[bytes]) -> Image.Image:
    try:
        from pi_heif import HeifImageFile
    except ImportError as fault:
        problem = Message("pictures.no-heic", name=path.name)
        raise BadPicture("no-heic", problem, Message("pictures.instead-of-heic")) from fault
    return cast(Image.Image, HeifImageFile(file))


def _exif(image: Image.Image, file: IO[bytes]) -> Image.Exif:
    try:
        if image.format != "PNG":
            return image.getexif()
        # The PNG plugin would decode the whole picture first. A blank one with its notes gives the same answer.
        blank = Image.new("1", (1, 1))
        blank.info = image.info | ({"exif": late} if (late := _png_exif(file)) else {})
        return blank.getexif()
    except _BAD_METADATA:
        return Image.Exif()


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


def _in_square_pixels(image: Image.Image, exif: Image.Exif) -> tuple[int, int]:
    stated = (image.info.get(key) for key in ("jfif_density", "dpi", "aspect", "resolution"))
    across, down = map(float, next(filter(None, stated), (1, 1)))
    if image.format == "TIFF" and exif.get(_ORIENTATION) in (5, 6, 7, 8):
        across, down = down, across
    coarser = min(across, down)
    if not (across > 0 and down > 0 and 1.02 < max(across, down) / coarser <= _MOST_OBLONG):
        return image.size
    return max(1, round(image.width * coarser / across)), max(1, round(image.height * coarser / down))
