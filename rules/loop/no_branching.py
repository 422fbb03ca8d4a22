from collections.abc import Iterator

from ..core.deduction import Deduction, broken, negated, say
from ..core.position import OPEN, YES, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.point_rule import PointRule


class NoBranching(PointRule):
    """The loop never branches, so once a point has two lines its other edges are crosses."""

    id = "full-point"
    name = "No branching"
    family = "One line"
    obvious = True
    example = Example(
        "slitherlink",
        """
        .   .   .
            |
        . * .---.
            *
        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        lines = position.having(YES, site.watch)
        if len(lines) > 2:
            yield broken(say("Three lines now meet at {0}, but the loop never branches.", site.at), uses=lines[:3])
        elif len(lines) == 2 and (rest := position.having(OPEN, site.watch)):
            yield Deduction(negated(rest), say("{0} has its two lines.", site.at), uses=lines)
