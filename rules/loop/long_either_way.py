from ..core.rule import Band
from ..patterns.picture import Example
from .common.suppositions import FAR, FURTHEST, NEAR
from .either_way import EitherWay


class LongEitherWay(EitherWay):
    """Follow both options of one choice a long way, with any technique. Whatever they both lead to is true.

    One of the two options is in the answer, and so is all that it forces, however long the chain. Pencil in each chain
    separately: a mark from one proves nothing in the other.
    """

    id = "long-either-way"
    name = "Long either way"
    family = "What-ifs"
    builds_on = ("either-way", "long-what-if")
    look_for = (
        "Look for a choice of two where both trials run a long way without failing, and cover some of the same ground."
    )
    band = Band.EXPERT
    reaches = (
        NEAR._replace(band=Band.MEDIUM, moves=16),
        None,
        FAR._replace(band=Band.MEDIUM, moves=30),
        None,
        None,
        FURTHEST,
    )
    example = Example(
        "masyu",
        """
        .   . * .   .

        .   .   w   .
                    |
        .   .   . x w
        |           |
        w x .   .   .
        |
        .   .   w   .
                    |
        .   .   . x .
                x   |
        .   .---.---b
        """,
    )
