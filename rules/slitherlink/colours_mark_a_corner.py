from collections.abc import Iterator

from ...puzzles.facts import corner_notes
from ..analysis.walks import relation
from ..core.deduction import Deduction, say
from ..core.position import OPEN, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.related_sides import related_sides


class ColoursMarkACorner(AreaRule):
    """If the two cells beside a clue's corner have the same colour, that corner has two lines or none. If their
    colours differ, it has exactly one.

    Walk from one of those cells to the other through the clue. You step over just the two sides of that corner, and the
    colour changes at each line. At a 2 the count passes to the opposite corner, so the four neighbours split two and
    two.
    """

    id = "colours-mark-corner"
    name = "Colours mark a corner"
    family = "Colouring"
    builds_on = ("colour-edge", "corners-settle-clue")
    look_for = "Look for a clue, above all a 2, with two coloured neighbours that touch each other diagonally."
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 8
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .
                x
        .   .---.   .   .
                  2
        .   .   .   .   .

        .   .   .   .   .
        """,
        found_notes=("at-least-one r3c4-r3c3-r4c3", "at-most-one r3c4-r3c3-r4c3"),
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        for clue, a, b, unlike in related_sides(position, since):
            if a + b != 2 * clue:
                at_least_one, even, at_most_one = corner_notes(position.board, a + b - clue, clue - a, clue - b)
                finds = position.having(OPEN, (at_least_one, at_most_one) if unlike else (even,))
                if finds and (link := relation(position, 2 * a - clue, 2 * b - clue)):
                    template = (
                        "{0}. A step between them through {1:clue} crosses just its {2:side} and {3:side} sides: {4}."
                    )
                    count = "exactly one is a line" if unlike else "both are lines, or neither"
                    why = say(template, link.why, clue, a - clue, b - clue, count)
                    yield Deduction(finds, why, link.clues, link.uses)
