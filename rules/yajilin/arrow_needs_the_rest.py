from collections.abc import Iterator

from ...puzzles.genres.yajilin import Arrow
from ..core.deduction import Deduction, broken, negated, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.arrow_rule import ArrowRule, shaded_cells


class ArrowNeedsTheRest(ArrowRule):
    """When an arrow has only as many undecided cells as it still needs, they are all shaded."""

    id = "arrow-needs-rest"
    name = "Arrow needs the rest"
    builds_on = ("arrow-met",)
    example = Example(
        "yajilin",
        """
        .   .   .   .

        1>  o   o   @

        .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        arrow: Arrow = site.detail
        clear = negated(position.having(NO, arrow.ray))
        spare = len(arrow.ray) - len(clear) - arrow.needs
        if spare < 0:
            why = say("{0:clue} no longer has room for {1}.", arrow.at, shaded_cells(arrow.needs))
            yield broken(why, [arrow.at], clear)
        elif spare == 0 and (rest := position.having(OPEN, arrow.ray)):
            needs = shaded_cells(len(rest), more=len(rest) < arrow.needs)
            why = say("{0:clue} needs {1}, and has only {2} left.", arrow.at, needs, rest)
            yield Deduction(rest, why, [arrow.at], clear)
