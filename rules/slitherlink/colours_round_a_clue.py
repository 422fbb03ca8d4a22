from collections.abc import Iterator

from ..analysis.walks import relation
from ..core.deduction import Deduction, say
from ..core.position import NO, OPEN, YES, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.related_sides import related_sides


class ColoursRoundAClue(AreaRule):
    """If two neighbours of a clue have the same colour, the two sides towards them are both lines or both crosses.
    If their colours differ, exactly one is a line. Count that against the clue.

    A side is a line just when the colour changes across it, and both neighbours are compared with the same cell. For a
    1, two alike neighbours mean two crosses; for a 3, two lines. Two unlike neighbours use up the only line of a 1, and
    the only cross of a 3.
    """

    id = "colours-at-clue"
    name = "Colours round a clue"
    family = "Colouring"
    builds_on = ("colour-edge",)
    look_for = (
        "Look for a 1 or a 3 with two coloured neighbours, or with two neighbours linked by a short trail of marked "
        "edges."
    )
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 7
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .
                x   x
        .   .---.   .---.   .
                * 1
        .   .   . * .   .   .

        .   .   .   .   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, values = position.board, position.values
        for clue, a, b, unlike in related_sides(position, since):
            options = [
                set(option)
                for option in board.clue_options(clue)
                if ((a in option) != (b in option)) == unlike and all(values[fact] != NO for fact in option)
            ]
            finds = position.having(OPEN, sorted(options[0].intersection(*options))) if options else [0]
            if finds and (link := relation(position, 2 * a - clue, 2 * b - clue)):
                count = "exactly one line" if unlike else "two lines or none"
                lines = [side - clue for side in position.having(YES, board.around(clue)) if side not in (a, b)]
                has = say(" Its {0:side} {1} already.", lines, "sides are lines" if lines[1:] else "side is a line")
                template = "{0}. Then {1:clue} has {2} on its {3:side} and {4:side} sides.{5}"
                why = say(template, link.why, clue, count, a - clue, b - clue, has if lines else "")
                yield Deduction(finds, why, [clue, *link.clues], [*link.uses, *position.known(board.around(clue))])
