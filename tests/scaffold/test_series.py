"""`printkit new` and `printkit add` for a series."""

import colorsys
import itertools
import math
import shutil
import sys
import tomllib

import pytest
from PIL import Image, ImageDraw
from support import make_expansion, pdf_texts, read_rows, run, run_json, snapshot, thorough

from printkit.games.ziffer.starter.colours import colour_for
from printkit.layouts.colours import contrast
from printkit.pipeline.edit import undo
from printkit.scene.colour import channels

pytestmark = pytest.mark.usefixtures("few_games")


def paintings(folder, names, colour="teal"):
    """Each one differs from all others."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        image = Image.new("RGB", (420, 540), colour)
        ImageDraw.Draw(image).text((150, 250), f"{folder.name} {name}", "white")
        image.save(folder / f"{name}.jpg")
    return folder


def rows_of(folder):
    return read_rows(folder, [])


def keys_of(folder):
    return tomllib.loads((folder / "design.toml").read_text(encoding="utf-8"))


def printed(folder, out):
    result = run("build", folder, "--out", out, "--only", "cards", "--format", "pdf")
    assert result.exit_code == 0, result.output
    [cards] = out.rglob("*cards*.pdf")
    return " ".join(pdf_texts(cards))


@pytest.mark.parametrize("table", ["csv", *thorough("xlsx")])
def test_23_pictures_print_as_two_expansions_and_as_three_with_seven_more(tmp_path, table):
    titles = [f"Bild {first}{second}" for first in "ABC" for second in "abcdefghik"]
    folder = tmp_path / "Garten"
    result = run("new", folder, "--from", paintings(tmp_path / "first", titles[:23]), "--table", table, "--lang", "de")
    assert result.exit_code == 0 and "warten 7 Zeilen" in result.stderr
    text, before, files = printed(folder, tmp_path / "out"), rows_of(folder), snapshot(folder)
    assert [title for title in titles if title in text] == titles[:20] and "Garten 3" not in text

    assert run("add", folder, paintings(tmp_path / "more", titles[23:])).exit_code == 0
    text, after = printed(folder, tmp_path / "out"), rows_of(folder)
    assert all(words in text for words in [*titles, "Garten 1", "Garten 2", "Garten 3"])
    assert after[:23] == before[:23] and [row.price for row in after] == [row.price for row in before]
    assert [row.numeral for row in after] == list(range(1, 11)) * 3 and not any(row.motif for row in after)
    assert len({frozenset(row.price for row in after[start : start + 10]) for start in (0, 10, 20)}) > 1
    assert len({keys["colour"] for keys in keys_of(folder)["sets"].values()}) == 3
    assert (undo(folder), snapshot(folder)) == ("add", files)


def test_subfolders_name_the_sets_and_give_them_their_colours(tmp_path):
    paintings(tmp_path / "photos" / "herbst", ["a", "b"], "firebrick")
    paintings(tmp_path / "photos" / "Meer", ["a"], "royalblue")
    folder = tmp_path / "set"
    assert run("new", folder, "--from", tmp_path / "photos", "--as-is").exit_code == 0
    paintings(tmp_path / "more" / "meer", ["7-c"], "royalblue")
    paintings(tmp_path / "more" / "Wald", ["d"], "forestgreen")
    assert run("add", folder, tmp_path / "more").exit_code == 0
    rows = rows_of(folder)
    assert [(row.set, row.file, row.numeral) for row in rows if not row.motif] == [
        ("Herbst", "herbst/a.jpg", 1),
        ("Herbst", "herbst/b.jpg", 2),
        ("Meer", "Meer/a.jpg", 1),
        ("Meer", "7-c.jpg", 7),
        ("Wald", "d.jpg", 1),
    ]
    colours = {name: channels(keys["colour"]) for name, keys in keys_of(folder)["sets"].items()}
    assert {name: rgb.index(max(rgb)) for name, rgb in colours.items()} == {"Herbst": 0, "Wald": 1, "Meer": 2}
    assert len(rows) == len({row.file for row in rows}) == 30
    assert run("add", folder, paintings(tmp_path / "lake", "e", "royalblue"), "--set", "See").exit_code == 0
    assert math.dist(channels(keys_of(folder)["sets"]["See"]["colour"]), colours["Meer"]) > 35


def test_twelve_sets_of_the_same_hue_get_legible_colours_that_differ():
    colours = []
    for _ in range(12):
        colours.append(colour_for([Image.new("RGB", (9, 9), (250, 220, 40))], colours))
    assert abs(colorsys.rgb_to_hsv(*channels(colours[0]))[0] - 0.14) < 0.04
    assert min(contrast(colour, "#ffffff") for colour in colours) >= 4.5
    assert min(math.dist(*map(channels, pair)) for pair in itertools.combinations(colours, 2)) > 35


def test_every_page_and_every_sheet_gets_a_row(tmp_path):
    pages = [Image.new("RGB", (420, 540), colour) for colour in ("red", "green", "blue")]
    (tmp_path / "scans").mkdir()
    for name in ("batch.tif", "book.pdf"):
        pages[0].save(tmp_path / "scans" / name, save_all=True, append_images=pages[1:])
    photo = Image.new("RGB", (1600, 1200), "#4a3626")
    for left in (150, 900):
        ImageDraw.Draw(photo).rectangle((left, 200, left + 560, 950), "#f0ebe0")
        ImageDraw.Draw(photo).ellipse((left + 60, 300, left + 500, 850), "firebrick")
    photo.save(tmp_path / "scans" / "pair.jpg")
    assert run("new", tmp_path / "set", "--from", tmp_path / "scans").exit_code == 0
    rows = rows_of(tmp_path / "set")
    assert [(row.file, row.page) for row in rows[:6]] == [(n, p) for n in ("batch.tif", "book.pdf") for p in (1, 2, 3)]
    left, right = (dict(row.cells)["corners"].split()[::2] for row in rows[6:8])
    assert max(map(float, left)) < 50 < min(map(float, right)) and rows[8].motif


def test_the_same_file_is_noticed_under_any_name(tmp_path):
    folder = make_expansion(tmp_path / "set", 8)
    shutil.copy(folder / "p3.jpg", paintings(tmp_path / "more", ["p1"]) / "again.jpg")
    shutil.copy(tmp_path / "more" / "p1.jpg", tmp_path / "more" / "twin.jpg")
    before, result = snapshot(folder), run("add", folder, tmp_path / "more", "--as-is")
    assert result.exit_code == 0 and "row 4: again.jpg is in the design already, as p3.jpg" in result.stderr
    rows, after = rows_of(folder), snapshot(folder)
    assert [(row.file, row.numeral) for row in rows[8:]] == [("p1-2.jpg", 9)] and len({row.price for row in rows}) == 9
    assert after["pictures.csv"].startswith(before["pictures.csv"]) and after["p1.jpg"] == before["p1.jpg"]
    assert "Nothing was added" in run("add", folder, tmp_path / "more").stdout and snapshot(folder) == after


def test_a_second_set_needs_the_upgrade_which_keeps_the_old_pictures(tmp_path):
    folder = make_expansion(tmp_path / "set", toml="trim = true\nwhiten = true\n")
    table = (folder / "pictures.csv").read_text().replace("numeral\n", "numeral,year\n")
    (folder / "pictures.csv").write_text(table)
    before, more = snapshot(folder), paintings(tmp_path / "more", ["new"])
    refused = run("add", folder, more, "--as-is")
    assert refused.exit_code == 1 and "--upgrade" in refused.stderr and "column year" in refused.stderr
    assert snapshot(folder) == before
    result = run("add", folder, more, "--as-is", "--upgrade")
    assert result.exit_code == 0 and "column year" in result.stdout
    assert (folder / "pictures.csv").read_text().splitlines()[1:11] == table.splitlines()[1:]
    cells = dict(rows_of(folder)[10].cells)
    assert (cells["set"], cells["light"], cells["corners"]) == ("Set 2", "as-is", "0 0 100 0 100 100 0 100")
    [report] = run_json("check", folder)["designs"]
    assert [finding["level"] for finding in report["findings"] if finding["level"] == "error"] == []


def test_a_row_that_names_the_file_gets_it_and_a_painted_one_gives_way_only_if_asked(tmp_path):
    folder = make_expansion(
        tmp_path / "set", toml="format = 2\n", row2={"title": "P2"}, row4={"picture": "Swan", "title": "My swan"}
    )
    Image.new("RGB", (420, 540)).save(folder / "p2.jpg", comment="Painted by printkit: the numeral 2")
    more = paintings(tmp_path / "more", ["swan", "fox"])
    assert run("add", folder, more, "--as-is", "--over-painted").exit_code == 0
    assert [row.title("en") for row in rows_of(folder)[1:4]] == ["Fox", "Picture 3", "My swan"]
    assert len(rows_of(folder)) == 10


def test_the_whole_game_starts_with_ones_own_pictures(tmp_path):
    photos = paintings(tmp_path / "photos", "abcdefghik")
    assert run("new", tmp_path / "game", "--from", photos, "--kind", "goldige-ziffer").exit_code == 0
    [report] = run_json("check", tmp_path / "game")["designs"]
    assert (report["kind"], len(report["pictures"]), report["findings"]) == ("goldige-ziffer", 10, [])


def test_photos_that_were_dropped_into_the_design_are_added_but_not_its_emblem(tmp_path):
    folder = make_expansion(tmp_path / "set", 8, toml='format = 2\nemblem = "leaf.jpg"\n')
    paintings(folder, ["leaf", "fox"])
    (paintings(tmp_path / "more", ["Total"]) / "Total.jpg").rename(tmp_path / "more" / "Total")
    result = run("add", folder, folder, tmp_path / "more", "--as-is")
    assert result.stderr.count("in the design already") == 1 and "8 files" in result.stderr
    assert [row.file for row in rows_of(folder)[8:]] == ["fox.jpg", "Total.jpg"]


def test_numerals_in_file_names_are_shared_out_and_a_mere_count_is_pointed_out(tmp_path):
    photos = paintings(tmp_path / "photos", [f"{numeral}-{name}" for numeral in range(1, 11) for name in "ab"])
    assert run("new", tmp_path / "set", "--from", photos, "--as-is").stderr == ""
    assert [row.numeral for row in rows_of(tmp_path / "set")] == list(range(1, 11)) * 2
    counted = paintings(tmp_path / "counted", map(str, range(1, 12)))
    assert "worth 1 to 11 points" in run("new", tmp_path / "other", "--from", counted, "--as-is").stderr


@pytest.mark.parametrize("processes", ["work", "fail", "are not allowed"])
@pytest.mark.thorough
def test_other_processes_find_what_this_one_does(tmp_path, monkeypatch, processes):
    def refuse(*given):
        raise NotImplementedError

    def table(name, cores):
        monkeypatch.setattr("printkit.pictures.finding.sheets.cores", lambda: cores)
        result = run("new", tmp_path / name / "set", "--from", tmp_path / "photos", "--out", tmp_path / name)
        assert result.exit_code == 0, result.output
        return (tmp_path / name / "set" / "pictures.csv").read_text(encoding="utf-8")

    (tmp_path / "photos").mkdir()
    for number in range(5):
        photo, left = Image.new("RGB", (640, 480), "#4a3626"), 100 + 30 * number
        ImageDraw.Draw(photo).rectangle((left, 80, left + 230, 390), "#f0ebe0")
        ImageDraw.Draw(photo).ellipse((left + 30, 120, left + 200, 340), "firebrick")
        photo.save(tmp_path / "photos" / f"{9 - number}-apple.tif")
    monkeypatch.setenv("PRINTKIT_CACHE", "off")
    monkeypatch.setattr("printkit.editing.intake.cores", lambda: 2)
    if processes == "fail":
        monkeypatch.setattr("printkit.cores._start_worker", sys.exit)
    elif processes == "are not allowed":
        monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", refuse)
    alone = table("alone", 1)
    assert table("shared", 2) == alone and alone.count("white") == 5
