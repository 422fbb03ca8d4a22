"""Placing clues with a cursor: what the editor and the mending of a picture's reading share."""

from collections.abc import Iterable

from ....puzzles.genres import GENRES
from ....puzzles.marks import EMPTY, Spot
from ....puzzles.puzzle import parse_size
from ...edit.draft import Draft
from ...story.plurals import counted
from ..boards import BoardScreen
from ..forms import TextDialog
from ..screen import Command, Host
from ..views import View

_CLUE_KEYS = "0123456789wbasdx"


class ClueScreen(BoardScreen):
    def __init__(self, app: Host, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.cursor: Spot = 1, 1

    def view(self) -> View:
        board = self.scene.board
        tokens = {key: token for key in _CLUE_KEYS if (token := board.genre.typed_clue(EMPTY, key))}
        palette = [
            [key, key if key.isdigit() else board.genre.glyph(token).lstrip("1")] for key, token in tokens.items()
        ]
        return {**super().view(), "cursor": board.cell(self.cursor), "input": "clues", "palette": palette}

    def commands(self) -> Iterable[Command]:
        yield Command("undo", "Undo", self.undo, "main")
        yield Command("redo", "Redo", self.redo)
        yield Command("mark", "The next clue here", self.cycle)
        yield Command("erase", "Erase here", self.erase)
        yield Command("resize", "Resize", self._ask_for_size, "side")
        for gesture in (self.step, self.tap, self.type):
            yield Command(gesture.__name__, "", gesture)

    def step(self, down: int, right: int) -> None:
        self.point_at((self.cursor[0] + down, self.cursor[1] + right))

    def point_at(self, cell: Spot) -> None:
        puzzle = self.draft.puzzle
        self.cursor = min(max(cell[0], 1), puzzle.rows), min(max(cell[1], 1), puzzle.cols)

    def tap(self, y: int, x: int, erases: bool) -> None:
        board = self.scene.board
        if board.is_cell(place := board.at(y, x)):
            self.point_at(board.spot(place))
            (self.erase if erases else self.cycle)()

    def type(self, key: str) -> None:
        """A character that stands for a clue. Any other does nothing."""
        puzzle = self.draft.puzzle
        if token := GENRES[puzzle.genre].typed_clue(puzzle.clues.get(self.cursor, EMPTY), key):
            self._place(token)

    def cycle(self) -> None:
        puzzle = self.draft.puzzle
        self._place(GENRES[puzzle.genre].clicked_clue(puzzle, self.cursor))

    def erase(self) -> None:
        self._place(EMPTY)

    def undo(self) -> None:
        self.draft.undo()
        self._changed()

    def redo(self) -> None:
        self.draft.redo()
        self._changed()

    def resize(self, rows: int, cols: int) -> None:
        """Raises `PuzzleError` for a size that no board has."""
        before = len(self.draft.puzzle.clues)
        self.draft.resize(rows, cols)
        lost = before - len(self.draft.puzzle.clues)
        self._changed(f"That cut off {counted(lost, 'clue')}. Undo goes back." if lost else "")

    def _ask_for_size(self) -> None:
        def accept(size: str) -> None:
            self.resize(*parse_size(size))

        puzzle = self.draft.puzzle
        self.app.open(TextDialog(self.app, "Resize", {"Rows x columns": f"{puzzle.rows}x{puzzle.cols}"}, accept))

    def _place(self, token: str) -> None:
        self.draft.place(self.cursor, token)
        self._changed()

    def _changed(self, remark: str = "") -> None:
        raise NotImplementedError
