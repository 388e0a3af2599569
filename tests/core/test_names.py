"""One name for one thing."""

import ast
from collections import defaultdict

from support import ROOT

RELEASED_TWICE = {
    "Game": {"rules/puff/game.py", "rules/ziffer/game.py"},
    "Picture": {"rules/ziffer/players.py", "scene/nodes.py"},
}
"""The rules' names are public, and so cannot change."""


def test_no_two_classes_have_one_name():
    package, files = ROOT / "printkit", defaultdict(set)
    for path in package.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                files[node.name].add(path.relative_to(package).as_posix())
    assert {name: found for name, found in files.items() if len(found) > 1} == RELEASED_TWICE
