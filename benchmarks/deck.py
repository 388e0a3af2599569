"""The workload: a custom game whose cards all differ, with a title, 30 words, three icons and one of 50 scans.

Usage: python deck.py FOLDER COUNT
"""

import csv
import random
import sys
from pathlib import Path

from scans import make_design

PAINTINGS = 50
ICONS = {
    "coin": '<circle cx="12" cy="12" r="11" fill="#e0b030" stroke="#805010"/><path d="M9 9h6v6H9z" fill="#805010"/>',
    "wave": '<path d="M1 9q5-9 11 0t11 0v10q-5 9-11 0T1 19z" fill="#2f6f8f"/>',
    "sail": '<path d="M12 1l9 16H12zM10 5v12H3zM2 19h20l-3 4H5z" fill="#b5443c"/>',
}
WORDS = """a the of your each another any this and or then if unless when may must not two three card cards ship harbour
player players draw discard gain lose pay trade reveal return choose cargo captain merchant lighthouse opponent
immediately additional neighbouring beginning following remaining turn round hand deck market island storm anchor"""
DESIGN = 'format = 2\nkind = "custom"\ntitle = "Harbour"\n\n[parts.cards]\ntable = "cards.csv"\nfront = "card"\n'
LAYOUT = """
[[box]]
at = [3, 4.5, 57.5, 80]
picture = "{Picture}"

[[box]]
at = [5, 6.5, 53.5, 8]
fill = "white"
text = "{Title}"
size = 12
bold = true
align = "centre"
valign = "middle"

[[box]]
at = [5, 52.5, 53.5, 30]
fill = "white"
text = "{Text}"
size = 9
"""


def make_deck(folder: Path, count: int) -> None:
    (make_design(folder, PAINTINGS) / "pictures.csv").unlink()
    icons = {
        f"icons/{name}.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shapes}</svg>'
        for name, shapes in ICONS.items()
    }
    for name, text in {"design.toml": DESIGN, "layouts/card.toml": LAYOUT, **icons}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    chance = random.Random(1)
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(("Title", "Text", "Picture"))
        for index in range(count):
            words = chance.choices(WORDS.split(), k=30)
            for icon in ICONS:
                words.insert(chance.randrange(1, len(words)), f":{icon}:")
            text = " ".join(words).capitalize() + "."
            writer.writerow((f"Quiet Harbour {index + 1}", text, f"scan-{index % PAINTINGS + 1:04}.jpg"))


if __name__ == "__main__":
    make_deck(Path(sys.argv[1]), int(sys.argv[2]))
