from collections.abc import Iterator, Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Deduction, negated
from ..core.position import Position
from ..core.rule import Band
from ..core.what_if import Choice, Reach, Suppose, WhatIfRule
from ..patterns.picture import Example
from .common.suppositions import SHORT, agreement

_AT_ONCE = 4
"""Firings, routine ones included."""


class EitherWay(WhatIfRule):
    """Follow both options of one choice a little way. Whatever they both lead to is true.

    One of the two options is in the answer, and so is all that it forces. You need not know which is right, and often
    you will not find out until much later.
    """

    id = "either-way"
    name = "Either way"
    family = "What-ifs"
    builds_on = ("what-if",)
    look_for = "Look for a choice of two where both options force a few moves, and both chains head for the same spot."
    band = Band.HARD
    effort = 10
    reaches = (SHORT._replace(moves=10),)
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
                  2
        .   .   .   .   .
          2   2
        .   .   .   .   .
          2         !
        .   .   . x .   .
                x 1   3 |
        .   .   .   .---.
        """,
    )

    def explore(
        self, position: Position, choices: Sequence[Choice], suppose: Suppose, reach: Reach
    ) -> Iterator[Deduction]:
        twins: set[Fact] = set()
        for choice in choices:
            if len(choice.options) != 2 or choice.options[0].facts[0] in twins:
                continue
            one, other = outcomes = [suppose(option.facts) for option in choice.options]
            if one.failed or other.failed:
                continue
            if found := agreement(position, choice, outcomes, reach):
                yield found
            else:  # a mark that this choice decides at once, either way, is the same choice again
                soon = _AT_ONCE
                decided = [fact for fact, move in one.source.items() if max(move, other.source.get(-fact, soon)) < soon]
                twins.update(decided, negated(decided))
