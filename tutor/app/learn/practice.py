"""A round of mixed drills, which do not name their techniques."""

from collections.abc import Callable, Sequence
from random import Random

from ....puzzles.genres import GENRES
from ....rules.core.rule import Rule
from ...learn.credit import Event
from ...learn.drills import Drill
from ...learn.lesson_pages import first_scene
from ...learn.practice import by_urgency, due, round_of
from ...story.pages import page
from ..screen import Host
from .drill_series import DrillSeries
from .question import QuestionText

_INTRODUCTION = (
    "Each position has one move to find, by a technique that you have met. The board shows where to look, but not "
    "which technique it is. What you miss comes back sooner."
)
_TOO_SOON = "There is nothing to practise yet. Take a lesson first, and its technique will come back here."


class PracticeScreen(DrillSeries):
    name = "practice"

    def __init__(self, app: Host, genre: str, only: Rule | None, on_the_path: bool) -> None:
        self.app, self._course, self._only = app, app.course(genre), only
        said = _INTRODUCTION if self._chosen() else _TOO_SOON
        super().__init__(app, page(first_scene(self._course.path[0], genre), "Practice", said), genre, on_the_path)
        self._look_for_drills()

    def _chosen(self) -> Sequence[Rule]:
        """With nothing due, it takes what is due soonest."""
        course, ledger = self._course, self.app.store.progress()
        return [self._only] if self._only else due(course, ledger, self.app.store.now()) or by_urgency(course, ledger)

    def _names(self) -> list[str]:
        return [f"{GENRES[self._genre].name} practice"]

    def _drill_finder(self) -> Callable[[], list[Drill]]:
        rules, ledger = self._chosen(), self.app.store.progress()
        return lambda: round_of(rules, self._genre, ledger, Random(len(ledger.events)))

    def _task(self, drill: Drill, title: list[str]) -> QuestionText:
        is_own = any(
            (miss.url, miss.position) == drill.key for miss in self.app.store.progress().own_misses(self._genre)
        )
        return QuestionText(title, "From your own game" if is_own else "Find the move", "One move can be proved.", True)

    def _finish(self) -> str:
        self.app.store.record(Event("", "practised", self._genre))
        return "Practice finished"
