"""One name for one thing."""

import ast
from collections import defaultdict

from support import ROOT


def test_no_two_classes_share_a_name():
    modules = defaultdict(list)
    for path in sorted((ROOT / "printkit").rglob("*.py")):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                modules[node.name].append(path.relative_to(ROOT / "printkit").as_posix())
    # Each game's `Game` is public, and was released under that name.
    shared = {"Game": ["rules/puff/game.py", "rules/ziffer/game.py"]}
    assert {name: paths for name, paths in modules.items() if len(paths) > 1} == shared
