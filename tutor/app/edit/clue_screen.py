"""A board whose clues can be changed, by keys or by mouse."""

from typing import ClassVar, TypeVar

from textual import events
from textual.binding import Binding, BindingType

from ....puzzles.board import Board
from ....puzzles.puzzle import parse_size
from ...draw.scene import Scene
from ...edit.clues import ClueController, EditView
from ..widgets.board_view import BoardView
from ..widgets.dialogs import FormDialog
from ..widgets.legend import LegendScreen
from ..widgets.page_screen import PageScreen

T = TypeVar("T")
_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_RIGHT = 3


class ClueScreen(PageScreen[EditView, T]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"move({down}, {right})", show=False) for key, (down, right) in _ARROWS.items()),
        Binding("space", "cycle", show=False),
        Binding("delete,backspace,full_stop", "erase", show=False),
        Binding("r,ctrl+y", "redo", show=False),
    ]

    def __init__(self, clues: ClueController) -> None:
        super().__init__(clues, BoardView(Scene(Board(clues.manuscript.puzzle))))
        self._clues = clues

    def draw(self, view: EditView) -> None:
        self.show_page(view.page, view.title)
        if view.page.scene and view.page.scene.cursor:
            self._board.bring_into_view(view.page.scene.cursor)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self.act(self._clues.press, event.character)

    def on_board_view_clicked(self, click: BoardView.Clicked) -> None:
        board = self._board.scene.board
        if board.is_cell(click.place):
            self._clues.point_at(board.spot(click.place))
            self.act(self._clues.erase if click.button == _RIGHT else self._clues.cycle)

    def action_move(self, down: int, right: int) -> None:
        self.act(self._clues.move, down, right)

    def action_cycle(self) -> None:
        self.act(self._clues.cycle)

    def action_erase(self) -> None:
        self.act(self._clues.erase)

    def action_undo(self) -> None:
        self.act(self._clues.undo)

    def action_redo(self) -> None:
        self.act(self._clues.redo)

    def action_resize(self) -> None:
        puzzle = self._clues.manuscript.puzzle
        fields = {"Rows x columns": f"{puzzle.rows}x{puzzle.cols}"}
        self.app.push_screen(
            FormDialog("Resize", fields, lambda typed: self.act(self._clues.resize, *parse_size(typed[0])))
        )

    def action_legend(self) -> None:
        genre = self._board.scene.board.genre
        self.app.push_screen(LegendScreen(genre, f"{genre.clue_keys}.\n{self.KEYS}"))
