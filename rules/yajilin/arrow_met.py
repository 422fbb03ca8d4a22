from collections.abc import Iterator

from ...puzzles.genres.yajilin import Arrow
from ..core.deduction import Deduction, broken, negated, say
from ..core.position import OPEN, YES, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.arrow_rule import ArrowRule, shaded_cells


class ArrowMet(ArrowRule):
    """Once an arrow sees as many shaded cells as its number, every other free cell it points at is on the loop.

    A 0 is met from the start. An arrow counts all the way to the border, past other clues.
    """

    id = "arrow-met"
    name = "Arrow met"
    family = "Arrows"
    example = Example(
        "yajilin",
        """
        .   .   .   .   .

        0>  +   +   +   +

        .   .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        arrow: Arrow = site.detail
        shaded = position.having(YES, arrow.ray)
        if len(shaded) > arrow.needs:
            why = say("{0:clue} now sees {1}.", arrow.at, shaded_cells(arrow.needs + 1))
            yield broken(why, [arrow.at], shaded[: arrow.needs + 1])
        elif len(shaded) == arrow.needs and (rest := position.having(OPEN, arrow.ray)):
            template = (
                "{0:clue} already sees its {1}." if shaded else "{0:clue} allows no shaded cell in its direction."
            )
            yield Deduction(negated(rest), say(template, arrow.at, shaded_cells(arrow.needs)), [arrow.at], shaded)
