from collections.abc import Iterator

from ..analysis.small_loops import left_out
from ..core.deduction import Deduction, negated, say
from ..core.figure import Trial, drawn
from ..core.position import NO, OPEN, YES, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example


class NoLoneCell(AreaRule):
    """A cell whose four neighbours all have one colour has that colour too. Otherwise it would have a loop all to
    itself.
    """

    id = "no-lone-cell"
    name = "No lone cell"
    family = "Colouring"
    builds_on = ("no-early-closing", "colour-edge")
    look_for = (
        "After colouring, look for a blank cell with one colour on all four sides. Beyond the border counts as outside."
    )
    band = Band.HARD
    genres = ("slitherlink",)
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
                    yield Deduction(
                        negated(board.around(cell)), drawn(why, Trial(board.around(cell))), guard.clues, uses
                    )
