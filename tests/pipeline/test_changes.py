"""A build beside the one before it: changed cards, and kept parts that are out of date."""

import pytest
from PIL import Image
from support import make_expansion, manifest, part, pdf_texts, run


class Built:
    """A small expansion that has been built once."""

    def __init__(self, tmp_path):
        self.design, self.out, self.folder = make_expansion(tmp_path / "set"), tmp_path / "out", tmp_path / "out/set"
        assert self.build().exit_code == 0

    def build(self, *options):
        return run("build", self.design, "--out", self.out, "--format", "pdf", *options)

    def edit(self, old, new):
        table = self.design / "pictures.csv"
        assert old in table.read_text()
        table.write_text(table.read_text().replace(old, new))

    def reprinted(self):
        pages = part(self.folder, "reprint")["pages"]
        return [piece["label"] for page in pages for piece in page["pieces"] if piece["side"] == "front"]


@pytest.fixture
def built(tmp_path):
    return Built(tmp_path)


def test_a_build_names_the_cards_and_parts_that_differ(built):
    assert "Nothing differs" in built.build().stdout
    built.edit("Picture 3", "Heron")
    said = built.build().stdout
    assert "1 card differs from the build before: Heron." in said and "--piece picture-03" in said
    assert "value-tables" in said.partition("must be printed again")[2]


def test_changed_puts_just_these_cards_on_one_sheet(built):
    built.edit("Picture 3", "Heron")
    built.edit("2-2-1-1", "2-2-1-0")
    Image.new("RGB", (420, 540), "purple").save(built.design / "p5.jpg")
    assert built.build("--changed").stderr == ""
    assert sorted(built.reprinted()) == ["Heron", "Picture 5", "Picture 9"]
    assert part(built.folder, "reprint")["sheets"] == 1
    assert "Heron" in pdf_texts(built.folder / "reprint.pdf")[0]
    assert "Nothing differs" in built.build("--changed").stdout
    assert not (built.folder / "reprint.pdf").exists()


def test_another_sheet_or_file_name_changes_no_card(built):
    (built.design / "p5.jpg").rename(built.design / "swan.jpg")
    built.edit("p5.jpg", "swan.jpg")
    assert built.build("--changed", "--paper", "letter", "--layout", "manual").exit_code == 0
    assert "reprint" not in [entry["part"] for entry in manifest(built.folder)["parts"]]


def test_changed_says_when_it_has_nothing_to_compare_with(tmp_path):
    result = run("build", make_expansion(tmp_path / "set"), "--changed", "--format", "pdf", "--out", tmp_path / "out")
    assert result.exit_code == 0 and "no earlier build" in result.stderr


def test_a_piece_is_found_by_its_title(built):
    assert built.build("--piece", "picture  7", "--piece", "picture-02").exit_code == 0
    assert sorted(built.reprinted()) == ["Picture 2", "Picture 7"]


def _stale(result):
    assert result.exit_code == 0
    return result.stderr.partition("out of date: ")[2].partition(".\n")[0].split(", ")


def test_value_tables_that_keep_an_old_title_are_named(built):
    built.edit("Picture 2", "Heron")
    assert "value-tables" in _stale(built.build("--only", "cards"))


@pytest.mark.parametrize(
    ("options", "name"), [(["--only", "cards-single"], "cards-single"), (["--piece", "picture-09"], "reprint")]
)
def test_a_full_build_names_an_extra_that_keeps_an_old_price(built, options, name):
    built.build(*options)
    assert built.build().stderr == ""
    built.edit("2-2-1-1", "2-2-1-0")
    assert _stale(built.build()) == [name]


def test_start_here_is_named_when_it_tells_of_another_edge(built):
    assert _stale(built.build("--only", "cards", "--flip", "short")) == ["start-here"]
    assert built.build("--only", "start-here", "--flip", "short").stderr == ""
