from ..core.deduction import Phrase, say
from ..patterns.picture import Example
from .common.parity_down_twos import ParityDownTwos


class PairDownADiagonal(ParityDownTwos):
    """If a 2 has both sides of one corner or neither, the same is true of its opposite corner. That passes across
    the dot there, and so on down a diagonal of 2s.

    The two corners share the 2's lines, so if one has both, the other has none. A dot also has two lines or none, so a
    single line beyond it would be a loose end.

    Wherever one edge of such a pair is known, the other matches it. A 1 at the end has neither side, and a 3 both.
    """

    id = "pair-down-twos"
    name = "Pair down a diagonal"
    family = "Diagonals"
    builds_on = ("closed-corner",)
    is_odd = False
    example = Example(
        "slitherlink",
        """
        .   .   .   .
            x
        . x .   .   .
              2
        .   .   . * .
                x
        .   .   .   .
        """,
        margin=1,
    )

    def reason(self, source: Phrase, passes: Phrase, sink: Phrase) -> Phrase:
        template = "{0}, so its other two are both lines or neither. {1} that down the diagonal to {2}."
        return say(template, source, passes, sink)
