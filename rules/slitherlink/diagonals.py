"""Diagonals of 2s carry a corner's state along with them."""

from collections.abc import Iterator

from ...puzzles.board import Board, Place, Way
from ..deduction import Deduction, say
from ..picture import Example
from ..position import NO, Position
from ..rule import Band, Rule, Site
from .counting import SLITHERLINK


def twos_from(board: Board, dot: Place, d: Way, e: Way) -> tuple[list[Place], Place]:
    """The 2s on the diagonal that starts at a dot, and the first cell after them."""
    twos: list[Place] = []
    cell = dot + d + e
    while board.clues.get(cell) == "2":
        twos.append(cell)
        cell += 2 * (d + e)
    return twos, cell


class DiagonalRule(Rule):
    band = Band.MEDIUM
    genres = SLITHERLINK
    effort = 3
    is_pattern = True


class ThreesThroughTwos(DiagonalRule):
    """Two 3s on a diagonal with only 2s between them act like diagonal 3s: each has two lines at its far corner.

    A 3 takes at least one line at the dot it shares with a 2. That leaves the 2 at most one there, so it takes at
    least one at its next dot, and so on down to the other 3.
    """

    id = "threes-through-twos"
    name = "3-2-3 diagonal"
    example = Example(
        "slitherlink",
        """
        .===.   .   .
        ! 3
        .   .   .   .
              2
        .   .   .   .
                  3 !
        .   .   .===.
        """,
        margin=1,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for three in board.clued("3"):
            for d, e in board.turns[:2]:
                twos, last = twos_from(board, three + d + e, d, e)
                if twos and board.clues.get(last) == "3":
                    yield Site(three, (), detail=(twos, last, d, e))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        first, (twos, last, d, e) = site.at, site.detail
        template = (
            "Only 2s lie on the diagonal between {0:clue} and {1:clue}. If one 3 took both sides of its near corner, "
            "it would push each 2 away and leave the other 3 short, so each needs both sides of its far corner."
        )
        yield Deduction([first - d, first - e, last + d, last + e], say(template, first, last), [first, *twos, last])


class ChainOfTwos(DiagonalRule):
    """A diagonal of 2s passes on what happens at its first corner.

    If two lines turn away from that corner, every 2 has two lines at its far corner. If the diagonal ends in a 3,
    a line that arrives at the first corner acts as if it arrived at the 3, and two crosses there give every cell two
    lines at its near corner.
    """

    id = "chain-of-twos"
    name = "Chain of 2s"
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
            yield Deduction([two + way for two in twos for way in (d, e)], say(template, site.at, twos[0]), twos, lines)
        elif position.board.clues.get(last) != "3":
            return
        elif lines:
            template = (
                "The line at {0} cannot turn away from the 2: that would push each 2 on the diagonal to its far "
                "corner, and leave {1:clue} short. Each 2 passes one line on instead, which leaves the 3 one near "
                "side and both far sides."
            )
            finds = [last + d, last + e, lines[0] - sum(outer)]
            yield Deduction(finds, say(template, site.at, last), [*twos, last], lines)
        elif len(position.having(NO, outer)) == 2:
            template = (
                'No line can reach {0} from outside, and the diagonal of 2s passes "both sides or neither" on to '
                "{1:clue}. The 3 cannot spare two, so every cell on the way has both sides of its near corner."
            )
            finds = [cell - way for cell in (*twos, last) for way in (d, e)]
            yield Deduction(finds, say(template, site.at, last), [*twos, last], position.known(outer))
