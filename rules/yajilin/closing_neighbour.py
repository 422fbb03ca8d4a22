from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.rule import Band
from ..patterns.picture import Example
from .common.one_move import ShadingRule


class ClosingNeighbour(ShadingRule):
    """Shading a cell puts its neighbours on the loop and takes one exit from each. If the lines left to them would
    close the loop early, the cell is not shaded.

    A 2x2 pocket in a corner is the commonest case: the loop must be able to leave it.
    """

    id = "closing-neighbour"
    name = "Closing neighbour"
    family = "Early closing"
    closes_early = True
    builds_on = ("closing-cell", "squeezed-cell")
    band = Band.MEDIUM
    effort = 4
    example = Example(
        "yajilin",
        """
        o   .   +   .   .
        |
        o---o   .   .   .

        .   .   .   .   .
        """,
    )

    def objection(self, sketch: Sketch) -> Deduction | None:
        return sketch.closes()
