"""The count of a corner, odd or even, carried along a diagonal of 2s."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....puzzles.board import Board, Place
from ....puzzles.facts import Fact
from ...core.deduction import Deduction, Phrase, negated, say
from ...core.figure import drawn
from ...core.position import OPEN, Position
from ...core.rule import Site
from .diagonals import DiagonalRule, along, twos_from

_AT_A_CLUE = {
    ("1", True): "{0:clue}, and that is the 1's only line",
    ("3", True): "{0:clue}, which gets one side there and needs its {1:side} sides",
    ("1", False): "{0:clue}, for which two are too many",
    ("3", False): "{0:clue}, which cannot spare two",
}


class Diagonal(NamedTuple):
    corners: list[tuple[Place, Place]]
    """In order: the two at each dot."""
    twos: list[Place]
    cells: tuple[Place, Place]
    """Before the first 2, and after the last."""
    far_sides: tuple[tuple[Place, Place], tuple[Place, Place]]

    @property
    def ends(self) -> Iterator[tuple[int, Place, tuple[Place, Place]]]:
        return zip((0, len(self.corners) - 1), self.cells, self.far_sides, strict=True)


class DiagonalEnd(NamedTuple):
    """Where an argument along a diagonal starts or ends."""

    corner: int
    why: Phrase
    clues: Sequence[Place]
    uses: Sequence[Fact]
    facts: Sequence[Fact] = ()


def dot_of(board: Board, corner: tuple[Place, Place]) -> Place:
    [dot] = set(board.ends(corner[0])).intersection(board.ends(corner[1]))
    return dot


def _one_side(position: Position, fact: Fact) -> str:
    if fact > 0:
        return "one edge is a line already"
    return "one edge is crossed out" if position.board.contains(-fact) else "the border blocks one edge"


class ParityDownTwos(DiagonalRule):
    """Along a diagonal of 2s, every corner has an odd number of lines, or every corner an even number.

    A corner here is the two edges on one side of a dot. A dot has two lines or none, and a 2 has two.
    """

    is_odd: bool

    def sites(self, board: Board) -> Iterator[Site]:
        for two in board.clued("2"):
            for d, e in board.turns[:2]:
                first, before = two - d - e, two - 2 * (d + e)
                if board.clues.get(before) != "2":
                    twos, after = twos_from(board, first, d, e)
                    dots = [first, *(cell + d + e for cell in twos)]
                    corners = [(dot + sign * d, dot + sign * e) for dot in dots for sign in (-1, 1)]
                    beyond = (before - d, before - e), (after + d, after + e)
                    watch = [edge for corner in (*corners, *beyond) for edge in corner]
                    kind = (len(twos), board.clues.get(before), board.clues.get(after))
                    yield Site(two, watch, kind, Diagonal(corners, twos, (before, after), beyond))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        diagonal: Diagonal = site.detail
        sources = list(self._sources(position, diagonal))
        if not sources:
            return
        for sink in self._sinks(position, diagonal):
            source = min(sources, key=lambda source: abs(source.corner - sink.corner))
            low, high = sorted((source.corner, sink.corner))
            if twos := diagonal.twos[low // 2 : high // 2]:
                passed = say("{0:clue} passes", twos[0]) if len(twos) == 1 else say("each 2 passes")
                step = (diagonal.twos[0] - diagonal.cells[0]) // 2
                trail = along(twos, step) if source.corner < sink.corner else along(twos[::-1], -step)
                why = drawn(self.reason(source.why, passed, sink.why), trail)
                yield Deduction(sink.facts, why, [*source.clues, *twos, *sink.clues], [*source.uses, *sink.uses])

    def reason(self, source: Phrase, passes: Phrase, sink: Phrase) -> Phrase:
        raise NotImplementedError

    def _sources(self, position: Position, diagonal: Diagonal) -> Iterator[DiagonalEnd]:
        """The corners whose count is known."""
        board = position.board
        for index, corner in enumerate(diagonal.corners):
            known = position.known(corner)
            if len(known) == 2 and (known[0] * known[1] < 0) == self.is_odd:
                dot, said = dot_of(board, corner), "{0} has two lines" if known[0] > 0 else "{0} has two edges blocked"
                said = "{0}, which has a line going {1:way} and none going {2:way}" if self.is_odd else said
                yield DiagonalEnd(index, say(said, dot, max(known) - dot, -min(known) - dot), [], known)
        for index, cell, far in diagonal.ends:
            known = position.known(far)
            if self.is_odd and len(known) == 2 and board.clues.get(cell) in ("1", "3"):
                if int(board.clues[cell]) - sum(fact > 0 for fact in known) == 1:
                    yield DiagonalEnd(
                        index, say("{0}, from {1:clue}", dot_of(board, diagonal.corners[index]), cell), [cell], known
                    )

    def _sinks(self, position: Position, diagonal: Diagonal) -> Iterator[DiagonalEnd]:
        """The corners where the count would decide something."""
        board = position.board
        for index, corner in enumerate(diagonal.corners):
            if len(known := position.known(corner)) == 1:
                [edge] = position.having(OPEN, corner)
                why = say("{0}, where {1}", dot_of(board, corner), _one_side(position, known[0]))
                yield DiagonalEnd(index, why, [], known, [edge if (known[0] > 0) != self.is_odd else -edge])
        for index, cell, far in diagonal.ends:
            if (clue := board.clues.get(cell)) in ("1", "3"):
                sides = far if self.is_odd else diagonal.corners[index]
                facts = list(sides) if clue == "3" else negated(sides)
                if not all(map(position.holds, facts)):
                    why = say(_AT_A_CLUE[clue, self.is_odd], cell, [side - cell for side in far])
                    yield DiagonalEnd(index, why, [cell], [], facts)
