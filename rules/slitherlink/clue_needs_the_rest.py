from collections.abc import Iterator

from ..core.deduction import Deduction, broken, negated, say
from ..core.position import NO, OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.clue_count import ClueCount


class ClueNeedsTheRest(ClueCount):
    """When a clue has only as many uncrossed sides as its number, they are all lines."""

    id = "clue-needs-rest"
    name = "Clue needs the rest"
    family = "Counting"
    builds_on = ("clue-met",)
    example = Example(
        "slitherlink",
        """
        .===.
        x 2 !
        . x .
        """,
        margin=1,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        clue, number = site.at, site.detail
        crosses = negated(position.having(NO, site.watch))
        if len(crosses) > 4 - number:
            why = say("{0:clue} has too few sides left for its {1:lines}.", clue, number)
            yield broken(why, [clue], crosses[: 5 - number])
        elif len(crosses) == 4 - number and (rest := position.having(OPEN, site.watch)):
            why = say("{0:clue} needs all its remaining sides.", clue)
            yield Deduction(rest, why, [clue], crosses)
