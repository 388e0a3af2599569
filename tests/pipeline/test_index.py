"""`index.html` shows what lies in its folder."""

import base64
import io
import re
from html import unescape
from urllib.parse import unquote

import pytest
from PIL import Image
from support import make_expansion, manifest, pdf_texts, run


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(tmp_path, out):
    def build(names, *options):
        folders = [tmp_path / name for name in names]
        for folder in folders:
            if not folder.exists():
                make_expansion(folder, toml=f'title = "Set {folder.name} <b>"')
        result = run("build", *folders, "--out", out, *options, *(() if "--format" in options else ("--format", "pdf")))
        assert result.exit_code == 0, result.stderr

    return build


def tiles(out):
    page = (out / "index.html").read_text(encoding="utf-8")
    return {unescape(re.search("<h2>(.*?)</h2>", tile)[1]): tile for tile in page.split('<li class="game">')[1:]}


def links(out):
    return sorted(map(unquote, re.findall(r'href="([^"]+)"', (out / "index.html").read_text(encoding="utf-8"))))


def test_it_has_the_games_of_earlier_builds_too_each_with_its_picture(build, out):
    build("a", "--only", "cards")
    assert not (out / "index.html").exists()
    build("bc", "--only", "cards")
    before = tiles(out)
    (out / "other").mkdir()
    (out / "other" / "manifest.json").write_text("{}")
    build("de", "--only", "cards")
    assert list(tiles(out)) == [f"Set {name} <b>" for name in "abcde"] and "<b>" not in "".join(tiles(out).values())
    assert tiles(out)["Set b <b>"] == before["Set b <b>"]

    # The first was built alone, so its picture is cut from its sheets.
    cover = base64.b64decode(re.search(r'svg\+xml;base64,([^"]+)', tiles(out)["Set a <b>"])[1]).decode()
    cards = [Image.open(io.BytesIO(base64.b64decode(jpeg))) for jpeg in re.findall(r'jpeg;base64,([^"]+)', cover)]
    assert len(cards) == 5 and cards[0].height > cards[0].width
    assert cards[0].getpixel((cards[0].width // 2, cards[0].height // 4)) == pytest.approx((90, 230, 150), abs=12)
    assert cards[0].getpixel((cards[0].width // 2, cards[0].height * 5 // 8)) == pytest.approx((90, 230, 150), abs=12)


def test_an_expansion_says_that_it_needs_the_game_and_its_tile_follows_a_rebuild(build, out):
    build("ab")
    assert "base game" in tiles(out)["Set a <b>"] and "1 to 6 players" in tiles(out)["Set a <b>"]
    assert "base game" in pdf_texts(out / "a" / "start-here.pdf")[0]
    counts = []
    for layout in ("manual", "fold"):
        build("a", "--layout", layout)
        counts.append(sum(part["sheets"] for part in manifest(out / "a")["parts"] if part["of"] != "start-here"))
        assert f">{counts[-1]} sheets" in tiles(out)["Set a <b>"]
        assert links(out) == sorted(path.relative_to(out).as_posix() for path in out.glob("*/*.pdf"))
    assert counts[0] != counts[1]


def test_it_links_each_page_that_is_there_and_promises_no_other(build, out):
    build("ab", "--only", "cards", "--format", "svg")
    pages = sorted(path.relative_to(out).as_posix() for path in out.glob("*/svg/*.svg"))
    assert links(out) == pages and len(pages) == 4
    assert "Start here" not in (out / "index.html").read_text(encoding="utf-8")
