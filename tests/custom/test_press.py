"""The options of `build` and the exports, for parts that a design names itself."""

import json
import zipfile
from importlib.resources import files

import numpy as np
import pytest
from PIL import Image
from printed import Pdf
from support import manifest, part, pdf_pixels, pdf_texts, run

from printkit.pipeline import pressing

FONT = files("fontpkg_alegreya_sans") / "files" / "AlegreyaSans-Bold.ttf"

TABLE = """Name,Type,Text,Text_de,Qty,Back,Deck,Notes
Sloop,Ship,Gain :coin:,Nimm :coin:,3,red.png,Sea,secret
Cook,Crew,+1,+1,2,,Sea,secret
Storm,Event,Lose,Verliere,2,blue.png,Sky,
Calm,Event,Wait,Warte,1,red.png,Sky,
Kraken,Event,secret,,1,,Later,
"""
PARTS = {
    "ships": 'title = { en = "Fleet", de = "Flotte" }\ntable = "t.csv"\nwhere = { Deck = "Sea" }\nfront = "card"\n'
    'back = "{Back}"\nexpect = { Type = { Ship = 3 } }',
    "inserts": 'table = "t.csv"\nwhere = { Deck = "Sky" }\nsize = "88.9x63.5"\nfront = "card"\nback = "{Back}"',
    "cup": 'title = "港"\ntable = "t.csv"\nwhere = { Deck = "Sky" }\nsize = "mini-euro"\nfront = "card"',
    "stones": 'size = "20x20"\nshape = "round"\nfront = "red.png"\ncopies = 4',
    "dice": 'size = "40x40"\nshape = "hexagon"\nfront = "red.png"\nback = "blue.png"\ncopies = 3',
    "board": 'size = "300x300"\nshape = "round"\nfront = "plain"\nback = "plain"\ncopies = 2',
}


def game(tmp_path, *names):
    folder = tmp_path / "ferry"
    for name in ("layouts", "icons"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for file, colour in {
        "red": "red",
        "blue": "blue",
        "unused": "green",
        "icons/coin": "gold",
        "icons/x": "red",
    }.items():
        Image.new("RGB", (40, 40), colour).save(folder / f"{file}.png")
    box = '# secret\n[[box]]\nat = ["10%", "10%", "80%", "80%"]\nfont = "own"\ntext = "{Name} {Text}"\n'
    (folder / "layouts/card.toml").write_text(box)
    for name in ("plain", "spare"):
        (folder / f"layouts/{name}.toml").write_text('ground = "#00ff00"')
    (folder / "own.ttf").write_bytes(FONT.read_bytes())
    (folder / "t.csv").write_text(TABLE)
    parts = "".join(f"[parts.{name}]\n{PARTS[name]}\n" for name in names or PARTS)
    toml = f'format = 2\nkind = "custom"\nlanguage = "en"\n[fonts]\nown = "own.ttf"\n{parts}'
    (folder / "design.toml").write_text(toml, encoding="utf-8")
    return folder


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def build(folder, *options):
    result = run("build", folder, "--format", "pdf", "--out", folder.parent / "out", *options)
    assert result.exit_code == 0, result.output
    return folder.parent / "out" / folder.name


def export(folder, target, *options):
    result = run("export", target, folder, "--lang", "en", "--out", folder.parent / "out", *options)
    assert result.exit_code == 0, result.output
    return folder.parent / "out" / f"{folder.name}-{target}", result.output


def fronts(out, name):
    return [piece["id"] for page in part(out, name)["pages"] for piece in page["pieces"] if piece["side"] == "front"]


def words(pdf):
    return " ".join(" ".join(pdf_texts(pdf)).split())


def test_parts_go_by_their_titles_and_get_no_other_games_advice(tmp_path):
    folder = game(tmp_path)
    out = build(folder, "--layout", "fronts")
    guide = words(out / "start-here.pdf")
    assert "Fleet" in guide and "Fleet · sheet 1" in words(out / "ships.pdf")
    assert "8 sleeves" in guide and "thin line round each piece" in guide and "board-poster.pdf" in guide
    for theirs in ("ordinary dice", "coins or buttons", "cardboard", "mug", "both layers", "Insert cards", "Ziffer"):
        assert theirs not in guide
    assert part(out, "cup")["title"] == "港"
    assert "Flotte" in words(build(folder, "--lang", "de", "--only", "all-in-one") / "all-in-one.pdf")


def test_the_test_sheet_begins_with_a_front(tmp_path):
    assert "Print pages 1 and 2 of ships.pdf" in words(build(game(tmp_path, "ships")) / "start-here.pdf")


def test_changed_cards_of_every_part_wait_until_they_are_printed(tmp_path):
    folder = game(tmp_path, "board", "ships", "cup")
    build(folder)
    edit(folder / "t.csv", "Lose", "Lose all")
    edit(folder / "t.csv", "+1,+1,2", "+1,+1,3")
    for _ in range(2):
        assert fronts(out := build(folder, "--changed"), "reprint") == ["ships-02-3", "cup-01-1", "cup-01-2"]
    assert "Cook, Storm (2×) and box" in run("printed", folder, "--out", out.parent).output
    assert not (build(folder, "--changed") / "reprint.pdf").exists()


def test_pieces_of_several_parts_share_a_reprint(tmp_path):
    out = build(game(tmp_path), "--piece", "sloop", "--piece", "dice-01-2")
    assert fronts(out, "reprint") == ["ships-01-1", "dice-01-2"]


def test_a_renamed_part_leaves_no_files_and_the_others_stay(tmp_path):
    folder = game(tmp_path, "ships", "stones", "dice")
    build(folder, "--format", "svg")
    edit(folder / "design.toml", "parts.stones", "parts.gems")
    out = build(folder, "--only", "gems")
    assert not list(out.rglob("stones*")) and (out / "dice.pdf").exists()
    assert "stones" not in [entry["of"] for entry in manifest(out)["parts"]]


def test_check_counts_by_the_columns_of_expect(tmp_path):
    folder = game(tmp_path, "ships")
    assert "Type: Crew 2" in " ".join(run("check", folder).output.split())
    assert json.loads(run("check", folder, "--json").stdout)["designs"][0]["counts"] == {
        "ships": {"Type": {"Ship": 3, "Crew": 2}}
    }


def test_a_hexagons_only_mark_keeps_off_it(tmp_path):
    out = build(game(tmp_path, "dice"), "--only", "dice")
    lines = [
        path for path in Pdf(out / "dice.pdf").page(0).all("path") if path.stroke == (0, 0, 0) and path.box.top < 250
    ]
    assert [(len(line.loops[0]), round(line.box.width, 1)) for line in lines] == [(6, round(34.64 + 2.4, 1))] * 3


def test_a_round_board_has_tiles_for_each_side_of_each_copy(tmp_path):
    out = build(game(tmp_path, "board"), "--only", "board", "--only", "board-poster")
    green = [(page == (0, 255, 0)).all(axis=2).sum() for page in pdf_pixels(out / "board.pdf", 50.8)]
    assert len(green) == 16 and sum(green) / 4 == pytest.approx(4 * np.pi * 150**2, rel=0.03)
    assert len(pdf_texts(out / "board-poster.pdf")) == 4


def test_a_mat_that_does_not_fit_beside_its_back_gets_a_sheet_for_each(tmp_path):
    folder = game(tmp_path, "board")
    edit(folder / "design.toml", '"300x300"\nshape = "round"', '"148x210"')
    pages = part(build(folder, "--only", "board", "--layout", "fold"), "board")["pages"]
    assert [piece["side"] for page in pages for piece in page["pieces"]] == ["front", "back"] * 2


def test_a_lost_tile_is_noticed(tmp_path, monkeypatch):
    impose = pressing.impose
    monkeypatch.setattr(pressing, "impose", lambda *job: [it._replace(pages=it.pages[:-1]) for it in impose(*job)])
    result = run("build", game(tmp_path, "board"), "--only", "board", "--lang", "en", "--out", tmp_path / "out")
    assert result.exit_code == 1 and "The back of board-01-2" in result.output


def test_a_service_takes_each_part_that_it_has_cards_for(tmp_path):
    out, said = export(game(tmp_path), "gamecrafter")
    assert "not in the export: stones, dice and board" in said
    assert {Image.open(file).size for file in out.glob("face-*")} == {(825, 1125)}
    assert {Image.open(file).size for file in out.glob("cup-face-*")} == {(600, 825)}
    rows = [line.split(",") for line in (out / "order.csv").read_text(encoding="utf-8").splitlines()[1:]]
    assert [(label, count) for _, count, _, label in rows] == [
        ("Sloop", "3"),
        ("Cook", "2"),
        ("Storm", "2"),
        ("Calm", "1"),
    ]
    assert Image.open(out / rows[2][2]).convert("RGB").getpixel((5, 5)) == (0, 0, 255)


def test_a_service_makes_no_card_of_a_token(tmp_path):
    result = run("export", "gamecrafter", game(tmp_path, "stones"), "--lang", "en", "--out", tmp_path / "out")
    assert result.exit_code == 1 and "has no cards like the pieces" in result.output


def test_the_virtual_table_has_a_deck_a_part_with_each_cards_back(tmp_path):
    out, _ = export(game(tmp_path, "dice", "inserts", "stones"), "tts")
    things = json.loads((out / "ferry.json").read_text(encoding="utf-8"))["ObjectStates"]
    assert [thing["CustomImage"]["CustomTile"]["Type"] for thing in things if "CustomImage" in thing] == [1] * 3 + [
        2
    ] * 4
    (deck,) = (thing for thing in things if "DeckIDs" in thing)
    (sheet,) = deck["CustomDeck"].values()
    backs = Image.open(out / sheet["BackURL"].rpartition("/")[2]).convert("RGB")
    across = [int((id % 100 + 0.5) * backs.width / sheet["NumWidth"]) for id in deck["DeckIDs"]]
    assert sheet["UniqueBack"] and [backs.getpixel((x, 50)) for x in across] == [(0, 0, 255)] * 2 + [(255, 0, 0)]


def test_a_cutter_takes_all_that_fits_a_sheet(tmp_path):
    out, said = export(game(tmp_path, "board", "ships", "dice"), "cutter")
    assert sorted(file.stem for file in out.glob("*.pdf")) == ["dice", "ships"]
    assert "not in the export: board" in said


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_zip_builds_the_same_and_holds_nothing_else(tmp_path, language):
    folder = game(tmp_path, "ships", "inserts", "board")
    with zipfile.ZipFile(export(folder, "design")[0] / "ferry.zip") as archive:
        archive.extractall(tmp_path / "theirs")
        names = {name.removeprefix("ferry/") for name in archive.namelist()}
        assert not any(b"secret" in archive.read(name) for name in archive.namelist())
    layouts, tables = {"layouts/card.toml", "layouts/plain.toml"}, {"ships.csv", "inserts.csv"}
    assert names == {"design.toml", "own.ttf", "red.png", "blue.png", "icons/coin.png", *layouts, *tables}
    options = ("--lang", language, "--only", "ships", "--only", "inserts")
    ours, theirs = build(folder, *options), build(tmp_path / "theirs/ferry", *options)
    for name in ("ships", "inserts"):
        assert fronts(ours, name) == fronts(theirs, name)
        assert np.array_equal(pdf_pixels(ours / f"{name}.pdf", 40), pdf_pixels(theirs / f"{name}.pdf", 40))
