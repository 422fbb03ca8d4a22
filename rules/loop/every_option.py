from collections.abc import Iterator, Sequence

from ..core.deduction import Deduction
from ..core.position import Position
from ..core.rule import Band
from ..core.what_if import Choice, Reach, Suppose, WhatIfRule
from ..patterns.picture import Example
from .common.suppositions import FAR, FURTHEST, agreement

_WIDEST = FURTHEST._replace(moves=120)


class EveryOption(WhatIfRule):
    """Follow every option of one clue or one point. Some may fail; whatever all the others lead to is true.

    The answer takes one of the options, and not one that fails, so list them all. This is the last thing to try before
    trial and error, as it means keeping up to seven chains apart.
    """

    id = "every-option"
    name = "Every option"
    family = "What-ifs"
    builds_on = ("long-either-way", "clue-options", "pearl-options", "all-placements")
    look_for = (
        "When no choice of two helps, pick a clue or point in a crowded area, with few options that each force several "
        "moves."
    )
    band = Band.EXPERT
    effort = 10
    reaches = (None, None, None, FAR._replace(band=Band.MEDIUM, moves=20, patience=3), None, _WIDEST)
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .
                |     3
        .   .   . * .   .
            x 1
        .   . * .   .   .
            |   x   x   |
        .   .   .---.   .
            |   |   |   |
        .   .---.   .---.
        """,
    )

    def explore(
        self, position: Position, choices: Sequence[Choice], suppose: Suppose, reach: Reach
    ) -> Iterator[Deduction]:
        for choice in choices:
            if len(choice.options) > 2 and (choice.one_mark_decides or reach is _WIDEST):
                outcomes = [suppose(option.facts) for option in choice.options]
                yield from filter(None, [agreement(position, choice, outcomes, reach)])
