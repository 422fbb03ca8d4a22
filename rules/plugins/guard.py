"""Other people's rules run behind a guard, so that a fault in one is named and never taught."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Any

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import CONTRADICTION, spell, to_fact, to_mark
from ...puzzles.genres import GENRES
from ..core.deduction import Deduction, Phrase, say
from ..core.figure import Figure, figure_of
from ..core.position import OPEN, Position
from ..core.rule import Band, Rule, Site
from ..wording.words import Words


class RuleFaultError(Exception):
    """A rule raised, or made a false or malformed deduction."""

    def __init__(self, rule: Rule, fault: str) -> None:
        super().__init__(f"rule {rule.id!r} {fault}")
        self.rule = rule


def is_built_in(rule: Rule) -> bool:
    return type(rule).__module__.startswith("looptutor.rules.")


def guarded(rule: Rule) -> Rule:
    """A copy of `rule` that checks what it returns, and turns whatever goes wrong into a `RuleFaultError`."""
    _check_description(rule)
    safe = copy(rule)

    def guard(method: Callable[..., Iterable[Any]], check: Callable[[Any, Any], Any]) -> Callable[..., list[Any]]:
        def call(subject: Board | Position, *rest: Any) -> list[Any]:
            try:
                return [check(subject, result) for result in method(subject, *rest) or ()]
            except RuleFaultError:
                raise
            except (Exception, SystemExit) as error:
                raise RuleFaultError(safe, f"failed with {type(error).__name__}: {error}") from error

        return call

    for name in ("sites", "find", "survey", "explore"):
        if hasattr(rule, name):
            setattr(safe, name, guard(getattr(rule, name), _checked_site if name == "sites" else _checked_deduction))
    safe.is_idle = lambda position, site: False  # only built-in rules are trusted with it
    return safe


def _check_description(rule: Rule) -> None:
    name = type(rule).__name__
    for attribute, kind in (
        ("id", str),
        ("name", str),
        ("family", str),
        ("band", Band),
        ("effort", int),
        ("genres", (tuple, list)),
    ):
        if not isinstance(getattr(rule, attribute, None), kind):
            expected = "tuple" if isinstance(kind, tuple) else kind.__name__
            raise PuzzleError(f"{name}.{attribute} must be a {expected}")
    if not rule.genres or not set(rule.genres) <= set(GENRES):
        raise PuzzleError(f"{name}.genres must be some of {', '.join(GENRES)}")
    if not isinstance(rule.builds_on, tuple | list):  # pyright: ignore[reportUnnecessaryIsInstance]
        raise PuzzleError(f"{name}.builds_on must be a tuple of rule ids")
    if not rule.lesson:
        raise PuzzleError(f"{name} needs a docstring: it is the rule's lesson")


def _checked_site(board: Board, site: Any) -> Site:
    if not isinstance(site, Site):
        raise TypeError(f"sites() must yield Site objects, not {type(site).__name__}")
    hash(site.kind)
    if not all(0 < place < 6 * board.size for place in site.watch):
        raise ValueError("a site watches something that is not a place")
    if not all(0 < abs(fact) < 6 * board.size for fact in site.needs):
        raise ValueError("a site needs something that is not a fact")
    return site._replace(watch=tuple(site.watch), needs=tuple(site.needs))


def _check_figure(board: Board, figure: Figure) -> None:
    lists = [*(leg for trail in figure.trails for leg in trail.legs), *(region.places for region in figure.regions)]
    if not all(lists) or not all(trail.legs for trail in figure.trails):
        raise ValueError("a part of its figure has no places")
    lists += [*(trail.crossings for trail in figure.trails), *(trial.fails_at for trial in figure.trials)]
    if not all(0 < place < board.size for places in lists for place in places):
        raise ValueError("its figure holds something that is not a place")
    for facts in (*(trial.facts for trial in figure.trials), *(trail.colours for trail in figure.trails)):
        for fact in facts:
            to_fact(board, to_mark(board, fact))


def _checked_deduction(position: Position, found: Any) -> Deduction:
    if not isinstance(found, Deduction):
        raise TypeError(f"a rule must yield Deduction objects, not {type(found).__name__}")
    board, why = position.board, found.why
    why = why if isinstance(why, Phrase) else say("{0}", why)  # pyright: ignore[reportUnnecessaryIsInstance]
    found = Deduction(tuple(found.finds), why, tuple(found.clues), tuple(found.uses), found.cases)
    Words(board).fill(why)
    _check_figure(board, figure_of(board, why))
    for fact in found.finds:
        if fact != CONTRADICTION and position.values[fact] == OPEN:
            to_fact(board, to_mark(board, fact))
            if abs(fact) in board.free and not board.can_mark(abs(fact)):
                raise ValueError(f"{board.genre.name} has no such mark as '{spell(board, fact)}'")
    for fact in found.uses:
        if not (position.holds(fact) or position.is_given(fact)):
            raise ValueError(f"it cites '{spell(board, fact)}', which is not known")
    if not all(clue in board.clues for clue in found.clues):
        raise ValueError("it cites a clue where there is none")
    return found
