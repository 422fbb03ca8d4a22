"""One option laid over the position, to see what it runs into at once. No rule is run on from it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...puzzles.board import Place
from ...puzzles.facts import CONTRADICTION, Fact
from ..core.deduction import Deduction, Phrase, broken, say
from ..core.position import NO, OPEN, YES, Position
from .small_loops import left_out


class Sketch:
    """Each objection's phrase completes the words "that would ..."."""

    def __init__(self, position: Position, facts: Iterable[Fact] = ()) -> None:
        self.position = position
        self.marks: dict[Fact, Sequence[Fact]] = {}
        """Each pencilled fact, and the known facts that it rests on."""
        for fact in facts:
            self.add(fact)

    def add(self, fact: Fact, because: Sequence[Fact] = ()) -> None:
        if fact not in self.marks and self.position.values[fact] == OPEN:
            self.marks[fact] = because

    def holds(self, fact: Fact) -> bool:
        return fact in self.marks or self.position.values[fact] == YES

    def behind(self, facts: Iterable[Fact]) -> list[Fact]:
        """The known facts that `facts` are, or rest on."""
        marks = self.marks
        return [known for fact in facts for known in marks.get(fact, (fact,))]

    def at(self, point: Place) -> tuple[list[Place], list[Place]]:
        """The lines and the open edges at a point."""
        values, marks = self.position.values, self.marks
        lines: list[Place] = []
        free: list[Place] = []
        for edge in self.position.board.around(point):
            if values[edge] == YES or edge in marks:
                lines.append(edge)
            elif values[edge] == OPEN and -edge not in marks:
                free.append(edge)
        return lines, free

    def points(self) -> list[Place]:
        board = self.position.board
        return list({point: None for fact in self.marks if board.is_edge(abs(fact)) for point in board.ends(abs(fact))})

    def settle(self, points: Iterable[Place], run_on: bool = False) -> Deduction | None:
        """Cross the spare edges where two lines meet; with `run_on`, also take the only way on from each point."""
        around = self.position.board.around
        for point in points:
            lines, free = self.at(point)
            if len(lines) > 2:
                return broken(say("make the line branch at {0}", point), uses=self.behind(lines[:3]))
            if len(lines) == 2:
                for edge in free:
                    self.add(-edge, self.behind(lines))
            elif len(free) < 2 and (lines or free):
                settled = self.behind(e if e in lines else -e for e in around(point) if e not in free)
                if not free:
                    return broken(say("leave the line at {0} no way on", point), uses=settled)
                if run_on:
                    self.add(free[0] if lines else -free[0], settled)
        return None

    def closes(self) -> Deduction | None:
        """Whether the pencilled lines close a loop that cannot be the answer."""
        position, board = self.position, self.position.board
        far: dict[Place, Place] = {}
        for line in self.marks:
            if line > 0 and board.is_edge(line):
                a, b = board.ends(line)
                end_a, end_b = (far.get(point) or position.far_end[point] or point for point in (a, b))
                if end_a == b and (loop := self._loop_through(line)) and (guard := left_out(position, loop)):
                    return broken(
                        say("close a loop that {0}", guard.why), guard.clues, [*self.behind(loop), *guard.uses]
                    )
                far[end_a], far[end_b] = end_b, end_a
        return None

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

    def rules_out(self, options: Iterable[Sequence[Fact]]) -> list[Fact] | None:
        """The known facts that, with the sketch, contradict every one of a clue's options; None if one is left."""
        values, marks = self.position.values, self.marks
        against: list[Fact] = []
        for option in options:
            objections = [-fact for fact in option if values[fact] == NO or -fact in marks]
            if not objections:
                return None
            if not any(fact in against for fact in objections):
                against.append(min(objections, key=lambda fact: len(marks.get(fact, "."))))
        return self.behind(against)


class Option(NamedTuple):
    name: Phrase
    facts: Sequence[Fact]


class Tried(NamedTuple):
    """An option, with all that it gives at once, or the objection to it."""

    name: Phrase
    sketch: Sketch
    objection: Deduction | None
    obvious: bool = False
    """Whether the objection is only that one of the option's own marks is known to be wrong."""


def shared(trials: Sequence[Tried]) -> Iterator[tuple[Deduction, list[Phrase]]]:
    """What all the surviving options share, each time with the objections that are needed to show it.

    The phrases say why each option that is not obviously wrong fails. A contradiction if none survives.
    """
    alive = [trial.sketch for trial in trials if trial.objection is None]
    by_objectors: dict[tuple[int, ...], list[Fact]] = {}
    for fact in alive[0].marks if alive else [CONTRADICTION]:
        if all(fact in sketch.marks for sketch in alive):
            objectors = (i for i, trial in enumerate(trials) if trial.objection and fact not in trial.sketch.marks)
            by_objectors.setdefault(tuple(objectors), []).append(fact)
    for objectors, finds in by_objectors.items():
        clues: list[Place] = []
        uses: list[Fact] = []
        phrases: list[Phrase] = []
        for index, (name, sketch, objection, obvious) in enumerate(trials):
            if objection and index in objectors:
                clues += objection.clues
                uses += objection.uses
                if not obvious:
                    phrases.append(say("{0} would {1}", name, objection.why))
            else:
                uses += sketch.behind(finds)
        yield Deduction(finds, say(""), clues, uses), phrases


def obviously_wrong(position: Position, option: Option) -> Tried | None:
    values = position.values
    for fact in option.facts:
        if values[fact] == NO:
            return Tried(option.name, Sketch(position), broken(say(""), uses=[-fact]), obvious=True)
    return None
