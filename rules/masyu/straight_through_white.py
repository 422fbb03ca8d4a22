from collections.abc import Iterator

from ...puzzles.board import Board
from ...puzzles.genres.masyu import WHITE, through
from ..core.deduction import Deduction, say
from ..core.position import NO, OPEN, YES, Position
from ..core.rule import Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.pearl_rule import PearlRule, obstacle


class StraightThroughWhite(PearlRule, OffersChoices):
    """The loop goes straight through a white pearl. One line there shows which way; one cross, or the border,
    rules that way out and leaves the other.
    """

    id = "white-pearl-axis"
    name = "Straight through white"
    family = "White pearls"
    colour = WHITE
    example = Example(
        "masyu",
        """
        .===w===.
            *
        .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(pearl, board.around(pearl), kind=()) for pearl in board.clued(WHITE))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pearl, board = site.at, position.board
        for edge in position.having(YES, site.watch) or position.having(NO, site.watch):
            if position.holds(edge):
                way = edge - pearl
                why = say("The line goes straight through {0:clue}.", pearl)
            else:
                way = board.across(edge - pearl)
                template = "{1} stops the loop going {2:axis} through {0:clue}."
                why = say(template, pearl, obstacle(position, edge), edge - pearl)
            finds = through(board, pearl, way)
            if not all(map(position.holds, finds)):
                yield Deduction(finds, why, [pearl], position.known([edge]))
            return

    def choices(self, position: Position) -> Iterator[Choice]:
        board = position.board
        for pearl in board.clued(WHITE):
            if len(position.having(OPEN, board.around(pearl))) == 4:
                options = [
                    Supposition(
                        say("the loop goes {1:axis} through {0:clue}", pearl, way), tuple(through(board, pearl, way))
                    )
                    for way in board.ways[:2]
                ]
                yield Choice(say("The loop crosses {0:clue} horizontally or vertically.", pearl), options, [pearl])
