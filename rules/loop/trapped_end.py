from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction, Phrase, say
from ..core.position import OPEN, Position, end_signal
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example


def trap(position: Position, facts: list[int]) -> Deduction | None:
    """How some lines would leave a neighbouring end no way on, or only the way that closes its own path."""
    sketch = Sketch(position, facts)
    drawn = [point for fact in facts if fact > 0 for point in position.board.ends(fact)]
    if objection := sketch.settle(drawn) or sketch.closes():
        return objection
    for end in sketch.points():
        lines, free = sketch.at(end)
        if len(lines) == 1 and len(free) < 2:
            forced = Sketch(position)
            forced.marks = dict(sketch.marks)
            if stuck := forced.settle([end], run_on=True):
                return stuck
            if loop := forced.closes():
                return loop._replace(why=say("leave the line at {0} only one way on, to {1}", end, loop.why))
    return None


class TrappedEnd(Rule):
    """A move is wrong if it takes the last way on from a neighbouring line, or leaves that line only the way back
    to its own other end.

    Look for it where several ends crowd together.
    """

    id = "trapped-end"
    name = "Trapped end"
    builds_on = ("no-early-closing",)
    band = Band.HARD
    effort = 5
    in_what_ifs = False
    example = Example(
        "masyu",
        """
        .   .   .   .   .

        .   .   .---.   .
            x   *
        .---.   .---.   .
            x
        .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        near = (0, *(2 * way for way in board.ways))
        edges = dict.fromkeys(other + way for other in near for way in board.ways)
        stencil = [0, *edges, *(end_signal(board, other) for other in near)]
        return (Site(point, [point + step for step in stencil]) for point in board.points)

    def moves(self, position: Position, point: Place) -> Iterator[tuple[list[int], int, Phrase]]:
        """The marks of each move, the fact that holds if it is wrong, and its name."""
        if position.degree[point] == 1:
            for edge in position.having(OPEN, position.board.around(point)):
                yield [edge], -edge, say("A line on {0}", edge)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        for facts, otherwise, name in self.moves(position, site.at):
            if objection := trap(position, facts):
                uses = [*objection.uses, *self.premises(position, site.at)]
                yield Deduction([otherwise], say("{0} would {1}.", name, objection.why), objection.clues, uses)

    def premises(self, position: Position, point: Place) -> list[int]:
        return []
