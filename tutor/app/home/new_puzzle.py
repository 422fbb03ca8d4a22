"""Choosing a new puzzle by genre, size, and band or technique."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Footer, Static

from ....puzzles.board import Board
from ....puzzles.genres import GENRES
from ....puzzles.puzzle import Puzzle
from ....rules.core.rule import Rule
from ...draw.scene import Scene
from ...learn.course import Course
from ...play.choosing import BANDS, SIDES, USUAL_SIDE, Wish, in_stock, wish_for
from ...play.game import Game
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from .menu_screen import Keys, MenuScreen

_VALUE_WIDTH = 17
_LABEL_WIDTH = 12


class Dial(Widget, can_focus=True):
    """One of a few values, turned by the arrow keys or by a click on either side."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", "Change", key_display="← →"),
        Binding("left", "turn(-1)", show=False),
    ]

    class Turned(Message):
        """The value has changed."""

    def __init__(self, label: str, values: Sequence[str], index: int = 0) -> None:
        super().__init__()
        self._label, self._values, self.index = label, values, index

    def render(self) -> Text:
        name = self._values[self.index]
        value = f"◂ {name if len(name) <= _VALUE_WIDTH else name[: _VALUE_WIDTH - 1] + '…':^{_VALUE_WIDTH}} ▸"
        style = "reverse" if self.has_focus else ""
        return Text.assemble((f" {self._label}".ljust(_LABEL_WIDTH), "bold"), (value, style))

    def offer(self, values: Sequence[str]) -> None:
        if values != self._values:
            self._values, self.index = values, 0
            self.refresh()

    def on_click(self, event: events.Click) -> None:
        if event.x >= _LABEL_WIDTH:
            self.action_turn(-1 if event.x < _LABEL_WIDTH + 4 else 1)

    def action_turn(self, change: int) -> None:
        self.index = (self.index + change) % len(self._values)
        self.refresh()
        self.post_message(self.Turned())


class NewPuzzleScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
        Binding("enter,space", "start", "Play"),
        Binding("g", "generate", "Generate"),
        Binding("question_mark", "help", "Help"),
        Binding("escape", "app.pop_screen", "Menu"),
    ]
    KEYS: ClassVar[Keys] = (
        ("↑ ↓", "genre, size, difficulty or technique"),
        ("← →", "change it, or click an arrow"),
        ("Enter", "play a library puzzle, or a new one if none is left"),
        ("g", "generate a new one"),
        ("Esc", "back to the menu"),
    )

    def __init__(self, genre: str = "", at_my_level: bool = False) -> None:
        super().__init__()
        self._genre = Dial("Genre", [each.name for each in GENRES.values()], list(GENRES).index(genre) if genre else 0)
        self._side = Dial("Size", [f"{side}×{side}" for side in SIDES], SIDES.index(USUAL_SIDE))
        self._band = Dial("Difficulty", [*map(str, BANDS), "my level"], len(BANDS) if at_my_level else 0)
        self._needs = Dial("Technique", ["any"])
        self._stock = Static(id="stock", markup=False)
        self._preview = BoardView(self._blank)
        self._goal = Static(id="goal", markup=False)

    def compose(self) -> ComposeResult:
        yield Static("looptutor · a new puzzle", classes="title-bar")
        buttons = Button("Play", "primary", action="screen.start"), Button("Generate", action="screen.generate")
        for button in buttons:
            button.can_focus, button.compact = False, True
        menu = Vertical(self._genre, self._side, self._band, self._needs, self._stock, Horizontal(*buttons), id="menu")
        yield Horizontal(menu, Vertical(self._preview, self._goal))
        yield Footer()

    def on_screen_resume(self) -> None:
        self.on_dial_turned()

    def on_dial_turned(self) -> None:
        self._needs.offer(["any", *(rule.name for rule in self._course.lessons if not rule.assumes_unique)])
        wish, needs = self._wish, self._needed
        fresh = [] if wish.rules or needs else self._in_stock
        self._preview.show(Scene(Board(fresh[0])) if fresh else self._blank)
        self._goal.update(f"{needs.name}. {needs.summary}" if needs else GENRES[wish.request.genre].goal)
        if wish.rules or needs:
            uses = " that uses this technique" if needs else ""
            level = ", and needs only what you have met" if wish.rules else ""
            self._stock.update(f"A puzzle{uses}: {wish.request.band}{level}.")
        elif fresh:
            self._stock.update(f"The library has {len(fresh)} of these that you have not played.")
        else:
            self._stock.update("The library has no unplayed one of these, so Play makes a new one.")

    def action_start(self) -> None:
        self.on_dial_turned()  # a queued key may come before a dial's message
        wish, fresh = self._wish, self._in_stock
        if fresh and not (wish.rules or wish.request.needs):
            self._play(fresh[0])
        else:
            self._find(fresh)

    def action_generate(self) -> None:
        self._find([])

    def _find(self, stock: list[Puzzle]) -> None:
        from .generating_dialog import GeneratingDialog

        self.app.push_screen(GeneratingDialog(self._wish, stock), self._play)

    @property
    def _course(self) -> Course:
        return tutor_app(self).course(list(GENRES)[self._genre.index])

    @property
    def _needed(self) -> Rule | None:
        return [None, *(rule for rule in self._course.lessons if not rule.assumes_unique)][self._needs.index]

    @property
    def _wish(self) -> Wish:
        band = [*BANDS, None][self._band.index]
        return wish_for(self._course, tutor_app(self).store.progress(), SIDES[self._side.index], band, self._needed)

    @property
    def _blank(self) -> Scene:
        side = SIDES[self._side.index]
        return Scene(Board(Puzzle.from_clues(list(GENRES)[self._genre.index], side, side, {})))

    @property
    def _in_stock(self) -> list[Puzzle]:
        return in_stock(self._wish.request, tutor_app(self).store.unplayed)

    def _play(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            tutor_app(self).play_from_home(Game(puzzle))
