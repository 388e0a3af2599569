import re
from pathlib import Path

import pytest

from printkit.rules import puff, simulation, ziffer

MANUAL = (Path(__file__).parents[2] / "docs" / "rules-api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "example", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=["ziffer", "own-rules", "puff"]
)
def test_the_example_plays_a_game_to_its_end(example, capsys):
    exec(example, {})
    assert "won after" in capsys.readouterr().out


@pytest.mark.parametrize("package", [ziffer, puff, simulation])
def test_every_public_name_is_in_the_manual(package):
    assert [name for name in package.__all__ if not re.search(rf"\b{name}\b", MANUAL)] == []
