"""What a screen may ask of the application. Screens open each other through it, so need not import each other."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Literal, Protocol, cast

if TYPE_CHECKING:
    from textual.dom import DOMNode

    from ....puzzles.facts import Fact
    from ....puzzles.formats import Entry
    from ....puzzles.puzzle import Puzzle
    from ....rules.core.registry import Registry
    from ....rules.core.rule import Rule
    from ...draw.palettes import Palette
    from ...edit.manuscript import Manuscript
    from ...learn.course import Course
    from ...play.game import Game
    from ...store.store import Store

Way = Literal["play", "walk", "edit"]


class AppContext(Protocol):
    store: Store
    timeout: float | None
    ascii_only: bool
    assume_unique: bool

    @property
    def rules(self) -> Registry: ...

    @property
    def is_dark(self) -> bool: ...

    @property
    def palette(self) -> Palette: ...

    def switch_uniqueness(self) -> None: ...

    def warn(self, message: str) -> None: ...

    def confirm(self, read: Entry, then: Callable[[Entry], None]) -> None: ...

    def open(self, entry: Entry, way: Way) -> None: ...

    def play(self, game: Game, is_a_test: bool = False) -> None: ...

    def edit(self, draft: Manuscript) -> None: ...

    def play_from_home(self, game: Game) -> None: ...

    def course(self, genre: str) -> Course: ...

    def follow_path(self, genre: str = "") -> None: ...

    def teach(self, rule: Rule, genre: str, then: Callable[[], None] | None = None) -> None: ...

    def practise(self, genre: str, only: Rule | None = None) -> None: ...

    def review(self, game: Game) -> None: ...

    def walk(self, puzzles: Sequence[Puzzle], start: Collection[Fact] = (), from_game: bool = False) -> None: ...


def tutor_app(widget: DOMNode) -> AppContext:
    return cast("AppContext", widget.app)


def path_genre(app: AppContext) -> str:
    """The genre whose course the learner is following. Empty for a newcomer."""
    from ....puzzles.genres import GENRES
    from ...learn.course import most_practised

    if (genre := app.store.settings().genre) in GENRES:
        return genre
    ledger = app.store.progress()
    played = (event.genre for event in reversed(ledger.events) if event.genre in GENRES)
    return next(played, "") or (most_practised(map(app.course, GENRES), ledger).genre if ledger.events else "")
