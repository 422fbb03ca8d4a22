"""A lesson: its pages, and then its drills."""

from collections.abc import Callable
from random import Random

from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ..story.pages import Page
from ..story.titles import title_bar
from .credit import Event, Recorder
from .drills import Drill, bundled_for
from .finding import fresh_drills
from .ledger import FINDS_TO_LEARN, Ledger
from .lesson_pages import example_drills, idea_page, lesson_pages
from .question import QuestionText
from .sitting import Sitting


def lesson_drills(rule: Rule, genre: str, ledger: Ledger, rng: Random) -> list[Drill]:
    """The shortest chain first. A newcomer's first has a single link left to make, and the second two."""
    wanted = FINDS_TO_LEARN + (rule.band >= Band.HARD)
    drills = fresh_drills(rule, genre, wanted, ledger, rng, example_drills(rule, genre))
    drills.sort(key=lambda drill: (len(drill.hint().before), drill.hint().step.length))
    if ledger[rule.id].is_taught:
        return drills
    return [drill.with_links(links) if links <= 2 else drill for links, drill in enumerate(drills, 1)]


class LessonController(Sitting):
    def __init__(
        self,
        rule: Rule,
        genre: str,
        rules: Registry | None,
        record: Recorder,
        progress: Callable[[], Ledger] = Ledger,
        onward: str = "Enter closes the lesson.",
    ) -> None:
        self.rule, self._genre, self._progress = rule, genre, progress
        super().__init__(idea_page(rule, genre), rules, record, onward)
        self._start(lambda: lesson_pages(rule, genre), self._set_up)
        self._look_for_drills()
        self._early_turns: int | None = 0
        """Until the pages are ready: how often the reader has asked for the next."""

    def forward(self) -> None:
        if self._early_turns is None:
            super().forward()
        else:
            self._early_turns = 1

    def _set_up(self, pages: list[Page] | Exception) -> None:
        if isinstance(pages, Exception):
            pages = [idea_page(self.rule, self._genre, f"The example could not be worked: {pages}")]
        *earlier, last = pages
        onward = "Enter goes on to the drills." if bundled_for(self.rule.id, self._genre) else "It has no drills."
        self._pages = [*earlier, last.plus(("aside", onward))]
        turns, self._early_turns = self._early_turns, None
        if not self._is_waiting:
            self._go(min(turns or 0, len(earlier)))

    def _title(self, part: str) -> str:
        return title_bar(self.rule.family_name if self.rule.family_name != self.rule.name else "", self.rule.name, part)

    def _drill_finder(self) -> Callable[[], list[Drill]]:
        ledger = self._progress()
        return lambda: lesson_drills(self.rule, self._genre, ledger, Random(len(ledger.events)))

    def _task(self, drill: Drill, title: str) -> QuestionText:
        task = "Find the move that its notes lead to." if self.rule.makes_notes else "Find where it applies here."
        head_start = " The first notes are on the board already." if drill.notes else ""
        return QuestionText(title, self.rule.name, f"{self.rule.summary}\n\n{task}{head_start}")

    def _finish(self) -> str:
        self._record(Event(self.rule.id, "taught", self._genre))
        return "Lesson finished"
