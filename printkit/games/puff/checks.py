"""A Puff kit against the engine."""

from collections.abc import Iterator

from printkit.findings import DESIGN_FILE, Finding, rule_violation
from printkit.games.puff.model import Puff
from printkit.model.design import Design
from printkit.rules.puff import DICE, POINTS, STONES


def check_puff(design: Design[Puff]) -> Iterator[Finding]:
    kit = design.content
    for key, stated, needed, things, advice in (
        ("points", kit.points, POINTS, "points", f"The board always has {POINTS}."),
        ("stones", kit.stones, STONES, "stones of each colour", "For their size in mm, the key is `stone`."),
        ("dice", kit.dice, DICE, "dice", "For spares, print dice.pdf twice."),
    ):
        if stated != needed:
            message = f"`{key}` is {stated}, but Puff is played with {needed} {things}."
            yield rule_violation(
                f"wrong-{key}", message, f"Write {key} = {needed}, or leave it out. {advice}", DESIGN_FILE
            )
