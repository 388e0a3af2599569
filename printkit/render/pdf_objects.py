"""Our own PDF files, read back. It is no reader for other programs' files."""

import re
import zlib

_REFERENCE = rb"\d+ 0 R"
_STREAM = re.compile(rb">>\s*stream\r?\n")


class PdfObjects:
    """Objects are named by their references, such as `b"7 0 R"`. What is not there raises `LookupError`."""

    def __init__(self, pdf: bytes) -> None:
        self._pdf = pdf
        table = int(pdf[pdf.rindex(b"startxref") :].split()[1])
        listed, _, self.trailer = pdf[table:].partition(b"trailer")
        starts = [int(offset) for offset in re.findall(rb"(\d{10}) \d{5} [nf]", listed)][1:]
        ends = dict(zip(sorted(starts), [*sorted(starts)[1:], table], strict=True))
        self._spans = {b"%d 0 R" % number: (start, ends[start]) for number, start in enumerate(starts, 1)}
        self.catalogue = self.dictionary(self.reference(self.trailer, "Root"))

    def references(self) -> list[bytes]:
        return list(self._spans)

    def pages(self) -> list[bytes]:
        """Their dictionaries, in order."""
        tree = self.dictionary(self.reference(self.catalogue, "Pages"))
        return [self.dictionary(page) for page in re.findall(_REFERENCE, self.value(tree, "Kids", rb"\[[^\]]*\]"))]

    def dictionary(self, reference: bytes) -> bytes:
        start, end = self._spans[reference]
        stream = _STREAM.search(self._pdf, start, end)
        return self._pdf[start : stream.end() if stream else end]

    def inflated(self, reference: bytes) -> bytes:
        dictionary = self.dictionary(reference)
        start = self._spans[reference][0] + len(dictionary)
        data = self._pdf[start : start + int(self.value(dictionary, "Length", rb"\d+"))]
        return zlib.decompress(data) if b"/FlateDecode" in dictionary else data

    def holds(self, reference: bytes, dictionary: bytes, stream: bytes | None) -> bool:
        """Whether the object is this one, to the byte."""
        found = self.dictionary(reference)
        return dictionary in found and self._pdf.startswith(stream or b"", self._spans[reference][0] + len(found))

    @classmethod
    def reference(cls, dictionary: bytes, key: str) -> bytes:
        return cls.value(dictionary, key, _REFERENCE)

    @staticmethod
    def value(dictionary: bytes, key: str, pattern: bytes) -> bytes:
        found = re.search(rb"/%s\b\s*(%s)" % (key.encode(), pattern), dictionary)
        if not found:
            raise LookupError(key)
        return found[1]
