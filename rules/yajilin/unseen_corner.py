from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, say
from ..core.position import Position
from ..core.rule import Band, Site
from ..loop.common.uniqueness_rule import UniquenessRule
from ..patterns.picture import Example
from .common.unseen import unseen_cells


class UnseenCorner(UniquenessRule):
    """If the 2x2 block in a corner of the board holds no clue, and no arrow counts the corner cell or the cell diagonal
    to it, that diagonal cell is on the loop.

    If it were shaded, the loop would squeeze round it through the corner. It could then cut through the diagonal cell
    instead, with the corner shaded, so the puzzle would have two solutions.
    """

    id = "unseen-corner"
    name = "Unseen corner"
    band = Band.MEDIUM
    genres = ("yajilin",)
    builds_on = ("squeezed-cell",)
    is_pattern = True
    example = Example(
        "yajilin",
        """
        .   .   .   .   .

        .   +   .   .   .

        .   .   .   .   .

        .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        unseen = unseen_cells(board)
        for corner in (cell for cell in board.points if cell in unseen):
            for d, e in board.turns:
                if not (board.contains(corner - 2 * d) or board.contains(corner - 2 * e)):
                    diagonal = corner + 2 * d + 2 * e
                    if diagonal in unseen and board.free.issuperset((corner + 2 * d, corner + 2 * e)):
                        yield Site(diagonal, (), detail=corner)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        template = (
            "If {0} is shaded, the loop squeezes round it through the corner {1}. It could turn at {0} instead, "
            "with {1} shaded, and no arrow counts either cell: a second solution."
        )
        yield Deduction([-site.at], say(template, site.at, site.detail))
