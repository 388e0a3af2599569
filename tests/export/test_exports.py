import csv
import json
import re
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import urlsplit
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from support import export, make_expansion, original, part, run, thorough

from printkit.export import services, tabletop
from printkit.export.run import TARGETS, about
from printkit.kinds.kind import PartSpec
from printkit.kinds.ziffer import EXPANSION
from printkit.layouts.ziffer.cards import cards
from printkit.render.pdf import pdf_bytes
from printkit.sheets import Document
from printkit.words import Words, languages

SERVICES = {"gamecrafter": ((825, 1125), (675, 975)), "makeplayingcards": ((816, 1110), (684, 981))}


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_gets_exact_pixels_and_a_list_that_adds_up(tmp_path, service):
    folder = export(tmp_path, service, "goldige-ziffer")
    with (folder / "order.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [int(row["quantity"]) for row in rows] == [14, 14, 14, 14, 6] + [1] * 12
    assert [len({row["back"] for row in some}) for some in (rows[:5], rows[5:15], rows)] == [1, 1, 4]
    assert all(row["label"].startswith("Insert") for row in rows[15:])
    assert all(row[side].startswith(side) for row in rows for side in ("face", "back"))
    assert {row[side] for row in rows for side in ("face", "back")} == {path.name for path in folder.glob("*.png")}
    for path in folder.glob("*.png"):
        with Image.open(path) as image:
            assert (image.size, image.mode) == (SERVICES[service][0], "RGB")
            corners = [image.getpixel(corner) for corner in ((0, 0), (image.width - 1, image.height - 1), (50, 50))]
            assert len(set(corners)) == 1, "the ground must fill the bleed"


@pytest.mark.parametrize("design", ["goldige-ziffer", "deck-sixty"])
@pytest.mark.parametrize("service", SERVICES)
def test_all_text_lies_in_the_safe_area(tmp_path, monkeypatch, service, design):
    drawn = []
    monkeypatch.setattr(services, "as_png", lambda pages, pictures: drawn.extend(pages) or [b""] * len(pages))
    export(tmp_path, service, design)
    image, safe = np.array(SERVICES[service])
    boxes = []
    for page in pypdfium2.PdfDocument(pdf_bytes(Document("a", "a", "singles", tuple(drawn), 1), original)):
        text = page.get_textpage()
        boxes += [text.get_charbox(i) for i in range(text.count_chars()) if text.get_text_range(i, 1).strip()]
    corners = np.array(boxes).reshape(-1, 2) * 300 / 72
    assert len(boxes) > 100 and (np.abs(corners - image / 2) <= safe / 2).all()


def test_a_title_is_no_formula_and_no_path(tmp_path):
    folder = make_expansion(tmp_path / "set", pixels=(60, 80), row1={"title": "=1+1"}, row2={"title": "../a;@b"})
    exported = export(tmp_path / "out", "gamecrafter", folder)
    with (exported / "order.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["label"] for row in csv.DictReader(file)][:2] == ["'=1+1", "../a;'@b"]
    assert all(re.fullmatch(r"[a-z0-9-]+\.png", path.name) for path in exported.glob("*.png"))


@pytest.mark.parametrize(
    ("design", "cause"), [("deck-master-pw", "round"), ("deck-chinese", "narrow"), ("puff", "has no cards")]
)
def test_a_shape_that_a_service_lacks_is_refused(tmp_path, design, cause):
    result = run("export", "makeplayingcards", design, "--out", tmp_path)
    assert result.exit_code == 1 and cause in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_table_gets_numbers_and_pictures_as_two_decks(tmp_path):
    folder = export(tmp_path, "tts", "goldige-ziffer", "--base-url", "https://example.org/cards/")
    numbers, pictures, *others = json.loads((folder / "goldige-ziffer.json").read_bytes())["ObjectStates"]
    assert [thing["Name"] for thing in others] == ["Custom_Tile"] * 4 + ["Die_6"]
    assert (
        len({tuple(thing["Transform"][f"pos{axis}"] for axis in "XYZ") for thing in (numbers, pictures, *others)}) == 7
    )
    with Image.open(folder / others[0]["CustomImage"]["ImageURL"].removeprefix("https://example.org/cards/")) as table:
        assert table.width > table.height > 1000 and np.asarray(table).std() > 20
    assert [(len(deck["DeckIDs"]), len(set(deck["DeckIDs"]))) for deck in (numbers, pictures)] == [(62, 5), (10, 10)]
    assert numbers["CustomDeck"].keys().isdisjoint(pictures["CustomDeck"])
    for sheet in (*numbers["CustomDeck"].values(), *pictures["CustomDeck"].values()):
        for address in (sheet["FaceURL"], sheet["BackURL"]):
            assert (folder / address.removeprefix("https://example.org/cards/")).is_file()
            assert "/goldige-ziffer-" in address, "another design may be hosted beside it"


@pytest.mark.parametrize("count", [1, 72, *thorough(69, 70)])
def test_each_card_id_points_at_its_own_face(tmp_path, monkeypatch, count):
    for module in ("series", "set_keys"):
        monkeypatch.setattr(f"printkit.games.ziffer.{module}.SET_SIZE", 1)
    monkeypatch.setattr(tabletop, "_beside_the_cards", lambda order: {})
    source = make_expansion(tmp_path / "set", count=count, pixels=(60, 80))
    folder = export(tmp_path / "out", "tts", source)
    (deck,) = (
        thing for thing in json.loads((folder / "set.json").read_bytes())["ObjectStates"] if "CustomDeck" in thing
    )
    assert deck["Name"] == ("Card" if count == 1 else "Deck")
    assert len(deck["CustomDeck"]) == (2 if count > 70 else 1)
    sheets = {path.name: Image.open(path) for path in folder.glob("*.png")}
    cards = deck.get("ContainedObjects", [deck])
    assert len(cards) == count
    for number, card in enumerate(cards, 1):
        key, index = divmod(card["CardID"], 100)
        about = deck["CustomDeck"][str(key)]
        sheet, columns, rows = (
            sheets[urlsplit(about["FaceURL"]).path.rpartition("/")[2]],
            about["NumWidth"],
            about["NumHeight"],
        )
        assert about["BackIsHidden"] and columns <= 10 and rows <= 7 and max(sheet.size) <= 4096
        assert sheet.width % columns == sheet.height % rows == 0
        middle = ((index % columns + 0.5) * sheet.width // columns, (index // columns + 0.4) * sheet.height // rows)
        with Image.open(source / f"p{number}.jpg") as picture:
            assert sheet.getpixel(middle) == pytest.approx(picture.getpixel((9, 9)), abs=4)


def test_the_cutters_outlines_are_the_cuts_of_the_build(tmp_path):
    options = ("--paper", "letter", "--size", "poker")
    run("build", "goldige-ziffer", "--only", "cards", "--format", "pdf", "--out", tmp_path, *options)
    fronts = part(tmp_path / "goldige-ziffer", "cards")["pages"][::2]
    sheets = sorted(export(tmp_path, "cutter", "goldige-ziffer", *options).glob("*.svg"))
    for sheet, page in zip(sheets, fronts, strict=True):
        root = ElementTree.parse(sheet).getroot()
        assert (root.get("width"), root.get("viewBox")) == ("215.9mm", "0 0 215.9 279.4")
        for path, piece in zip(root.findall(".//{*}path"), page["pieces"], strict=True):
            points = np.array(re.findall(r"[\d.]+", path.get("d")), float).reshape(-1, 2)
            assert [*points.min(axis=0), *np.ptp(points, axis=0)] == pytest.approx(piece["rect_mm"], abs=0.01)
            assert path.get("d").count("C") == 4 and path.get("fill") == "none"


def test_an_option_for_another_target_is_refused(tmp_path):
    result = run("export", "gamecrafter", "goldige-ziffer", "--paper", "letter", "--out", tmp_path)
    assert result.exit_code == 2 and "export cutter" in result.stderr


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        (("--size", "bridge"), (750, 1125)),
        (("--size", "tarot"), (900, 1500)),
        (("--size", "domino"), (600, 1125)),
        (("--size", "mini"), (600, 825)),
        ((), (1125, 1125)),
    ],
)
def test_the_game_crafters_other_decks(tmp_path, monkeypatch, options, pixels):
    design = make_expansion(tmp_path / "set", pixels=(60, 80)) if options else "deck-master-pw"
    first_only = services.as_png
    monkeypatch.setattr(services, "as_png", lambda pages, pictures: [*first_only(pages[:1], pictures)] * len(pages))
    assert {
        Image.open(path).size for path in export(tmp_path / "out", "gamecrafter", design, *options).glob("*.png")
    } == {pixels}


def test_a_size_that_a_service_lacks_is_refused_with_those_that_it_has(tmp_path):
    result = run("export", "gamecrafter", "seaside", "--size", "skat", "--out", tmp_path)
    assert result.exit_code == 2 and "poker, bridge, tarot, domino or mini" in " ".join(result.stderr.split())


def test_several_designs_are_one_game_and_a_local_path_stays_raw(tmp_path, monkeypatch):
    monkeypatch.setattr(tabletop, "as_png", lambda pages, pictures: [b""] * len(pages))
    designs = [make_expansion(tmp_path / name, pixels=(60, 80)) for name in ("north", "south")]
    folder = export(tmp_path / "für uns", "tts", *designs, "--size", "mini-euro")
    deck, *_ = json.loads((folder / "north-south.json").read_bytes())["ObjectStates"]
    assert len(deck["DeckIDs"]) == 20
    assert all(f"/für uns/{folder.name}/" in sheet["FaceURL"] for sheet in deck["CustomDeck"].values())


@pytest.mark.parametrize("target", TARGETS)
def test_every_export_notices_a_lost_card(tmp_path, monkeypatch, target):
    one_less = PartSpec(lambda context: cards(context)._replace(pieces=cards(context).pieces[1:]))
    monkeypatch.setitem(EXPANSION.parts, "cards", one_less)
    monkeypatch.setattr(
        "printkit.export.pdfx.press_profile", lambda *arguments: SimpleNamespace(name="SWOP", ink_limit=240)
    )
    result = run("export", target, "seaside", "--out", tmp_path)
    assert result.exit_code == 1 and "hold 9 of “picture”" in " ".join(result.stderr.split())


@pytest.mark.parametrize("language", languages())
def test_the_help_says_what_each_target_is_for(language):
    said = " ".join(run("export", "--lang", language, "--help").output.split())
    assert all(f"{target} {Words(language).say(about(target))}"[:40] in said for target in TARGETS)


@pytest.mark.parametrize("target", [name for name, target in TARGETS.items() if not target.singly])
def test_every_export_takes_one_set_of_a_series(tmp_path, monkeypatch, target):
    folder = make_expansion(tmp_path / "year", 20, (60, 80), "format = 2")
    head, *rows = (folder / "pictures.csv").read_text().splitlines()
    rows = [f"{row},{'Spring' if index < 10 else 'Späte Zeit/2'}" for index, row in enumerate(rows)]
    (folder / "pictures.csv").write_text("\n".join([f"{head},set", *rows]), encoding="utf-8")
    plans = []

    def noted(order, plan=TARGETS[target].plan):
        plans.append(plan(order))
        return replace(plans[-1], files=lambda pictures: iter([("a", b"")]))

    monkeypatch.setitem(TARGETS, target, TARGETS[target]._replace(plan=noted))
    monkeypatch.setattr(
        "printkit.export.pdfx.press_profile", lambda order, rules: SimpleNamespace(name="any", ink_limit=300)
    )
    for name, first in (("spring", 1), ("Späte Zeit/2", 11)):
        assert run("export", target, folder, "--set", name, "--out", tmp_path / "out").exit_code == 0
        labels = {piece.label for piece in plans[-1].pieces if piece.label.startswith("Picture ")}
        assert labels == {f"Picture {number}" for number in range(first, first + 10)}
    written = {path.parent.name for path in tmp_path.glob("out/*/a")}
    assert written == {f"year-spring-{target}", f"year-späte-zeit-2-{target}"}
