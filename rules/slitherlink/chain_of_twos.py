from collections.abc import Iterator

from ...puzzles.board import Board
from ..core.deduction import Deduction, say
from ..core.figure import drawn
from ..core.position import NO, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.diagonals import DiagonalRule, along, twos_from


class ChainOfTwos(DiagonalRule):
    """A diagonal of 2s passes on what happens at its first corner.

    A 2's far corner takes whatever its near corner lacks. So two lines that turn away, filling the first dot, push
    every 2 to its far corner.

    That would leave a 3 at the end short. So one arriving line must go in and pass down the diagonal, and the 3 needs
    both far sides. Two crosses pass on "both sides or neither" instead. The 3 cannot spare two, so every cell has both
    near sides.
    """

    id = "chain-of-twos"
    name = "Chain of 2s"
    family = "Diagonals"
    builds_on = ("line-into-two", "closed-corner")
    example = Example(
        "slitherlink",
        """
        .   .   .   .
            *
        .---.   .   .
              2
        .   .   .   .
                  3 !
        .   .   .===.
        """,
        margin=1,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for two in board.clued("2"):
            for d, e in board.turns:
                dot = two - d - e
                twos, last = twos_from(board, dot, d, e)
                if len(twos) > 1 or board.clues.get(last) == "3":
                    yield Site(dot, (dot - d, dot - e), detail=(twos, last, d, e))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        twos, last, d, e = site.detail
        outer = site.watch
        lines = [edge for edge in outer if position.holds(edge)]
        if len(lines) == 2:
            template = (
                "Two lines turn away at {0}, so {1:clue} needs both sides of its far corner. "
                "That does the same to each 2 down the diagonal."
            )
            yield Deduction(
                [two + way for two in twos for way in (d, e)],
                drawn(say(template, site.at, twos[0]), along(twos, d + e)),
                twos,
                lines,
            )
        elif position.board.clues.get(last) != "3":
            return
        elif lines:
            template = (
                "The line at {0} cannot turn away from the 2: that would push each 2 on the diagonal to its far "
                "corner, and leave {1:clue} short. Each 2 passes one line on instead, which leaves the 3 one near "
                "side and both far sides."
            )
            finds = [last + d, last + e, lines[0] - sum(outer)]
            yield Deduction(finds, drawn(say(template, site.at, last), along(twos, d + e)), [*twos, last], lines)
        elif len(position.having(NO, outer)) == 2:
            template = (
                'No line can reach {0} from outside, and the diagonal of 2s passes "both sides or neither" on to '
                "{1:clue}. The 3 cannot spare two, so every cell on the way has both sides of its near corner."
            )
            finds = [cell - way for cell in (*twos, last) for way in (d, e)]
            yield Deduction(
                finds, drawn(say(template, site.at, last), along(twos, d + e)), [*twos, last], position.known(outer)
            )
