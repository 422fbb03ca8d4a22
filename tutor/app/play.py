"""The play screen."""

from textual.app import ComposeResult
from textual.screen import Screen

from ..draw.scene import Scene
from ..game import Game
from .play_board import PlayBoard


class PlayScreen(Screen[None]):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._board = PlayBoard(Scene(game.board, game.facts))

    def compose(self) -> ComposeResult:
        yield self._board

    def on_play_board_edited(self, edit: PlayBoard.Edited) -> None:
        self.game.play(edit.add, edit.remove)
        self._board.show(Scene(self.game.board, self.game.facts))
