"""Rules about what one move would do to the lines beside it."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from ....puzzles.board import Place
from ....puzzles.facts import Fact
from ...analysis.sketch import Sketch
from ...core.deduction import Deduction, Phrase, say
from ...core.position import NO, OPEN, Moment, Position
from ...core.rule import AreaRule, Band

_NEAR = 4
"""In points. A change further off makes no difference to a move."""


class TriedMove(NamedTuple):
    name: Phrase
    facts: list[Fact]
    otherwise: Fact
    """What holds if the move is wrong."""
    uses: list[Fact]
    ending: Phrase | str = ""
    """Follows the objection, as a sentence of its own."""


class OneMoveRule(AreaRule):
    band = Band.HARD
    in_what_ifs = False
    is_local = True
    """Whether only a change nearby can make a move wrong."""
    tries_all = False
    """Whether it also tries a line that corners nothing."""

    def starts(self, position: Position) -> list[Place]:
        return list(filter(position.far_end.__getitem__, position.board.points))

    def moves(self, position: Position, point: Place) -> Iterator[TriedMove]:
        """By default, each way on from an end."""
        for edge in position.having(OPEN, position.board.around(point)):
            other = 2 * edge - point
            if (other > point or not position.degree[other]) and (self.tries_all or _is_tight(position, edge)):
                yield TriedMove(say("Drawing {0}", edge), [edge], -edge, [])

    def objection(self, sketch: Sketch) -> Deduction | None:
        raise NotImplementedError

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        changed, near = set(position.points_changed(since)), _steps(position.board.stride)
        for point in self.starts(position):
            if not self.is_local or point in changed or not changed.isdisjoint(map(point.__add__, near)):
                for move in self.moves(position, point):
                    if found := self.objection(Sketch(position, move.facts)):
                        why = say("{0} would {1}.{2}", move.name, found.why, move.ending)
                        yield Deduction([move.otherwise], why, found.clues, [*found.uses, *move.uses])


@cache
def _steps(stride: int) -> list[int]:
    steps = product(range(-_NEAR, _NEAR + 1), repeat=2)
    return [2 * (down * stride + right) for down, right in steps if abs(down) + abs(right) <= _NEAR]


def _is_tight(position: Position, line: Place) -> bool:
    """A quick test that a line could corner something: itself, or a neighbour from which it takes an exit."""
    board, values, degree = position.board, position.values, position.degree
    for point in board.ends(line):
        others = [edge for edge in board.around(point) if values[edge] == OPEN and edge != line]
        if not degree[point] and (len(others) < 2 or point in board.straight):
            return True
        if degree[point]:
            for neighbour in (2 * edge - point for edge in others):
                if (degree[neighbour] or values[neighbour] == NO) and len(position.exits(neighbour)) < 4:
                    return True
    return False
