from collections.abc import Iterator

from ..core.deduction import Deduction, broken, negated, say
from ..core.position import OPEN, YES, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.clue_count import ClueCount


class ClueMet(ClueCount):
    """Once a clue has as many lines as its number, its other sides are crosses."""

    id = "clue-met"
    name = "Clue met"
    builds_on = ("zero",)
    obvious = True
    example = Example(
        "slitherlink",
        """
        .---.
        * 2 |
        . * .
        """,
        margin=1,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        clue, number = site.at, site.detail
        lines = position.having(YES, site.watch)
        if len(lines) > number:
            yield broken(
                say("{0:clue} now has {1:lines}, one too many.", clue, number + 1), [clue], lines[: number + 1]
            )
        elif len(lines) == number and (rest := position.having(OPEN, site.watch)):
            yield Deduction(negated(rest), say("{0:clue} has its {1:lines}.", clue, number), [clue], lines)
