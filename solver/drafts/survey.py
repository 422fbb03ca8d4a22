"""All the solutions of a draft at once: how many there are, and what they share."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, clauses_of
from ...puzzles.search.deadline import UndecidedError
from ...puzzles.search.sat import DEFAULT_BUDGET, LoopSat

Lines = list[Place]
_TRY_BUDGET = 20_000


@dataclass(frozen=True)
class Survey:
    board: Board
    forced: frozenset[Fact]
    """Marks that every solution has."""
    differing: frozenset[Place]
    """The edges and cells on which two solutions differ. Any place in neither set could not be settled."""
    samples: Sequence[Lines]
    """Some solutions, which between them show every difference."""

    @property
    def is_complete(self) -> bool:
        return len(self.forced) + len(self.differing) == len(self.board.markable)

    @property
    def open_edges(self) -> int:
        return len(self.differing.intersection(self.board.edges))

    @property
    def open_cells(self) -> list[Place]:
        """The cells that an undecided edge touches."""
        board = self.board
        edges = self.differing.intersection(board.edges)
        near = {place for edge in edges for place in (*board.ends(edge), *board.flanks(edge))}
        return [cell for cell in board.cells if cell in near]


def marks_of(board: Board, lines: Collection[Place]) -> set[Fact]:
    """Every mark of the solution with these lines."""
    drawn, visited = set(lines), {point for line in lines for point in board.edge_ends[line]}
    marks = {edge if edge in drawn else -edge for edge in board.edges}
    return marks.union(-cell if cell in visited else cell for cell in board.shadable)


def survey(board: Board, facts: Sequence[Fact] = (), budget: int = DEFAULT_BUDGET) -> Survey:
    """Of the solutions that have `facts`. With none, nothing is forced and there are no samples."""
    samples, doubtful, differing, forced = list[Lines](), set[Fact](), set[Place](), set[Fact]()

    def note(lines: Lines) -> None:
        gone = doubtful - marks_of(board, lines)
        samples.append(lines)
        differing.update(map(abs, gone))
        doubtful.difference_update(gone)

    with LoopSat(board, loose=True) as sat, suppress(UndecidedError):
        sat.add_all(clause for fact in facts for clause in clauses_of(board, fact))
        if first := sat.find_loop(budget=budget):
            doubtful.update(marks_of(board, first))
            note(first)
        # One hard question must not hold up the easy ones, whose answers may settle it.
        for limit in (_TRY_BUDGET, budget):
            for mark in sorted(doubtful, key=abs):
                if mark in doubtful and sat.work < budget:
                    with suppress(UndecidedError):
                        if other := sat.find_loop(facts=[-mark], budget=min(limit, budget - sat.work)):
                            note(other)
                        else:
                            doubtful.remove(mark)
                            forced.add(mark)
                            sat.add_all([[mark]])
    return Survey(board, frozenset(forced), frozenset(differing), samples)


def some_solutions(
    sat: LoopSat, most: int, facts: Sequence[Fact] = (), budget: int = DEFAULT_BUDGET
) -> tuple[list[Lines], bool]:
    """Up to `most`, and whether those are known to be all. Afterwards, `sat` can find them again."""
    found, limit, switch, is_all = list[Lines](), sat.work + budget, sat.new_variable(), False
    with suppress(UndecidedError):
        while (lines := sat.find_loop(facts=[*facts, switch], budget=limit - sat.work)) and len(found) < most:
            found.append(lines)
            sat.add_all([[-switch, *(-line for line in lines)]])
        is_all = not lines
    sat.add_all([[-switch]])
    return found, is_all
