"""A custom game, read from its PDFs without the manifest: each piece's text, its copies, and what lies behind it."""

import math
import random
from collections import Counter

import pytest
from printed import Pdf
from support import run

PARTS = {
    "ships": 'size = "poker"',
    "crew": 'size = "poker"',
    "maps": 'size = "89x55"',
    "coins": 'size = "40x40"\nshape = "round"',
    "fields": 'size = "44x44"\nshape = "hexagon"',
}
LAYOUTS = [
    ("duplex", "long", "face-down"),
    ("duplex", "short", "face-down"),
    ("manual", "long", "face-down"),
    ("manual", "short", "face-up"),
    ("fold", "long", "face-down"),
    ("fronts", "long", "face-down"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Its folder, and for each part how often each front, text and back belong together."""
    folder, chance = tmp_path_factory.mktemp("game"), random.Random(21)
    (folder / "layouts").mkdir()
    box = '[[box]]\nat = ["20%", "{}%", "60%", "20%"]\nalign = "centre"\nvalign = "middle"\ntext = "{}"\n'
    (folder / "layouts/front.toml").write_text(box.format(40, "{Name}") + box.format(60, "{Text}"))
    (folder / "layouts/rear.toml").write_text(box.format(40, "{Mark}"))
    lines, toml, wanted = ["Part,Name,Text,Qty,Back,Mark"], 'format = 2\nkind = "custom"\n', {}
    for part, keys in PARTS.items():
        toml += (
            f'[parts.{part}]\ntable = "all.csv"\nwhere = {{ Part = "{part}" }}\nfront = "front"\nback = "{{Back}}"\n'
        )
        toml, wanted[part] = f"{toml}{keys}\n", Counter()
        for row in range(7):
            name, text, mark = (f"{letter}{chance.randrange(10**4)}" for letter in "NTB")
            copies, back = chance.randint(0, 4) if row > 1 else 3, "rear" if row % 3 else ""
            lines.append(f"{part},{name},{text},{copies},{back},{mark}")
            wanted[part][name, text, mark if back else None] += copies
    (folder / "all.csv").write_text("\n".join(lines))
    (folder / "design.toml").write_text(toml)
    return folder, wanted


def lettered(page, letter):
    return [mark for mark in page.all("text") if mark.content[0] == letter and mark.content[1:].isdigit()]


def sheets(out, part, layout, flip, stack):
    """The front and the back of each, and whether it turns about an upright line, and where that is."""

    def pages(name):
        pdf = Pdf(out / f"{name}.pdf")
        return [pdf.page(index) for index in range(len(pdf))]

    turning = (True, 105) if flip == "long" else (False, 148.5)
    if layout == "manual":
        backs = pages(f"{part}-backs")[:: -1 if stack == "face-up" else 1]
        return [(*sides, *turning) for sides in zip(pages(f"{part}-fronts"), backs, strict=True)]
    if layout == "duplex":
        return [(*sides, *turning) for sides in zip(pages(part)[::2], pages(part)[1::2], strict=True)]
    found = []
    for page in pages(part):
        fold = next((path.box for path in page.all("path") if path.dashed), page.box)
        upright = fold.width < fold.height
        found.append((page, page, upright, fold.middle[0 if upright else 1]))
    return found


@pytest.mark.parametrize(("layout", "flip", "stack"), LAYOUTS)
def test_every_piece_has_its_rows_text_its_copies_and_its_back_behind_it(game, tmp_path, layout, flip, stack):
    folder, wanted = game
    only = [word for part in PARTS for word in ("--only", part)]
    options = ["--layout", layout, "--format", "pdf", "--out", tmp_path]
    options += ["--flip", flip] * (flip != "long") + ["--stack", stack] * (stack != "face-down")
    result = run("build", folder, *only, *options)
    assert result.exit_code == 0, result.output
    for part in PARTS:
        found = Counter()
        for front, back, upright, at in sheets(tmp_path / folder.name, part, layout, flip, stack):
            backs = lettered(back, "B")
            for name in lettered(front, "N"):
                x, y = name.at
                text = min(lettered(front, "T"), key=lambda text: math.dist(text.at, name.at))
                through = (2 * at - x, y) if upright else (x, 2 * at - y)
                behind = next((mark for mark in backs if math.dist(mark.at, through) < 0.7), None)
                if behind:
                    backs.remove(behind)
                    # Turned over like the page of a book, it is upright.
                    assert (behind.angle + name.angle) % 360 == (0 if upright else 180)
                found[name.content, text.content, behind and behind.content] += 1
            assert not backs
        without_backs = Counter({(name, text, None): count for (name, text, _), count in wanted[part].items()})
        assert found == (without_backs if layout == "fronts" else wanted[part])
