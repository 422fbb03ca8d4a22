from collections.abc import Iterator

from ...puzzles.board import Place
from ...puzzles.genres.masyu import WHITE, through
from ..analysis.options import Option
from ..core.deduction import say
from ..core.position import OPEN, Position
from ..loop.common.options_rule import OptionSet
from ..patterns.picture import Example
from .a_pearls_options import APearlsOptions


class WhitePair(APearlsOptions):
    """Two white pearls side by side either share one line, which turns just beyond each, or are crossed by two
    parallel lines. If one of these fails, the other holds.

    The loop goes straight through a white, so a line from one to the other runs through both. Neither can be the
    other's turn, so the turns lie beyond. With no line between them, each must be crossed the other way.
    """

    id = "white-pair"
    name = "White pair"
    family = "White pearls"
    builds_on = ("white-nearby-turn",)
    look_for = "Find two whites side by side with no line through them yet, and a path, a pearl or the border close by."
    effort = 6
    is_pattern = True
    example = Example(
        "masyu",
        """
        .---.---.---.   .
        |           |
        .   .   .   .   .
        |   !   !   |
        . * w * w * .   .
            !   !
        .   .   .   .   .

        .   .   .   w   .
        """,
    )

    def option_sets(self, position: Position, clue: Place) -> Iterator[OptionSet]:
        board = position.board
        if board.clues[clue] == WHITE:
            for way in board.ways[:2]:
                other, side = clue + 2 * way, board.across(way)
                if board.clues.get(other) == WHITE and position.values[clue + way] == OPEN:
                    turns = [-(clue - 3 * way), -(other + 3 * way)]
                    lengthwise = [*through(board, clue, way), *through(board, other, way), *turns]
                    parallel = [*through(board, clue, side), *through(board, other, side)]
                    yield (
                        [clue, other],
                        [Option(say("one line through both"), lengthwise), Option(say("two parallel lines"), parallel)],
                    )
