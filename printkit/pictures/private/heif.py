"""HEIC and AVIF, which are boxes that list items. The main picture stays, with its tiles and masks."""

import io
import re
import struct
from collections.abc import Iterable, Iterator

from PIL import Image

from printkit.pictures.private.chunks import bare

_PROPERTIES = b"hvcC av1C ispe pixi pasp colr clap irot imir auxC clli mdcv amve lsel a1op a1lx"


def boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(data):
        size, name = struct.unpack_from(">I4s", data, at)
        head, size = (16, int.from_bytes(data[at + 8 : at + 16])) if size == 1 else (8, size or len(data) - at)
        yield name, data[at + head : at + size]
        at += max(size, head)


def boxed(parts: Iterable[tuple[bytes, bytes]]) -> bytes:
    return b"".join(struct.pack(">I4s", len(body) + 8, name) + body for name, body in parts)


class _Fields(io.BytesIO):
    """The numbers in a box that begins with a version and flags."""

    def __init__(self, body: bytes) -> None:
        super().__init__(body)
        self.version, self.flags = self.number(1), self.number(3)

    def number(self, size: int) -> int:
        return int.from_bytes(struct.unpack(f"{size}s", self.read(size))[0])


def heif(data: bytes, exif: Image.Exif) -> bytes:
    top = dict(boxes(data))
    meta = dict(boxes(top[b"meta"][4:]))
    main, links = int.from_bytes(meta[b"pitm"][4:]), list(_links(meta.get(b"iref", bytes(4))))
    kept = [main]
    for item in kept:
        parts = [part for name, (source, *targets) in links if (name, source) == (b"dimg", item) for part in targets]
        masks = [source for name, (source, *targets) in links if name == b"auxl" and item in targets]
        kept += [each for each in dict.fromkeys(parts + masks) if each not in kept]
    links = [(name, [each for each in ids if each in kept]) for name, ids in links if ids[0] in kept]
    types = {item: (hidden, kind) for item, hidden, kind in sorted(_items(meta[b"iinf"])) if item in kept}
    contents = {item: content for item, content in _contents(meta, data) if item in kept}
    if exif:
        item = max(kept) + 1
        types[item], contents[item] = (1, b"Exif"), bytes(4) + bare(exif)
        links.append((b"cdsc", [item, main]))
    iinf = boxed((b"infe", struct.pack(">B2xBH2x4sx", 2, hidden, item, kind)) for item, (hidden, kind) in types.items())
    iref = boxed((name, struct.pack(f">{len(to) + 2}H", at, len(to), *to)) for name, (at, *to) in links if to)
    children = [
        (b"hdlr", bytes(8) + b"pict" + bytes(13)),
        (b"pitm", struct.pack(">4xH", main)),
        (b"iinf", struct.pack(">4xH", len(types)) + iinf),
        (b"iref", bytes(4) + iref),
        (b"iprp", boxed(_properties(meta[b"iprp"], kept))),
    ]

    def header(start: int) -> bytes:
        iloc = struct.pack(">4xBxH", 0x44, len(types))
        for item in types:
            iloc += struct.pack(">H2xHII", item, 1, start, len(contents[item]))
            start += len(contents[item])
        # The brands of a gain map, a burst or a film would promise what is gone.
        brands = re.sub(b"tmap|msf1|hevc|avis", b"mif1", top[b"ftyp"])
        return boxed([(b"ftyp", brands), (b"meta", bytes(4) + boxed([*children, (b"iloc", iloc)]))])

    return header(len(header(0)) + 8) + boxed([(b"mdat", b"".join(contents[item] for item in types))])


def _items(iinf: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Each one's number, whether it is hidden, and its type."""
    for _, body in boxes(iinf[8 if iinf[0] else 6 :]):
        hidden, item, kind = struct.unpack_from(">3xBI2x4s" if body[0] == 3 else ">3xBH2x4s", body)
        yield item, hidden, kind


def _links(iref: bytes) -> Iterator[tuple[bytes, list[int]]]:
    """Each with the item that it leads from, and then those that it leads to."""
    size = 4 if iref[0] else 2
    for name, body in boxes(iref[4:]):
        fields = _Fields(bytes(4) + body)
        yield name, [fields.number(size), *(fields.number(size) for _ in range(fields.number(2)))]


def _contents(meta: dict[bytes, bytes], data: bytes) -> Iterator[tuple[int, bytes]]:
    iloc = _Fields(meta[b"iloc"])
    offset, length, base, index = (int(digit, 16) for digit in iloc.read(2).hex())
    size = 4 if iloc.version == 2 else 2
    for _ in range(iloc.number(size)):
        item, source = iloc.number(size), (data, meta.get(b"idat", b""))[iloc.number(2) if iloc.version else 0]
        _, start, content = iloc.number(2), iloc.number(base), b""
        for _ in range(iloc.number(2)):
            _, at, count = iloc.number(index if iloc.version else 0), start + iloc.number(offset), iloc.number(length)
            content += struct.unpack_from(f"{count or len(source) - at}s", source, at)[0]
        yield item, content


def _properties(iprp: bytes, kept: list[int]) -> Iterator[tuple[bytes, bytes]]:
    """Items name them by their numbers, so one that goes leaves an empty box."""
    old = dict(boxes(iprp))
    properties = [(name, body) if name in _PROPERTIES.split() else (b"free", b"") for name, body in boxes(old[b"ipco"])]
    ipma, entries = _Fields(old[b"ipma"]), []
    size = 2 if ipma.flags & 1 else 1
    for _ in range(ipma.number(4)):
        item, uses = ipma.number(4 if ipma.version else 2), [ipma.number(size) for _ in range(ipma.number(1))]
        # The highest bit says that a reader must understand the property.
        uses = [use for use in uses if properties[use % (1 << 8 * size - 1) - 1][0] != b"free"]
        if item in kept:
            entries.append(struct.pack(f">HB{len(uses)}{'BH'[size - 1]}", item, len(uses), *uses))
    yield b"ipco", boxed(properties)
    yield b"ipma", struct.pack(">II", ipma.flags, len(entries)) + b"".join(entries)
