from collections.abc import Iterator

from ..analysis.colouring import colours
from ..analysis.walks import relation
from ..core.deduction import Deduction, say
from ..core.figure import Trial, drawn
from ..core.position import OPEN, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example


class ColoursAtACell(AreaRule):
    """The four corners of a shaded cell are all on one side of the loop. So if two corners of a cell are on
    different sides, the loop passes through it.

    No line enters a shaded cell, so nothing parts its corners.

    Take two neighbouring cells with a wall at each end. If one were shaded, the loop would run straight across the
    other, and part the end corners of each long side. So if those corners are alike, both cells are on the loop.
    """

    id = "colours-at-cell"
    name = "Colours at a cell"
    family = "Colouring"
    builds_on = ("colour-edge",)
    look_for = (
        "Look for an undecided cell with colours on two diagonal corners, or a gap of two cells between clues or the "
        "border."
    )
    band = Band.HARD
    genres = ("yajilin",)
    effort = 7
    example = Example(
        "yajilin",
        """
        .   o---o   .   .

        .   .   +   .   .

        .   .   . x .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, groups = position.board, colours(position)
        group, odd = groups.group, groups.odd
        near = {cell for tile in groups.moved_since(since) for cell in board.diagonals(tile)}
        for cell in position.having(OPEN, sorted(near)):
            for d, e in board.turns[:2]:
                a, b = cell + d + e, cell - d - e
                if group[a] == group[b] and odd[a] != odd[b] and (link := relation(position, a, b)):
                    why = say("{0}. The loop must pass between them, through {1}.", link.why, cell)
                    yield link._replace(finds=[-cell], why=why)
            for along, side in board.frames:
                other, a, b = cell + 2 * along, cell - along + side, cell + 3 * along + side
                caps = [-(cell - along), -(other + along)]
                if group[a] == group[b] and odd[a] == odd[b] and other in board.free and all(map(position.holds, caps)):
                    if link := relation(position, a, b):
                        template = (
                            "{0}. With {1} shaded, the loop could only run straight through {2}. That one line would "
                            "lie between those two places, and put them on opposite sides."
                        )
                        why = drawn(say(template, link.why, cell, other), Trial([cell, other + side, other - side]))
                        yield Deduction([-cell], why, link.clues, [*link.uses, *caps])
