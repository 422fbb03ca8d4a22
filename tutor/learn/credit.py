"""What a learner is credited with for a technique: in a game, in a drill, and for a guess in a walk."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from ...puzzles.facts import Fact
from ...rules.core.rule import Rule
from ..coach.move_reasons import MoveReason

Credit = Literal["unaided", "hinted", "missed", "drill-right", "drill-wrong", "taught", "played", "practised"]
"""`missed` comes from a review. The last three say that a lesson, its puzzle or a round of practice was finished.
These words are stored."""
FOUND: tuple[Credit, ...] = "unaided", "drill-right"
MISSED: tuple[Credit, ...] = "hinted", "missed", "drill-wrong"


class Event(NamedTuple):
    rule_id: str
    credit: Credit
    genre: str = ""
    url: str = ""
    position: str = ""
    """With `url`, where it happened, as a drill has it."""
    is_own: bool = False
    """Whether that position is from the learner's own game."""
    at: float | None = None
    """Unix time, which the store adds. Unknown for the counts of format 1."""
    times: int = 1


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
    """In a game, each step counts once: when a mark of it is first made, or when a hint first gives it away."""

    def __init__(self, on_the_board: Iterable[Fact]) -> None:
        self._made = set(on_the_board)
        self._counted: set[Fact] = set()

    def claim(self, made: Iterable[Fact]) -> list[Fact]:
        """Those of a move's marks that may earn credit. Pass the reason for each to `found`."""
        fresh = [fact for fact in made if fact not in self._made]
        self._made.update(fresh)
        return fresh

    def found(self, reason: MoveReason) -> list[Rule]:
        """The techniques that earn credit."""
        if reason.step is None or not self._counted.isdisjoint(reason.step.finds):
            return []
        self._counted.update(reason.step.finds)
        return reason.rules

    def give_away(self, marks: Collection[Fact]) -> bool:
        """Whether any of them is news. The same hint again costs nothing."""
        is_news = not self._made.issuperset(marks)
        self._made.update(marks)
        self._counted.update(marks)
        return is_news
