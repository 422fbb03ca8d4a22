"""What a learner is credited with for a technique: in a game, in a drill, and for a guess in a walk."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple

from ...puzzles.facts import Fact
from ...rules.core.rule import ROUTINE, Rule

Credit = Literal["unaided", "hinted", "drill-right", "drill-wrong"]
"""These words are stored."""
Recorder = Callable[[str, Credit], None]
"""Keeps one credit for the rule with that id."""

FOUND: tuple[Credit, ...] = "unaided", "drill-right"
MISSED: tuple[Credit, ...] = "hinted", "drill-wrong"


class Help(NamedTuple):
    """What it took to answer a question."""

    rungs: int = 0
    slipped: bool = False
    """Whether a wrong mark was tried."""

    @property
    def needed(self) -> bool:
        return self.rungs > 0 or self.slipped


def drill_credit(taken: Help) -> Credit:
    if taken.slipped:
        return "drill-wrong"
    return "hinted" if taken.rungs else "drill-right"


def guess_credit(taken: Help) -> Credit:
    return "hinted" if taken.needed else "unaided"


class GameCredit:
    """In a game, each mark earns credit once: when it is first made, or when a hint first gives it away."""

    def __init__(self, on_the_board: Iterable[Fact], record: Recorder) -> None:
        self._spent, self._record = set(on_the_board), record

    def claim(self, made: Iterable[Fact], in_trial: bool) -> list[Fact]:
        """Those of a move's marks that may earn credit. Pass the technique that gives each to `found`."""
        if in_trial:
            return []
        fresh = [fact for fact in made if fact not in self._spent]
        self._spent.update(fresh)
        return fresh

    def found(self, rule: Rule) -> bool:
        """Whether the technique earned credit. A routine move earns none."""
        if rule.effort == ROUTINE:
            return False
        self._record(rule.id, "unaided")
        return True

    def hinted(self, rule: Rule, marks: Collection[Fact]) -> bool:
        """Whether the hint gave anything away. The same hint again costs nothing."""
        if self._spent.issuperset(marks):
            return False
        self._spent.update(marks)
        self._record(rule.id, "hinted")
        return True
