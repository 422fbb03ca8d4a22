from collections.abc import Iterator

from ...puzzles.genres.genre import Genre
from ..core.deduction import Deduction, negated, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.point_rule import PointRule


class DeadEnd(PointRule):
    """A point with only one open edge is a dead end: a line that went in could not come out, so that edge is a cross.

    A point with two open edges is different. The loop may use both, or leave the point out.
    """

    id = "dead-end"
    name = "Dead end"
    builds_on = ("one-way-on",)
    obvious = True
    folded = "That leaves a dead end: {0:moves}."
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
