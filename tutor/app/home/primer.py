"""Each genre's rules for a newcomer: a tiny puzzle beside its solution, then the first lesson."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer, Static

from ....puzzles.board import Board
from ....puzzles.genres import GENRES
from ....solver.proof.verdict import verdict_of
from ...draw.scene import Scene, answer_scene
from ...learn.samples import MINIATURES
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from .menu_screen import Keys, MenuScreen


class PrimerScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "start", "Begin"),
        Binding("right,tab", "turn(1)", "Genre", key_display="← →"),
        Binding("left", "turn(-1)", show=False),
        Binding("question_mark", "help", "Help"),
        Binding("escape", "app.pop_screen", "Menu"),
    ]
    KEYS: ClassVar[Keys] = (
        ("← →", "another genre's rules"),
        ("Enter", "begin the course of this genre"),
        ("Esc", "back to the menu"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._index = 0
        self._title, self._goal = Static(classes="title-bar"), Static(id="goal", markup=False)
        self._puzzle, self._solution = (BoardView(Scene(Board(MINIATURES[0]))) for _ in range(2))

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._goal
        yield Horizontal(
            Vertical(Static("A puzzle", classes="caption"), self._puzzle),
            Vertical(Static("Its solution", classes="caption"), self._solution),
        )
        yield Static(
            "There is one solution, and you never have to guess.\n"
            "Choose a puzzle with [b]← →[/b]. [b]Enter[/b] begins its course, and always leads on.",
            id="invitation",
        )
        yield Footer()

    def on_mount(self) -> None:
        self.action_turn(0)

    def action_turn(self, change: int) -> None:
        self._index = (self._index + change) % len(MINIATURES)
        board = Board(MINIATURES[self._index])
        tabs = (Text(f" {genre.name} ", "bold reverse" if genre is board.genre else "") for genre in GENRES.values())
        self._title.update(Text.assemble("The rules of  ", *tabs))
        self._goal.update(board.genre.goal)
        self._puzzle.show(Scene(board))
        self._solution.show(answer_scene(board, verdict_of(board).answers[0]))

    def action_start(self) -> None:
        tutor_app(self).follow_path(MINIATURES[self._index].genre)
