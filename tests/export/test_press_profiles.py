"""Finding a press's colour profile, and refusing a file that is none."""

import shutil

import pikepdf
import pytest
from PIL import ImageCms
from support import export, press_profile, run

from printkit.export.profiles import fitting_profile
from printkit.export.shops import SHOPS


@pytest.fixture(scope="module")
def profile():
    return press_profile()


@pytest.mark.parametrize(
    ("variable", "below"),
    [
        ("PROGRAMFILES", "Scribus 1.6.4/share/profiles"),
        ("COMMONPROGRAMFILES(X86)", "Adobe/Color/Profiles/Recommended"),
        ("HOME", "Applications/Scribus.app/Contents/share/scribus/profiles"),
        ("XDG_DATA_HOME", "Adobe/Color/Profiles/Recommended"),
    ],
)
def test_a_profile_is_found_where_scribus_and_adobe_put_it(tmp_path, profile, monkeypatch, variable, below):
    (tmp_path / below).mkdir(parents=True)
    shutil.copy(profile, tmp_path / below / "USWebCoatedSWOP.icc")
    monkeypatch.setenv(variable, str(tmp_path))
    assert fitting_profile(SHOPS["drivethrucards"].pdfx).profile == profile.read_bytes()


@pytest.fixture
def none_installed(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path))


def test_ours_is_taken_until_a_fitting_one_is_installed(tmp_path, profile, none_installed):
    def embedded():
        with pikepdf.open(export(tmp_path / "out", "pdfx", "puff", "--only", "dice") / "dice.pdf") as pdf:
            return pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes()

    assert embedded() == profile.read_bytes()
    (tmp_path / "icc").mkdir()
    (tmp_path / "icc" / "GRACoL.icc").write_bytes(other := profile.read_bytes().replace(b"ISO Coated", b"Its Coated"))
    assert embedded() == other != profile.read_bytes()


def test_for_a_shop_that_ours_does_not_fit_it_says_where_to_get_one(tmp_path, none_installed):
    result = run("export", "drivethrucards", "seaside", "--out", tmp_path / "out")
    assert result.exit_code == 1 and "--icc" in result.stderr
    assert "RSWOP.icm" in result.stderr and "ISO" not in result.stderr
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (None, "cannot be read"),
        (lambda data: b"", "not a whole ICC profile"),
        (lambda data: data[:5000], "not a whole ICC profile"),
        (lambda data: ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "not a whole ICC profile"),
        (lambda data: data[:8] + b"\4" + data[9:], "version 4"),
    ],
)
def test_a_file_that_is_no_fitting_profile_is_refused(tmp_path, profile, spoil, said):
    if spoil:
        (tmp_path / "a.icc").write_bytes(spoil(profile.read_bytes()))
    result = run("export", "pdfx", "seaside", "--standard", "x1a", "--icc", tmp_path / "a.icc", "--out", tmp_path)
    assert result.exit_code == 2 and said in " ".join(result.stderr.split())
