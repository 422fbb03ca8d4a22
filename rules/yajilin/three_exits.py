from collections.abc import Iterator
from itertools import combinations

from ...puzzles.board import Place
from ..core.deduction import say
from ..core.position import NO, Position
from ..loop.common.one_move import TriedMove
from ..loop.trapped_end import TrappedEnd
from ..patterns.picture import Example


class ThreeExits(TrappedEnd):
    """A cell on the loop with three exits uses two of them. If one pair would trap a neighbouring line, the cell
    uses its third exit.

    A trapped line has no way on, or can only close the loop early, so that pair is wrong. Both of the other pairs
    include the third exit.
    """

    id = "three-exits"
    name = "Three exits"
    family = "Trapped ends"
    builds_on = ("third-way",)
    look_for = "Find a cell on the loop with no line yet and one side blocked, with line ends crowding round it."
    genres = ("yajilin",)
    example = Example(
        "yajilin",
        """
        .   o---o   o===.   .

        .   . x o   o---o   .
                |
        .   .   o   .   .   .
        """,
    )

    def starts(self, position: Position) -> list[Place]:
        return [cell for cell in position.having(NO, position.board.points) if not position.degree[cell]]

    def moves(self, position: Position, point: Place) -> Iterator[TriedMove]:
        if len(exits := position.exits(point)) == 3:
            for a, b in combinations(exits, 2):
                third = sum(exits) - a - b
                template = "{0} is on the loop and has three exits. Using the two that lead {1:way} and {2:way}"
                uses = position.known([point, *position.board.around(point)])
                ending = say(" That pair fails, so {0} must use its third exit, going {1:way}.", point, third - point)
                yield TriedMove(say(template, point, a - point, b - point), [a, b, -third], third, uses, ending)
