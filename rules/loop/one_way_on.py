from collections.abc import Iterator

from ..core.deduction import Deduction, broken, say
from ..core.position import OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.point_rule import PointRule


class OneWayOn(PointRule):
    """The loop has no loose ends, so a line with only one open edge ahead must take it."""

    id = "one-way-on"
    name = "One way on"
    builds_on = ("full-point",)
    folded = "The line then has to continue {0:path}."
    runs_on = True
    example = Example(
        "slitherlink",
        """
        .   .   .
            x
        .---. x .
            !
        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if position.degree[site.at] == 1 and len(ahead := position.having(OPEN, site.watch)) < 2:
            uses = position.known(site.watch)
            if ahead:
                yield Deduction(ahead, say("The line at {0} has only one way on.", site.at), uses=uses)
            else:
                yield broken(say("The line at {0} has no way on.", site.at), uses=uses)
