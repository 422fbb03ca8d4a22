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
            template = "{0} has both its lines, so {1:clue} takes its {2:side} sides.{3}"
            rest = " So does each 2 down the diagonal." if twos[1:] else ""
            why = drawn(say(template, site.at, twos[0], [d, e], rest), along(twos, d + e))
            yield Deduction([two + way for two in twos for way in (d, e)], why, twos, lines)
        elif position.board.clues.get(last) != "3":
            return
        elif lines:
            finds = [last + d, last + e, lines[0] - sum(outer)]
            template = (
                "The line at {0} lets {1:clue} take only one side there. That limit passes down the diagonal to "
                "{2:clue}, which needs its {3:side} sides."
            )
            if not position.holds(finds[-1]):
                template += " Its third side passes a line back to {0}."
            why = drawn(say(template, site.at, twos[0], last, [d, e]), along(twos, d + e))
            yield Deduction(finds, why, [*twos, last], lines)
        elif len(position.having(NO, outer)) == 2:
            template = (
                '{0} has no other exit, so "both sides or neither" passes down the diagonal to {1:clue}. '
                "It cannot skip two, so each cell takes its {2:side} sides."
            )
            finds = [cell - way for cell in (*twos, last) for way in (d, e)]
            yield Deduction(
                finds,
                drawn(say(template, site.at, last, [-d, -e]), along(twos, d + e)),
                [*twos, last],
                position.known(outer),
            )
