"""What a lesson and a round of practice share: some pages, then drills one by one, then a score."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...rules.core.registry import Registry
from ..control.controller import Controller
from ..story.pages import Page, page
from .credit import Help, Recorder, drill_credit
from .drills import Drill
from .question import QuestionController, QuestionText


class SittingView(NamedTuple):
    title: str
    page: Page
    has_drills: bool
    drill: QuestionController | None = None
    """The drill that is open over the pages."""
    is_over: bool = False


class Sitting(Controller[SittingView]):
    """A subclass gives the pages, and the work of finding the drills."""

    def __init__(self, first: Page, rules: Registry | None, record: Recorder, onward: str) -> None:
        """`onward` says where Enter leads from the score."""
        super().__init__()
        self._rules, self._record, self._onward = rules, record, onward
        self._pages = [first]
        self._drills: list[Drill] | None = None
        """None while they are being found."""
        self._at = 0
        """The index of the page on show. The score comes one past the last."""
        self._drill_index = self._unaided = 0
        self._is_waiting = False
        self._go(0)

    def forward(self) -> None:
        last = len(self._pages) - 1
        if self._at < last:
            self._go(self._at + 1)
        elif self._at == last:
            self.start_drills()
        else:
            self.view = self.view._replace(is_over=True)

    def back(self) -> None:
        self._go(max(self._at - 1, 0))

    def conclude(self) -> None:
        self._go(len(self._pages) - 1)

    def start_drills(self) -> None:
        """After the score, with new positions."""
        if self._at == len(self._pages) and self._drills:
            self._look_for_drills()
        self._is_waiting, self._unaided = self._drills is None, 0
        if self._drills is None:
            self.view = self.view._replace(page=page(self.view.page.scene, "One moment", "Finding positions…"))
        elif self._drills:
            self._open_drill(0)
        else:
            self._show_score()

    def next_drill(self) -> None:
        """Go on, whether or not this drill has been answered."""
        if self._drill_index + 1 < len(self._drills or ()):
            self._open_drill(self._drill_index + 1)
        else:
            self._show_score()

    def leave_drills(self) -> None:
        self._go(0)

    def _title(self, part: str) -> str:
        raise NotImplementedError

    def _drill_finder(self) -> Callable[[], list[Drill]]:
        """Called on the controller's own thread. What it returns is slow, and runs as a job."""
        raise NotImplementedError

    def _task(self, drill: Drill, title: str) -> QuestionText:
        raise NotImplementedError

    def _finish(self) -> str:
        """Record that it is done, and give the heading of the score."""
        raise NotImplementedError

    def _look_for_drills(self) -> None:
        self._drills = None
        self._start(self._drill_finder(), self._drills_found)

    def _drills_found(self, drills: list[Drill] | Exception) -> None:
        self._drills = [] if isinstance(drills, Exception) else drills
        if self._is_waiting:
            self._at = len(self._pages) - 1
            self.start_drills()
        elif not self._drills:
            self._go(self._at)

    def _go(self, index: int) -> None:
        self._at, self._is_waiting = index, False
        part = f"Page {index + 1} of {len(self._pages)}" if len(self._pages) > 1 else ""
        self.view = SittingView(self._title(part), self._pages[index], self._drills != [])

    def _open_drill(self, index: int) -> None:
        assert self._drills
        self._drill_index, drill = index, self._drills[index]
        text = self._task(drill, self._title(f"Drill {index + 1} of {len(self._drills)}"))
        asking = QuestionController(drill, text, self._rules, partial(self._answered, drill))
        self.view = self.view._replace(drill=asking)

    def _answered(self, drill: Drill, taken: Help) -> None:
        self._record(drill.event(drill_credit(taken)))
        self._unaided += not taken.needed

    def _show_score(self) -> None:
        self._at, count = len(self._pages), len(self._drills or ())
        score = f"You found {self._unaided} of {count} at the first try, without a hint." if count else ""
        again = "d gives more drills." if count else ""
        shown = page(self._pages[0].scene, self._finish(), score, ("strong", self._onward), ("aside", again))
        self.view = SittingView(self._title(""), shown, bool(count))
