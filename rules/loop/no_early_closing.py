from collections.abc import Iterator

from ...puzzles.board import Board
from ..analysis.small_loops import left_out
from ..core.deduction import Deduction, broken, say
from ..core.figure import Trial, drawn
from ..core.position import OPEN, Position, end_signal
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example

_JOINING = "Drawing {0} would join the two ends of one path, closing a loop that {1}."


class NoEarlyClosing(Rule):
    """Never join the two ends of one path while something else still needs the loop.

    Follow a line to find its other end: two ends that lie side by side may belong to different paths, and those
    can be joined.
    """

    id = "no-early-closing"
    name = "No early closing"
    family = "Early closing"
    closes_early = True
    builds_on = ("one-way-on",)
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
                    why = drawn(say(_JOINING, gap, guard.why), Trial([gap]))
                    yield Deduction([-gap], why, guard.clues, [*path, *guard.uses])
        elif position.loops and position.degree[end] == 2:
            loop, reached = position.path_from(end)
            if reached == end and (guard := left_out(position, loop)):
                why = say("The line closes at {0}, in a loop that {1}.", end, guard.why)
                yield broken(why, guard.clues, [*loop, *guard.uses])
