from collections.abc import Iterator

from ..analysis.colouring import colours
from ..analysis.walks import evidence, fence
from ..core.deduction import Deduction, say
from ..core.position import Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.gaps import circles_a_point, lone_gaps


class SingleDoor(AreaRule):
    """If one open edge is the only way between two parts of the board, it is a cross: a loop that went through
    could not come back.
    """

    id = "single-door"
    name = "Single door"
    family = "Parity"
    builds_on = ("no-early-closing",)
    band = Band.MEDIUM
    effort = 4
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   . x .   .   .

        .   . * .   .   .

        .   . x .   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        walls = colours(position, crosses_only=True)
        for door in lone_gaps(position, walls, since):
            if (hops := walls.walk(position, *position.board.flanks(door))) is not None and not circles_a_point(
                position, door, hops
            ):
                template = (
                    "{1} cuts the board in two, and {0} is its only gap. The loop could go through, but not come back."
                )
                yield evidence(hops, say(template, door, fence(hops, door)), [-door])
