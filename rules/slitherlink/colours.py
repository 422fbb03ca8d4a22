"""Inside and outside, at a clue."""

from collections.abc import Iterator
from itertools import combinations

from ...puzzles.board import Place
from ...puzzles.facts import corner_notes
from ..colouring import colours
from ..deduction import Deduction, negated, say
from ..guard import left_out
from ..picture import Example
from ..position import NO, OPEN, YES, Moment, Position
from ..rule import AreaRule, Band
from ..walks import relation
from .counting import SLITHERLINK
from .options import COUNTED


def related_sides(position: Position, since: Moment) -> Iterator[tuple[Place, Place, Place, bool]]:
    """A clue, two of its open sides whose neighbours' colours are related, and whether those differ."""
    board, groups = position.board, colours(position)
    group, odd, clues = groups.group, groups.odd, board.clues
    near = {cell for tile in groups.moved_since(since) for cell in (tile, *board.neighbours(tile)) if cell in clues}
    for clue in sorted(near):
        for a, b in combinations(position.having(OPEN, board.around(clue)), 2) if clues[clue] in COUNTED else ():
            if group[2 * a - clue] == group[2 * b - clue]:
                yield clue, a, b, odd[2 * a - clue] != odd[2 * b - clue]


class ColoursAtClue(AreaRule):
    """If two neighbours of a clue have the same colour, the two sides towards them are both lines or both crosses.
    If their colours differ, exactly one is a line. Count that against the clue.

    For a 1, two alike neighbours mean two crosses; for a 3, two lines. Two unlike neighbours use up the only line of
    a 1, and the only cross of a 3.
    """

    id = "colours-at-clue"
    name = "Colours round a clue"
    band = Band.HARD
    genres = SLITHERLINK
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
                why = say(
                    "{0}. Then {1:clue} has {2} on its {3:side} and {4:side} sides, and needs {5:n} in all.",
                    link.why,
                    clue,
                    count,
                    a - clue,
                    b - clue,
                    int(board.clues[clue]),
                )
                yield Deduction(finds, why, [clue, *link.clues], [*link.uses, *position.known(board.around(clue))])


class ColoursMarkCorner(AreaRule):
    """If the two cells beside a clue's corner have the same colour, that corner has two lines or none. If their
    colours differ, it has exactly one.

    At a 2 this passes to the opposite corner, so the four neighbours split two and two.
    """

    id = "colours-mark-corner"
    name = "Colours mark a corner"
    band = Band.HARD
    genres = SLITHERLINK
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
                    yield Deduction(finds, say("{0}.", link.why), link.clues, link.uses)


class NoLoneCell(AreaRule):
    """A cell whose four neighbours all have one colour has that colour too. Otherwise it would have a loop all to
    itself.
    """

    id = "no-lone-cell"
    name = "No lone cell"
    band = Band.HARD
    genres = SLITHERLINK
    effort = 6
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
                      2
        .   . * .   .   .
            *   *
        .   . * .   .   .

        .   .   .   .   .
        """,
        notes=("inside r1c2", "inside r2c1", "inside r2c3", "inside r3c2"),
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, values = position.board, position.values
        for cell in position.having(OPEN, board.tiles):
            a, b, c, d = neighbours = board.neighbours(cell)
            if values[a] == values[b] == values[c] == values[d] in (YES, NO):
                if guard := left_out(position, board.around(cell)):
                    template = (
                        "All four neighbours of {0} are {1}, so it has four lines or none. Four make a loop that {2}."
                    )
                    why = say(template, cell, "inside" if values[a] == YES else "outside", guard.why)
                    uses = [*position.known(neighbours), *guard.uses]
                    yield Deduction(negated(board.around(cell)), why, guard.clues, uses)
