from collections.abc import Iterator

from ..core.deduction import Deduction, broken, say
from ..core.position import OPEN, Position
from ..core.rule import Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.point_rule import PointRule


class OneWayOn(PointRule, OffersChoices):
    """The loop has no loose ends, so a line with only one open edge ahead must take it."""

    id = "one-way-on"
    name = "One way on"
    family = "One line"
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

    def choices(self, position: Position) -> Iterator[Choice]:
        board, far_end = position.board, position.far_end
        for end in filter(far_end.__getitem__, board.points):
            ways = position.having(OPEN, board.around(end))
            options = [
                Supposition(
                    say("the line at {0} goes {1:way}", end, edge - end),
                    (edge,),
                    say("the line at {0} does not go {1:way}", end, edge - end),
                )
                for edge in ways
            ]
            if len(options) > 1:
                why = say("The line at {0} can only go {1:or}.", end, [say("{0:way}", edge - end) for edge in ways])
                yield Choice(why, options, uses=position.known(board.around(end)), obscurity=2 * (len(ways) - 2))
