"""What a learner is credited with for a technique: in a game, in a drill, and for a guess in a walk."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from ...puzzles.facts import Fact
from ...rules.core.rule import Band, Rule
from ..coach.move_reasons import MoveReason

Credit = Literal[
    "unaided", "hinted", "missed", "drill-right", "drill-wrong",
    "taught", "played", "practised", "first-loop", "placed", "solved", "won", "helped", "led",
]  # fmt: skip
"""These words are stored. `missed` comes from a review. `taught`, `played` and `practised` say that a lesson, its
puzzle or a round of practice was finished. A whole game is `solved`, and then `won` with no hint, `helped` with a few
or `led` with more."""
FOUND: tuple[Credit, ...] = "unaided", "drill-right"
MISSED: tuple[Credit, ...] = "hinted", "missed", "drill-wrong"
_THOUGHT = 2.0
"""In seconds."""
_DOUBTED_AFTER_A_LEAP, _LEAPS_ALLOWED, _STEPS_TO_A_LEAP = 2, 2, 4


class Event(NamedTuple):
    rule_id: str
    credit: Credit
    genre: str = ""
    url: str = ""
    position: str = ""
    """With `url`, where it happened, as a drill has it."""
    is_own: bool = False
    """Whether that position is from the learner's own game; for a result, whether the game was no lesson's."""
    at: float | None = None
    """Unix time, which the store adds. Unknown for the counts of format 1."""
    times: int = 1
    day: int | None = None
    """The player's own date, which the store adds."""
    level: float | None = None
    """How hard the task was, if it moves the rating."""
    seconds: float | None = None
    """For a game's result, whose `position` is its size and band."""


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
        self._leaps = self._steps = self._doubted = 0

    def claim(self, made: Iterable[Fact]) -> list[Fact]:
        """Those of a move's marks that may earn credit. Pass the reason for each to `found`."""
        fresh = [fact for fact in made if fact not in self._made]
        self._made.update(fresh)
        return fresh

    @property
    def seems_copied(self) -> bool:
        """Whether leaps are too common for the game to have been reasoned."""
        return self._leaps > _LEAPS_ALLOWED and self._leaps * _STEPS_TO_A_LEAP > self._steps

    def found(self, reason: MoveReason, wait: float | None = None) -> list[Rule]:
        """The techniques that earn credit. Some technique explains many a move that was copied or guessed.

        So a hard one needs a moment's thought, and nothing counts just after a leap, or in a game that is full of them.
        """
        if reason.kind == "leap":
            self._leaps, self._doubted = self._leaps + 1, _DOUBTED_AFTER_A_LEAP
        if reason.step is None or not self._counted.isdisjoint(reason.step.finds):
            return []
        self._counted.update(reason.step.finds)
        self._steps, self._doubted = self._steps + 1, self._doubted - 1
        is_hasty = wait is not None and wait < _THOUGHT and any(rule.band >= Band.HARD for rule in reason.rules)
        return [] if is_hasty or self._doubted >= 0 or self.seems_copied else reason.rules

    def give_away(self, marks: Collection[Fact]) -> bool:
        """Whether any of them is news. The same hint again costs nothing."""
        is_news = not self._made.issuperset(marks)
        self._made.update(marks)
        self._counted.update(marks)
        return is_news
