from ..core.deduction import Phrase, say
from ..patterns.picture import Example
from .common.parity_down_twos import ParityDownTwos


class LineDownADiagonal(ParityDownTwos):
    """A single line that enters a 2 at one corner comes out at the opposite corner, and so on down a diagonal of 2s.

    It gives the 2 one side at the near corner, so the 2 takes exactly one at the far corner. That line cannot end
    there, and enters the next cell. At the end of the diagonal it may use up a 1, or have only one way to go.
    """

    id = "line-down-twos"
    name = "Line down a diagonal"
    family = "Diagonals"
    builds_on = ("line-into-two", "line-out-of-clue")
    is_odd = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
            x
        .---.   .   .   .
              2
        .   .   .   .   .
                  2
        .   .   .   .===.
                    x
        .   .   .   .   .
        """,
    )

    def reason(self, source: Phrase, passes: Phrase, sink: Phrase) -> Phrase:
        return say("One line enters the diagonal at {0}. {1} it on to {2}.", source, passes, sink)
