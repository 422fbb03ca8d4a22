from collections.abc import Iterator

from ...puzzles.facts import corner_notes
from ...puzzles.genres.masyu import BLACK
from ..analysis.colouring import colours
from ..analysis.walks import relation
from ..core.deduction import Deduction, say
from ..core.position import OPEN, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example


class ColoursAtABlackPearl(AreaRule):
    """The loop turns on a black pearl, so of the four corners round it, three have one colour and one the other.
    If one diagonal pair is alike, the other is unlike, and the other way round.

    The two arms cut one corner off from the other three. So the diagonal with that corner is unlike, and the other is
    alike. The note says how many lines lie between the second pair, so that a fence can pass there.
    """

    id = "colours-at-black"
    name = "Colours at a black pearl"
    family = "Colouring"
    builds_on = ("colour-edge", "black-pearl-orientation")
    look_for = (
        "Look for a black pearl with no arm yet, where colours or trails of marked edges reach two diagonal corners of "
        "its cell."
    )
    band = Band.HARD
    genres = ("masyu",)
    effort = 8
    makes_notes = True
    example = Example(
        "masyu",
        """
        .   . x .   .   .

        .   . x .   .   .

        .   .   b   .   .

        .   .   . x .   .

        .   .   . x .   .
        """,
        found_notes=("at-least-one r3c4-r3c3-r4c3", "at-most-one r3c4-r3c3-r4c3"),
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, groups = position.board, colours(position)
        group, odd = groups.group, groups.odd
        near = {cell for tile in groups.moved_since(since) for cell in board.diagonals(tile)}
        for pearl in sorted(cell for cell in near if board.clues.get(cell) == BLACK):
            if len(position.having(OPEN, board.around(pearl))) == 4:
                for d, e in board.turns[:2]:
                    a, b = pearl + d + e, pearl - d - e
                    if group[a] == group[b] and group[pearl + d - e] != group[pearl - d + e]:
                        if link := relation(position, a, b):
                            at_least_one, even, at_most_one = corner_notes(board, pearl, d, e)
                            finds = [even] if odd[a] != odd[b] else [at_least_one, at_most_one]
                            template = (
                                "{0}. The loop turns on {1:clue}, so the other two corners of that cell are on {2}."
                            )
                            why = say(template, link.why, pearl, "one side" if odd[a] != odd[b] else "opposite sides")
                            yield Deduction(finds, why, [pearl, *link.clues], link.uses)
