from collections.abc import Iterator

from ...puzzles.board import Board
from ...puzzles.genres.masyu import WHITE, through
from ..core.deduction import Deduction, say
from ..core.position import NO, YES, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.pearl_rule import PearlRule, obstacle


class StraightThroughWhite(PearlRule):
    """The loop goes straight through a white pearl. One line there shows which way; one cross, or the border,
    rules that way out and leaves the other.
    """

    id = "white-pearl-axis"
    name = "Straight through white"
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
                why = say("The loop goes straight through {0:clue}, and already enters it {1:axis}.", pearl, way)
            else:
                way = board.across(edge - pearl)
                template = "The loop goes straight through {0:clue}, and {1} stops it going {2:axis}."
                why = say(template, pearl, obstacle(position, edge), edge - pearl)
            finds = through(board, pearl, way)
            if not all(map(position.holds, finds)):
                yield Deduction(finds, why, [pearl], position.known([edge]))
            return
