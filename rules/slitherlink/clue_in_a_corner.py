from ..core.rule import Band
from ..patterns.pattern import Pattern, Shape
from ..patterns.picture import Example


class ClueInACorner(Pattern):
    """At a corner of the board the loop uses both border sides or neither. That settles much of a clue there.

    A 1 cannot have both, so it has neither. A 3 cannot do without both. A 2 uses the two border sides or the two
    inner sides, and either way the loop runs on along both borders.
    """

    id = "corner-clue"
    name = "Clue in a corner"
    family = "Corners"
    builds_on = ("clue-needs-rest", "dead-end")
    band = Band.EASY
    genres = ("slitherlink",)
    shapes = (
        Shape(
            "{0:clue} is in a corner, where the loop uses both border sides or neither, and a 3 cannot spare two.",
            """
                .
                x
            . x .===.
                ! 3
                .   .
            """,
            at_border=True,
        ),
        Shape(
            "{0:clue} is in a corner, where the loop uses both border sides or neither, and two are too many.",
            """
                .
                x
            . x . * .
                * 1
                .   .
            """,
            at_border=True,
        ),
        Shape(
            "{0:clue} is in a corner, so it uses its two border sides or its two inner sides. "
            "Either way, the two ends have to run on along the border.",
            """
                .   .
                x   x
            . x .   .===.
                  2
            . x .   .
                !
                .
            """,
            at_border=True,
        ),
    )
    example = Example(
        "slitherlink",
        """
        .===.   .   . * .
        ! 3           1 *
        .   .   .   .   .
        !
        .   .   .   .   .
          2
        .   .===.   .   .
        """,
    )
