"""Each genre's rules for a newcomer: a tiny puzzle beside its solution, then the first lesson."""

from collections.abc import Iterable

from ....puzzles.board import Board
from ....solver.proof.verdict import verdict_of
from ...draw.scene import Scene, answer_scene
from ...draw.scene_data import scene_data
from ...learn.samples import MINIATURES
from ..screen import Command, Host, Screen
from ..views import View


class PrimerScreen(Screen):
    name, shape = "rules", "menu"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._boards = list(map(Board, MINIATURES))
        genres = [board.genre.id for board in self._boards]
        self._turn_to(genres.index(genre) if (genre := app.path_genre()) in genres else 0)

    def view(self) -> View:
        board = self._boards[self._tab]
        scenes = {"A puzzle": Scene(board), "Its solution": self._solution}
        return {
            "title": ["The rules"],
            "tabs": [each.genre.name for each in self._boards],
            "tab": self._tab,
            "words": {"heading": "", "pieces": [["plain", board.genre.goal]]},
            "pictures": [{"caption": caption, "scene": scene_data(scene)} for caption, scene in scenes.items()],
            "note": "There is one solution, and you never have to guess.",
        }

    def commands(self) -> Iterable[Command]:
        genre = self._boards[self._tab].genre
        yield Command("go-on", "Begin", lambda: self.app.follow_path(genre.id), "main")
        yield Command("placement", "I have played before", lambda: self.app.find_level(genre.id), "main")
        yield Command("tab", "", self._turn_to)
        yield from super().commands()

    def _turn_to(self, tab: int) -> None:
        self._tab = tab % len(self._boards)
        self._solution = answer_scene(board := self._boards[self._tab], verdict_of(board).answers[0])
