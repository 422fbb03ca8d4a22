"""Each free cell is either shaded or on the loop."""

from collections.abc import Iterator

from ...puzzles.board import Board
from ..deduction import Deduction, negated, say
from ..picture import Example
from ..position import NO, OPEN, YES, Position
from ..rule import ROUTINE, Band, Rule, Site

YAJILIN = ("yajilin",)


class CellRule(Rule):
    """A rule that reads one cell and its four edges."""

    band = Band.EASY
    genres = YAJILIN

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, (cell, *board.around(cell)), kind=()) for cell in board.points)


class ShadedNeverTouch(CellRule):
    """Shaded cells never touch, so the free cells beside a shaded one are on the loop. No line enters it."""

    id = "shaded-never-touch"
    name = "Shaded cells never touch"
    folded = "Shaded cells never touch, so the free cells alongside are on the loop."
    effort = ROUTINE
    example = Example(
        "yajilin",
        """
        .   +   .
            *
        + * # * +
            *
        .   +   .
        """,
        margin=1,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, [cell]) for cell in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell, board = site.at, position.board
        if position.holds(cell):
            finds = negated([*(other for other in board.neighbours(cell) if other in board.free), *board.around(cell)])
            why = say("{0} is shaded: no line enters it, and no shaded cell touches it.", cell)
            yield Deduction(finds, why, uses=[cell])


class LineMeansClear(CellRule):
    """A cell that a line enters is on the loop, so it is not shaded."""

    id = "line-means-clear"
    name = "A line is not shaded"
    effort = ROUTINE
    example = Example("yajilin", "o---+", margin=1)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        if position.degree[cell] and position.values[cell] != NO:
            line = position.having(YES, position.board.around(cell))[0]
            yield Deduction([-cell], say("A line enters {0}.", cell), uses=[line])


class StrandedCell(CellRule):
    """The loop needs a way in and a way out, so a free cell with fewer than two exits is shaded."""

    id = "stranded-cell"
    name = "Stranded cell"
    example = Example(
        "yajilin",
        """
        @   ?   .

        .   .   .

        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        crosses = position.having(NO, position.board.around(cell))
        if len(crosses) > 2 and position.values[cell] in (OPEN, NO):
            exits = "only one exit" if len(crosses) == 3 else "no exit"
            why = say("{0} has {1}, so the loop cannot pass through it.", cell, exits)
            yield Deduction([cell], why, uses=negated(crosses))
