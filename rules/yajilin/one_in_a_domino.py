from collections.abc import Iterator
from itertools import pairwise

from ...puzzles.board import Board
from ...puzzles.facts import one_shaded
from ..core.deduction import Deduction, say
from ..core.position import OPEN, YES, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example
from .common.spans import Span, beside, fillings, narrow_cells, spans


class OneInADomino(Rule):
    """When an arrow has just enough room, some pairs of neighbouring cells must each hold one shaded cell. Note the
    pair as a domino, without knowing which cell it is.

    With neither cell shaded the arrow would fall short, and both cannot be, as shaded cells never touch. A run of two
    cells that must hold one is a domino; a run of four that must hold two is two dominoes.
    """

    id = "one-in-domino"
    name = "One in a domino"
    family = "Dominoes"
    builds_on = ("tight-run",)
    look_for = "Find an arrow that needs all that its runs can hold, and look at the runs with an even number of cells."
    band = Band.HARD
    genres = ("yajilin",)
    effort = 5
    makes_notes = True
    in_what_ifs = False
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .

        .   1>  .   .   ?   ?

        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
        found_notes=("one-shaded r3c3-r3c4",),
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(span.clues[0], beside(board, span), detail=span) for span in spans(board) if span.needs)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        span: Span = site.detail
        values = position.values
        pairs = [
            (index, note)
            for index, (a, b) in enumerate(pairwise(span.cells), 1)
            if values[a] == values[b] == OPEN and b - a == 2 * span.way
            if values[note := one_shaded(position.board, a + span.way)] == OPEN
        ]
        if pairs:
            for narrow, crosses in (([], []), narrow_cells(position, span.cells, span.way)):
                ways = fillings(position, span.cells, span.way, narrow).get(span.needs)
                notes = [note for index, note in pairs if ways and not ways.clear_pairs >> index & 1]
                for note in notes:
                    apart = (
                        " to keep them from touching" if span.needs - len(position.having(YES, span.cells)) > 1 else ""
                    )
                    limit = " (a single cell between two would be stranded)" if narrow else apart
                    cells = position.board.ends(note % position.board.size)
                    why = say(
                        "{0}. Without {2} there is too little room{1}, and they cannot both be shaded.",
                        span.claim,
                        limit,
                        cells,
                    )
                    yield Deduction([note], why, span.clues, [*position.known(span.cells), *crosses])
                if notes:
                    return
