from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, say
from ..core.figure import drawn
from ..core.position import Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.diagonals import DiagonalRule, along, twos_from


class ThreeTwoThreeDiagonal(DiagonalRule):
    """Two 3s on a diagonal with only 2s between them act like diagonal 3s: each has two lines at its far corner.

    A 3 takes at least one line at the dot it shares with a 2. That leaves the 2 at most one there, so it takes at least
    one at its next dot, and so on down to the other 3. That 3 gets only one near side, so it needs both far ones.
    """

    id = "threes-through-twos"
    name = "3-2-3 diagonal"
    family = "Diagonals"
    builds_on = ("diagonal-threes", "line-into-two")
    example = Example(
        "slitherlink",
        """
        .===.   .   .
        ! 3
        .   .   .   .
              2
        .   .   .   .
                  3 !
        .   .   .===.
        """,
        margin=1,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for three in board.clued("3"):
            for d, e in board.turns[:2]:
                twos, last = twos_from(board, three + d + e, d, e)
                if twos and board.clues.get(last) == "3":
                    yield Site(three, (), detail=(twos, last, d, e))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        first, (twos, last, d, e) = site.at, site.detail
        template = (
            "Only 2s lie on the diagonal between {0:clue} and {1:clue}. If one 3 took both sides of its near corner, "
            "it would push each 2 away and leave the other 3 short, so each needs both sides of its far corner."
        )
        yield Deduction(
            [first - d, first - e, last + d, last + e],
            drawn(say(template, first, last), along(twos, d + e)),
            [first, *twos, last],
        )
