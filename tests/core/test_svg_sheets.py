"""SVG sheets as Inkscape shows them, and letters that are whole or not at all."""

import os
import signal
from xml.etree import ElementTree

import pytest
from support import manifest, run

from printkit.scene import glyphs
from printkit.scene.fonts import BOLD, shape

INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"


@pytest.mark.parametrize(
    "options", [("seaside", "--only", "cards", "--layout", "fold"), ("puff", "--only", "board", "--only", "dice")]
)
def test_a_sheet_has_layers_and_a_named_group_for_each_piece(tmp_path, options):
    assert run("build", *options, "--format", "svg", "--out", tmp_path).exit_code == 0
    folder = tmp_path / options[0]
    pages = [page for part in manifest(folder)["parts"] for page in part["pages"]]
    assert len(pages) > 1
    for page in pages:
        root = ElementTree.parse(folder / page["svg"]).getroot()
        layers = {group.get("id"): group for group in root if group.get(f"{INKSCAPE}groupmode") == "layer"}
        assert list(layers) == ["artwork", "marks", "labels"]
        assert {child.tag.split("}")[1] for child in root if child not in layers.values()} == {"title", "defs"}
        named = [(group.get("data-piece"), group.get("data-side")) for group in layers["artwork"] if len(group)]
        assert [name for name in named if name[0]] == [(piece["id"], piece["side"]) for piece in page["pieces"]]
        assert any(" · " in node.get("aria-label", "") for node in layers["labels"].iter())
        assert bool(len(layers["marks"])) == ("fold" in options)
        ids = [node.get("id") for node in root.iter() if node.get("id")]
        assert len(ids) == len(set(ids))


def _draw_a_letter():
    return glyphs.glyph_outline.__wrapped__(BOLD, shape("g", BOLD).glyphs[0].id)


def test_ctrl_c_while_a_letter_is_drawn_is_not_lost(monkeypatch):
    draw_line, sent = glyphs._GlyphPen.qCurveTo, []

    def interrupted(pen, *points):
        if not sent:
            sent.append(True)
            os.kill(os.getpid(), signal.SIGINT)
        draw_line(pen, *points)

    monkeypatch.setattr(glyphs._GlyphPen, "qCurveTo", interrupted)
    with pytest.raises(KeyboardInterrupt):
        _draw_a_letter()


def test_a_fault_while_a_letter_is_drawn_is_not_lost(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    monkeypatch.setattr(glyphs, "_segment", exhausted)
    with pytest.raises(MemoryError):
        _draw_a_letter()
