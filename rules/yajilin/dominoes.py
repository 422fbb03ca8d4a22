"""Two neighbouring cells of which exactly one is shaded."""

from collections.abc import Iterator
from itertools import pairwise

from ...puzzles.board import Board, Place
from ...puzzles.facts import one_shaded
from ..deduction import Deduction, say
from ..picture import Example
from ..position import OPEN, Position
from ..rule import Band, Rule, Site
from ..sketch import shared
from .cells import YAJILIN
from .placements import placement
from .shading import surroundings, try_shading
from .spans import Span, beside, fillings, narrow_cells, spans


class OneInDomino(Rule):
    """When an arrow has just enough room, some pairs of neighbouring cells must each hold one shaded cell. Note the
    pair as a domino, without knowing which cell it is.

    A run of two cells that must hold one is a domino; a run of four that must hold two is two dominoes.
    """

    id = "one-in-domino"
    name = "One in a domino"
    band = Band.HARD
    genres = YAJILIN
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
        for narrow, crosses in (([], []), narrow_cells(position, span.cells, span.way)) if pairs else ():
            ways = fillings(position, span.cells, span.way, narrow).get(span.needs)
            notes = [note for index, note in pairs if ways and not ways.clear_pairs >> index & 1]
            for note in notes:
                apart = " to keep them from touching" if span.needs > 1 else ""
                limit = " to leave the gap of two that they need along a wall" if narrow else apart
                cells = position.board.ends(note % position.board.size)
                why = say(
                    "{0}. Without {2} there is too little room{1}, and those two cannot both be shaded.",
                    span.claim,
                    limit,
                    cells,
                )
                yield Deduction([note], why, span.clues, [*position.known(span.cells), *crosses])
            if notes:
                return


class DominoRule(Rule):
    band = Band.HARD
    genres = YAJILIN
    effort = 5
    in_what_ifs = False

    def sites(self, board: Board) -> Iterator[Site]:
        for span in spans(board):
            for a, b in pairwise(span.cells if span.needs else ()):
                if b - a == 2 * span.way:
                    yield Site(a + span.way, (one_shaded(board, a + span.way), a, b, *surroundings(board, (a, b))))

    def undecided(self, position: Position, site: Site) -> list[Place]:
        """The two cells, if they are a domino that is still open."""
        cells = position.having(OPEN, site.watch[1:3]) if position.holds(site.watch[0]) else []
        return cells if len(cells) == 2 else []


class DominoEitherWay(DominoRule):
    """Whichever cell of a domino is shaded, no line runs between the two. Look for anything else that both ways
    share, and for a way that fails at once.
    """

    id = "domino-either-way"
    name = "Either half of a domino"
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


class DominoFlanks(DominoRule):
    """A cell that could not be shaded together with either half of a domino is on the loop.

    So when a domino has a wall at both ends, the four cells along its sides are on the loop; when it lies along a
    wall, so are the two cells inward of it and the cell beyond each end.
    """

    id = "domino-flanks"
    name = "Beside a domino"
    effort = 6
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .

        .   .   +   .   .   .

        .   1>  .   .   ?   ?

        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
        notes=("one-shaded r3c3-r3c4",),
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cells, board = self.undecided(position, site), position.board
        for other in position.having(
            OPEN, {n: None for cell in cells for n in board.neighbours(cell) if n not in cells}
        ):
            far = max(cells, key=lambda cell: board.distance(cell, other))
            if objection := try_shading(position, [other, far])[1]:
                template = "One of {0} is shaded. Shading {1} would make it {2}, and those two together would {3}."
                why = say(template, cells, other, far, objection.why)
                yield Deduction([-other], why, objection.clues, [site.watch[0], *objection.uses])
