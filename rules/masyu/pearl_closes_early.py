from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.rule import Band, Site
from ..patterns.picture import Example
from .common.shapes import ShapeRule


class PearlClosesEarly(ShapeRule):
    """An arm of a black pearl, a pair of arms, or a line through a white may join the two ends of one path. That
    would close the loop early, so the pearl takes another shape.
    """

    id = "pearl-closes-early"
    name = "Pearl closes early"
    family = "Early closing"
    closes_early = True
    builds_on = ("no-early-closing", "black-pearl-orientation", "white-pearl-axis")
    band = Band.MEDIUM
    effort = 4
    example = Example(
        "masyu",
        """
        .   w   .   .   .

        .   .   .   .   .
            *
        .===.===b * .   .
            *   |       |
        .   .   .   .   .
                |       |
        .   .   .---.---.
        """,
    )

    def objection(self, sketch: Sketch, site: Site) -> Deduction | None:
        return sketch.closes()
