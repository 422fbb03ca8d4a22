from collections.abc import Iterator

from ..analysis.sketch import shared
from ..core.deduction import Deduction, say
from ..core.position import Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.domino_rule import DominoRule
from .common.shading import placement


class EitherHalfOfADomino(DominoRule):
    """Whichever cell of a domino is shaded, no line runs between the two. Look for anything else that both ways
    share, and for a way that fails at once.
    """

    id = "domino-either-way"
    name = "Either half of a domino"
    builds_on = ("one-in-domino",)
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
        if cells := self.undecided(position, site):
            for found, failures in shared([placement(position, [cell], cells) for cell in cells]):
                agree = "and whichever it is, it takes no line and its neighbours are on the loop"
                ending = say("but {0:semi}", failures) if failures else agree
                why = say("One of {0} is shaded, {1}.", cells, ending)
                yield found._replace(why=why, uses=[site.watch[0], *found.uses])
