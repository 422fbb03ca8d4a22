"""What a lesson and a round of practice share: some pages, then drills one by one, then a score."""

from collections.abc import Callable, Iterable
from functools import partial

from ....rules.core.registry import built_in_rules
from ...learn.credit import Help, drill_credit
from ...learn.drills import Drill
from ...story.pages import Page, page
from ..boards import BoardScreen
from ..screen import Command, Host
from .question import QuestionScreen, QuestionText


class DrillSeries(BoardScreen):
    """A subclass gives the pages, and the work of finding the drills."""

    def __init__(self, app: Host, first: Page, genre: str, on_the_path: bool) -> None:
        super().__init__(app)
        self._genre, self._on_the_path, self._pages = genre, on_the_path, [first]
        self._drills: list[Drill] | None = None
        """None while they are being found."""
        self._at = 0
        """The index of the page on show. The score comes one past the last."""
        self._unaided = 0
        self._go(0)

    @property
    def title(self) -> list[str]:
        is_paged = self._at < len(self._pages) > 1
        return [*self._names(), f"Page {self._at + 1} of {len(self._pages)}" if is_paged else ""]

    def commands(self) -> Iterable[Command]:
        left, has_drills = len(self._pages) - self._at, self._drills != []
        ending = "Your next step" if self._on_the_path else "Done"
        onward = ending if not left else "To the drills" if left == 1 and has_drills else "Next"
        yield Command("forward", onward, self.forward, "main")
        yield Command("back", "Back", lambda: self._go(max(self._at - 1, 0)), "main")
        yield Command("skip", "Skip to the conclusion", lambda: self._go(len(self._pages) - 1))
        if has_drills:
            yield Command("drills", "Drills" if left else "More drills", self.start_drills, "main")
        yield Command("close", "Close", self.close, "main")

    def forward(self) -> None:
        last = len(self._pages) - 1
        if self._at < last:
            self._go(self._at + 1)
        elif self._at == last:
            self.start_drills()
        elif self._on_the_path:
            self.app.follow_path(self._genre)
        else:
            self.close()

    def start_drills(self) -> None:
        """After the score, with new positions."""
        if self._at == len(self._pages) and self._drills:
            self._look_for_drills()
        self._is_waiting, self._unaided = self._drills is None, 0
        if self._is_waiting:
            self.page = page(self.scene, "One moment", "Finding positions…")
        else:
            self._open_drill(0)

    def _names(self) -> list[str]:
        raise NotImplementedError

    def _drill_finder(self) -> Callable[[], list[Drill]]:
        """What it returns is slow, and runs as a job."""
        raise NotImplementedError

    def _task(self, drill: Drill, title: list[str]) -> QuestionText:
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

    def _go(self, index: int) -> None:
        self._at, self._is_waiting, self.page = index, False, self._pages[index]

    def _open_drill(self, index: int) -> None:
        drills = self._drills or []
        if index == len(drills):
            score = f"You found {self._unaided} of {index} at the first try, without a hint." if index else ""
            rating = self.app.store.progress().ratings[self._genre]
            score += (
                f" That makes your rating {rating.value:.1f}, on a scale to 10." if index and rating.results else ""
            )
            self._at, self.page = len(self._pages), page(self._pages[0].scene, self._finish(), score)
            return
        text = self._task(drill := drills[index], [*self._names(), f"Drill {index + 1} of {len(drills)}"])
        exits = [
            Command("skip-drill", "Skip", partial(self._open_drill, index + 1), "main"),
            Command("close", "Back", partial(self._go, 0), "main"),
        ]
        self.app.open(QuestionScreen(self.app, drill, text, partial(self._answered, drill), exits))

    def _answered(self, drill: Drill, taken: Help) -> None:
        level = self.app.course(self._genre).level_of(drill.rule) if drill.rule_id in built_in_rules() else None
        self.app.store.record(drill.event(drill_credit(taken))._replace(level=level))
        self._unaided += not taken.needed
