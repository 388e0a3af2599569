"""The folder that `printkit new --kind deck` starts: a small deck that builds as it is."""

import json
import textwrap

from printkit.games.deck.model import BACKS, COLOURS, COURT_FIGURES, HIGHEST_RANK, LONE_FIGURES, SIGNS
from printkit.reading.design import FORMAT
from printkit.settings import CARD_SIZES

_DESIGN = """\
# A deck of playing cards. Change a line, save, and run `printkit check` or `printkit build` on this folder.
# A line that begins with # does nothing. Take the # away to use it.
format = {format}
kind = "deck"
title = {title}
# artist = "Your name"

# The numbers in each suit, up to {highest}. `ace` names the 1, and `ten` the 10.
ranks = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
ace = "Ace"
# ten = "X"

# copies = 2
# shape = "round"

{sizes}
# size = "poker"

{backs}
# back = "rosette"

{colours}
colour = "blue"

# For the sheet that goes with the pack.
# about = "What this pack is, and how to play with it."

# One table for each suit.
{signs}
[[suits]]
name = "Hearts"
sign = "heart"

[[suits]]
name = "Leaves"
sign = "leaf"

[[suits]]
name = "Bells"
sign = "bell"

[[suits]]
name = "Parrots"
sign = "parrot"
# colour = "teal"

# One table for each court, from the lowest to the highest.
{courts}
# For a picture in each suit, write figure = {{ Hearts = "one.png", Leaves = "two.png", … }}.
[[courts]]
name = "Jack"
figure = "unter"

[[courts]]
name = "Queen"
figure = "queen"
# Only these suits have her:
# suits = ["Hearts", "Leaves"]

[[courts]]
name = "King"
figure = "king"
# In the corners, instead of the name's first letter:
# index = "R"

# One table for each card outside the suits.
{extras}
[[extras]]
name = "Title card"
figure = "title"
# copies = 2
"""


def deck_files(title: str) -> dict[str, bytes]:
    design = _DESIGN.format(
        format=FORMAT,
        title=json.dumps(title, ensure_ascii=False),
        highest=HIGHEST_RANK,
        sizes=_choices('A size is "60x90" in mm, the diameter of a round card', tuple(CARD_SIZES)),
        backs=_choices("The back is a picture file in this folder", BACKS),
        colours=_choices('The colour of the back and the box is "#rrggbb"', COLOURS),
        signs=_choices('Its sign is a picture file in this folder, such as "star.svg"', SIGNS),
        courts=_choices("Its figure is a picture file", COURT_FIGURES),
        extras=_choices("Its figure is a picture file, a court's figure", LONE_FIGURES),
    )
    return {"design.toml": design.encode()}


def _choices(lead: str, names: tuple[str, ...]) -> str:
    text = f"{lead}, or one of: {', '.join(names)}."
    return textwrap.fill(text, 110, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)
