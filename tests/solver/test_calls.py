import doctest
import importlib
import re
from pathlib import Path

import pytest

from looptutor.puzzles import PuzzleError
from looptutor.puzzles.formats import read_puzzle, to_url
from looptutor.rules import Band, Registry
from looptutor.solver import GenerationError, generate, grade

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/library.md"
MASYU = "https://puzz.link/p?mashu/5/5/if06943ai"


def test_the_manuals_examples_give_what_it_shows():
    result = doctest.testfile(str(PAGE), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_manual_lists_exactly_the_public_names():
    rows = re.findall(r"^\| `(looptutor\S+)` \| (.*) \|$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    listed = {package: re.findall(r"`(\w+)`", names) for package, names in rows}
    declaring = [
        ".".join(("looptutor", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__")
        for folder in ("puzzles", "rules", "solver", "tutor")
        for path in (ROOT / folder).rglob("*.py")
        if b"__all__" in path.read_bytes()
    ]
    assert listed == {name: importlib.import_module(name).__all__ for name in declaring}


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ({}, []),
        ({"band": "easy", "symmetry": "mirror"}, ["--difficulty", "easy", "--symmetry", "mirror"]),
        ({"band": Band.EASY, "clue_share": 0.3}, ["--difficulty", "easy", "--clue-share", 0.3]),
        ({"needs": "white-pearl-axis"}, ["--needs", "white-pearl-axis"]),
    ],
)
def test_a_seed_gives_the_commands_puzzle(run, arguments, options):
    _, out, _ = run("generate", "masyu", "--size", "6x7", "--seed", 5, *options)
    assert to_url(generate("Pearl", (6, 7), seed=5, **arguments)) == out.strip()


def test_without_a_seed_each_puzzle_is_new():
    assert generate("slitherlink", 6, "easy") != generate("slitherlink", 6, "easy")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["sudoku"], "not a genre"), (["masyu", 3], "out of range"), (["masyu", 6, "tough"], "unknown band 'tough'")],
)
def test_a_bad_request_says_what_is_wrong(arguments, message):
    with pytest.raises(PuzzleError, match=message):
        generate(*arguments)


def test_generating_stops_at_the_time_limit():
    with pytest.raises(GenerationError, match="time limit"):
        generate("slitherlink", 20, "expert", seed=1, timeout=0.01)


@pytest.mark.parametrize(
    ("text", "arguments", "reason"),
    [
        ("0 0\n0 0", {}, "no solution"),
        (MASYU, {"rules": Registry([])}, "do not finish"),
        (MASYU, {"timeout": -1}, "time limit"),
    ],
)
def test_a_puzzle_without_a_grade_says_why(text, arguments, reason):
    with pytest.raises(PuzzleError, match=reason):
        grade(read_puzzle(text), **arguments)
