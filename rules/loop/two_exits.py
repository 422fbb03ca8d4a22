from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, negated, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example


class TwoExits(Rule):
    """The loop must visit every pearl and every unshaded cell. If such a cell has only two exits, it uses both.

    This is false for an ordinary Masyu cell, which the loop may leave out, and for a Yajilin cell that may yet be
    shaded.
    """

    id = "must-visit"
    name = "Two exits"
    builds_on = ("one-way-on", "line-means-clear")
    band = Band.EASY
    genres = ("masyu", "yajilin")
    example = Example(
        "yajilin",
        """
        o===.   .
        !
        .   .   .

        .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for point in board.points:
            if point in board.clues or board.genre.shades:
                yield Site(point, (point, *board.around(point)), kind=point in board.clues)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        point, pearl = site.at, site.at in position.board.clues
        exits = position.exits(point)
        if (pearl or position.holds(-point)) and len(exits) == 2 and position.having(OPEN, exits):
            crosses = negated(position.having(NO, position.board.around(point)))
            if pearl:
                why = say("The loop must visit {0:clue}, which has only two exits.", point)
                yield Deduction(exits, why, [point], crosses)
            else:
                yield Deduction(exits, say("{0} is on the loop and has only two exits.", point), (), [-point, *crosses])
