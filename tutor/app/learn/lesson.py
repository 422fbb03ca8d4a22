"""A lesson: its pages, and then its drills."""

from collections.abc import Callable
from random import Random

from ....rules.core.rule import Band, Rule
from ...learn.credit import Event
from ...learn.drills import Drill
from ...learn.finding import fresh_drills
from ...learn.ledger import FINDS_TO_LEARN, Ledger
from ...learn.lesson_pages import example_drills, idea_page, lesson_pages
from ...links import address
from ...story.pages import Page
from ..screen import Host
from .drill_series import DrillSeries
from .question import QuestionText


def lesson_drills(rule: Rule, genre: str, ledger: Ledger, rng: Random) -> list[Drill]:
    """The shortest chain first. A newcomer's first has a single link left to make, and the second two."""
    wanted = FINDS_TO_LEARN + (rule.band >= Band.HARD)
    drills = fresh_drills(rule, genre, wanted, ledger, rng, example_drills(rule, genre))
    drills.sort(key=lambda drill: (len(drill.hint().before), drill.hint().step.length))
    if ledger[rule.id].is_taught:
        return drills
    return [drill.with_links(links) if links <= 2 else drill for links, drill in enumerate(drills, 1)]


class LessonScreen(DrillSeries):
    name = "lesson"

    def __init__(self, app: Host, rule: Rule, genre: str, on_the_path: bool) -> None:
        self.rule = rule
        super().__init__(app, idea_page(rule, genre), genre, on_the_path)
        self._start(lambda: lesson_pages(rule, genre), self._set_up)
        self._look_for_drills()
        self._early_turns: int | None = 0
        """Until the pages are ready: how often the reader has asked for the next."""

    @property
    def address(self) -> str:
        return address(lesson=self.rule.id, genre=self._genre)

    def forward(self) -> None:
        if self._early_turns is None:
            super().forward()
        else:
            self._early_turns = 1

    def _set_up(self, pages: list[Page] | Exception) -> None:
        if isinstance(pages, Exception):
            pages = [idea_page(self.rule, self._genre, f"The example could not be worked: {pages}")]
        self._pages = pages
        turns, self._early_turns = self._early_turns, None
        if not self._is_waiting:
            self._go(min(turns or 0, len(pages) - 1))

    def _names(self) -> list[str]:
        return list(dict.fromkeys((self.rule.name, self.rule.family_name)))

    def _drill_finder(self) -> Callable[[], list[Drill]]:
        ledger = self.app.store.progress()
        return lambda: lesson_drills(self.rule, self._genre, ledger, Random(len(ledger.events)))

    def _task(self, drill: Drill, title: list[str]) -> QuestionText:
        task = "Find the move that its notes lead to." if self.rule.makes_notes else "Find where it applies here."
        head_start = " The first notes are on the board already." if drill.notes else ""
        marks = (fact for hint in drill.hints for fact in hint.marks)
        wants_a_cross = self.rule.band == Band.EASY and all(fact < 0 for fact in marks)
        return QuestionText(title, self.rule.name, f"{self.rule.summary}\n\n{task}{head_start}", False, wants_a_cross)

    def _finish(self) -> str:
        self.app.store.record(Event(self.rule.id, "taught", self._genre))
        return "Lesson finished"
