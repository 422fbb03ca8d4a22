"""A puzzle as a SAT problem. It shares nothing with the rules, so it can guard them."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, count
from types import TracebackType
from typing import Any, Self

from pysat.solvers import Glucose4

from ..board import Board, Place
from ..facts import Fact
from ..genres.genre import Clause, Demand
from .deadline import UndecidedError, check_time

DEFAULT_BUDGET = 2_000_000
"""Work for one verdict, in units of about five microseconds. It is a count, so every machine gives the same verdict."""
_PROPAGATIONS_PER_UNIT, _UNITS_PER_CONFLICT = 30, 5
_SLICE = 30_000
"""Work between two returns to Python, where Ctrl-C is heard."""


class LoopSat:
    """With `switches`, a question can use only some of the clues. That slows the solver down.

    The clauses allow several loops. Each time the solver returns more than one, cuts are added that forbid them. On an
    open board that takes very many rounds, so one that is `loose` first asks whether any of them would do alone.
    """

    def __init__(self, board: Board, switches: bool = False, loose: bool = False) -> None:
        self.board, self._loose = board, loose
        self.work = 0
        """All the work done so far."""
        places = (*board.edges, *board.points, *board.tiles)
        self._numbers = {place: number for number, place in enumerate(places, 2)}
        self._numbers |= {-place: -number for place, number in self._numbers.items()}
        self._spare_numbers, self._spare_places = count(len(places) + 2), count(8 * board.size)
        self._sat: Any = Glucose4()
        self._searched = 0
        self._sat.add_clause([-1])
        self._add_loop_shape()
        self.add_all(board.genre.cell_clauses(board))
        self._switches = {clue: self.new_variable() for clue in board.clues if switches}
        for clue in board.clues:
            clauses, off = board.genre.clue_clauses(board, clue, self.new_variable), self._switch_off(clue)
            self.add_all(([*off, *clause] for clause in clauses) if off else clauses)
        self._sat.set_phases([-self._numbers[edge] for edge in board.edges])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        try:
            self._sat.delete()
        finally:  # Ctrl-C can land before PySAT forgets what it has freed, and its destructor would free it again
            self._sat.glucose = None

    def new_variable(self) -> Fact:
        place, number = next(self._spare_places), next(self._spare_numbers)
        self._numbers[place], self._numbers[-place] = number, -number
        return place

    def add_all(self, clauses: Iterable[Clause]) -> None:
        number, add = self._numbers.get, self._sat.add_clause
        for clause in clauses:  # whatever lies off the board is false
            add([number(fact) or (1 if fact > 0 else -1) for fact in clause])

    def find_loop(
        self, clues: Iterable[Place] | None = None, facts: Iterable[Fact] = (), budget: int = DEFAULT_BUDGET
    ) -> list[Place] | None:
        """The edges of a solution that has `facts` and satisfies `clues` (by default, all), or None."""
        board, edges, limit = self.board, self.board.edges, self.work + budget
        active = board.clues if clues is None else dict.fromkeys(clues)
        switches = [self._switches[clue] for clue in active] if self._switches or clues is not None else []
        assumed = [self._numbers.get(fact) or (1 if fact > 0 else -1) for fact in (*switches, *facts)]
        demands = [demand for demand in board.demands if demand.clue is None or demand.clue in active]
        self.work += len(assumed) // 4
        while self.work < limit:
            check_time()
            if (satisfiable := self._search(assumed, min(_SLICE, limit - self.work))) is None:
                continue
            if not satisfiable:
                return None
            lines = [edge for edge, value in zip(edges, self._sat.get_model()[1:], strict=False) if value > 0]
            loops = self._loops(lines)
            if len(loops) == 1:
                return lines
            self.work += 100 + len(edges) // 20 + len(lines) // 2
            if self._loose and (alone := self._one_alone(assumed, lines, loops, demands)):
                return alone
            for index, loop in enumerate(loops):
                self._cut(loop, demands, active, loops[index - 1])
        raise UndecidedError

    def optional(self, clauses: Iterable[Clause]) -> Fact:
        """A fact that a question can ask for, to have the clauses hold."""
        switch = self.new_variable()
        self.add_all([-switch, *clause] for clause in clauses)
        return switch

    def blamed_clues(self) -> list[Place]:
        """After `find_loop` has found none: clues that are enough to rule every loop out."""
        core = set[int](self._sat.get_core() or ())
        return [clue for clue, switch in self._switches.items() if self._numbers[switch] in core]

    def _search(self, assumed: list[int], work: int) -> bool | None:
        """None if `work` was too little."""
        sat = self._sat
        sat.conf_budget(1 + work // _UNITS_PER_CONFLICT)
        sat.prop_budget(work * _PROPAGATIONS_PER_UNIT)
        satisfiable = sat.solve_limited(assumptions=assumed, expect_interrupt=True)  # frees the GIL
        totals = sat.accum_stats()
        searched = totals["propagations"] // _PROPAGATIONS_PER_UNIT + totals["conflicts"] * _UNITS_PER_CONFLICT
        self.work += 1 + searched - self._searched
        self._searched = searched
        return satisfiable

    def _one_alone(
        self, assumed: list[int], lines: list[Place], loops: list[set[Place]], demands: Sequence[Demand]
    ) -> list[Place] | None:
        """The lines of one of the loops, if it is a solution without the others."""
        ends, numbers = self.board.edge_ends, self._numbers
        for loop in loops:
            if not any(loop.isdisjoint(demand.points) for demand in demands):
                own = {line: None for line in lines if ends[line][0] in loop}
                self.work += len(ends) // 20
                if self._search([*assumed, *(numbers[edge if edge in own else -edge] for edge in ends)], _SLICE):
                    return list(own)
        return None

    def _add_loop_shape(self) -> None:
        """In the solver's own numbers, as these are most of the clauses."""
        board, numbers, add = self.board, self._numbers, self._sat.add_clause
        add([numbers[edge] for edge in board.edges])
        for point in board.points:
            unvisited, edges = numbers[point], [numbers[edge] for edge in board.around(point) if edge in numbers]
            for a, b, c in combinations(edges, 3):
                add((-a, -b, -c))
            for edge in edges:
                add((-unvisited, -edge))
            for others in combinations(edges, max(0, len(edges) - 1)):
                add((unvisited, *others))
        for place in board.edges:  # a line parts inside from outside; this lets the solver see parity
            edge, (a, b) = numbers[place], [numbers.get(tile, 1) for tile in board.flanks(place)]
            for clause in ((-edge, a, b), (-edge, -a, -b), (edge, -a, b), (edge, a, -b)):
                add(clause)
        self.add_all(self._across_walls())

    def _across_walls(self) -> Iterator[Clause]:
        """Tiles with no edge between them, beside a blocked cell, are on one side."""
        board = self.board
        for clue in sorted(board.blocked):
            for a, b in map(board.flanks, board.around(clue)):
                yield from ([a, -b], [-a, b])

    def _loops(self, lines: Sequence[Place]) -> list[set[Place]]:
        """The points of each loop."""
        left, ways = set(lines), self.board.ways
        loops: list[set[Place]] = []
        for first in lines:
            if first in left:
                point, points = self.board.ends(first)[0], set[Place]()
                while point not in points:
                    points.add(point)
                    for way in ways:
                        if point + way in left:
                            left.remove(point + way)
                            point += 2 * way
                            break
                loops.append(points)
        return loops

    def _cut(self, loop: set[Place], demands: Sequence[Demand], active: Container[Place], other: set[Place]) -> None:
        """A loop that visits these points, and any point beyond them, crosses their boundary."""
        ways, demands_at, points = self.board.ways, self.board.demands_at, sorted(loop)
        boundary = [point + way for point in points for way in ways if point + 2 * way not in loop]
        beyond = next((demand for demand in demands if loop.isdisjoint(demand.points)), None)
        unless = [min(other)] if beyond is None else self._switch_off(beyond.clue)
        met = (demand for point in points for demand in demands_at.get(point, ()) if loop.issuperset(demand.points))
        if within := next((demand for demand in met if demand.clue is None or demand.clue in active), None):
            self.add_all([[*unless, *self._switch_off(within.clue), *boundary]])
        else:
            crossed = self.new_variable()
            self.add_all([[-crossed, *boundary], *([*unless, point, crossed] for point in points)])

    def _switch_off(self, clue: Place | None) -> Clause:
        return [-self._switches[clue]] if clue in self._switches else []
