from collections.abc import Iterator

from ...puzzles.genres.genre import Genre
from ..core.burden import MOVE
from ..core.deduction import Deduction, negated, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.point_rule import PointRule


class DeadEnd(PointRule, OffersChoices):
    """A point with only one open edge is a dead end: a line that went in could not come out, so that edge is a cross.

    A point with two open edges is different. The loop may use both, or leave the point out.
    """

    id = "dead-end"
    name = "Dead end"
    family = "One line"
    builds_on = ("one-way-on",)
    obvious = True
    folded = "Edges into a dead end are then crossed out."
    runs_on = True
    example = Example(
        "slitherlink",
        """
        .   .   .
            x
        . * . x .
            x
        .   .   .
        """,
    )

    @classmethod
    def suits(cls, genre: Genre) -> bool:
        """Where cells are shaded, a dead end is a stranded cell."""
        return "shaded" not in genre.mark_kinds

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if len(crosses := position.having(NO, site.watch)) == 3 and (last := position.having(OPEN, site.watch)):
            yield Deduction(negated(last), say("{0} is a dead end.", site.at), uses=negated(crosses))

    def choices(self, position: Position) -> Iterator[Choice]:
        """A passage, where a point has only two edges left, is used whole or not at all."""
        board = position.board
        for point in board.points:
            if not position.degree[point] and len(edges := position.having(OPEN, board.around(point))) == 2:
                options = (
                    Supposition(say("the loop passes through {0}", point), tuple(edges)),
                    Supposition(say("the loop stays out of {0}", point), tuple(negated(edges))),
                )
                why = say("{0} has two edges left, and the loop uses both or neither.", point)
                yield Choice(why, options, uses=position.known(board.around(point)), obscurity=3 * MOVE)
