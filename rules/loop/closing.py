"""There is only one loop."""

from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ..deduction import Deduction, broken, negated, say
from ..guard import left_out
from ..picture import Example
from ..position import OPEN, Moment, Position, end_signal
from ..rule import AreaRule, Band, Rule, Site

_JOINING = "A line on {0} would join the two ends of one path, closing a loop that {1}."


class NoEarlyClosing(Rule):
    """Never join the two ends of one path while something else still needs the loop.

    Follow a line to find its other end: two ends that lie side by side may belong to different paths, and those
    can be joined.
    """

    id = "no-early-closing"
    name = "No early closing"
    band = Band.EASY
    effort = 2
    example = Example(
        "masyu",
        """
        .---.   .   .
        |   |
        . * .   .   .

        .   .   w   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(point, [end_signal(board, point)]) for point in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        end, far = site.at, position.far_end[site.at]
        if far - end in (2, 2 * position.board.stride):
            gap = (end + far) // 2
            if position.values[gap] == OPEN:
                path, reached = position.path_from(end)
                if reached == far and (guard := left_out(position, [gap, *path])):
                    why = say(_JOINING, gap, guard.why)
                    yield Deduction([-gap], why, guard.clues, [*path, *guard.uses])
        elif position.loops and position.degree[end] == 2:
            loop, reached = position.path_from(end)
            if reached == end and (guard := left_out(position, loop)):
                why = say("The line closes at {0}, in a loop that {1}.", end, guard.why)
                yield broken(why, guard.clues, [*loop, *guard.uses])


class ClosingCorridor(AreaRule):
    """A corridor is a run of open edges with no side exit, so a line that enters it goes all the way. If it leads
    from one end of a path to the other, it would close the loop early, and all of it is crosses.
    """

    id = "closing-corridor"
    name = "Closing corridor"
    band = Band.MEDIUM
    genres = ("slitherlink", "masyu")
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
                        "A line that left {0} going {1:way} would have no way to turn off before it reached its own "
                        "other end at {2}, closing a loop that {3}."
                    )
                    why = say(template, end, first - end, far, guard.why)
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
