from collections.abc import Iterator

from ...puzzles.board import Board
from ..analysis.sketch import against
from ..core.deduction import Deduction, say
from ..core.figure import EACH_OPTION, Trial, drawn
from ..core.position import NO, OPEN, Position
from ..core.rule import THIS_SITE, Band, Rule, Site
from ..patterns.picture import Example
from .common.spans import Span, beside, fillings, narrow_cells, spans


class BetweenTwoCandidates(Rule):
    """If one of two cells a gap apart must be shaded, the cell between them is on the loop and loses an exit.

    Shaded cells never touch, and no line enters one. So against a wall the middle cell has just two exits left,
    whichever is shaded. It needs both, and one of them leads away from the wall.
    """

    id = "between-candidates"
    name = "Between two candidates"
    family = "Arrows"
    counts_shading = True
    builds_on = ("tight-run", "squeezed-cell")
    band = Band.MEDIUM
    genres = ("yajilin",)
    effort = 4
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
        return (Site(span.clues[0], beside(board, span), THIS_SITE, span) for span in spans(board) if span.needs)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        span: Span = site.detail
        way = span.way
        narrow, crosses = narrow_cells(position, span.cells, way)
        for cell, cross in zip(narrow, crosses, strict=True):
            pair, away = (cell - 2 * way, cell + 2 * way), 2 * cell + cross
            rest = [other for other in span.cells if other not in pair and position.values[other] != NO]
            if position.values[away] == OPEN and span.needs not in (room := fillings(position, rest, way)):
                template = "Shading {0} would leave {1} only two exits, one of them {2:way}."
                cases = [
                    drawn(say(template, end, cell, away - cell), Trial([end, cell + (cell - end) // 2, away]))
                    for end in pair
                ]
                template = "{0}, so {2:or} is shaded{1}. Either puts {3} on the loop{4}. {5}"
                most = max(room, default=0)
                others = say(": its other cells have room for only {0:n}", most) if most else ""
                wall = against(position.board, -2 * cross - cell)
                why = say(template, span.claim, others, pair, cell, wall, say(EACH_OPTION, cases))
                yield Deduction([away], why, span.clues, [*position.known(span.cells), cross])
