from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, negated, say
from ..core.position import Position
from ..core.rule import Band, Site
from ..loop.common.uniqueness_rule import UniquenessRule
from ..patterns.picture import Example


class FreeCornerTwo(UniquenessRule):
    """A 2 in a corner, with no number beside it, has its lines in that corner, and the loop also visits its far dot.

    The 2 takes either the two sides in the corner or the two far sides, and no other clue can tell which. If the loop
    could flip from one pair to the other, the puzzle would have two solutions. Nothing can block the corner, so the
    loop must be there, and another part of it must block the far dot. Two crosses make a corner as the border does.
    """

    id = "free-corner-two"
    name = "Free corner 2"
    band = Band.MEDIUM
    genres = ("slitherlink",)
    builds_on = ("corner-clue",)
    is_pattern = True
    example = Example(
        "slitherlink",
        """
        .===.   .   .
        ! 2 *
        . * .===.   .
            !
        .   .   .   .

        .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for two in board.clued("2"):
            if all(board.clues.get(cell, "?") == "?" for cell in board.neighbours(two)):
                for d, e in board.turns:
                    yield Site(two, (two + 2 * d + e, two + d + 2 * e), kind=(), detail=(d, e))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        two, (d, e) = site.at, site.detail
        corner = negated(site.watch)
        if all(map(position.holds, corner)):
            near, far = [two + d, two + e], [two - d, two - e]
            beyond = [two - 2 * d - e, two - d - 2 * e]
            template = (
                "{0:clue} has both lines in its closed corner, or both at {1}. Unless they are in the corner and the "
                "loop also visits that dot, they could flip across, and no clue would notice: a second solution."
            )
            why = say(template, two, two - d - e)
            yield Deduction([*near, *beyond, *negated(far)], why, [two], corner)
