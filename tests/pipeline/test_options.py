import numpy as np
import pytest
from PIL import Image
from support import make_expansion, manifest, part, pdf_page, pdf_texts, run, run_json

from printkit.pictures import prepare as developing
from printkit.settings import CARD_SIZES


@pytest.fixture
def build(tmp_path):
    folder = make_expansion(tmp_path / "set")
    return lambda *more: run("build", folder, "--out", tmp_path / "out", *more)


def _fronts(folder, name="cards"):
    return [piece for page in part(folder, name)["pages"] for piece in page["pieces"] if piece["side"] == "front"]


def test_an_expansion_takes_one_a4_sheet(tmp_path, build):
    build("--only", "cards", "--format", "png", "--dpi", 100)
    cards = part(tmp_path / "out/set", "cards")
    assert (cards["pdf"], cards["sheets"], cards["pages"][0]["svg"]) == (None, 1, None)
    with Image.open(tmp_path / "out/set" / cards["pages"][1]["png"]) as image:
        assert (image.size, image.mode, round(image.info["dpi"][0])) == ((827, 1169), "RGB", 100)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_card_size_builds_whole(tmp_path, size):
    changes = {"row1": {"price": "3-3-2-2", "numeral": 99, "title": "The old apple tree behind the house"}}
    result = run(
        "build",
        make_expansion(tmp_path / "set", pixels=(700, 900), **changes),
        "--size",
        size,
        "--format",
        "pdf",
        "--out",
        tmp_path / "out",
    )
    assert (result.exit_code, result.stderr) == (0, "")
    assert {tuple(sorted(piece["rect_mm"][2:])) for piece in _fronts(tmp_path / "out/set")} == {CARD_SIZES[size]}


def test_a_landscape_painting_turns_its_card_and_is_shown_whole(tmp_path, build):
    Image.new("RGB", (900, 600), "magenta").save(tmp_path / "set" / "p1.jpg")
    build("--only", "cards", "--bleed", 2)
    pixels = pdf_page(tmp_path / "out/set/cards.pdf", 0, 254)
    rows, columns = np.nonzero((pixels[..., 0] > 240) & (pixels[..., 1] < 30) & (pixels[..., 2] > 240))
    assert np.ptp(rows) > 550 and np.ptp(rows) / np.ptp(columns) == pytest.approx(1.5, abs=0.01)


def test_a_lost_card_is_reprinted_beside_the_rest(tmp_path, build):
    build("--only", "cards")
    assert build("--piece", "picture-03", "--piece", "picture-07").exit_code == 0
    assert [entry["part"] for entry in manifest(tmp_path / "out/set")["parts"]] == ["cards", "reprint"]
    assert [piece["label"] for piece in _fronts(tmp_path / "out/set", "reprint")] == ["Picture 3", "Picture 7"]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["--piece", "picture-3"], "Did you mean “picture-03”?"),
        (["--piece", "picture-01", "--piece", "value-table-01"], "one part at a time"),
        (["--only", "crads"], "Did you mean “cards”?"),
        (["--only", "leaflet"], "The parts are"),
        (["--only", "reprint"], "--piece"),
        (["--layout", "fold", "--back-offset", "1,1"], "--layout duplex or manual"),
        (["--size", "30x50"], "40 × 60 mm or more"),
        (["--size", "250x350"], "paper"),
        (["--paper", "a7"], "letter"),
        (["--bleed", "nan"], "from 0 to 20 mm"),
        (["--format", "pdf,gif"], "pdf, svg, png"),
        (["puff", "--together"], "cannot be mixed"),
    ],
)
def test_what_cannot_work_says_what_would(tmp_path, build, options, advice):
    result = build(*options)
    assert result.exit_code == 2 and advice in result.stderr
    assert not (tmp_path / "out").exists()


def test_sets_together_make_one_game(tmp_path, build):
    result = build("goldige-ziffer", "--together", "--format", "pdf")
    assert (result.exit_code, result.stderr) == (0, "")
    (folder,) = (tmp_path / "out").iterdir()
    assert folder.name == "goldige-ziffer+set"
    assert len({piece["id"] for piece in _fronts(folder)}) == 82
    table = " ".join(pdf_texts(folder / "value-tables.pdf")[0].split())
    titles = [picture["title"] for picture in run_json("check", "goldige-ziffer")["designs"][0]["pictures"]]
    assert all(title in table for title in [*titles, "Picture 10"])
    assert {"box", "rules", "dice"} <= {entry["part"] for entry in manifest(folder)["parts"]}


@pytest.mark.parametrize(
    ("toml", "system", "options", "language"),
    [
        (None, "de_AT.UTF-8", [], "de"),
        (None, "fr_FR.UTF-8", [], "en"),
        ('language = "de"', "en_GB", [], "de"),
        ('language = "de"', "de_DE", ["--lang", "en"], "en"),
    ],
)
def test_the_language_is_the_options_the_designs_or_the_systems(
    tmp_path, build, monkeypatch, toml, system, options, language
):
    make_expansion(tmp_path / "set", toml=toml and f'kind = "expansion"\n{toml}')
    monkeypatch.setenv("LC_ALL", system)
    build("--only", "start-here", *options)
    text, _ = pdf_texts(tmp_path / "out/set/start-here.pdf")
    assert {"de": "Probebogen", "en": "Try one sheet"}[language] in text


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ([], "pages 1 and 2 of cards.pdf", "Two passes"),
        (["--flip", "short"], "two-sided, short edge", "long edge"),
        (["--layout", "manual"], "cards-backs.pdf", "cards.pdf"),
        (["--layout", "fold"], "fold it with the print outside", "against a window"),
        (["--layout", "fronts"], "sleeve", "against a window"),
    ],
)
def test_start_here_describes_the_way_that_was_chosen(tmp_path, build, options, said, unsaid):
    build("--format", "pdf", *options)
    text = " ".join(" ".join(pdf_texts(tmp_path / "out/set/start-here.pdf")).split())
    parts = manifest(tmp_path / "out/set")["parts"][1:]
    assert said in text and unsaid not in text
    assert f"To play tonight, {parts[0]['sheets']} sheet" in text
    assert all(entry["pdf"] in text for entry in parts)


def test_the_box_is_deeper_for_cards_that_are_glued_double(tmp_path):
    def net(layout):
        run("build", "goldige-ziffer", "--only", "box", "--paper", "a3", "--layout", layout, "--out", tmp_path)
        return max(_fronts(tmp_path / "goldige-ziffer", "box")[0]["rect_mm"][2:])

    assert net("fold") - net("duplex") == pytest.approx(2 * 72 * (0.5 - 0.33), abs=0.02)


@pytest.mark.parametrize(
    ("options", "said"),
    [([], "pages 13 and 14 of cards.pdf"), (["--layout", "manual", "--stack", "face-up"], "page 2 of cards-backs.pdf")],
)
def test_the_test_sheet_is_the_one_that_has_both_backs(tmp_path, options, said):
    run(
        "build",
        "goldige-ziffer",
        "--only",
        "cards",
        "--only",
        "start-here",
        "--format",
        "pdf",
        "--out",
        tmp_path,
        *options,
    )
    assert said in " ".join(pdf_texts(tmp_path / "goldige-ziffer/start-here.pdf")[0].split())


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("pixels", [(600, 1500), (700, 900), (900, 900), (1400, 900)])
def test_each_picture_is_decoded_once(tmp_path, monkeypatch, size, pixels):
    decoded, prepare_picture = [], developing.prepare_picture
    monkeypatch.setattr(
        developing,
        "prepare_picture",
        lambda picture, *rest: decoded.append(picture.name) or prepare_picture(picture, *rest),
    )
    run("check", make_expansion(tmp_path / "set", count=1, pixels=pixels), "--size", size)
    assert decoded == ["p1.jpg"]


def test_a_folder_whose_name_is_no_utf8_works_with_every_command(tmp_path, build):
    try:
        folder = make_expansion(tmp_path / "gr\udcfcn")
    except (OSError, UnicodeError):
        pytest.skip("this file system takes no such name")
    quick = ("--only", "cards", "--format", "pdf")
    assert build(folder, *quick).exit_code == build(folder, "--together", *quick).exit_code == 0
    assert run("simulate", folder, "--games", 3, "--out", tmp_path / "out").exit_code == 0
    assert run("paint", folder).exit_code == 0
    written = {path.name for path in (tmp_path / "out").iterdir()}
    assert written == {"set", "gr_n", "index.html", "set+gr_n", "gr_n-simulation.pdf"}


def test_two_spellings_of_one_name_do_not_share_an_output_folder(tmp_path):
    folders = [make_expansion(tmp_path / name) for name in ("a/gr\u00fcn", "b/gru\u0308n")]
    result = run("build", *folders, "--out", tmp_path / "out")
    assert result.exit_code == 2 and "would share one output folder" in result.stderr


def test_a_margin_that_leaves_nothing_is_not_said_to_leave_less(tmp_path):
    result = run("build", "puff", "--only", "rules", "--margin", 100, "--out", tmp_path)
    assert result.exit_code == 2 and "leaves 0 × 8 mm" in result.stderr


def test_a_long_word_takes_little_from_a_wide_painting(tmp_path):
    folder = make_expansion(tmp_path / "set", row1={"title": "Sonnenblumensträußchen"})
    Image.new("RGB", (1414, 1000), "magenta").save(folder / "p1.jpg")
    run("build", folder, "--only", "cards", "--bleed", 2, "--out", tmp_path / "out")
    pixels = pdf_page(tmp_path / "out/set/cards.pdf", 0, 254)
    assert np.ptp(np.nonzero((pixels[..., 0] > 240) & (pixels[..., 1] < 30))[0]) > 500


def test_expansions_together_are_all_in_the_title(tmp_path):
    run("build", "seaside", "twilight", "--together", "--lang", "de", "--only", "start-here", "--out", tmp_path)
    assert "Am Meer + Abendlicht" in " ".join(pdf_texts(tmp_path / "seaside+twilight/start-here.pdf")[0].split())


def test_a_cup_that_does_not_fit_the_paper_is_left_out_with_a_word(tmp_path):
    options = ("build", "puff", "--paper", "105x148", "--only", "cup", "--out", tmp_path)
    assert [run(*options, "--only", "dice").exit_code, run(*options).exit_code] == [0, 2]
    assert "The cup does not fit this paper" in run(*options).stderr
