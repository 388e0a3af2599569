"""A picture's copy tells nothing of its place, owner or camera, and shows the same."""

import base64
import io
import struct
import sys
from pathlib import Path

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base

from printkit.model.picture import PAINTED
from printkit.pictures.faults import BadPicture
from printkit.pictures.pages import load_page, page_count, page_header
from printkit.pictures.private import without_private_data
from printkit.words import Words

SECRET = b"Secret"
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret street</x:xmpmeta>'
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
LATITUDE = 48_137_154
"""In millionths of a degree. EXIF holds it as a number, which a search for words would miss."""
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 48 32" {}>{}</svg>'
)


def grain(mode="RGB", seed=1):
    """Any second lossy encoding would change it."""
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (32, 48, 4), np.uint8)).convert(mode)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def photo(kind="JPEG", mode="RGB", orientation=6, **options):
    exif = Image.Exif()
    exif.update({Base.Orientation: orientation, Base.Artist: "Secret owner", Base.Model: "Secret phone"})
    exif[IFD.Exif] = {Base.FocalLengthIn35mmFilm: 26, Base.BodySerialNumber: "Secret 1", Base.MakerNote: SECRET}
    exif[IFD.GPSInfo] = {GPS.GPSLatitude: (LATITUDE, 0, 0), GPS.GPSAreaInformation: b"Secret garden"}
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", "Secret owner")
    notes.add(b"prVt", SECRET, after_idat=True)
    private = {"exif": exif.tobytes(), "xmp": XMP, "comment": SECRET, "pnginfo": notes}
    return saved(grain(mode), kind, icc_profile=PROFILE, **private | options)


@pytest.fixture
def cleaned(tmp_path):
    """Gives the copy, and asserts what holds for every copy."""

    def pages(data, name):
        (path := tmp_path / name).write_bytes(data)
        numbers = range(1, page_count(path) + 1)
        return [(page_header(path, page), load_page(path, page, 1).tobytes()) for page in numbers]

    def clean(data):
        copy = without_private_data(data)
        assert SECRET in data and SECRET not in copy
        assert LATITUDE.to_bytes(4, "big") not in copy and LATITUDE.to_bytes(4, "little") not in copy
        assert pages(copy, "copy") == pages(data, "original")
        assert without_private_data(copy) == copy
        return copy

    return clean


@pytest.mark.parametrize("orientation", [1, 2, 6])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_a_photo_keeps_its_format_profile_and_focal_length(cleaned, kind, orientation):
    copy = Image.open(io.BytesIO(cleaned(photo(kind, orientation=orientation))))
    assert (copy.format, copy.info["icc_profile"]) == (kind, PROFILE)
    assert copy.getexif().get_ifd(IFD.Exif) == {Base.FocalLengthIn35mmFilm: 26}
    assert IFD.GPSInfo not in copy.getexif()


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "CMYK", {}),
        ("JPEG", "RGB", {"progressive": True, "restart_marker_blocks": 1, "dpi": (600, 300)}),
        ("PNG", "P", {"transparency": 3}),
        ("PNG", "I;16", {"dpi": (600, 300)}),
        ("WEBP", "RGBA", {}),
        ("AVIF", "RGBA", {}),
        ("GIF", "P", {"transparency": 3}),
        ("GIF", "L", {}),
        ("BMP", "RGB", {}),
        ("TIFF", "RGB", {"compression": "jpeg", "exif": b"", "artist": "Secret owner"}),
        ("TIFF", "RGBA", {"compression": "tiff_lzw", "exif": b"", "artist": "Secret owner", "strip_size": 999}),
    ],
)
def test_every_way_to_store_pixels_stays_and_what_follows_them_goes(cleaned, kind, mode, options):
    data = photo(kind, mode, **options) + struct.pack(">I4s", 14, b"mpvd") + SECRET
    old, new = (Image.open(io.BytesIO(each)) for each in (data, cleaned(data)))
    assert (new.format, new.mode, new.tobytes()) == (kind, old.mode, old.tobytes())
    assert new.info.get("transparency") == old.info.get("transparency")


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "TIFF"])
def test_first_frames_and_all_pages_stay(cleaned, kind):
    cleaned(photo(kind, save_all=True, append_images=[grain(seed=2)]))


def test_a_phones_second_picture_and_film_go(cleaned):
    copy = cleaned(photo("MPO", save_all=True, append_images=[grain(seed=2)]) + b"\0\0\0\x18ftypmp42Secret film")
    assert copy.count(b"\xff\xd8\xff") == 1 and b"MPF\0" not in copy and copy.endswith(b"\xff\xd9")


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="pi-heif has no wheel for this Python")
def test_a_heic_photo_loses_its_owner(cleaned):
    assert cleaned(Path(__file__).with_name("quartered.heic").read_bytes())[4:12] == b"ftypheic"


@pytest.mark.parametrize("kind", ["JPEG", "GIF"])
def test_a_painted_picture_keeps_its_caption(kind):
    copy = without_private_data(saved(grain(), kind, comment=f"{PAINTED}7"))
    assert Image.open(io.BytesIO(copy)).info["comment"] == f"{PAINTED}7".encode()


@pytest.mark.filterwarnings("ignore:.* not reachable from .AcroForm")
def test_a_pdf_loses_its_author_notes_attachments_and_the_data_of_its_photos(cleaned):
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(saved(grain(), "PDF", save_all=True, append_images=[grain(seed=2)]))) as pdf:
        pdf.docinfo.Author = "Secret owner"
        pdf.attachments["Secret.txt"] = SECRET
        pdf.Root.Metadata = pdf.pages[0].Metadata = pdf.make_stream(XMP)
        note = pikepdf.Dictionary(Subtype=pikepdf.Name.Square, Rect=[4, 4, 20, 20], C=[1, 0, 0], T="Secret owner")
        look = pikepdf.Dictionary(N=pdf.make_stream(b"0 0 9 9 re f", Subtype=pikepdf.Name.Form, BBox=[0, 0, 9, 9]))
        field = pikepdf.Dictionary(Subtype=pikepdf.Name.Widget, Rect=[30, 4, 39, 13], AP=look, T="Secret field")
        pdf.pages[0].Annots = [note, field := pdf.make_indirect(field)]
        pdf.Root.AcroForm = pikepdf.Dictionary(Fields=[field])
        pdf.pages[1].Resources.XObject.image.write(photo(), filter=pikepdf.Name.DCTDecode)
        pdf.save(file, compress_streams=False, fix_metadata_version=False)
    with pikepdf.open(io.BytesIO(cleaned(file.getvalue()))) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" not in each]
        assert streams and not any(SECRET in stream.read_bytes() for stream in streams)


def test_a_pdf_loses_its_layers_names_and_the_data_of_an_inline_photo(cleaned):
    with pikepdf.new() as pdf:
        usage = pikepdf.Dictionary(CreatorInfo=pikepdf.Dictionary(Creator="Secret program"))
        layer = pdf.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Secret layer", Usage=usage))
        pdf.Root.OCProperties = pikepdf.Dictionary(OCGs=[layer], D=pikepdf.Dictionary())
        inline = b"48 0 0 32 0 0 cm BI /W 48 /H 32 /BPC 8 /CS /RGB /F /DCT ID " + photo() + b"\nEI\n"
        pdf.add_blank_page(page_size=(48, 32)).Contents = pdf.make_stream(inline)
        pdf.save(file := io.BytesIO(), compress_streams=False)
    with pikepdf.open(io.BytesIO(cleaned(file.getvalue()))) as pdf:
        assert SECRET not in pdf.pages[0].Contents.read_bytes()


def test_artwork_loses_its_editors_notes_and_the_data_of_its_photos(cleaned):
    inside = photo(orientation=1)
    notes = 'xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:export-filename="/home/Secret/a.png"'
    body = (
        "<!-- Secret --><title>Secret</title><metadata>Secret</metadata><i:page>Secret</i:page>"
        f'<image width="48" height="32" xlink:href="data:image/jpeg;base64,{base64.b64encode(inside).decode()}"/>'
        '<style>rect { fill: teal }</style><a href="https://Secret.example"><rect width="9" height="9"/></a>'
    )
    assert base64.b64encode(without_private_data(inside)) in cleaned(SVG.format(notes, body).encode())


@pytest.mark.parametrize(
    ("data", "code"),
    [
        *((photo(kind)[:-200], "unreadable-picture") for kind in ("JPEG", "PNG", "WEBP", "TIFF", "AVIF", "GIF")),
        (b"", "unreadable-picture"),
        (b"%PDF-1.7", "unreadable-picture"),
        (b"<html></html>", "unreadable-picture"),
        (SVG.format("", '<image xlink:href="home/a.png"/>').encode(), "outside-artwork"),
    ],
    ids=["jpeg", "png", "webp", "tiff", "avif", "gif", "empty", "pdf", "web page", "linked picture"],
)
def test_what_cannot_be_cleaned_is_refused_by_its_name(data, code):
    with pytest.raises(BadPicture) as refusal:
        without_private_data(data, "swan.jpg")
    assert refusal.value.code == code and "swan.jpg" in Words("en").say(refusal.value.problem)
