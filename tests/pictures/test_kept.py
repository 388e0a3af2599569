"""`trim` and printing share one decode."""

from PIL import Image

from printkit.pictures import decode
from printkit.pictures.kept import KEPT, KeptImages
from printkit.pictures.pages import load_page


def test_a_kept_scan_is_decoded_once_and_comes_out_the_same(tmp_path, monkeypatch):
    path, turned = tmp_path / "a.jpg", Image.Exif()
    turned[0x0112] = 6
    Image.effect_mandelbrot((400, 600), (-2, -1, 1, 1), 50).convert("RGB").save(path, exif=turned)
    plain = load_page(path, 1, 0.45)
    with KEPT.in_use():
        load_page(path, 1, 0.4, keep=True)
        monkeypatch.delattr(decode, "_small_jpeg")
        assert load_page(path, 1, 0.45).tobytes() == plain.tobytes()


def test_a_kept_scan_does_not_stand_in_for_another_size_or_a_changed_file(tmp_path):
    path = tmp_path / "a.jpg"
    Image.new("RGB", (400, 600), "black").save(path)
    with KEPT.in_use():
        load_page(path, 1, 0.25, keep=True)
        assert load_page(path, 1, 0.5).size == (200, 300)
        Image.new("RGB", (400, 600), "white").save(path, quality=99, comment="another")
        assert load_page(path, 1, 0.25).getpixel((0, 0)) == (255, 255, 255)


def test_nothing_is_kept_beyond_the_bound_or_the_use():
    kept, image = KeptImages(150), Image.new("RGB", (10, 10))
    kept.keep("before", image)
    with kept.in_use():
        kept.keep("fits", image)
        kept.keep("too much", image)
        assert [bool(kept.take(key)) for key in ("before", "too much", "fits", "fits")] == [False, False, True, False]
        kept.keep("left", image)
    assert kept.take("left") is None
