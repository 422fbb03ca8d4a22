from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, one_shaded
from ..analysis.sketch import against
from ..core.deduction import Deduction, Later, Phrase, say
from ..core.figure import Region, drawn
from ..core.position import OPEN, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example
from .common.room import added, capacities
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
    tries_dominoes = True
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
        if not pairs:
            return

        def notes_with(narrow: Sequence[Place]) -> list[Fact]:
            ways = fillings(position, span.cells, span.way, narrow).get(span.needs)
            return [note for index, note in pairs if ways and not ways.clear_pairs >> index & 1]

        walls = dict(zip(*narrow_cells(position, span.cells, span.way), strict=True))
        if notes := notes_with(list(walls)):
            for cell in list(walls):  # cite only the walls that matter
                if notes_with([other for other in walls if other != cell]) == notes:
                    del walls[cell]
            known, crosses = position.known(span.cells), list(walls.values())
            why = say("{0}", Later(_why, (span, known, list(walls), crosses, notes)))
            yield Deduction(notes, why, span.clues, [*known, *crosses])


def _why(
    board: Board, span: Span, known: list[Fact], narrow: list[Place], crosses: list[Fact], notes: list[Fact]
) -> Phrase:
    pairs = [sorted(board.ends(note % board.size), key=board.locate) for note in notes]
    if len(span.cells) - len(known) == 2:
        return say("{0}, which can only be {1:or}.", span.lacking(known), pairs[0])
    pieces = [part for piece in capacities(Position(board, known), span, narrow) for part in _in_pairs(piece, pairs)]
    wall = say("")
    if narrow:
        walls = {against(board, -2 * cross - cell) for cell, cross in zip(narrow, crosses, strict=True)}
        sides = "above and below" if abs(span.way) == abs(board.down) else "left and right of"
        template = " Shading both the cells {0} {1:or} would strand it{2}."
        wall = say(template, sides, narrow, " against a wall" if len(walls) > 1 else walls.pop())
    template = (
        "{0}. Shaded cells cannot touch, so a pair of neighbours holds at most one.{1} "
        "The open cells hold at most {2}, which is only just enough.{3}"
    )
    uncounted = [pair for pair in pairs if not any(piece.places == pair for piece in pieces)]
    rest = say(" Too few would fit without one in {0:or}.", [say("the pair {0}", pair) for pair in uncounted])
    if uncounted[1:]:
        rest = say("{0:briefly}", [rest, say(" Too few would fit if any ringed pair had none.")])
    needs = span.still_needs(sum(fact > 0 for fact in known))
    return drawn(say(template, needs, wall, added(pieces), rest if uncounted else ""), *pieces)


def _in_pairs(piece: Region, pairs: Sequence[Sequence[Place]]) -> list[Region]:
    """A run that is all pairs is counted pair by pair, as its own limit would be read as that of a pair."""
    own = [pair for pair in pairs if pair[0] in piece.places]
    if len(own) == piece.capacity and sorted(cell for pair in own for cell in pair) == sorted(piece.places):
        return [Region(pair, capacity=1) for pair in own]
    return [piece]
