from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..core.deduction import Deduction, say
from ..core.figure import Trial, drawn
from ..core.position import NO, OPEN, Position
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example
from .common.room import no_slack
from .common.spans import Span, beside, fillings, narrow_cells, settled, spans


class SecondRow(Rule):
    """One line in from a wall, shaded cells need a gap of two, just as they do along it.

    With a gap of one, the loop would have to run straight through the gap towards the wall. The cells between the
    shaded ones and the wall would have to run along it, and all three lines would meet in one cell.
    """

    id = "second-row"
    name = "Second row"
    family = "Arrows"
    counts_shading = True
    builds_on = ("wall-rule", "would-branch")
    look_for = "Find an arrow with a large number whose line runs one cell away from the border or a row of clues."
    band = Band.HARD
    genres = ("yajilin",)
    effort = 5
    in_what_ifs = False
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .   .   .   .

        2>  o   o   @   .   .   @   o   o

        .   .   .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for span in spans(board):
            if span.needs > 1:
                side = board.across(span.way)
                further = [cell + step for cell in span.cells for step in (3 * side, -3 * side)]
                yield Site(span.clues[0], [*beside(board, span), *further], detail=span)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        span: Span = site.detail
        walled, crosses = narrow_cells(position, span.cells, span.way)
        gaps = {cell: side for cell, side in _gaps(position, span) if cell not in walled}
        if not gaps or not (finds := _settled(position, span, [*walled, *gaps])):
            return
        if finds == _settled(position, span, walled):
            return
        for cell in list(gaps):  # cite only the walls that matter
            if _settled(position, span, [*walled, *(other for other in gaps if other != cell)]) == finds:
                del gaps[cell]
        crosses += (-(cell + 3 * side + 2 * way) for cell, side in gaps.items() for way in (span.way, -span.way))
        cell, side = min(gaps.items(), key=lambda gap: abs(position.board.distance(gap[0], abs(finds[0])) - 2))
        pair, meeting = [cell - 2 * span.way, cell + 2 * span.way], cell + 2 * side
        template = (
            "{0} a wall, shaded cells need a gap of two. Any gap of one forces three lines to meet, as shading "
            "{1:these} would at {2}. {3}, and must keep such gaps. {4}"
        )
        known, where = position.known(span.cells), "Along or one line in from" if walled else "One line in from"
        why = say(template, where, pair, meeting, span.lacking(known), no_slack(finds))
        lines = [cell - side, cell + side, *(meeting + step * span.way for step in (-3, -1, 1, 3))]
        trial = Trial([*pair, *position.having(OPEN, lines)], [meeting])
        yield Deduction(finds, drawn(why, trial), span.clues, [*known, *crosses])


def _settled(position: Position, span: Span, narrow: list[Place]) -> list[Fact]:
    ways = fillings(position, span.cells, span.way, narrow).get(span.needs)
    return settled(position, span.cells, ways) if ways else []


def _gaps(position: Position, span: Span) -> Iterator[tuple[Place, int]]:
    """Each cell between two undecided ones that have a wall one free cell away, with the way to that wall."""
    board, values = position.board, position.values
    for before, cell, after in zip(span.cells, span.cells[1:], span.cells[2:], strict=False):
        if after - before == 4 * span.way and values[before] == values[after] == OPEN:
            for side in (board.across(span.way), -board.across(span.way)):
                if all(end + 2 * side in board.free and values[end + 3 * side] == NO for end in (before, after)):
                    yield cell, side
