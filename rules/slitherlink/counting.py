"""Counting the sides of one clue."""

from collections.abc import Iterator

from ...puzzles.board import Board
from ..deduction import Deduction, broken, negated, say
from ..picture import Example
from ..position import NO, OPEN, YES, Position
from ..rule import Band, Rule, Site

SLITHERLINK = ("slitherlink",)
NUMBERS = ("1", "2", "3", "4")


class ClueCount(Rule):
    """A rule that reads only the four sides of one clue."""

    band = Band.EASY
    genres = SLITHERLINK

    def sites(self, board: Board) -> Iterator[Site]:
        for clue in board.clued(*NUMBERS):
            yield Site(clue, board.around(clue), kind=board.clues[clue], detail=int(board.clues[clue]))


class ClueMet(ClueCount):
    """Once a clue has as many lines as its number, its other sides are crosses."""

    id = "clue-met"
    name = "Clue met"
    obvious = True
    example = Example(
        "slitherlink",
        """
        .---.
        * 2 |
        . * .
        """,
        margin=1,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        clue, number = site.at, site.detail
        lines = position.having(YES, site.watch)
        if len(lines) > number:
            yield broken(
                say("{0:clue} now has {1:lines}, one too many.", clue, number + 1), [clue], lines[: number + 1]
            )
        elif len(lines) == number and (rest := position.having(OPEN, site.watch)):
            yield Deduction(negated(rest), say("{0:clue} has its {1:lines}.", clue, number), [clue], lines)


class ClueNeedsRest(ClueCount):
    """When a clue has only as many uncrossed sides as its number, they are all lines."""

    id = "clue-needs-rest"
    name = "Clue needs the rest"
    example = Example(
        "slitherlink",
        """
        .===.
        x 2 !
        . x .
        """,
        margin=1,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        clue, number = site.at, site.detail
        crosses = negated(position.having(NO, site.watch))
        if len(crosses) > 4 - number:
            why = say("{0:clue} has too few sides left for its {1:lines}.", clue, number)
            yield broken(why, [clue], crosses[: 5 - number])
        elif len(crosses) == 4 - number and (rest := position.having(OPEN, site.watch)):
            why = say("{0:clue} needs every side that is not crossed out.", clue)
            yield Deduction(rest, why, [clue], crosses)
