"""The home screen: a menu and the unfinished games, beside a picture of what is highlighted."""

from __future__ import annotations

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
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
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
    _MenuEntry(
        "r", "New here? Learn the rules", "primer", "The rules in a picture, then a first puzzle.", _PICTURES[0]
    ),
    _MenuEntry("n", "New puzzle", "new", "Choose a genre, a size and a difficulty.", _PICTURES[1]),
    _MenuEntry("o", "Open a link or a file", "open", "Or paste a link or a grid at any time here.", _PICTURES[2]),
    _MenuEntry("l", "Lessons", "lessons", "Learn each technique, then practise it.", _PICTURES[0]),
    _MenuEntry("p", "My progress", "progress", "What you find unaided, and what to practise next.", _PICTURES[1]),
)
_WALKS = tuple(
    _MenuEntry(str(index + 1), scene.board.genre.name, f"sample({index})", scene.board.genre.goal, scene)
    for index, scene in enumerate(_PICTURES)
)


class HomeScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "choose", "Choose", key_display="enter"),
        Binding("c", "resume(0)", show=False),
        *(Binding(item.key, item.action, show=False) for item in (*_MENU, *_WALKS)),
        Binding("u", "uniqueness", show=False),
        Binding("delete", "discard", show=False),
        Binding("t", "app.switch_theme", "Theme"),
        Binding("question_mark", "help", "Help"),
    ]
    KEYS: ClassVar[Keys] = (
        ("↑ ↓ Enter", "choose from the menu, or click"),
        ("c", "continue the latest game"),
        ("Delete", "discard the highlighted game"),
        ("r n o", "the rules, a new puzzle, open a link or a file"),
        ("l p", "lessons, my progress"),
        ("u", "uniqueness arguments on or off"),
        ("1 2 3", "walk through a sample"),
        ("paste", "open a link or a grid"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._games: list[Game] = []
        self._items: list[_MenuEntry | str] = []
        """One for each row of the menu. A string is a heading."""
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
        self._fill()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if item := self._highlighted:
            self._preview.show(item.scene)
            self._about.update(item.about)

    async def on_option_list_option_selected(self) -> None:
        await self.action_choose()

    def on_paste(self, event: events.Paste) -> None:
        self.action_open(event.text)

    async def action_choose(self) -> None:
        if item := self._highlighted:
            await self.run_action(item.action)

    def action_resume(self, index: int) -> None:
        if self._games:
            tutor_app(self).play(self._games[index])
        else:
            self.notify("There is no unfinished game. Press n for a new puzzle.")

    def action_discard(self) -> None:
        item = self._highlighted
        game = next((game for game in self._games if item and game.board is item.scene.board), None)

        def answered(choice: int | None) -> None:
            if game and choice == 1:
                tutor_app(self).store.discard(game)
                self._fill()

        if game:
            self.app.push_screen(
                ChoiceDialog(f"Discard this {title_of(game.puzzle)}?", ("Keep it", "Discard it")), answered
            )

    def action_sample(self, index: int) -> None:
        tutor_app(self).walk([SAMPLES[index]])

    def action_primer(self) -> None:
        from .primer import PrimerScreen

        self.app.push_screen(PrimerScreen())

    def action_new(self) -> None:
        from .new_puzzle import NewPuzzleScreen

        self.app.push_screen(NewPuzzleScreen())

    def action_open(self, pasted: str = "") -> None:
        from .open_dialog import OpenDialog

        self.app.push_screen(OpenDialog(pasted))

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

    def _fill(self) -> None:
        before, self._games = self._highlighted, tutor_app(self).store.games()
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
