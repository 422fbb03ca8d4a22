"""Checking how a plug-in's rule describes itself."""

from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from string import Formatter
from typing import Any

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ..core.rule import AreaRule, Band, Rule
from ..core.what_if import WhatIfRule
from ..patterns.picture import Example


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _is_line(value: Any) -> bool:
    return isinstance(value, str) and value.isprintable()


def _is_name(value: Any) -> bool:
    return _is_line(value) and bool(value.strip())


def _are_names(value: Any) -> bool:
    return type(value) in (tuple, list, set, frozenset) and all(map(_is_name, value))


def _is_template(value: Any) -> bool:
    try:
        return all(field in (None, "0") for _, field, _, _ in Formatter().parse(value))
    except (TypeError, ValueError):
        return False


_FLAGS = ("is_pattern", "makes_notes", "obvious", "runs_on", "in_what_ifs", "assumes_unique")
_STORY_FLAGS = ("closes_early", "counts_shading", "tries_dominoes")
_EXPECTED: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "id": ("a line of text", _is_name),
    "name": ("a line of text", _is_name),
    "family": ("a line of text", _is_line),
    "band": ("a Band", lambda value: isinstance(value, Band)),
    "effort": ("a number, 0 or more", lambda value: isinstance(value, int | float) and value >= 0),
    "burden": ("a whole number, 1 or more", lambda value: value is None or (type(value) is int and 0 < value < 1000)),
    "genres": (
        "a tuple of genres, such as ('masyu',)",
        lambda value: _are_names(value) and bool(value) and set(value) <= set(GENRES),
    ),
    "builds_on": ("a tuple of rule ids", _are_names),
    "example": ("an Example", lambda value: value is None or isinstance(value, Example)),
    "look_for": ("text", _is_text),
    "sweep": ("text", _is_text),
    "in_genre": ("a mapping from genres to text", lambda value: isinstance(value, Mapping)),
    "folded": ("text whose only field is {0}", _is_template),
    **dict.fromkeys(_FLAGS + _STORY_FLAGS, ("True or False", lambda value: value in (True, False))),
}


def check_attributes(rule: Rule, names: Iterable[str] = _EXPECTED) -> None:
    """Raises `PuzzleError` at the first that is wrong."""
    if not isinstance(rule, Rule):  # pyright: ignore[reportUnnecessaryIsInstance]
        raise PuzzleError(f"expected a rule object, such as MyRule(), not {rule!r:.60}")
    for name in names:
        expected, is_right = _EXPECTED[name]
        if not hasattr(rule, name):
            raise PuzzleError(f"{type(rule).__name__}.{name} is missing: it must be {expected}")
        if not is_right(value := getattr(rule, name)):
            raise PuzzleError(f"{type(rule).__name__}.{name} must be {expected}, not {value!r:.60}")
        if name == "example" and value:
            _check_example(rule, value)


def check_description(rule: Rule) -> None:
    """All that a rule needs in order to be listed, taught and run."""
    check_attributes(rule)
    name = type(rule).__name__
    if not (_is_text(rule.__doc__) and rule.lesson):
        raise PuzzleError(f"{name} needs a docstring: it is the rule's lesson")
    if rule.kind != "direct" and not isinstance(rule, WhatIfRule):
        raise PuzzleError(f"{name}.kind is set by the solver: leave it out")
    if hasattr(rule, "survey") and not isinstance(rule, AreaRule):
        raise PuzzleError(f"{name} has survey(), so it must be a subclass of AreaRule")


def lacks_sites(rule: Rule) -> bool:
    return _defines(rule, "find") and not _defines(rule, "sites") and not isinstance(rule, AreaRule)


def check_foundations(rules: Iterable[Rule]) -> None:
    """A course could not put rules in order if they built on each other."""
    try:
        TopologicalSorter({rule.id: rule.builds_on for rule in rules}).prepare()
    except CycleError as error:
        raise PuzzleError(f"builds_on goes round in a circle: {', '.join(error.args[1])}") from None


def _defines(rule: Rule, method: str) -> bool:
    return getattr(getattr(rule, method), "__func__", None) is not getattr(Rule, method)


def _check_example(rule: Rule, example: Example) -> None:
    name = f"{type(rule).__name__}.example"
    if example.genre not in rule.genres:
        raise PuzzleError(f"{name} must be in one of the rule's genres, not {example.genre!r:.60}")
    if not (_is_text(example.picture) and _are_names(example.notes) and _are_names(example.found_notes)):
        raise PuzzleError(f"{name} takes its picture as text, and its notes as tuples of text")
    if type(example.margin) is not int or example.margin < 0:
        raise PuzzleError(f"{name} must have a margin of 0 or more cells, not {example.margin!r:.60}")
    try:
        _ = example.board, example.known, example.found
    except (PuzzleError, ValueError) as error:
        raise PuzzleError(f"{name} cannot be read: {error}") from error
