from ..core.rule import Band
from ..core.what_if import Reach
from ..patterns.picture import Example
from .common.suppositions import FAR, FURTHEST, NEAR, PLAIN
from .what_if import WhatIf


class LongWhatIf(WhatIf):
    """Suppose one move and follow a long chain of consequences, with any technique, until a rule breaks.

    Every link is forced, so only the first move can be to blame, and its opposite is right. The idea is that of a short
    what-if, but the chain is too long to hold in your head. Pencil it in.
    """

    id = "long-what-if"
    name = "Long what-if"
    family = "What-ifs"
    builds_on = ("what-if",)
    look_for = (
        "When short trials lead nowhere, go back to the one that was still forcing moves, above all towards a crowded "
        "area."
    )
    band = Band.EXPERT
    reaches = (
        PLAIN,
        NEAR,
        FAR,
        FAR._replace(bare=True, patience=3),
        FURTHEST,
        FURTHEST._replace(bare=True),
        Reach(Band.EXPERT, moves=150, load=10**6, bare=True),
    )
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
        | 2 x 1 x 2 ! 2
        .---.---.---.   .
        """,
    )
