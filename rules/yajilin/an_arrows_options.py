from collections.abc import Iterator
from itertools import combinations
from math import comb

from ...puzzles.board import Board, Place
from ..analysis.options import MOST_OPTIONS, every, in_every_case
from ..analysis.sketch import Sketch
from ..analysis.small_loops import need_beyond, need_within
from ..core.deduction import Deduction, say
from ..core.position import OPEN, YES, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example
from .common.shading import apart, placement, surroundings
from .common.spans import Span, spans

_MOST_CHOICES = 200


class AnArrowsOptions(Rule):
    """When an arrow has only a few ways left to place its shaded cells, list them. Drop each that shuts a cell in,
    makes the line branch or closes the loop early. Whatever the rest share is true.

    The answer uses one of these ways, and never one that breaks a rule. If the arrow's line cuts the board in two and
    both parts need the loop, also drop each that leaves fewer than two ways across: the loop must go over and come
    back.
    """

    id = "all-placements"
    name = "An arrow's options"
    family = "Options"
    builds_on = ("domino-either-way",)
    look_for = (
        "Look for an arrow with only a little room to spare, above all one that points along a wall or past line ends."
    )
    band = Band.HARD
    genres = ("yajilin",)
    effort = 6
    in_what_ifs = False
    example = Example(
        "yajilin",
        """
        .   .   1>  .   o   .   ?   ?
                        !
        .   .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (
            Site(span.clues[0], surroundings(board, span.cells), detail=span) for span in spans(board) if span.needs
        )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        span: Span = site.detail
        undecided, missing = position.having(OPEN, span.cells), span.needs - len(position.having(YES, span.cells))
        if missing < 1 or comb(len(undecided), missing) > _MOST_CHOICES:
            return
        choices = [cells for cells in combinations(undecided, missing) if apart(position.board, cells)]
        if not 1 < len(choices) <= MOST_OPTIONS:
            return
        trials = [placement(position, cells, undecided) for cells in choices]
        trials = [t._replace(objection=t.objection or _bars_the_way(t.sketch, span)) for t in trials]
        if found := in_every_case(trials):
            claim = span.lacking(position.known(span.cells))
            why = say("{0}. Try {1} ways. {2}", claim, every(len(choices)), found.why)
            yield Deduction(found.finds, why, [*span.clues, *found.clues], [*position.known(span.cells), *found.uses])


def _bars_the_way(sketch: Sketch, span: Span) -> Deduction | None:
    """Whether fewer than two edges are left across the board along one side of the span."""
    position, board = sketch.position, sketch.position.board
    row = [span.clues[0]]
    for way in (span.way, -span.way):
        cell = row[0] + 2 * way
        while cell in board.free or cell in board.clues:
            row.append(cell)
            cell += 2 * way
    for side in (board.across(span.way), -board.across(span.way)):
        crosses = [-(cell + side) for cell in row if sketch.holds(-(cell + side))]
        if len(row) - len(crosses) < 2 and board.contains(row[0] + side):
            half = set[Place]()
            for cell in row:
                while (cell := cell + 2 * side) in board.free or cell in board.clues:
                    half.add(cell)
            if (within := need_within(position, half)) and (beyond := need_beyond(position, half, row[0])):
                why = say("leave the loop fewer than two ways between {0} and {1}", within.why, beyond.why)
                return sketch.objection(why, [*crosses, *within.uses, *beyond.uses])
    return None
