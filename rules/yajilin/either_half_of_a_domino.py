from collections.abc import Iterator

from ..analysis.options import in_every_case
from ..core.deduction import Deduction, say
from ..core.position import OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.domino_rule import DominoRule
from .common.shading import placement


class EitherHalfOfADomino(DominoRule):
    """Whichever cell of a domino is shaded, no line runs between the two. Look for anything else that both ways
    share, and for a way that fails at once.

    No line enters a shaded cell, and one of the two is shaded. Each way puts that cell's free neighbours on the loop
    and takes an exit from each. One way must be right, so what both give is true.
    """

    id = "domino-either-way"
    name = "Either half of a domino"
    family = "Dominoes"
    builds_on = ("one-in-domino",)
    look_for = "Go back to each domino that you have noted. Those beside a wall, a clue or a line end give the most."
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .

        .   1>  . * .   ?   ?

        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
        notes=("one-shaded r3c3-r3c4",),
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if not (cells := self.undecided(position, site)):
            return
        note = site.watch[0]
        if position.values[site.at] == OPEN:
            yield Deduction([-site.at], say("One of {0} is shaded, so no line runs between them.", cells), uses=[note])
        elif found := in_every_case([placement(position, [cell], cells) for cell in cells]):
            why = say("One of {0} is shaded. {1}", cells, found.why)
            yield found._replace(why=why, uses=[note, *found.uses])
