from collections.abc import Iterator

from ...puzzles.genres.yajilin import Arrow, arrows
from ..core.deduction import Deduction, broken, negated, say
from ..core.position import NO, OPEN, YES, Position
from ..core.rule import Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.arrow_rule import ArrowRule, shaded_cells


class ArrowNeedsTheRest(ArrowRule, OffersChoices):
    """When an arrow has only as many undecided cells as it still needs, they are all shaded."""

    id = "arrow-needs-rest"
    name = "Arrow needs the rest"
    family = "Arrows"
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

    def choices(self, position: Position) -> Iterator[Choice]:
        """Where an arrow's last shaded cell goes."""
        for arrow in arrows(position.board):
            cells = position.having(OPEN, arrow.ray)
            if len(cells) > 1 and len(position.having(YES, arrow.ray)) == arrow.needs - 1:
                template = (
                    "{0:clue} has its shaded cell at {1}"
                    if arrow.needs == 1
                    else "{0:clue} has its last shaded cell at {1}"
                )
                options = [
                    Supposition(say(template, arrow.at, cell), (cell, *(-other for other in cells if other != cell)))
                    for cell in cells
                ]
                needed = shaded_cells(1, more=arrow.needs > 1)
                why = say("{0:clue} needs {1}, and has {2:n} places for it.", arrow.at, needed, len(cells))
                yield Choice(why, options, [arrow.at], position.known(arrow.ray), obscurity=2 * (len(cells) - 2))
