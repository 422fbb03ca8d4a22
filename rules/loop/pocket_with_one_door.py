from collections.abc import Iterator

from ...puzzles.board import Place
from ..analysis.following import follow, line_moves
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction, negated, say
from ..core.position import OPEN, Position
from ..patterns.picture import Example
from .common.doors import one_door
from .common.one_move import OneMoveRule, TriedMove


class PocketWithOneDoor(OneMoveRule):
    """An area that the loop must visit needs two doors: one to go in by and one to come out by. A move that would
    leave it only one is wrong.

    A line fills the points that it joins, and so shuts their other edges.
    """

    id = "one-door"
    name = "Pocket with one door"
    family = "Connectivity"
    builds_on = ("two-doors", "trapped-end")
    look_for = "Look for a pocket with three doors, two of which one move would shut."
    in_genre = {
        "yajilin": "In Yajilin a shaded cell shuts all four.",
    }
    effort = 9
    is_local = False
    tries_all = True
    example = Example(
        "masyu",
        """
        .   .   .   .   .   .

        .   w   . x .   w   .

        .   .   .   .---.   .
                    *
        .   .   .   .---.   .
        """,
    )

    def starts(self, position: Position) -> list[Place]:
        return [*super().starts(position), *position.having(OPEN, position.board.shadable)]

    def moves(self, position: Position, point: Place) -> Iterator[TriedMove]:
        if position.degree[point]:
            yield from super().moves(position, point)
        else:
            yield TriedMove(say("Shading {0}", point), [point, *negated(position.board.around(point))], -point, [])

    def objection(self, sketch: Sketch) -> Deduction | None:
        return follow(sketch, line_moves, one_door, 1)[1]
