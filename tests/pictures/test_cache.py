"""The cache saves work, and nothing else about it ever shows."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from support import make_expansion, run

from printkit.pictures import cache, prepare
from printkit.pictures.cache import cached


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTKIT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def build(tmp_path, monkeypatch, store):
    """Gives the cards, what was said, and how many pictures were decoded."""
    folder, decoded, load_page = make_expansion(tmp_path / "set"), [], prepare.load_page
    scan = Image.new("RGB", (420, 540))
    scan.paste("ivory", (20, 20, 400, 520))
    scan.save(folder / "p2.jpg")
    monkeypatch.setattr(prepare, "load_page", lambda *given: decoded.append(1) or load_page(*given))

    def built(*options):
        decoded.clear()
        result = run("build", folder, "--only", "cards", "--format", "pdf", "--out", tmp_path / "out", *options)
        assert result.exit_code == 0 and "black edge" in result.output
        return (tmp_path / "out" / "set" / "cards.pdf").read_bytes(), len(decoded)

    return built


def test_a_second_build_decodes_nothing_and_gives_the_same_bytes(build, monkeypatch):
    cards, decoded = build()
    assert (decoded, build()) == (10, (cards, 0))
    monkeypatch.setenv("PRINTKIT_CACHE", "off")
    assert build() == (cards, 10)


def test_other_content_settings_or_code_are_prepared_anew(tmp_path, build, monkeypatch):
    cards, _ = build()
    picture = tmp_path / "set" / "p1.jpg"
    before = picture.stat()
    Image.new("RGB", (420, 540), "teal").save(picture)
    os.utime(picture, ns=(before.st_atime_ns, before.st_mtime_ns))
    changed, decoded = build()
    assert changed != cards and decoded == 1
    (tmp_path / "set" / "design.toml").write_text("whiten = true")
    assert build()[1] == 10
    monkeypatch.setattr(cache, "_version", lambda: b"next")
    assert build()[1] == 10


def test_damaged_entries_do_no_harm(build, store):
    cards, _ = build()
    first, second, third, fourth, fifth, *_ = sorted(store.rglob("*.picture"))
    first.write_bytes(b"")
    second.write_bytes(second.read_bytes()[:-9] + bytes(9))
    third.write_bytes(fourth.read_bytes())
    fifth.unlink()
    fifth.mkdir()
    assert build() == (cards, 4)


def test_a_cache_that_cannot_be_written_does_no_harm(build, store):
    store.write_text("a file is in the way")
    assert build() == build() and build()[1] == 10


def test_the_cache_is_bounded_and_keeps_what_is_in_use(tmp_path, store, monkeypatch):
    monkeypatch.setattr(cache, "_SHELVES", 1)
    monkeypatch.setattr(cache, "MOST_BYTES", 5000)
    (path := tmp_path / "a").write_text("a")
    cached(path, "in use", lambda: b"kept")
    for number in range(20):
        cached(path, number, lambda: bytes(1000))
        for entry in store.rglob("*.picture"):
            os.utime(entry, (0, entry.stat().st_mtime - 10))
        assert cached(path, "in use", lambda: b"made again") == b"kept"
    assert cached(path, "huge", lambda: bytes(6000)) == bytes(6000)
    assert 4000 < sum(entry.stat().st_size for entry in store.rglob("*.picture")) <= 5000


def test_many_writers_and_readers_at_once_only_see_whole_entries(tmp_path, store, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 64 * 60_000)
    (path := tmp_path / "a").write_text("a")

    def right(number):
        return cached(path, number % 90, lambda: bytes([number % 90]) * 50_000) == bytes([number % 90]) * 50_000

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(right, sorted(range(360), key=lambda number: number % 90)))


def test_a_file_that_changes_while_it_is_read_leaves_no_entry(tmp_path, store):
    (path := tmp_path / "a").write_text("old")
    cached(path, 1, lambda: path.write_text("newer") and b"from the newer")
    path.write_text("old")
    assert cached(path, 1, lambda: b"from the old") == b"from the old"
