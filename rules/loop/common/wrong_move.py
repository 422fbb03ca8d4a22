"""A mark that is only pictured, and the routine moves next to it."""

from collections.abc import Iterable, Iterator, Sequence

from ....puzzles.board import Place
from ....puzzles.facts import Fact
from ...core.deduction import negated
from ...core.position import NO, OPEN, YES, Position

_ROUNDS = 1
"""Any further, and a reader would need the moves spelled out, as in a what-if."""


class WrongMove:
    """The position as it would be with `fact`, after the routine moves at `points`. The real one does not change."""

    def __init__(self, position: Position, fact: Fact, points: Sequence[Place]) -> None:
        self.position, self.fact = position, fact
        self._reasons: dict[Fact, Sequence[Fact]] = {fact: ()}
        fresh = [fact]
        for _ in range(_ROUNDS):
            touched = {point for new in fresh for point in position.board.edge_ends.get(abs(new), (abs(new),))}
            moves = [move for point in points if point in touched for move in self._routine(point)]
            fresh = []
            for finds, reasons in moves:
                for new in finds:
                    if self.value(new) == OPEN:
                        self._reasons[new] = reasons
                        fresh.append(new)

    def value(self, fact: Fact) -> int:
        if fact in self._reasons:
            return YES
        return NO if -fact in self._reasons else self.position.values[fact]

    def holds(self, fact: Fact) -> bool:
        return self.value(fact) == YES

    def known(self, places: Iterable[Place]) -> list[Fact]:
        return [fact for place in places for fact in (place, -place) if self.holds(fact)]

    def causes(self, facts: Iterable[Fact]) -> bool:
        """Whether any of `facts` holds only because of the move."""
        return any(fact in self._reasons for fact in facts)

    def evidence(self, facts: Iterable[Fact]) -> list[Fact]:
        """The real marks from which the move leads to `facts`."""
        real: list[Fact] = []
        for fact in facts:
            real += self.evidence(self._reasons[fact]) if fact in self._reasons else [fact]
        return list(dict.fromkeys(real))

    def _routine(self, point: Place) -> Iterator[tuple[Sequence[Fact], Sequence[Fact]]]:
        """What follows at one point, each with its reasons."""
        board = self.position.board
        edges: dict[int, list[Place]] = {YES: [], OPEN: [], NO: []}
        for edge in board.around(point):
            edges[self.value(edge)].append(edge)
        lines, undecided, crosses = edges[YES], edges[OPEN], negated(edges[NO])
        if self.holds(point):
            yield negated([*undecided, *board.neighbours(point)]), [point]
        elif len(lines) == 2:
            yield negated(undecided), lines
        elif len(crosses) == 2 and (lines or self.holds(-point)):
            yield undecided, [*crosses, *(lines or [-point])]
        elif len(crosses) == 3:
            yield negated(undecided), crosses
