"""One option pencilled over the position, to see what it runs into at once, or after one forced move."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...puzzles.board import Board, Place, Way
from ...puzzles.facts import Fact
from ..core.deduction import Deduction, Phrase, broken, say
from ..core.figure import Trial, drawn
from ..core.position import OPEN, YES, Position
from .small_loops import left_out

_LONGEST_RUN = 4
TWO_EXITS = "leave loop cell {0} only two exits"
A_MOVE = "{0:move}"
"""The template round each `ForcedMove` that a phrase tells of, so that they can be counted."""
A_COURSE = "{0:course}"
"""The template round details in which two like reasons may differ, such as the directions of a forced line."""
WITH_ASIDES = "{1}{0}{2}"
"""The template of a reason with words before and after it, in which two like reasons may differ too."""


class ForcedMove(NamedTuple):
    """An obvious consequence of what is pencilled."""

    how: Phrase
    """Completes the words "that would ..."."""
    forces: Mapping[Fact, Sequence[Fact]]
    """Each fact, with those that force it."""
    clues: Sequence[Place] = ()
    end: Place | None = None
    """If a line runs on, where it starts. Only as much of its course is told as the argument needs."""


class Sketch:
    """Each objection's phrase completes the words "that would ..."."""

    def __init__(self, position: Position, facts: Iterable[Fact] = ()) -> None:
        self.position = position
        values = self._values = position.values
        self._around = position.board.around
        self.marks: dict[Fact, Sequence[Fact]] = {fact: () for fact in facts if values[fact] == OPEN}
        """Each pencilled fact, and the facts, pencilled or known, that force it. The option's own have none."""
        self.clues: list[Place] = []
        """Those that the forced marks rest on, apart from the clues of `moves`."""
        self.moves: dict[Fact, ForcedMove] = {}
        self._points: list[Place] = []
        self._points_of = 0

    def copy(self) -> "Sketch":
        twin = Sketch(self.position)
        twin.marks, twin.clues, twin.moves = dict(self.marks), list(self.clues), dict(self.moves)
        return twin

    def add(self, fact: Fact, because: Sequence[Fact] = ()) -> None:
        if fact not in self.marks and self.position.values[fact] == OPEN:
            self.marks[fact] = because

    def make(self, move: ForcedMove) -> None:
        """Pencil a move, up to any mark whose opposite is there. The clash is left for the checks to name."""
        for fact, because in move.forces.items():
            if self.holds(-fact):
                return
            if not self.holds(fact):
                self.marks[fact], self.moves[fact] = because, move

    def moves_behind(self, facts: Iterable[Fact]) -> list[ForcedMove]:
        """The moves that `facts` rest on, in order."""
        support = set(self._support(facts)) if self.moves else ()
        return list({id(move): move for fact, move in self.moves.items() if fact in support}.values())

    def clues_behind(self, facts: Iterable[Fact]) -> list[Place]:
        return [*self.clues, *(clue for move in self.moves_behind(facts) for clue in move.clues)]

    def how(self, facts: Sequence[Fact]) -> Phrase | None:
        """What the option forces on the way to `facts`, if anything."""
        return self._told(facts)[0]

    def _told(self, facts: Sequence[Fact]) -> tuple[Phrase | None, list[Place]]:
        """`how`, and the points that it calls full."""
        support = self._support(facts)
        lines = [line for line in self._forced_lines(facts) if line not in self.moves]
        said, moves = self._forcing(lines), self.moves_behind(facts)
        full = self._filling(support) if len(said) + len(moves) < 2 else []
        said = [finishing(full), *said] if full else said
        for before, move in zip([None, *moves], moves, strict=False):
            how = move.how
            if move.end:
                run = list(move.forces)
                last = max(index for index, line in enumerate(run) if line in support and line in self.marks)
                how = say("{0} {1}", how, self._course(move.end, run[: last + 1]))
            elif before and before.how.template == how.template and "{0}" in how.template:
                how = say("do the same at {0}", *how.args)
            if not move.clues or move.end:
                point, causes = move.how.args[0], [cause for because in move.forces.values() for cause in because]
                if crosses := [cross for cross, _ in self._shut(causes, full) if -cross in self._edges_at(point)]:
                    how = say(
                        WITH_ASIDES, how, "", full_beside(self.position.board, [-cross - point for cross in crosses])
                    )
            said.append(say(A_MOVE, how))
        links = [". It would then ", ", and "] if moves or full else [", and ", ". It would also "]
        joins = ["", *links * len(said)]
        template = "".join(f"{joins[index]}{{{index}}}" for index in range(len(said)))
        return say(template, *said) if said else None, full

    def _edges_at(self, point: Place) -> Sequence[Place]:
        return self.position.board.around(point) if self.position.board.is_point(point) else ()

    def _shut(self, facts: Iterable[Fact], but: Sequence[Place]) -> Iterator[tuple[Fact, Place]]:
        """The crosses among `facts` that are there because a pencilled line fills a point, each with that point."""
        ends = self.position.board.edge_ends
        for cross in dict.fromkeys(facts):
            if -cross in ends and len(lines := self.marks.get(cross, ())) == 2 and min(lines) > 0:
                for point in ends[-cross]:
                    if point not in but and all(point in ends.get(line, ()) for line in lines):
                        yield cross, point

    def holds(self, fact: Fact) -> bool:
        return fact in self.marks or self._values[fact] == YES

    def behind(self, facts: Iterable[Fact]) -> list[Fact]:
        """The known facts that `facts` are, or rest on."""
        return [fact for fact in self._support(facts) if fact not in self.marks]

    def _forced_lines(self, facts: Iterable[Fact]) -> list[Place]:
        """The lines that `facts` are or rest on, and that the option forced rather than drew."""
        support, edges = set(self._support(facts)), self.position.board.edge_ends
        return [fact for fact, because in self.marks.items() if because and fact in edges and fact in support]

    def _filling(self, support: Sequence[Fact]) -> list[Place]:
        """Where a single line is tried, the points that it finishes and whose crosses matter."""
        board, own = self.position.board, [fact for fact, because in self.marks.items() if not because]
        if len(own) != 1 or own[0] not in board.edge_ends:
            return []
        crosses = [-fact for fact in support if fact < 0 and own[0] in self.marks.get(fact, ())]
        return [
            point
            for point in board.ends(own[0])
            if self.position.degree[point] and any(edge in crosses for edge in board.around(point))
        ]

    def _forced_at(self, line: Place) -> Place:
        """The end of a forced line at which there was no choice."""
        board, cause = self.position.board, abs(self.marks[line][-1])
        a, b = board.ends(line)
        return a if cause == a or cause in board.around(a) else b

    def _forcing(self, lines: Sequence[Place]) -> list[Phrase]:
        """How some forced lines come about. It names the points that are first left without a choice."""
        board, runs = self.position.board, dict[Place, list[Place]]()
        cells: list[Place] = []
        pearls: dict[Place, Phrase] = {}
        for line in lines:
            point, because = self._forced_at(line), self.marks[line]
            if run := next((run for run in runs.values() if run[-1] in because), None):
                run.append(line)
            elif -point in because and not self.position.degree[point]:
                cells += [] if point in cells else [point]
            elif point in board.straight and len(because) == 1:
                pearls[point] = say("send the loop {1:axis} through {0:clue}", point, line - point)
            else:
                runs[point] = [line]
        said = list(pearls.values())
        if cells:
            if all(-cell in self.marks for cell in cells):
                template = "put {0} on the loop with only two exits{1}"
            else:
                template = "send the loop through the only two exits of {0}" if cells[1:] else TWO_EXITS
            said.append(say(template, cells, " each" if cells[1:] else ""))
        if runs:
            courses = [say("the line at {0} to go {1}", end, self._course(end, run)) for end, run in runs.items()]
            said.append(say("force {0}", courses))
        return said

    def _course(self, point: Place, run: Sequence[Place]) -> Phrase:
        """The directions of a line from `point`, with any white pearl that keeps it straight."""
        hops: list[tuple[Place, Place]] = []
        for line in run:
            hops.append((line - point, point))
            point = 2 * line - point
        legs: list[Phrase] = []
        for way, leg in groupby(hops, lambda hop: hop[0]):
            starts = [start for _, start in leg]
            pearls = [start for start in starts if start in self.position.board.straight]
            template = "{0:way} through {1:clue}" if pearls else "{0:way} {2:times}" if starts[1:] else "{0:way}"
            legs.append(say(template, way, pearls, len(starts)))
        return say(A_COURSE, say("{0} and then {1}", *legs) if len(legs) == 2 else legs)

    def stranding(self, cell: Place) -> Deduction:
        """That a cell on the loop has fewer than two exits."""
        board, exits = self.position.board, sum(map(len, self.at(cell)))
        walls = [other for other in board.neighbours(cell) if other not in board.free]
        template = "strand {0}{1}, on the loop but with {2}"
        why = say(template, cell, against(board, walls[0]) if walls else "", "only one exit" if exits else "no exit")
        crosses = [fact for fact in self.decided_at(cell) if fact < 0]
        return self.objection(why, [-cell, *crosses], at=[cell])

    def objection(
        self, why: Phrase, facts: Iterable[Fact], clues: Sequence[Place] = (), at: Sequence[Place] | None = None
    ) -> Deduction:
        """That `facts` break a rule `at` some place, by default the first clue. It names the lines that were forced."""
        facts = list(facts)
        board, (how, told) = self.position.board, self._told(facts)
        if shut := list(self._shut(facts, told)):
            if at and all(-cross in self._edges_at(at[0]) and full != at[0] for cross, full in shut):
                why = say(WITH_ASIDES, why, "", full_beside(board, [-cross - at[0] for cross, _ in shut]))
            else:
                points = sorted({full for _, full in shut})
                filled = say("{0}. It would then " if points[1:] else "{0}, and ", finishing(points))
                why = say(WITH_ASIDES, why, filled, "")
        if how:
            why = say("{0}. That would {1}", how, why)
        why = drawn(why, self.trial(facts, clues[:1] if at is None else at))
        return broken(why, [*self.clues_behind(facts), *clues], self.behind(facts))

    def trial(self, facts: Iterable[Fact], fails_at: Sequence[Place] = ()) -> Trial:
        """The option's own lines, shaded cells and any lone cross, and the pencilled marks that `facts` need.

        A cell's two exits, or a pearl's line, are drawn whole, even if only a part is needed.
        """
        facts, marks = list(facts), self.marks
        own = [fact for fact, because in marks.items() if not because]
        skipped = [fact for fact in own if fact < 0]
        if len(marks) > 1 and not (len(skipped) == 1 and -skipped[0] in self.position.board.edge_ends):
            own = [fact for fact in own if fact > 0]
        causes = [marks[line] for line in self._forced_lines(facts)]
        whole = [fact for fact, because in marks.items() if fact > 0 and because in causes]
        whole += (fact for move in self.moves_behind(facts) if not move.end for fact in move.forces if fact > 0)
        shown = dict.fromkeys([*self._support([*own, *facts]), *whole])
        return Trial([fact for fact in shown if fact in marks or (fact in whole and not self.holds(fact))], fails_at)

    def at(self, point: Place) -> tuple[list[Place], list[Place]]:
        """The lines and the open edges at a point."""
        values, marks = self._values, self.marks
        lines: list[Place] = []
        free: list[Place] = []
        for edge in self._around(point):
            if value := values[edge]:
                if value == YES:
                    lines.append(edge)
            elif edge in marks:
                lines.append(edge)
            elif -edge not in marks:
                free.append(edge)
        return lines, free

    def decided_at(self, point: Place) -> list[Fact]:
        return [fact for edge in self.position.board.around(point) for fact in (edge, -edge) if self.holds(fact)]

    def points(self) -> list[Place]:
        """The ends of the pencilled edges."""
        if self._points_of != len(self.marks):  # marks are never taken back
            ends, self._points_of = self.position.board.edge_ends, len(self.marks)
            self._points = list({point: None for fact in self.marks for point in ends.get(abs(fact), ())})
        return self._points

    def settle(self) -> Deduction | None:
        """Cross the spare edges where two lines meet. Then: does the line branch, or is it shut in?"""
        ends = self.position.board.edge_ends
        for point in {point: None for fact in self.marks if fact in ends for point in ends[fact]}:
            lines, free = self.at(point)
            if len(lines) > 2:
                return self.objection(say("make the line branch at {0}", point), lines[:3], at=[point])
            if len(lines) == 2:
                for edge in free:
                    self.marks[-edge] = lines
        for point in self.points():
            lines, free = self.at(point)
            if len(lines) == 1 and not free:
                return self.objection(say("leave the line at {0} no way on", point), self.decided_at(point), at=[point])
            if not lines and len(free) < 2 and self.holds(-point):
                return self.stranding(point)
        return None

    def closes(self) -> Deduction | None:
        """Whether the pencilled lines close a loop that cannot be the answer."""
        position, ends = self.position, self.position.board.edge_ends
        far: dict[Place, Place] = {}
        for line in self.marks:
            if line in ends:
                a, b = ends[line]
                end_a, end_b = far.get(a) or position.far_end[a] or a, far.get(b) or position.far_end[b] or b
                if end_a == b and (loop := self._loop_through(line)) and (guard := left_out(position, loop)):
                    return self.objection(
                        say("close a loop that {0}", guard.why), [*loop, *guard.uses], guard.clues, ()
                    )
                far[end_a], far[end_b] = end_b, end_a
        return None

    def cornered_ends(self) -> list[Place]:
        """The ends that the sketch leaves with no choice of the way on."""
        return [point for point in self.points() if self._only_way_on(point)]

    def run_on(self, end: Place) -> "Sketch":
        """A copy in which one line goes on for as long as it has no choice, or for a few edges."""
        twin = self.copy()
        for _ in range(_LONGEST_RUN):
            if not (way := twin._only_way_on(end)):
                break
            edge, because = way
            if len(because) == 1:
                twin.clues.append(end)
            twin.marks[edge] = because
            end = 2 * edge - end
        return twin

    def _only_way_on(self, point: Place) -> tuple[Place, list[Fact]] | None:
        lines, free = self.at(point)
        if len(lines) != 1:
            return None
        if len(free) == 1:
            return free[0], self.decided_at(point)
        if point in self.position.board.straight and 2 * point - lines[0] in free:
            return 2 * point - lines[0], lines
        return None

    def _support(self, facts: Iterable[Fact]) -> list[Fact]:
        support = list(dict.fromkeys(facts))
        for fact in support:
            support += (cause for cause in self.marks.get(fact, ()) if cause not in support)
        return support

    def _loop_through(self, line: Place) -> list[Place] | None:
        start, point = self.position.board.ends(line)
        loop = [line]
        while point != start:
            lines = self.at(point)[0]
            if len(lines) != 2:
                return None
            loop.append(sum(lines) - loop[-1])
            point = 2 * loop[-1] - point
        return loop


def finishing(points: Sequence[Place]) -> Phrase:
    return say("give {0} both {1} lines", points, "their" if points[1:] else "its")


def full_beside(board: Board, ways: Sequence[Way]) -> Phrase:
    """In brackets: that the neighbours in some directions can take no more lines."""
    template = " (the {0}s {1:where} have two lines each)" if ways[1:] else " (the {0} {1:where} has its two lines)"
    return say(template, board.genre.lattice.point_name, ways)


def against(board: Board, beyond: Place) -> str:
    """What keeps a cell from its neighbour `beyond`, to follow the cell's name."""
    if beyond in board.free:
        return " against a cross"
    return " against a clue" if beyond in board.clues else " against the border"


def after_one_run(sketch: Sketch) -> Deduction | None:
    """What goes wrong when one of the lines that the sketch corners runs on."""
    for end in sketch.cornered_ends():
        run = sketch.run_on(end)
        if objection := run.settle() or run.closes():
            return objection
    return None
