from ..core.rule import Band
from ..core.what_if import Reach
from ..patterns.picture import Example
from .common.suppositions import FURTHEST, QUICK
from .what_if import WhatIf

_LADDER = (
    QUICK,
    Reach(Band.HARD, moves=50, length=10),
    Reach(Band.HARD, moves=150, length=16),
    FURTHEST,
)


class LongWhatIf(WhatIf):
    """Suppose one move and follow a long chain of consequences, with any technique, until a rule breaks.

    The idea is that of a short what-if, but the chain is too long to hold in your head. Pencil it in.
    """

    id = "long-what-if"
    name = "Long what-if"
    builds_on = ("what-if",)
    band = Band.EXPERT
    reaches = (*_LADDER, None, None, Reach(Band.EXPERT, moves=150, length=600))
    example = Example(
        "slitherlink",
        """
        .   .---.---.---.
          2     x   x   |
        .   . x . x . x .
        |   x 0 x 0 x 1 |
        .   . x . x . x .
              1 x   x 1 |
        .   .   . x . x .
          2         x 1 |
        .   .   .   . x .
        |   x         2 |
        . x . x . * .   .
        | 2 x 1 x 2   2
        .---.---.---.   .
        """,
    )
