from collections.abc import Iterator
from itertools import combinations

from ...puzzles.board import Place
from ..core.deduction import Phrase, say
from ..core.position import Position
from ..loop.trapped_end import TrappedEnd
from ..patterns.picture import Example


class ThreeExits(TrappedEnd):
    """A cell on the loop with three exits uses two of them. If one pair would trap a neighbouring line, the cell
    uses its third exit.
    """

    id = "three-exits"
    name = "Three exits"
    builds_on = ("third-way",)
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

    def moves(self, position: Position, point: Place) -> Iterator[tuple[list[int], int, Phrase]]:
        if position.holds(-point) and not position.degree[point] and len(exits := position.exits(point)) == 3:
            for a, b in combinations(exits, 2):
                third = sum(exits) - a - b
                template = "{0} is on the loop and has three exits. Using the two that lead {1:way} and {2:way}"
                yield [a, b, -third], third, say(template, point, a - point, b - point)

    def premises(self, position: Position, point: Place) -> list[int]:
        return position.known([point, *position.board.around(point)])
