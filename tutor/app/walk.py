"""The walk screen: a solution, one step at a time."""

from collections.abc import Sequence
from threading import Thread
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, Static

from ...puzzles.board import Board
from ...puzzles.puzzle import Puzzle
from ...rules.registry import Registry
from ...solver.explanation import explain
from ..draw.scene import Scene
from .board_view import BoardView
from .legend import LegendScreen
from .script import Page, Script, opening, page
from .step_list import StepList


class WalkScreen(Screen[None]):
    HORIZONTAL_BREAKPOINTS = [(0, "-tight"), (96, "-roomy")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,right", "forward", "Next"),
        Binding("left,backspace", "back", "Back"),
        Binding("down", "skip", "Skip"),
        Binding("up", "previous_step", show=False),
        Binding("home", "start", show=False),
        Binding("end", "finish", show=False),
        Binding("n", "puzzle(1)", "Puzzle", key_display="n/p"),
        Binding("p", "puzzle(-1)", show=False),
        Binding("shift+left,h", "pan(-8, 0)", show=False),
        Binding("shift+right,l", "pan(8, 0)", show=False),
        Binding("shift+up,k", "pan(0, -4)", show=False),
        Binding("shift+down,j", "pan(0, 4)", show=False),
        Binding("pageup", "read(-4)", show=False),
        Binding("pagedown", "read(4)", show=False),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "app.pop_screen", "Menu"),
    ]

    class Explained(Message):
        def __init__(self, index: int, outcome: Script | Exception) -> None:
            super().__init__()
            self.index, self.outcome = index, outcome

    def __init__(self, puzzles: Sequence[Puzzle], rules: Registry | None = None) -> None:
        super().__init__()
        self._puzzles, self._rules = puzzles, rules
        self._index = self._entry = self._page = 0
        self._solving = False
        self._outcomes: dict[int, Script | Exception] = {}
        self._title = Static(classes="title-bar", markup=False)
        self._board = BoardView(Scene(Board(puzzles[0])))
        self._words = Static(id="words", markup=False)
        self._reading = VerticalScroll(self._words, id="reading", can_focus=False)
        self._steps = StepList()

    @property
    def script(self) -> Script | None:
        """None until the puzzle on the screen has been explained."""
        outcome = self._outcomes.get(self._index)
        return outcome if isinstance(outcome, Script) else None

    def compose(self) -> ComposeResult:
        yield self._title
        yield Horizontal(self._board, Vertical(self._reading, self._steps, id="side"))
        yield Footer()

    def on_mount(self) -> None:
        self._go(0)

    def on_walk_screen_explained(self, message: Explained) -> None:
        self._solving = False
        self._outcomes[message.index] = message.outcome
        self._go(self._entry, self._page)

    def on_step_list_chosen(self, message: StepList.Chosen) -> None:
        self._go(message.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "puzzle" or len(self._puzzles) > 1

    def action_forward(self) -> None:
        if self._page < self._last_page:
            self._go(self._entry, self._page + 1)
        else:
            self._go(self._entry + 1)

    def action_back(self) -> None:
        if self._page:
            self._go(self._entry, self._page - 1)
        elif self._entry:
            self._go(self._entry - 1, -1)

    def action_skip(self) -> None:
        if self._page < self._last_page:
            self._go(self._entry, -1)
        else:
            self._go(self._entry + 1)

    def action_previous_step(self) -> None:
        self._go(max(self._entry - 1, 0))

    def action_start(self) -> None:
        self._go(0)

    def action_finish(self) -> None:
        if self.script:
            self._go(len(self.script.labels) - 1)

    def action_puzzle(self, change: int) -> None:
        self._index = (self._index + change) % len(self._puzzles)
        self._board.scroll_to(0, 0, animate=False, immediate=True)
        self._go(0)

    def action_pan(self, right: int, down: int) -> None:
        self._board.scroll_relative(right, down, animate=False, immediate=True)

    def action_read(self, down: int) -> None:
        self._reading.scroll_relative(y=down, animate=False, immediate=True)

    def action_legend(self) -> None:
        self.app.push_screen(LegendScreen(self._board.scene.board.genre))

    @property
    def _last_page(self) -> int:
        return len(self.script.pages(self._entry)) - 1 if self.script else 0

    def _go(self, entry: int, page_index: int = 0) -> None:
        """Show a page of an entry in the step list; -1 is its last page."""
        script = self.script
        if script is None:
            self._entry = self._page = 0
            self._start_solving()
            self._show(self._waiting_page(), (), "")
        elif entry < len(script.labels):
            pages = script.pages(entry)
            self._entry, self._page = entry, page_index % len(pages)
            self._show(pages[self._page], script.labels, script.progress(entry))

    def _show(self, shown: Page, labels: Sequence[str], progress: str) -> None:
        puzzle = self._puzzles[self._index]
        which = f"Puzzle {self._index + 1} of {len(self._puzzles)}" if len(self._puzzles) > 1 else ""
        kind = f"{shown.scene.board.genre.name} {puzzle.rows}×{puzzle.cols}"
        self._title.update(Text(" · ".join(filter(None, (which, kind, progress)))), layout=False)
        self._board.show(shown.scene)
        self._words.update(shown.text)
        self._reading.scroll_home(animate=False, immediate=True)
        self._steps.show(labels, self._entry)

    def _waiting_page(self) -> Page:
        board = Board(self._puzzles[self._index])
        if error := self._outcomes.get(self._index):
            return page(Scene(board), "This puzzle could not be explained", f"{type(error).__name__}: {error}")
        return opening(board, "Working out the steps…")

    def _start_solving(self) -> None:
        """One puzzle at a time, so that paging through many does not pile up work."""
        if not self._solving and self._index not in self._outcomes:
            self._solving = True
            # Not a Textual worker: the process would wait for one of those before it could quit.
            Thread(target=self._solve, args=(self._index,), daemon=True).start()

    def _solve(self, index: int) -> None:
        try:
            outcome = Script(explain(self._puzzles[index], self._rules))
        except Exception as error:  # a faulty plug-in rule must not leave the screen waiting for ever
            outcome = error
        self.post_message(self.Explained(index, outcome))
