"""The Textual application: its theme and its first screen."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from ...puzzles.puzzle import Puzzle
from ...rules.registry import Registry
from .home import HomeScreen
from .walk import WalkScreen

# Dark ink on light paper whatever the terminal's colours, so that black pearls and shaded cells are black.
PAPER = Theme(
    name="paper",
    dark=False,
    primary="#34495e",
    accent="#a83800",
    error="#c81e1e",
    foreground="#1c1c1c",
    background="#ffffff",
    surface="#eeeeee",
    panel="#dadada",
)


class TutorApp(App[None]):
    TITLE = "looptutor"
    CSS_PATH = "tutor.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "quit", "Quit"), Binding("ctrl+c", "quit", show=False)]

    def __init__(self, puzzles: Sequence[Puzzle] = (), rules: Registry | None = None) -> None:
        super().__init__()
        self._puzzles, self._rules = puzzles, rules
        self.register_theme(PAPER)
        self.theme = PAPER.name

    def on_mount(self) -> None:
        self.push_screen(HomeScreen(self._rules))
        if self._puzzles:
            self.push_screen(WalkScreen(self._puzzles, self._rules))
