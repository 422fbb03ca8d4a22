"""Rules about the area that one more line would seal off."""

from collections.abc import Iterator

from ....puzzles.board import Place
from ...core.deduction import Deduction
from ...core.position import OPEN, Moment, Position
from ...core.rule import AreaRule, Band

LARGEST_POCKET = 40


class JoiningEnds(AreaRule):
    """A rule about what one move would do: joining two ends that lie side by side."""

    band = Band.HARD
    in_what_ifs = False

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, far_end = position.board, position.far_end
        for a in filter(far_end.__getitem__, board.points):
            for edge in position.having(OPEN, board.around(a)[:2]):
                b = 2 * edge - a
                if far_end[b] and far_end[b] != a:
                    starts = [2 * e - p for p in (a, b) for e in position.having(OPEN, board.around(p)) if e != edge]
                    yield from filter(None, [self.objection(position, edge, starts)])

    def objection(self, position: Position, edge: Place, starts: list[Place]) -> Deduction | None:
        """Why `edge` is no line. `starts` are the points that the two ends could go to instead."""
        raise NotImplementedError
