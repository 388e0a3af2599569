"""The edits of the place Layout, through the studio's server, on files as people write them."""

import tomllib

import pikepdf
import pytest
from PIL import Image
from served import retype
from support import ROOT, make_expansion, pdf_page, run, snapshot

from printkit.editing.incoming import Incoming
from printkit.pipeline.request import Request
from printkit.studio.given import Given
from printkit.studio.places.answers import print_notes
from printkit.studio.places.edits import edit
from printkit.studio.places.view import view
from printkit.studio.workspace import Workspace
from printkit.words import Words

from .using import keys_of, picture

WRITTEN = """# Our ships.
# Keep it calm.
size = "poker"  # as ever

# The art.
[[box]]
at = [0, 0, "100%", "50%"]  # half
picture = "art/{Art}"

# [[box]]
# at = [1, 1, 1, 1]

# The words.
[[box]]
at = ["0.5cm", 50, 50, 20]
text_de = "{Text}!"
text_en = "{Text}?"
color = "red"
[box.when]
Deck = "Sea"
"""
BASE = """size = "poker"
ground = "wheat"
[[box]]
name = "head"
at = [4, 4, 50, 10]
text = "{Name}"
size = 14
[[box]]
name = "plate"
at = [4, 20, 50, 40]
fill = "blue"
[[box]]
at = [4, 70, 50, 10]
text = "{Deck}"
"""


class Bench:
    def __init__(self, folder, side="ships/front"):
        self.folder, self.id, shelf = folder, side, folder.parent
        request = Request(language="en", out=shelf / "output")
        self.opened = Workspace(shelf, request, Words("en")).design("own", folder.name)

    @property
    def side(self):
        return next(side for side in view(self.opened)["sides"] if side["id"] == self.id)

    def box(self, label):
        return next(box for box in self.side["boxes"] if box["label"] == label)

    def ask(self, action, brought=None, **values):
        return edit(self.opened, action, Given({"side": self.id, **values}), brought)

    def do(self, action, brought=None, **values):
        answer = self.ask(action, brought, **values)
        assert "refused" not in answer, answer["refused"]
        return answer

    def change(self, box, field, to, how=None):
        seen = (box or self.side)["values"][field]
        change = {"side": self.id, "box": box and box["id"], "field": field, "from": seen, "to": to}
        return (how or self.do)("change-box", changes=[change])

    def printed(self, part):
        result = run("build", self.folder, "--only", part, "--out", out := self.folder.parent / "built", "--lang", "en")
        assert result.exit_code == 0, result.output
        return pdf_page(out / self.folder.name / f"{part}.pdf", 0, 50).astype(int)


@pytest.fixture
def bench(game):
    return Bench(game)


@pytest.fixture
def file(game):
    return game / "layouts/ship.toml"


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_an_edit_changes_its_own_line_and_no_other(bench, file, end):
    file.write_bytes(WRITTEN.replace("\n", end).encode())
    bench.change(bench.box("Art"), "at", "0 8.89 63.5 44.45")
    bench.change(bench.box("Text?"), "at", "5 51.5 50 20")
    bench.change(bench.box("Text?"), "colour", "blue")
    bench.change(bench.box("Text?"), "size", "8,5")
    bench.change(bench.box("Text?"), "text", 'Speed\t"{Text}"')
    bench.change(None, "ground", "#ffeedd")
    wanted = (
        WRITTEN.replace("[0, 0,", "[0, 8.89,").replace('cm", 50', 'cm", 51.5').replace("{Text}?", r"Speed\t\"{Text}\"")
    )
    wanted = wanted.replace('"red"', '"blue"\nsize = 8.5\n').replace("ever\n", 'ever\nground = "#ffeedd"\n')
    assert file.read_bytes().decode() == wanted.replace("\n", end)
    bench.change(bench.box("Art"), "at", "0 8.89 31.75 44.45")
    assert '[0, 8.89, "50%", "50%"]  # half' in file.read_text()


@pytest.mark.parametrize("texts", ['text = { de = "Ahoi", en = "Ahoy" }', 'text = "Ahoi"\ntext_en = "Ahoy"'])
def test_typing_a_text_afresh_keeps_the_other_language(bench, file, texts):
    file.write_text(f"[[box]]\nat = [4, 4, 40, 9]\n{texts}\n")
    for text in ("", "Hello"):
        bench.change(bench.side["boxes"][0], "text", text)
    assert file.read_text().endswith(texts.replace("Ahoy", "Hello") + "\n")


def test_a_comment_goes_with_its_box(bench, file):
    file.write_text(WRITTEN)
    art, words = (box["id"] for box in bench.side["boxes"])
    bench.do("order-box", box=art, other=words, above=True)
    head, first, between, second = WRITTEN.strip().split("\n\n")
    assert file.read_text().strip().split("\n\n") == [head, second, between, first]
    bench.do("remove-box", box=words)
    assert file.read_text().strip().split("\n\n") == [head, between, first]
    bench.do("copy-box", box=art, copy=(copy := "c0c0c0c0"))
    assert [box["id"] for box in bench.side["boxes"]] == [art, copy]
    for box in (art, copy):
        bench.do("remove-box", box=box)
    assert "# Our ships." in file.read_text() and bench.side["notes"] == []


def test_boxes_in_an_array_stay_there(bench, file):
    file.write_text(
        'box = [\n  { at = [4, 4, 20, 9], text = "A" },  # one\n  {at=[4, 20, 20, 9], text="B"},  # two\n]\n'
    )
    one, two = bench.side["boxes"]
    bench.change(two, "bold", "true")
    bench.do("order-box", box=one["id"], other=two["id"], above=True)
    bench.do("copy-box", box=two["id"], copy="c0c0c0c0")
    bench.do("remove-box", box=bench.do("add-box", offer="fill")["box"])
    text = file.read_text()
    found = [(box["text"], box.get("bold")) for box in tomllib.loads(text)["box"]]
    assert found == [("B", True), ("B", True), ("A", None)] and text.startswith("box = [")
    assert "# one" in text and "# two" in text


def test_a_box_of_the_base_is_changed_by_its_name(bench, game, file):
    (game / "layouts/base.toml").write_text(BASE)
    file.write_text('like = "base"  # of all\n')
    bench.change(bench.box("Name"), "at", "5 6 50 10")
    bench.change(bench.box("Name"), "size", "")
    bench.do("remove-box", box=bench.box("Panel")["id"])
    assert tomllib.loads(file.read_text()) == {
        "like": "base",
        "box": [{"name": "head", "at": [5, 6, 50, 10], "size": ""}, {"name": "plate", "fill": "", "opacity": 0}],
    }
    assert [box["label"] for box in bench.side["boxes"]] == ["Name", "Deck"] and bench.side["notes"] == []
    # One without a name cannot be, so the base's boxes are written out.
    before, ids = bench.printed("ships"), [box["id"] for box in bench.side["boxes"]]
    assert "base" in bench.change(bench.box("Deck"), "align", "left")["said"]
    assert (bench.printed("ships") == before).all() and [box["id"] for box in bench.side["boxes"]] == ids
    assert "like" not in tomllib.loads(file.read_text()) and (game / "layouts/base.toml").read_text() == BASE


@pytest.mark.parametrize("layout", ["classic", "full-art", "text", "token", "back"])
@pytest.mark.parametrize(
    "roles", ['picture = ""\n', 'picture = "art/{Art}"\ncost = "{Qty}"\ntype = "{Deck}"\nsize = "tarot"\n']
)
def test_the_copy_of_a_bundled_layout_prints_as_that_does(game, layout, roles):
    keys = f'format = 2\nkind = "custom"\n[parts.all]\ntable = "cards.csv"\n{roles}front = "{layout}"\n'
    (game / "design.toml").write_text(keys)
    before = (bench := Bench(game, "all/front")).printed("all")
    bench.do("choose-layout", layout=layout)
    assert keys_of(game)["parts"]["all"]["front"] == f"all-{layout}" and bench.side["notes"] == []
    assert abs(bench.printed("all") - before).mean() < 0.2


def test_a_side_gets_its_own_layout_with_its_first_edit(game):
    retype(game / "design.toml", 'front = "ship"', 'front = "Art/sloop.jpg"')
    before = snapshot(game)
    for side, file in (("all/front", "all"), ("ships/front", "ships"), ("tiles/front", "tiles")):
        box = (bench := Bench(game, side)).side["boxes"][-1]
        bench.change(box, "at", "4 4 12 9")
        assert (bench.side["file"], bench.side["notes"]) == (f"layouts/{file}.toml", [])
        assert (bench.side["boxes"][-1]["id"], bench.side["boxes"][-1]["values"]["at"]) == (box["id"], "4 4 12 9")
    (bench := Bench(game, "ships/back")).do("add-box", offer="words", centre=[0, 0])
    assert (
        keys_of(game)["parts"]["ships"]["back"] == "ships-back" and bench.side["boxes"][0]["values"]["at"] == "0 0 36 9"
    )
    for _ in range(4):
        bench.do("undo")
    assert snapshot(game) == before


def test_a_finished_card_has_no_layout(game):
    retype(game / "design.toml", 'front = "ship"', 'front = "Art/sloop.jpg"\nhas_bleed = 3')
    assert [side["id"] for side in view(Bench(game).opened)["sides"]][:2] == ["ships/back", "all/front"]


def test_a_shared_layout_is_edited_on_either_size_or_parted(game, bench, file):
    file.write_text(WRITTEN)
    retype(game / "design.toml", 'front = "text"', 'front = "ship"\nsize = "tarot"')
    tarot = Bench(game, "all/front")
    assert tarot.side["sharedWith"] == ["ships/front"]
    tarot.change(tarot.box("Text?"), "at", "10 80 40 30")
    assert list(map(float, tarot.box("Text?")["values"]["at"].split())) == pytest.approx([10, 80, 40, 30], abs=0.02)
    seen, shared = tarot.box("Art"), file.read_text()
    tarot.do("choose-layout", layout="ship", copy=True)
    assert tarot.ask("remove-box", box=seen["id"])["refused"][0]["code"] == "no-such-box"
    tarot.do("remove-box", box=tarot.box("Art")["id"])
    assert (file.read_text(), tarot.side["sharedWith"], len(bench.side["boxes"])) == (shared, [], 2)


def test_a_base_is_not_written_out_for_one_of_two_unlike_parts(game, bench, file):
    file.write_text('like = "text"\n')
    retype(game / "design.toml", 'front = "text"', 'front = "ship"\ncost = "{Qty}"')
    order = {"box": bench.box("Name")["id"], "other": bench.box("Text")["id"], "above": True}
    assert bench.ask("order-box", **order)["refused"][0]["code"] == "shared-layout"
    bench.do("choose-layout", layout="ship", copy=True)
    bench.do("order-box", box=bench.box("Name")["id"], other=bench.box("Text")["id"], above=True)
    assert file.read_text() == 'like = "text"\n'


def test_each_layout_that_the_rows_choose_is_a_side(game):
    retype(game / "design.toml", 'front = "text"', 'front = "{Deck}"')
    for name in ("sea", "Land"):
        (game / f"layouts/{name}.toml").write_text(BASE)
    bench = Bench(game, "all/front/Land")
    bench.change(bench.box("Name"), "bold", "true")
    assert [at for at, _ in bench.side["cards"]] == [1] and "bold" in (game / "layouts/Land.toml").read_text()
    assert (game / "layouts/sea.toml").read_text() == BASE


def test_a_faulty_layout_is_mended_at_its_field_or_left_alone(bench, file):
    file.write_text(WRITTEN.replace("{Text}?", "{Txet}").replace("[0, 0,", "[0,"))
    art, words = bench.side["boxes"]
    assert {(note["box"], note["key"]) for note in bench.side["notes"]} == {(art["id"], "at"), (words["id"], "text")}
    bench.change(art, "at", "1 2 30 40")
    bench.change(words, "text", "{Text}")
    assert bench.side["notes"] == [] and "refused" in bench.change(bench.box("Art"), "at", "500 2 30 40", bench.ask)
    file.write_text(broken := WRITTEN + "[[box")
    assert bench.side["boxes"] is None and bench.side["notes"][0]["code"] == "bad-toml"
    assert "refused" in bench.ask("add-box", offer="fill") and "refused" in bench.ask("undo")
    assert file.read_text() == broken


def test_an_edit_finds_its_box_after_an_outside_save_or_none(bench, file):
    boxes = [f'[[box]]\nat = [4, {y}, 20, 9]\nfill = "red"\n' for y in (10, 30, 50, 70)]
    file.write_text("".join(boxes[:3]))
    one, two, three = bench.side["boxes"]
    file.write_text(boxes[2] + boxes[0] + boxes[1].replace("red", "blue"))
    bench.change(one, "radius", "2")
    assert bench.change(two, "fill", "green", bench.ask)["conflict"]["theirs"] == "blue"
    assert [box.get("radius") for box in tomllib.loads(file.read_text())["box"]] == [None, 2, None]
    file.write_text(boxes[2] + boxes[0])
    assert len(bench.side["boxes"]) == 2
    # Either of the two may have been moved, and the other removed.
    file.write_text(boxes[3])
    assert [bench.ask("remove-box", box=box["id"])["refused"][0]["code"] for box in (one, three)] == ["no-such-box"] * 2


def test_dropped_files_become_a_font_an_icon_and_a_box(bench, game, tmp_path):
    def dropped(name, content, how=bench.do, **values):
        (tmp_path / name).write_bytes(content)
        return how("layout-file", Incoming(tmp_path / name, name), **values)

    font = next((ROOT / "printkit").rglob("*.ttf")).read_bytes()
    dropped("Text.ttf", font, box=bench.box("Text")["id"])
    assert keys_of(game)["fonts"] == {"Text 2": "fonts/Text.ttf"} and bench.box("Text")["values"]["font"] == "Text 2"
    assert ":gold-coin:" in dropped("Gold coin.jpg", picture(3))["said"]
    bench.do("add-box", offer="icon gold-coin")
    dropped("{sloop}.jpg", picture(4), onCard=True, centre=[30, 40])
    assert [box["values"]["picture"] for box in bench.side["boxes"][2:]] == ["icons/gold-coin.jpg", "Art/{{sloop}}.jpg"]
    before = snapshot(game)
    assert all("refused" in dropped(name, b"words", bench.ask) for name in ("a.ttf", "a.png"))
    assert snapshot(game) == before and bench.printed("ships").any()


def test_an_expansion_gets_a_layout_whose_wide_cards_go_on_turning(shelf):
    folder = make_expansion(shelf / "set", pixels=(600, 420), toml="format = 2\n")
    bench = Bench(folder, "/front")
    assert bench.side["boxes"] is None
    for layout in ("gallery", "museum", "gallery"):
        bench.do("choose-layout", layout=layout)
    assert sorted(path.stem for path in folder.glob("layouts/*")) == ["cards-gallery", "cards-museum"]
    bench.do("add-box", offer="text {year}")
    title = bench.box("Title")
    answer = bench.change(title, "wide", "10 20 60 8")
    front = answer["view"]["sets"][0]["cards"][0]["front"]
    assert front["width"] > front["height"] and bench.box("Title")["values"]["at"] == title["values"]["at"]
    card = bench.do("remove-box", box=bench.box("Price")["id"])["view"]["sets"][0]["cards"][0]
    assert "not-shown" in [note["code"] for note in card["notes"]]


@pytest.fixture
def herbs(shelf):
    """In place of `game`: no column of pictures, and no colours."""
    (folder := shelf / "set").mkdir()
    (folder / "cards.csv").write_text("Name,Type,Text\nMint,Herb,Heal\nCep,Fungus,Draw\nPot,Tool,Brew\n")
    design = 'format = 2\nkind = "custom"\ntitle = "Herbs"\n[parts.cards]\ntable = "cards.csv"\nback = "back"\n'
    (folder / "design.toml").write_text(design)
    return folder


def brought(folder, name, data=None):
    (path := folder.parent / name).write_bytes(data or picture(3))
    return Incoming(path, name)


def test_a_type_gets_another_colour_and_the_others_keep_theirs(herbs):
    bench = Bench(herbs, "cards/front")
    before, seen = bench.side["values"], bench.side
    bench.change(None, "colours.Herb", "plum")
    assert bench.side["values"] == before | {"colours.Herb": "plum"} != before
    assert bench.change(seen | {"id": None}, "colours.Herb", "teal", bench.ask)["conflict"]["theirs"] == "plum"


@pytest.mark.parametrize(
    "action, values", [("choose-layout", {"layout": "classic"}), ("add-box", {"offer": "picture {Picture}"})]
)
def test_each_card_gets_its_own_picture_although_the_table_had_no_column_for_it(herbs, action, values):
    bench = Bench(herbs, "cards/front")
    card = bench.do(action, **values)["view"]["sets"][0]["cards"][1]
    bare = bench.printed("cards")
    bench.do("add", brought(herbs, "cep.jpg"), card=card["row"], field=bench.box("Picture")["cell"])
    assert (herbs / "cards.csv").read_text().splitlines()[::2] == ["Name,Type,Text,Picture", "Cep,Fungus,Draw,cep.jpg"]
    assert abs(bench.printed("cards") - bare).any()
    bench.do("undo"), bench.do("undo")
    assert (herbs / "cards.csv").read_bytes() == b"Name,Type,Text\nMint,Herb,Heal\nCep,Fungus,Draw\nPot,Tool,Brew\n"


def test_a_picture_fills_the_card_and_findings_name_boxes_and_sides_as_the_page_does(herbs):
    bench = Bench(herbs, "cards/back")
    box = bench.do("layout-file", brought(herbs, "moon.jpg"), onCard=True)["box"]
    [note] = bench.do("layout-file", brought(herbs, "sun.jpg", picture(4)), onCard=True, swap=box)["view"]["sets"][0][
        "cards"
    ][0]["notes"]
    assert note["where"] == "Back" and "“The game’s name”." in note["message"]
    found = [each for findings in bench.opened.inspected.values() for each in findings if each.code == "text-hidden"]
    assert [note["where"] for note in print_notes(bench.opened, found[:1])] == ["Cards, Back"]
    assert not bench.do("cover-box", box=box)["view"]["sets"][0]["cards"][0]["notes"]
    assert bench.box("sun")["values"]["at"] == "0 0 63.5 88.9"
    labels = [box["label"] for box in bench.side["boxes"]]
    assert len(set(labels)) == len(labels) and bench.side["choices"][-1]["label"] == "Cards · Back"


def test_a_png_side_stays_lossless_in_its_layout(herbs):
    Image.effect_noise((635, 889), 60).convert("RGB").save(herbs / "back.png")
    retype(herbs / "design.toml", 'back = "back"', 'back = "back.png"')

    def embedded():
        bench.printed("cards")
        with pikepdf.open(herbs.parent / "built/set/cards.pdf") as pdf:
            streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
            return [each.read_raw_bytes() for each in streams if each.get("/Subtype") == "/Image"]

    bench = Bench(herbs, "cards/back")
    before = embedded()
    bench.do("add-box", offer="fill")
    assert embedded() == before != []
