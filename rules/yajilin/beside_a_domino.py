from collections.abc import Iterator

from ..core.deduction import Deduction, say
from ..core.position import OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.domino_rule import DominoRule
from .common.shading import try_shading


class BesideADomino(DominoRule):
    """A cell that could not be shaded together with either half of a domino is on the loop.

    Shading it would put the near half on the loop, and so shade the far half. If a wall takes a third side, the near
    half has only one exit.

    So when a domino has a wall at both ends, the four cells along its sides are on the loop; when it lies along a
    wall, so are the two cells inward of it and the cell beyond each end.
    """

    id = "domino-flanks"
    name = "Beside a domino"
    family = "Dominoes"
    builds_on = ("one-in-domino",)
    look_for = "Find a domino that touches the border or a clue, and check the six cells round it."
    effort = 6
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .

        .   .   +   .   .   .

        .   1>  .   .   ?   ?

        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
        notes=("one-shaded r3c3-r3c4",),
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cells, board = self.undecided(position, site), position.board
        for other in position.having(
            OPEN, {n: None for cell in cells for n in board.neighbours(cell) if n not in cells}
        ):
            far = max(cells, key=lambda cell: board.distance(cell, other))
            if objection := try_shading(position, [other, far])[1]:
                template = (
                    "One of {0} is shaded. Shading {1} would put {2} on the loop, and so shade {3}. "
                    "Together they would {4}."
                )
                why = say(template, cells, other, sum(cells) - far, far, objection.why)
                yield Deduction([-other], why, objection.clues, [site.watch[0], *objection.uses])
