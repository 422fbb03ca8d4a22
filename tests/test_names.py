"""No name stands for two things."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_two_classes_share_a_name():
    files = [path for folder in ("puzzles", "rules", "solver", "tutor") for path in (ROOT / folder).rglob("*.py")]
    statements = (node for path in files for node in ast.parse(path.read_bytes()).body)
    names = Counter(node.name.lstrip("_") for node in statements if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
