from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.rule import Band
from ..patterns.picture import Example
from .common.one_move import ShadingRule


class WouldBranch(ShadingRule):
    """Shading a cell puts its neighbours on the loop and takes one exit from each. If the lines left to them would
    meet three in one cell, or shut another cell in, the cell is not shaded.

    That forbids two shaded cells a gap apart in the second row from a wall, a bowl of four, and the four corners of
    a 3x3.
    """

    id = "would-branch"
    name = "Would branch"
    family = "Shading"
    builds_on = ("squeezed-cell", "full-point")
    band = Band.MEDIUM
    effort = 4
    example = Example(
        "yajilin",
        """
        .   .---o---o   .   .   .
                x
        .   . x # x o   +   .   .
                x
        .   .   o   .   .   .   .

        .   .   .   .   .   .   .
        """,
    )

    def objection(self, sketch: Sketch) -> Deduction | None:
        return sketch.settle()
