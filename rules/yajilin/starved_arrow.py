from collections.abc import Iterator, Sequence

from ...puzzles.board import Place
from ..analysis.following import follow, line_moves
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction, negated, say
from ..core.figure import Region, Trial, drawn
from ..core.position import NO, OPEN, YES, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example
from .common.room import runs
from .common.shading import shade
from .common.spans import Span, spans


class StarvedArrow(AreaRule):
    """Shading a cell puts its neighbours on the loop, and may force lines through other cells. If that leaves some
    arrow too little room for its shaded cells, the cell is not shaded.

    A cell on the loop cannot be shaded, and shaded cells never touch, so a run of cells holds one in every two at most.
    """

    id = "starved-arrow"
    name = "Starved arrow"
    family = "Arrows"
    counts_shading = True
    builds_on = ("tight-run", "would-branch")
    look_for = "Find an arrow with a cell or two to spare, and try shading a cell close to its line, beside a wall."
    band = Band.HARD
    genres = ("yajilin",)
    effort = 8
    in_what_ifs = False
    example = Example(
        "yajilin",
        """
        .   .   .   .   +   .   .   .

        3>  .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        seen_by: dict[Place, list[Span]] = {}
        for span in spans(position.board):
            for cell in position.having(OPEN, span.cells):
                seen_by.setdefault(cell, []).append(span)
        for cell in position.having(OPEN, position.board.points):
            sketch, stranded = shade(position, [cell])
            if not stranded and (found := follow(sketch, line_moves, lambda each: _starves(each, seen_by), 1)[1]):
                yield found._replace(finds=[-cell], why=say("Shading {0} would {1}.", cell, found.why))


def _left(position: Position, span: Span, taken: Sequence[Place]) -> list[list[Place]]:
    return runs([cell for cell in span.cells if position.values[cell] != NO and cell not in taken], span.way)


def _room(left: Sequence[Sequence[Place]]) -> int:
    return sum((len(run) + 1) // 2 for run in left)


def _starves(sketch: Sketch, seen_by: dict[Place, list[Span]]) -> Deduction | None:
    position, board = sketch.position, sketch.position.board
    lost = {cell: fact for fact in sketch.marks if fact in board.edge_ends for cell in board.ends(fact)}
    lost |= {-fact: fact for fact in sketch.marks if -fact in board.free}
    lost = {cell: lost[cell] for cell in position.having(OPEN, list(lost))}  # a shaded cell counts, come what may
    for span in {span.clues: span for cell in lost for span in seen_by.get(cell, ())}.values():
        taken = [cell for cell in position.having(OPEN, span.cells) if cell in lost]
        if _room(_left(position, span, taken)) < span.needs:
            for cell in [] if sketch.moves else list(taken):  # name only the cells that matter
                fewer = [other for other in taken if other != cell]
                if fewer and _room(_left(position, span, fewer)) < span.needs:
                    taken = fewer
            left = _left(position, span, taken)
            room, shaded = _room(left), len(position.having(YES, span.cells))
            clear = [-cell for cell in position.having(NO, span.cells)]
            if room <= shaded:
                rest = say("no place would be left")
            elif room == sum(map(len, left)):
                rest = say("there would be room for only {0:n}", room - shaded)
            else:
                rest = say("only {0:n} would fit without touching", room - shaded)
            crossed, touching = [cell for cell in taken if lost[cell] > 0], [cell for cell in taken if lost[cell] < 0]
            if crossed and touching:
                loss = say("run a line into {0}, while {1} would touch the shaded cell", crossed, touching)
            else:
                loss = say("run a line into {0}" if crossed else "put {0} on the loop", taken)
            why = say("{0}. {1}, but {2}", loss, span.still_needs(shaded), rest)
            pieces = [
                Region(cells, capacity=max(_room([run]) - len(position.having(YES, run)), 0))
                for run in left
                if (cells := position.having(OPEN, run))
            ]
            why = drawn(why, *pieces, *map(Region, runs(taken, span.way)), Trial(negated(touching)))
            return sketch.objection(why, [*(lost[cell] for cell in taken), *clear], span.clues)
    return None
