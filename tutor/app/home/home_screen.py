"""The home screen: a menu and the unfinished games, beside a picture of what is highlighted."""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from ....puzzles.board import Board
from ...draw.scene import Scene
from ...learn.samples import SAMPLES
from ...story.plurals import counted
from ...story.titles import title_of
from ..widgets.background import in_background
from ..widgets.board_view import BoardView
from ..widgets.context import path_genre, tutor_app
from ..widgets.dialogs import ChoiceDialog
from .menu_screen import Keys, MenuScreen

if TYPE_CHECKING:
    from ...play.game import Game


class _MenuEntry(NamedTuple):
    key: str
    label: str
    action: str
    about: str
    scene: Scene


_PICTURES = [Scene(Board(sample)) for sample in SAMPLES]
_MENU = (
    _MenuEntry("n", "New puzzle", "new", "Choose a genre, a size and a difficulty.", _PICTURES[1]),
    _MenuEntry(
        "o", "Open a picture, link or file", "open", "Or paste a link, or drop a file, at any time here.", _PICTURES[2]
    ),
    _MenuEntry("l", "Lessons", "lessons", "Learn each technique, then practise it.", _PICTURES[0]),
    _MenuEntry("d", "Practice", "practise", "Mixed drills, with the positions that you missed.", _PICTURES[2]),
    _MenuEntry("g", "Review a game", "finished", "Go back over a game that you finished.", _PICTURES[0]),
    _MenuEntry("p", "My progress", "progress", "Your mastery of each chapter, and its trend.", _PICTURES[1]),
    _MenuEntry("e", "Set a puzzle", "edit", "Place clues, and see at once what they force.", _PICTURES[2]),
    _MenuEntry("r", "The rules", "primer", "Each puzzle's rules in a picture, and its course.", _PICTURES[0]),
)
_BEGIN = _MenuEntry("", "New here? Start learning", "next_step", "The rules, then a first lesson.", _PICTURES[0])
_WALKS = tuple(
    _MenuEntry(str(index + 1), scene.board.genre.name, f"sample({index})", scene.board.genre.goal, scene)
    for index, scene in enumerate(_PICTURES)
)


class HomeScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "choose", "Choose", key_display="enter"),
        Binding("c", "resume(0)", show=False),
        *(Binding(item.key, item.action, show=False) for item in (*_MENU, *_WALKS)),
        Binding("ctrl+v", "open('', True)", show=False),
        Binding("u", "uniqueness", show=False),
        Binding("delete", "discard", show=False),
        Binding("t", "app.switch_theme", "Theme"),
        Binding("question_mark", "help", "Help"),
    ]
    KEYS: ClassVar[Keys] = (
        ("↑ ↓ Enter", "choose, or click. The top line is your next step"),
        ("c", "continue the latest game"),
        ("Delete", "discard the highlighted game"),
        ("r n o", "the rules, a new puzzle, open a picture, a link or a file"),
        ("l d", "lessons, practice"),
        ("g p", "review a game, my progress"),
        ("e", "set a puzzle, or go on with a draft"),
        ("u", "uniqueness arguments on or off"),
        ("1 2 3", "walk through a sample"),
        ("paste", "open a link, a grid or a dropped file"),
        ("Ctrl+V", "open a picture on the clipboard"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._games: list[Game] = []
        self._items: list[_MenuEntry | str] = []
        """One for each row of the menu. A string is a heading."""
        self._next = _BEGIN
        self._menu = OptionList()
        self._preview = BoardView(_PICTURES[0])
        self._about = Static(id="goal", markup=False)

    def compose(self) -> ComposeResult:
        yield Static("looptutor · loop puzzles, explained step by step", classes="title-bar")
        yield Horizontal(Vertical(self._menu, id="menu"), Vertical(self._preview, self._about))
        yield Footer()

    def help_note(self) -> str:
        return f"Games are saved after each move, in {tutor_app(self).store.home}"

    def on_screen_resume(self) -> None:
        store = tutor_app(self).store
        if store.settings().genre or store.progress().events:
            self._next = self._next._replace(label="Your next step", about="")
            in_background(self, self._next_entry, self._next_found)
        self._menu.highlighted = None
        self._fill()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if item := self._highlighted:
            self._preview.show(item.scene)
            self._about.update(item.about)

    async def on_option_list_option_selected(self) -> None:
        await self.action_choose()

    def on_paste(self, event: events.Paste) -> None:
        self.action_open(event.text, from_clipboard=True)  # some terminals paste a picture as no text

    async def action_choose(self) -> None:
        if self.is_active and (item := self._highlighted):
            await self.run_action(item.action)

    def action_resume(self, index: int) -> None:
        if self._games:
            tutor_app(self).play(self._games[index])
        else:
            self.notify("There is no unfinished game. Press n for a new puzzle.")

    def action_discard(self) -> None:
        from ...learn.credit import Event

        item = self._highlighted
        game = next((game for game in self._games if item and game.board is item.scene.board), None)

        def answered(choice: int | None) -> None:
            if game and choice == 1:
                tutor_app(self).store.discard(game)
                if game.lesson:  # so that the path moves on
                    tutor_app(self).store.record(Event(game.lesson, "played", game.puzzle.genre))
                self.on_screen_resume()

        if game:
            self.app.push_screen(
                ChoiceDialog(f"Discard this {title_of(game.puzzle)}?", ("Keep it", "Discard it")), answered
            )

    def action_next_step(self) -> None:
        tutor_app(self).follow_path()

    def action_practise(self) -> None:
        app = tutor_app(self)
        if genre := path_genre(app):
            app.practise(genre)
        else:
            self.notify("There is nothing to practise yet. Start with a lesson.")

    def action_finished(self) -> None:
        from .finished_games import MOST_LISTED, FinishedGamesScreen

        if saves := tutor_app(self).store.finished(MOST_LISTED):
            self.app.push_screen(FinishedGamesScreen(saves))
        else:
            self.notify("You have not finished a game yet.")

    def action_sample(self, index: int) -> None:
        tutor_app(self).walk([SAMPLES[index]])

    def action_edit(self) -> None:
        from .drafts_dialog import DraftsDialog

        app = tutor_app(self)
        self.app.push_screen(DraftsDialog(app.store.drafts()), lambda draft: app.edit(draft) if draft else None)

    def action_primer(self) -> None:
        from .primer import PrimerScreen

        self.app.push_screen(PrimerScreen())

    def action_new(self) -> None:
        from .new_puzzle import NewPuzzleScreen

        self.app.push_screen(NewPuzzleScreen())

    def action_open(self, pasted: str = "", from_clipboard: bool = False) -> None:
        from .open_dialog import OpenDialog

        self.app.push_screen(OpenDialog(pasted, from_clipboard))

    def action_lessons(self) -> None:
        from ..learn.lesson_list import LessonsScreen

        self.app.push_screen(LessonsScreen())

    def action_progress(self) -> None:
        from ..learn.progress_screen import ProgressScreen

        self.app.push_screen(ProgressScreen())

    def action_uniqueness(self) -> None:
        tutor_app(self).switch_uniqueness()
        self._fill()

    @property
    def _highlighted(self) -> _MenuEntry | None:
        item = None if self._menu.highlighted is None else self._items[self._menu.highlighted]
        return item if isinstance(item, _MenuEntry) else None

    def _next_entry(self) -> _MenuEntry:
        from ...learn.lesson_pages import first_scene
        from ...learn.path import next_step

        app = tutor_app(self)
        course = app.course(path_genre(app))
        step = next_step(course, app.store.progress(), time.time())
        scene = first_scene(step.rule or course.lessons[0], course.genre)
        scene = Scene(step.puzzle.board, step.puzzle.facts) if step.puzzle else scene
        return _BEGIN._replace(label=f"Next: {step.label}"[:30], about=step.about, scene=scene)

    def _next_found(self, entry: _MenuEntry | Exception) -> None:
        if not isinstance(entry, Exception):
            self._next = entry
            self._list_rows()

    def _fill(self) -> None:
        self._games = tutor_app(self).store.games()
        self._list_rows()

    def _list_rows(self) -> None:
        before = self._highlighted
        self._items = list(self._rows())
        self._menu.set_options(
            Option(item, disabled=True)
            if isinstance(item, str)
            else Text.assemble((f" {item.key:1}  ", "bold"), item.label)
            for item in self._items
        )
        actions = [item.action if isinstance(item, _MenuEntry) else None for item in self._items]
        self._menu.highlighted = actions.index(before.action) if before and before.action in actions else 0

    def _rows(self) -> Iterator[_MenuEntry | str]:
        games = [_game_item(game, index) for index, game in enumerate(self._games)]
        yield self._next
        if games:
            yield games[0]._replace(key="c", label=f"Continue {title_of(self._games[0].puzzle)}")
        yield from (*_MENU, _uniqueness_item(tutor_app(self).assume_unique), " ", " Walk through a sample", *_WALKS)
        if games[1:]:
            yield from (" ", " Other unfinished games", *games[1:])


def _uniqueness_item(is_on: bool) -> _MenuEntry:
    about = "When on, hints, walks and lessons may rule a move out because it would allow a second solution."
    return _MenuEntry("u", f"Assume one solution: {'on' if is_on else 'off'}", "uniqueness", about, _PICTURES[2])


def _game_item(game: Game, index: int) -> _MenuEntry:
    minutes, seconds = divmod(int(game.seconds), 60)
    title, clock = title_of(game.puzzle), f"{minutes}:{seconds:02}"
    about = f"{title}: {counted(game.played, 'move')} in {clock}.\nEnter continues it; Delete discards it."
    return _MenuEntry("", f"{title:<18}{clock:>7}", f"resume({index})", about, Scene(game.board, game.facts))
