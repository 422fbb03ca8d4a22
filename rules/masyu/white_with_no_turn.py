from collections.abc import Iterator

from ...puzzles.board import Board
from ...puzzles.genres.masyu import BLACK, WHITE
from ..core.deduction import Deduction, say
from ..core.figure import Trial, drawn
from ..core.position import OPEN, Position
from ..core.rule import THIS_SITE, Band, Rule, Site
from ..patterns.picture import Example
from .common.pearl_rule import cannot_turn


class WhiteWithNoTurn(Rule):
    """A black pearl's arm that ends on a white pearl enters it straight, so the loop must turn just beyond the white.
    If it could not turn there, the arm goes the other way.
    """

    id = "white-with-no-turn"
    name = "White with no turn"
    family = "White pearls"
    builds_on = ("black-facing-whites", "white-nearby-turn")
    band = Band.MEDIUM
    genres = ("masyu",)
    effort = 4
    example = Example(
        "masyu",
        """
        .===.===b * .   w   .---.
        """,
        margin=2,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for black in board.clued(BLACK):
            for way in board.ways:
                if board.clues.get(black + 4 * way) == WHITE:
                    yield Site(black, (black + way, *board.around(black + 6 * way)), THIS_SITE, way)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        black, way = site.at, site.detail
        white = black + 4 * way
        if position.values[black + way] == OPEN and (straight := cannot_turn(position, white, way)):
            template = (
                "An arm {2:way} from {0:clue} would enter {1:clue} straight, and have to turn just beyond it. But {3}."
            )
            why = drawn(
                say(template, black, white, way, straight.why), Trial([black + n * way for n in (1, 3, 5)], [white])
            )
            yield Deduction(
                [black - way, black - 3 * way, -(black + way)], why, [black, white, *straight.clues], straight.uses
            )
