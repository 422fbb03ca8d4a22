"""What shading, or not shading, one cell would do at once."""

from collections.abc import Iterator
from itertools import combinations

from ....puzzles.board import Board
from ...analysis.sketch import Sketch
from ...analysis.small_loops import left_out
from ...core.deduction import Deduction, negated, say
from ...core.figure import Trial, drawn
from ...core.position import NO, OPEN, Position, end_signal
from ...core.rule import Band, Rule, Site
from .shading import shade, surroundings


class BetweenEnds(Rule):
    """A rule about a cell with no line, two of whose exits lead to the two ends of one path."""

    band = Band.MEDIUM
    genres = ("yajilin",)
    effort = 3
    exits: int

    def sites(self, board: Board) -> Iterator[Site]:
        stencil = (0, *board.ways, *(end_signal(board, 2 * way) for way in board.ways))
        return (Site(cell, [cell + step for step in stencil]) for cell in board.points)

    def is_idle(self, position: Position, site: Site) -> bool:
        return bool(position.degree[site.at]) or len(position.exits(site.at)) != self.exits

    def closing(self, position: Position, site: Site) -> Deduction | None:
        """The loop that two of the cell's exits would close. Its finds are the other exits."""
        if self.is_idle(position, site):
            return None
        cell, edges = site.at, position.exits(site.at)
        for a, b in combinations(edges, 2):
            if position.far_end[2 * a - cell] == 2 * b - cell:
                path, reached = position.path_from(2 * a - cell)
                if reached == 2 * b - cell and (guard := left_out(position, [a, b, *path])):
                    why = say(
                        "{0}, the two ends of one path, closing a loop that {1}", (2 * a - cell, reached), guard.why
                    )
                    crosses = negated(position.having(NO, position.board.around(cell)))
                    return Deduction(
                        [e for e in edges if e not in (a, b)],
                        drawn(why, Trial([a, b])),
                        guard.clues,
                        [*path, *crosses, *guard.uses],
                    )
        return None


class ShadingRule(Rule):
    """A rule about the lines that one shaded cell would force on its neighbours."""

    genres = ("yajilin",)
    in_what_ifs = False

    def sites(self, board: Board) -> Iterator[Site]:
        stencil = surroundings(board, [0])
        return (Site(cell, [cell + step for step in stencil]) for cell in board.points)

    def objection(self, sketch: Sketch) -> Deduction | None:
        raise NotImplementedError

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell, edges = site.at, position.board.edge_ends
        if position.values[cell] != OPEN:
            return
        sketch, stranded = shade(position, [cell])
        if not stranded and any(fact in edges for fact in sketch.marks) and (found := self.objection(sketch)):
            why = say("Shading {0} would {1}.", cell, found.why)
            yield found._replace(finds=[-cell], why=why)
