"""PDF/X files, read by pikepdf and separated by Ghostscript. Nothing here comes from the writer or its preflight."""

import io
import math
import shutil
import subprocess

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms, ImageFilter
from scipy import ndimage
from support import export, make_expansion, missing, pdf_texts, press_profile, run, snapshot, thorough

from printkit.scene.nodes import place

MM = 72 / 25.4
XMP = {
    "http://www.npes.org/pdfx/ns/id/": ["GTS_PDFXVersion"],
    "http://ns.adobe.com/xap/1.0/mm/": ["DocumentID", "VersionID", "RenditionClass"],
    "http://ns.adobe.com/xap/1.0/": ["CreateDate", "ModifyDate", "MetadataDate"],
    "http://ns.adobe.com/pdf/1.3/": ["Trapped"],
}


@pytest.fixture(scope="module")
def profile():
    return press_profile()


@pytest.fixture(scope="module")
def exported(tmp_path_factory, profile):
    """The card game as X-4, and the board game with its fine woodcut lines as X-1a."""
    return {
        standard: export(tmp_path_factory.mktemp(standard), "pdfx", design, "--standard", standard, "--icc", profile)
        for standard, design in (("x4", "goldige-ziffer"), ("x1a", "puff"))
    }


def _separated(pdf, page, dpi, *options):
    """A page's four plates, in percent."""
    if not shutil.which("gs"):
        missing("Ghostscript is not installed")
    pages = f"-dFirstPage={page}", f"-dLastPage={page}"
    command = ["gs", "-q", "-sDEVICE=pamcmyk32", "-dUseFastColor", f"-r{dpi}", *pages, *options, "-o", "-", pdf]
    header, _, data = subprocess.run(command, capture_output=True, check=True).stdout.partition(b"ENDHDR\n")
    height = int(header.split(b"HEIGHT")[1].split()[0])
    return np.frombuffer(data, np.uint8).reshape(height, -1, 4) / 2.55


def _drawn(holder, memory):
    """Each line's width, each picture's size a pixel, each letter's size and ink, and each colour that is set."""
    if holder.objgen not in memory:
        found, scale, fill, stack = set(), 1.0, None, []
        for operands, operator in pikepdf.parse_content_stream(holder, "q Q cm w k K g G rg RG cs CS gs Do Tm"):
            name = str(operator)
            if name == "q":
                stack.append((scale, fill))
            elif name == "Q":
                scale, fill = stack.pop()
            elif name == "cm":
                a, b, c, d = map(float, operands[:4])
                scale, last = scale * math.sqrt(abs(a * d - b * c)), (a, b, c, d)
            elif name == "w":
                found.add(("line", float(operands[0]) * scale, None))
            elif name == "Tm":
                found.add(("text", float(operands[0]) * scale, fill))
            elif name == "gs":
                assert set(holder.Resources.ExtGState[operands[0]].keys()) == {"/Type", "/OP", "/op", "/OPM"}
            elif name == "CS":
                assert [*holder.Resources.ColorSpace[operands[0]]][:3] == ["/Separation", operands[0], "/DeviceCMYK"]
            elif name != "Do":
                inks = tuple(map(float, operands)) if name in "kK" else name
                fill = inks if name == "k" else fill
                found.add(("colour", 0, inks))
            elif (inner := holder.Resources.XObject[operands[0]]).Subtype == "/Form":
                found |= {(kind, size * scale, about) for kind, size, about in _drawn(inner, memory)}
            else:
                assert last[1:3] == (0, 0)
                found.add(("picture", scale / math.sqrt(inner.Width * inner.Height), str(inner.ColorSpace)))
        memory[holder.objgen] = found
    return memory[holder.objgen]


def _check_any_pdfx(pdf, profile, ink_limit):
    assert pdf.check_pdf_syntax() == [] and len(pdf.trailer.ID) == 2
    assert str(pdf.docinfo.Title) and pdf.docinfo.CreationDate == pdf.docinfo.ModDate
    assert str(pdf.docinfo.CreationDate).startswith("D:20") and pdf.docinfo.Trapped == pikepdf.Name("/False")
    (intent,) = pdf.Root.OutputIntents
    assert (intent.S, intent.DestOutputProfile.N) == ("/GTS_PDFX", 4) and intent.OutputConditionIdentifier
    assert intent.DestOutputProfile.read_bytes() == profile.read_bytes()
    drawn, memory = set(), {}
    for page in pdf.pages:
        media, bleed, trim = (np.array([*page.obj[box]], float) for box in ("/MediaBox", "/BleedBox", "/TrimBox"))
        assert ((bleed - media) * (1, 1, -1, -1) > -0.01).all() and ((trim - bleed) * (1, 1, -1, -1) > 2.9 * MM).all()
        drawn |= _drawn(page.obj, memory)
    for thing in pdf.objects:
        if isinstance(thing, pikepdf.Dictionary | pikepdf.Stream):
            assert not {"/SMask", "/Group", "/ca", "/CA"} & set(thing.keys())
            if thing.get("/Type") == "/FontDescriptor":
                assert "/FontFile2" in thing
    for kind, size, about in drawn:
        if kind == "colour":
            assert isinstance(about, tuple) and sum(about) <= ink_limit / 100 + 0.003
        elif kind == "line":
            assert size >= 0.25
        elif kind == "picture":
            assert about == "/DeviceCMYK" and 72 / size >= 299.5
        elif size < 9 and about[3] > 0.3:
            assert about[:3] == (0, 0, 0), "small dark text"
    return {kind for kind, _, _ in drawn}


def _check_x4(pdf):
    assert pdf.pdf_version == "1.6" and "/Duplex" not in pdf.Root.get("/ViewerPreferences", {})
    xmp = pdf.open_metadata()
    values = {name: xmp[f"{{{space}}}{name}"] for space, names in XMP.items() for name in names}
    assert all(values.values()) and (values["GTS_PDFXVersion"], values["Trapped"]) == ("PDF/X-4", "False")
    assert xmp["dc:title"] == str(pdf.docinfo.Title)
    assert "".join(filter(str.isdigit, values["CreateDate"])) == "".join(filter(str.isdigit, str(pdf.docinfo.ModDate)))


def _check_x1a(pdf):
    assert pdf.pdf_version == "1.4" and "/ViewerPreferences" not in pdf.Root
    assert pdf.docinfo.GTS_PDFXVersion == pdf.docinfo.GTS_PDFXConformance == "PDF/X-1a:2003"


@pytest.mark.parametrize(
    ("standard", "check", "parts"),
    [("x4", _check_x4, {"cards", "box", "rules", "value-tables"}), ("x1a", _check_x1a, {"board-poster", "cup"})],
)
def test_every_part_meets_its_standard(exported, profile, standard, check, parts):
    files, kinds = sorted(exported[standard].glob("*.pdf")), set()
    assert parts <= {file.stem for file in files}
    for file in files:
        with pikepdf.open(file) as pdf:
            check(pdf)
            kinds |= _check_any_pdfx(pdf, profile, 300)
    assert kinds >= {"line", "text", "colour"} and ("picture" in kinds) == (standard == "x4")


def test_body_text_is_on_the_black_plate_alone(exported):
    plates = _separated(exported["x4"] / "rules.pdf", 4, 100, "-dFILTERVECTOR", "-dFILTERIMAGE").reshape(-1, 4)
    inked = plates[plates.sum(axis=1) > 0]
    assert len(inked) > 5000 and (np.abs(inked - (0, 0, 0, 100)).max(axis=1) < 0.5).mean() > 0.75


@pytest.mark.parametrize(
    ("standard", "design", "part", "page"),
    [
        ("x4", "goldige-ziffer", "rules", 3),
        *thorough(("x4", "goldige-ziffer", "rules", 1), ("x1a", "puff", "rules", 2)),
    ],
)
def test_the_plates_show_the_srgb_page_but_for_the_gamut(tmp_path, exported, profile, standard, design, part, page):
    assert run("build", design, "--only", part, "--format", "pdf", "--out", tmp_path).exit_code == 0
    plates = _separated(exported[standard] / f"{part}.pdf", page, 127, "-dUseTrimBox")
    assert 100 < plates.sum(axis=2).max() <= 300.5
    command = [
        "gs",
        "-q",
        "-sDEVICE=ppmraw",
        "-r127",
        f"-sPageList={page}",
        "-o",
        "-",
        tmp_path / design / f"{part}.pdf",
    ]
    screen = Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))
    srgb, press = ImageCms.createProfile("sRGB"), str(profile)
    options = {"renderingIntent": 1, "flags": ImageCms.Flags.BLACKPOINTCOMPENSATION}
    inks = Image.frombytes("CMYK", plates.shape[1::-1], np.round(plates * 2.55).astype(np.uint8).tobytes())
    within_gamut = ImageCms.profileToProfile(screen, srgb, press, outputMode="CMYK", **options)
    seen = [
        ImageCms.profileToProfile(image, press, srgb, outputMode="RGB", **options) for image in (inks, within_gamut)
    ]
    first, second = (np.asarray(image.filter(ImageFilter.BoxBlur(4)).resize((150, 210)), int) for image in seen)
    assert second.std() > 15 and np.abs(first - second).mean() < 2 and (np.abs(first - second) > 40).mean() < 0.002


@pytest.mark.parametrize(
    ("shop", "check", "page", "card", "ink_limit", "first_front"),
    [
        ("meinspiel", _check_x4, (65, 97), (59, 91), 300, 1),
        ("drivethrucards", _check_x1a, (69.85, 95.25), (63.5, 88.9), 240, 2),
    ],
)
def test_a_preset_has_its_shops_size_order_and_ink(tmp_path, profile, shop, check, page, card, ink_limit, first_front):
    folder = make_expansion(tmp_path / "set", pixels=(700, 900))
    Image.new("RGB", (700, 900), (6, 0, 14)).save(folder / "p1.jpg")
    file = export(tmp_path / "out", shop, folder, "--icc", profile) / "cards.pdf"
    with pikepdf.open(file) as pdf:
        check(pdf)
        assert ("text" in _check_any_pdfx(pdf, profile, ink_limit)) == (shop != "meinspiel")
        assert len(pdf.pages) == 24 and ("/ExtGState" in pdf.pages[0].Resources) == (ink_limit == 300)
        for sheet in pdf.pages:
            assert np.array([*sheet.MediaBox], float)[2:] / MM == pytest.approx(page, abs=0.01)
            assert np.ptp(np.array([*sheet.TrimBox], float).reshape(2, 2), axis=0) / MM == pytest.approx(card, abs=0.01)
    darkest = _separated(file, first_front, 72).sum(axis=2)
    assert darkest.max() <= ink_limit + 0.5 and (darkest > ink_limit - 12).mean() > 0.3


def test_the_same_design_gives_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    arguments = "puff", "--only", "dice"
    first, second = export(tmp_path / "a", "pdfx", *arguments), export(tmp_path / "b", "pdfx", *arguments)
    assert snapshot(first) == snapshot(second) and len(pdf_texts(first / "dice.pdf")) == 2
    with pikepdf.open(first / "dice.pdf") as pdf:
        assert str(pdf.docinfo.CreationDate).startswith("D:20231114")


@pytest.mark.parametrize(("standard", "part"), [("x4", "rules"), ("x1a", "board-poster")])
def test_black_text_leaves_no_hole_in_a_tinted_ground_and_keeps_the_ink_limit(exported, standard, part):
    file = exported[standard] / f"{part}.pdf"
    overprinting = "-dUseFastColor=false"  # the fast way ignores overprint
    plates, ground = _separated(file, 1, 60, overprinting), _separated(file, 1, 60, overprinting, "-dFILTERTEXT")
    letters = (plates[..., 3] > 99) & (ground[..., 3] < 50) & (ground[..., :3].sum(axis=2) > 3)
    assert letters.sum() > 200 and (plates[letters][:, :3] == ground[letters][:, :3]).all()
    assert plates.sum(axis=2).max() <= 300.5


def test_stones_stay_on_their_sheet_to_be_folded(exported):
    (text,) = pdf_texts(exported["x1a"] / "stones.pdf")
    assert "Fold" in text


def test_the_shop_is_told_of_round_cards(tmp_path, profile):
    folder = export(tmp_path, "pdfx", "deck-master-pw", "--only", "cards", "--icc", profile)
    assert "cards.pdf are to be punched round, 70 mm across" in (folder / "order.txt").read_text(encoding="utf-8")


def _spot_plates(pdf, folder):
    """Each plate of the first page by its ink, as a mask at 10 pixels a millimetre."""
    if not shutil.which("gs"):
        missing("Ghostscript is not installed")
    folder.mkdir()
    subprocess.run(["gs", "-q", "-sDEVICE=tiffsep", "-r254", "-dLastPage=1", "-o", folder / "p.tif", pdf], check=True)
    return {path.stem[2:-1]: 255 - np.asarray(Image.open(path), int) for path in folder.glob("p(*).tif")}


@pytest.mark.parametrize(("paper", "standard"), [("a4", "x4"), *thorough(("100x150", "x1a"))])
def test_a_box_is_whole_and_its_die_lines_leave_the_artwork_alone(tmp_path, profile, monkeypatch, paper, standard):
    design = make_expansion(tmp_path / "set", pixels=(60, 80))
    arguments = "pdfx", design, "--only", "box", "--icc", profile, "--standard", standard, "--paper", paper
    file = export(tmp_path / "out", *arguments) / "box.pdf"
    (text,) = pdf_texts(file)
    assert "glue" not in text.lower() and "0.33" not in text
    plates = _spot_plates(file, tmp_path / "with")
    monkeypatch.setattr("printkit.export.pdfx.with_die_lines", lambda page: page)
    bare = _spot_plates(export(tmp_path / "bare", *arguments) / "box.pdf", tmp_path / "without")
    assert plates.keys() - bare.keys() == {"CutContour", "Crease"} and len(bare) == 4
    assert all((plates[ink] != bare[ink]).sum() < 20 for ink in bare), "of some 25,000 under the lines"
    cut, creases = plates["CutContour"] > 200, plates["Crease"] > 200
    inside = ndimage.binary_fill_holes(cut)
    assert ndimage.label(inside)[1] == 1 and inside[creases].all() and creases.sum() > 5000
    (rows, columns), *_ = ndimage.find_objects(inside.astype(int))
    margins = rows.start, columns.start, cut.shape[0] - rows.stop, cut.shape[1] - columns.stop
    assert margins == pytest.approx([29] * 4, abs=1.5)
    away = ndimage.distance_transform_edt(~inside)
    inks = np.stack(list(bare.values()), axis=2)
    ground = inks[(away > 3) & (away < 27)]
    assert ground.sum(axis=1).min() > 0 and (inks[cut] == ground[0]).all(axis=1).mean() > 0.7, "bleed, and no line"


def test_coarse_pictures_and_another_shops_profile_get_a_warning(tmp_path, profile):
    folder = make_expansion(tmp_path / "set", pixels=(120, 150))
    result = run("export", "drivethrucards", folder, "--icc", profile, "--out", tmp_path / "out")
    said = " ".join(result.stderr.split())
    assert result.exit_code == 0 and "10 pictures stay below the 300 ppi" in said and "prints to SWOP" in said


@pytest.mark.parametrize(
    ("name", "fault", "said"),
    [
        ("export.for_press.ForPress.__call__", lambda self, scene: place(scene, by=0.2), "has a line of"),
        ("render.cmyk.Separation._operator", lambda inks, colour: "1 1 1 1 k ", "400 % ink"),
        ("render.cmyk.Separation._operator", lambda inks, colour: "1 0 0 rg ", "holds RGB"),
        ("export.pdfx._boxed", lambda page, bleed: page, "no trim box"),
        ("render.pdfx._XMP", "<x/>", "lacks XMP"),
    ],
)
def test_the_preflight_stops_a_faulty_file(tmp_path, profile, monkeypatch, name, fault, said):
    monkeypatch.setattr(f"printkit.{name}", fault)
    result = run("export", "pdfx", "puff", "--only", "stones", "--icc", profile, "--out", tmp_path)
    assert result.exit_code == 1 and said in " ".join(result.stderr.split())
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize("standard", ["x1a", "x4"])
def test_a_transparent_picture_is_flattened_onto_what_lies_under_it(tmp_path, profile, standard):
    folder = tmp_path / "deck"
    folder.mkdir()
    (folder / "design.toml").write_text(
        'kind = "deck"\nranks = []\n[[suits]]\nname = "A"\nsign = "a.png"\n[[courts]]\nname = "K"\nfigure = "king"'
    )
    plates = []
    for alpha in (0, 255):
        Image.new("RGBA", (400, 400), (255, 255, 255, alpha)).save(folder / "a.png")
        made = export(
            tmp_path / str(alpha), "pdfx", folder, "--only", "cards", "--standard", standard, "--icc", profile
        )
        assert b"/SMask" not in (made / "cards.pdf").read_bytes()
        plates.append(_separated(made / "cards.pdf", 1, 150))
    assert plates[0].sum() > 1.002 * plates[1].sum()
