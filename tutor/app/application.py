"""The Textual application: what every screen shares, and the first screen."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from ..draw.palettes import AT_NIGHT, ON_PAPER, Palette
from ..store.store import Store
from .home.home_screen import HomeScreen
from .widgets.ascii_mode import AsciiOnly, ascii_demanded
from .widgets.board_view import BoardView
from .widgets.context import Way, path_genre
from .widgets.taking_turns import TurnTakingApp
from .widgets.themes import NIGHT, PAPER, Reink

if TYPE_CHECKING:
    from ...puzzles.facts import Fact
    from ...puzzles.formats import Entry
    from ...puzzles.puzzle import Puzzle
    from ...rules.core.registry import Registry
    from ...rules.core.rule import Rule
    from ..edit.manuscript import Manuscript
    from ..learn.course import Course
    from ..play.game import Game

_ONWARD, _BACK = "Enter goes on to your next step.", "Enter goes back."
_REINK = {dark: Reink(dark) for dark in (False, True)}
_ASCII_ONLY = AsciiOnly()


def _forget(_: object) -> None:
    pass


class TutorApp(TurnTakingApp):
    """Screens know it as an `AppContext`."""

    TITLE = "looptutor"
    CSS_PATH = "tutor.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "quit", "Quit"),
        Binding("ctrl+c", "quit", show=False),
        Binding("ctrl+t", "switch_theme", show=False, priority=True),
        Binding("ctrl+g", "switch_glyphs", show=False, priority=True),
    ]

    def __init__(
        self,
        puzzles: Sequence[Puzzle] = (),
        rules: Registry | None = None,
        games: Sequence[Game] = (),
        timeout: float | None = None,
        start: Collection[Fact] = (),
        draft: Manuscript | None = None,
        new_draft: bool = False,
        picture: tuple[Entry, Way] | None = None,
    ) -> None:
        """It plays the first of `games`, walks through `puzzles` from the marks `start`, edits, or opens the menu.

        What was read from a `picture` is shown for a yes first.
        """
        super().__init__()
        self._draft, self._new_draft, self._picture = draft, new_draft, picture
        self._puzzles, self._rules, self._games, self._start = puzzles, rules, games, start
        self.timeout = timeout
        """Seconds for each thing that the solver is asked."""
        self.store = Store(warn=self.warn)
        self._courses: dict[tuple[str, bool], Course] = {}
        self.ascii_only = False
        self.assume_unique = rules is not None and rules.assumes_unique
        self.register_theme(PAPER)
        self.register_theme(NIGHT)
        self.theme = PAPER.name

    @property
    def rules(self) -> Registry:
        if self._rules is None:
            from ...rules.core.registry import built_in_rules

            self._rules = built_in_rules()
        return self._rules.assuming_unique(self.assume_unique)

    @property
    def is_dark(self) -> bool:
        return self.theme == NIGHT.name

    @property
    def palette(self) -> Palette:
        return AT_NIGHT if self.is_dark else ON_PAPER

    @property
    def _background_screens(self) -> list[Screen[Any]]:
        """Textual counts the screen under an opaque one too, and draws all again whenever that one stirs."""
        if self.screen_stack and self.screen.is_modal:
            return cast("list[Screen[Any]]", super()._background_screens)
        return []

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return PAPER.variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Inks are swapped before NO_COLOR turns them grey.
        filters = [_REINK[self.is_dark], *super().get_line_filters()]
        if self.ascii_only:
            filters.append(_ASCII_ONLY)
        return filters

    def on_mount(self) -> None:
        settings = self.store.settings()
        self.theme = NIGHT.name if settings.dark else PAPER.name
        self.ascii_only = settings.ascii_only or ascii_demanded()
        self.assume_unique = self.assume_unique or settings.assume_unique
        self.push_screen(home := HomeScreen())
        if self._picture:
            entry, way = self._picture
            self.confirm(entry, lambda confirmed: self.open(confirmed, way))
        elif self._draft:
            self.edit(self._draft)
        elif self._new_draft:
            home.action_edit()
        elif self._games:
            self.play(self._games[0])
        elif self._puzzles:
            self.walk(self._puzzles, self._start)

    def confirm(self, read: Entry, then: Callable[[Entry], None]) -> None:
        """Show what was read from a picture, and go on if the player says yes."""
        from ..edit.mending import MendController
        from .edit.mend_screen import MendScreen

        self.push_screen(MendScreen(MendController(read)), lambda entry: then(entry) if entry else None)

    def open(self, entry: Entry, way: Way) -> None:
        from ..edit.manuscript import Manuscript
        from ..play.game import Game

        game = Game(entry.required_puzzle, entry.marks)
        if way == "play":
            self.play(game)
        elif way == "walk":
            self.walk([game.puzzle], game.facts)
        else:
            self.edit(Manuscript(game.puzzle, entry.title, entry.author))

    def edit(self, draft: Manuscript) -> None:
        from ..edit.controller import EditController
        from .edit.edit_screen import EditScreen

        self.push_screen(EditScreen(EditController(draft, self.rules, self.store.save_draft)))

    def play(self, game: Game, is_a_test: bool = False) -> None:
        """A setter's test is not saved, and earns no credit."""
        from ..play.controller import PlayController
        from .play.play_screen import PlayScreen

        familiar = self.course(game.puzzle.genre).up_to(game.lesson) if game.lesson else None
        record, save = (_forget, _forget) if is_a_test else (self.store.record, self.store.save_game)
        controller = PlayController(game, self.rules, record, save, self.warn, familiar)
        self.push_screen(PlayScreen(controller))

    def play_from_home(self, game: Game) -> None:
        """In place of the screen that chose the puzzle, so that leaving the game leads to the menu."""
        self.pop_screen()
        self.play(game)

    def walk(self, puzzles: Sequence[Puzzle], start: Collection[Fact] = (), from_game: bool = False) -> None:
        """`from_game` says that the screen below is a game at the position `start`."""
        from ..learn.walk import WalkController
        from .learn.walk_screen import WalkScreen

        self.push_screen(WalkScreen(WalkController(puzzles, self.rules, self.store.record, start), from_game))

    def course(self, genre: str) -> Course:
        from ..learn.course import Course

        if (genre, self.assume_unique) not in self._courses:
            self._courses[genre, self.assume_unique] = Course(genre, self.rules)
        return self._courses[genre, self.assume_unique]

    def follow_path(self, genre: str = "") -> None:
        """Go on to the learner's best next step, in place of whatever is open."""
        from ..learn.path import next_step
        from ..play.choosing import lesson_game
        from .home.new_puzzle import NewPuzzleScreen
        from .home.primer import PrimerScreen

        while not isinstance(self.screen, HomeScreen):
            self.pop_screen()
        if genre:
            self.store.change_settings(genre=genre)
        if not (genre := genre or path_genre(self)):
            self.push_screen(PrimerScreen())
            return
        step = next_step(self.course(genre), self.store.progress(), time.time())
        if step.puzzle:
            new = lesson_game(step.puzzle)
            self.play(next((g for g in self.store.games() if (g.puzzle, g.lesson) == (new.puzzle, new.lesson)), new))
        elif step.rule:
            self._teach(step.rule, genre, _ONWARD, lambda finished: self.follow_path(genre) if finished else None)
        elif step.kind == "practice":
            self._practise(genre, None, _ONWARD, lambda finished: self.follow_path(genre) if finished else None)
        else:
            self.push_screen(NewPuzzleScreen(genre, at_my_level=True))

    def teach(self, rule: Rule, genre: str, then: Callable[[], None] | None = None) -> None:
        """Open a lesson over the present screen."""
        self._teach(rule, genre, _BACK, lambda _: then() if then else None)

    def practise(self, genre: str, only: Rule | None = None) -> None:
        """A technique that has not been taught gets its lesson instead."""
        if only and not self.store.progress()[only.id].is_taught:
            self.teach(only, genre)
        else:
            self._practise(genre, only, _BACK, lambda _: None)

    def review(self, game: Game) -> None:
        from ..review.controller import ReviewController
        from .learn.review_screen import ReviewScreen

        self.push_screen(ReviewScreen(ReviewController(game, self.rules, self.store.record, self.store.progress)))

    def _teach(self, rule: Rule, genre: str, onward: str, closed: Callable[[bool | None], None]) -> None:
        from ..learn.lesson import LessonController
        from .learn.sitting_screen import SittingScreen

        lesson = LessonController(rule, genre, self.rules, self.store.record, self.store.progress, onward)
        self.push_screen(SittingScreen(lesson), closed)

    def _practise(self, genre: str, only: Rule | None, onward: str, closed: Callable[[bool | None], None]) -> None:
        from ..learn.practice import PracticeController
        from .learn.sitting_screen import SittingScreen

        store, rules = self.store, [only] if only else []
        practice = PracticeController(self.course(genre), store.record, store.progress, time.time(), rules, onward)
        self.push_screen(SittingScreen(practice), closed)

    def action_switch_theme(self) -> None:
        self.theme = PAPER.name if self.is_dark else NIGHT.name
        self.store.change_settings(dark=self.is_dark)
        self._repaint()

    def action_switch_glyphs(self) -> None:
        self.ascii_only = not self.ascii_only
        self.store.change_settings(ascii_only=self.ascii_only)
        self._repaint()

    def switch_uniqueness(self) -> None:
        self.assume_unique = not self.assume_unique
        self.store.change_settings(assume_unique=self.assume_unique)

    def _repaint(self) -> None:
        for screen in self.screen_stack:
            for widget in screen.query("*"):
                if isinstance(widget, BoardView):
                    widget.show(widget.scene)
                if widget.is_scrollable:
                    widget.vertical_scrollbar.refresh()
                    widget.horizontal_scrollbar.refresh()
                widget.refresh()

    def warn(self, message: str) -> None:
        self.notify(message, severity="warning", timeout=15, markup=False)
