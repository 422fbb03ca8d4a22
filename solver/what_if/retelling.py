"""A what-if as a reader should meet it: each move for the plainest reason that its picture shows.

The chain was found breadth first and chosen for its few marks. So a pattern may claim a mark that plain counting
gives by then, and the chain may run on past a rule that is broken already.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ...puzzles.board import Board, Place
from ...puzzles.facts import CONTRADICTION, Fact
from ...rules.core.deduction import Case, Step
from ...rules.core.outcome import Firing, joined_moves
from ...rules.core.position import NO, OPEN, Position
from ...rules.core.registry import built_in_rules
from ...rules.core.rule import ROUTINE, Band, Rule, Site

Rank = tuple[Band, int]
_COUNTING: Rank = Band.EASY, 2
"""The rules below this only restate what the genre asks."""
_HARDEST: Rank = Band.MEDIUM, 3
_MOST_FOR_ONE = 3
"""So many plain moves may stand in for one that needs a technique."""


def retold(board: Board, known: Iterable[Fact], step: Step) -> Step:
    """The same finds from the same suppositions. `known` are the marks on the board before it."""
    if not step.cases or any(move.cases for case in step.cases for move in case.steps):
        return step
    position = Position(board, (*known, *step.uses))
    return replace(step, cases=tuple(_retold_case(position, case, step.finds) for case in step.cases))


def _retold_case(position: Position, case: Case, goals: Sequence[Fact]) -> Case:
    if not case.steps:
        return case
    start = position.now()
    moves = list(_replayed(position, case))
    position.restore(start)
    if moves and CONTRADICTION in moves[-1].finds:
        goals = [CONTRADICTION]
    return replace(case, steps=tuple(joined_moves(_needed(moves, goals))))


def _replayed(position: Position, case: Case) -> Iterator[Step]:
    firings = [part for move in case.steps for part in move.parts or [move]]
    fails, start = CONTRADICTION in firings[-1].finds, len(position.trail)
    yield from _with_obvious(position, position.having(OPEN, case.assume))
    for index, firing in enumerate(firings):
        to_go = min(_counted(firings[index:]) + (firing.rule.band > Band.EASY), _MOST_FOR_ONE + 1)
        if fails and (ending := _plainly(position, position.trail[start:], [CONTRADICTION], _COUNTING, to_go)):
            yield from ending
            return
        if CONTRADICTION in firing.finds:
            yield firing
        elif clashes := position.having(NO, firing.finds):  # a plainer move has got in its way
            yield replace(firing, finds=(CONTRADICTION,), clash=clashes[0], uses=(*firing.uses, -clashes[0]))
            return
        elif wanted := position.having(OPEN, firing.finds):
            most = _MOST_FOR_ONE if firing.rule.band > Band.EASY else 1
            own = replace(firing, finds=tuple(position.having(OPEN, (*wanted, *firing.also))), also=())
            plainer = _plainly(position, [*wanted, *firing.uses], wanted, _rank(firing.rule), most)
            yield from plainer or [own, *_with_obvious(position, own.finds)]


def _plainly(position: Position, near: Sequence[Fact], goals: Sequence[Fact], below: Rank, most: int) -> list[Step]:
    """Reach the goals in at `most` so many moves of rules easier than `below`, or else change nothing."""
    start, moves, waiting = position.now(), list[Step](), list(near)
    for _ in range(most):
        firings = _firings(position, waiting, below)
        before, failure = len(position.trail), _failure(position, firings) if CONTRADICTION in goals else None
        for firing in firings:
            finds = firing.deduction.finds
            if CONTRADICTION in finds or position.having(NO, finds):
                continue
            if not failure and (new := position.having(OPEN, dict.fromkeys(finds))):
                moves += (firing.step(position, new), *_with_obvious(position, new))
        waiting = position.trail[before:]
        if failure or (CONTRADICTION not in goals and all(map(position.holds, goals))):
            needed = _needed([*moves, failure] if failure else moves, goals)
            position.restore(start)
            if _counted(needed) > most:
                return []
            for fact in position.having(OPEN, (fact for move in needed for fact in move.finds if fact)):
                position.add(fact)
            return [*needed, *([] if failure else _obvious(position, position.trail[start.facts :]))]
    position.restore(start)
    return []


def _counted(moves: Sequence[Step]) -> int:
    return sum(not move.rule.goes_unsaid or CONTRADICTION in move.finds for move in moves)


def _with_obvious(position: Position, facts: Sequence[Fact]) -> list[Step]:
    for fact in facts:
        position.add(fact)
    return _obvious(position, facts)


def _obvious(position: Position, near: Sequence[Fact]) -> list[Step]:
    moves: list[Step] = []
    for firing in _firings(position, near, (Band.EASY, ROUTINE + 1)):
        finds = firing.deduction.finds
        if firing.rule.goes_unsaid and CONTRADICTION not in finds and not position.having(NO, finds):
            if new := position.having(OPEN, dict.fromkeys(finds)):
                moves.append(firing.step(position, new))
                for fact in new:
                    position.add(fact)
    return moves


def _failure(position: Position, firings: Sequence[Firing]) -> Step | None:
    """A rule that is plainly broken; or else one whose move is barred."""
    for firing in firings:
        if CONTRADICTION in firing.deduction.finds:
            return firing.step(position, [CONTRADICTION])
    for firing in firings:
        if barred := position.having(NO, firing.deduction.finds):
            return firing._replace(clash=barred[0]).step(position, [CONTRADICTION])
    return None


def _rank(rule: Rule) -> Rank:
    return rule.band, rule.effort


def _firings(position: Position, near: Sequence[Fact], below: Rank) -> list[Firing]:
    watchers = _watchers(position.board)
    sites = {
        id(site): (rule, site) for fact in near for rule, site in watchers.get(abs(fact), ()) if _rank(rule) < below
    }
    found = [Firing(rule, each) for rule, site in sites.values() for each in rule.find(position, site)]
    return sorted(found, key=lambda firing: _rank(firing.rule))


@lru_cache(maxsize=2)
def _watchers(board: Board) -> dict[Place, list[tuple[Rule, Site]]]:
    """The sites of the plain rules, by the places that they watch."""
    watchers = defaultdict[Place, list[tuple[Rule, Site]]](list)
    for rule in built_in_rules().for_genre(board.genre.id):
        is_shortcut = rule.is_pattern and rule.band == Band.EASY  # its parts are plainer
        if _rank(rule) <= _HARDEST and not is_shortcut:
            for site in rule.sites(board):
                for place in site.watch:
                    watchers[place].append((rule, site))
    return watchers


def _needed(moves: Sequence[Step], goals: Sequence[Fact]) -> list[Step]:
    """Each that is kept gives all its lines, as half a move would puzzle a reader."""
    needed, kept = set(goals), list[Step]()
    for move in reversed(moves):
        if not needed.isdisjoint(move.finds):
            kept.append(replace(move, finds=tuple(fact for fact in move.finds if fact in needed or fact > 0)))
            needed.update(move.uses)
    return kept[::-1]
