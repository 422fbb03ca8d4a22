from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape


class ThreeFlankedByOnes(Pattern):
    """When a 3 has 1s across two neighbouring sides, both 1s take their line at the dot that all three cells share.

    The 3 brings the loop to that dot. All four edges there are sides of the 1s, so each 1 takes one of the two lines.
    """

    id = "three-flanked-by-ones"
    name = "3 flanked by 1s"
    family = "Neighbouring clues"
    builds_on = ("line-into-one", "line-into-three")
    band = Band.MEDIUM
    genres = ("slitherlink",)
    effort = 3
    shapes = (
        Shape(
            "{0:clue} brings the loop to {A}. Every edge there is a side of {1:clue} or of {2:clue}, so the two "
            "lines there use up both 1s.",
            """
            .   . * .
              3   1 *
            .   A   .
            * 1
            . * .   .
            """,
        ),
    )
