"""The home screen: a sample in each genre, and a box for a link."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Input, OptionList, Static

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.formats import read_puzzle
from ...puzzles.genres import GENRES
from ...rules.registry import Registry
from ..draw.scene import Scene
from ..samples import SAMPLES
from .board_view import BoardView
from .walk import WalkScreen


class HomeScreen(Screen[None]):
    AUTO_FOCUS = "#samples"
    HORIZONTAL_BREAKPOINTS = WalkScreen.HORIZONTAL_BREAKPOINTS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "open_sample", "Walk through"),
        Binding("tab", "app.focus_next", "Samples or link"),
        Binding("escape", "app.focus('samples')", show=False),
    ]

    def __init__(self, rules: Registry | None = None) -> None:
        super().__init__()
        self._rules = rules
        self._samples = OptionList(*(GENRES[sample.genre].name for sample in SAMPLES), id="samples", markup=False)
        self._preview = BoardView(Scene(Board(SAMPLES[0])))
        self._goal = Static(id="goal", markup=False)
        self._link = Input(placeholder="https://puzz.link/p?…", id="link")
        self._problem = Static(id="problem", markup=False)

    def compose(self) -> ComposeResult:
        yield Static("looptutor · loop puzzles, explained step by step", classes="title-bar")
        with Horizontal():
            with VerticalScroll(id="menu", can_focus=False):
                yield Static("Walk through a sample", classes="heading")
                yield self._samples
                yield Static("Or paste a puzzle's link", classes="heading")
                yield self._link
                yield self._problem
            yield Vertical(self._preview, self._goal)
        yield Footer()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        board = Board(SAMPLES[event.option_index])
        self._preview.show(Scene(board))
        self._goal.update(board.genre.goal)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.push_screen(WalkScreen([SAMPLES[event.option_index]], self._rules))

    def action_open_sample(self) -> None:
        self._samples.action_select()

    def on_paste(self, event: events.Paste) -> None:
        """A paste outside the box opens at once, and may be a grid of many lines."""
        self._open(event.text)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._open(event.value)

    def _open(self, text: str) -> None:
        try:
            puzzle = read_puzzle(text)
        except PuzzleError as error:
            self._problem.update(str(error))
        else:
            self._problem.update("")
            self._link.clear()
            self.app.push_screen(WalkScreen([puzzle], self._rules))
