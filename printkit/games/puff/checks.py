"""A Puff kit, held against the rules."""

from collections.abc import Iterator

from printkit.findings import DESIGN_FILE, Finding, rule_violation
from printkit.games.puff.model import Puff
from printkit.messages import Message
from printkit.model.design import Design
from printkit.rules.puff import DICE, POINTS, STONES


def check_puff(design: Design[Puff]) -> Iterator[Finding]:
    kit = design.content
    for key, stated, needed in (
        ("points", kit.points, POINTS),
        ("stones", kit.stones, STONES),
        ("dice", kit.dice, DICE),
    ):
        if stated != needed:
            message = Message(f"puff_design.wrong.{key}", stated=stated, needed=needed)
            hint = Message(f"puff_design.hint.{key}", needed=needed)
            yield rule_violation(f"wrong-{key}", message, hint, DESIGN_FILE._replace(key=key))
