from collections.abc import Iterator

from ...puzzles.board import Place
from ...puzzles.genres.genre import Genre
from ..analysis.small_loops import left_out
from ..core.deduction import Deduction, negated, say
from ..core.figure import Trail, drawn
from ..core.position import OPEN, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example


class ClosingCorridor(AreaRule):
    """A corridor is a run of open edges with no side exit, so a line that enters it goes all the way. If it leads
    from one end of a path to the other, it would close the loop early, and all of it is crosses.
    """

    id = "closing-corridor"
    name = "Closing corridor"
    family = "Early closing"
    closes_early = True
    builds_on = ("no-early-closing", "dead-end")
    band = Band.MEDIUM
    effort = 3
    example = Example(
        "masyu",
        """
        .   .   .   . * .
                    |   *
        .   w   .   .---.

        .   .   .   .   .
        """,
    )

    @classmethod
    def suits(cls, genre: Genre) -> bool:
        """Where cells are shaded, a corridor is settled by its cells."""
        return "shaded" not in genre.mark_kinds

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        board, far_end, ends = position.board, position.far_end, dict[Place, None]()
        for point in position.points_changed(since):
            if far_end[point]:
                ends[min(point, far_end[point])] = None
            elif not position.degree[point] and len(exits := position.having(OPEN, board.around(point))) == 2:
                if far_end[end := _corridor(position, point, exits[0])[1]]:
                    ends[min(end, far_end[end])] = None
        for end in ends:
            for first in position.having(OPEN, board.around(end)):
                edges, reached = _corridor(position, end, first)
                if reached != far_end[end] or len(edges) < 2:
                    continue
                path, far = position.path_from(end)
                if far == reached and (guard := left_out(position, [*edges, *path])):
                    inner = {point for edge in edges for point in board.ends(edge)} - {end, far}
                    walls = position.known(edge for point in sorted(inner) for edge in board.around(point))
                    template = (
                        "From {0}, going {1:way} leads only round to the path's other end, {2}. "
                        "That would close a loop that {3}."
                    )
                    stops = [end]
                    for edge in edges:
                        stops += [edge, 2 * edge - stops[-1]]
                    why = drawn(say(template, end, first - end, far, guard.why), Trail([stops], "route"))
                    yield Deduction(negated(edges), why, guard.clues, [*path, *walls, *guard.uses])


def _corridor(position: Position, start: Place, first: Place) -> tuple[list[Place], Place]:
    """The open edges that follow one another from `first` without a choice, and the point where they stop."""
    edges, point = [first], 2 * first - start
    while point != start and not position.degree[point]:
        exits = position.having(OPEN, position.board.around(point))
        if len(exits) != 2:
            break
        edges.append(sum(exits) - edges[-1])
        point = 2 * edges[-1] - point
    return edges, point
