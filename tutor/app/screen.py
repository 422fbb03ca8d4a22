"""What every screen is made of, and what it may ask of the app."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import count
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from .jobs import Job
from .views import Effect, Rank, Shape, View

if TYPE_CHECKING:
    from ...puzzles.facts import Fact
    from ...puzzles.formats import Entry
    from ...puzzles.puzzle import Puzzle
    from ...rules.core.registry import Registry
    from ...rules.core.rule import Rule
    from ..edit.draft import Draft
    from ..learn.course import Course
    from ..learn.ledger import Ledger
    from ..play.game import Game
    from ..store.store import Settings, Store

T = TypeVar("T")
Way = Literal["play", "walk", "edit"]
BOOKMARKED = "lessons", "progress", "new", "rules", "finished"
"""Screens that the command of the same name opens from home."""
_NUMBERS = count(1)


class Command(NamedTuple):
    id: str
    label: str
    run: Callable[..., object]
    rank: Rank = "quiet"
    at_cursor: bool = False


class Host(Protocol):
    """Screens open each other through it, so need not import each other."""

    store: Store
    settings: Settings
    uses_paths: bool
    site: str

    @property
    def rules(self) -> Registry: ...
    def course(self, genre: str) -> Course: ...
    def path_genre(self, ledger: Ledger | None = None) -> str: ...
    def change_settings(self, **changes: bool | str) -> None: ...
    def emit(self, effect: Effect) -> None: ...
    def tell(self, text: str) -> None: ...
    def warn(self, text: str) -> None: ...
    def copy(self, link: str) -> None: ...
    def run(self, job: Job, is_stale: Callable[[], bool] = bool) -> None: ...
    def open(self, screen: Screen) -> None: ...
    def close(self, screen: Screen) -> None: ...
    def open_entry(self, entry: Entry, way: Way) -> None: ...
    def open_set(self, title: str, puzzles: Sequence[Puzzle]) -> None: ...
    def play(self, game: Game, is_a_test: bool = False) -> None: ...
    def walk(self, puzzles: Sequence[Puzzle], start: Collection[Fact] = (), from_game: bool = False) -> None: ...
    def edit(self, draft: Draft) -> None: ...
    def teach(self, rule: Rule, genre: str) -> None: ...
    def practise(self, genre: str, only: Rule | None = None) -> None: ...
    def find_level(self, genre: str) -> None: ...
    def review(self, game: Game) -> None: ...
    def follow_path(self, genre: str = "") -> None: ...


class Screen:
    """Its jobs run one at a time, so they may share things that are not safe from threads, such as a coach."""

    name: ClassVar[str]
    shape: ClassVar[Shape]
    is_dialog: ClassVar[bool] = False
    about: ClassVar[str] = ""

    def __init__(self, app: Host) -> None:
        self.app, self.number, self.is_closed = app, next(_NUMBERS), False
        self._awaited, self._chores = deque[Job](), deque[Job]()
        self._working = False
        self.keeps_chores = False
        """Whether its jobs go on after it has closed."""

    @property
    def address(self) -> str:
        """How to come back to it. Empty if only the screen below can be."""
        return f"at={self.name}" if self.name in BOOKMARKED else ""

    def view(self) -> View:
        raise NotImplementedError

    def commands(self) -> Iterable[Command]:
        """Those that can be given now."""
        yield Command("close", "Cancel" if self.is_dialog else "Back", self.close, "main")

    def close(self) -> None:
        self.app.close(self)

    def on_top(self) -> None:
        """It has been opened, or uncovered."""

    def tick(self, seconds: float) -> None:
        """It has been on top for so much longer."""

    def save(self) -> None:
        """Store whatever has changed."""

    def on_close(self) -> None:
        self.save()

    @property
    def is_busy(self) -> bool:
        return self._working or bool(self._awaited or self._chores)

    def run_next_job(self) -> None:
        if not self._working and (queue := self._awaited or self._chores):
            self._working = True
            self.app.run(queue.popleft(), lambda: self.is_closed and not self.keeps_chores)

    def _start(self, work: Callable[[], T], then: Callable[[T | Exception], None], chore: bool = False) -> None:
        """A `chore` gives way to any work that the person is waiting for. Closing the screen stops both."""

        def done(result: T | Exception) -> None:
            self._working = False
            if not self.is_closed or self.keeps_chores:
                then(result)
                self.run_next_job()

        (self._chores if chore else self._awaited).append(Job(work, done))
