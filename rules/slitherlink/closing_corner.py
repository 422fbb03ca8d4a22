from collections.abc import Iterator

from ...puzzles.board import Board
from ...puzzles.facts import corner_notes
from ..analysis.small_loops import left_out
from ..core.deduction import Deduction, say
from ..core.figure import Trial, drawn
from ..core.position import OPEN, YES, Position, end_signal
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example


class ClosingCorner(Rule):
    """If the two ends of one path lie at opposite dots of a cell, two lines round either corner between them would
    close the loop. Each of those corners has at most one line.
    """

    id = "closing-corner"
    name = "Closing corner"
    family = "Early closing"
    closes_early = True
    builds_on = ("corners-settle-clue", "no-early-closing")
    look_for = (
        "Look for two line ends diagonally across one cell, above all a 2 or a 3. Trace one to see if they are the "
        "same path."
    )
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 5
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
          1
        .   .   .   .   .
                  2 |
        .   .   .---.   .

        .   .   .   .   .
        """,
        found_notes=("at-most-one r2c4-r2c3-r3c3",),
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(dot, [end_signal(board, dot)]) for dot in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        end, far, board = site.at, position.far_end[site.at], position.board
        if abs(far - end - 2 * board.stride) != 2:
            return
        down, side = board.stride, (far - end) // 2 - board.stride
        for d, e in ((down, side), (side, down)):
            dot = end + 2 * d
            note, edges = corner_notes(board, dot, -d, e)[2], [dot - d, dot + e]
            if position.values[note] != YES and len(position.having(OPEN, edges)) == 2:
                path, reached = position.path_from(end)
                if reached == far and not position.degree[dot] and (guard := left_out(position, [*edges, *path])):
                    template = "Two lines round {0:corner} would join the ends of one path, closing a loop that {1}."
                    why = drawn(say(template, (dot, dot - d + e), guard.why), Trial(edges))
                    yield Deduction([note], why, guard.clues, [*path, *guard.uses])
