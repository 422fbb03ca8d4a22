"""Steps as a reader meets them. An idea is a mark, with the notes that lead to it and the routine moves that follow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, place_of
from ...rules.core.deduction import Step, say
from ...rules.core.rule import ROUTINE, Band, Rule
from ...rules.wording.words import Words

_LOOK_AHEAD = 30


@dataclass(frozen=True)
class Idea:
    step: Step
    routine: tuple[Step, ...] = ()
    number: int = 1
    """What people know it by, on every screen and in every export. Only JSON counts notes and routine moves."""
    notes: tuple[Step, ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        return *self.notes, self.step, *self.routine

    @cached_property
    def finds(self) -> list[Fact]:
        return [fact for step in self.steps for fact in step.finds]

    @cached_property
    def uses(self) -> set[Fact]:
        """What it needs from earlier ideas."""
        return {fact for step in self.steps for fact in step.uses}.difference(self.finds)

    @property
    def band(self) -> Band:
        return max(step.rule.band for step in (*self.notes, self.step))

    @property
    def name(self) -> str:
        """A chain of notes goes by its family."""
        rule = self.step.rule
        is_chain = self.notes and not (self.step.cases or rule.assumes_unique)
        return rule.family_name if is_chain else labelled_name(rule)

    def place(self, board: Board) -> Place:
        return place_of(board, self.step.finds[0])

    def follow_up(self, words: Words) -> str:
        """The routine moves, in one sentence for each kind. Empty if there are none worth saying."""
        by_rule: dict[Rule, list[Fact]] = {}
        for step in self.routine:
            by_rule.setdefault(step.rule, []).extend(step.finds)
        return " ".join(words.fill(say(rule.folded, finds)) for rule, finds in by_rule.items() if rule.folded)


def ideas(board: Board, steps: Iterable[Step]) -> list[Idea]:
    """In the order in which they are told: between harder ideas, the easy ones finish a region before moving on."""
    told: list[Idea] = []
    for is_easy, group in groupby(_grouped(steps), key=lambda idea: idea.band == Band.EASY):
        run = list(group)
        told += _nearest_first(board, run, told[-1] if told else None) if is_easy else run
    return [replace(idea, number=number) for number, idea in enumerate(told, 1)]


def labelled_name(rule: Rule) -> str:
    """What a step is called wherever it is shown."""
    return f"{rule.name} (assumes one solution)" if rule.assumes_unique else rule.name


def heading(name: str) -> str:
    return name if name.endswith("?") else f"{name}."


def _grouped(steps: Iterable[Step]) -> Iterator[Idea]:
    groups: list[tuple[list[Step], list[Step]]] = []
    notes: list[Step] = []
    for step in steps:
        if step.rule.makes_notes:
            notes.append(step)
        elif groups and not notes and step.rule.effort == ROUTINE and not step.rule.assumes_unique:
            groups[-1][1].append(step)
        else:
            groups.append((notes, [step]))
            notes = []
    return (Idea(marking[0], tuple(marking[1:]), notes=tuple(notes)) for notes, marking in groups)


def _nearest_first(board: Board, run: Sequence[Idea], last: Idea | None) -> Iterator[Idea]:
    """An idea never passes one that it rests on, or that marks what it speaks of: its words stay true."""
    waiting = [(idea, _points(board, idea.finds), _points(board, (*idea.finds, *idea.uses))) for idea in run]
    while waiting:
        free: list[int] = []
        marked, spoken_of = set[Place](), set[Place]()
        for index, (_, marks, speaks_of) in enumerate(waiting[:_LOOK_AHEAD]):
            if marked.isdisjoint(speaks_of) and spoken_of.isdisjoint(marks):
                free.append(index)
            marked |= marks
            spoken_of |= speaks_of
        here = (last or waiting[0][0]).place(board)
        last = waiting.pop(min(free, key=lambda index: board.distance(here, waiting[index][0].place(board))))[0]
        yield last


def _points(board: Board, facts: Iterable[Fact]) -> set[Place]:
    return {point for fact in facts for point in board.edge_ends.get(abs(fact), (place_of(board, fact),))}
