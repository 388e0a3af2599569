"""A PDF's page as a form in another PDF, where its lettering stays lettering. A form fills the unit square.

As pixels at 600 ppi, a deck would take hundreds of megabytes.
"""

import io
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import pikepdf
from PIL import Image

from printkit.files.digest import file_digest
from printkit.geometry import Matrix, Rect, Size, scale, shift, turn
from printkit.model.picture import PictureFile
from printkit.pictures.faults import reported
from printkit.pictures.pages import as_jpeg
from printkit.pictures.private import without_private_data


class Borrower:
    """Copies pages into a PDF. What they share, such as a font, is copied once."""

    def __init__(self, target: pikepdf.Pdf) -> None:
        self._target = target
        self._sources: dict[Path, pikepdf.Pdf] = {}

    def source(self, path: Path) -> pikepdf.Pdf:
        """A copy without private data, which may be changed."""
        if path not in self._sources:
            source = self._sources[path] = pikepdf.open(io.BytesIO(_cleaned(path, file_digest(path))))
            source.flatten_annotations("print")
            self._take_layers(source)
        return self._sources[path]

    def form(self, path: Path, number: int) -> pikepdf.Object:
        """Of what a viewer shows of the page, upright."""
        page = self.source(path).pages[number - 1]
        page.remove_unreferenced_resources()
        form = self._target.copy_foreign(page.as_form_xobject(handle_transformations=False))
        shown = _rect(page.mediabox).intersection(_rect(page.cropbox))
        form.BBox = [shown.x, shown.y, shown.right, shown.bottom]
        # A PDF's y runs upwards, so a turn is the other way round.
        upright = turn(-int(page.obj.get("/Rotate", 0)), (0.5, 0.5))
        form.Matrix = list(upright @ scale(1 / shown.width, 1 / shown.height) @ shift(-shown.x, -shown.y))
        return form

    def _take_layers(self, source: pikepdf.Pdf) -> None:
        """A layer that the catalogue does not switch off would show."""
        if not isinstance(layers := source.Root.get("/OCProperties"), pikepdf.Dictionary):
            return
        own = self._target.copy_foreign(source.make_indirect(layers))
        groups, states = list(own.get("/OCGs", ())), own.get("/D", pikepdf.Dictionary())
        on = {group.objgen for group in states.get("/ON", ())}
        off = [each for each in groups if each.objgen not in on] if states.get("/BaseState") == "/OFF" else []
        if "/OCProperties" not in self._target.Root:
            self._target.Root.OCProperties = {"/OCGs": [], "/D": {"/OFF": [], "/AS": []}}
        joint = self._target.Root.OCProperties
        joint.OCGs.extend(groups)
        joint.D.OFF.extend([*off, *states.get("/OFF", ())])
        joint.D.AS.extend(states.get("/AS", ()))


def with_pages(pdf: bytes, places: Mapping[int, PictureFile]) -> bytes:
    """Each page goes into the form that has this object number, and that draws it as `/Page`."""
    with pikepdf.open(io.BytesIO(pdf)) as target:
        borrower = Borrower(target)
        for number, picture in places.items():
            with reported(picture.path, picture.name, picture.place):
                form = borrower.form(picture.path, picture.page)
            target.get_object(number, 0).Resources = {"/XObject": {"/Page": form}}
        return saved(target)


def image_in(pdf: pikepdf.Pdf, image: Image.Image, quality: int | None) -> pikepdf.Object:
    """As a JPEG of that quality, or else lossless."""
    name = pikepdf.Name
    data = as_jpeg(image, quality, "4:4:4") if quality else zlib.compress(image.tobytes(), 3)
    entries = {"Filter": name.DCTDecode if quality else name.FlateDecode, "ColorSpace": name.DeviceRGB}
    return pdf.make_stream(
        data, Subtype=name.Image, Width=image.width, Height=image.height, BitsPerComponent=8, **entries
    )


def add_page(pdf: pikepdf.Pdf, points: Size, operators: str, objects: Mapping[str, pikepdf.Object]) -> pikepdf.Page:
    resources = {"/XObject": {f"/{name}": each for name, each in objects.items()}}
    page = pikepdf.Dictionary(Type=pikepdf.Name.Page, MediaBox=[0, 0, *points], Resources=resources)
    page.Contents = pdf.make_stream(operators.encode())
    pdf.pages.append(added := pikepdf.Page(pdf.make_indirect(page)))
    return added


def drawn(name: str, matrix: Matrix) -> str:
    return f"q {' '.join(f'{number:.5f}' for number in matrix)} cm /{name} Do Q"


def saved(pdf: pikepdf.Pdf) -> bytes:
    file = io.BytesIO()
    pdf.save(file, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return file.getvalue()


@lru_cache(maxsize=2)
def _cleaned(path: Path, _content: str) -> bytes:
    return without_private_data(path.read_bytes(), path.name)


def _rect(box: pikepdf.Array) -> Rect:
    left, bottom, right, top = map(float, box)
    return Rect.around([(left, bottom), (right, top)])
