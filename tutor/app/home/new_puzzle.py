"""Choosing a new puzzle by genre, size and band."""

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
from ....solver.generator.request import Request
from ...draw.scene import Scene
from ...play.choosing import BANDS, SIDES, USUAL_SIDE, fresh_puzzles
from ...play.game import Game
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from .menu_screen import Keys, MenuScreen

_VALUE_WIDTH = 13
_LABEL_WIDTH = 13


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
        value = f"◂ {self._values[self.index]:^{_VALUE_WIDTH}} ▸"
        style = "reverse" if self.has_focus else ""
        return Text.assemble((f" {self._label}".ljust(_LABEL_WIDTH), "bold"), (value, style))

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
        ("↑ ↓", "genre, size or difficulty"),
        ("← →", "change it, or click an arrow"),
        ("Enter", "play a library puzzle, or a new one if none is left"),
        ("g", "generate a new one"),
        ("Esc", "back to the menu"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._genre = Dial("Genre", [genre.name for genre in GENRES.values()])
        self._side = Dial("Size", [f"{side}×{side}" for side in SIDES], SIDES.index(USUAL_SIDE))
        self._band = Dial("Difficulty", [str(band) for band in BANDS])
        self._stock = Static(id="stock", markup=False)
        self._preview = BoardView(self._blank())
        self._goal = Static(id="goal", markup=False)

    def compose(self) -> ComposeResult:
        yield Static("looptutor · a new puzzle", classes="title-bar")
        buttons = Button("Play", "primary", action="screen.start"), Button("Generate", action="screen.generate")
        for button in buttons:
            button.can_focus, button.compact = False, True
        menu = Vertical(self._genre, self._side, self._band, self._stock, Horizontal(*buttons), id="menu")
        yield Horizontal(menu, Vertical(self._preview, self._goal))
        yield Footer()

    def on_screen_resume(self) -> None:
        self.on_dial_turned()

    def on_dial_turned(self) -> None:
        fresh = self._unplayed()
        self._preview.show(Scene(Board(fresh[0])) if fresh else self._blank())
        self._goal.update(GENRES[self._request.genre].goal)
        self._stock.update(
            f"The library has {len(fresh)} of these that you have not played."
            if fresh
            else "The library has no unplayed one of these, so Play makes a new one."
        )

    def action_start(self) -> None:
        if fresh := self._unplayed():
            self._play(fresh[0])
        else:
            self.action_generate()

    def action_generate(self) -> None:
        from .generating_dialog import GeneratingDialog

        self.app.push_screen(GeneratingDialog(self._request), self._play)

    @property
    def _request(self) -> Request:
        side = SIDES[self._side.index]
        return Request(list(GENRES)[self._genre.index], side, side, BANDS[self._band.index])

    def _blank(self) -> Scene:
        request = self._request
        return Scene(Board(Puzzle.from_clues(request.genre, request.rows, request.cols, {})))

    def _unplayed(self) -> list[Puzzle]:
        return fresh_puzzles(self._request, tutor_app(self).store.unplayed)

    def _play(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            tutor_app(self).play_from_home(Game(puzzle))
