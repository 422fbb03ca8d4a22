"""Taking in what a plug-in returns: first a copy that it cannot change, then a check of what the copy says."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from operator import index
from typing import Any, TypeVar, cast

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, Fact, Plane, is_mark, spell, to_fact, to_mark
from ...puzzles.search.deadline import check_time
from ..core.deduction import Case, Deduction, Phrase, Step, say
from ..core.figure import Figure, figure_of
from ..core.position import OPEN, Position
from ..core.rule import Rule, Site
from ..wording.words import Words

_MOST_ITEMS_PER_PLACE = 50
"""A longer sequence is taken to be endless."""
_KEPT_KINDS: dict[type, Any] = {tuple: tuple, set: set, frozenset: frozenset}

Item = TypeVar("Item")


class MalformedError(Exception):
    """The message says all that the author needs."""


def copied_sites(board: Board, sites: Any) -> list[Site]:
    return [
        site._replace(
            watch=_numbers(board, site.watch, "Site.watch", "places"),
            needs=_numbers(board, site.needs, "Site.needs", "facts"),
        )
        for site in _each(board, () if sites is None else sites, Site, "sites() must yield Site objects")
    ]


def copied_deductions(board: Board, found: Any) -> list[Deduction]:
    each = _each(board, () if found is None else found, Deduction, "a rule must yield Deduction objects")
    return [deduction for item in each if (deduction := _copied_proof(board, item)).finds]


def check_site(board: Board, site: Site) -> None:
    try:
        hash(site.kind)
    except TypeError:
        raise MalformedError(f"Site.kind must be hashable, not {site.kind!r:.40}") from None
    if not all(0 < place < (len(Plane) + 1) * board.size for place in site.watch):
        raise MalformedError("Site.watch holds something that is not a place")
    _check_range(board, site.needs, "Site.needs")


def check_deduction(rule: Rule, position: Position, found: Deduction) -> None:
    board = position.board
    _check_proof(board, found)
    for fact in found.finds:
        if fact != CONTRADICTION and position.values[fact] == OPEN:
            if to_fact(board, to_mark(board, fact)) != fact:
                raise MalformedError(f"Deduction.finds holds {fact}, which is not a fact")
            if abs(fact) in board.free and not board.can_mark(abs(fact)):
                raise MalformedError(f"{board.genre.name} has no such mark as '{spell(board, fact)}'")
            if rule.makes_notes and is_mark(board, fact):
                raise MalformedError(f"it sets makes_notes, but finds the mark '{spell(board, fact)}'")
    for fact in found.uses:
        if not (position.holds(fact) or position.is_given(fact)):
            raise MalformedError(f"it cites '{spell(board, fact)}', which is not known")


def _each(board: Board, items: Any, kind: type[Item], expected: str) -> Iterator[Item]:
    if not isinstance(items, Iterable) or isinstance(items, str | bytes):
        raise MalformedError(f"{expected}, not {items!r:.40}")
    if cast("object", items).__class__ is kind:
        raise MalformedError(f"{expected}, not return one")
    most = _MOST_ITEMS_PER_PLACE * board.size
    for count, item in enumerate(cast("Iterable[object]", items), 1):
        if count > most:
            raise MalformedError(f"{expected}, and come to an end")
        if not count % 256:
            check_time()
        if not isinstance(item, kind):
            raise MalformedError(f"{expected}, not {type(item).__name__}")
        yield item


def _number(value: Any, expected: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise MalformedError(f"{expected}, not {value!r:.40}")
    return index(value)


def _numbers(board: Board, values: Any, field: str, what: str) -> tuple[int, ...]:
    expected = f"{field} must list {what}"
    return tuple(_number(value, expected) for value in _each(board, values, object, expected))


def _copied_proof(board: Board, proof: Deduction | Step) -> Deduction:
    name = "Step" if isinstance(proof, Step) else "Deduction"
    cases = _each(board, proof.cases, Case, f"{name}.cases must list Case objects")
    return Deduction(
        _numbers(board, proof.finds, f"{name}.finds", "facts"),
        _copied_phrase(board, proof.why, f"{name}.why"),
        _numbers(board, proof.clues, f"{name}.clues", "places"),
        _numbers(board, proof.uses, f"{name}.uses", "facts"),
        tuple(_copied_case(board, case) for case in cases),
    )


def _copied_case(board: Board, case: Case) -> Case:
    steps = _each(board, case.steps, Step, "Case.steps must list Step objects")
    return Case(
        _numbers(board, case.assume, "Case.assume", "facts"),
        tuple(replace(step, **_copied_proof(board, step)._asdict()) for step in steps),
        None if case.name is None else _copied_phrase(board, case.name, "Case.name"),
    )


def _copied_phrase(board: Board, phrase: Any, field: str) -> Phrase:
    if isinstance(phrase, str):
        return say("{0}", phrase)
    if not isinstance(phrase, Phrase):
        raise MalformedError(f"{field} must be text or come from say(), not {phrase!r:.40}")
    return _copied_argument(board, phrase)


def _copied_argument(board: Board, value: Any) -> Any:
    """A phrase is filled in long after it is made, and more than once."""
    kind: Any = cast("object", value).__class__
    if not isinstance(value, list | tuple | Set | Iterator):
        return value
    parts = [_copied_argument(board, part) for part in _each(board, value, object, "say() must be given sequences")]
    if hasattr(kind, "_fields"):
        return kind(*parts)
    return _KEPT_KINDS.get(kind, list)(parts)


def _check_range(board: Board, facts: Iterable[Fact], field: str) -> None:
    for fact in facts:
        if not 0 < abs(fact) < len(Plane) * board.size:
            raise MalformedError(f"{field} holds {fact}, which is not a fact")


def _check_proof(board: Board, proof: Deduction | Step) -> None:
    name = type(proof).__name__
    _check_range(board, (fact for fact in proof.finds if fact != CONTRADICTION), f"{name}.finds")
    _check_range(board, proof.uses, f"{name}.uses")
    if not all(clue in board.clues for clue in proof.clues):
        raise MalformedError("it cites a clue where there is none")
    _check_phrase(board, proof.why)
    for case in proof.cases:
        _check_range(board, case.assume, "Case.assume")
        if not case.assume:
            raise MalformedError("Case.assume is empty")
        if case.name:
            _check_phrase(board, case.name)
        for step in case.steps:
            if not isinstance(step.rule, Rule):  # pyright: ignore[reportUnnecessaryIsInstance]
                raise MalformedError(f"Step.rule must be a rule object, not {step.rule!r:.40}")
            _check_proof(board, step)


def _check_phrase(board: Board, phrase: Phrase) -> None:
    try:
        Words(board).fill(phrase)
    except Exception as error:
        problem = f"{type(error).__name__}: {error}"
        raise MalformedError(f"say({phrase.template!r:.60}) cannot be filled in: {problem}") from error
    _check_figure(board, figure_of(board, phrase))


def _check_figure(board: Board, figure: Figure) -> None:
    lists = [*(leg for trail in figure.trails for leg in trail.legs), *(region.places for region in figure.regions)]
    if not all(lists) or not all(trail.legs for trail in figure.trails):
        raise MalformedError("a part of its figure has no places")
    lists += [*(trail.crossings for trail in figure.trails), *(trial.fails_at for trial in figure.trials)]
    if not all(0 < index(place) < board.size for places in lists for place in places):
        raise MalformedError("its figure holds something that is not a place")
    for facts in (*(trial.facts for trial in figure.trials), *(trail.colours for trail in figure.trails)):
        for fact in facts:
            to_fact(board, to_mark(board, fact))
