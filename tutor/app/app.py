"""The app: a stack of screens, and the ways between them. A screen is imported when it opens, to start sooner."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ..store.store import Store
from .home.home import HomeScreen
from .jobs import Job, Runner, attempt
from .screen import BOOKMARKED, Screen, Way
from .views import Effect, View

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
    from ..store.storage import Storage

_LONGEST_TICK = 5.0
"""A longer gap between ticks means that the computer slept."""


class App:
    """A front end calls `do` and `tick`. After those and after each job, it draws `views`, then calls `save`."""

    def __init__(
        self,
        storage: Storage,
        runner: Runner,
        rules: Registry | None = None,
        timeout: float | None = None,
        uses_paths: bool = False,
    ) -> None:
        """`timeout` is the seconds for each job. Only with `uses_paths` does a user's text ever name a file."""
        self._runner, self._rules, self._timeout, self.uses_paths = runner, rules, timeout, uses_paths
        self._effects: list[Effect] = []
        self._courses: dict[tuple[str, bool], Course] = {}
        self.store = Store(storage, self.warn)
        self.settings = self.store.settings()
        if rules and rules.assumes_unique:
            self.settings = self.settings._replace(assume_unique=True)
        self.site = ""
        """The address of a page that others can open, for links to share."""
        self._home = HomeScreen(self)
        self.screens: list[Screen] = [self._home]
        self._on_top: Screen | None = None

    # What a front end calls

    def views(self) -> list[View]:
        """The screen on show, and then any dialog over it."""
        self._settle()
        under = next(screen for screen in reversed(self.screens) if not screen.is_dialog)
        return [_view_of(screen) for screen in dict.fromkeys((under, self.screens[-1]))]

    def do(self, command: str, *arguments: Any) -> None:
        """A command that is no longer on offer is ignored."""
        self._settle()
        if offered := next((each for each in self.screens[-1].commands() if each.id == command), None):
            offered.run(*arguments)
        self._settle()

    def tick(self, seconds: float) -> None:
        self.screens[-1].tick(min(seconds, _LONGEST_TICK))
        self._settle()

    def take_effects(self) -> list[Effect]:
        return [self._effects.pop(0) for _ in range(len(self._effects))]  # a job may be adding one

    def save(self) -> None:
        """Apart from `do`, so that drawing need not wait for the disk."""
        for screen in self.screens:
            screen.save()

    def quit(self) -> None:
        self.close_above(0)

    def close_above(self, depth: int) -> None:
        """Home is at depth 0."""
        for screen in self.screens[: max(depth, 0) : -1]:
            self.close(screen)

    def go_to(self, fragment: str, depth: int = 0) -> None:
        """Open an address in place of whatever is open above that depth."""
        from .addresses import fields_of, open_address

        self.close_above(depth)
        try:
            open_address(self, fields := fields_of(fragment))
        except PuzzleError as error:
            self.warn(f"That link could not be opened: {error}")
        else:
            if fields.get("at") in BOOKMARKED:
                self.do(fields["at"])

    def change_settings(self, **changes: bool | str) -> None:
        self.settings = self.settings._replace(**changes)
        self.store.change_settings(**changes)

    # What screens share

    @property
    def rules(self) -> Registry:
        from ...rules.core.registry import built_in_rules

        return (built_in_rules() if self._rules is None else self._rules).assuming_unique(self.settings.assume_unique)

    def course(self, genre: str) -> Course:
        from ..learn.course import Course

        if (key := (genre, self.settings.assume_unique)) not in self._courses:
            self._courses[key] = Course(genre, self.rules)
        return self._courses[key]

    def path_genre(self, ledger: Ledger | None = None) -> str:
        """The genre whose course the learner is following. Empty for a newcomer."""
        from ..learn.course import most_practised

        if self.settings.genre in GENRES:
            return self.settings.genre
        ledger = ledger or self.store.progress()
        played = (event.genre for event in reversed(ledger.events) if event.genre in GENRES)
        return next(played, "") or (most_practised(map(self.course, GENRES), ledger).genre if ledger.events else "")

    def emit(self, effect: Effect) -> None:
        self._effects.append(effect)

    def tell(self, text: str) -> None:
        self.emit({"kind": "notice", "text": text})

    def warn(self, text: str) -> None:
        self.emit({"kind": "warning", "text": text})

    def copy(self, link: str) -> None:
        self.emit({"kind": "copy", "text": link})
        self.tell("Link copied.")

    def run(self, job: Job, is_stale: Callable[[], bool] = bool) -> None:
        def done(result: object) -> None:
            job.done(result)
            self._settle()

        self._runner(Job(partial(attempt, job.work, self._timeout, is_stale), done))

    # The ways between screens

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self, screen: Screen) -> None:
        """Its dialogs close with it. Any other screen that it has opened takes its place."""
        if screen.is_closed:
            return
        index = self.screens.index(screen)
        for dialog in [each for each in self.screens[index + 1 :] if each.is_dialog]:
            self.close(dialog)
        del self.screens[index]
        screen.is_closed = True
        screen.on_close()
        if screen.keeps_chores:
            screen.run_next_job()

    def open_entry(self, entry: Entry, way: Way) -> None:
        """What was read from a picture is shown for a yes first. A game that is under way goes on."""
        from ..edit.draft import Draft
        from ..play.game import Game

        if entry.doubts is not None:
            from .edit.mending import MendScreen

            self.open(MendScreen(self, entry, partial(self.open_entry, way=way)))
            return
        game = Game(entry.required_puzzle, entry.marks)
        if way == "play":
            self.play(self.store.under_way(game))
        elif way == "walk":
            self.walk([game.puzzle], game.facts)
        else:
            self.edit(Draft(game.puzzle, entry.title, entry.author))

    def open_set(self, title: str, puzzles: Sequence[Puzzle]) -> None:
        from .home.puzzle_set import PuzzleSet, SetScreen

        self._home.puzzle_set = PuzzleSet(title or "A set of puzzles", puzzles)
        self.open(SetScreen(self, self._home.puzzle_set))

    def play(self, game: Game, is_a_test: bool = False) -> None:
        from .play.play import PlayScreen

        self.open(PlayScreen(self, game, is_a_test))

    def walk(self, puzzles: Sequence[Puzzle], start: Collection[Fact] = (), from_game: bool = False) -> None:
        from .learn.walk import WalkScreen

        self.open(WalkScreen(self, puzzles, start, from_game))

    def edit(self, draft: Draft) -> None:
        from .edit.editor import EditScreen

        self.open(EditScreen(self, draft))

    def teach(self, rule: Rule, genre: str, on_the_path: bool = False) -> None:
        from .learn.lesson import LessonScreen

        self.open(LessonScreen(self, rule, genre, on_the_path))

    def practise(self, genre: str, only: Rule | None = None, on_the_path: bool = False) -> None:
        """A technique that has not been taught gets its lesson instead."""
        from .learn.practice import PracticeScreen

        if only and not self.store.progress()[only.id].is_taught:
            self.teach(only, genre)
        else:
            self.open(PracticeScreen(self, genre, only, on_the_path))

    def find_level(self, genre: str) -> None:
        from .learn.placement import PlacementScreen

        self.open(PlacementScreen(self, genre))

    def review(self, game: Game) -> None:
        from .learn.review import ReviewScreen

        self.open(ReviewScreen(self, game))

    def follow_path(self, genre: str = "") -> None:
        """Go on to the learner's best next step, in place of whatever is open."""
        from ..learn.path import next_step
        from ..play.choosing import lesson_game
        from .home.new_puzzle import play_at_my_level
        from .home.primer import PrimerScreen
        from .learn.first_loop import FirstLoopScreen

        self.close_above(0)
        if genre:
            self.change_settings(genre=genre)
        if not (genre := self.path_genre()):
            self.open(PrimerScreen(self))
            return
        step = next_step(self.course(genre), self.store.progress(), self.store.now())
        if step.kind == "first-loop":
            self.open(FirstLoopScreen(self, genre))
        elif step.kind == "placement":
            self.find_level(genre)
        elif step.puzzle:
            self.play(self.store.under_way(lesson_game(step.puzzle)))
        elif step.rule:
            self.teach(step.rule, genre, on_the_path=True)
        elif step.kind == "practice":
            self.practise(genre, on_the_path=True)
        else:
            play_at_my_level(self, genre)

    def _settle(self) -> None:
        while self._on_top is not self.screens[-1]:
            self._on_top = self.screens[-1]
            self._on_top.on_top()
        for screen in self.screens:
            screen.run_next_job()


def _view_of(screen: Screen) -> View:
    return {
        **screen.view(),
        "screen": screen.name,
        "number": screen.number,
        "shape": screen.shape,
        "is_dialog": screen.is_dialog,
        "commands": [
            {"id": each.id, "label": each.label, "rank": each.rank, "at_cursor": each.at_cursor}
            for each in screen.commands()
        ],
        "about": screen.about,
    }
