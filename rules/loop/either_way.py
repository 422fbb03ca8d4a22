from collections.abc import Iterator

from ...puzzles.facts import Fact
from ..core.deduction import Deduction, chain_length, say
from ..core.position import Position
from ..core.rule import Band
from ..core.what_if import Suppose, WhatIfRule
from ..patterns.picture import Example
from .common.suppositions import SHORT, agreement, same_choice


class EitherWay(WhatIfRule):
    """Follow both options of one choice a little way. Whatever they both lead to is true.

    You need not know which option is right, and often you will not find out until much later.
    """

    id = "either-way"
    name = "Either way"
    builds_on = ("what-if",)
    band = Band.HARD
    effort = 10
    reaches = SHORT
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

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        two_cases, tried = Deduction((), say("There are two cases.")), set[Fact]()
        for place in position.undecided():
            if place not in tried:
                one, other = suppose((place,)), suppose((-place,))
                if one.failed or other.failed:
                    continue
                if not one.source.keys().isdisjoint(other.source) and (
                    found := agreement(position, two_cases, (one, other))
                ):
                    if chain_length(found.cases) <= length:
                        yield found
                else:
                    tried.update(same_choice(one, other))
